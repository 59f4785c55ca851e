"""Constants, views, and the operators that move elements to places known at compile time."""

import math
from collections.abc import Sequence

import numpy as np

from .._graph.ir import Unsupported
from .._graph.tensors import Tensor
from .builder import Builder
from .emitter import MOST_FOLDED
from .program import Op, constant
from .rules import rule
from .values import expand, full, host, is_literal, literal, place


@rule("constant", elementwise=True)
def _constant(b: Builder, op: Op) -> Tensor:
    return constant(op)


@rule("iota")
def _iota(b: Builder, op: Op) -> Tensor:
    return b.iota(op.shape, op.value("iota_dimension"), op.dtype)


@rule("get_dimension_size")
def _get_dimension_size(b: Builder, op: Op, x: Tensor) -> Tensor:
    return full((), x.shape[op.value("dimension")], op.dtype)


@rule("broadcast_in_dim")
def _broadcast_in_dim(b: Builder, op: Op, x: Tensor) -> Tensor:
    return expand(place(x, op.ints("broadcast_dimensions"), len(op.shape)), op.shape)


@rule("broadcast")
def _broadcast(b: Builder, op: Op, x: Tensor) -> Tensor:
    return expand(x, op.shape)


@rule("reshape")
def _reshape(b: Builder, op: Op, x: Tensor) -> Tensor:
    return b.reshape(x, op.shape)


@rule("transpose")
def _transpose(b: Builder, op: Op, x: Tensor) -> Tensor:
    return x.permute(op.ints("permutation"))


@rule("slice")
def _slice(b: Builder, op: Op, x: Tensor) -> Tensor:
    limits = zip(op.ints("start_indices"), op.ints("limit_indices"), op.ints("strides"), strict=True)
    for dim, each in enumerate(limits):
        x = x.slice(dim, *each)
    return x


@rule("concatenate")
def _concatenate(b: Builder, op: Op, *tensors: Tensor) -> Tensor:
    return b.concat(tensors, op.value("dimension"))


def flip(b: Builder, x: Tensor, dims: Sequence[int]) -> Tensor:
    small = x.compact()
    dims = [dim for dim in dims if small.shape[dim] > 1]
    if not dims:
        return x
    if is_literal(x):
        return expand(literal(np.flip(host(small), tuple(dims))), x.shape)
    if not b.is_plain(x):
        for dim in dims:
            x = b.reshape(flip(b, b.around(x, dim), [1]), x.shape)
        return x

    def flipped(part: Tensor) -> Tensor:
        if b.supports("Flip", part.dtype):
            out = Tensor.empty(part.shape, part.dtype)
            return b.call("Flip", [out], part, dims, out)
        for dim in dims:
            out, count = Tensor.empty(part.shape, part.dtype), part.shape[dim]
            part = b.call("IndexSelect", [out], part, dim, b.sub(count - 1, b.iota([count], 0)), out)
        return part

    return expand(b.linear(flipped, small), x.shape)


@rule("reverse")
def _reverse(b: Builder, op: Op, x: Tensor) -> Tensor:
    return flip(b, x, op.ints("dimensions"))


def pad(
    b: Builder, x: Tensor, value: Tensor, edges: Sequence[tuple[int, int]], steps: Sequence[int] = ()
) -> Tensor:
    """An edge may be negative. The elements of `x` end up `steps` apart."""
    shape, places = [], []
    for dim, (low, high) in enumerate(edges):
        step, count = steps[dim] if steps else 1, x.shape[dim]
        shape.append(low + high + max((count - 1) * step + 1, 0))
        first = max(-(low // step), 0)
        kept = max(min(count, -((low - shape[dim]) // step)) - first, 0)
        x, start = x.slice(dim, first, first + kept), low + first * step
        places.append((start, start + (kept - 1) * step + 1, step))
    if min(shape, default=0) < 0:
        raise Unsupported("the padding takes away more than there is")
    if x.shape == tuple(shape) or not x.numel:
        return x if x.numel else expand(value, shape)
    if is_literal(x) and is_literal(value) and math.prod(shape) <= MOST_FOLDED:
        array = np.full(shape, host(value))
        array[tuple(slice(*each) for each in places)] = host(x)
        return literal(array)
    inner = out = Tensor.empty(shape, x.dtype)
    for dim, each in enumerate(places):
        inner = inner.slice(dim, *each)
    b.graph.add("pad", [x, value], [out], *b.copying(value, out), *b.copying(x, inner))
    return out


@rule("pad")
def _pad(b: Builder, op: Op, x: Tensor, value: Tensor) -> Tensor:
    edges = list(zip(op.ints("edge_padding_low"), op.ints("edge_padding_high"), strict=True))
    return pad(b, x, value, edges, [gap + 1 for gap in op.ints("interior_padding")])
