"""Whether there is a device, asked without initializing anything. See docs/availability.md."""

import contextlib
import os
import warnings

from torch_npu import _C, _runtime

_count_from_runtime = 0


def _report(count: int, complaint: str, failure: str) -> int:
    # Where no CANN is installed, having no device is the plain answer and needs no warning.
    if failure and (_runtime.choice is _runtime.Choice.SIM or _C.cann_is_present()):
        complaint = f"The NPU cannot be used: {failure}"
    if complaint:
        try:
            warnings.warn(complaint, stacklevel=3)
        except Warning as turned_into_error:
            # These queries promise not to raise, under `-W error` too.
            with contextlib.suppress(OSError):
                warnings.showwarning(turned_into_error, UserWarning, __file__, 0)
    return count


def device_count() -> int:
    """The number of visible NPUs. Asks the driver, so a child forked afterwards can still use them."""
    if _runtime.choice is _runtime.Choice.NONE:
        return 0
    return _report(*_C.count_devices())


def is_available() -> bool:
    """Whether an NPU can be used. Never raises.

    With PYTORCH_HAL_BASED_NPU_CHECK=1 this asks the driver, as `device_count` does; otherwise the runtime.
    """
    global _count_from_runtime
    if _runtime.choice is _runtime.Choice.NONE:
        return False
    if os.environ.get("PYTORCH_HAL_BASED_NPU_CHECK") == "1":
        return _report(*_C.count_devices()) > 0
    if _count_from_runtime == 0:
        _count_from_runtime = _report(*_C.count_devices_with_runtime())
    return _count_from_runtime > 0
