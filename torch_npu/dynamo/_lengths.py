"""Attention's sequence lengths, which one capture can serve whatever they are."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import fx

from torch_npu.dynamo import _aliases

_NAMES = {
    "npu::npu_fused_infer_attention_score": ("actual_seq_lengths", "actual_seq_lengths_kv"),
    "npu::npu_fused_infer_attention_score_v2": ("actual_seq_qlen", "actual_seq_kvlen"),
}
_NO_ATTENTION_INSIDE = ("aten", "prims", "npu", "_c10d_functional")


def _is_arithmetic(node: fx.Node) -> bool:
    """Whether it is an integer that follows from integer inputs alone."""
    return isinstance(node.meta.get("val"), int | torch.SymInt) and all(
        map(_is_arithmetic, node.all_input_nodes)
    )


class Lengths:
    """`places` are those of the graph's inputs that serve only as lengths. With none, no update is needed."""

    def __init__(self, graph: fx.Graph) -> None:
        self._inputs = {node: at for at, node in enumerate(graph.find_nodes(op="placeholder"))}
        self._calls = {
            node: {
                name: node.kwargs[name]
                for name in _NAMES[schema.name]
                if (parts := _aliases.nodes_in(node.kwargs.get(name))) and all(map(_is_arithmetic, parts))
            }
            for node in graph.nodes
            if (schema := _aliases.schema_of(node)) and schema.name in _NAMES
        }
        # An update names every call of the capture, so none may be hidden in an operator of the user's.
        sees_all = all(
            getattr(node.target, "namespace", "aten") in _NO_ATTENTION_INSIDE for node in graph.nodes
        )
        self.places = {
            at
            for node, at in self._inputs.items()
            if sees_all and node.users and self._is_only_a_length(node)
        }

    def _is_only_a_length(self, node: fx.Node) -> bool:
        def takes_as_length(user: fx.Node) -> bool:
            if user not in self._calls:
                return _is_arithmetic(user) and self._is_only_a_length(user)
            others = [value for name, value in user.kwargs.items() if name not in self._calls[user]]
            return node not in _aliases.nodes_in([user.args, others])

        return all(map(takes_as_length, node.users))

    def of(self, args: Sequence[Any]) -> list[Any]:
        """What `NPUGraph.update` takes."""

        def value(node: Any) -> Any:
            if node.op == "placeholder":
                return args[self._inputs[node]]
            return node.target(*fx.map_arg(node.args, value))

        return [fx.map_arg(lengths, value) for lengths in self._calls.values()]
