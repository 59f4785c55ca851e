"""The tensors that a converter sees. Each wraps a torch tensor that is being traced."""

import contextvars
import functools
import operator
from collections.abc import Callable, Sequence
from typing import Any

import numpy
import torch
from torch.utils._pytree import tree_leaves

from torchair.ge._types import ge_dtype

# Of the operator that is being converted, which is where constants go.
device: contextvars.ContextVar[torch.device] = contextvars.ContextVar("device")


def settled(sizes: Sequence[Any]) -> list[Any]:
    """With a plain integer for each symbol that can have only one value."""
    known = [size.node.maybe_as_int() if isinstance(size, torch.SymInt) else size for size in sizes]
    return [size if number is None else number for size, number in zip(sizes, known, strict=True)]


class TensorSpec:
    """The dtype and sizes of a result, as the operator's meta function gives them."""

    def __init__(self, tensor: torch.Tensor) -> None:
        self._dtype, self._size = tensor.dtype, settled(tensor.shape)

    @property
    def dtype(self) -> int:
        return ge_dtype(self._dtype)

    @property
    def rank(self) -> int:
        return len(self._size)

    @property
    def size(self) -> list[Any]:
        return list(self._size)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._dtype}, {self._size})"


def _arithmetic(function: Callable[..., torch.Tensor]) -> tuple[Any, Any]:
    def apply(*operands: Any) -> "Tensor":
        return Tensor(function(*(each._traced() if isinstance(each, Tensor) else each for each in operands)))

    return apply, lambda right, left: apply(left, right)


class Tensor(TensorSpec):
    """A value of the graph. `index` tells which output of its operator it is."""

    def __init__(self, tensor: torch.Tensor, index: int = 0) -> None:
        super().__init__(tensor)
        self._tensor, self.index = tensor, index

    @property
    def symsize(self) -> list[Any]:
        return self.size

    def _traced(self) -> torch.Tensor:
        return self._tensor

    __add__, __radd__ = _arithmetic(operator.add)
    __sub__, __rsub__ = _arithmetic(operator.sub)
    __mul__, __rmul__ = _arithmetic(operator.mul)
    __truediv__, __rtruediv__ = _arithmetic(operator.truediv)
    __floordiv__, __rfloordiv__ = _arithmetic(operator.floordiv)
    __mod__, __rmod__ = _arithmetic(operator.mod)
    __pow__, __rpow__ = _arithmetic(operator.pow)
    __matmul__, __rmatmul__ = _arithmetic(operator.matmul)
    __neg__, __abs__ = _arithmetic(operator.neg)[0], _arithmetic(operator.abs)[0]

    def __bool__(self) -> bool:
        raise TypeError("a ge.Tensor has no value while the graph is built")


class Constant(Tensor):
    """Stays on the host until it is used as a tensor, since GE's operators take shapes and axes this way."""

    def __init__(self, value: Any, dtype: torch.dtype | None = None) -> None:
        if isinstance(value, numpy.ndarray | numpy.generic):
            dtype = dtype or getattr(torch, value.dtype.name)
            value = value.tolist()
        elif isinstance(value, torch.Tensor):
            dtype = dtype or value.dtype
            with torch.utils._python_dispatch._disable_current_modes():
                value = value.tolist()
        leaves = tree_leaves(list(value) if isinstance(value, torch.Size) else value)
        if not all(
            isinstance(leaf, int | float | complex | torch.SymInt | torch.SymFloat) for leaf in leaves
        ):
            raise TypeError(f"expected a ge.Tensor, a number or a list of numbers, not {value!r}")
        kinds = {bool: torch.bool, int: torch.int64, torch.SymInt: torch.int64, complex: torch.complex64}
        dtypes = [kinds.get(type(leaf), torch.float32) for leaf in leaves]
        self._dtype = dtype or functools.reduce(torch.promote_types, dtypes or [torch.int64])
        self._value, self._size, self.index = value, [], 0
        while isinstance(value, list | tuple):
            self._size.append(len(value))
            value = value[0] if value else None

    def _traced(self) -> torch.Tensor:
        where = device.get(None)
        if where is None:
            raise RuntimeError("torchair.ge builds graphs only inside a converter")
        if not self._size:
            return torch.full((), self._value, dtype=self._dtype, device=where)
        if any(isinstance(leaf, torch.SymInt | torch.SymFloat) for leaf in tree_leaves(self._value)):
            return torch.stack([Constant(each, self._dtype)._traced() for each in self._value])
        return torch.tensor(self._value, dtype=self._dtype, device=where)
