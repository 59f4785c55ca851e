"""What a converter builds its result with. GE's operator types are compositions of torch's operators."""

import inspect
from collections.abc import Mapping, Sequence
from typing import Any

import torch

from torchair._idle import has_no_effect as _has_no_effect
from torchair.ge import attr
from torchair.ge._table import TABLE as _TABLE
from torchair.ge._tensor import Constant as _Constant
from torchair.ge._tensor import Tensor, TensorSpec
from torchair.ge._types import DataType, Format
from torchair.ge._types import torch_dtype as _torch_dtype

__all__ = ["Cast", "Clone", "Const", "DataType", "Format", "Tensor", "TensorSpec", "attr", "custom_op"]


def _decline(node_name: str | None) -> None:
    if node_name is not None:
        _has_no_effect("node_name", "FX names the nodes")


def Const(v: Any, dtype: int | None = None, node_name: str | None = None, readable: bool = True) -> Tensor:
    """A number, a nested list of them, a NumPy array or a torch tensor. Python's floats become DT_FLOAT."""
    _decline(node_name)
    if not readable:
        _has_no_effect("readable=False", "no dump shows the values of a constant")
    return _Constant(v, None if dtype is None else _torch_dtype(dtype))


def Cast(
    x: Tensor, *, dst_type: int, dependencies: Sequence[Tensor] = (), node_name: str | None = None
) -> Tensor:
    """Operators run in the order of their calls, which already meets any `dependencies`."""
    _decline(node_name)
    if isinstance(x, _Constant):
        dtype = _torch_dtype(dst_type)
        if dtype == torch.int64 and x._dtype == torch.int32:  # a shape, which must stay a constant
            return _Constant(x._value, dtype)
    return custom_op("Cast", x, dst_type)


def Clone(x: Tensor, *, dependencies: Sequence[Tensor] = (), node_name: str | None = None) -> Tensor:
    """A copy, which a later operator may update in place."""
    return custom_op("TensorMove", x, node_name=node_name)


def _input(value: Any, parameter: inspect.Parameter) -> Any:
    kind = parameter.annotation
    if value is None and parameter.default is None:
        return None
    if kind == list[torch.Tensor]:
        if not isinstance(value, list | tuple):
            raise TypeError(f"{parameter.name} must be a list of tensors")
        return [_input(each, parameter.replace(annotation=torch.Tensor)) for each in value]
    if isinstance(value, list | tuple):
        value = [each._value if isinstance(each, _Constant) else each for each in value]
    value = value if isinstance(value, Tensor) else _Constant(value)
    if kind in (torch.Tensor, torch.Tensor | None):
        return value._traced()
    if not isinstance(value, _Constant):
        raise TypeError(f"{parameter.name} must be a constant or a shape, not computed on the device")
    if kind is _Constant:
        return value
    numbers = list(value._value) if value.rank else [value._value]
    if kind is int and len(numbers) != 1:
        raise TypeError(f"{parameter.name} must be one number")
    return numbers[0] if kind is int else numbers


def _output(value: Any, index: int) -> Any:
    if isinstance(value, list):
        return [_output(each, position) for position, each in enumerate(value, index)]
    return value if isinstance(value, Tensor) else Tensor(value, index)


def _call(op_type: str, args: Sequence[Any], inputs: Any, outputs: Any, attrs: Any) -> Any:
    function, output_names = _TABLE[op_type]
    # A trailing underscore is ours, where GE's name is a keyword.
    parameters = {name.rstrip("_"): each for name, each in inspect.signature(function).parameters.items()}
    input_names = [name for name, each in parameters.items() if each.kind is not each.KEYWORD_ONLY]
    attribute_names = list(parameters)[len(input_names) :]
    if len(args) > len(parameters):
        raise TypeError(f"it takes {', '.join(parameters)}, but got {len(args)} arguments")
    if args and (inputs or attrs):
        raise TypeError("give either arguments in order, or inputs= and attrs=")
    asked = [each if isinstance(each, str) else each[0] for each in outputs or output_names]
    for kind, names, known in (("input", inputs, input_names), ("attribute", attrs, attribute_names)):
        if unknown := [name for name in names or () if name not in known]:
            raise TypeError(f"it has no {kind} {unknown[0]!r}, but {', '.join(known) or 'none'}")
    if asked != output_names:
        raise TypeError(f"its outputs are {output_names}, not {asked}")
    given = dict(zip(parameters, args, strict=False)) | dict(inputs or {}) | dict(attrs or {})
    given = {name: value for name, value in given.items() if value is not None}
    if missing := [
        name for name, each in parameters.items() if each.default is each.empty and name not in given
    ]:
        raise TypeError(f"it needs {', '.join(missing)}")
    results = function(
        **{
            parameters[name].name: _input(value, parameters[name]) if name in input_names else value
            for name, value in given.items()
        }
    )
    if len(output_names) > 1:
        return tuple(_output(each, index) for index, each in enumerate(results))
    if outputs and isinstance(results, list) and tuple(outputs[0]) != (asked[0], len(results)):
        raise TypeError(f"its output is {(asked[0], len(results))}, not {outputs[0]!r}")
    return _output(results, 0)


def custom_op(
    op_type: str,
    *args: Any,
    inputs: Mapping[str, Any] | None = None,
    outputs: Sequence[str | tuple[str, int]] | None = None,
    attrs: Mapping[str, Any] | None = None,
    node_name: str | None = None,
) -> Any:
    """Adds an operator of GE's. `args` are its inputs and then its attributes, in the order of its prototype;
    or else `inputs`, `attrs` and `outputs` give them by name. Several outputs come as a tuple."""
    _decline(node_name)
    if op_type not in _TABLE:
        raise RuntimeError(
            f"the GE operator type {op_type!r} is not supported: there is no GE here, and so none of its "
            f"installed operators. Compose it of {', '.join(sorted(_TABLE))}"
        )
    try:
        return _call(op_type, args, inputs, outputs, attrs)
    except (TypeError, NotImplementedError) as error:
        raise type(error)(f"ge.custom_op({op_type!r}): {error}") from None
