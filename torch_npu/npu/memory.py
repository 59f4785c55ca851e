"""The caching allocator's statistics and controls."""

from typing import Any

import torch

from torch_npu.npu._devices import _existing, is_initialized
from torch_npu.npu._utils import DeviceLike


def empty_cache() -> None:
    """Waits for the devices, and gives CANN back every cached segment that no tensor uses."""
    if is_initialized():
        torch.accelerator.empty_cache()


def memory_stats(device: DeviceLike = None) -> dict[str, Any]:
    """Counters with torch.cuda's keys, such as "allocated_bytes.all.peak". Empty before the first use."""
    return torch.accelerator.memory_stats(_existing(device)) if is_initialized() else {}


def memory_allocated(device: DeviceLike = None) -> int:
    """The bytes that tensors hold."""
    return memory_stats(device).get("allocated_bytes.all.current", 0)


def max_memory_allocated(device: DeviceLike = None) -> int:
    """The peak of `memory_allocated`."""
    return memory_stats(device).get("allocated_bytes.all.peak", 0)


def memory_reserved(device: DeviceLike = None) -> int:
    """The bytes taken from CANN, whether in use or cached."""
    return memory_stats(device).get("reserved_bytes.all.current", 0)


def max_memory_reserved(device: DeviceLike = None) -> int:
    """The peak of `memory_reserved`."""
    return memory_stats(device).get("reserved_bytes.all.peak", 0)


def reset_peak_memory_stats(device: DeviceLike = None) -> None:
    """Starts every peak again from its current value."""
    if is_initialized():
        torch.accelerator.reset_peak_memory_stats(_existing(device))


def reset_accumulated_memory_stats(device: DeviceLike = None) -> None:
    """Zeroes the "allocated" and "freed" totals and the counts of retries and failures."""
    if is_initialized():
        torch.accelerator.reset_accumulated_memory_stats(_existing(device))


def mem_get_info(device: DeviceLike = None) -> tuple[int, int]:
    """A device's free and total bytes, as CANN sees them."""
    return torch.accelerator.get_memory_info(_existing(device))
