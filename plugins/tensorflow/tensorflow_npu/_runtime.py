"""Whether TensorFlow gets NPUs, and which libraries stand behind them: see docs/architecture.md."""

import atexit
import enum
import importlib.util
import os
import sys
import warnings
from pathlib import Path

from tensorflow.python.eager import context

from . import _patches
from ._library import library


class _Request(enum.IntEnum):
    """As acl::Request in csrc/acl/choice.h."""

    AUTO = 0
    CANN = 1
    SIM = 2
    INVALID = 3


_has_chosen = False
_complaint = ""


def _software_device() -> Path:
    """The folder of its libraries. Imports neither torch nor torch_npu."""
    spec = importlib.util.find_spec("torch_npu")
    installed = [Path(spec.origin).with_name("sim") / "lib"] if spec and spec.origin else []
    exported = [Path(folder) for folder in os.environ.get("LD_LIBRARY_PATH", "").split(":") if folder]
    for folder in installed + exported:
        if (folder / "libascend_sim.so").exists():
            return folder.resolve()
    raise RuntimeError(
        "there is no NPU. For a card, source CANN's set_env.sh. For the software device, install torch_npu "
        'here, or take it from another environment with eval "$(python -m torch_npu.sim env)"'
    )


def _choose(request: _Request) -> None:
    global _has_chosen, _complaint
    if request is _Request.INVALID:
        raise RuntimeError(f"TORCH_NPU_RUNTIME={os.environ['TORCH_NPU_RUNTIME']}: expected auto, cann or sim")
    folder = None if request is _Request.CANN else os.fsencode(_software_device())
    _complaint = library.npu_tf_show_devices(folder).decode()
    _has_chosen = True
    atexit.register(library.npu_tf_end_session)
    _patches.install()


def discover() -> None:
    """The plugin calls this when TensorFlow loads it. That import must not fail because of us."""
    request = _Request(library.npu_runtime_choice())
    try:
        if request is not _Request.AUTO:
            _choose(request)
        if _complaint:
            raise RuntimeError(_complaint)
    except RuntimeError as error:
        warnings.warn(f"tensorflow_npu: {error}", stacklevel=1)


def ask_for_devices() -> None:
    """For what counts as asking for an NPU. Raises RuntimeError, with the reason, if there is none."""
    state = context.context()
    if not _has_chosen:
        request = _Request(library.npu_runtime_choice())
        if state._context_handle is not None:
            raise RuntimeError(
                "TensorFlow has already started without an NPU. Import npu_device or npu_bridge before the "
                "first operation, or set TORCH_NPU_RUNTIME=sim"
            )
        if request is _Request.AUTO and state.list_physical_devices("GPU"):
            raise RuntimeError(
                "this machine has a GPU and no NPU; set TORCH_NPU_RUNTIME=sim for the software device"
            )
        _choose(request)
        state.reinitialize_physical_devices()
        if request is _Request.AUTO:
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
