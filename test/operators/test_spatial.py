"""Convolution, pooling, padding, resizing and losses, where OpInfo's samples do not reach."""

import math
import os
import sys

import pytest
import torch
import torch.nn.functional as F
from support import execute
from torch.testing import assert_close
from torch.utils._pytree import tree_leaves

beyond_cann = pytest.mark.ours("beyond CANN's limits")
# Other chips lack some of the operators that the decompositions are made of.
pytestmark = [pytest.mark.falls_back] if "ASCEND_SIM_SOC" in os.environ else []


def check(function, *inputs, dtype=torch.float32, tolerance=1e-4):
    """Compares results and gradients with the CPU's in float32. An input is a tensor, or the shape of one."""
    tensors = [torch.randn(x).to(dtype) if isinstance(x, tuple) else x for x in inputs]

    def work(device, dtype):
        given = [
            x.to(device, dtype).detach().requires_grad_() if x.is_floating_point() else x.to(device)
            for x in tensors
        ]
        results = tree_leaves(function(*given))
        seed = (torch.arange(results[0].numel()) % 7 / 4).view(results[0].shape).to(results[0])
        grads = torch.autograd.grad(results[0], [x for x in given if x.requires_grad], seed)
        assert results[0].dtype == dtype
        return [x.cpu().float() for x in (*results, *grads)]

    want = work("cpu", torch.float32)
    for _ in range(3):  # the last is replayed from plans
        assert_close(work("npu", dtype), want, rtol=tolerance, atol=tolerance, equal_nan=True)


MODES = [(mode, axes) for mode in ("nearest", "nearest-exact") for axes in (1, 2, 3)]
MODES += [("linear", 1), ("bilinear", 2), ("trilinear", 3), ("bicubic", 2)]


@pytest.mark.parametrize(
    "factor", [1.5, pytest.param(1.7, marks=beyond_cann), pytest.param(0.6, marks=beyond_cann)]
)
@pytest.mark.parametrize(("mode", "axes"), MODES)
def test_a_scale_factor_that_is_not_the_ratio_of_the_sizes(mode, axes, factor):
    check(lambda x: F.interpolate(x, scale_factor=factor, mode=mode), (2, 3, 11, 7, 9)[: 2 + axes])


@beyond_cann
@pytest.mark.parametrize(("mode", "axes"), MODES)
@pytest.mark.parametrize(("old", "new"), [(2, 1203), (1203, 2)])
def test_resizing_by_an_extreme_ratio(mode, axes, old, new):
    check(
        lambda x: F.interpolate(x, (3, 4, new)[-axes:], mode=mode),
        (1, 2, *(2, 5, old)[-axes:]),
        tolerance=1e-3,
    )


@pytest.mark.parametrize("mode", ["bilinear", "bicubic", pytest.param("lanczos", marks=beyond_cann)])
@pytest.mark.parametrize("size", [(4, 40), pytest.param((9, 2), marks=beyond_cann)])
def test_antialiasing(mode, size):
    check(lambda x: F.interpolate(x, size, mode=mode, antialias=True), (1, 2, 7, 130))


@beyond_cann
@pytest.mark.parametrize(
    "pool",
    [
        lambda x: F.max_pool2d(x, 3, 2, 1, return_indices=True),
        lambda x: F.max_pool2d(x, (2, 3), 1, 1, dilation=2, ceil_mode=True, return_indices=True),
        lambda x: F.max_pool3d(x, 2, 1, dilation=(1, 2, 3), return_indices=True),
        lambda x: F.adaptive_max_pool2d(x, (3, 4), return_indices=True),
    ],
)
def test_max_pooling_with_ties_and_infinities(pool):
    x = torch.randint(3, (2, 3, 8, 9)).float()
    x[0, 0] = -math.inf
    x[1, 1, 2, 2:5], x[1, 1, 3, 1], x[1, 2, 4, 4] = math.nan, math.nan, math.inf
    check(pool, x)


@beyond_cann
@pytest.mark.parametrize("divisor", [None, 300])
@pytest.mark.parametrize("counts_padding", [False, True])
def test_an_infinity_stays_in_its_windows_of_an_average(counts_padding, divisor):
    x = torch.randn(1, 2, 6, 6, 8)
    x[..., 0, 0, 0] = math.inf
    check(lambda x: F.avg_pool3d(x, 3, 2, 1, True, counts_padding, divisor), x)
    check(lambda x: F.avg_pool2d(x[0], 3, 2, 1, True, counts_padding, divisor), x)


@pytest.mark.parametrize(
    ("mode", "padding"),
    [("reflect", (-1, 3, 2, -2)), ("replicate", (-2, 1, 0, -1)), ("replicate", (12, 0, 1, 11))],
)
def test_borders_that_crop_or_exceed_the_input(mode, padding):
    check(lambda x: F.pad(x, padding, mode), (2, 2, 6, 7))


@beyond_cann
@pytest.mark.parametrize("mode", ["reflect", "replicate"])
def test_a_wide_border_in_bfloat16(mode):
    check(lambda x: F.pad(x, (1, 8, 9, 0), mode), (1, 2, 10, 10), dtype=torch.bfloat16, tolerance=2e-2)


@beyond_cann
@pytest.mark.parametrize(
    ("function", "image", "weight", "settings"),
    [
        (F.conv1d, (2, 2, 900), (4, 2, 600), {"stride": 100}),
        (F.conv1d, (2, 4, 700), (4, 2, 2), {"dilation": 512, "padding": 512, "groups": 2}),
        (F.conv3d, (1, 2, 3, 4, 130), (4, 2, 2, 2, 3), {"stride": (1, 2, 64), "padding": 1}),
        (F.conv_transpose1d, (2, 4, 3), (4, 2, 300), {"stride": 70, "padding": 5, "groups": 2}),
        (F.conv_transpose3d, (1, 2, 2, 3, 3), (2, 4, 2, 2, 2), {"dilation": 3, "output_padding": (2, 0, 1)}),
    ],
)
@pytest.mark.parametrize("dtype", [torch.float32, torch.float16])
def test_convolutions_of_unusual_geometry(function, image, weight, settings, dtype):
    tolerance = 1e-3 if dtype == torch.float32 else 3e-2
    check(
        lambda *tensors: function(*tensors, **settings), image, weight, (4,), dtype=dtype, tolerance=tolerance
    )


@beyond_cann
@pytest.mark.parametrize("zero_infinity", [False, True])
@pytest.mark.parametrize("padded", [False, True])
def test_ctc_with_empty_and_impossible_sequences(padded, zero_infinity):
    inputs, lengths = [6, 4, 0, 2, 5], [3, 0, 0, 2, 1]
    targets = torch.tensor([[0, 0, 3], [-9, -9, -9], [-9, -9, -9], [1, 1, -9], [3, -9, -9]])

    def loss(log_probs, targets):
        return F.ctc_loss(log_probs, targets, inputs, lengths, 2, "none", zero_infinity)

    check(loss, torch.randn(6, 5, 4).log_softmax(2), targets if padded else targets[targets >= 0])


@pytest.mark.ours("the software device has no aclnnConvTbc")
def test_conv_tbc():
    check(lambda x, weight, bias: torch.conv_tbc(x, weight, bias, 2), (7, 2, 3), (3, 3, 4), (4,))


@pytest.mark.parametrize(
    ("size", "corners"),
    [((2, 3, 4, 5), False), ((2, 3, 4, 5), True), pytest.param((2, 1, 3, 1, 5), True, marks=beyond_cann)],
)
@pytest.mark.filterwarnings("ignore:Since version 1.3.0")
def test_affine_grids(size, corners):
    check(lambda theta: F.affine_grid(theta, size, corners), (2, len(size) - 2, len(size) - 1))


# Through the vendor's wheel, other samples of their OpInfo entries fail.
ALSO_FOR_THE_WHEEL = {
    "max_pool3d": lambda x: F.max_pool3d(x, 3, 2, 1, ceil_mode=True),
    "adaptive_max_pool3d": lambda x: F.adaptive_max_pool3d(x, (2, 3, 4)),
    "adaptive_avg_pool3d": lambda x: F.adaptive_avg_pool3d(x, (2, 3, 4)),
    "max_unpool2d": lambda x: F.max_unpool2d(
        x[0], 3 * torch.arange(42).view(6, 7).repeat(3, 5, 1, 1).to(x.device), 2
    ),
    "cdist": lambda x: torch.cdist(x[0], x[1], 3),
}


@pytest.mark.parametrize("name", ALSO_FOR_THE_WHEEL)
def test_ordinary_calls(name):
    check(ALSO_FOR_THE_WHEEL[name], (2, 3, 5, 6, 7))


@beyond_cann
def test_a_loss_over_nine_dimensions():
    shape = (2, 1, 2, 1, 2, 1, 2, 1, 2)
    target = torch.randn(shape)
    check(lambda x: F.smooth_l1_loss(x, target.to(x.device), reduction="none"), shape)


@pytest.mark.ours("the wheel's indices have a layout of their own")
def test_out_forms():
    x = torch.randn(2, 3, 6, 7)

    def work(x):
        aten, outs = torch.ops.aten, [x.new_empty(0) for _ in range(5)]
        indices = x.new_empty(0, dtype=torch.int64)
        aten.mse_loss.out(x, x * 2, 0, out=outs[0])
        aten.adaptive_avg_pool2d.out(x, [2, 3], out=outs[1])
        aten.reflection_pad2d.out(x, [1, 2, 3, 0], out=outs[2])
        aten.upsample_bicubic2d.out(x, [10, 11], False, 1.7, 1.7, out=outs[3])
        aten.max_pool3d_with_indices.out(x, [2], out=outs[4], indices=indices)
        return outs, indices

    assert_close(work(x.npu()), work(x), check_device=False)


@pytest.mark.sim
@pytest.mark.parametrize(
    ("soc", "tests"), [("Ascend910A", "not bfloat16"), ("Ascend950PR_9599", "ctc or ties")]
)
def test_other_chips(soc, tests):
    """Atlas training lacks most of these operators, so this is what tries the decompositions."""
    selection = f"not other_chips and ({tests})"
    execute([sys.executable, "-m", "pytest", "-q", "-x", __file__, "-k", selection], ASCEND_SIM_SOC=soc)
