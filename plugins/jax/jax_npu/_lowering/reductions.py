"""Reductions and running reductions."""

import math
from collections.abc import Sequence

import numpy as np

from .._graph.tensors import Dtype, Scalar, Tensor
from .builder import Builder, identity
from .emitter import KERNELS, MOST_FOLDED
from .program import Op
from .rules import Combiner, binary_name, combiner, formula, rule
from .values import (
    NUMPY,
    PARTS,
    at,
    drop,
    expand,
    full,
    host,
    is_literal,
    literal,
    number,
    others,
    signed,
    sizes,
    viewed,
)

_LOGICAL = {"add": "or", "maximum": "or", "or": "or", "mul": "and", "minimum": "and", "and": "and"}
_REDUCERS = {"add": ("ReduceSum", "sum"), "maximum": ("Amax", "amax"), "minimum": ("Amin", "amin")}
_REDUCERS |= {"mul": ("ProdDim", "prod"), "or": ("Any", "any"), "and": ("All", "all")}
_RUNNING = {"add": "Cumsum", "mul": "Cumprod", "maximum": "Cummax", "minimum": "Cummin"}


def _as_rows(b: Builder, x: Tensor, dims: Sequence[int]) -> Tensor:
    """`dims` become one, the last."""
    kept = others(x.rank, dims)
    return b.reshape(x.permute([*kept, *dims]), [*sizes(x, kept), math.prod(sizes(x, dims))])


def fold(b: Builder, combine: Combiner, tensors: Sequence[Tensor], dims: Sequence[int]) -> list[Tensor]:
    """Combines neighbours until one is left. They keep their order, so `combine` need not be commutative."""
    rows = [_as_rows(b, each, dims) for each in tensors]
    while (count := rows[0].shape[-1]) > 1:
        even = count - count % 2
        pairs = combine(*([each.slice(-1, start, even, 2) for each in rows] for start in (0, 1)))
        rows = [b.concat([x, old.slice(-1, even, count)], -1) for x, old in zip(pairs, rows, strict=True)]
    return [at(each, -1, 0) for each in rows]


def scan(b: Builder, combine: Combiner, tensors: Sequence[Tensor], dim: int) -> list[Tensor]:
    """Each element combined with all before it, in steps that reach twice as far each time."""
    count, reach = tensors[0].shape[dim], 1
    while reach < count:
        earlier = [each.slice(dim, 0, count - reach) for each in tensors]
        later = combine(earlier, [each.slice(dim, reach, count) for each in tensors])
        tensors = [b.concat([x.slice(dim, 0, reach), y], dim) for x, y in zip(tensors, later, strict=True)]
        reach *= 2
    return list(tensors)


def named(b: Builder, name: str) -> Combiner:
    return lambda left, right: [b.binary(name, left[0], right[0])]


def _reduced(b: Builder, name: str, x: Tensor, dims: list[int]) -> Tensor:
    operator, label = _REDUCERS[name]
    if not b.is_plain(x) or (name == "mul" and len(dims) > 1):
        kept = sizes(x, others(x.rank, dims))
        rows = b.reshape(_as_rows(b, x, dims), [math.prod(kept), math.prod(sizes(x, dims))])
        return b.reshape(_reduced(b, name, rows, [1]), kept)
    out = Tensor.empty([1 if dim in dims else size for dim, size in enumerate(x.shape)], x.dtype)
    dtype = [x.dtype] if name in ("add", "mul") else []
    b.call(
        operator, [out], x, dims[0] if name == "mul" else dims, True, *dtype, out, op=label, dims=tuple(dims)
    )
    return drop(out, dims)


def reduce(b: Builder, name: str, x: Tensor, over: Sequence[int]) -> Tensor:
    """With one of Builder.binary's operators."""
    shape = sizes(x, others(x.rank, over))
    if not x.numel:
        return full(shape, identity(name, x.dtype), x.dtype)
    dims = sorted(dim for dim in over if x.shape[dim] > 1)
    if not dims:
        return drop(x, over)
    x = expand(
        x.compact(), [x.shape[dim] if dim in dims else size for dim, size in enumerate(x.compact().shape)]
    )
    name = _LOGICAL.get(name, name) if x.dtype is Dtype.bool else name
    if is_literal(x) and x.numel <= MOST_FOLDED and x.dtype.itemsize != 2:  # NumPy would round each sum
        with np.errstate(all="ignore"):
            result = literal(KERNELS[name].host.reduce(host(x), tuple(dims), NUMPY[x.dtype]))  # type: ignore[union-attr]
    elif name in ("maximum", "minimum"):
        result = b.unordered(_reduced(b, name, b.ordered(x), dims), x.dtype)
    elif name in ("add", "mul") or (name in _REDUCERS and x.dtype is Dtype.bool):
        result = viewed(_reduced(b, name, signed(x), dims), x.dtype)
    else:
        (result,) = fold(b, named(b, name), [x], dims)
    return expand(b.reshape(result, sizes(x, others(x.rank, over))), shape)


def accumulate(b: Builder, name: str, x: Tensor, dim: int) -> Tensor:
    """The running reduction with one of Builder.binary's operators."""
    operator = _RUNNING.get(name, "")
    source = b.ordered(x) if name in ("maximum", "minimum") else signed(x)
    if not operator or not b.is_plain(x) or x.dtype is Dtype.bool or not b.served(operator, source.dtype):
        return scan(b, named(b, name), [x], dim)[0]
    wide = b.widen(operator, source)
    out = Tensor.empty(x.shape, wide.dtype)
    if name in ("add", "mul"):
        b.call(operator, [out], wide, dim if name == "add" else Scalar.of(dim), wide.dtype, out)
        return viewed(b.cast(out, source.dtype), x.dtype)
    positions = Tensor.empty(x.shape, Dtype.int64)
    b.call(operator, [out, positions], wide, dim, out, positions)
    return b.unordered(b.cast(out, source.dtype), x.dtype)


def _extreme_sought(b: Builder, op: Op, operands: Sequence[Tensor], dims: Sequence[int]) -> str:
    """ "maximum" for the reduction that JAX writes for argmax, and "minimum" for argmin."""
    if len(operands) != 4 or len(dims) != 1 or not b.is_iota(operands[1], dims[0]):
        return ""
    x, region = operands[0], op.regions[0]
    found = [formula(b, each, region) for each in region.results]
    for name, test in (("maximum", "GT"), ("minimum", "LT")):
        for better in (f"or({test}(x0,x2),NE(x0,x0))", f"{test}(x0,x2)")[: 1 if x.dtype.is_floating else 2]:
            expected = [f"select({better},x0,x2)", f"select(or({better},and(EQ(x0,x2),LT(x1,x3))),x1,x3)"]
            if found == expected and [number(each) for each in operands[2:]] == [identity(name, x.dtype), 0]:
                return name
    return ""


def _position(b: Builder, name: str, x: Tensor, dim: int, dtype: Dtype) -> Tensor:
    operator = "ArgMax" if name == "maximum" else "ArgMin"
    shape = sizes(x, others(x.rank, [dim]))
    out = Tensor.empty(shape, dtype if dtype is Dtype.int32 else Dtype.int64)
    b.call(operator, [out], b.widen(operator, b.ordered(x)), dim, False, out)
    return b.cast(b.bound(out, 0, x.shape[dim] - 1), dtype)


@rule("reduce")
def _reduce(b: Builder, op: Op, *operands: Tensor) -> Tensor | list[Tensor]:
    half, dims, region = len(operands) // 2, sorted(op.ints("dimensions")), op.regions[0]
    tensors = [b.cast(x, result.dtype) for x, result in zip(operands, op.results, strict=False)]
    x, initial = tensors[0], [expand(each, op.shape) for each in operands[half:]]
    if not x.numel:
        return initial
    if (name := binary_name(region)) not in ("", "sub") and (x.dtype not in PARTS or name in ("add", "mul")):
        return b.binary(name, initial[0], reduce(b, name, x, dims))
    if b.is_plain(x) and (name := _extreme_sought(b, op, operands, dims)):
        return [reduce(b, name, x, dims), _position(b, name, x, dims[0], tensors[1].dtype)]
    combine = combiner(b, region)
    return combine(initial, fold(b, combine, tensors, dims))
