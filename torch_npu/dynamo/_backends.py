"""What the names of backends stand for. Importing this loads no compiler."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn

from torch import fx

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


def _raising(message: str) -> Runner:
    """Dynamo would wrap an error of the backend's in one of its own, or suppress it. It calls this next."""

    def refuse(*args: Any) -> NoReturn:
        raise ValueError(message)

    return refuse
