"""Finding patterns of nodes, and putting fused ones in their place.

A fusion is a function of a `Match` and of a node that may be the last of its pattern. It follows operands
back with the match's methods, which raise NoMatch, and then adds nodes that write that node's outputs. The
result is kept only if it has fewer launches than the nodes that it leaves without a reader. Nodes
with the attribute `shared` do not count, as common subexpressions will leave one of each.
"""

import bisect
import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from .ir import Graph, Node, Operand, Unsupported, walk
from .passes import blocks_of, callers_buffers
from .tensors import Buffer, Number, Tensor


class NoMatch(Exception):
    pass


def require(holds: object) -> None:
    if not holds:
        raise NoMatch


class Fusion(NamedTuple):
    roots: tuple[str, ...]
    rewrite: Callable[["Match", Node], None]


FUSIONS: dict[str, Fusion] = {}  # in the order in which they are tried


def fusion(*roots: str) -> Callable[[Any], Any]:
    """Registers a function under its name, for patterns that end in one of these ops."""

    def register(rewrite: Callable[["Match", Node], None]) -> Callable[["Match", Node], None]:
        FUSIONS[rewrite.__name__] = Fusion(roots, rewrite)
        return rewrite

    return register


class Match:
    """The graph as a fusion sees it."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self._external = callers_buffers(graph)
        self._position: dict[Node, int] = {}
        self._block = {node: id(block) for block in blocks_of(graph.nodes) for node in block}
        self._writers: dict[Buffer, list[Node]] = defaultdict(list)
        self._readers: dict[Buffer, set[Node]] = defaultdict(set)
        for position, node in enumerate(walk(graph.nodes)):
            self._enter(node, position)
        self._root: Node
        self._followed: list[Node] = []

    def _enter(self, node: Node, position: int) -> None:
        self._position[node] = position
        for buffer in set(node.writes()):
            bisect.insort(self._writers[buffer], node, key=self._position.__getitem__)
        for buffer in node.reads():
            self._readers[buffer].add(node)

    def _leave(self, node: Node) -> None:
        for buffer in set(node.writes()):
            self._writers[buffer].remove(node)
        for buffer in node.reads():
            self._readers[buffer].discard(node)

    def _is_unchanged_since(self, node: Node) -> bool:
        """Whether what it read is still there where the pattern ends."""
        since, until = self._position[node], self._position[self._root]
        writers = (writer for buffer in node.reads() for writer in self._writers.get(buffer, ()))
        return not any(since <= self._position[writer] < until for writer in writers)

    def writer(self, operand: Operand, *ops: str) -> Node:
        """The only node that writes the operand's buffer, whichever view of it the operand is."""
        if not isinstance(operand, Tensor) or operand.buffer in self._external:
            raise NoMatch
        writers = self._writers.get(operand.buffer, [])
        require(len(writers) == 1 and writers[0].op in ops)
        (node,) = writers
        if node.op != "fill":
            require(self._block[node] == self._block[self._root] and self._is_unchanged_since(node))
        self._followed.append(node)
        return node

    def producer(self, operand: Any, *ops: str) -> Node:
        """The node whose first output the operand is, as it stands or broadcast."""
        node = self.writer(operand, *ops)
        require(operand.is_same(node.outputs[0].broadcast_to(operand.shape)))
        return node

    def reshaped(self, operand: Any, *ops: str) -> Node:
        """The node whose first output the operand is, in whatever shape."""
        node = self.writer(operand, *ops)
        require(operand.is_same(node.outputs[0].view(operand.shape)))
        return node

    def reduced(self, operand: Any, *ops: str) -> Node:
        """The reduction whose output the operand is, with the dimensions kept, and perhaps broadcast."""
        node = self.writer(operand, *ops)
        whole: Any = node.inputs[0]
        kept = node.outputs[0].view(
            [1 if dim in node.attributes["dims"] else size for dim, size in enumerate(whole.shape)]
        )
        require(kept and operand.is_same(kept.broadcast_to(operand.shape)))
        return node

    def number(self, operand: Operand) -> Number:
        """The operand itself, or what all of it was filled with."""
        if not isinstance(operand, Tensor):
            return operand
        node = self.writer(operand, "fill")
        require(node.outputs[0].fills_buffer() and node.outputs[0].dtype is operand.dtype)
        value: Any = node.inputs[0]
        return value

    def beneath(self, operand: Any, *ops: str) -> Any:
        """The operand, or else the first input of the `producer` of one of these ops."""
        with self.optional():
            return self.producer(operand, *ops).inputs[0]
        return operand

    @contextlib.contextmanager
    def optional(self) -> Iterator[None]:
        """Ends at NoMatch, and forgets what was followed and added inside."""
        followed, added = len(self._followed), len(self.graph.nodes)
        try:
            yield
        except (NoMatch, Unsupported):
            del self._followed[followed:], self.graph.nodes[added:]

    def either(self, node: Node, rewrite: Callable[[Any, Any], Any]) -> Any:
        """`rewrite` of the node's two inputs, in the first order that matches."""
        with self.optional():
            return rewrite(*node.inputs)
        return rewrite(*node.inputs[::-1])

    def readers(self, tensor: Tensor) -> set[Node]:
        return self._readers[tensor.buffer]

    def writers(self, buffer: Buffer) -> Sequence[Node]:
        """For looking around: it checks nothing, and follows nothing."""
        return self._writers.get(buffer, ())

    def precedes(self, node: Node) -> bool:
        """Whether it runs before the pattern ends, in the same block."""
        return (
            self._block[node] == self._block[self._root] and self._position[node] < self._position[self._root]
        )

    def can_postpone(self, node: Node) -> bool:
        """Whether the fusion may write this earlier node's outputs in its place."""
        readers = (reader for buffer in node.writes() for reader in self._readers[buffer])
        return self.precedes(node) and all(
            self._position[each] > self._position[self._root] for each in readers
        )

    def _left_dead(self, added: list[Node]) -> set[Node]:
        """The root, the nodes whose outputs the new ones write, and those that only such nodes read."""
        read = {buffer for node in added for buffer in node.reads()}
        written = {buffer for node in added for buffer in node.writes()}
        dead, until = {self._root}, self._position[self._root]
        for node in sorted(set(self._followed), key=self._position.__getitem__, reverse=True):
            readers = {reader for buffer in node.writes() for reader in self._readers[buffer]} - dead
            if written.issuperset(node.writes()):
                require(all(self._position[reader] > until for reader in readers))
                dead.add(node)
            elif not readers and read.isdisjoint(node.writes()):
                dead.add(node)
        return dead

    def attempt(self, root: Node, rewrite: Callable[["Match", Node], None]) -> dict[Node, list[Node]]:
        """What takes the place of each node that goes. Empty if the fusion does not apply."""
        self._root, self._followed, self.graph.name = root, [], root.name
        with self.graph.block() as added, self.optional():
            # One that updates its operand would overwrite what the fused kernel still reads.
            require(all(len(self._writers[buffer]) == 1 for buffer in root.writes()))
            require(self._external.isdisjoint(root.writes()) and set(root.reads()).isdisjoint(root.writes()))
            rewrite(self, root)
            dead = self._left_dead(added)
            own = (node for node in added if not node.attributes.get("shared"))
            require(sum(len(node.launches) for node in own) < sum(len(node.launches) for node in dead))
            for node in dead:
                self._leave(node)
            for node in added:
                self._enter(node, self._position[root])
                self._block[node] = self._block[root]
            return {node: [] for node in dead} | {root: added}
        return {}


def fuse(graph: Graph, fusion: Fusion) -> None:
    roots = [node for node in walk(graph.nodes) if node.op in fusion.roots]
    if not roots:
        return
    match = Match(graph)
    changes: dict[Node, list[Node]] = {}
    for root in roots:
        changes |= match.attempt(root, fusion.rewrite)

    def changed(nodes: list[Node]) -> Iterator[Node]:
        for node in nodes:
            yield from changed(changes[node]) if node in changes else [node]

    for block in blocks_of(graph.nodes):
        block[:] = list(changed(block))
