"""Flax models as their users write them, for benchmarks/jax_step.py and the JAX plugin's tests."""

from collections.abc import Callable
from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
import optax


class Block(nn.Module):
    heads: int
    decode: bool

    @nn.compact
    def __call__(self, x: jax.Array, mask: jax.Array | None) -> jax.Array:
        x += nn.MultiHeadDotProductAttention(self.heads, decode=self.decode)(nn.LayerNorm()(x), mask=mask)
        hidden = nn.gelu(nn.Dense(4 * x.shape[-1])(nn.LayerNorm()(x)))
        return x + nn.Dense(x.shape[-1])(hidden)


class Transformer(nn.Module):
    """A GPT. With `decode` it takes the one token at position `start`, and keeps a KV cache."""

    vocabulary: int
    length: int
    width: int
    heads: int
    layers: int
    decode: bool = False

    @nn.compact
    def __call__(self, tokens: jax.Array, start: jax.Array | int = 0) -> jax.Array:
        positions = start + jnp.arange(tokens.shape[1])
        x = nn.Embed(self.vocabulary, self.width)(tokens) + nn.Embed(self.length, self.width)(positions)
        mask = None if self.decode else nn.make_causal_mask(tokens)
        for _ in range(self.layers):
            x = Block(self.heads, self.decode)(x, mask)
        return nn.Dense(self.vocabulary)(nn.LayerNorm()(x))


def training_step(model: nn.Module, optimizer: optax.GradientTransformation) -> Callable[..., Any]:
    """From the parameters, the optimizer's state and a batch to the next two and the loss."""

    def step(parameters: Any, state: Any, inputs: jax.Array, labels: jax.Array) -> tuple[Any, Any, jax.Array]:
        def loss_of(parameters: Any) -> jax.Array:
            logits = model.apply(parameters, inputs)
            return optax.softmax_cross_entropy_with_integer_labels(logits, labels).mean()

        loss, gradients = jax.value_and_grad(loss_of)(parameters)
        updates, state = optimizer.update(gradients, state, parameters)
        return optax.apply_updates(parameters, updates), state, loss

    return step
