"""The other names of batch norm, weight norm, and the norm layers in the dtypes that CANN lacks."""

from typing import Any

import torch
from torch import Tensor

from torch_npu._composing import wide
from torch_npu._decompositions._forms import into_outs
from torch_npu._decompositions._table import aten, borrow, decomposes

Tensors = tuple[Tensor, ...]

borrow(
    aten.native_batch_norm_backward.default,
    aten.native_layer_norm.default,
    aten.native_layer_norm_backward.default,
    aten.native_group_norm.default,
    aten.native_group_norm_backward.default,
    aten.renorm.default,
)


@decomposes(aten._native_batch_norm_legit.no_stats)
def without_statistics(x: Tensor, weight: Tensor | None, bias: Tensor | None, *settings: Any) -> Tensors:
    return torch.native_batch_norm(x, weight, bias, None, None, *settings)


@decomposes(aten._batch_norm_with_update.default)
def with_update(x: Tensor, *rest: Any) -> Tensors:
    *tensors, momentum, eps = rest
    return *aten.native_batch_norm(x, *tensors, True, momentum, eps), x.new_empty(0, dtype=torch.uint8)


@decomposes(aten._batch_norm_no_update.default)
def without_update(x: Tensor, *rest: Any) -> Tensors:
    *tensors, momentum, eps = rest
    return *aten.native_batch_norm(x, *tensors, False, momentum, eps), x.new_empty(0, dtype=torch.uint8)


# These write to the running statistics too, so they have no functional form to be served from.
decomposes(aten._native_batch_norm_legit.out)(into_outs(aten.native_batch_norm.default))
decomposes(aten._batch_norm_with_update.out)(into_outs(with_update))


@decomposes(aten.batch_norm_backward.default)
def backward(*arguments: Any) -> Tensors:
    return aten.native_batch_norm_backward(*arguments[:-1])  # type: ignore[no-any-return]


def sum_except(x: Tensor, dim: int) -> Tensor:
    others = [other for other in range(x.dim()) if other != dim % x.dim()]
    return x.sum(others, keepdim=True) if others else x


def by_channel(values: Tensor, x: Tensor) -> Tensor:
    return values.view(-1, *[1] * (x.dim() - 2))


def moments(x: Tensor) -> tuple[Tensor, Tensor, int]:
    x, count = wide(x), x.numel() // x.size(1)
    mean = sum_except(x, 1) / count
    return mean.flatten(), sum_except((x - mean).square(), 1).flatten() / count, count


def update(running: Tensor | None, value: Tensor, momentum: float) -> None:
    if running is not None:
        running.copy_(wide(running) * (1 - momentum) + value * momentum)


@decomposes(aten.batch_norm_update_stats.default)
def update_stats(
    x: Tensor, running_mean: Tensor | None, running_var: Tensor | None, momentum: float
) -> Tensors:
    mean, variance, count = moments(x)
    update(running_mean, mean, momentum)
    update(running_var, variance * count / (count - 1), momentum)
    return mean, variance


# The CPU has none of SyncBatchNorm's steps, so float64 and empty batches need these.
@decomposes(aten.batch_norm_stats.default)
def stats(x: Tensor, eps: float) -> Tensors:
    mean, variance, _ = moments(x)
    return mean, (variance + eps).rsqrt()


@decomposes(aten.batch_norm_gather_stats_with_counts.default)
def gather_stats(
    x: Tensor,
    means: Tensor,
    invstds: Tensor,
    running_mean: Tensor | None,
    running_var: Tensor | None,
    momentum: float,
    eps: float,
    counts: Tensor,
) -> Tensors:
    counts = counts.reshape(-1, 1).to(means.dtype)
    total = counts.sum()
    mean = (means * counts).sum(0) / total
    squares = ((invstds**-2 - eps + (means - mean).square()) * counts).sum(0)
    update(running_mean, mean, momentum)
    update(running_var, squares / (total - 1), momentum)
    return mean, (squares / total + eps).rsqrt()


@decomposes(aten.batch_norm_gather_stats.default)
def gather_equal_stats(x: Tensor, means: Tensor, *rest: Any) -> Tensors:
    arguments = x, means, *rest[:-1], means.new_full([len(means)], rest[-1])
    return aten.batch_norm_gather_stats_with_counts(*arguments)


@decomposes(aten.batch_norm_elemt.default)
def normalize(
    x: Tensor, weight: Tensor | None, bias: Tensor | None, mean: Tensor, invstd: Tensor, eps: float
) -> Tensor:
    out = (x - by_channel(mean, x)) * by_channel(invstd if weight is None else invstd * weight, x)
    return (out if bias is None else out + by_channel(bias, x)).to(x.dtype)


@decomposes(aten.native_batch_norm.default)
def batch_norm(
    x: Tensor,
    weight: Tensor | None,
    bias: Tensor | None,
    running_mean: Any,
    running_var: Any,
    training: bool,
    momentum: float,
    eps: float,
) -> Tensors:
    mean, variance = (
        update_stats(x, running_mean, running_var, momentum) if training else (running_mean, running_var)
    )
    mean, invstd = wide(mean), (wide(variance) + eps).rsqrt()
    saved = (mean, invstd) if training else (mean.new_empty(0), mean.new_empty(0))
    return normalize(x, weight, bias, mean, invstd, eps), *saved


@decomposes(aten.batch_norm_backward_reduce.default)
def backward_sums(
    grad: Tensor, x: Tensor, mean: Tensor, invstd: Tensor, weight: Tensor | None, *wanted: bool
) -> tuple[Tensor | None, ...]:
    total, centered = (
        sum_except(part, 1).flatten() for part in (wide(grad), grad * (x - by_channel(mean, x)))
    )
    dtype = mean.dtype if weight is None else weight.dtype
    results = total, centered, (centered * invstd).to(dtype), total.to(dtype, copy=True)
    return tuple(result if want else None for result, want in zip(results, (wanted[0], *wanted), strict=True))


@decomposes(aten.batch_norm_backward_elemt.default)
def backward_input(
    grad: Tensor,
    x: Tensor,
    mean: Tensor,
    invstd: Tensor,
    weight: Tensor | None,
    total: Tensor,
    centered: Tensor,
    counts: Tensor,
) -> Tensor:
    count = counts.sum()
    along = (x - by_channel(mean, x)) * by_channel(centered * invstd.square() / count, x)
    scale = by_channel(invstd if weight is None else invstd * weight, x)
    return ((grad - by_channel(total / count, x) - along) * scale).to(x.dtype)


@decomposes(aten._weight_norm_interface.default)
def weight_norm(v: Tensor, g: Tensor, dim: int) -> Tensors:
    norms = sum_except(wide(v).square(), dim).sqrt()
    return (v * (g.reshape(norms.shape) / norms)).to(v.dtype), norms.reshape(g.shape)


@decomposes(aten._weight_norm_interface_backward.default)
def weight_norm_backward(grad: Tensor, v: Tensor, g: Tensor, norms: Tensor, dim: int) -> Tensors:
    along = sum_except(wide(grad) * v, dim)
    norms = norms.reshape(along.shape)
    grad_v = (grad - v * (along / norms.square())) * (g.reshape(along.shape) / norms)
    return grad_v.to(v.dtype), (along / norms).reshape(g.shape).to(g.dtype)
