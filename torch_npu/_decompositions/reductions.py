"""Reductions, scans and order statistics."""

import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from torch_npu import _C
from torch_npu._decompositions._table import HALVES, aten, decomposes, widened

Dims = list[int] | None


@decomposes(aten.nansum.default)
def nansum(x: Tensor, dim: Dims, keepdim: bool, *, dtype: torch.dtype | None) -> Tensor:
    return x.masked_fill(x.isnan(), 0).sum(dim, keepdim, dtype=dtype)


@decomposes(aten.count_nonzero.dim_IntList)
def count_nonzero(x: Tensor, dim: list[int]) -> Tensor:
    return (x != 0).sum(dim)


@decomposes(aten.trace.default)
def trace(x: Tensor) -> Any:
    return x.diagonal().sum() if x.dim() == 2 else NotImplemented


@decomposes(aten.norm.ScalarOpt_dim, aten.norm.ScalarOpt_dim_dtype)
def norm(
    x: Tensor, p: float | None, dim: list[int], keepdim: bool, *, dtype: torch.dtype | None = None
) -> Any:
    if x.numel() == 0:  # which vector_norm refuses for some orders
        return NotImplemented
    return torch.linalg.vector_norm(x, 2 if p is None else p, dim or None, keepdim, dtype=dtype)


@decomposes(aten.linalg_vector_norm.default)
def vector_norm(x: Tensor, order: float, dim: Dims, keepdim: bool, *, dtype: torch.dtype | None) -> Any:
    if (dtype or x.dtype) in HALVES:
        return NotImplemented
    sizes = x.to(dtype or x.dtype).abs()
    if math.isinf(order) and x.numel() > 0:
        return (sizes.amax if order > 0 else sizes.amin)(dim or [], keepdim)
    if order == 0:
        return (sizes != 0).sum(dim, keepdim, dtype=sizes.dtype)
    return sizes.pow_(order).sum(dim, keepdim).pow_(1 / order)


@decomposes(aten.var.correction)
@widened
def var(x: Tensor, dim: Dims, *, correction: float | None, keepdim: bool) -> Tensor:
    squares = (x - x.mean(dim, True)).abs().square_().sum(dim, keepdim)
    return squares / max(x.numel() // max(squares.numel(), 1) - (1 if correction is None else correction), 0)


@decomposes(aten.std.correction)
@widened
def std(x: Tensor, dim: Dims, *, correction: float | None, keepdim: bool) -> Tensor:
    return var(x, dim, correction=correction, keepdim=keepdim).sqrt_()


@decomposes(aten.std_mean.correction)
def std_mean(x: Tensor, dim: Dims, *, correction: float | None, keepdim: bool) -> tuple[Tensor, Tensor]:
    return aten.std.correction(x, dim, correction=correction, keepdim=keepdim), x.mean(dim, keepdim)


@decomposes(aten._softmax_backward_data.default)
def softmax_backward(grad: Tensor, output: Tensor, dim: int, dtype: torch.dtype) -> Tensor:
    return (output * (grad - (grad * output).sum(dim, True))).to(dtype)


@decomposes(aten._log_softmax_backward_data.default)
def log_softmax_backward(grad: Tensor, output: Tensor, dim: int, dtype: torch.dtype) -> Tensor:
    return (grad - output.exp() * grad.sum(dim, True)).to(dtype)


def _scan(x: Tensor, dim: int, combine: Callable[[Tensor, Tensor], Tensor]) -> Tensor:
    """In a logarithmic number of steps, each of which doubles how far back an element has looked."""
    result, length = x.clone(), torch.atleast_1d(x).size(dim)
    for reach in (1 << step for step in range((length - 1).bit_length() * (length > 0))):
        later = result.narrow(dim, reach, length - reach)
        later.copy_(combine(result.narrow(dim, 0, length - reach), later))
    return result


@decomposes(aten._logcumsumexp.default)
@widened
def logcumsumexp(x: Tensor, dim: int) -> Any:
    return _scan(x, dim, torch.logaddexp) if x.dtype == torch.float32 else NotImplemented


@decomposes(aten.cumprod.default)
def cumprod(x: Tensor, dim: int, *, dtype: torch.dtype | None) -> Tensor:
    dtype = dtype or (x.dtype if x.is_floating_point() or x.is_complex() else torch.int64)
    return widened(_scan)(x.to(dtype), dim, torch.mul)


def _pick(x: Tensor, dim: int, keepdim: bool, place: Callable[[Tensor], Tensor]) -> Any:
    """Of each row along `dim`, the element that `place` finds in the sorted rows, and its index."""
    rows = torch.atleast_1d(x).movedim(dim, -1)
    if rows.size(-1) == 0 or x.is_complex():
        return NotImplemented
    values, indices = rows.sort(dim=-1, stable=True)
    places = place(values)
    picked = (t.gather(-1, places).movedim(-1, dim) for t in (values, indices))
    return tuple(t if keepdim and x.dim() > 0 else t.squeeze(dim) for t in picked)


# CANN's median is the middle of the sorted values even where there is a NaN, which sorts last.
@decomposes(aten.median.dim)
def median_along(x: Tensor, dim: int, keepdim: bool) -> Any:
    def middle_or_nan(rows: Tensor) -> Tensor:
        numbers = (rows == rows).sum(-1, True)
        return numbers.masked_fill_(numbers == rows.size(-1), (rows.size(-1) - 1) // 2)

    return _pick(x, dim, keepdim, middle_or_nan)


@decomposes(aten.nanmedian.dim)
def nanmedian_along(x: Tensor, dim: int, keepdim: bool) -> Any:
    return _pick(x, dim, keepdim, lambda rows: (rows == rows).sum(-1, True).sub_(1).clamp_min_(0) // 2)


@decomposes(aten.median.default)
def median(x: Tensor) -> Any:
    return x.flatten().median(0).values if x.numel() > 0 else NotImplemented


@decomposes(aten.nanmedian.default)
def nanmedian(x: Tensor) -> Any:
    return x.flatten().nanmedian(0).values if x.numel() > 0 else NotImplemented


@decomposes(aten.mode.default)
def mode(x: Tensor, dim: int, keepdim: bool) -> Any:
    def end_of_longest_run(rows: Tensor) -> Tensor:
        places = torch.arange(rows.size(-1), device=rows.device)
        starts = (places * (rows != rows.roll(1, -1))).cummax(-1).values
        return (places - starts).argmax(-1, True)

    return _pick(x, dim, keepdim, end_of_longest_run)


@decomposes(aten._unique.default)
def unique(x: Tensor, sort: bool, inverse: bool) -> Any:
    return aten._unique2(x, sort, inverse, False)[:2]


@decomposes(aten.searchsorted.Scalar)
def searchsorted(sequence: Tensor, value: float, **options: Any) -> Tensor:
    exact = torch.full((), value, dtype=torch.result_type(sequence, value), device=sequence.device)
    return torch.searchsorted(sequence, exact, **options)


@decomposes(aten.bucketize.Tensor, aten.bucketize.Scalar)
def bucketize(x: Any, boundaries: Tensor, **options: Any) -> Any:
    return torch.searchsorted(boundaries, x, **options) if boundaries.dim() == 1 else NotImplemented


@decomposes(aten.isin.Scalar_Tensor)
def isin(value: float, tests: Tensor, *, assume_unique: bool, invert: bool) -> Tensor:
    return (tests != value).all() if invert else (tests == value).any()


@decomposes(aten.unique_dim_consecutive.default)
def unique_dim_consecutive(x: Tensor, dim: int, inverse: bool, counts: bool) -> Any:
    return aten.unique_consecutive(x, True, True, dim)


# CANN has no kernel that fails on purpose, so this one waits for the value, unless in a graph.
@decomposes(aten._assert_async.default, aten._assert_async.msg)
def assert_async(x: Tensor, message: str = "Expected Tensor with single nonzero value, but got zero") -> None:
    stream = torch.accelerator.current_stream(x.device)
    if x.numel() == 1 and stream.is_capturing():
        holds = torch.ones(1, dtype=torch.bool, device="cpu", pin_memory=True)  # over all replays so far
        holds.copy_(holds.to(x.device, non_blocking=True) & x.reshape(1).bool(), non_blocking=True)
        _C.watch_assertion(stream, holds, message)
    elif not x:
        raise RuntimeError(message)
