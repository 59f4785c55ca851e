"""A graph as text for people: a line for each node."""

from collections.abc import Iterator

from .ir import Graph, Node, Operand
from .tensors import Buffer, Tensor


class Names(dict[Buffer, str]):
    """`in0`, `out0`, `const0` for a literal, and `t0` for a temporary."""

    def __init__(self, graph: Graph) -> None:
        super().__init__({buffer: f"in{index}" for index, buffer in enumerate(graph.inputs)})
        self.update({buffer: f"out{index}" for index, buffer in enumerate(graph.outputs)})
        self._given = len(self)

    def __missing__(self, buffer: Buffer) -> str:
        self[buffer] = f"{'t' if buffer.data is None else 'const'}{len(self) - self._given}"
        return self[buffer]

    def of(self, operand: Operand) -> str:
        if not isinstance(operand, Tensor):
            return repr(operand)
        strides = "" if operand.is_contiguous() else f" strides {list(operand.strides)}"
        offset = f" from {operand.offset}" if operand.offset else ""
        return f"{self[operand.buffer]}: {operand.dtype.name}{list(operand.shape)}{strides}{offset}"


def _lines(nodes: list[Node], names: Names, indent: str) -> Iterator[str]:
    for node in nodes:
        operands = [
            *map(names.of, node.inputs),
            *(f"{key}={value}" for key, value in node.attributes.items()),
        ]
        results = ", ".join(map(names.of, node.outputs))
        remarks = [repr(node.name)] * bool(node.name) + [launch.operator for launch in node.launches]
        call = f"{results}{' = ' * bool(results)}{node.op}({', '.join(operands)})"
        yield f"{indent}{call}{'  # ' * bool(remarks)}{' '.join(remarks)}"
        for number, block in enumerate(node.blocks):
            yield f"{indent}  block {number}:"
            yield from _lines(block, names, indent + "    ")


def render(graph: Graph) -> str:
    names = Names(graph)
    lines = [f"# For {graph.target.soc}: {len(graph.launches())} launches"]
    if graph.setup:
        lines += ["once:", *_lines(graph.setup, names, "  ")]
    return "\n".join([*lines, "each call:", *_lines(graph.nodes, names, "  "), ""])
