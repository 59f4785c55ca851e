"""The table of rules, and running regions through it."""

from collections.abc import Callable, Sequence
from typing import Any

from .._graph.ir import Unsupported
from .._graph.tensors import Tensor
from .builder import Builder
from .program import Op, Region, Value, constant, spelled
from .values import common_shape, expand, number

# It takes the builder, the operation and a tensor for each operand, and gives a tensor or a list of them.
Rule = Callable[..., Any]
Combiner = Callable[[Sequence[Tensor], Sequence[Tensor]], list[Tensor]]

_RULES: dict[str, Rule] = {}
_ELEMENTWISE: set[str] = set()
# The operators that Builder.binary has, by their names in StableHLO.
BINARY = {"add": "add", "subtract": "sub", "multiply": "mul"}
BINARY |= {name: name for name in ("maximum", "minimum", "and", "or", "xor")}


class _NoLowering(Unsupported):
    """Its message has the operator's name already."""


def rule(*names: str, elementwise: bool = False) -> Callable[[Rule], Rule]:
    """A rule never sees an operation whose results are all empty. An `elementwise` one takes its shapes from
    the operands alone, so that a region on scalars can run on whole tensors."""

    def register(function: Rule) -> Rule:
        _RULES.update(dict.fromkeys(names, function))
        _ELEMENTWISE.update(names if elementwise else ())
        return function

    return register


def _lower(b: Builder, op: Op) -> None:
    operands, outer = [b.values[each] for each in op.operands], b.graph.name
    b.graph.name = op.name
    try:
        if op.name not in _RULES:
            raise Unsupported("there is no rule for this operator")
        if op.results and all(0 in each.shape for each in op.results):
            results = [Tensor.empty(each.shape, each.dtype) for each in op.results]
        else:
            results = _RULES[op.name](b, op, *operands)
    except _NoLowering:
        raise
    except Unsupported as reason:
        kinds = ", ".join(f"{each.dtype.name}{list(each.shape)}" for each in op.operands)
        raise _NoLowering(f"{spelled(op)}({kinds}) has no lowering for the NPU: {reason}") from None
    b.graph.name = outer
    b.values.update(zip(op.results, [results] if isinstance(results, Tensor) else results, strict=True))


def run(b: Builder, region: Region, arguments: Sequence[Tensor]) -> list[Tensor]:
    b.values.update(zip(region.arguments, arguments, strict=True))
    for op in region.ops:
        _lower(b, op)
        assert all(b.values[each][1:3] == (each.dtype, each.shape) for each in op.results), spelled(op)
    return [b.values[each] for each in region.results]


def run_on_elements(b: Builder, region: Region, arguments: Sequence[Tensor]) -> list[Tensor]:
    """Runs a region that takes scalars, for all the elements of `arguments` at once."""
    b.values.update(zip(region.arguments, arguments, strict=True))
    for op in region.ops:
        if any(each.shape for each in op.results) or op.name not in {
            *_ELEMENTWISE,
            "reshape",
            "broadcast_in_dim",
        }:
            raise Unsupported(f"its region has {spelled(op)}, which does not work element by element")
        if op.name in _ELEMENTWISE:
            _lower(b, op)
        else:
            b.values[op.results[0]] = b.values[op.operands[0]]
    return [expand(b.values[each], common_shape(arguments)) for each in region.results]


def combiner(b: Builder, region: Region) -> Combiner:
    return lambda left, right: run_on_elements(b, region, [*left, *right])


def known_number(b: Builder, value: Value, region: Region) -> Any:
    """The number that `value` always is when `region` runs, else None."""
    if value.op in region.ops:
        return number(constant(value.op)) if value.op.name == "constant" else None
    return None if value in region.arguments else number(b.values[value])


def formula(b: Builder, value: Value, region: Region, depth: int = 5) -> str:
    """Such as "select(GT(x0,x1),x0,0.0)". What lies deeper is unlike anything else."""
    if value in region.arguments:
        return f"x{region.arguments.index(value)}"
    if (known := known_number(b, value, region)) is not None:
        return repr(known)
    op = value.op
    if op is None or op not in region.ops or not depth:
        return f"?{id(value)}"
    name = op.word("comparison_direction") if op.name == "compare" else op.name
    name += f":{op.dtype.name}" if op.name.endswith("convert") else ""
    return f"{name}({','.join(formula(b, each, region, depth - 1) for each in op.operands)})"


def binary_name(region: Region) -> str:
    """Builder.binary's name for what a region does to its two arguments, if that is all that it does."""
    op = region.results[0].op
    if len(region.arguments) != 2 or op is None or op.name not in BINARY:
        return ""
    is_swapped = op.operands[::-1] == region.arguments and op.name != "subtract"
    return BINARY[op.name] if op.operands == region.arguments or is_swapped else ""
