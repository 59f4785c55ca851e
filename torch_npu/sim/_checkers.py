"""Lets the software device's checkers hear what the backend knows: blocks, streams and source lines."""

import atexit
import ctypes
import os

import torch

from torch_npu import _C, sim

_connected = False


def connect() -> None:
    """Does nothing unless ASCEND_SIM_CHECK is set before the first use of the software device."""
    global _connected
    if _C.is_initialized() or _connected or not os.environ.get("ASCEND_SIM_CHECK", "").strip():
        return
    if not sim.is_active():
        return
    _connected = True
    device = ctypes.CDLL(str(sim.library_folder() / "libascendcl.so"))
    torch_folder, ours, standard_library = (
        os.fsencode(os.path.dirname(path) + os.sep)
        for path in (torch.__file__, os.path.dirname(__file__), os.__file__)
    )
    hidden = [torch_folder, ours, b"<frozen ", b"<eval_with_key>"]
    device.ascendSimSetLocator(ctypes.c_void_p(_C.start_origins(hidden, standard_library)))
    atexit.register(_C.stop_origins)  # the device outlives the interpreter
    _C.set_observer(ctypes.cast(device.ascendSimNotice, ctypes.c_void_p).value or 0)
