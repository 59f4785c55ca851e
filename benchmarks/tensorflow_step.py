"""The time of a Keras convnet's training step on the NPU, beside TensorFlow's CPU device.

Run it with the Python of `.venv-tensorflow`. On the software device the ratio is the cost of the plugin and
of the device's own kernels, and says nothing of a card.
"""

import argparse
import statistics
import time
from collections.abc import Callable

import keras
import numpy as np
import tensorflow as tf
from keras import layers

GOAL = 1.5


def convnet() -> keras.Model:
    blocks = [
        layer
        for channels in (32, 64, 128)
        for layer in (
            layers.Conv2D(channels, 3, padding="same", use_bias=False),
            layers.BatchNormalization(),
            layers.ReLU(),
            layers.MaxPooling2D(),
        )
    ]
    head = [layers.Flatten(), layers.Dense(128, activation="relu"), layers.Dropout(0.25), layers.Dense(10)]
    return keras.Sequential([keras.Input((32, 32, 3)), *blocks, *head])


def stepper(device: str, batch: int) -> Callable[[], float]:
    """A function that feeds a batch from the host, trains on it, and waits for the loss."""
    random = np.random.default_rng(0)
    data = random.normal(size=(batch, 32, 32, 3)).astype("float32"), random.integers(10, size=batch)
    with tf.device(device):
        keras.utils.set_random_seed(0)
        model = convnet()
        model.compile("adam", keras.losses.SparseCategoricalCrossentropy(from_logits=True), jit_compile=False)
        model.optimizer.build(model.trainable_variables)
    train = tf.function(model.train_step)

    def step() -> float:
        with tf.device(device):
            return float(train(data)["loss"])

    return step


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batch", type=int, default=64)
    parser.add_argument("--rounds", type=int, default=10)
    arguments = parser.parse_args()
    if not tf.config.list_physical_devices("NPU"):
        raise SystemExit('there is no NPU; for the software device, eval "$(python -m torch_npu.sim env)"')
    steps = {device: stepper(f"/{device}:0", arguments.batch) for device in ("CPU", "NPU")}
    losses = {device: [step() for _ in range(3)] for device, step in steps.items()}
    np.testing.assert_allclose(losses["NPU"], losses["CPU"], rtol=1e-2)

    # In turns, so that other load falls on both. A turn's first step meets the other's spinning threads.
    wall: dict[str, list[float]] = {device: [] for device in steps}
    busy: dict[str, list[float]] = {device: [] for device in steps}
    for _ in range(arguments.rounds):
        for device, step in steps.items():
            step()
            for _ in range(4):
                start, start_busy = time.perf_counter(), time.process_time()
                step()
                wall[device].append(time.perf_counter() - start)
                busy[device].append(time.process_time() - start_busy)
    print(f"Convnet, batch {arguments.batch} of 32x32, Adam; median of {len(wall['CPU'])} steps")
    for name, times in (("wall time", wall), ("processor time", busy)):
        cpu, npu = (statistics.median(times[device]) * 1e3 for device in steps)
        print(f"{name:15} CPU {cpu:7.1f} ms   NPU {npu:7.1f} ms   ratio {npu / cpu:.2f}")
    print(f"The goal for the ratio of wall times is at most {GOAL}.")


if __name__ == "__main__":
    main()
