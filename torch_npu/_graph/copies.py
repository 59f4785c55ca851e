"""Removes a copy of a whole buffer by giving both sides the same memory, where neither would notice.

That is what turns "copy, then update" into an update in place, and frees results, donated inputs and what a
loop carries of their copies.
"""

import itertools
from collections import defaultdict
from typing import NamedTuple

from .ir import Graph, Node
from .ops import POINTWISE
from .passes import blocks_of, callers_buffers
from .tensors import Buffer, Tensor


class _Use(NamedTuple):
    position: int
    node: Node
    path: tuple[tuple[Node, int], ...]  # the control flow around it, each with the number of its block


def _is_whole_copy(node: Node) -> bool:
    if node.op != "copy":
        return False
    source, out = node.inputs[0], node.outputs[0]
    return (
        isinstance(source, Tensor)
        and source.is_laid_out_as(out)
        and source.fills_buffer()
        and out.fills_buffer()
    )


def _works_in_place(node: Node, pair: set[Buffer]) -> bool:
    """Whether it may write over the one buffer of `pair` that it reads."""
    if node.op not in POINTWISE or len(node.launches) != 1:
        return False
    shared = (each for each in node.inputs if isinstance(each, Tensor) and each.buffer in pair)
    return all(tensor.is_laid_out_as(node.outputs[0]) for tensor in shared)


class _Conflict(Exception):
    pass


def _follow(uses: list[_Use], pair: set[Buffer], held: set[Buffer], depth: int = 0) -> set[Buffer]:
    """Which of the two have their value in the shared memory after `uses`, given those that do before."""
    for control, group in itertools.groupby(
        uses, lambda use: use.path[depth][0] if len(use.path) > depth else None
    ):
        if control is None:
            for use in group:
                held = _step(use.node, pair, held)
            continue
        blocks = [list(block) for _, block in itertools.groupby(group, lambda use: use.path[depth][1])]
        if control.op == "case":
            ends = [_follow(block, pair, held, depth + 1) for block in blocks]
            held = set.intersection(*ends, *[held] * (len(blocks) < len(control.blocks)))
            continue
        for block in blocks * 2:  # a loop may run any number of times
            after = _follow(block, pair, held, depth + 1)
            is_condition = control.op == "while" and block[0].path[depth][1] == 0
            held = after if is_condition else held & after
    return held


def _step(node: Node, pair: set[Buffer], held: set[Buffer]) -> set[Buffer]:
    read, written = pair.intersection(node.reads()), pair.intersection(node.writes())
    if not read <= held:
        raise _Conflict
    if not written:
        return held
    if read and _is_whole_copy(node):
        return held | written
    if len(written) > 1 or (read - written and not _works_in_place(node, pair)):
        raise _Conflict
    if not written <= held and not any(out.buffer in pair and out.fills_buffer() for out in node.outputs):
        raise _Conflict
    return written


def remove_copies(graph: Graph) -> None:
    uses: dict[Buffer, list[_Use]] = defaultdict(list)
    positions = itertools.count()

    def index(nodes: list[Node], path: tuple[tuple[Node, int], ...]) -> None:
        for node in nodes:
            # The condition of a `case` is read before its blocks, and that of a `while` after the first.
            inner = [(*path, (node, number)) for number in range(len(node.blocks))]
            if node.op == "while":
                index(node.blocks[0], inner[0])
            use = _Use(next(positions), node, inner[0] if node.op == "while" else path)
            for buffer in {*node.reads(), *node.writes()}:
                uses[buffer].append(use)
            for number in range(node.op == "while", len(inner)):
                index(node.blocks[number], inner[number])

    index(graph.nodes, ())
    external = callers_buffers(graph)
    folded = {buffer for node in graph.setup for buffer in node.writes()}
    removed = set()
    for copy in sorted({use for each in uses.values() for use in each if use.node.op == "copy"}):
        node = copy.node
        if not _is_whole_copy(node):
            continue
        (source,), (target,) = node.reads(), node.writes()
        pair = {source, target}
        if source is not target:
            if source.data is not None or source in folded or pair <= external:
                continue
            shared = sorted({*uses[source], *uses[target]})
            try:
                held = _follow(shared, pair, pair)  # whatever is there is right for one that has no value yet
            except _Conflict:
                continue
            if not (pair & external) - graph.donated <= held:
                continue
            kept, dropped = (source, target) if source in external else (target, source)
            for use in uses.pop(dropped):
                use.node.rename({dropped: kept})
            uses[kept] = shared
        removed.add(node)
        uses[node.writes()[0]].remove(copy)
    for block in blocks_of(graph.nodes):
        block[:] = [node for node in block if node not in removed]
