"""Scatter. The kernels only overwrite and add, and fault on an index that XLA would skip."""

import functools
import math
from collections.abc import Sequence

from jaxlib.mlir.dialects import stablehlo

from .._graph.tensors import Dtype, Tensor
from .builder import Builder
from .control import repeat
from .indexing import Indices, Windows, flat_index, pick, put, starts_of
from .program import Op
from .reductions import reduce, scan
from .rules import Combiner, binary_name, combiner, rule
from .sorting import stable_sort
from .values import common_shape, drop, expand, full, host, is_literal, others, place, sizes, unsqueeze


def _over(mask: Tensor, values: Tensor) -> Tensor:
    return place(mask, range(mask.rank), values.rank)


def _always(mask: Tensor) -> bool:
    return is_literal(mask) and bool(host(mask.compact()).all())


def _as_rows(
    b: Builder, indices: Indices, inside: Tensor, updates: Sequence[Tensor]
) -> tuple[Indices, Tensor, list[Tensor]]:
    shape = common_shape(indices.values())
    count = math.prod(shape)
    rows = [b.reshape(each, [count, *each.shape[len(shape) :]]) for each in updates]
    return (
        {dim: b.reshape(x, [count]) for dim, x in indices.items()},
        b.reshape(expand(inside, shape), [count]),
        rows,
    )


def _merge_duplicates(
    b: Builder, name: str, shape: Sequence[int], indices: Indices, inside: Tensor, rows: Tensor
) -> tuple[Indices, Tensor, Tensor]:
    """Sorts the updates by their place, and combines each run into its last, which alone stays inside."""
    places, order = stable_sort(b, b.where(inside, flat_index(b, shape, indices), -1), 0)

    def combine(earlier: Sequence[Tensor], later: Sequence[Tensor]) -> list[Tensor]:
        is_same = _over(b.compare("eq", earlier[0], later[0]), rows)
        return [later[0], b.where(is_same, b.binary(name, earlier[1], later[1]), later[1])]

    _, merged = scan(b, combine, [places, pick(b, rows, {0: order})], 0)
    following = b.concat([places.slice(0, 1, places.numel), full([1], -1, places.dtype)], 0)
    is_last = b.binary("and", b.compare("ne", places, following), b.compare("ge", places, 0))
    return {dim: pick(b, index, {0: order}) for dim, index in indices.items()}, is_last, merged


def _apply(
    b: Builder,
    combine: Combiner,
    targets: Sequence[Tensor],
    indices: Indices,
    inside: Tensor,
    rows: Sequence[Tensor],
    chosen: Tensor | None,
) -> list[Tensor]:
    """Makes the `chosen` updates, or all, at once. One that is not inside writes back what was there."""
    if chosen is not None:
        indices = {dim: pick(b, index, {0: chosen}) for dim, index in indices.items()}
        inside, *rows = (pick(b, each, {0: chosen}) for each in (inside, *rows))
    olds = [pick(b, each, indices) for each in targets]
    for target, new, old in zip(targets, combine(olds, rows), olds, strict=True):
        put(b, target, indices, b.where(_over(inside, old), new, old))
    return []


def _scatter_windows(
    b: Builder,
    op: Op,
    windows: Windows,
    operands: Sequence[Tensor],
    updates: Sequence[Tensor],
    are_apart: bool,
) -> list[Tensor]:
    """`are_apart` says that no two windows overlap, even after those outside have been moved in."""
    region, inside = op.regions[0], windows.inside()
    name, combine = binary_name(region), combiner(b, region)
    if name in ("add", "sub") and windows.moving and operands[0].dtype is not Dtype.bool:
        update = updates[0].permute(windows.order)
        update = b.where(_over(inside, update), update if name == "add" else b.neg(update), 0)
        out = b.copy(operands[0])
        put(b, windows.narrowed(out), windows.indices(), update, adds=True)
        return [out]

    replaces = region.results == region.arguments[len(operands) :]
    if are_apart or (replaces and _always(inside)):
        olds = [windows.read(each) for each in operands]
        pairs = zip(combine(olds, updates), olds, strict=True)
        news = [b.where(_over(inside, old), new, old) for new, old in pairs]
        outs = [b.copy(each) for each in operands]
        for out, new in zip(outs, news, strict=True):
            windows.write(out, new)
        return outs

    outs = [b.copy(each) for each in operands]
    targets = [windows.narrowed(each) for each in outs]
    indices, inside, rows = _as_rows(
        b, windows.indices(), inside, [x.permute(windows.order) for x in updates]
    )
    if not replaces and not op.value("unique_indices", False):
        if not name:
            repeat(b, inside.numel, functools.partial(_apply, b, combine, targets, indices, inside, rows))
            return outs
        indices, inside, rows[0] = _merge_duplicates(b, name, operands[0].shape, indices, inside, rows[0])
    # In place of each update that is to be skipped, the last that is not is made again.
    turns = b.iota([inside.numel], 0)
    chosen = b.where(inside, turns, reduce(b, "maximum", b.where(inside, turns, 0), [0]))
    _apply(b, combine, targets, indices, inside, rows, None if _always(inside) else chosen)
    return outs


@rule("scatter")
def _scatter(b: Builder, op: Op, *tensors: Tensor) -> list[Tensor]:
    count = len(tensors) // 2
    operands, vectors, updates = list(tensors[:count]), tensors[count], tensors[count + 1 :]
    if not updates[0].numel:
        return operands
    dims = stablehlo.ScatterDimensionNumbers(op["scatter_dimension_numbers"])
    batching = list(zip(dims.input_batching_dims, dims.scatter_indices_batching_dims, strict=True))
    starts, batch = starts_of(
        b, vectors, dims.index_vector_dim, dims.scattered_dims_to_operand_dims, batching
    )
    lead, shape = len(batch), operands[0].shape
    spanned = others(len(shape), [*dims.inserted_window_dims, *dims.input_batching_dims])
    order = [*others(updates[0].rank, dims.update_window_dims), *dims.update_window_dims]
    places = [*range(lead), *(lead + dim for dim in spanned)]
    updates = tuple(place(each.permute(order), places, lead + len(shape)) for each in updates)
    are_apart = math.prod(batch) == math.prod(sizes(operands[0], dims.input_batching_dims))
    windows = Windows(b, shape, updates[0].shape[lead:], starts, batch)
    if windows.moving or are_apart:
        return _scatter_windows(b, op, windows, operands, updates, are_apart)
    # Several windows in the one place. A new dimension gives the kernels something to index.
    starts = {dim + 1: start for dim, start in starts.items()}
    windows = Windows(
        b, (1, *shape), (1, *windows.size), {0: full(batch, 0, Dtype.int32), **starts}, batch, moves=0
    )
    operands, updates = (
        [unsqueeze(each, 0) for each in operands],
        tuple(unsqueeze(each, lead) for each in updates),
    )
    return [drop(each, [0]) for each in _scatter_windows(b, op, windows, operands, updates, False)]
