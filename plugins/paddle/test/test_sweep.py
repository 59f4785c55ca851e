"""Each kernel against Paddle's CPU kernel, on seeded inputs."""

import zlib

import numpy as np
import paddle
import paddle.nn.functional as F
import pytest
from paddle_custom_device import npu
from sweep_cases import CASES

# Relative to the largest element. The reference for half precision is float32.
TOLERANCES = {"float32": 2e-5, "float16": 6e-3, "bfloat16": 4e-2, "int32": 1e-6, "int64": 1e-6}
VIEWS = ["shapes", "transpose", "slice", "split"]


def inputs_of(name, dtype):
    """Values that every dtype holds exactly. Those of a small tensor differ, so that no maximum is tied."""
    _, arguments, positive, _, _ = CASES[name]
    rng = np.random.default_rng(zlib.crc32(name.encode()))
    for argument in arguments:
        if isinstance(argument, np.ndarray):
            yield argument
            continue
        steps = np.resize(rng.permutation(np.arange(-127, 128, 2)), argument).astype("float32")
        values = np.abs(steps) + 16 if positive else steps
        yield values if "int" in dtype else values / 64


def evaluate(name, device, dtype, given):
    function, _, _, _, gradients = CASES[name]
    paddle.set_device(device)
    tensors = [paddle.to_tensor(np.asarray(values)) for values in given]
    tensors = [x.cast(dtype) if x.is_floating_point() else x for x in tensors]
    for x in tensors:
        x.stop_gradient = not (gradients and x.is_floating_point())
    results = function(*tensors)
    results = list(results) if isinstance(results, (list, tuple)) else [results]
    assert all(y.place.is_custom_place() == (device == "npu") for y in results)
    if varying := [y for y in results if not y.stop_gradient and y.is_floating_point()]:
        rng = np.random.default_rng(0)
        weights = [np.asarray(rng.integers(-8, 9, y.shape) / 8, "float32") for y in varying]
        paddle.autograd.backward(
            varying, [paddle.to_tensor(w).cast(y.dtype) for w, y in zip(weights, varying, strict=True)]
        )
        results += [x.grad for x in tensors if x.grad is not None]
    return [y.cpu() for y in results]


def compare(name, dtype):
    given = list(inputs_of(name, dtype))
    reference = dtype if "int" in dtype else "float32"
    expected, actual = evaluate(name, "cpu", reference, given), evaluate(name, "npu", dtype, given)
    assert npu.fallbacks() == {}
    paddle.set_device("cpu")
    for ours, theirs in zip(actual, expected, strict=True):
        assert ours.shape == theirs.shape
        assert ours.dtype == theirs.dtype or (dtype != reference and ours.dtype == getattr(paddle, dtype))
        wanted = theirs.cast("float64").numpy()
        margin = TOLERANCES[dtype] * np.abs(wanted).max(initial=0)
        np.testing.assert_allclose(ours.cast("float64").numpy(), wanted, rtol=0, atol=margin)


@pytest.mark.parametrize(
    ("name", "dtype"),
    [(name, dtype) for name in CASES for dtype in TOLERANCES if "float" in dtype or CASES[name][3]],
)
def test_kernel_agrees_with_the_cpu(name, dtype):
    compare(name, dtype)


@pytest.mark.parametrize("name", VIEWS)
def test_kernel_that_a_view_would_replace(name):
    paddle.set_flags({"FLAGS_use_stride_kernel": False})
    try:
        compare(name, "float32")
    finally:
        paddle.set_flags({"FLAGS_use_stride_kernel": True})


EVERY_DTYPE = [
    "bool",
    "uint8",
    "int8",
    "int16",
    "int32",
    "int64",
    "float16",
    "float32",
    "float64",
    "complex64",
    "complex128",
]


@pytest.mark.parametrize("dtype", EVERY_DTYPE)
def test_views_and_filling_in_every_dtype(dtype):
    host = (np.arange(24).reshape(4, 6) % 7 * (1 + 2j if "complex" in dtype else 1)).astype(dtype)
    x = paddle.to_tensor(host)
    np.testing.assert_array_equal(x.T.contiguous().numpy(), host.T)
    np.testing.assert_array_equal(x[::-1, 1::2].contiguous().numpy(), host[::-1, 1::2])
    paddle.assign(x[:, :-1], x[:, 1:])
    host[:, 1:] = host[:, :-1].copy()
    x[1:3, ::2].fill_(1)
    host[1:3, ::2] = 1
    np.testing.assert_array_equal(x.clone().numpy(), host)
    np.testing.assert_array_equal(paddle.full([3], host[3, 5].item(), dtype).numpy(), np.full(3, host[3, 5]))
    assert npu.fallbacks() == {}


@pytest.mark.parametrize(
    "index",
    [
        np.s_[1],
        np.s_[-1],
        np.s_[:, -1],
        np.s_[::-1, 1::2],
        np.s_[2:0:-1],
        np.s_[..., 3:-9:-2],
        np.s_[2:-1:-1],
        np.s_[None, 1, :, None],
        np.s_[:, None, 2],
        np.s_[1, 2, 3],
    ],
    ids=str,
)
@pytest.mark.parametrize(
    "view", [lambda x: x[1:], lambda x: x.transpose([1, 0, 2])], ids=["rows", "transposed"]
)
def test_assigning_to_a_view_reaches_its_base(view, index):
    host = np.zeros((5, 4, 6), "float32")
    x, shape = paddle.to_tensor(host), view(host)[index].shape
    for value in (
        7,
        np.arange(np.prod(shape), dtype="float32").reshape(shape),
        np.full(shape[-1:], 2, "float32"),
    ):
        view(host)[index] = value
        view(x)[index] = value if isinstance(value, int) else paddle.to_tensor(value)
        np.testing.assert_array_equal(x.numpy(), host)
    assert npu.fallbacks() == {}


def test_drawing_into_a_view_reaches_its_base():
    x = paddle.zeros([3, 999])
    x[0].uniform_(2, 4)
    x[2].normal_(-5, 0.5)
    np.testing.assert_allclose([x.numpy().mean(1), x.numpy().std(1)], [[3, 0, -5], [0.577, 0, 0.5]], atol=0.1)


@pytest.mark.parametrize("dtype", ["bfloat16", "float8_e4m3fn", "float8_e5m2"])
def test_filling_in_dtypes_that_numpy_lacks(dtype):
    x = paddle.full([2, 3], -1.5, dtype).T.contiguous()
    assert npu.fallbacks() == {}
    paddle.set_device("cpu")
    assert x.cpu().cast("float32").tolist() == [[-1.5] * 2] * 3


OPTIMIZERS = [
    ("SGD", {}),
    ("Momentum", {}),
    ("Momentum", {"use_nesterov": True, "weight_decay": 0.1}),
    ("RMSProp", {}),
    ("RMSProp", {"centered": True, "momentum": 0.5}),
    ("Adam", {}),
    ("Adam", {"amsgrad": True, "beta2": 0.5}),
    ("AdamW", {"weight_decay": 0.3}),
    ("AdamW", {"grad_clip": paddle.nn.ClipGradByGlobalNorm(0.5), "epsilon": 0.1}),
]


@pytest.mark.parametrize("dtype", ["float32", "float16", "bfloat16"])
@pytest.mark.parametrize(("name", "options"), OPTIMIZERS)
def test_optimizer_agrees_with_the_cpu(name, options, dtype):
    def trained(device, dtype):
        paddle.set_device(device)
        start, *gradients = (np.random.default_rng(0).integers(-64, 64, (5, 3, 4)) / 32).astype("float32")
        weight = paddle.base.framework.EagerParamBase.from_tensor(paddle.to_tensor(start).cast(dtype))
        optimizer = getattr(paddle.optimizer, name)(0.1, parameters=[weight], **options)
        optimizer._multi_precision = True  # as paddle.amp.decorate does
        for gradient in gradients:
            (weight * paddle.to_tensor(gradient).cast(dtype)).sum().backward()
            optimizer.step()
            optimizer.clear_grad()
        return weight.cast("float32").numpy()

    np.testing.assert_allclose(trained("npu", dtype), trained("cpu", "float32"), atol=TOLERANCES[dtype] / 2)
    assert npu.fallbacks() == {}


def test_loss_scaling_unscales_and_skips_a_step_that_overflows():
    weight = paddle.base.framework.EagerParamBase.from_tensor(paddle.ones([3]))
    optimizer, scaler = paddle.optimizer.SGD(0.5, [weight]), paddle.amp.GradScaler(init_loss_scaling=1024)
    for factor, expected in [(1.0, 0.5), (float("inf"), 0.5), (float("nan"), 0.5), (2.0, -0.5)]:
        with paddle.amp.auto_cast():
            loss = (weight * factor).sum()
        scaler.scale(loss).backward()
        scaler.step(optimizer)
        scaler.update()
        optimizer.clear_grad()
        assert weight.tolist() == [expected] * 3
    assert npu.fallbacks() == {}


def test_random_numbers_have_their_distribution_and_follow_the_seed():
    def draw():
        return [x.numpy() for x in (paddle.uniform([9999], min=2, max=4), paddle.normal(1.0, 3.0, [9999]))]

    paddle.seed(1)
    (uniform, normal), later = draw(), draw()
    assert 2 <= uniform.min() < 2.01 and 3.99 < uniform.max() <= 4
    np.testing.assert_allclose([uniform.mean(), normal.mean(), normal.std()], [3, 1, 3], atol=0.1)
    assert not np.array_equal(uniform, later[0])
    paddle.seed(1)
    np.testing.assert_array_equal(draw(), [uniform, normal])
    assert npu.fallbacks() == {}


@pytest.mark.parametrize(("mode", "kept"), [("upscale_in_train", 4), ("downscale_in_infer", 1)])
def test_dropout_and_its_gradient_share_a_mask(mode, kept):
    paddle.seed(0)
    x = paddle.ones([9999])
    x.stop_gradient = False
    y = F.dropout(x, 0.75, mode=mode)
    y.sum().backward()
    assert set(y.tolist()) == {0, kept} and (y.numpy() == 0).mean() == pytest.approx(0.75, abs=0.02)
    np.testing.assert_array_equal(x.grad.numpy(), y.numpy())


def test_saved_tensor_comes_back(tmp_path):
    paddle.save({"x": paddle.to_tensor([1.0, 2.0]) * 2}, str(tmp_path / "x"))
    assert paddle.load(str(tmp_path / "x"))["x"].tolist() == [2, 4]
    assert npu.fallbacks() == {}


def test_the_tests_above_have_run_every_kernel(request):
    if sum(item.module is request.module for item in request.session.items) < 3 * len(CASES):
        pytest.skip("only a part of this file was run")
    assert [name for name, calls, *_ in npu._kernel_table() if calls == "0"] == []
