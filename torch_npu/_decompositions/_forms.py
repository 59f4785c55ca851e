"""Serves an operator from the table, and its in-place and out= forms from the functional one."""

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch._ops import OpOverload
from torch._prims_common.wrappers import _maybe_resize_out

from torch_npu._composing import untraced
from torch_npu._decompositions._table import TABLE


def has_kernel(op: OpOverload) -> bool:
    return bool(op.has_kernel_for_dispatch_key(torch.DispatchKey.PrivateUse1))


def functional_form(op: OpOverload) -> OpOverload | None:
    def inputs(overload: OpOverload) -> list[str]:
        return [str(argument.type) for argument in overload._schema.arguments if not argument.is_out]

    name = op.overloadpacket.__name__
    name = name.replace("__i", "__") if name.endswith("__") else name.removesuffix("_")
    packet = getattr(getattr(torch.ops, op.namespace), name, None)
    overloads = [getattr(packet, overload) for overload in packet.overloads()] if packet else []
    return next((o for o in overloads if not o._schema.is_mutable and inputs(o) == inputs(op)), None)


@functools.cache
def find(name: str, overload: str) -> tuple[OpOverload, OpOverload, Callable[..., Any]] | None:
    """The operator, the form of it that computes the results, and the function that stands for that form."""
    namespace, _, short_name = name.partition("::")
    op = getattr(getattr(getattr(torch.ops, namespace), short_name), overload or "default")
    if op in TABLE:
        return op, op, TABLE[op]
    if not op._schema.is_mutable or not op._schema.returns or (functional := functional_form(op)) is None:
        return None
    if has_kernel(functional) and not has_kernel(op):
        return op, functional, functional
    return (op, functional, TABLE[functional]) if functional in TABLE else None


def store(result: Tensor, target: Tensor, in_place: bool) -> Tensor:
    if not torch.can_cast(result.dtype, target.dtype):
        raise RuntimeError(
            f"result type {result.dtype} can't be cast to the desired output type {target.dtype}"
        )
    if in_place and result.shape != target.shape:
        raise RuntimeError(
            f"output with shape {list(target.shape)} doesn't match the broadcast shape {list(result.shape)}"
        )
    _maybe_resize_out(target, result.shape)
    return target.copy_(result)


def into_outs(function: Callable[..., Any]) -> Callable[..., Any]:
    """The out= form of an operator that has no functional form to be served from."""

    def with_outs(*arguments: Any, **outs: Tensor) -> Any:
        returned = function(*arguments)
        results = zip(returned if len(outs) > 1 else [returned], outs.values(), strict=True)
        stored = [store(result, out, in_place=False) for result, out in results]
        return stored if len(outs) > 1 else stored[0]

    return with_outs


@untraced
def run(name: str, overload: str, arguments: list[Any]) -> list[Any] | None:
    """The results of a call, or None if the CPU must serve it. Every argument is given, in order."""
    if (found := find(name, overload)) is None:
        return None
    op, form, function = found
    given = list(zip(form._schema.arguments, arguments, strict=False))
    args = [value for declared, value in given if not declared.kwarg_only]
    returned = function(*args, **{declared.name: value for declared, value in given if declared.kwarg_only})
    if returned is NotImplemented:
        return None
    results = list(returned) if len(op._schema.returns) > 1 else [returned]
    if form is not op:
        outs = arguments[len(given) :]
        return [store(r, t, in_place=not outs) for r, t in zip(results, outs or arguments[:1], strict=True)]

    def fresh(result: Any) -> Any:
        tensors = (value for value in arguments if isinstance(value, Tensor) and isinstance(result, Tensor))
        return (
            result.clone()
            if any(result.untyped_storage() is t.untyped_storage() for t in tensors)
            else result
        )

    return [
        r if declared.alias_info else fresh(r)
        for r, declared in zip(results, op._schema.returns, strict=False)
    ]
