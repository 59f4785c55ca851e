"""SyncBatchNorm's steps over unequal parts of a batch equal the CPU's batch norm of the whole."""

import pytest
import torch
from torch.testing import assert_close

EPS, MOMENTUM = 1e-3, 0.2


def in_steps(parts, grads, weight, bias, running):
    means, invstds = map(torch.stack, zip(*(torch.batch_norm_stats(x, EPS) for x in parts), strict=True))
    counts = torch.tensor([x.numel() // x.size(1) for x in parts]).to(means)
    stats = torch.batch_norm_gather_stats_with_counts(
        parts[0], means, invstds, *running, MOMENTUM, EPS, counts
    )
    out = [torch.batch_norm_elemt(x, weight, bias, *stats, EPS) for x in parts]
    pairs = list(zip(grads, parts, strict=True))
    local = [torch.batch_norm_backward_reduce(*pair, *stats, weight, True, True, True) for pair in pairs]
    *sums, grad_weight, grad_bias = map(sum, zip(*local, strict=True))
    grad_input = [torch.batch_norm_backward_elemt(*p, *stats, weight, *sums, counts.int()) for p in pairs]
    return torch.cat(out), torch.cat(grad_input), grad_weight, grad_bias, *running


def ours(dtype, tolerance):
    return pytest.param(dtype, tolerance, marks=pytest.mark.ours("CANN does not take this mixture of dtypes"))


@pytest.mark.parametrize("shape", [(7, 3), (7, 3, 4, 2)], ids=str)
@pytest.mark.parametrize(
    ("dtype", "tolerance"),
    [
        (torch.float32, 1e-5),
        ours(torch.float16, 2e-3),
        ours(torch.bfloat16, 2e-2),
        ours(torch.float64, 1e-10),
    ],
    ids=str,
)
def test_steps(dtype, tolerance, shape):
    wide = torch.promote_types(dtype, torch.float32)
    x, grad = (torch.randn(shape) * 2 + 1).to(dtype), torch.randn(shape).to(dtype)
    weight, bias, *running = (torch.rand(3, dtype=wide) + 0.5 for _ in range(4))
    actual = in_steps(
        x.npu().split([2, 5]), grad.npu().split([2, 5]), weight.npu(), bias.npu(), [r.npu() for r in running]
    )
    leaves = [t.requires_grad_() for t in (x, weight, bias)]
    out = torch.nn.functional.batch_norm(x, *running, weight, bias, True, MOMENTUM, EPS)
    expected = out, *torch.autograd.grad(out, leaves, grad), *running
    assert_close(actual, expected, rtol=tolerance, atol=tolerance, check_device=False)


@pytest.mark.ours("the wheel has neither operator")
def test_statistics_of_equal_parts_and_without_normalizing():
    x = torch.randn(6, 3, 4)
    expected = [torch.zeros(3), torch.ones(3)]
    gathered, updated = ([t.npu() for t in expected] for _ in range(2))
    moments = torch.batch_norm_update_stats(x, *expected, MOMENTUM)
    assert_close(torch.batch_norm_update_stats(x.npu(), *updated, MOMENTUM), moments, check_device=False)
    stats = map(
        torch.stack, zip(*(torch.batch_norm_stats(part, EPS) for part in x.npu().chunk(2)), strict=True)
    )
    torch.batch_norm_gather_stats(x.npu(), *stats, *gathered, MOMENTUM, EPS, 12)
    assert_close([gathered, updated], [expected, expected], check_device=False)
