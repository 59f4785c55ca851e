"""Loss scaling for `tf.compat.v1.train`."""

from typing import Any

import tensorflow as tf
from npu_device.train.optimizer import _times
from tensorflow_npu._options import require_one_worker

__all__ = ["NPULossScaleOptimizer"]


class NPULossScaleOptimizer(tf.compat.v1.train.Optimizer):
    """Scales the loss, unscales the gradients, and skips a step whose gradients are not all finite."""

    def __init__(
        self, opt: tf.compat.v1.train.Optimizer, loss_scale_manager: Any, is_distributed: bool = False
    ) -> None:
        if is_distributed:
            require_one_worker()
        super().__init__(use_locking=False, name="NPULossScaleOptimizer")
        self._inner = opt
        self._manager = loss_scale_manager

    def compute_gradients(self, loss: Any, *args: Any, **kwargs: Any) -> list[tuple[Any, Any]]:
        scale = self._manager.get_loss_scale()
        scaled = (lambda: _times(loss(), scale)) if callable(loss) else _times(loss, scale)
        pairs = self._inner.compute_gradients(scaled, *args, **kwargs)
        return [(_times(gradient, 1 / scale), variable) for gradient, variable in pairs]

    def apply_gradients(
        self, grads_and_vars: Any, global_step: Any = None, name: str | None = None
    ) -> tf.Operation:
        pairs = list(grads_and_vars)

        def step() -> tf.Operation:
            return tf.group(self._inner.apply_gradients(pairs, global_step, name))

        if not self._manager.get_enable_overflow_check():
            return step()
        gradients = [g.values if isinstance(g, tf.IndexedSlices) else g for g, _ in pairs if g is not None]
        are_finite = tf.reduce_all([tf.reduce_all(tf.math.is_finite(gradient)) for gradient in gradients])
        return tf.group(tf.cond(are_finite, step, tf.no_op), self._manager.update_loss_scale(are_finite))

    def get_slot(self, *args: Any) -> Any:
        return self._inner.get_slot(*args)

    def get_slot_names(self) -> list[str]:
        return self._inner.get_slot_names()

    def variables(self) -> list[Any]:
        return self._inner.variables()
