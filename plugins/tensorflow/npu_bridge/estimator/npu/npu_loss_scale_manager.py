"""How `NPULossScaleOptimizer` chooses its scale."""

import tensorflow as tf

__all__ = ["ExponentialUpdateLossScaleManager", "FixedLossScaleManager"]


class FixedLossScaleManager:
    def __init__(self, loss_scale: float, enable_overflow_check: bool = True) -> None:
        if loss_scale < 1:
            raise ValueError(f"loss_scale={loss_scale}: it must be at least 1")
        self._scale = float(loss_scale)
        self._checks = enable_overflow_check

    def get_loss_scale(self) -> tf.Tensor:
        return tf.constant(self._scale)

    def get_enable_overflow_check(self) -> bool:
        return self._checks

    def update_loss_scale(self, finite_grads: tf.Tensor) -> tf.Operation:
        return tf.no_op()


class ExponentialUpdateLossScaleManager:
    """Grows after `incr_every_n_steps` good steps in a row, and shrinks, to no less than 1, once
    `decr_every_n_nan_or_inf` steps have overflowed since its last change."""

    def __init__(
        self,
        init_loss_scale: float,
        incr_every_n_steps: int,
        decr_every_n_nan_or_inf: int = 2,
        incr_ratio: float = 2,
        decr_ratio: float = 0.8,
    ) -> None:
        if init_loss_scale < 1:
            raise ValueError(f"init_loss_scale={init_loss_scale}: it must be at least 1")
        self._limits = incr_every_n_steps, decr_every_n_nan_or_inf
        self._ratios = incr_ratio, decr_ratio
        self._scale = tf.Variable(float(init_loss_scale), trainable=False, name="loss_scale")
        self._good = tf.Variable(0, trainable=False, name="good_steps")
        self._bad = tf.Variable(0, trainable=False, name="bad_steps")

    def get_loss_scale(self) -> tf.Tensor:
        return tf.identity(self._scale)

    def get_enable_overflow_check(self) -> bool:
        return True

    def update_loss_scale(self, finite_grads: tf.Tensor) -> tf.Operation:
        good = tf.where(finite_grads, self._good + 1, 0)
        bad = tf.where(finite_grads, self._bad, self._bad + 1)
        grows, shrinks = good >= self._limits[0], bad >= self._limits[1]
        larger, smaller = (self._scale * ratio for ratio in self._ratios)
        scale = tf.where(grows & tf.math.is_finite(larger), larger, self._scale)
        return tf.group(
            self._scale.assign(tf.where(shrinks, tf.maximum(smaller, 1.0), scale)),
            self._good.assign(tf.where(grows | shrinks, 0, good)),
            self._bad.assign(tf.where(grows | shrinks, 0, bad)),
        )
