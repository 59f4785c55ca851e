"""The operands of a graph. A view costs nothing on the device, so it is a value here and not a node."""

import enum
import math
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

Number = bool | int | float | complex


class Dtype(enum.Enum):
    """Named as in NumPy and torch. The values are aclDataType's."""

    float32 = 0
    float16 = 1
    int8 = 2
    int32 = 3
    uint8 = 4
    int16 = 6
    uint16 = 7
    uint32 = 8
    int64 = 9
    uint64 = 10
    float64 = 11
    bool = 12
    complex64 = 16
    complex128 = 17
    bfloat16 = 27

    __hash__ = object.__hash__  # Enum's own is slow, and every tensor is hashed

    def __init__(self, code: int) -> None:
        bits = "".join(filter(str.isdigit, self.name)) or "8"
        self.itemsize = int(bits) // 8
        self.is_floating = "float" in self.name


@dataclass(eq=False, slots=True)
class Buffer:
    """`size` bytes of device memory. With `data` it is a literal, which nothing writes."""

    size: int
    data: bytes | None = None


def dense_strides(shape: Sequence[int]) -> tuple[int, ...]:
    strides, step = [], 1
    for size in reversed(shape):
        strides.append(step)
        step *= max(size, 1)
    return tuple(reversed(strides))


class Tensor(NamedTuple):
    """A strided view of a buffer. Strides and the offset count elements, and are not negative."""

    buffer: Buffer
    dtype: Dtype
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    offset: int = 0

    @staticmethod
    def empty(shape: Sequence[int], dtype: Dtype) -> "Tensor":
        return Tensor(Buffer(math.prod(shape) * dtype.itemsize), dtype, tuple(shape), dense_strides(shape))

    @staticmethod
    def literal(shape: Sequence[int], dtype: Dtype, data: bytes) -> "Tensor":
        return Tensor(Buffer(len(data), data), dtype, tuple(shape), dense_strides(shape))

    @property
    def rank(self) -> int:
        return len(self.shape)

    @property
    def numel(self) -> int:
        return math.prod(self.shape)

    def _steps(self) -> list[tuple[int, int]]:
        return [(stride, size) for stride, size in zip(self.strides, self.shape, strict=True) if size != 1]

    def is_contiguous(self) -> bool:
        return self.numel == 0 or self._steps() == self._replace(strides=dense_strides(self.shape))._steps()

    def fills_buffer(self) -> bool:
        """Whether it has each element of its buffer once, in whatever order."""
        step = 1
        for stride, size in sorted(self._steps()):
            if stride != step:
                return False
            step *= size
        return self.offset == 0 and step * self.dtype.itemsize == self.buffer.size

    def is_laid_out_as(self, other: "Tensor") -> bool:
        return self[1:3] == other[1:3] and self.offset == other.offset and self._steps() == other._steps()

    def is_same(self, other: object) -> bool:
        """Equality that overlooks the strides of dimensions of size 1."""
        return isinstance(other, Tensor) and self.buffer is other.buffer and self.is_laid_out_as(other)

    def permute(self, order: Sequence[int]) -> "Tensor":
        shape, strides = (tuple(values[dim] for dim in order) for values in (self.shape, self.strides))
        return self._replace(shape=shape, strides=strides)

    def transpose(self, first: int = -2, second: int = -1) -> "Tensor":
        order = list(range(self.rank))
        order[first], order[second] = order[second], order[first]
        return self.permute(order)

    def slice(self, dim: int, start: int, stop: int, step: int = 1) -> "Tensor":
        shape, strides = list(self.shape), list(self.strides)
        shape[dim] = len(range(start, stop, step))
        strides[dim] *= step
        offset = self.offset + start * self.strides[dim] if shape[dim] else self.offset
        return Tensor(self.buffer, self.dtype, tuple(shape), tuple(strides), offset)

    def broadcast_to(self, shape: Sequence[int]) -> "Tensor | None":
        """As NumPy's. None if the shapes do not fit."""
        added = len(shape) - self.rank
        if added < 0 or any(
            own not in (1, size) for own, size in zip(self.shape, shape[added:], strict=True)
        ):
            return None
        kept = (0 if own == 1 else stride for own, stride in zip(self.shape, self.strides, strict=True))
        return self._replace(shape=tuple(shape), strides=(*[0] * added, *kept))

    def compact(self) -> "Tensor":
        """With size 1 in the dimensions that are only broadcast."""
        sizes = zip(self.shape, self.strides, strict=True)
        return self._replace(shape=tuple(size if stride else min(size, 1) for size, stride in sizes))

    def view(self, shape: Sequence[int]) -> "Tensor | None":
        """The same elements in the same order. None if no strides give that."""
        if math.prod(shape) != self.numel:
            return None
        if self.numel == 0:
            return self._replace(shape=tuple(shape), strides=dense_strides(shape))
        runs: list[list[int]] = []  # of evenly spaced elements, innermost first
        for stride, size in reversed(self._steps()):
            if runs and runs[-1][0] * runs[-1][1] == stride:
                runs[-1][1] *= size
            else:
                runs.append([stride, size])
        strides, stride, left = [], 1, 1
        for size in reversed(shape):
            if left == 1 and size != 1:
                stride, left = runs.pop(0)
            if left % size:
                return None
            strides.append(stride)
            stride, left = stride * size, left // size
        return self._replace(shape=tuple(shape), strides=tuple(reversed(strides)))


class Scalar(NamedTuple):
    """An aclScalar. It holds bytes, so that 1 and 1.0, or 0.0 and -0.0, are different arguments."""

    dtype: Dtype
    data: bytes

    @staticmethod
    def of(value: Number) -> "Scalar":
        if isinstance(value, bool):
            return Scalar(Dtype.bool, bytes([value]))
        if isinstance(value, int):
            signed = value < 1 << 63
            return Scalar(Dtype.int64 if signed else Dtype.uint64, struct.pack("q" if signed else "Q", value))
        if isinstance(value, float):
            return Scalar(Dtype.float64, struct.pack("d", value))
        return Scalar(Dtype.complex128, struct.pack("dd", value.real, value.imag))
