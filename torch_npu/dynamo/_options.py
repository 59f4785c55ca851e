"""The options of the `npugraph_ex` backend. docs/graph-mode.md gives the effect of each."""

import copy
import os
from collections.abc import Callable, Mapping
from typing import Any

from torch_npu.dynamo._notices import warn_once

_Rule = tuple[str, Callable[[Any], bool]]


def _one_of(*choices: Any) -> _Rule:
    return " or ".join(map(repr, choices)), lambda value: value in choices


def _at_least(least: int) -> _Rule:
    return f"an integer of at least {least}", lambda value: type(value) is int and value >= least


def _optional(what: str, kind: Any) -> _Rule:
    return f"{what} or None", lambda value: value is None or isinstance(value, kind)


def _is_pool(value: Any) -> bool:
    return value is None or (isinstance(value, tuple) and [type(part) for part in value] == [int, int])


_SWITCH = _one_of(True, False)
_RULES: dict[str, _Rule] = {
    "mode": _one_of("npugraph_ex"),
    "capture_limit": _at_least(1),
    "capture_error_mode": _one_of("global", "thread_local", "relaxed"),
    "use_graph_pool": ("a torch.npu.graph_pool_handle() or None", _is_pool),
    "post_grad_custom_pre_pass": _optional("a function", Callable),
    "post_grad_custom_post_pass": _optional("a function", Callable),
    "data_dump_stage": _one_of("optimized", "original"),
    "data_dump_dir": (
        "a folder that exists",
        lambda x: isinstance(x, str | os.PathLike) and os.path.isdir(x),
    ),
    "super_kernel_optimize_options": _optional("a dict", dict),
    "super_kernel_debug_options": _optional("a dict", dict),
    "_vllm_aclnn_static_kernel_sym_range": _optional("a list", list),
    "_vllm_aclnn_static_kernel_sym_index": _at_least(0),
}

_IDLE = {
    "operators run CANN's prebuilt kernels, and none is compiled": """
        static_kernel_compile disable_static_kernel_compile_cache super_kernel_optimize
        super_kernel_optimize_options super_kernel_debug_options _vllm_aclnn_static_kernel_sym_range
        _vllm_aclnn_static_kernel_sym_index
    """,
    "addresses are checked at every call, which takes microseconds, so that no result is stale": """
        frozen_parameter unsafe_skip_npugraph_capture_validation
    """,
    "a graph is captured on one stream, and its waits are not analysed": "deadlock_check",
    "no log has tensors' values, which dump_tensor_data writes to files": "record_statistics_debug_info",
    "a concatenation is always a kernel of its own": "remove_cat_ops",
}


class CompilerConfig:
    """The options as attributes. An unknown name or a bad value is a ValueError."""

    mode: str = "npugraph_ex"
    force_eager: bool = False
    force_recapture: bool = False
    capture_limit: int = 64
    capture_error_mode: str = "thread_local"
    clone_input: bool = True
    clone_output: bool = True
    reuse_graph_pool_in_same_fx: bool = True
    use_graph_pool: tuple[int, int] | None = None
    inplace_pass: bool = True
    input_inplace_pass: bool = True
    pattern_fusion_pass: bool = True
    remove_noop_ops: bool = True
    post_grad_custom_pre_pass: Callable[..., Any] | None = None
    post_grad_custom_post_pass: Callable[..., Any] | None = None
    dump_tensor_data: bool = False
    data_dump_stage: str = "optimized"
    data_dump_dir: str = "./"

    static_kernel_compile: bool = False
    disable_static_kernel_compile_cache: bool = False
    super_kernel_optimize: bool = False
    super_kernel_optimize_options: dict[str, Any] | None = None
    super_kernel_debug_options: dict[str, Any] | None = None
    _vllm_aclnn_static_kernel_sym_range: list[int] | None = None
    _vllm_aclnn_static_kernel_sym_index: int = 0
    frozen_parameter: bool = False
    unsafe_skip_npugraph_capture_validation: bool = False
    deadlock_check: bool = False
    record_statistics_debug_info: bool = False
    remove_cat_ops: bool = False

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in (known := CompilerConfig.__annotations__):
            raise ValueError(f"npugraph_ex has no option {name!r}. It has: {', '.join(sorted(known))}")
        expected, holds = _RULES.get(name, _SWITCH)
        if not holds(value):
            raise ValueError(f"npugraph_ex: {name} must be {expected}, but is {value!r}")
        super().__setattr__(name, value)


def has_no_effect(what: str, why: str) -> None:
    warn_once(f"npugraph_ex: {what} has no effect: {why}")


def settle(options: Mapping[str, Any] | None, config: CompilerConfig | None = None) -> CompilerConfig:
    """A copy of `config` with the options, of which those that can do nothing have said so."""
    if not isinstance(options, Mapping | None) or not isinstance(config, CompilerConfig | None):
        raise TypeError("npugraph_ex takes a dict as options, and its own CompilerConfig as compiler_config")
    config = copy.copy(config or CompilerConfig())
    for name, value in (options or {}).items():
        setattr(config, name, value)
    idle = dict(_IDLE)
    if not config.dump_tensor_data:
        idle["dump_tensor_data is off"] = "data_dump_stage data_dump_dir"
    if config.force_eager or config.dump_tensor_data:
        idle["nothing is captured with force_eager or dump_tensor_data"] = """
            force_recapture capture_limit capture_error_mode clone_input clone_output use_graph_pool
            reuse_graph_pool_in_same_fx
        """
    elif config.use_graph_pool:
        idle["use_graph_pool names the pool"] = "reuse_graph_pool_in_same_fx"
    for why, names in idle.items():
        for name in names.split():
            if getattr(config, name) != getattr(CompilerConfig, name):
                has_no_effect(name, why)
    return config
