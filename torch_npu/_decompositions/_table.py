"""The table of decompositions, and what the families fill it with."""

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch._decomp import decomposition_table
from torch._ops import OpOverload, OpOverloadPacket
from torch.utils._pytree import tree_leaves, tree_map_only

from torch_npu._composing import Function

aten = torch.ops.aten
HALVES = (torch.float16, torch.bfloat16)

TABLE: dict[OpOverload, Callable[..., Any]] = {}


def decomposes(*operators: OpOverload) -> Callable[[Function], Function]:
    """The function takes the operator's arguments, and may return NotImplemented to leave a call to the CPU.

    That of a functional overload serves the in-place and out= forms too.
    """

    def register(function: Function) -> Function:
        TABLE.update(dict.fromkeys(operators, function))
        return function

    return register


def borrow(*operators: OpOverload | OpOverloadPacket) -> None:
    """Takes torch's own decomposition of each overload, or of all the functional ones of a packet."""
    for operator in operators:
        if isinstance(operator, OpOverload):
            TABLE[operator] = decomposition_table[operator]
            continue
        overloads = (getattr(operator, name) for name in operator.overloads())
        known = [op for op in overloads if op in decomposition_table and not op._schema.is_mutable]
        if not known:
            raise KeyError(f"torch has no decomposition of {operator}")
        borrow(*known)


def widened(function: Function) -> Function:
    """Computes half precision in float32 and rounds once at the end, as the CPU does."""

    @functools.wraps(function)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        dtypes = {
            leaf.dtype
            for leaf in tree_leaves(args)
            if isinstance(leaf, torch.Tensor) and leaf.is_floating_point()
        }
        if len(dtypes) != 1 or (half := dtypes.pop()) not in HALVES:
            return function(*args, **kwargs)

        def convert(tree: Any, old: torch.dtype, new: torch.dtype) -> Any:
            return tree_map_only(torch.Tensor, lambda t: t.to(new) if t.dtype == old else t, tree)

        return convert(function(*convert(args, half, torch.float32), **kwargs), torch.float32, half)

    return wrapper  # type: ignore[return-value]
