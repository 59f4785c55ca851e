"""Running an FX graph in pieces, around the operators that a runner cannot take."""

import itertools
import logging
import operator
from collections.abc import Callable, Collection, Mapping
from typing import Any

import torch
from torch import fx

Runner = Callable[..., Any]

log = logging.getLogger("torch_npu.dynamo")


class Unfit(Exception):
    """A runner cannot take these nodes, for the reasons given. With none, it can take no part of its graph.

    It is raised when the runner is made or by any call of it, but always before that has had a side effect.
    """

    def __init__(self, nodes: Mapping[fx.Node, str]) -> None:
        super().__init__("; ".join(f"{node.name}: {reason}" for node, reason in nodes.items()))
        self.nodes = dict(nodes)


class Pieces:
    """A callable like `gm`. It is `make_runner(gm)` until that raises `Unfit`. From then on the unfit nodes
    run eagerly, and each run of other nodes is again a `Pieces`.

    A piece returns a tuple, of whatever later nodes need: also numbers, None, and views of its inputs and of
    each other. A later piece may write to those, so a runner must keep the aliasing.
    """

    def __init__(self, gm: fx.GraphModule, make_runner: Callable[[fx.GraphModule], Runner]) -> None:
        self._gm, self._make_runner = gm, make_runner
        try:
            self._run = make_runner(gm)
        except Unfit as unfit:
            self._split(unfit)

    def __call__(self, *args: Any) -> Any:
        try:
            return self._run(*args)
        except Unfit as unfit:
            self._split(unfit)
        return self._run(*args)

    def _split(self, unfit: Unfit) -> None:
        for node, reason in unfit.nodes.items():
            log.info("%s runs eagerly: %s", node.name, reason)
        eager = {node for node in self._gm.graph.nodes if node in unfit.nodes and _is_call(node)}
        whole = _around(self._gm, eager, lambda gm: Pieces(gm, self._make_runner)) if eager else self._gm
        self._run = whole.forward


def _is_call(node: fx.Node) -> bool:
    return node.op.startswith("call_")


def launches_nothing(node: fx.Node) -> bool:
    """Whether the node only makes a view, picks a result or reckons with sizes."""
    if isinstance(node.target, torch._ops.OpOverload):
        name = node.target._opname
        return node.target.is_view or name.startswith("sym_") or name in ("_unsafe_view", "_assert_scalar")
    return not _is_call(node) or (
        node.target is operator.getitem or isinstance(node.meta.get("val"), torch.types.py_sym_types)
    )


def _with_parts(node: fx.Node) -> list[fx.Node]:
    """The node and those that pick its results, which stay beside it so that no tuple need cross."""
    picks = [
        user for user in node.users if user.target is operator.getitem and user.all_input_nodes == [node]
    ]
    return [node, *itertools.chain.from_iterable(map(_with_parts, picks))]


def extract(gm: fx.GraphModule, nodes: list[fx.Node]) -> tuple[fx.GraphModule, list[fx.Node], list[fx.Node]]:
    """The nodes as a graph of their own, with the nodes of `gm` that it takes and those that it returns."""
    inside = set(nodes)
    needed = dict.fromkeys(arg for node in nodes for arg in node.all_input_nodes if arg not in inside)
    inputs = [node for node in needed if node.op != "get_attr"]
    outputs = [node for node in nodes if not inside.issuperset(node.users)]
    graph = fx.Graph()
    copies = {node: graph.placeholder(node.name) for node in inputs}
    for node, copy in copies.items():
        copy.meta = dict(node.meta)
    for node in [*(node for node in needed if node.op == "get_attr"), *nodes]:
        copies[node] = graph.node_copy(node, copies.__getitem__)
    graph.output(tuple(copies[node] for node in outputs))
    piece = fx.GraphModule(gm, graph)
    piece.meta.update(gm.meta)
    return piece, inputs, outputs


def _around(
    gm: fx.GraphModule, eager: Collection[fx.Node], wrap: Callable[[fx.GraphModule], Pieces]
) -> fx.GraphModule:
    """`gm` with a call in place of each run of other nodes. FX's code drops each value after its last use."""
    graph = fx.Graph()
    copies: dict[fx.Node, fx.Node] = {}

    def keep(nodes: list[fx.Node]) -> None:
        for node in nodes:
            copies[node] = graph.node_copy(node, copies.__getitem__)

    def call_piece(nodes: list[fx.Node]) -> None:
        piece, inputs, outputs = extract(gm, nodes)
        call = wrap(piece).__call__
        results = graph.create_node("call_function", call, tuple(map(copies.get, inputs)), name="piece")
        for index, node in enumerate(outputs):
            copies[node] = graph.create_node(
                "call_function", operator.getitem, (results, index), name=node.name
            )

    keep([node for node in gm.graph.nodes if node.op == "placeholder"])
    keep([node for node in gm.graph.nodes if node.op == "get_attr"])
    seen: set[fx.Node] = set()
    groups = []
    for node in filter(_is_call, gm.graph.nodes):
        if node not in seen:
            groups.append(_with_parts(node))
            seen.update(groups[-1])
    for is_eager, run in itertools.groupby(groups, lambda group: any(node in eager for node in group)):
        nodes = list(itertools.chain.from_iterable(run))
        keep(nodes) if is_eager or all(map(launches_nothing, nodes)) else call_piece(nodes)
    keep([gm.graph.output_node()])
    return fx.GraphModule(gm, graph)
