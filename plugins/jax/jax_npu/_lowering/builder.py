"""Arithmetic with StableHLO's meaning, on tensors of one dtype that broadcast, and on Python's numbers."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .._graph.ir import Graph, Operand
from .._graph.tensors import Buffer, Dtype, Scalar, Tensor
from .emitter import MOST_FOLDED, Emitter
from .program import Value
from .values import (
    COMPLEX,
    INTEGERS,
    NUMPY,
    PARTS,
    SIGNED,
    UNSIGNED,
    bits,
    common_shape,
    expand,
    extremes,
    full,
    host,
    is_literal,
    literal,
    number,
    parts,
    place,
    scalar,
    signed,
    unsqueeze,
    viewed,
)

_ON_BOOLS = {"add": "or", "maximum": "or", "mul": "and", "minimum": "and", "sub": "xor"}


def identity(name: str, dtype: Dtype) -> Any:
    """The second operand with which a binary operator changes nothing."""
    low, high = extremes(dtype)
    ones = high if dtype in UNSIGNED or dtype is Dtype.bool else -1
    return {"mul": 1, "div": 1, "maximum": low, "minimum": high, "and": ones}.get(name, 0)


def _tensors(*operands: Operand) -> list[Tensor]:
    dtype = next(each.dtype for each in operands if isinstance(each, Tensor))
    return [each if isinstance(each, Tensor) else scalar(each, dtype) for each in operands]


class Builder(Emitter):
    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self.values: dict[Value, Tensor] = {}
        self._iotas: set[tuple[Buffer, Dtype]] = set()
        self._bounds: dict[tuple[Buffer, Dtype], tuple[int, int]] = {}

    def bounds(self, tensor: Tensor) -> tuple[int, int]:
        """What is known of integers. It saves the clamps and the masks of indices that a loop counts."""
        if is_literal(tensor):
            array = host(tensor.compact())
            return int(array.min()), int(array.max())
        return self._bounds.get((tensor.buffer, tensor.dtype)) or extremes(tensor.dtype)

    def bound(self, tensor: Tensor, low: int, high: int) -> Tensor:
        """Notes the bounds of a new tensor, unless they overflow."""
        least, most = extremes(tensor.dtype)
        if least <= low and high <= most:
            self._bounds[tensor.buffer, tensor.dtype] = low, high
        return tensor

    def iota(self, shape: Sequence[int], dim: int, dtype: Dtype = Dtype.int32) -> Tensor:
        count = shape[dim]
        if count <= MOST_FOLDED:
            steps = literal(np.arange(count).astype(NUMPY[dtype]))
        else:
            steps = Tensor.empty([count], Dtype.int32 if count < 1 << 31 else Dtype.int64)
            self.call("Arange", [steps], Scalar.of(0), Scalar.of(count), Scalar.of(1), steps)
            steps = self.cast(steps, dtype)
        if dtype in INTEGERS and count - 1 <= extremes(dtype)[1]:
            self._iotas.add((self.bound(steps, 0, count - 1).buffer, dtype))
        return expand(place(steps, [dim], len(shape)), tuple(shape))

    def is_iota(self, tensor: Tensor, dim: int) -> bool:
        return (
            (tensor.buffer, tensor.dtype) in self._iotas
            and (tensor.offset, tensor.strides[dim]) == (0, 1)
            and tensor.compact().numel == tensor.shape[dim]
        )

    def ordered(self, tensor: Tensor) -> Tensor:
        """Something that kernels can compare, in the same order. `unordered` takes it back."""
        if tensor.dtype not in UNSIGNED or tensor.dtype is Dtype.uint8:
            return tensor
        return self.binary("xor", signed(tensor), 1 << 8 * tensor.dtype.itemsize - 1)

    def unordered(self, tensor: Tensor, dtype: Dtype) -> Tensor:
        return tensor if tensor.dtype is dtype else viewed(self.ordered(viewed(tensor, dtype)), dtype)

    def totally_ordered(self, tensor: Tensor) -> Tensor:
        """Integers in the order -NaN, -inf, ..., -0, 0, ..., inf, NaN."""
        if not tensor.dtype.is_floating:
            return self.ordered(tensor)
        raw = bits(tensor)
        return self.where(self.compare("lt", raw, 0), self.binary("xor", raw, extremes(raw.dtype)[1]), raw)

    def binary(self, name: str, first: Operand, second: Operand) -> Tensor:
        """add, sub, mul, maximum, minimum, and, or, xor, and the div of what is not an integer."""
        x, y = _tensors(first, second)
        dtype, shape = x.dtype, common_shape((x, y))
        if dtype is Dtype.bool:
            name = _ON_BOOLS.get(name, name)
        for kept, other in ((x, y), (y, x))[: 1 if name in ("sub", "div") else 2]:
            if (value := number(other)) is None:
                continue
            if value == identity(name, dtype):
                return expand(kept, shape)
            if name in ("and", "or") and value == identity("or" if name == "and" else "and", dtype):
                return expand(other, shape)
            if name == "maximum" and value == 0 and dtype.is_floating and self.supports("Relu", dtype):
                return expand(self.map("relu", kept), shape)
        if name in ("maximum", "minimum"):
            return self.unordered(self.map(name, self.ordered(x), self.ordered(y)), dtype)
        result = viewed(self.map(name, signed(x), signed(y)), dtype)
        if name in ("add", "sub") and dtype in INTEGERS:
            (a, b), (c, d) = self.bounds(x), self.bounds(y)
            self.bound(result, *((a + c, b + d) if name == "add" else (a - d, b - c)))
        return result

    def add(self, x: Operand, y: Operand) -> Tensor:
        return self.binary("add", x, y)

    def sub(self, x: Operand, y: Operand) -> Tensor:
        return self.binary("sub", x, y)

    def mul(self, x: Operand, y: Operand) -> Tensor:
        return self.binary("mul", x, y)

    def div(self, x: Operand, y: Operand) -> Tensor:
        return self.binary("div", x, y)

    def neg(self, x: Tensor) -> Tensor:
        return viewed(self.map("neg", signed(x)), x.dtype)

    def compare(self, name: str, first: Operand, second: Operand) -> Tensor:
        x, y = _tensors(first, second)
        if name in ("eq", "ne"):
            return self.map(name, signed(x), signed(y))
        if x.dtype in INTEGERS:
            (a, b), (c, d) = self.bounds(x), self.bounds(y)
            # Whether it holds for the least difference, and for the greatest.
            ends = {
                "lt": (a < d, b < c),
                "le": (a <= d, b <= c),
                "gt": (a > d, b > c),
                "ge": (a >= d, b >= c),
            }
            if ends[name][0] == ends[name][1]:
                return full(common_shape((x, y)), ends[name][0], Dtype.bool)
        return self.map(name, self.ordered(x), self.ordered(y))

    def where(self, condition: Tensor, first: Operand, second: Operand) -> Tensor:
        x, y = _tensors(first, second)
        if is_literal(condition) and (flags := host(condition.compact())).all() == flags.any():
            return expand(x if flags.all() else y, common_shape((condition, x, y)))
        return viewed(self.map("where", condition, signed(x), signed(y)), x.dtype)

    def clamp(self, x: Tensor, low: Any, high: Any) -> Tensor:
        """Between two numbers that its dtype holds."""
        is_signed = x.dtype in SIGNED.values()
        if is_signed and low <= self.bounds(x)[0] and self.bounds(x)[1] <= high:
            return x
        if is_literal(x) or not self.is_plain(x) or not self.supports("Clamp", x.dtype):
            return self.binary("minimum", self.binary("maximum", x, low), high)
        small = x.compact()
        out = Tensor.empty(small.shape, x.dtype)
        self.call("Clamp", [out], small, Scalar.of(low), Scalar.of(high), out)
        return expand(self.bound(out, low, high) if is_signed else out, x.shape)

    def complex(self, real: Tensor, imaginary: Tensor) -> Tensor:
        whole, shape = common_shape((real, imaginary)), common_shape((real.compact(), imaginary.compact()))
        pairs = self.concat([unsqueeze(expand(each.compact(), shape), -1) for each in (real, imaginary)], -1)
        return expand(Tensor.empty(shape, COMPLEX[real.dtype])._replace(buffer=pairs.buffer), whole)

    def conjugate(self, x: Tensor) -> Tensor:
        return self.complex(parts(x)[0], self.neg(parts(x)[1])) if x.dtype in PARTS else x

    def linear(self, function: Callable[..., Tensor], *tensors: Tensor) -> Tensor:
        """Calls a function that only moves or adds elements, with dtypes that its kernels take."""
        if tensors[0].dtype in PARTS:
            return self.complex(*(function(*each) for each in zip(*map(parts, tensors), strict=True)))
        return viewed(function(*map(signed, tensors)), tensors[0].dtype)
