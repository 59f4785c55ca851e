"""Plain torch.compile. Inductor, its default backend, has no code generator for the NPU, so graphs with NPU
tensors go to the backends here."""

import functools
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from torch_npu._after_import import after_import


def _uses_npu(graph: torch.fx.GraphModule) -> bool:
    return any(
        isinstance(value, torch.Tensor) and value.device.type == "npu"
        for part in graph.modules()
        if isinstance(part, torch.fx.GraphModule)
        for node in part.graph.nodes
        for value in tree_leaves([node.meta.get("example_value"), node.meta.get("val")])
    )


def _pass_inductor_by() -> None:
    inductor: Any = torch._TorchCompileInductorWrapper
    compile_graph = inductor.__call__

    @functools.wraps(compile_graph)
    def compile_unless_npu(self: Any, graph: torch.fx.GraphModule, inputs: Any, **options: Any) -> Any:
        if not _uses_npu(graph):
            return compile_graph(self, graph, inputs, **options)
        from torch_npu.dynamo._backends import in_place_of_inductor

        return in_place_of_inductor(graph, inputs, self.config)

    inductor.__call__ = compile_unless_npu


def register() -> None:
    """Imports nothing: Dynamo takes seconds to load."""
    after_import("torch._dynamo", lambda dynamo: _pass_inductor_by())
