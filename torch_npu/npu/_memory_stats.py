"""The allocators' counters."""

import collections
import warnings
from collections.abc import Iterator
from typing import Any

import torch

from torch_npu import _C
from torch_npu.npu._devices import _existing, is_initialized
from torch_npu.npu._utils import DeviceLike

_POOLS = ("all", "small_pool", "large_pool")
_COLUMNS = ("current", "peak", "allocated", "freed")
_SUMMARY = {
    "allocated_bytes": "Allocated memory",
    "active_bytes": "Active memory",
    "requested_bytes": "Requested memory",
    "reserved_bytes": "NPU reserved memory",
    "inactive_split_bytes": "Non-releasable memory",
    "allocation": "Allocations",
    "active": "Active allocs",
    "segment": "NPU reserved segments",
    "inactive_split": "Non-releasable allocs",
    "oversize_allocations": "Oversize allocations",
    "oversize_segments": "Oversize NPU segments",
}


def _leaves(nested: dict[Any, Any], prefix: str = "") -> Iterator[tuple[str, int]]:
    for key, value in nested.items():
        name = prefix + (key if isinstance(key, str) else "_".join(map(str, key)))
        yield from _leaves(value, name + ".") if isinstance(value, dict) else [(name, value)]


def _torch_stats(device: DeviceLike) -> dict[str, Any]:
    return torch._C._accelerator_getDeviceStats(_existing(device)) if is_initialized() else {}


def _amount(device: DeviceLike, counter: str, column: str) -> int:
    stats = _torch_stats(device)
    return stats[counter]["all"][column] if stats else 0


def memory_stats_as_nested_dict(device: DeviceLike = None) -> dict[str, Any]:
    """`memory_stats`, with a level of dictionary for each part of a key."""
    if stats := _torch_stats(device):
        stats.setdefault("num_oom_rejections", 0)  # no request is refused without a try
        stats["reserved_bytes_by_private_pools"] = {
            pool: {
                name: dict(zip(_COLUMNS, row, strict=True)) for name, row in zip(_POOLS, rows, strict=True)
            }
            for pool, rows in _C.private_pool_stats(_existing(device)).items()
        }
    return stats


def memory_stats(device: DeviceLike = None) -> dict[str, Any]:
    """Counters with torch.cuda's keys, such as "allocated_bytes.all.peak". Empty before the first use."""
    return collections.OrderedDict(sorted(_leaves(memory_stats_as_nested_dict(device))))


def memory_allocated(device: DeviceLike = None) -> int:
    """The bytes that tensors hold."""
    return _amount(device, "allocated_bytes", "current")


def max_memory_allocated(device: DeviceLike = None) -> int:
    """The peak of `memory_allocated`."""
    return _amount(device, "allocated_bytes", "peak")


def memory_reserved(device: DeviceLike = None) -> int:
    """The bytes taken from CANN, whether in use or cached."""
    return _amount(device, "reserved_bytes", "current")


def max_memory_reserved(device: DeviceLike = None) -> int:
    """The peak of `memory_reserved`."""
    return _amount(device, "reserved_bytes", "peak")


def reset_peak_memory_stats(device: DeviceLike = None) -> None:
    """Starts every peak again from its current value."""
    if is_initialized():
        torch.accelerator.reset_peak_memory_stats(_existing(device))


def reset_accumulated_memory_stats(device: DeviceLike = None) -> None:
    """Zeroes the "allocated" and "freed" totals and the counts of retries and failures."""
    if is_initialized():
        torch.accelerator.reset_accumulated_memory_stats(_existing(device))


def _older_name(name: str, function: Any) -> Any:
    def older(device: DeviceLike = None) -> Any:
        warnings.warn(f"torch.npu.{name} is deprecated for {function.__name__}", FutureWarning, stacklevel=2)
        return function(device)

    older.__name__ = older.__qualname__ = name
    older.__doc__ = f"An older name of `{function.__name__}`."
    return older


memory_cached = _older_name("memory_cached", memory_reserved)
max_memory_cached = _older_name("max_memory_cached", max_memory_reserved)
reset_max_memory_allocated = _older_name("reset_max_memory_allocated", reset_peak_memory_stats)
reset_max_memory_cached = _older_name("reset_max_memory_cached", reset_peak_memory_stats)


def _size(count: int) -> str:
    step = min(max(count.bit_length() - 1, 0) // 10, 5)
    return f"{count / 1024**step:.1f} {'KMGTP'[step - 1]}iB" if step else f"{count} B"


def memory_summary(device: DeviceLike = None, abbreviated: bool = False) -> str:
    """`memory_stats` as a table. Unless `abbreviated`, the large and the small blocks get rows too."""
    index = _existing(device)
    stats = _torch_stats(index)
    header = f"{'Metric':<22}" + "".join(
        f"| {c:>11} " for c in ("Cur Usage", "Peak Usage", "Tot Alloc", "Tot Freed")
    )
    lines = [
        f"PyTorch NPU memory summary, device ID {index}",
        f"NPU OOMs: {stats['num_ooms']}, allocation retries: {stats['num_alloc_retries']}",
        "=" * len(header),
        header,
    ]
    for key, title in _SUMMARY.items():
        rows = {title: stats[key].get("all", stats[key])}
        if "all" in stats[key] and not abbreviated:
            rows |= {f"  from {pool} pool": stats[key][f"{pool}_pool"] for pool in ("large", "small")}
        show = _size if key.endswith("_bytes") else str
        lines.append("-" * len(header))
        lines += [
            f"{name:<22}" + "".join(f"| {show(row[c]):>11} " for c in _COLUMNS) for name, row in rows.items()
        ]
    return "".join(line.rstrip() + "\n" for line in lines)


def host_memory_stats_as_nested_dict() -> dict[str, Any]:
    """`host_memory_stats`, with a level of dictionary for each part of a key."""
    return _C.host_memory_stats() if is_initialized() else {}


def host_memory_stats() -> dict[str, Any]:
    """The pinned allocator's counters, with torch.cuda's keys. Empty before the first use."""
    return collections.OrderedDict(sorted(_leaves(host_memory_stats_as_nested_dict())))


def reset_peak_host_memory_stats() -> None:
    """`reset_peak_memory_stats` for pinned memory."""
    _C.reset_host_memory_stats(True)


def reset_accumulated_host_memory_stats() -> None:
    """`reset_accumulated_memory_stats` for pinned memory."""
    _C.reset_host_memory_stats(False)
