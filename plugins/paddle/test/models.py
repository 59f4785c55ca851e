"""Two models, with a batch and an optimizer for each."""

import numpy as np
import paddle
from paddle import nn


class Encoder(nn.Layer):
    def __init__(self, dropout=0.0):
        super().__init__()
        self.words = nn.Embedding(50, 32)
        self.layers = nn.TransformerEncoder(nn.TransformerEncoderLayer(32, 4, 64, dropout, "gelu"), 2)
        self.head = nn.Linear(32, 10)

    def forward(self, tokens):
        mask = (tokens != 0).unsqueeze([1, 2])
        return self.head(self.layers(self.words(tokens), mask).mean(1))


def resnet():
    images = np.random.default_rng(0).standard_normal((4, 3, 64, 64), "float32")
    model = paddle.vision.models.resnet18(num_classes=10)
    return model, images, paddle.optimizer.Momentum(1e-4, parameters=model.parameters(), weight_decay=1e-4)


def encoder(dropout=0.0):
    tokens = np.random.default_rng(0).integers(0, 50, (4, 12))
    model, clip = Encoder(dropout), nn.ClipGradByGlobalNorm(1.0)
    return model, tokens, paddle.optimizer.AdamW(1e-3, parameters=model.parameters(), grad_clip=clip)


def train(model, batch, optimizer, steps=3, amp=None):
    """The losses. `amp` is a level and a dtype."""
    level, dtype = amp or ("O0", "float16")
    if level == "O2":
        model, optimizer = paddle.amp.decorate(model, optimizer, level, dtype)
    scaler = paddle.amp.GradScaler(amp is not None, init_loss_scaling=128)
    x, labels, losses = paddle.to_tensor(batch), paddle.to_tensor([3, 1, 4, 1]), []
    for _ in range(steps):
        with paddle.amp.auto_cast(amp is not None, level=level, dtype=dtype):
            loss = nn.functional.cross_entropy(model(x), labels)
        scaler.scale(loss).backward()
        scaler.step(optimizer)
        scaler.update()
        optimizer.clear_grad()
        losses.append(float(loss))
    return losses
