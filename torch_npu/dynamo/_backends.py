"""What the names of backends stand for. Importing this loads no compiler."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn

import torch
from torch import fx
from torch.utils._pytree import tree_leaves

from torch_npu.dynamo._notices import warn_once
from torch_npu.dynamo._options import CompilerConfig, has_no_effect, settle

Runner = Callable[..., Any]


def npugraph_ex(
    gm: fx.GraphModule,
    example_inputs: Sequence[Any],
    *,
    options: Mapping[str, Any] | None = None,
    mode: str | None = None,
    compiler_config: CompilerConfig | None = None,
    custom_decompositions: Mapping[Any, Runner] | None = None,
) -> Runner:
    """Captures and replays. It is `npugraphs` too."""
    from torch_npu.dynamo._npugraph_ex import compile_dynamo_graph

    try:
        config = settle(options, compiler_config)
    except ValueError as error:
        return _raising(str(error))
    if mode not in (None, "reduce-overhead", "npugraph_ex"):
        has_no_effect(f"mode={mode!r}", "this backend always captures and replays")
    return compile_dynamo_graph(gm, example_inputs, config, custom_decompositions)


def npu(
    gm: fx.GraphModule,
    example_inputs: Sequence[Any],
    *,
    options: Mapping[str, Any] | None = None,
    mode: str | None = None,
) -> Runner:
    """TorchAir with its defaults, unless `mode` asks for capture."""
    if mode in ("reduce-overhead", "npugraph_ex"):
        return npugraph_ex(gm, example_inputs)
    if mode not in (None, "max-autotune", "max-autotune-no-cudagraphs"):
        return _raising(f"the npu backend has the modes max-autotune and reduce-overhead, but not {mode!r}")
    if options:
        warn_once(
            f"the npu backend takes no options, so {', '.join(options)} has no effect: give a CompilerConfig "
            "to torchair.get_npu_backend"
        )
    import torchair

    return torchair.get_npu_backend()(gm, example_inputs)


def in_place_of_inductor(
    gm: fx.GraphModule, example_inputs: Sequence[Any], settings: Mapping[str, Any]
) -> Runner:
    """Plain `torch.compile`. `settings` are Inductor's, as `mode` and `options` have set them."""
    known = ("max_autotune", "coordinate_descent_tuning", "triton.cudagraphs")
    for name in sorted(settings.keys() - known):
        warn_once(f"torch.compile: Inductor's option {name} has no effect on graphs with NPU tensors")
    if settings.get("max_autotune") or settings.get("coordinate_descent_tuning"):
        return npu(gm, example_inputs)
    if settings.get("triton.cudagraphs") or _is_cheap_to_capture(gm):
        return npugraph_ex(gm, example_inputs)
    warn_once(
        "torch.compile: NPU graphs that train or have dynamic shapes run uncompiled by default, since "
        'replaying them takes more memory. Give mode="reduce-overhead" or mode="max-autotune"'
    )
    return torch._dynamo.lookup_backend("eager")(gm, list(example_inputs))


def _is_cheap_to_capture(gm: fx.GraphModule) -> bool:
    """Whether one capture serves all calls, and keeps no activations."""
    from torch.fx.experimental.symbolic_shapes import has_free_symbols

    def values(nodes: Sequence[fx.Node]) -> list[Any]:
        found = tree_leaves([node.meta.get("example_value") for node in nodes])
        return [value for value in found if isinstance(value, (torch.Tensor, *torch.types.py_sym_types))]

    computed = values([node for node in gm.graph.nodes if node.op != "placeholder"])
    trains = any(getattr(value, "grad_fn", None) is not None for value in computed)
    return not trains and not has_free_symbols(values(gm.graph.find_nodes(op="placeholder")))


def _raising(message: str) -> Runner:
    """Dynamo would wrap an error of the backend's in one of its own, or suppress it. It calls this next."""

    def refuse(*args: Any) -> NoReturn:
        raise ValueError(message)

    return refuse
