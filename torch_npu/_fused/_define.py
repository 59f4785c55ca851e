"""Defines an operator of `torch.ops.npu` by its schema and a composition of ordinary operators.

The composition serves every device. On the NPU a kernel in csrc/ops (see fused.h) comes first, and hands over
the calls that CANN does not take, bad ones included: so the composition is where arguments are checked.
"""

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from torch_npu import _C
from torch_npu._composing import untraced

Function = Callable[..., Any]

library = torch.library.Library("npu", "FRAGMENT")

# As c10::ScalarType numbers them.
_DTYPES = {0: torch.uint8, 1: torch.int8, 2: torch.int16, 3: torch.int32, 4: torch.int64, 5: torch.float16}
_DTYPES |= {6: torch.float32, 7: torch.float64, 15: torch.bfloat16, 16: torch.quint4x2}


class Gradient(NamedTuple):
    """The results of `backward` are the gradients of the arguments `of`, given that of the first result.

    Each argument of `backward` is the forward operator's of that name, or else keeps its default, unless
    `given` says otherwise: another name, "result1" and so on, "grad", or "wanted": a bool for each of `of`.
    """

    backward: Any
    of: Sequence[str]
    given: Mapping[str, str] = {}

    def table(self, forward: list[str]) -> tuple[str, list[int], list[tuple[str, int]]]:
        def source(argument: torch.Argument) -> tuple[str, int]:
            name = self.given.get(argument.name, argument.name)
            if name in forward:
                return "argument", forward.index(name)
            if name.startswith("result"):
                return "result", int(name.removeprefix("result"))
            return name if name in ("grad", "wanted") or not argument.has_default_value() else "default", 0

        sources = [source(argument) for argument in self.backward.default._schema.arguments]
        return self.backward.__name__, [forward.index(name) for name in self.of], sources


def _contiguous(results: Any) -> Any:
    if isinstance(results, tuple | list):
        return type(results)(map(_contiguous, results))
    return results.contiguous() if isinstance(results, Tensor) else results


def _as_kernel(function: Function, schema: torch.FunctionSchema) -> Function:
    code = function.__code__
    taken = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    defaults = {argument.name: argument.default_value for argument in schema.arguments}
    if code.co_flags & inspect.CO_VARKEYWORDS:
        taken = tuple(defaults)

    @untraced
    def kernel(*args: Any, **kwargs: Any) -> Any:
        values = defaults | dict(zip(defaults, args, strict=False)) | kwargs
        for name, value in values.items():
            if name not in taken and (isinstance(value, Tensor) or value not in (defaults[name], None, [])):
                raise NotImplementedError(f"{schema.name.removeprefix('npu::')} does not support {name}")
        # CANN's kernels know nothing of autocast either, and make contiguous results.
        with torch._C._DisableAutocast():
            results = function(**{name: values[name] for name in taken})
            return results if "out" in taken else _contiguous(results)

    return kernel


def operator(
    signature: str, *, gradient: Gradient | None = None, meta: Function | None = None, name: str = ""
) -> Callable[[Function], Any]:
    """Turns a composition into an operator, of the same name unless `name` gives one such as "npu_x.out".

    The composition names the arguments that it supports, and gets the schema's defaults for them; a call that
    sets any other is refused, unless it takes `**rest`. It must return no view of an argument. It is also
    the rule for fake and meta tensors, unless it reads values: then `meta` is, with the same arguments.
    """

    def define(composition: Function) -> Any:
        full = name or composition.__name__
        schema = torch._C.parse_schema(f"npu::{full}{signature}")
        library.define(full + signature, tags=[torch.Tag.pt2_compliant_tag])
        library.impl(full, _as_kernel(composition, schema), "CompositeExplicitAutograd")
        # Not through register_fake, whose search for the caller's source would slow the import.
        rules = torch._library.simple_registry.singleton.find(f"npu::{full}").fake_impl
        rules.register(_as_kernel(meta or composition, schema), composition.__module__, library)
        _C.register_autograd(
            full, gradient.table([each.name for each in schema.arguments]) if gradient else None
        )
        packet = getattr(torch.ops.npu, full.partition(".")[0])
        packet.__doc__ = composition.__doc__ or packet.__doc__
        return packet

    return define


def check_floating(**tensors: Tensor | None) -> None:
    for name, tensor in tensors.items():
        if tensor is not None and not tensor.is_floating_point():
            raise TypeError(f"{name} must be a floating-point tensor, not {tensor.dtype}")


def check_choice(name: str, value: object, *choices: object) -> None:
    if value not in choices:
        raise ValueError(f"{name} must be {' or '.join(map(repr, choices))}, but is {value!r}")


def check_shape(name: str, tensor: Tensor | None, *shapes: Sequence[int]) -> None:
    if tensor is not None and not any(tensor.shape == tuple(shape) for shape in shapes):
        wanted = " or ".join(dict.fromkeys(str(list(shape)) for shape in shapes))
        raise ValueError(f"{name} must have the shape {wanted}, but has {list(tensor.shape)}")


def dtype_argument(name: str, number: int | None, *choices: torch.dtype) -> torch.dtype | None:
    """The vendor's schemas take a dtype as an integer, which torch turns it into."""
    if number is not None and _DTYPES.get(number) not in choices:
        raise NotImplementedError(
            f"{name} must be {' or '.join(map(str, choices))}, but is {_DTYPES.get(number, number)}"
        )
    return None if number is None else _DTYPES[number]


def has_values(tensor: Tensor) -> bool:
    return not (tensor.is_meta or isinstance(tensor, torch._subclasses.FakeTensor))
