"""Scripts in the style of TensorFlow 1."""

import tensorflow as tf

__all__ = ["enable_v1"]


def enable_v1() -> None:
    tf.compat.v1.disable_v2_behavior()
