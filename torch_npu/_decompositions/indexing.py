"""Reading and writing by index, and tensors made from their indices."""

import math
from typing import Any

import torch
from torch import Tensor

from torch_npu._decompositions._table import aten, borrow, decomposes

borrow(aten.unfold_backward, aten.tril_indices, aten.triu_indices)


@decomposes(aten.narrow_copy.default)
def narrow_copy(x: Tensor, dim: int, start: int, length: int) -> Tensor:
    return x.narrow(dim, start, length)


@decomposes(aten.take.default)
def take(x: Tensor, index: Tensor) -> Any:
    return (
        x.reshape(-1)[index.reshape(-1)].view(index.shape) if index.dtype == torch.int64 else NotImplemented
    )


@decomposes(aten.put_.default)
def put_(x: Tensor, index: Tensor, source: Tensor, accumulate: bool) -> Any:
    if index.dtype != torch.int64 or index.numel() != source.numel() or torch._C._overlaps(x, source):
        return NotImplemented
    flat = x.reshape(-1).index_put_((index.reshape(-1),), source.reshape(-1), accumulate)
    return x.copy_(flat.view(x.shape))


# CANN's own passes over an index that is out of range.
@decomposes(aten.index_fill_.int_Scalar, aten.index_fill_.int_Tensor)
def index_fill_(x: Tensor, dim: int, index: Tensor, value: Any) -> Any:
    if index.dtype != torch.int64 or index.dim() > 1:
        return NotImplemented
    rows = torch.atleast_1d(x).movedim(dim, -1)
    chosen = rows.new_zeros(rows.size(-1), dtype=torch.bool)
    rows.masked_fill_(chosen.index_put_((index.view(-1),), chosen.new_ones(())), value)
    return x


@decomposes(aten.scatter.value_reduce)
def scatter_value_reduce(x: Tensor, dim: int, index: Tensor, value: float, *, reduce: str) -> Any:
    if reduce not in ("add", "multiply"):
        return NotImplemented
    return x.scatter_reduce(dim, index, x.new_full(index.shape, value), "sum" if reduce == "add" else "prod")


def _scatter_greatest(x: Tensor, dim: int, index: Tensor, source: Tensor, descending: bool) -> Tensor:
    """Sorted by place and then by value, the last for each place wins, and the others go to a spare slot."""
    values, order = source[tuple(map(slice, index.shape))].sort(dim=dim, descending=descending)
    places, order = index.gather(dim, order).sort(dim=dim, stable=True)
    beaten = places == places.roll(-1, dim)
    beaten.select(dim, -1).fill_(False)
    padded = torch.cat([x, x.narrow(dim, 0, 1)], dim)
    padded.scatter_(dim, places.masked_fill_(beaten, x.size(dim)), values.gather(dim, order))
    return padded.narrow(dim, 0, x.size(dim))


# On Atlas A2 CANN reduces only by sum and product, for which there is a kernel.
@decomposes(aten.scatter_reduce.two)
def scatter_reduce(
    x: Tensor, dim: int, index: Tensor, source: Tensor, reduce: str, *, include_self: bool
) -> Any:
    if reduce not in ("mean", "amax", "amin") or x.is_complex():
        return NotImplemented
    if index.numel() == 0:
        return x
    shape = x.shape
    x, index, source = torch.atleast_1d(x, index, source)
    ones = index.new_ones((), dtype=torch.int32).expand(index.shape)
    counts = torch.zeros_like(x, dtype=torch.int32).scatter_add_(dim, index, ones)
    if reduce == "mean":
        total = x.scatter_reduce(dim, index, source, "sum", include_self=include_self)
        counts = (counts + include_self).clamp_min_(1)
        return (
            total.div(counts, rounding_mode=None if x.is_floating_point() else "floor")
            .to(x.dtype)
            .view(shape)
        )
    if reduce == "amin" and x.is_floating_point():  # so that a NaN still sorts last, and wins
        best = -_scatter_greatest(x, dim, index, -source, descending=False)
    else:
        best = _scatter_greatest(x, dim, index, source, descending=reduce == "amin")
    if include_self:
        best = (torch.maximum if reduce == "amax" else torch.minimum)(x, best)
    return torch.where(counts > 0, best, x).view(shape)


@decomposes(aten.index_reduce.default)
def index_reduce(
    x: Tensor, dim: int, index: Tensor, source: Tensor, reduce: str, *, include_self: bool
) -> Tensor:
    source = torch.atleast_1d(source).movedim(dim, -1)
    rows = torch.atleast_1d(x).movedim(dim, -1)
    result = rows.scatter_reduce(-1, index.expand(source.shape), source, reduce, include_self=include_self)
    return result.movedim(-1, dim).view(x.shape)


@decomposes(aten.nonzero_static.default)
def nonzero_static(x: Tensor, *, size: int, fill_value: int) -> Any:
    if size < 0:
        return NotImplemented
    # The k-th nonzero element is where the running count first reaches k.
    running = (x != 0).flatten().cumsum(0)
    flat = torch.searchsorted(running, torch.arange(1, size + 1, device=x.device))
    result = flat.new_empty(size, x.dim())
    for dim in range(x.dim() * (x.numel() > 0)):
        result[:, dim] = flat // math.prod(x.shape[dim + 1 :]) % x.size(dim)
    return result.masked_fill_((flat == x.numel()).unsqueeze(1), fill_value)


def _fill(out: Tensor, values: Tensor) -> Tensor:
    if out.numel() != values.numel():
        out.resize_(values.shape)
    return out.copy_(values.view(out.shape))


@decomposes(aten.logspace.out)
def logspace(start: Any, end: Any, steps: int, base: float, *, out: Tensor) -> Any:
    if not out.is_floating_point() or isinstance(start + end, complex):
        return NotImplemented
    return _fill(out, base ** torch.linspace(start, end, steps, dtype=torch.float64, device=out.device))
