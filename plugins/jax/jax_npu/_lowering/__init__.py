"""Lowers a StableHLO module into the graph IR.

`program` reads the module, `emitter` and `builder` add nodes, and `rules` runs a region through them. Each of
the other modules registers the rules of one family of operators, but `primitives`, which has a say in how JAX
writes the module.
"""

from typing import Any, NamedTuple

from .._graph import ops
from .._graph.ir import Graph, Target
from .._graph.tensors import Dtype
from . import (  # noqa: F401
    control,
    conversions,
    convolution,
    fourier,
    indexing,
    integers,
    linalg,
    movement,
    pointwise,
    products,
    random,
    reductions,
    scatter,
    sorting,
    windows,
)
from .builder import Builder
from .program import read
from .rules import run


class Lowered(NamedTuple):
    graph: Graph
    parameters: list[tuple[tuple[int, ...], Dtype]]
    results: list[tuple[tuple[int, ...], Dtype]]


def lower(module: Any, target: Target) -> Lowered:
    """Raises Unsupported, which names the operator, for what has no lowering on `target`."""
    main, b = read(module), Builder(Graph(target))
    parameters = [(value.shape, value.dtype) for value in main.arguments]
    for result in run(b, main, [ops.add_input(b.graph, *each) for each in parameters]):
        ops.add_output(b.graph, result if b.is_plain(result) else b.reshape(result, [result.numel]))
    return Lowered(b.graph, parameters, [(value.shape, value.dtype) for value in main.results])
