"""Loops and branches, and the collectives of a program that runs on one device."""

from collections.abc import Callable, Sequence

from .._graph import ops
from .._graph.tensors import Dtype, Tensor
from .builder import Builder
from .program import Op, Value
from .rules import known_number, rule, run
from .values import INTEGERS, extremes, full, is_literal, number, scalar


def _carry(b: Builder, results: Sequence[Tensor], state: Sequence[Tensor]) -> None:
    """Assigns all at once: a result may be a view of a part of the state that another result overwrites."""
    changed = [(new, old) for new, old in zip(results, state, strict=True) if not new.is_same(old)]
    written = {old.buffer for _, old in changed}
    for new, old in [(b.copy(new) if new.buffer in written else new, old) for new, old in changed]:
        b.copy(new, old)


def repeat(b: Builder, count: int, body: Callable[..., Sequence[Tensor]], *initial: Tensor) -> list[Tensor]:
    """Runs `state = body(counter, *state)`."""
    counter = b.bound(b.copy(scalar(0, Dtype.int32)), 0, count - 1)
    state = [b.copy(each) for each in initial]
    with b.graph.block() as nodes:
        _carry(b, [*body(counter, *state), b.add(counter, 1)], [*state, counter])
    ops.control(b.graph, "repeat", [], nodes, count=count)
    return state


def _counter(b: Builder, op: Op, initial: Sequence[Tensor]) -> tuple[int, range] | None:
    """Which value of a loop counts, and through what, if that is known now."""
    condition, body = op.regions

    def fixed(value: Value, region_number: int) -> int | None:
        region = op.regions[region_number]
        if value not in region.arguments:
            return known_number(b, value, region)
        slot = region.arguments.index(value)
        return number(initial[slot]) if body.results[slot] is body.arguments[slot] else None

    test = condition.results[0].op
    if not test or test.name != "compare" or test.operands[0] not in condition.arguments:
        return None
    slot = condition.arguments.index(test.operands[0])
    change, dtype = body.results[slot].op, initial[slot].dtype
    if (
        dtype not in INTEGERS
        or not change
        or change.name != "add"
        or change.operands[0] is not body.arguments[slot]
    ):
        return None
    start, stop, step = number(initial[slot]), fixed(test.operands[1], 0), fixed(change.operands[1], 1)
    if (
        start is None
        or stop is None
        or step is None
        or step <= 0
        or test.word("comparison_direction") != "LT"
    ):
        return None
    return (slot, range(start, stop, step)) if stop + step - 1 <= extremes(dtype)[1] else None


@rule("while")
def _while(b: Builder, op: Op, *initial: Tensor) -> list[Tensor]:
    condition, body = op.regions
    slot, steps = _counter(b, op, initial) or (0, None)
    if steps is not None and len(steps) <= 1:
        return run(b, body, initial) if steps else list(initial)
    is_fixed = [result is argument for result, argument in zip(body.results, body.arguments, strict=True)]
    state = [each if fixed else b.copy(each) for each, fixed in zip(initial, is_fixed, strict=True)]
    if steps:
        b.bound(state[slot], steps[0], steps[-1])
    with b.graph.block() as nodes:
        _carry(b, run(b, body, state), state)
    if steps:
        ops.control(b.graph, "repeat", [], nodes, count=len(steps))
        state[slot] = full(state[slot].shape, steps[-1] + steps.step, state[slot].dtype)
        return state
    with b.graph.block() as test:
        goes_on = b.copy(run(b, condition, state)[0])
    ops.control(b.graph, "while", [goes_on], test, nodes)
    return state


@rule("case", "if")
def _case(b: Builder, op: Op, index: Tensor) -> list[Tensor]:
    branches = op.regions[::-1] if op.name == "if" else op.regions
    if (known := number(index)) is not None:
        return run(b, branches[known if 0 <= known < len(branches) else -1], [])
    outputs, blocks = [Tensor.empty(each.shape, each.dtype) for each in op.results], []
    for branch in branches:
        with b.graph.block() as nodes:
            _carry(b, run(b, branch, []), outputs)
        blocks.append(nodes)
    ops.control(b.graph, "case", [index], *blocks)
    return outputs


@rule("optimization_barrier")
def _optimization_barrier(b: Builder, op: Op, *operands: Tensor) -> list[Tensor]:
    """Keeps what jax.checkpoint computes again from being shared with the first time. The passes remove a
    copy of a whole buffer, but only after they have looked for common subexpressions."""

    def hidden(x: Tensor) -> Tensor:
        whole = Tensor.empty([x.buffer.size // x.dtype.itemsize], x.dtype)._replace(buffer=x.buffer)
        return x._replace(buffer=b.copy(whole).buffer)

    return [x if is_literal(x) else hidden(x) for x in operands]


# The plugin compiles only for one replica and one partition, so each group has one member.


@rule("replica_id", "partition_id")
def _own_number(b: Builder, op: Op) -> Tensor:
    return scalar(0, op.dtype)


@rule("all_reduce", "all_gather", "all_to_all", "reduce_scatter")
def _collective(b: Builder, op: Op, *operands: Tensor) -> list[Tensor]:
    return [
        b.reshape(b.cast(x, result.dtype), result.shape)
        for x, result in zip(operands, op.results, strict=True)
    ]


@rule("collective_permute")
def _collective_permute(b: Builder, op: Op, x: Tensor) -> Tensor:
    return x if len(op["source_target_pairs"]) else full(x.shape, 0, x.dtype)
