"""The two things that TensorFlow's plugin interface has no say in: XLA, and the figures on memory."""

import ctypes
import functools
import sys
from typing import Any

from tensorflow.python.eager import context
from tensorflow.python.eager.polymorphic_function.polymorphic_function import Function
from tensorflow.python.framework.device_spec import DeviceSpecV2

from ._library import library
from ._options import warn_once


def _is_keras_asking() -> bool:
    frame: Any = sys._getframe()
    while frame and frame.f_globals.get("__name__", "").partition(".")[0] in ("tensorflow", __package__):
        frame = frame.f_back
    return bool(frame) and frame.f_globals.get("__name__", "").partition(".")[0] in ("keras", "tf_keras")


def _drop_jit_compile() -> None:
    """XLA has no backend for the NPU, and Keras asks for it as soon as it sees any accelerator."""
    original = Function.__init__

    @functools.wraps(original)
    def __init__(self: Function, *args: Any, **kwargs: Any) -> None:
        original(self, *args, **kwargs)
        state = context.context()
        if self._jit_compile and state.device_spec.device_type != "CPU" and state.get_visible_devices("NPU"):
            self._jit_compile = None
            if not _is_keras_asking():
                warn_once("jit_compile=True has no effect: XLA cannot compile for the NPU")

    Function.__init__ = __init__


def _memory(name: str, resets_peak: bool) -> dict[str, int] | None:
    """None for another kind of device."""
    state, spec = context.context(), DeviceSpecV2.from_string(name)
    if spec.device_type != "NPU":
        return None
    state.ensure_initialized()
    visible = state.get_visible_devices("NPU")
    if spec.device_index is None or spec.device_index >= len(visible):
        raise ValueError(f"{name!r} does not name one of the {len(visible)} visible NPUs")
    index = state.list_physical_devices("NPU").index(visible[spec.device_index])
    current, peak = ctypes.c_int64(), ctypes.c_int64()
    library.npu_tf_memory(index, resets_peak, ctypes.byref(current), ctypes.byref(peak))
    return {"current": current.value, "peak": peak.value}


def _report_memory() -> None:
    """TensorFlow answers with zeros for a plugin that has an allocator of its own."""
    get, reset = context.Context.get_memory_info, context.Context.reset_memory_stats

    def reset_memory_stats(self: context.Context, dev: str) -> None:
        if _memory(dev, resets_peak=True) is None:
            reset(self, dev)

    context.Context.get_memory_info = lambda self, dev: _memory(dev, resets_peak=False) or get(self, dev)
    context.Context.reset_memory_stats = reset_memory_stats


def install() -> None:
    _drop_jit_compile()
    _report_memory()
