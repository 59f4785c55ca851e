"""Scopes around parts of a model. All of them trace under `fullgraph=True`, and none changes a result."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

import torch

from torchair._idle import ONE_STREAM, has_no_effect

__all__ = ["data_dump", "deterministic", "limit_core_num", "npu_stream_switch", "npu_wait_tensor"]
__all__ += ["op_never_timeout", "super_kernel"]

_Scope = AbstractContextManager[Any]
_DUMP = "torchair_data_dump"


def _check(name: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be {kind.__name__}, not {type(value).__name__}")


def _idle(name: str, why: str) -> _Scope:
    has_no_effect(f"scope.{name}", why)
    return nullcontext()


def data_dump() -> _Scope:
    """With `dump_config.enable_dump`, the operators inside are dumped, beside those of `dump_layer`."""
    return torch.fx.traceback.annotate({_DUMP: True})


def npu_stream_switch(
    stream_tag: str, stream_priority: int = 0, enable_inner_parallel: bool = True
) -> _Scope:
    _check("stream_tag", stream_tag, str)
    _check("stream_priority", stream_priority, int)
    return _idle("npu_stream_switch", ONE_STREAM)


def npu_wait_tensor(self: torch.Tensor, dependency: torch.Tensor) -> torch.Tensor:
    """`self`. What uses it runs after what made `dependency`, as on one stream it must."""
    _check("self", self, torch.Tensor)
    _check("dependency", dependency, torch.Tensor)
    has_no_effect("scope.npu_wait_tensor", ONE_STREAM)
    return self


def super_kernel(scope: str | None, options: str = "") -> _Scope:
    _check("scope", scope or "", str)
    _check("options", options, str)
    return _idle("super_kernel", "only GE can join kernels into one")


def limit_core_num(op_aicore_num: int, op_vectorcore_num: int) -> _Scope:
    _check("op_aicore_num", op_aicore_num, int)
    _check("op_vectorcore_num", op_vectorcore_num, int)
    if op_aicore_num < 0 or op_vectorcore_num < 0:
        raise ValueError("a number of cores cannot be negative")
    return _idle("limit_core_num", "every kernel may use all cores")


def deterministic(level: int) -> _Scope:
    if level not in (0, 1, 2, 3):
        raise ValueError(f"level must be 0, 1, 2 or 3, not {level!r}")
    return _idle("deterministic", "torch.use_deterministic_algorithms decides that for the whole process")


def op_never_timeout(enable: bool = True) -> _Scope:
    _check("enable", enable, bool)
    return _idle("op_never_timeout", "only GE can lift the time limit of a single kernel")
