"""Snapshots of the allocator, in the format that PyTorch's memory viewer reads."""

import os
import pickle
import sys
import warnings
from typing import Any

import torch

from torch_npu import _C
from torch_npu.npu._devices import _lazy_init
from torch_npu.npu._utils import DeviceLike


def _choice(name: str, value: str | None, *choices: str | None) -> int:
    if value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, choices))}, not {value!r}")
    return choices.index(value)


def _record(
    enabled: str | None = "all",
    context: str | None = "all",
    stacks: str = "all",
    max_entries: int = sys.maxsize,
    device: DeviceLike = None,
    clear_history: bool = False,
    compile_context: bool = False,
    global_record_annotations: bool = False,
    skip_actions: list[str] | None = None,
) -> None:
    level = _choice("enabled", enabled, None, "state", "all")
    tracebacks = _choice("context", context, None, "state", "alloc", "all")
    with_cpp = _choice("stacks", stacks, "python", "all") == 1
    if max_entries < 0:
        raise ValueError(f"max_entries cannot be {max_entries}")
    if compile_context or global_record_annotations:
        warnings.warn("compile_context and global_record_annotations have no effect on the NPU", stacklevel=3)
    _lazy_init()
    entries = max(max_entries, 1) if level == 2 else 0
    _C.record_memory_history(entries, tracebacks if level else 0, with_cpp, skip_actions or [], clear_history)


def _record_with_flags(
    enabled: bool,
    record_context: bool = True,
    trace_alloc_max_entries: int = 1,
    trace_alloc_record_context: bool = False,
    device: DeviceLike = None,
    record_context_cpp: bool = False,
    *args: Any,
    **kwargs: Any,
) -> None:
    context = None if not record_context else "all" if trace_alloc_record_context else "state"
    stacks = "all" if record_context_cpp else "python"
    _record("all" if enabled else None, context, stacks, trace_alloc_max_entries, device, *args, **kwargs)


def _record_memory_history(enabled: str | bool | None = "all", *args: Any, **kwargs: Any) -> None:
    """Keeps a traceback for each block and, with "all", the allocator's actions, on every device.

    The arguments are torch.cuda's. None stops, and drops the history.
    """
    _record_with_flags(enabled, *args, **kwargs) if isinstance(enabled, bool) else _record(
        enabled, *args, **kwargs
    )


def _snapshot(device: DeviceLike = None, augment_with_fx_traces: bool = False) -> Any:
    """The segments and the history. As with CUDA, they are those of every device, whichever is named."""
    _lazy_init()
    snapshot: Any = _C.memory_snapshot()
    snapshot["allocator_settings"] = {"PYTORCH_NPU_ALLOC_CONF": torch._C._accelerator_getAllocatorSettings()}
    snapshot["external_annotations"] = []
    return (
        torch._utils._augment_memory_snapshot_stack_traces(snapshot) if augment_with_fx_traces else snapshot
    )


def _dump_snapshot(
    filename: str | os.PathLike[str] = "dump_snapshot.pickle", augment_with_fx_traces: bool = False
) -> None:
    """Writes `_snapshot` to a file for https://pytorch.org/memory_viz."""
    snapshot = _snapshot(augment_with_fx_traces=augment_with_fx_traces)
    with open(filename, "wb") as file:
        pickle.dump(snapshot, file)


def memory_snapshot(
    mempool_id: tuple[int, int] | None = None, include_traces: bool = True
) -> list[dict[str, Any]]:
    """The segments of `_snapshot`, or those of one pool. They hold no traces either way."""
    segments = _snapshot()["segments"]
    return [s for s in segments if mempool_id in (None, (0, 0), s["segment_pool_id"])]
