"""A graph: nodes that run in order, each of which reads and writes views of buffers.

A node says both what it computes (`op`, `inputs`, `attributes`), which fusion reads, and how (`launches`),
which the executor runs. Shapes and layouts are fixed, so there is no later step that could fail to lower it.
"""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .tensors import Buffer, Dtype, Number, Tensor

Operand = Tensor | Number


class Launch(NamedTuple):
    """One aclnn call. `arguments` are those of its first phase, less the last two: None, numbers, text,
    Dtype, Tensor, Scalar, and tuples of tensors, scalars, integers or bools."""

    operator: str
    arguments: tuple[Any, ...]

    def tensors(self) -> Iterator[Tensor]:
        for argument in self.arguments:
            if type(argument) is Tensor:
                yield argument
            elif type(argument) is tuple and argument and type(argument[0]) is Tensor:
                yield from argument


@dataclass(eq=False, slots=True)
class Node:
    """Its launches may use buffers that are in neither `inputs` nor `outputs`, which no other node does.

    A tensor that it updates is among both. A temporary's life starts at the first node that writes it, so
    what a loop carries must be written before the loop. Control flow has `blocks` and no launches:

    - `while` runs blocks[0], which writes the bool inputs[0], and then blocks[1], until that is false.
    - `repeat` runs blocks[0] attributes["count"] times.
    - `case` runs the block that the int32 or bool inputs[0] numbers, or the last if there is no such block.
    """

    op: str
    inputs: list[Operand]
    outputs: list[Tensor]
    launches: list[Launch] = field(default_factory=list)
    attributes: dict[str, Any] = field(default_factory=dict)
    blocks: list[list["Node"]] = field(default_factory=list)
    name: str = ""  # what the framework calls it

    def reads(self) -> list[Buffer]:
        return [operand.buffer for operand in self.inputs if type(operand) is Tensor]

    def writes(self) -> list[Buffer]:
        return [tensor.buffer for tensor in self.outputs]

    def rename(self, buffers: Mapping[Buffer, Buffer]) -> None:
        if buffers.keys().isdisjoint(self.reads() + self.writes()):
            return

        def renamed(value: Any) -> Any:
            if type(value) is Tensor:
                return Tensor(buffers[value.buffer], *value[1:]) if value.buffer in buffers else value
            return tuple(map(renamed, value)) if type(value) is tuple else value

        self.inputs = list(map(renamed, self.inputs))
        self.outputs = list(map(renamed, self.outputs))
        self.launches = [Launch(launch.operator, renamed(launch.arguments)) for launch in self.launches]


def walk(nodes: Sequence[Node]) -> Iterator[Node]:
    """A node comes after those of its blocks."""
    for node in nodes:
        for block in node.blocks:
            yield from walk(block)
        yield node


class Unsupported(Exception):
    """The chip has no kernel for this call."""


@dataclass
class Target:
    soc: str
    # For an operator's name, a bit for each dtype that it takes: csrc/acl/operators.def, on this chip.
    dtypes: Callable[[str], int]

    def supports(self, operator: str, dtype: Dtype) -> bool:
        return bool(self.dtypes(operator) >> dtype.value & 1)


@dataclass(eq=False)
class Graph:
    """The caller owns `inputs` and `outputs`. What a node writes to an input stays there, and the caller
    makes no more use of an input in `donated`. Every other buffer is a literal or a temporary."""

    target: Target
    inputs: list[Buffer] = field(default_factory=list)
    outputs: list[Buffer] = field(default_factory=list)
    donated: set[Buffer] = field(default_factory=set)
    nodes: list[Node] = field(default_factory=list)
    setup: list[Node] = field(default_factory=list)  # run once, before the first call
    name: str = ""  # given to the nodes that are added from now on

    def add(
        self,
        op: str,
        inputs: Sequence[Operand],
        outputs: Sequence[Tensor],
        *launches: Launch,
        **attributes: Any,
    ) -> Node:
        """Appends a node. One that writes no element is left out."""
        node = Node(op, list(inputs), list(outputs), list(launches), attributes, name=self.name)
        if not outputs or any(tensor.numel for tensor in outputs):
            self.nodes.append(node)
        return node

    @contextlib.contextmanager
    def block(self) -> Iterator[list[Node]]:
        """Collects the nodes that are added inside it, and keeps them out of the graph."""
        outer, self.nodes = self.nodes, []
        try:
            yield self.nodes
        finally:
            self.nodes = outer

    def launches(self) -> list[Launch]:
        """Those of a loop count once."""
        return [launch for node in walk(self.nodes) for launch in node.launches]
