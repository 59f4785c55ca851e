"""The `hccl` backend. Programs use it through torch.distributed."""

import copy
import functools
from typing import Any

import torch

from torch_npu import _C

__all__ = ["ProcessGroupHCCL", "is_available", "is_hccl_available"]

ProcessGroupHCCL = _C._distributed_c10d.ProcessGroupHCCL


def is_hccl_available() -> bool:
    """Whether `hccl` is a backend of torch.distributed here. Does not look for a device."""
    return "hccl" in torch.distributed.Backend.backend_list


is_available = is_hccl_available


def _create(group: Any, options: Any) -> Any:
    if options is not None and not isinstance(options, ProcessGroupHCCL.Options):
        raise TypeError(f"the hccl backend takes ProcessGroupHCCL.Options, not {type(options).__name__}")
    options = copy.copy(options) or ProcessGroupHCCL.Options()
    options._timeout = group.timeout
    options.group_name = group.group_id
    options.global_ranks_in_group = group.global_ranks_in_group
    return ProcessGroupHCCL(group.store, group.group_rank, group.group_size, options)


def _mend_default_backends() -> None:
    """Torch gives a group a default backend that it lacks if none is named, and none at all if they are named
    by device while an outside one is registered. DistributedDataParallel then fails."""
    c10d = torch.distributed.distributed_c10d
    make = c10d._new_process_group_helper

    @functools.wraps(make)
    def make_and_mend(*args: Any, **kwargs: Any) -> Any:
        group, store = make(*args, **kwargs)
        if isinstance(group, c10d.ProcessGroup):
            names = [group._get_backend(device).name() for device in group._device_types]
            usable = [name for name in ("hccl", "gloo") if name in names]
            if usable and group.name() in {"undefined", "gloo"} - set(names):
                group._set_default_backend(c10d.Backend.backend_type_map[usable[0]])
        return group, store

    c10d._new_process_group_helper = make_and_mend


def _register() -> None:
    _mend_default_backends()
    torch.distributed.Backend.register_backend("hccl", _create, extended_api=True, devices=["npu"])
