"""Makes `npu` known to torch."""

import atexit
import os
import sys
import threading
from typing import Any, NoReturn

import torch

from _torch_npu_autoload import Request
from torch_npu import _C, _compile, _exchange, _runtime, distributed, npu, sim
from torch_npu.sim import _checkers


def _refuse(*args: Any, **kwargs: Any) -> NoReturn:
    raise RuntimeError(_runtime.GPU_MESSAGE)


def _stand_aside() -> None:
    """Gives the names that code asks before it picks a device, and leaves torch.accelerator to the GPU."""
    torch.npu = sys.modules["torch.npu"] = npu  # type: ignore[attr-defined]
    storages = (torch.UntypedStorage, torch.TypedStorage)
    for owner in (torch.Tensor, torch.nn.Module, *storages):
        owner.npu = _refuse  # type: ignore[union-attr]
    for owner in (torch.Tensor, *storages):
        owner.is_npu = False  # type: ignore[union-attr]


def _profile_only_what_exists() -> None:
    """Torch would time the NPU by default, and fail to wait for it, even where it cannot be used."""
    supported = torch.autograd._supported_activities

    def usable() -> set[torch.profiler.ProfilerActivity]:
        has_device = _C.count_devices()[0] > 0 and not _C.is_in_bad_fork()
        return supported() - (set() if has_device else {torch.profiler.ProfilerActivity.PrivateUse1})

    torch.autograd._supported_activities = usable


def _drop_work_after_ctrl_c() -> None:
    if isinstance(getattr(sys, "last_value", None), KeyboardInterrupt):
        _C.abandon_work()


def _take_over() -> None:
    if (owner := torch._C._get_privateuse1_backend_name()) != "privateuseone":
        raise ImportError(f"torch has one slot for an outside device, and {owner!r} already holds it")
    if operators := os.environ.get("TORCH_NPU_FALLBACK_OPS"):
        from torch_npu import _fallback_ops

        _fallback_ops.apply(operators)
    if _runtime.choice is _runtime.Choice.SIM:
        _C.use_libraries_in(str(sim.library_folder()))
        if _runtime.asked is Request.AUTO:
            _C.set_first_use_notice(_runtime.SIM_NOTICE)
        _checkers.connect()
    # Hooks first: once the backend is renamed, every query for the accelerator goes to them.
    _C.register_with_torch()
    _C.handle_signals_on(threading.main_thread().ident or 0)
    atexit.register(_drop_work_after_ctrl_c)
    torch.utils.rename_privateuse1_backend("npu")
    torch._register_device_module("npu", npu)
    torch.utils.generate_methods_for_privateuse1_backend(for_storage=True)
    _profile_only_what_exists()
    _exchange.teach_dlpack()
    _exchange.refuse_sharing()
    # As `cuda` is, so that a lazy module can be moved before its first call.
    torch.nn.parameter.UninitializedTensorMixin._allowed_methods.append(torch.Tensor.npu)  # type: ignore[attr-defined]
    _compile.register()
    distributed._register()


def register() -> None:
    transfer = os.environ.get("TORCH_TRANSFER_TO_NPU", "")
    if transfer not in ("", "0", "1"):
        raise ValueError(f"TORCH_TRANSFER_TO_NPU={transfer}: expected 0 or 1")
    if _runtime.choice is _runtime.Choice.NONE:
        _stand_aside()
    else:
        _take_over()
    _exchange.allow_vendor_checkpoints()
    torch.distributed.is_hccl_available = distributed.is_hccl_available  # type: ignore[attr-defined]
    # So that `from torch.npu.amp import ...` finds these modules, and does not run them a second time.
    for name, module in list(sys.modules.items()):
        if name.startswith("torch_npu.npu."):
            sys.modules[name.replace("torch_npu", "torch", 1)] = module
    if transfer == "1":
        from torch_npu.contrib import transfer_to_npu  # noqa: F401
