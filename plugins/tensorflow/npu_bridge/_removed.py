"""Names that need `tf.estimator`. They can be imported, and raise when they are called."""

from collections.abc import Callable
from typing import Any, NoReturn


def needs_estimator(name: str) -> Callable[..., NoReturn]:
    def refuse(*args: Any, **kwargs: Any) -> NoReturn:
        raise NotImplementedError(
            f"{name} needs tf.estimator, which TensorFlow removed in 2.16. Run the model's train_op in "
            "tf.compat.v1.Session(config=npu_config_proto()), or use Keras after "
            "npu_device.open().as_default()."
        )

    return refuse
