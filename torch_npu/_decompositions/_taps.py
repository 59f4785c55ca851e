"""Pooling, padding, resizing and convolution, taken one axis at a time.

Along an axis, each element of such a result reads a few of the input: its taps. They form a table with a row
for each element. The tables are computed on the device, so that a plan can replay them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch._prims_common import suggest_memory_format


class Taps(NamedTuple):
    positions: Tensor
    weights: Tensor | None = None  # None for a single tap that is copied


def count(length: int, beside: Tensor, dtype: torch.dtype = torch.int64) -> Tensor:
    return torch.arange(length, device=beside.device, dtype=dtype)


def sliding(windows: int, size: int, stride: int, dilation: int, beside: Tensor) -> Tensor:
    """The positions of windows that start at 0."""
    return count(windows, beside)[:, None] * stride + count(size, beside) * dilation


def along(table: Tensor, axis: int) -> Tensor:
    """Shapes a table so that it broadcasts against what `read` gives."""
    return table.reshape([*table.shape, *[1] * (-axis - 1)])


def read(x: Tensor, axis: int, positions: Tensor) -> Tensor:
    """Puts the table's two axes in place of `axis`, which counts from the end. The taps end up at `axis`."""
    return x.index_select(axis, positions.flatten()).unflatten(axis, positions.shape)


def add_back(taps: Tensor, axis: int, positions: Tensor, length: int) -> Tensor:
    """The transpose of `read`."""
    flat = taps.flatten(axis - 1, axis)
    shape = list(flat.shape)
    shape[axis] = length
    return flat.new_zeros(shape).index_add_(axis, positions.flatten(), flat)


def weighted(values: Tensor, axis: int, weights: Tensor | None) -> Tensor:
    if weights is None:
        return values
    # A tap that only fills its row must not turn an infinity into NaN.
    return (values * along(weights, axis)).masked_fill_(along(weights == 0, axis), 0)


def laid_out(result: Tensor, like: Tensor, axes: int) -> Tensor:
    batched = like.dim() == axes + 2
    return result.contiguous(
        memory_format=suggest_memory_format(like) if batched else torch.contiguous_format
    )


def blend(x: Tensor, tables: Sequence[Taps]) -> Tensor:
    """Sums the weighted taps along each of the last axes."""
    result = x
    for axis, (positions, weights) in enumerate(tables, -len(tables)):
        values = weighted(read(result, axis, positions), axis, weights)
        result = values.squeeze(axis) if weights is None else values.sum(axis)
    return laid_out(result, x, len(tables))


def spread(grad: Tensor, tables: Sequence[Taps], input_shape: Sequence[int]) -> Tensor:
    """The gradient of `blend`."""
    result = grad
    for axis, (positions, weights) in enumerate(tables, -len(tables)):
        result = add_back(weighted(result.unsqueeze(axis), axis, weights), axis, positions, input_shape[axis])
    return laid_out(result, grad, len(tables))
