"""Reads the private form of the vendor's checkpoints, which name this function by this path."""

from typing import Any

import torch

from torch_npu import _C


def _rebuild_npu_tensor(
    storage: torch.TypedStorage,
    storage_offset: int,
    size: tuple[int, ...],
    stride: tuple[int, ...],
    requires_grad: bool,
    backward_hooks: Any,
    npu_storage_info: int,
) -> torch.Tensor:
    """A tensor that was on some NPU, saved by way of the CPU. Its bytes are plain whatever layout it had.

    `map_location` has seen its storage under the tag `cpu`. Unless that settled it, it is asked again, as
    if the tag were the current NPU.
    """
    where = torch.serialization._serialization_tls.map_location
    tag = f"npu:{_C.current_device()}"
    data = storage._untyped_storage
    if data.device.type == "cpu" and not (isinstance(where, dict) and "cpu" in where):
        # In place, so that other tensors over this storage still share it, and the host's copy is freed.
        storage._untyped_storage = torch.serialization._get_restore_location(where)(data, tag)
    elif data._fake_device == "cpu":
        data._fake_device = tag  # type: ignore[assignment]
    return torch._utils._rebuild_tensor_v2(
        storage, storage_offset, size, stride, requires_grad, backward_hooks
    )
