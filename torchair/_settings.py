"""What a `CompilerConfig` means to the passes, the compiler and the capturing backend."""

import copy
from typing import TYPE_CHECKING

from torch_npu.dynamo import _options
from torchair import _fusion_switches
from torchair._idle import has_no_effect
from torchair.configs.compiler_config import CompilerConfig

if TYPE_CHECKING:
    from torch_npu._graph import compiler
    from torch_npu.dynamo import _passes

_WHY_NOT = {
    "eager": "a debug option runs the graph eagerly",
    "exported": "it is load_exported that compiles the graph, so give it to that",
}


def way_of(config: CompilerConfig) -> str:
    """How graphs run: "compiled", "captured" or "eager"."""
    debug = config.debug
    if debug.run_eagerly or debug.data_dump.type or (debug.fx_summary.type and debug.fx_summary.skip_compile):
        return "eager"
    return "compiled" if config.mode == "max-autotune" else "captured"


def settled(config: CompilerConfig | None, exports: bool = False) -> CompilerConfig:
    """A copy, which later assignments do not reach. Warns of the options that will have no effect."""
    if config is not None and not isinstance(config, CompilerConfig):
        raise TypeError(f"expected a torchair.CompilerConfig, not {type(config).__name__}")
    config = copy.deepcopy(config or CompilerConfig())
    way, options = "exported" if exports else way_of(config), dict(config._options())
    for name, option in options.items():
        if not option._is_asked_for():
            continue
        if option._idle:
            has_no_effect(name, option._idle)
        elif option._way not in ("", way):
            why = _WHY_NOT.get(way, f"the mode is {config.mode}")
            has_no_effect(name, "only dynamo_export reads it" if option._way == "exported" else why)
        elif option._needs and not any(options[each] for each in option._needs):
            has_no_effect(name, f"it needs {' or '.join(option._needs)}")
    if way == "compiled" and config.fusion_config.fusion_switch_file:
        for_compiler(config)  # so that a bad file is refused at once
    return config


def for_passes(config: CompilerConfig) -> "_passes.Passes":
    from torch_npu.dynamo import _passes

    is_captured, acl = way_of(config) == "captured", config.debug.aclgraph
    fuses = bool(config.experimental_config.pattern_fusion_pass)
    return _passes.Passes(
        pre=config.post_grad_custom_pre_pass.value,
        post=config.post_grad_custom_post_pass.value,
        config=config,
        remove_noop_ops=bool(config.experimental_config.remove_noop_ops),
        replacements=fuses,
        fuse_add_rms_norm=is_captured and fuses,
        reinplace_inputs=not (is_captured and acl.disable_reinplace_input_mutated_ops_pass),
        reinplace_intermediates=is_captured and not acl.disable_reinplace_inplaceable_ops_pass,
    )


def for_compiler(config: CompilerConfig) -> "compiler.Options":
    from torch_npu._graph import compiler

    ge, switches = config.ge_config, config.fusion_config.fusion_switch_file.value
    return compiler.Options(
        fusion=bool(config.experimental_config.pattern_fusion_pass) and ge.oo_level != "O1",
        fusions_off=_fusion_switches.switched_off(switches, compiler.FUSIONS) if switches else frozenset(),
        constant_folding=ge.oo_constant_folding.value != "0",
        dead_code=ge.oo_dead_code_elimination.value != "0",
    )


def for_capture(config: CompilerConfig) -> _options.CompilerConfig:
    acl = config.debug.aclgraph
    return _options.settle(
        {
            "clone_input": bool(acl.clone_input),
            "clone_output": bool(acl.enable_output_clone),
            "capture_limit": int(acl.static_capture_size_limit.value),
            "reuse_graph_pool_in_same_fx": not acl.disable_mempool_reuse_in_same_fx,
            "use_graph_pool": config.aclgraph_config.use_custom_pool.value,
        }
    )
