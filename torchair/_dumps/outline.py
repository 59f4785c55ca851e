"""What is shown of a graph, be it the compiler's or FX's."""

import re
from collections import Counter
from typing import NamedTuple

import torch
from torch import fx
from torch.utils._pytree import tree_leaves

from torch_npu._graph import ir, text
from torch_npu._graph.tensors import Buffer, Tensor


class Box(NamedTuple):
    name: str  # an identifier, which no other box has
    op: str  # "input", "constant" and "output" launch nothing
    sources: list[int]  # earlier boxes
    results: str  # dtypes and shapes
    details: dict[str, str]
    is_folded: bool = False


def _shape(value: object) -> str:
    if isinstance(value, Tensor):
        return f"{value.dtype.name}{list(value.shape)}"
    if isinstance(value, torch.Tensor):
        return f"{str(value.dtype).removeprefix('torch.')}{list(value.shape)}"
    return str(value)


def shapes(value: object) -> str:
    return ", ".join(map(_shape, tree_leaves(value, lambda each: isinstance(each, Tensor))))


def of_ir(graph: ir.Graph) -> list[Box]:
    boxes: list[Box] = []
    writers: dict[Buffer, list[int]] = {}
    buffers, taken = text.Names(graph), Counter[str]()

    def add(name: str, op: str, sources: list[int], results: object, **details: str) -> int:
        name = re.sub(r"\W", "_", name)
        taken[name] += 1
        boxes.append(
            Box(name + f"__{taken[name]}" * (taken[name] > 1), op, sources, shapes(results), details)
        )
        return len(boxes) - 1

    def writers_of(tensor: Tensor) -> list[int]:
        if tensor.buffer not in writers:
            kind = "input" if tensor.buffer.data is None else "constant"
            writers[tensor.buffer] = [add(buffers[tensor.buffer], kind, [], tensor)]
        return writers[tensor.buffer]

    written: dict[Buffer, Tensor] = {}
    once = set(graph.setup)
    for node in ir.walk([*graph.setup, *graph.nodes]):
        sources = [at for each in node.inputs if isinstance(each, Tensor) for at in writers_of(each)]
        details = {key: str(value) for key, value in node.attributes.items()}
        details["operands"] = ", ".join(map(buffers.of, node.inputs))
        details["launches"] = " ".join(launch.operator for launch in node.launches) + " (once)" * (
            node in once
        )
        number = add(node.name or node.op, node.op, sources, node.outputs, **details)
        boxes[number] = boxes[number]._replace(is_folded=node in once)
        for each in node.outputs:
            # A write to a part leaves the rest as earlier nodes made it.
            earlier = [] if each.fills_buffer() else writers.get(each.buffer, [])
            writers[each.buffer] = [*(at for at in earlier if at not in sources and at != number), number]
            written[each.buffer] = each
    for buffer in filter(written.__contains__, graph.outputs):
        add(buffers[buffer], "output", writers[buffer], written[buffer])
    return boxes


def of_fx(gm: fx.GraphModule) -> list[Box]:
    numbers = {node: number for number, node in enumerate(gm.graph.nodes)}
    kinds = {"placeholder": "input", "get_attr": "constant", "output": "output"}
    return [
        Box(
            node.name,
            kinds.get(node.op) or getattr(node.target, "__name__", str(node.target)),
            [numbers[each] for each in node.all_input_nodes],
            shapes(node.meta.get("val", ())),
            {} if node.op in kinds else {"operands": f"{node.args}{node.kwargs or ''}"},
        )
        for node in numbers
    ]
