"""Opening a device."""

import tensorflow as tf
from tensorflow_npu import _runtime


class NpuDeviceHandle:
    def __init__(self, name: str) -> None:
        self._name = name

    def name(self) -> str:
        """For `tf.device`."""
        return self._name

    def as_default(self) -> "NpuDeviceHandle":
        # TensorFlow prefers the first NPU of its own accord, and places better when it is not told to.
        if self._name != "/device:NPU:0":
            self._scope = tf.device(self._name)
            self._scope.__enter__()
        return self


def open(device_id: int | None = None) -> NpuDeviceHandle:
    """The NPU with this id, by default that of ASCEND_DEVICE_ID, else 0."""
    return NpuDeviceHandle(_runtime.choose_device(device_id))
