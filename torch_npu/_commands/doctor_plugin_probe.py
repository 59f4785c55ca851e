"""The part of `doctor` that loads another framework, and computes on each NPU that its plugin gives it."""

import importlib
from collections.abc import Callable
from typing import Any


def _jax(jax: Any) -> list[float]:
    try:
        devices = jax.devices("npu")
    except RuntimeError as error:
        if "CANN was not found" in str(error):
            return []
        raise
    return [float(jax.device_put(1.0, device) + 1) for device in devices]


def _tensorflow(tf: Any) -> list[float]:
    tf.config.set_soft_device_placement(False)
    sums = []
    for device in tf.config.list_logical_devices("NPU"):
        with tf.device(device):
            sums.append(float(tf.ones([]) + 1))
    return sums


def _paddle(paddle: Any) -> list[float]:
    devices = [name for name in paddle.device.get_available_custom_device() or [] if name.startswith("npu")]
    return [float(paddle.to_tensor(1.0, place=paddle.set_device(name)) + 1) for name in devices]


def main(name: str, say: Callable[..., None]) -> None:
    try:
        framework = importlib.import_module(name)
        say(framework=framework.__version__)
        sums = {"jax": _jax, "tensorflow": _tensorflow, "paddle": _paddle}[name](framework)
    except Exception as error:
        return say(error=f"{type(error).__name__}: {error}")
    say(devices=len(sums)) if set(sums) <= {2} else say(error=f"1 + 1 gave {sums}")
