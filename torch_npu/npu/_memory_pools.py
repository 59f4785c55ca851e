"""Memory kept apart in pools, and memory from the user's own allocator."""

import contextlib
import ctypes
from collections.abc import Iterator
from typing import Any, NamedTuple

from torch_npu import _C
from torch_npu.npu._devices import _existing, is_initialized
from torch_npu.npu._memory_history import memory_snapshot
from torch_npu.npu._memory_stats import max_memory_reserved
from torch_npu.npu._utils import DeviceLike


class _Functions(NamedTuple):
    allocate: int
    free: int


_OWN = _Functions(0, 0)
_current = _OWN


class _NPUAllocator:
    def __init__(self, allocator: _Functions) -> None:
        self._allocator = allocator

    def allocator(self) -> _Functions:
        """What `MemPool` takes."""
        return self._allocator


class NPUPluggableAllocator(_NPUAllocator):
    """Two C functions of a shared library:

        void* alloc(size_t size, int device, aclrtStream stream);  // null if there is no room
        void free(void* address, size_t size, int device, aclrtStream stream);

    The device has finished with the memory when `free` is called.
    """

    def __init__(self, path_to_so_file: str, alloc_fn_name: str, free_fn_name: str) -> None:
        library = ctypes.CDLL(path_to_so_file)
        addresses = (
            ctypes.cast(library[name], ctypes.c_void_p).value for name in (alloc_fn_name, free_fn_name)
        )
        super().__init__(_Functions._make(addresses))


def change_current_allocator(allocator: _NPUAllocator) -> None:
    """Sends every allocation to `allocator`, with no cache between. Must come before the first tensor."""
    global _current
    if is_initialized() and any(map(max_memory_reserved, range(_C.count_devices()[0]))):
        raise RuntimeError("Can't swap an already initialized allocator")
    _current = allocator.allocator()
    _C.replace_allocator(_current)
    _C.set_caching(_current == _OWN)


def _get_current_allocator() -> _NPUAllocator:
    return _NPUAllocator(_current)


def get_allocator_backend() -> str:
    """ "native", or "pluggable" after `change_current_allocator`."""
    return "native" if _current == _OWN else "pluggable"


def caching_allocator_enable(value: bool = True) -> None:
    """With False, each tensor gets a segment of its own, and freeing it waits for the device."""
    _C.set_caching(value and _current == _OWN)


@contextlib.contextmanager
def caching_allocator_disabled() -> Iterator[None]:
    """A context with `caching_allocator_enable(False)`."""
    before = _C.is_caching()
    caching_allocator_enable(False)
    try:
        yield
    finally:
        caching_allocator_enable(before)


class MemPool:
    """Memory that only `use_mem_pool`, or a graph given its `id`, allocates from.

    With `use_on_oom` its free blocks also serve others when the device is full. With `no_split` each block
    is a whole segment.
    """

    def __init__(
        self, allocator: _Functions | None = None, use_on_oom: bool = False, no_split: bool = False
    ) -> None:
        if not isinstance(allocator, _Functions | None):
            raise TypeError(
                f"expected the result of NPUPluggableAllocator.allocator(), but got {allocator!r}"
            )
        self.allocator = allocator
        self._pool = _C.PrivatePool(allocator or _current, use_on_oom, not no_split)
        self.id = self._pool.id

    def __del__(self, empty_pool: Any = _C.empty_pool) -> None:
        if vars(self).pop("_pool", None) is not None:
            empty_pool(self.id)

    def use_count(self) -> int:
        """How many hold the pool: this object, open `use_mem_pool` contexts, and graphs."""
        return self._pool.use_count()

    def snapshot(self, include_traces: bool = True) -> list[dict[str, Any]]:
        """`memory_snapshot` of this pool."""
        return memory_snapshot(self.id, include_traces)


@contextlib.contextmanager
def use_mem_pool(pool: MemPool, device: DeviceLike = None) -> Iterator[None]:
    """A context in which this thread's allocations on a device come from `pool`."""
    index = _existing(device)
    _C.begin_pool(index, pool._pool)
    try:
        yield
    finally:
        _C.end_pool(index, pool._pool)
