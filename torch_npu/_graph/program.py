"""Encodes a graph for csrc/graph, whose program.h describes the steps and program.cpp reads them."""

import struct
from array import array
from typing import Any

from .ir import Graph, Node
from .memory import plan_memory
from .tensors import Dtype, Scalar, Tensor

_VERSION = 1
_LAUNCH, _JUMP, _BRANCH, _REPEAT = range(4)
# The alternatives of acl::Argument.
_NULL, _INTEGER, _REAL, _TEXT, _TENSOR, _TENSORS, _SCALAR, _SCALARS, _INTEGERS, _BOOLS = range(10)


def _words(data: bytes, padded_to: int = 8) -> "array[int]":
    return array("q", data + bytes(-len(data) % padded_to))


def _text(data: bytes) -> "array[int]":
    return array("q", [len(data)]) + _words(data)


class _Encoder:
    def __init__(self, graph: Graph) -> None:
        self.plan = plan_memory(graph)
        self.steps: list[list[int]] = []

    def descriptor(self, value: Tensor | Scalar) -> list[int]:
        if isinstance(value, Scalar):
            return [value.dtype.value, *_words(value.data, 16)]
        buffer, dtype, shape, strides, offset = value
        return [dtype.value, buffer.size, *self.plan.places[buffer], offset, len(shape), *shape, *strides]

    def argument(self, value: Any) -> list[int]:
        if isinstance(value, Tensor | Scalar):
            return [_TENSOR if isinstance(value, Tensor) else _SCALAR, *self.descriptor(value)]
        if value is None:
            return [_NULL]
        if isinstance(value, int | Dtype):
            return [_INTEGER, value.value if isinstance(value, Dtype) else value]
        if isinstance(value, float):
            return [_REAL, *_words(struct.pack("d", value))]
        if isinstance(value, str):
            return [_TEXT, *_text(value.encode())]
        if value and isinstance(value[0], Tensor | Scalar):
            elements = [word for element in value for word in self.descriptor(element)]
            return [_TENSORS if isinstance(value[0], Tensor) else _SCALARS, len(value), *elements]
        return [_BOOLS if value and isinstance(value[0], bool) else _INTEGERS, len(value), *value]

    def add(self, *words: int) -> list[int]:
        """Returns the step, to which the targets that lie ahead are appended once they are known."""
        self.steps.append(list(words))
        return self.steps[-1]

    def branch(self, condition: Any, ways: int) -> list[int]:
        slot, offset = self.plan.places[condition.buffer]
        size = condition.dtype.itemsize
        return self.add(_BRANCH, size, slot, offset + condition.offset * size, ways)

    def block(self, nodes: list[Node]) -> None:
        for node in nodes:
            for operator, arguments in node.launches:
                step = self.add(_LAUNCH, *_text(operator.encode()), self.plan.free_from[node], len(arguments))
                for argument in arguments:
                    step += self.argument(argument)
            if node.blocks:
                self.control(node)

    def control(self, node: Node) -> None:
        start = len(self.steps)
        if node.op == "case":
            branch, exits = self.branch(node.inputs[0], len(node.blocks)), []
            for block in node.blocks:
                branch.append(len(self.steps))
                self.block(block)
                exits.append(self.add(_JUMP, 0, 1))
            for jump in exits:
                jump.append(len(self.steps))
            return
        if node.op == "while":
            self.block(node.blocks[0])
            head = self.branch(node.inputs[0], 2)
        else:
            head = self.add(_REPEAT, max(node.attributes["count"], 0), 1)
        body = len(self.steps)
        self.block(node.blocks[-1])
        self.add(_JUMP, 0, 1, start)
        head += [len(self.steps), body] if node.op == "while" else [len(self.steps)]


def encode(graph: Graph) -> bytes:
    """Plans the graph's memory, and gives the program that graph::Executable runs."""
    encoder = _Encoder(graph)
    encoder.block(graph.setup)
    setup_steps = len(encoder.steps)
    encoder.block(graph.nodes)

    sizes = encoder.plan.slot_sizes
    literals = [
        (buffer.data, place) for buffer, place in encoder.plan.places.items() if buffer.data is not None
    ]
    words = array("q", [_VERSION, len(sizes), *sizes, len(graph.inputs), len(literals)])
    for data, place in literals:
        words += _text(data) + array("q", place)
    words.extend([len(encoder.steps), setup_steps])
    for step in encoder.steps:
        words.extend(step)
    return words.tobytes()
