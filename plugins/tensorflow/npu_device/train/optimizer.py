"""Loss scaling for Keras."""

from typing import Any

import tensorflow as tf

__all__ = ["NpuLossScaleOptimizer"]


def NpuLossScaleOptimizer(
    inner_optimizer: Any,
    dynamic: bool = True,
    initial_scale: float | None = None,
    dynamic_growth_steps: int | None = None,
) -> Any:
    """Keras's own loss scaling, so that a saved model loads without this package.

    The result also has `get_scaled_loss` and `get_unscaled_gradients`, which Keras 3 has dropped.
    """
    if dynamic:
        optimizer = tf.keras.mixed_precision.LossScaleOptimizer(
            inner_optimizer,
            initial_scale=initial_scale or 2.0**15,
            dynamic_growth_steps=dynamic_growth_steps or 2000,
        )
    elif initial_scale is None or dynamic_growth_steps is not None:
        raise ValueError("a fixed loss scale takes initial_scale, and no dynamic_growth_steps")
    else:
        optimizer = inner_optimizer
        optimizer.loss_scale_factor = initial_scale
    _add_methods_of_keras_2(optimizer)
    return optimizer


def _times(gradient: Any, factor: tf.Tensor) -> Any:
    if isinstance(gradient, tf.IndexedSlices):
        return tf.IndexedSlices(_times(gradient.values, factor), gradient.indices, gradient.dense_shape)
    return None if gradient is None else gradient * tf.cast(factor, gradient.dtype)


def _add_methods_of_keras_2(optimizer: Any) -> None:
    apply, are_unscaled = optimizer.apply, False

    def get_unscaled_gradients(grads: list[Any]) -> list[Any]:
        nonlocal are_unscaled
        are_unscaled = True
        return [_times(gradient, 1 / optimizer.scale_loss(tf.ones(()))) for gradient in grads]

    def apply_either(grads: list[Any], trainable_variables: list[Any] | None = None) -> Any:
        nonlocal are_unscaled
        if are_unscaled:  # Keras 3 divides by the scale itself
            grads = [_times(gradient, optimizer.scale_loss(tf.ones(()))) for gradient in grads]
        are_unscaled = False
        return apply(grads, trainable_variables)

    optimizer.get_scaled_loss = optimizer.scale_loss
    optimizer.get_unscaled_gradients = get_unscaled_gradients
    optimizer.apply = apply_either
