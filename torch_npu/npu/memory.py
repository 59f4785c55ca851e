"""The caching allocator's controls and statistics. See docs/memory.md."""

import operator

import torch

from torch_npu import _C
from torch_npu.npu import _allocator_options, streams
from torch_npu.npu._devices import _existing, _lazy_init, is_initialized
from torch_npu.npu._memory_history import (
    _dump_snapshot,  # noqa: F401
    _record_memory_history,  # noqa: F401
    _snapshot,  # noqa: F401
    memory_snapshot,
)
from torch_npu.npu._memory_pools import (
    MemPool,
    NPUPluggableAllocator,
    _get_current_allocator,  # noqa: F401
    _NPUAllocator,  # noqa: F401
    caching_allocator_disabled,
    caching_allocator_enable,
    change_current_allocator,
    get_allocator_backend,
    use_mem_pool,
)
from torch_npu.npu._memory_stats import (
    host_memory_stats,
    host_memory_stats_as_nested_dict,
    max_memory_allocated,
    max_memory_cached,
    max_memory_reserved,
    memory_allocated,
    memory_cached,
    memory_reserved,
    memory_stats,
    memory_stats_as_nested_dict,
    memory_summary,
    reset_accumulated_host_memory_stats,
    reset_accumulated_memory_stats,
    reset_max_memory_allocated,
    reset_max_memory_cached,
    reset_peak_host_memory_stats,
    reset_peak_memory_stats,
)
from torch_npu.npu._utils import DeviceLike

__all__ = [
    "MemPool",
    "NPUPluggableAllocator",
    "caching_allocator_alloc",
    "caching_allocator_delete",
    "caching_allocator_disabled",
    "caching_allocator_enable",
    "change_current_allocator",
    "empty_cache",
    "get_allocator_backend",
    "get_per_process_memory_fraction",
    "host_empty_cache",
    "host_memory_stats",
    "host_memory_stats_as_nested_dict",
    "max_memory_allocated",
    "max_memory_cached",
    "max_memory_reserved",
    "mem_get_info",
    "memory_allocated",
    "memory_cached",
    "memory_reserved",
    "memory_snapshot",
    "memory_stats",
    "memory_stats_as_nested_dict",
    "memory_summary",
    "reset_accumulated_host_memory_stats",
    "reset_accumulated_memory_stats",
    "reset_max_memory_allocated",
    "reset_max_memory_cached",
    "reset_peak_host_memory_stats",
    "reset_peak_memory_stats",
    "set_per_process_memory_fraction",
    "use_mem_pool",
]

_raw_blocks: dict[int, torch.Tensor] = {}


def empty_cache() -> None:
    """Waits for the devices, and gives CANN back every cached segment that no tensor uses."""
    if is_initialized():
        torch.accelerator.empty_cache()


def host_empty_cache() -> None:
    """`empty_cache` for pinned memory."""
    if is_initialized():
        torch._C._accelerator_emptyHostCache()


def mem_get_info(device: DeviceLike = None) -> tuple[int, int]:
    """A device's free and total bytes, as CANN sees them."""
    return torch.accelerator.get_memory_info(_existing(device))


def set_per_process_memory_fraction(fraction: float, device: DeviceLike = None) -> None:
    """Lets the allocator reserve at most this part of a device's memory."""
    if not isinstance(fraction, float):
        raise TypeError(f"the fraction must be a float, not {fraction!r}")
    if not 0 <= fraction <= 1:
        raise ValueError(f"Invalid fraction value: {fraction}. Allowed range: 0~1")
    _C.set_memory_fraction(_existing(device), fraction)


def get_per_process_memory_fraction(device: DeviceLike = None) -> float:
    """What `set_per_process_memory_fraction` set; at first, 1."""
    return _C.memory_fraction(_existing(device))


def caching_allocator_alloc(
    size: int, device: DeviceLike = None, stream: torch.Stream | int | None = None
) -> int:
    """The address of `size` bytes for another library, to use on `stream`, which may be an aclrtStream."""
    index = _existing(device)
    if stream is not None and not isinstance(stream, torch.Stream):
        stream = streams.ExternalStream(operator.index(stream), index)
    with streams.stream(stream):
        block = torch.empty(size, dtype=torch.uint8, device=torch.device("npu", index))
    _raw_blocks[block.data_ptr()] = block
    return block.data_ptr()


def caching_allocator_delete(mem_ptr: int) -> None:
    """Frees what `caching_allocator_alloc` returned."""
    if _raw_blocks.pop(mem_ptr, None) is None and mem_ptr != 0:
        raise ValueError(f"{mem_ptr:#x} is not a live result of caching_allocator_alloc")


def _set_allocator_settings(settings: str) -> None:
    """Takes what PYTORCH_NPU_ALLOC_CONF does, for later allocations."""
    _lazy_init()
    _allocator_options.apply(settings, "allocator settings")
