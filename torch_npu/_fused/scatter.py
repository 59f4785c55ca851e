"""Writing to a cache. Autograd and the compilers see the `index_put_` that these are."""

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from torch_npu._fused._define import check_shape, library


def _both_forms(name: str, others: str, write: Callable[..., None]) -> tuple[Any, Any]:
    def in_place(self: Tensor, indices: Tensor, updates: Tensor, *args: Any) -> Tensor:
        if indices.dtype not in (torch.int32, torch.int64):
            raise TypeError(f"indices must be int32 or int64, not {indices.dtype}")
        if updates.dtype != self.dtype:
            raise TypeError(f"updates must be {self.dtype} as self is, not {updates.dtype}")
        write(self, indices, updates, *args)
        return self

    def on_a_copy(self: Tensor, *args: Any) -> Tensor:
        return in_place(self.clone(), *args)

    for full, first, kernel in [(name, "Tensor", on_a_copy), (f"{name}_", "Tensor(a!)", in_place)]:
        library.define(f"{full}({first} self, Tensor indices, Tensor updates{others}) -> {first}")
        library.impl(full, kernel, "CompositeImplicitAutograd")
        getattr(torch.ops.npu, full).__doc__ = write.__doc__
    return getattr(torch.ops.npu, name), getattr(torch.ops.npu, f"{name}_")


def _write_from_offsets(self: Tensor, indices: Tensor, updates: Tensor, axis: int) -> None:
    """Writes `updates[i]` to `self[i]`, from `indices[i]` on along `axis`. If `indices` has two columns,
    they are the row of `self` and the offset."""
    rank = self.dim()
    if not -rank < axis < rank or axis == 0:
        raise ValueError(
            f"axis must be an axis of self {list(self.shape)} other than the first, but is {axis}"
        )
    axis %= rank
    if updates.dim() != rank or updates.size(0) > self.size(0) or updates.size(axis) > self.size(axis):
        raise ValueError(f"updates {list(updates.shape)} do not fit into self {list(self.shape)}")
    count, length = updates.size(0), updates.size(axis)
    check_shape("updates", updates, (count, *self.shape[1:axis], length, *self.shape[axis + 1 :]))
    indices = indices.reshape(1) if indices.dim() == 0 else indices
    check_shape("indices", indices, (count,), (count, 2))
    rows, starts = (
        indices.unbind(1) if indices.dim() == 2 else (torch.arange(count, device=self.device), indices)
    )
    places = starts[:, None] + torch.arange(length, device=self.device)
    torch.ops.aten.index_put_(
        self, [rows[:, None].long(), *[None] * (axis - 1), places], updates.movedim(axis, 1)
    )


def _write_at_coordinates(self: Tensor, indices: Tensor, updates: Tensor) -> None:
    """Writes `updates[i]` to `self[tuple(indices[i])]`, where `i` runs over all but the last axis."""
    if indices.dim() < 2 or not 0 < indices.size(-1) <= self.dim():
        raise ValueError(f"indices {list(indices.shape)} must be rows of coordinates in {list(self.shape)}")
    check_shape("updates", updates, (*indices.shape[:-1], *self.shape[indices.size(-1) :]))
    self.index_put_(indices.unbind(-1), updates)


scatter_update, scatter_update_ = _both_forms("scatter_update", ", int axis", _write_from_offsets)
npu_scatter_nd_update, npu_scatter_nd_update_ = _both_forms(
    "npu_scatter_nd_update", "", _write_at_coordinates
)
