"""What PyTorch's samples are too small or too tame to reach."""

import pytest
import torch
from support import calls, run
from torch.testing import assert_close

pytestmark = pytest.mark.ours


def agree(function, *inputs, **tolerances):
    got = function(*(tensor.npu() for tensor in inputs))
    assert_close(got, function(*inputs), check_device=False, equal_nan=True, **tolerances)


@pytest.mark.parametrize(
    "work",
    [
        lambda x: x.exp() * x.mT + x[0],
        lambda x: torch.where(x > 0, x, x.mT),
        lambda x: x.masked_fill(x[0] > 0, 3),
        lambda x: x.clamp(x.mT, x[1]),
        lambda x: (x.sum((1, 7)), x.mean(-1, True), x.var(2), x.amax(), x.norm(dim=3), (x > 0).any(0)),
        lambda x: x.max(4),
        lambda x: x.softmax(3),
        lambda x: x.cumsum(5),
        lambda x: x.flip(2, 8),
        lambda x: torch.cat([x, x], 6),
        lambda x: x @ x,
    ],
)
def test_more_than_eight_dimensions(work):
    agree(work, torch.randn(3, *[2] * 9).permute(9, 7, 5, 3, 0, 8, 6, 4, 2, 1))


@pytest.mark.parametrize("length", [1, 2, 127, 400, 1031, 4096, 2 * 3 * 5 * 7 * 11])
def test_long_fourier_transforms(length):
    x = torch.randn(3, length)
    agree(lambda x: torch.fft.rfft(x, norm="ortho"), x, rtol=0, atol=2e-5)
    agree(lambda x: torch.fft.irfft(torch.fft.rfft(x), length), x, rtol=0, atol=2e-5)


@pytest.mark.falls_back
@pytest.mark.filterwarnings("ignore:.*fall back")
def test_sizes_beyond_a_decomposition_are_still_right():
    agree(lambda x: torch.fft.fft(x, norm="ortho"), torch.randn(4099))
    a = torch.randn(100, 100) + 20 * torch.eye(100)
    agree(lambda a: (torch.linalg.inv(a), torch.linalg.cholesky(a @ a.T)), a, rtol=1e-4, atol=1e-4)


def test_a_failed_factorization_is_reported_and_the_device_goes_on():
    matrices = torch.stack([torch.eye(3), torch.tensor([[1.0, 2, 0], [2, 4, 0], [0, 0, 1]])])
    agree(lambda a: (torch.linalg.cholesky_ex(a).info, torch.linalg.inv_ex(a).info), matrices)
    with pytest.raises(torch.linalg.LinAlgError, match=r"Batch element 1.*order 2"):
        torch.linalg.cholesky(matrices.npu())
    with pytest.raises(torch.linalg.LinAlgError, match="singular"):
        torch.linalg.solve(matrices.npu(), torch.ones(3, device="npu"))
    agree(torch.linalg.det, matrices)


@pytest.mark.parametrize("reduce", ["amax", "amin", "mean", "prod"])
@pytest.mark.parametrize("include_self", [True, False])
def test_scatter_reductions_with_many_collisions(reduce, include_self):
    source = torch.randn(40, 5)
    source[3, 1], source[7, 2] = torch.nan, torch.inf

    def work(x, index, source):
        return x.scatter_reduce(0, index, source, reduce, include_self=include_self)

    agree(work, torch.randn(9, 5), torch.randint(8, (40, 5)), source)


@pytest.mark.parametrize(
    "work",
    [
        lambda x, index: x.index_fill(0, index, 1),
        lambda x, index: x.take(index),
        lambda x, index: x.scatter_reduce(0, index, x, "amax"),
    ],
)
def test_an_index_out_of_range_is_never_passed_over(work):
    with pytest.raises(RuntimeError, match="out of"):
        work(torch.zeros(3, device="npu"), torch.tensor([3], device="npu"))
        torch.npu.synchronize()


def test_order_statistics_with_nan_and_both_zeros():
    x = torch.tensor([[3, torch.nan, 1, 2], [0, -0.0, 5, 5], [torch.nan] * 4])
    agree(lambda x: (x.median(1).values, x.nanmedian(1).values, x.median(), x.nanmedian()), x)
    agree(lambda x: x.unique(return_inverse=True, return_counts=True), x[1])


@pytest.mark.parametrize("dtype", [torch.uint8, torch.int8, torch.int32, torch.int64])
def test_shifts_by_any_count(dtype):
    x, counts = (
        torch.tensor([[1], [-7], [100]]).to(dtype),
        torch.tensor([0, 3, 7, 8, 31, 32, 64, -1]).to(dtype),
    )
    agree(lambda x, counts: (x << counts, x >> counts, x << 2, x >> 70), x, counts)


def test_autocast_and_modes_do_not_reach_into_a_decomposition():
    seen = []

    class Watching(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, function, types, args=(), kwargs=None):
            seen.append(function)
            return function(*args, **kwargs or {})

    x = torch.randn(64)
    on_device = x.npu()
    with torch.autocast("npu"), Watching():
        got = torch.fft.fft(on_device)
    assert seen == [torch.fft.fft]
    assert_close(got.cpu(), torch.fft.fft(x), rtol=0, atol=1e-4)


@pytest.mark.sim
def test_a_repeated_decomposition_is_replayed_without_python(tmp_path):
    trace = tmp_path / "trace"
    program = """
        import sys

        def hypot():
            a, b = torch.randn(2, 5)
            on_device, entered = (a.npu(), b.npu()), []
            sys.setprofile(lambda frame, *_: entered.append(frame.f_code.co_filename))
            got = torch.hypot(*on_device)
            sys.setprofile(None)
            torch.testing.assert_close(got.cpu(), torch.hypot(a, b))
            return any("_decompositions" in name for name in entered)

        assert [hypot() for _ in range(4)] == [True, True, False, False]
    """
    run(program, ASCEND_SIM_TRACE=trace, TORCH_NPU_FALLBACK_CPU_DISABLE=1)
    assert calls(trace).count("aclnnSqrt") == 4


def test_a_recorded_call_whose_argument_is_a_temporary():
    for _ in range(4):  # torch resolves the conjugate into a tensor that only the call holds
        agree(lambda x: x.conj().angle(), torch.randn(5, dtype=torch.complex64))


@pytest.mark.parametrize("cell", [torch.nn.LSTMCell, torch.nn.GRUCell])
def test_forward_mode_derivatives_of_recurrent_cells(cell):
    layer = cell(3, 4)
    agree(lambda x, tangent: torch.func.jvp(layer.to(x.device), (x,), (tangent,)), *torch.randn(2, 5, 3))
