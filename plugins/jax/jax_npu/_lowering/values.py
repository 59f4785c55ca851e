"""Literals, and the views that cost no launch. Every value of a program is a Tensor: a constant is a view of
a literal, and a broadcast has zero strides."""

from collections.abc import Iterable, Sequence
from typing import Any

import ml_dtypes
import numpy as np

from .._graph.tensors import Dtype, Number, Tensor

NUMPY = {dtype: np.dtype(getattr(ml_dtypes, dtype.name, dtype.name)) for dtype in Dtype}
_FROM_NUMPY = {value: dtype for dtype, value in NUMPY.items()}
SIGNED = {1: Dtype.int8, 2: Dtype.int16, 4: Dtype.int32, 8: Dtype.int64}  # by size
UNSIGNED = {Dtype.uint8, Dtype.uint16, Dtype.uint32, Dtype.uint64}
INTEGERS = {*SIGNED.values(), *UNSIGNED}
PARTS = {Dtype.complex64: Dtype.float32, Dtype.complex128: Dtype.float64}
COMPLEX = {part: dtype for dtype, part in PARTS.items()}


def literal(array: Any) -> Tensor:
    array = np.asarray(array)
    return Tensor.literal(array.shape, _FROM_NUMPY[array.dtype], array.tobytes())


def scalar(value: Any, dtype: Dtype) -> Tensor:
    """An integer wraps around."""
    if dtype in INTEGERS:
        size = dtype.itemsize
        return Tensor.literal((), dtype, (int(value) % (1 << 8 * size)).to_bytes(size, "little"))
    return literal(np.array(value, NUMPY[dtype]))


def full(shape: Sequence[int], value: Number, dtype: Dtype) -> Tensor:
    return expand(scalar(value, dtype), shape)


def is_literal(tensor: Tensor) -> bool:
    return tensor.buffer.data is not None


def host(tensor: Tensor) -> Any:
    """The NumPy array of a literal."""
    size = tensor.dtype.itemsize
    strides = [stride * size for stride in tensor.strides]
    return np.ndarray(tensor.shape, NUMPY[tensor.dtype], tensor.buffer.data, tensor.offset * size, strides)


def number(tensor: Tensor) -> Any:
    """The one value of a constant that has no other, else None."""
    if not is_literal(tensor) or tensor.compact().numel != 1:
        return None
    return host(tensor).item(0)


def extremes(dtype: Dtype) -> tuple[Any, Any]:
    if dtype in INTEGERS:
        info = np.iinfo(NUMPY[dtype])
        return info.min, info.max
    return (False, True) if dtype is Dtype.bool else (-np.inf, np.inf)


def viewed(tensor: Tensor, dtype: Dtype) -> Tensor:
    """The same bytes as another dtype of the same size."""
    return tensor if tensor.dtype is dtype else tensor._replace(dtype=dtype)


def signed(tensor: Tensor) -> Tensor:
    """Few kernels take unsigned integers, and most operators do the same to the bits of signed ones."""
    return bits(tensor) if tensor.dtype in UNSIGNED else tensor


def bits(tensor: Tensor) -> Tensor:
    return viewed(tensor, SIGNED[tensor.dtype.itemsize])


def split_elements(tensor: Tensor, dtype: Dtype) -> Tensor:
    """The same bytes as a narrower dtype, with a new last dimension."""
    count = tensor.dtype.itemsize // dtype.itemsize
    strides = (*(stride * count for stride in tensor.strides), 1)
    return Tensor(tensor.buffer, dtype, (*tensor.shape, count), strides, tensor.offset * count)


def parts(tensor: Tensor) -> tuple[Tensor, Tensor]:
    """Real and imaginary."""
    if tensor.dtype not in PARTS:
        return tensor, full(tensor.shape, 0, tensor.dtype)
    pairs = split_elements(tensor, PARTS[tensor.dtype])
    return at(pairs, -1, 0), at(pairs, -1, 1)


def common_shape(tensors: Iterable[Tensor]) -> tuple[int, ...]:
    shapes = {tensor.shape for tensor in tensors}
    return shapes.pop() if len(shapes) == 1 else np.broadcast_shapes(*shapes)


def expand(tensor: Tensor, shape: Sequence[int]) -> Tensor:
    expanded = tensor if tensor.shape == shape else tensor.broadcast_to(shape)
    assert expanded is not None
    return expanded


def place(tensor: Tensor, dims: Sequence[int], rank: int) -> Tensor:
    """Its dimensions become `dims` of `rank`, and the others have size 1."""
    shape, strides = [1] * rank, [0] * rank
    for dim, size, stride in zip(dims, tensor.shape, tensor.strides, strict=True):
        shape[dim], strides[dim] = size, stride
    return tensor._replace(shape=tuple(shape), strides=tuple(strides))


def unsqueeze(tensor: Tensor, dim: int) -> Tensor:
    return place(tensor, others(tensor.rank + 1, [dim % (tensor.rank + 1)]), tensor.rank + 1)


def drop(tensor: Tensor, dims: Sequence[int]) -> Tensor:
    """Keeps only the first position of `dims`, which go."""
    return tensor.permute(others(tensor.rank, dims))


def at(tensor: Tensor, dim: int, position: int) -> Tensor:
    return drop(tensor.slice(dim, position, position + 1), [dim % tensor.rank])


def others(rank: int, dims: Iterable[int]) -> list[int]:
    taken = set(dims)
    return [dim for dim in range(rank) if dim not in taken]


def sizes(tensor: Tensor, dims: Iterable[int]) -> list[int]:
    return [tensor.shape[dim] for dim in dims]


def resized(shape: Sequence[int], dim: int, size: int) -> list[int]:
    return [size if each == dim else own for each, own in enumerate(shape)]


def unpermute(tensor: Tensor, order: Sequence[int]) -> Tensor:
    return place(tensor, order, tensor.rank)


def sliding(tensor: Tensor, dim: int, size: int, stride: int, dilation: int) -> Tensor:
    """`dim` counts the windows, and a new last dimension runs through each."""
    starts = tensor.slice(dim, 0, tensor.shape[dim] - (size - 1) * dilation, stride)
    step = tensor.strides[dim] * dilation
    return starts._replace(shape=(*starts.shape, size), strides=(*starts.strides, step))
