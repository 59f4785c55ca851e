"""Two Keras models with their data, as a user would write them: nothing here knows of the NPU."""

import keras
import numpy as np
from keras import layers


def convnet(channels: int = 8, size: int = 12) -> keras.Model:
    return keras.Sequential(
        [
            keras.Input((size, size, 3)),
            layers.Conv2D(channels, 3, padding="same", use_bias=False),
            layers.BatchNormalization(),
            layers.ReLU(),
            layers.MaxPooling2D(),
            layers.Conv2D(2 * channels, 3, padding="same", activation="relu"),
            layers.MaxPooling2D(),
            layers.Conv2D(4 * channels, 3, padding="same", activation="relu"),
            layers.GlobalAveragePooling2D(),
            layers.Dropout(0.25),
            layers.Dense(10),
        ]
    )


def images(count: int, size: int = 12) -> tuple[np.ndarray, np.ndarray]:
    random = np.random.default_rng(0)
    labels = random.integers(10, size=count)
    pixels = random.normal(size=(10, 1, 1, 3))[labels] + random.normal(size=(count, size, size, 3))
    return pixels.astype("float32"), labels


def transformer() -> keras.Model:
    tokens = keras.Input((8,), dtype="int32")
    x = layers.Embedding(20, 16)(tokens)
    y = layers.LayerNormalization()(x)
    x += layers.MultiHeadAttention(2, 8, dropout=0.1)(y, y, use_causal_mask=True)
    x += layers.Dense(16)(layers.Dense(32, activation="gelu")(layers.LayerNormalization()(x)))
    return keras.Model(tokens, layers.Dense(20)(x))


def sentences(count: int) -> tuple[np.ndarray, np.ndarray]:
    tokens = (np.random.default_rng(0).integers(20, size=(count, 1)) + 3 * np.arange(9)) % 20
    return tokens[:, :-1].astype("int32"), tokens[:, 1:]
