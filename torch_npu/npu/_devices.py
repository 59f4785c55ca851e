"""Initialization, the current device, and what a device is like."""

import os
import re
from dataclasses import dataclass

import torch

from torch_npu import _C, _runtime
from torch_npu.npu import _allocator_options, _deferred
from torch_npu.npu._availability import device_count
from torch_npu.npu._utils import DeviceLike, _get_device_index
from torch_npu.sim import _checkers


def _lazy_init() -> None:
    if _runtime.choice is _runtime.Choice.NONE:
        raise RuntimeError(_runtime.GPU_MESSAGE)
    _allocator_options.read_environment()
    _checkers.connect()
    _C.initialize()
    _deferred.run()


def _is_in_bad_fork() -> bool:
    return _C.is_in_bad_fork()


def _existing(device: DeviceLike) -> int:
    """The index of `device`, or of the current one, once the runtime has started and has found it."""
    _lazy_init()
    index = _get_device_index(device, optional=True)
    _C.check_device(index)
    return index


def _counted(device: DeviceLike) -> int:
    """As `_existing`, without starting the runtime."""
    index = _get_device_index(device, optional=True)
    if 0 <= index < device_count():
        return index
    return _existing(index)  # raises, with the reason


def init() -> None:
    """Starts the runtime now, and not at the first use."""
    _lazy_init()


def is_initialized() -> bool:
    """Whether this process has started the runtime."""
    return _C.is_initialized()


def current_device() -> int:
    """The index of this thread's current device."""
    _lazy_init()
    return _C.current_device()


def set_device(device: DeviceLike) -> None:
    """Sets this thread's current device. A negative index does nothing."""
    index = _get_device_index(device, optional=True)
    if index >= 0:
        _lazy_init()
        _C.set_device(index)


class device:
    """A context in which `device` is the current one. A negative index does nothing."""

    def __init__(self, device: DeviceLike) -> None:
        self.idx = _get_device_index(device, optional=True)
        self._previous: list[int] = []

    def __enter__(self) -> None:
        previous = current_device() if self.idx >= 0 else -1
        set_device(self.idx)
        self._previous.append(previous)

    def __exit__(self, *exception: object) -> None:
        set_device(self._previous.pop())


class device_of(device):
    """A context in which the device of a tensor or storage is the current one, if that is an NPU."""

    def __init__(self, obj: torch.Tensor | torch.UntypedStorage) -> None:
        super().__init__(obj.device if obj.device.type == "npu" else -1)


def synchronize(device: DeviceLike = None) -> None:
    """Waits for all work on all streams of a device, and raises if any of it failed."""
    torch.accelerator.synchronize(_existing(device))


def can_device_access_peer(device_id: DeviceLike, peer_device_id: DeviceLike) -> bool:
    """Whether one device can copy straight to the other."""
    return _C.can_access_peer(_existing(device_id), _existing(peer_device_id))


def utilization(device: DeviceLike = None) -> int:
    """How busy the device is, in percent: the mean of its cube and its vector cores."""
    rates = [rate for rate in _C.core_utilization(_existing(device)) if rate >= 0]
    if not rates:
        raise RuntimeError(f"CANN does not report the utilization of {_C.soc_name()}")
    return sum(rates) // len(rates)


def device_memory_used(device: DeviceLike = None) -> int:
    """The bytes of a device's memory that are not free, whichever process holds them."""
    free, total = torch.accelerator.get_memory_info(_existing(device))
    return total - free


def ipc_collect() -> None:
    """Has nothing to do: no NPU memory is ever shared between processes."""


def get_device_name(device_name: DeviceLike = None) -> str:
    """The SoC's name, such as Ascend910B1. Does not start the runtime."""
    _counted(device_name)
    return _C.soc_name()


def is_bf16_supported(including_emulation: bool = False) -> bool:
    """Whether the chip computes in bfloat16. With `including_emulation`, the CPU fallback counts."""
    return device_count() > 0 and (including_emulation or _C.has_bfloat16())


def get_amp_supported_dtype() -> list[torch.dtype]:
    """The dtypes that `torch.autocast("npu")` can cast to."""
    lacks_bfloat16 = device_count() > 0 and not _C.has_bfloat16()
    return [torch.float16] if lacks_bfloat16 else [torch.float16, torch.bfloat16]


def get_device_capability(device: DeviceLike = None) -> tuple[int, int]:
    """A stand-in for CUDA's compute capability, which TORCH_NPU_DEVICE_CAPABILITY=major.minor overrides.

    It is (8, 0) with bfloat16 and (7, 0) without, since that is what scripts compare it for.
    """
    _counted(device)
    if text := os.environ.get("TORCH_NPU_DEVICE_CAPABILITY", "").strip():
        if match := re.fullmatch(r"([0-9]+)\.([0-9]+)", text):
            return int(match[1]), int(match[2])
        raise ValueError(f"TORCH_NPU_DEVICE_CAPABILITY={text}: expected major.minor, such as 8.0")
    return (8, 0) if _C.has_bfloat16() else (7, 0)


@dataclass(frozen=True)
class _NPUDeviceProperties:
    name: str
    major: int
    minor: int
    total_memory: int
    cube_core_num: int
    vector_core_num: int
    L2_cache_size: int

    @property
    def multi_processor_count(self) -> int:
        return self.vector_core_num or self.cube_core_num


def get_device_properties(device_name: DeviceLike = None) -> _NPUDeviceProperties:
    """A device's name, memory in bytes, and cores."""
    index = _existing(device_name)
    _, total_memory = torch.accelerator.get_memory_info(index)
    return _NPUDeviceProperties(
        _C.soc_name(), *get_device_capability(index), total_memory, *_C.capabilities(index)
    )
