"""The TF Adapter's interface for TensorFlow 2: `npu_device.open().as_default()`."""

from tensorflow_npu import _runtime

from . import compat, distribute, train
from ._device import open
from ._options import global_options, set_npu_loop_size

__all__ = ["compat", "distribute", "global_options", "open", "set_npu_loop_size", "train"]

_runtime.offer_devices()
