"""Constant folding, common subexpressions and dead code."""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import Any

from .ir import Graph, Node, walk
from .tensors import Buffer, Tensor

# A folded constant holds its memory for good, so a large one is computed anew, unless it came from as much.
_MOST_FOLDED_BYTES = 1 << 16


def callers_buffers(graph: Graph) -> set[Buffer]:
    return {*graph.inputs, *graph.outputs}


def count_writers(graph: Graph) -> Counter[Buffer]:
    return Counter(buffer for node in walk(graph.nodes) for buffer in set(node.writes()))


def remove_dead_code(graph: Graph) -> None:
    live = callers_buffers(graph) - graph.donated

    def sweep(nodes: list[Node]) -> list[Node]:
        """Also adds to `live` what the nodes that stay read."""
        kept = []
        for node in reversed(nodes):
            if node.blocks:
                if all(live.isdisjoint(inner.writes()) for inner in walk([node])):
                    continue
                live.update(node.reads())
                known = -1
                while known != len(live):  # a later pass of a loop reads what an earlier one wrote
                    known = len(live)
                    blocks = [sweep(block) for block in node.blocks]
                kept.append(replace(node, blocks=blocks))
            elif not live.isdisjoint(node.writes()):
                live.update(node.reads())
                kept.append(node)
        return kept[::-1]

    graph.nodes = sweep(graph.nodes)


def _signature(node: Node, versions: dict[Buffer, int]) -> Any:
    """Equal for two nodes that would write the same to buffers of their own."""
    own: dict[Buffer, tuple[int, int]] = {}
    reads = node.reads()

    def canonical(value: Any) -> Any:
        if type(value) is Tensor:
            buffer = value.buffer
            if buffer in reads:
                return value, versions.get(buffer)
            if buffer.data is not None:
                return buffer.data, *value[1:]
            return own.setdefault(buffer, (len(own), buffer.size)), *value[1:]
        if type(value) is tuple:
            return tuple(map(canonical, value))
        return value.hex() if type(value) is float else value

    launches = tuple((launch.operator, canonical(launch.arguments)) for launch in node.launches)
    return launches, canonical(tuple(node.outputs))


def share_common_subexpressions(graph: Graph) -> None:
    writers, external = count_writers(graph), callers_buffers(graph)
    versions: dict[Buffer, int] = defaultdict(int)
    twins: dict[Buffer, Buffer] = {}
    literals: dict[bytes, Buffer] = {}

    def note_writes(node: Node) -> None:
        for inner in walk([node]):
            for buffer in inner.writes():
                versions[buffer] += 1

    def visit(nodes: list[Node], known: dict[Any, Node]) -> list[Node]:
        kept = []
        for node in nodes:
            for buffer in node.reads():
                if buffer.data is not None and literals.setdefault(buffer.data, buffer) is not buffer:
                    twins[buffer] = literals[buffer.data]
            if node.blocks:
                note_writes(node)
                node.blocks = [visit(block, dict(known)) for block in node.blocks]
            node.rename(twins)
            if node.launches and all(writers[each] == 1 and each not in external for each in node.writes()):
                earlier = known.setdefault(_signature(node, versions), node)
                if earlier is not node:
                    twins.update(zip(node.writes(), earlier.writes(), strict=True))
                    continue
            note_writes(node)
            kept.append(node)
        return kept

    graph.nodes = visit(graph.nodes, {})


def fold_constants(graph: Graph) -> None:
    """Moves what depends on no input into the setup, so the device itself computes it, once."""
    nodes, outermost = list(walk(graph.nodes)), set(graph.nodes)
    writers: dict[Buffer, list[int]] = defaultdict(list)
    readers: dict[Buffer, list[int]] = defaultdict(list)
    for position, node in enumerate(nodes):
        for buffer in node.writes():
            writers[buffer].append(position)
        for buffer in node.reads():
            readers[buffer].append(position)

    # Everything is taken for constant until it is shown to vary.
    varying: set[Buffer] = set()
    stays: set[int] = set()
    suspects = list(callers_buffers(graph))

    def keep(position: int) -> None:
        if position in stays:
            return
        stays.add(position)
        suspects.extend(nodes[position].writes())
        for buffer in nodes[position].reads():
            if buffer in writers and (position < writers[buffer][-1] or is_too_large(buffer)):
                suspects.append(buffer)

    def is_too_large(buffer: Buffer) -> bool:
        sources = {source for position in writers[buffer] for source in nodes[position].reads()}
        return buffer.size > _MOST_FOLDED_BYTES + sum(each.size for each in sources if each.data is not None)

    for position, node in enumerate(nodes):
        is_repeated = node not in outermost and any(len(writers[each]) > 1 for each in node.writes())
        if node.blocks or is_repeated:
            keep(position)
    while suspects:
        buffer = suspects.pop()
        if buffer not in varying:
            varying.add(buffer)
            for position in writers.get(buffer, []) + readers.get(buffer, []):
                keep(position)

    folded = {node: None for position, node in enumerate(nodes) if position not in stays}
    graph.setup += folded
    for block in blocks_of(graph.nodes):
        block[:] = [node for node in block if node not in folded]


def blocks_of(nodes: list[Node]) -> list[list[Node]]:
    return [nodes, *(block for node in walk(nodes) for block in node.blocks)]
