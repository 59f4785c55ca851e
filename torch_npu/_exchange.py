"""Tensors that come from, or go to, somewhere else: checkpoints, other libraries and other processes."""

import functools
import threading
from multiprocessing.reduction import ForkingPickler
from typing import Any, NoReturn

import torch
from torch.multiprocessing.reductions import reduce_storage
from torch.utils.dlpack import DLDeviceType

from torch_npu import npu
from torch_npu.npu._format import Format
from torch_npu.utils.storage import _rebuild_npu_tensor


def allow_vendor_checkpoints() -> None:
    torch.serialization.add_safe_globals([_rebuild_npu_tensor, Format])


def _refuse_to_share() -> NoReturn:
    raise NotImplementedError(
        "NPU tensors cannot be shared between processes. Send tensor.cpu(), and move it on arrival."
    )


def _reduce_storage(storage: torch.UntypedStorage) -> Any:
    if storage.device.type != "npu":
        return reduce_storage(storage)
    # A queue pickles on a thread of its own, where an error is only printed and the reader waits for ever.
    # So there it is the reader that raises.
    if threading.current_thread().name == "QueueFeederThread":
        return _refuse_to_share, ()
    _refuse_to_share()


def refuse_sharing() -> None:
    ForkingPickler.register(torch.UntypedStorage, _reduce_storage)


def _make_ready(device: torch.device, consumer: int | None) -> None:
    """Orders a consumer's stream, given as an aclrtStream, after our work.

    None is the default stream, and with -1 the consumer sees to the order itself.
    """
    current, default = npu.current_stream(device), npu.default_stream(device)
    if consumer is None and current != default:
        default.wait_stream(current)
    # Reading the handle also hands CANN whatever the launch queue still holds.
    if consumer not in (current.npu_stream, None, -1):
        current.synchronize()


def teach_dlpack() -> None:
    """Torch's C++ knows this device as kDLExtDev. Its Python stops knowing it once it has been renamed, knows
    only CUDA's streams, and has no hook for either."""
    describe, export = torch.Tensor.__dlpack_device__, torch.Tensor.__dlpack__

    def is_ours(tensor: torch.Tensor) -> bool:
        return tensor.device.type == "npu" and not torch.overrides.has_torch_function_unary(tensor)

    @functools.wraps(describe)
    def device(self: torch.Tensor) -> Any:
        return (DLDeviceType.kDLExtDev, self.device.index) if is_ours(self) else describe(self)

    @functools.wraps(export)
    def capsule(self: torch.Tensor, **options: Any) -> Any:
        exported = export(self, **options)  # first, since it may queue a copy
        if is_ours(self):
            _make_ready(self.device, options.get("stream", -1))
        return exported

    torch.Tensor.__dlpack_device__, torch.Tensor.__dlpack__ = device, capsule  # type: ignore[method-assign]
