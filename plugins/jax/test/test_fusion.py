"""Formulas become CANN's fused operators however they are written, and what only resembles them does not."""

import re

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
import optax
import pytest

RNG = np.random.default_rng(0)
X, WEIGHTS = RNG.normal(1, 2, (2, 2, 3, 8)).astype(np.float32)
SCALE, BIAS = RNG.normal(size=(2, 8)).astype(np.float32)
FUSED = r"aclnn((?:LayerNorm|Gelu|Softmax|LogSoftmax|ApplyAdam)\w*)"


@pytest.fixture
def fused_in(tmp_path, monkeypatch, quick_reference):
    """Checks a function against the CPU, and gives the fused operators that it ran."""
    monkeypatch.setenv("NPU_AUTO_FUSE_COMPILE_ARTIFACT_ROOT_DIR", str(tmp_path))

    def check(function, *arguments, tolerance=2e-5):
        got = jax.device_get(jax.jit(lambda *each: function(*each))(*arguments))
        with jax.default_device(jax.devices("cpu")[0]):
            expected = jax.device_get(jax.jit(function)(*arguments))
        for ours, theirs in zip(jax.tree.leaves(got), jax.tree.leaves(expected), strict=True):
            np.testing.assert_allclose(np.float32(ours), np.float32(theirs), rtol=tolerance, atol=tolerance)
        return set(re.findall(FUSED, max(tmp_path.glob("*/after_fusion.txt")).read_text()))

    return check


def with_gradients(function):
    def both(weights, *arguments):
        y, pull_back = jax.vjp(function, *arguments)
        return y, pull_back(weights.astype(y.dtype))

    return both


def flax_norm(x, scale, bias, **options):
    return nn.LayerNorm(**options).apply({"params": {"scale": scale, "bias": bias}}, x)


def plain_norm(x, scale, bias, ddof=0, axis=-1):
    spread = x.var(axis, ddof=ddof, keepdims=True) + 1e-5
    return (x - x.mean(axis, keepdims=True)) / jnp.sqrt(spread) * scale + bias


def gelu_with(cubic):
    return lambda x, *_: 0.5 * x * (1 + jnp.tanh((2 / np.pi) ** 0.5 * x * (1 + cubic * x * x)))


NORM, GELU = {"LayerNorm", "LayerNormBackward"}, {"GeluV2", "GeluBackwardV2"}
SOFTMAX = {"Softmax", "SoftmaxBackward"}
# What is fused in the function alone, and with its gradients.
LAYERS = {
    "flax_norm": (flax_norm, {"LayerNorm"}, NORM),
    "two_pass_norm": (lambda *x: flax_norm(*x, use_fast_variance=False), {"LayerNorm"}, NORM),
    "norm_without_bias": (lambda *x: flax_norm(*x, use_bias=False), {"LayerNorm"}, NORM),
    "plain_norm": (plain_norm, {"LayerNorm"}, NORM),
    "residual_norm": (lambda x, *rest: x + jnp.sin(flax_norm(x, *rest)), {"LayerNorm"}, NORM),
    "unbiased_norm": (lambda *x: plain_norm(*x, ddof=1), set(), set()),
    "column_norm": (lambda *x: plain_norm(*x, axis=1), set(), set()),
    "gelu": (lambda x, *_: nn.gelu(x), {"GeluV2"}, GELU),
    "exact_gelu": (lambda x, *_: nn.gelu(x, approximate=False), {"GeluV2"}, GELU),
    "factored_gelu": (gelu_with(0.044715), {"GeluV2"}, GELU),
    "other_curve": (gelu_with(0.0447), set(), set()),
    "softmax": (lambda x, *_: nn.softmax(x), {"Softmax"}, SOFTMAX),
    "column_softmax": (lambda x, *_: nn.softmax(x, 1), {"Softmax"}, set()),
    "log_softmax": (lambda x, *_: nn.log_softmax(x), {"LogSoftmax"}, set()),
}


@pytest.mark.parametrize("name", LAYERS)
def test_layer(name, fused_in):
    function, alone, in_training = LAYERS[name]
    assert fused_in(function, X, SCALE, BIAS) == alone
    assert fused_in(with_gradients(function), WEIGHTS, X, SCALE, BIAS) == in_training


def test_a_row_without_variance(fused_in):
    x = X.copy()
    x[0, 0] = 2
    assert fused_in(with_gradients(flax_norm), WEIGHTS, x, SCALE, BIAS, tolerance=2e-4) == NORM


def test_half_precision(fused_in):
    def block(x, scale, bias):
        return nn.softmax(nn.gelu(flax_norm(x, scale, bias, dtype=jnp.bfloat16)))

    arguments = WEIGHTS, X.astype(jnp.bfloat16), SCALE, BIAS
    assert fused_in(with_gradients(block), *arguments, tolerance=6e-2) == NORM | GELU | SOFTMAX


OPTIMIZERS = {
    "adam": (optax.adam(0.1), True),
    "adamw": (optax.adamw(0.1, 0.8, 0.95, 1e-3, weight_decay=0.3), True),
    "scheduled": (
        optax.chain(optax.clip_by_global_norm(1), optax.adamw(optax.cosine_decay_schedule(0.1, 5))),
        True,
    ),
    "nadam": (optax.nadam(0.1), False),
    "adabelief": (optax.adabelief(0.1), False),
    "inner_epsilon": (optax.adam(0.1, eps_root=0.1), False),
}


@pytest.mark.parametrize("name", OPTIMIZERS)
def test_optimizer(name, fused_in):
    optimizer, is_fused = OPTIMIZERS[name]

    def train(parameters):
        def step(carried, _):
            parameters, state = carried
            updates, state = optimizer.update(jax.tree.map(jnp.cos, parameters), state, parameters)
            return (optax.apply_updates(parameters, updates), state), None

        return jax.lax.scan(step, (parameters, optimizer.init(parameters)), length=4)[0]

    assert fused_in(train, [X, np.float32(0.5)]) == ({"ApplyAdamWV2"} if is_fused else set())
