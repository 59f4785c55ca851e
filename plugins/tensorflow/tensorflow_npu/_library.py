"""The plugin's own functions, beside those that TensorFlow calls."""

import ctypes
from pathlib import Path

library = ctypes.CDLL(str(Path(__file__).parents[1] / "tensorflow-plugins" / "libtensorflow_npu.so"))
library.npu_tf_choose_runtime.restype = ctypes.c_char_p
library.npu_tf_show_devices.restype = ctypes.c_char_p
library.npu_tf_cpu_nodes.restype = ctypes.c_char_p
