"""Sorting. The kernel takes keys and no comparator, so the keys are read out of the comparator."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from .._graph.ir import Unsupported
from .._graph.tensors import Dtype, Tensor
from .builder import Builder
from .indexing import pick
from .program import Op, Region, Value
from .rules import formula, rule, run_on_elements

# How JAX makes all zeros alike, and all NaNs. The kernel takes them so by itself.
_CANONICAL = re.compile(r"select\(NE\(x(\d+),x\1\),nan,select\(EQ\(x\1,0\.0\),0\.0,x\1\)\)")


class _Key(NamedTuple):
    value: Value  # of the comparator, from its first elements
    descends: bool
    is_total: bool


def stable_sort(b: Builder, x: Tensor, dim: int, descends: bool = False) -> tuple[Tensor, Tensor]:
    """The sorted elements, and where each was."""
    values, order = Tensor.empty(x.shape, x.dtype), Tensor.empty(x.shape, Dtype.int64)
    b.call("Sort", [values, order], x, True, dim, descends, values, order)
    return values, b.bound(order, 0, x.shape[dim] - 1)


def _arranged(b: Builder, x: Tensor, order: Tensor, dim: int) -> Tensor:
    if b.is_iota(x, dim):
        return b.bound(b.cast(order, x.dtype), 0, x.shape[dim] - 1)

    def gathered(part: Tensor) -> Tensor:
        if not b.supports("Gather", part.dtype):
            return pick(
                b, part, {d: order if d == dim else b.iota(x.shape, d, order.dtype) for d in range(x.rank)}
            )
        out = Tensor.empty(x.shape, part.dtype)
        return b.call("Gather", [out], part, dim, order, out)

    return b.linear(gathered, x)


def _keys(b: Builder, region: Region, value: Value) -> list[_Key]:
    """From "a < b or (a == b and ...)", where a and b are the same function of the two elements."""
    op = value.op
    if op and op.name == "compare" and op.word("comparison_direction") in ("LT", "GT"):
        first, second = (formula(b, each, region) for each in op.operands)
        slots = [int(slot) for slot in re.findall(r"x(\d+)", first)]
        if all(slot % 2 == 0 for slot in slots) and second == re.sub(
            r"x(\d+)", lambda match: f"x{int(match[1]) + 1}", first
        ):
            is_total = op.word("compare_type") == "TOTALORDER"
            return [_Key(op.operands[0], op.word("comparison_direction") == "GT", is_total)]
    elif op and op.name == "or" and (rest := op.operands[1].op) and rest.name == "and":
        test, tie = op.operands[0].op, rest.operands[0].op
        is_tie = tie and tie.name == "compare" and tie.word("comparison_direction") == "EQ"
        if test and tie and is_tie and tie.operands == test.operands:
            return _keys(b, region, op.operands[0]) + _keys(b, region, rest.operands[1])
    raise Unsupported("its comparator does not compare keys one after another")


def _sort(b: Builder, region: Region, operands: Sequence[Tensor], dim: int) -> list[Tensor]:
    if operands[0].shape[dim] == 1:
        return list(operands)
    if not b.is_plain(operands[0]):
        results = _sort(b, region, [b.around(each, dim) for each in operands], 1)
        return [b.reshape(each, operands[0].shape) for each in results]
    keys = _keys(b, region, region.results[0])
    run_on_elements(b, region, [each for each in operands for _ in range(2)])
    order = None
    for key in reversed(keys):
        x = b.values[key.value]
        canonical = _CANONICAL.fullmatch(formula(b, key.value, region))
        if x.dtype.is_floating and b.supports("Sort", x.dtype) and (canonical or not key.is_total):
            x = operands[int(canonical[1]) // 2] if canonical else x
        else:
            x = b.totally_ordered(x)
        values, moves = stable_sort(b, x if order is None else _arranged(b, x, order, dim), dim, key.descends)
        order = moves if order is None else _arranged(b, order, moves, dim)
    assert order is not None
    return [values if each is x else _arranged(b, each, order, dim) for each in operands]


@rule("sort")
def _sort_rule(b: Builder, op: Op, *operands: Tensor) -> list[Tensor]:
    return _sort(b, op.regions[0], operands, op.value("dimension", -1) % len(op.shape))


@rule("@ApproxTopK")
def _approximate_top_k(b: Builder, op: Op, *operands: Tensor) -> list[Tensor]:
    """It is exact."""
    dim = op["mhlo.backend_config"]["reduction_dim"].value
    return [
        each.slice(dim, 0, op.shape[dim])
        for each in _sort(b, op.regions[0], operands[: len(op.results)], dim)
    ]
