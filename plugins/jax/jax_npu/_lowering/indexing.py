"""Reading and writing windows whose starts are on the device: gather and the dynamic slices."""

import math
from collections.abc import Mapping, Sequence

from jaxlib.mlir.dialects import stablehlo

from .._graph.ops import MAX_RANK
from .._graph.tensors import Dtype, Scalar, Tensor
from .builder import Builder
from .conversions import convert
from .program import Op
from .rules import rule
from .values import (
    PARTS,
    at,
    common_shape,
    drop,
    expand,
    extremes,
    full,
    number,
    others,
    parts,
    place,
    resized,
    signed,
    sizes,
    unpermute,
    unsqueeze,
)

# For some dimensions, the positions along each. They have one shape.
Indices = Mapping[int, Tensor]


def flat_index(b: Builder, shape: Sequence[int], indices: Indices) -> Tensor:
    """The positions in the indexed dimensions, if those were merged."""
    dtype = Dtype.int32 if math.prod(shape[dim] for dim in indices) < 1 << 31 else Dtype.int64
    total = full((), 0, dtype)
    for dim, index in indices.items():
        total = b.add(b.mul(total, shape[dim]), b.cast(index, dtype))
    return total


def _squeezed(b: Builder, x: Tensor, indices: Indices) -> tuple[Tensor, list[Tensor], list[int]]:
    """For the kernels with several indices, which take 8 dimensions: `x` with the indexed ones in front, the
    indices, and the shape of what they pick. `x` is a copy only if it has more."""
    rest = [dim for dim in others(x.rank, indices) if x.shape[dim] != 1]
    positions, ordered, lengths = list(indices.values()), x.permute([*indices, *rest]), sizes(x, rest)
    if not b.is_plain(ordered):
        positions, lengths = [flat_index(b, x.shape, indices)], [math.prod(lengths)]
        ordered = b.reshape(ordered, [math.prod(sizes(x, indices)), *lengths])
    picked = [size for size in common_shape(positions) if size != 1] or [1]
    picked = picked if len(picked) + len(lengths) <= MAX_RANK else [math.prod(picked)]
    return ordered, [b.reshape(each, picked) for each in positions], picked + lengths


def pick(b: Builder, source: Tensor, indices: Indices) -> Tensor:
    """The result has the shape of the indices, and then the other dimensions. No index is out of range."""
    shape = [*common_shape(indices.values()), *sizes(source, others(source.rank, indices))]

    def picked(x: Tensor) -> Tensor:
        if len(indices) == 1 and b.is_plain(x):
            ((dim, index),) = indices.items()
            out = Tensor.empty(resized(x.shape, dim, index.numel), x.dtype)
            b.call("IndexSelect", [out], x, dim, b.reshape(index, [index.numel]), out)
            return b.reshape(out.permute([dim, *others(x.rank, [dim])]), shape)
        x, positions, squeezed = _squeezed(b, x, indices)
        out = Tensor.empty(squeezed, x.dtype)
        return b.reshape(b.call("Index", [out], x, positions, out), shape)

    return b.linear(picked, source)


def put(b: Builder, target: Tensor, indices: Indices, values: Tensor, adds: bool = False) -> None:
    """Writes or adds, in place, to what `pick` would read."""
    if target.dtype in PARTS:
        for part, value in zip(parts(target), parts(values), strict=True):
            put(b, part, indices, value, adds)
        return
    target, values, operator = signed(target), signed(values), "IndexAdd" if adds else "InplaceIndexCopy"
    if len(indices) == 1 and b.is_plain(target) and b.supports(operator, target.dtype):
        ((dim, index),) = indices.items()
        rest = others(target.rank, [dim])
        values = unpermute(b.reshape(values, [index.numel, *sizes(target, rest)]), [dim, *rest])
        more = [Scalar.of(1), target] if adds else []
        b.update(operator, target, dim, b.reshape(index, [index.numel]), values, *more)
        return
    ordered, positions, squeezed = _squeezed(b, target, indices)
    b.update("IndexPutImpl", ordered, positions, b.reshape(values, squeezed), adds, False)
    if ordered.buffer is not target.buffer:
        target = target.permute([*indices, *others(target.rank, indices)])
        b.copy(b.reshape(ordered, target.shape), target)


def _as_index(b: Builder, index: Tensor) -> Tensor:
    if index.dtype is Dtype.uint64:
        index = b.binary("minimum", index, extremes(Dtype.int64)[1])
    is_narrow = index.dtype is Dtype.int32 or index.dtype.itemsize < 4
    return convert(b, index, Dtype.int32 if is_narrow else Dtype.int64)


class Windows:
    """A batch of windows of one size in an operand. Each is moved as far as it takes to lie inside."""

    def __init__(
        self,
        b: Builder,
        shape: Sequence[int],
        size: Sequence[int],
        starts: Indices,
        batch: Sequence[int] = (),
        moves: int | None = None,
    ) -> None:
        """The dimension `moves` is indexed even if all the windows start at the same place in it."""
        self.b, self.size, self.batch = b, size, tuple(batch)
        self.asked = {dim: _as_index(b, start) for dim, start in sorted(starts.items())}
        self.starts = {dim: b.clamp(start, 0, shape[dim] - size[dim]) for dim, start in self.asked.items()}
        self.fixed = {dim: 0 for dim in range(len(shape)) if dim not in starts or size[dim] == shape[dim]}
        self.fixed |= {dim: known for dim, each in self.starts.items() if (known := number(each)) is not None}
        self.fixed = {dim: start for dim, start in self.fixed.items() if dim != moves}
        self.moving = others(len(shape), self.fixed)
        lead = len(batch)
        # What takes the dimensions of a batch of windows to those of `pick`.
        self.order = [*range(lead), *(lead + dim for dim in [*self.moving, *sorted(self.fixed)])]

    def inside(self) -> Tensor:
        """Which windows did not have to be moved, in as many dimensions as the indices have."""
        b, result = self.b, Tensor.literal((), Dtype.bool, b"\1")
        for dim, start in self.starts.items():
            if start is not self.asked[dim]:
                result = b.binary("and", result, b.compare("eq", start, self.asked[dim]))
        return place(expand(result, self.batch), range(len(self.batch)), len(self.batch) + len(self.moving))

    def narrowed(self, operand: Tensor) -> Tensor:
        for dim, start in self.fixed.items():
            operand = operand.slice(dim, start, start + self.size[dim])
        return operand

    def indices(self) -> dict[int, Tensor]:
        b, lead = self.b, len(self.batch)
        shape = (*self.batch, *(self.size[dim] for dim in self.moving))
        dtypes = {self.starts[dim].dtype for dim in self.moving}
        dtype, indices = Dtype.int64 if Dtype.int64 in dtypes else Dtype.int32, {}
        for position, dim in enumerate(self.moving, lead):
            start = place(b.cast(self.starts[dim], dtype), range(lead), len(shape))
            indices[dim] = b.add(start, b.iota(shape, position, dtype))
        return indices

    def read(self, operand: Tensor) -> Tensor:
        """The result has the batch, and then the dimensions of a window."""
        operand = self.narrowed(operand)
        if not self.moving:
            return expand(operand, (*self.batch, *self.size))
        return unpermute(pick(self.b, operand, self.indices()), self.order)

    def write(self, target: Tensor, values: Tensor) -> None:
        """In place. There must be only one window, unless they move."""
        if self.moving:
            put(self.b, self.narrowed(target), self.indices(), values.permute(self.order))
        else:
            self.b.copy(drop(values, range(len(self.batch))), self.narrowed(target))


def starts_of(
    b: Builder, vectors: Tensor, vector_dim: int, dims: Sequence[int], batching: Sequence[tuple[int, int]]
) -> tuple[dict[int, Tensor], list[int]]:
    """The starts of a gather or a scatter, and the shape of their batch. `batching` pairs dimensions of the
    operand with those of `vectors`."""
    vectors = unsqueeze(vectors, -1) if vector_dim == vectors.rank else vectors
    batch = sizes(vectors, others(vectors.rank, [vector_dim]))
    starts = {dim: at(vectors, vector_dim, position) for position, dim in enumerate(dims)}
    return starts | {dim: b.iota(batch, own - (own > vector_dim)) for dim, own in batching}, batch


@rule("gather")
def _gather(b: Builder, op: Op, operand: Tensor, vectors: Tensor) -> Tensor:
    dims = stablehlo.GatherDimensionNumbers(op["dimension_numbers"])
    batching = list(zip(dims.operand_batching_dims, dims.start_indices_batching_dims, strict=True))
    starts, batch = starts_of(b, vectors, dims.index_vector_dim, dims.start_index_map, batching)
    size = [max(each, 1) for each in op.ints("slice_sizes")]
    windows = Windows(b, operand.shape, size, starts, batch).read(operand)
    windows = drop(
        windows, [len(batch) + dim for dim in [*dims.collapsed_slice_dims, *dims.operand_batching_dims]]
    )
    return unpermute(windows, [*others(windows.rank, dims.offset_dims), *dims.offset_dims])


@rule("dynamic_slice")
def _dynamic_slice(b: Builder, op: Op, operand: Tensor, *starts: Tensor) -> Tensor:
    return Windows(b, operand.shape, op.shape, dict(enumerate(starts))).read(operand)


@rule("dynamic_update_slice")
def _dynamic_update_slice(b: Builder, op: Op, operand: Tensor, update: Tensor, *starts: Tensor) -> Tensor:
    if update.shape == operand.shape or not update.numel:
        return update if update.numel else operand
    out = b.copy(operand)
    Windows(b, operand.shape, update.shape, dict(enumerate(starts))).write(out, update)
    return out
