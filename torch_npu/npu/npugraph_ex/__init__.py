"""What goes with `torch.compile(backend="npugraph_ex")`. See docs/graph-mode.md."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from torch import fx

from torch_npu.dynamo._options import settle
from torch_npu.dynamo._replacement import register_replacement
from torch_npu.npu.npugraph_ex import inference, scope

__all__ = ["compile_fx", "inference", "register_replacement", "scope"]


def compile_fx(
    gm: fx.GraphModule, example_inputs: Sequence[Any] | None = None, options: Mapping[str, Any] | None = None
) -> Callable[..., Any]:
    """A callable like `gm` that is captured and replayed, for a backend of your own. `gm` may be Dynamo's
    graph, or an ATen graph from AOTAutograd or `make_fx`."""
    from torch_npu.dynamo._npugraph_ex import compile_any_graph

    return compile_any_graph(gm, example_inputs, settle(options))
