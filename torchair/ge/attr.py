"""The typed attributes of `custom_op`. Each checks a value and gives it back as plain Python."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from torchair.ge._types import torch_dtype

__all__ = ["Bool", "DataType", "Float", "Int", "Str"]
__all__ += ["ListBool", "ListDataType", "ListFloat", "ListInt", "ListListFloat", "ListListInt", "ListStr"]


def _one(name: str, *types: type) -> Callable[[Any], Any]:
    def check(value: Any) -> Any:
        if not isinstance(value, types):
            raise TypeError(f"ge.attr.{name} cannot hold {value!r}")
        return value

    return check


def _list(element: Callable[[Any], Any]) -> Callable[[Sequence[Any]], list[Any]]:
    return lambda values: list(map(element, _one("List", list, tuple)(values)))


Bool = _one("Bool", bool, int)
Int = _one("Int", int, torch.SymInt)
Float = _one("Float", float, int, torch.SymFloat, torch.SymInt)
Str = _one("Str", str)
DataType = torch_dtype
ListBool, ListInt, ListFloat, ListStr, ListDataType = map(_list, (Bool, Int, Float, Str, DataType))
ListListInt, ListListFloat = _list(ListInt), _list(ListFloat)
