"""Leaves results in the memory of donated arguments, where that costs no copy."""

import contextlib
from collections.abc import Iterator

from ._graph import ops
from ._graph.ir import Graph, Node, walk
from ._graph.tensors import Buffer, Tensor


@contextlib.contextmanager
def reusing(graph: Graph, donations: dict[int, int | None]) -> Iterator[list[Buffer]]:
    """Goes around the passes. Afterwards, the list has the buffer in which each result is.

    Such a result is copied over its argument at the very end, when nothing reads that any more. The passes
    remove most of those copies. Where one is left, its source becomes an output instead.
    """
    homes = list(graph.outputs)
    written = {out.buffer: out for node in graph.nodes for out in node.outputs if out.fills_buffer()}
    copies: dict[Node, int] = {}
    for parameter, result in donations.items():
        argument = graph.inputs[parameter]
        if result is None or not argument.size or homes[result] not in written:
            graph.donated.add(argument)
            continue
        value = written[homes[result]]
        graph.outputs.remove(value.buffer)
        homes[result] = ops.copy(graph, value, value._replace(buffer=argument)).buffer
        copies[graph.nodes[-1]] = result

    yield homes

    fixed = {*graph.inputs, *graph.outputs, *(each for node in walk(graph.setup) for each in node.writes())}
    for node in [node for node in graph.nodes if node in copies]:
        source, (out,) = node.inputs[0], node.outputs
        if not isinstance(source, Tensor) or source.buffer in fixed or source.buffer.data is not None:
            continue
        if source.is_laid_out_as(out) and source.fills_buffer():
            graph.nodes.remove(node)
            graph.outputs.append(source.buffer)
            fixed.add(source.buffer)
            homes[copies[node]] = source.buffer
