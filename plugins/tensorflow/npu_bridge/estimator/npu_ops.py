"""The TF Adapter's own operations, made of TensorFlow's so that a saved graph loads anywhere."""

from typing import Any

import tensorflow as tf

__all__ = ["dropout", "initialize_system", "shutdown_system"]


def dropout(
    x: Any, keep_prob: Any, noise_shape: Any = None, seed: int | None = None, name: str | None = None
) -> tf.Tensor:
    return tf.nn.dropout(x, 1 - keep_prob, noise_shape, seed, name)


def initialize_system(name: str | None = None) -> tf.Operation:
    """Nothing is left to do: a device starts with its first session."""
    return tf.no_op(name)


def shutdown_system(name: str | None = None) -> tf.Operation:
    """Nothing is left to do: a device is let go at exit."""
    return tf.no_op(name)
