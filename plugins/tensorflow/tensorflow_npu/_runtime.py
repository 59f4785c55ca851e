"""Whether TensorFlow gets NPUs: see docs/architecture.md."""

import atexit
import os
import sys
import warnings

from tensorflow.python.eager import context

from . import _patches
from ._library import library

_has_chosen = False
_complaint = ""


def _choose() -> None:
    global _has_chosen, _complaint
    if failure := library.npu_tf_choose_runtime():
        raise RuntimeError(os.fsdecode(failure))
    _complaint = os.fsdecode(library.npu_tf_show_devices())
    _has_chosen = True
    atexit.register(library.npu_tf_end_session)
    _patches.install()


def discover() -> None:
    """The plugin calls this when TensorFlow loads it. That import must not fail because of us."""
    try:
        if not library.npu_tf_waits_to_be_asked():
            _choose()
        if _complaint:
            raise RuntimeError(_complaint)
    except RuntimeError as error:
        warnings.warn(f"tensorflow_npu: {error}", stacklevel=1)


def ask_for_devices() -> None:
    """For what counts as asking for an NPU. Raises RuntimeError, with the reason, if there is none."""
    state = context.context()
    if not _has_chosen:
        has_no_sign = library.npu_tf_waits_to_be_asked()
        if state._context_handle is not None:
            raise RuntimeError(
                "TensorFlow has already started without an NPU. Import npu_device or npu_bridge before the "
                "first operation, or set TORCH_NPU_RUNTIME=sim"
            )
        if has_no_sign and state.list_physical_devices("GPU"):
            raise RuntimeError(
                "this machine has a GPU and no NPU; set TORCH_NPU_RUNTIME=sim for the software device"
            )
        _choose()
        state.reinitialize_physical_devices()
        if has_no_sign:
            print(
                "tensorflow_npu: no Ascend card was found, so the NPU is the software device. "
                "Set TORCH_NPU_RUNTIME=cann to turn it off.",
                file=sys.stderr,
            )
    if not state.list_physical_devices("NPU"):
        raise RuntimeError(_complaint or "no NPU is visible")


def offer_devices() -> None:
    """As `ask_for_devices`, but leaves the error to the first use."""
    try:
        ask_for_devices()
    except RuntimeError:
        return


def choose_device(index: int | None) -> str:
    """The name of a device, by default that of ASCEND_DEVICE_ID. Hides the others if it is not too late."""
    ask_for_devices()
    state = context.context()
    devices = state.list_physical_devices("NPU")
    given = os.environ.get("ASCEND_DEVICE_ID", "0") if index is None else str(index)
    if not given.isdecimal() or int(given) >= len(devices):
        source = "ASCEND_DEVICE_ID" if index is None else "device_id"
        raise ValueError(f"{source}={given}: the NPUs are 0 to {len(devices) - 1}")
    device = devices[int(given)]
    if state._context_handle is None:
        state.set_visible_devices(device, "NPU")
    if device not in state.get_visible_devices("NPU"):
        raise RuntimeError(f"NPU {given} is hidden, and TensorFlow has already started")
    return f"/device:NPU:{state.get_visible_devices('NPU').index(device)}"
