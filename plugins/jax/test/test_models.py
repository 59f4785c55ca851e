"""Flax models follow JAX's CPU backend. The plugin has no path to the host, so they run wholly on the NPU."""

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
import optax
import pytest
from jax_models import Transformer, training_step
from processes import run

# JAX warns of a donation that was not used.
pytestmark = [pytest.mark.filterwarnings("error::UserWarning"), pytest.mark.usefixtures("quick_reference")]

RNG = np.random.default_rng(0)
SIZES = {"vocabulary": 32, "length": 12, "width": 16, "heads": 2, "layers": 2}
TOKENS = RNG.integers(32, size=(4, 13), dtype=np.int32)


class ConvNet(nn.Module):
    @nn.compact
    def __call__(self, x):
        x = nn.max_pool(nn.relu(nn.Conv(4, (3, 3))(x)), (2, 2), (2, 2))
        x = nn.avg_pool(nn.relu(nn.GroupNorm(2)(nn.Conv(8, (3, 3), 2)(x))), (2, 2), (2, 2))
        return nn.Dense(10)(x.reshape(len(x), -1))


def drawn(shapes):
    return jax.tree.map(lambda each: RNG.normal(0, 0.3, each.shape).astype(each.dtype), shapes)


def on_both(function):
    results = []
    for platform in ("npu", "cpu"):
        with jax.default_device(jax.devices(platform)[0]):
            result = function()
        assert {device.platform for each in jax.tree.leaves(result) for device in each.devices()} == {
            platform
        }
        results.append(jax.device_get(result))
    return results


def check_training(model, optimizer, inputs, labels):
    initial = drawn(jax.eval_shape(model.init, jax.random.key(0), inputs))
    step = jax.jit(training_step(model, optimizer), donate_argnums=(0, 1))

    def train():
        parameters, state, losses = jax.tree.map(np.copy, initial), jax.jit(optimizer.init)(initial), []
        for _ in range(20):
            parameters, state, loss = step(jax.device_put(parameters), state, inputs, labels)
            losses.append(loss)
        return losses

    ours, theirs = on_both(train)
    assert theirs[-1] < 0.7 * theirs[0]
    np.testing.assert_allclose(ours, theirs, rtol=1e-3)


def test_a_convnet_trains():
    images, labels = (
        RNG.normal(size=(8, 16, 16, 3)).astype(np.float32),
        RNG.integers(10, size=8, dtype=np.int32),
    )
    check_training(ConvNet(), optax.sgd(0.05, momentum=0.9), images, labels)


def test_a_transformer_trains():
    check_training(Transformer(**SIZES), optax.adamw(0.02), TOKENS[:, :-1], TOKENS[:, 1:])


def test_fusion_saves_launches():
    model, optimizer = Transformer(**SIZES | {"layers": 1}), optax.adamw(0.02)
    parameters = jax.eval_shape(model.init, jax.random.key(0), TOKENS[:, 1:])
    arguments = parameters, jax.eval_shape(optimizer.init, parameters), TOKENS[:, :-1], TOKENS[:, 1:]
    lowered = jax.jit(training_step(model, optimizer), donate_argnums=(0, 1)).lower(*arguments)
    fused, plain = (lowered.compile({"npu_fusion": on}).cost_analysis()["launches"] for on in (True, False))
    assert 0 < fused <= 0.7 * plain


def test_a_decoder_samples_with_a_kv_cache_in_a_scan():
    model = Transformer(**SIZES, decode=True)
    shapes = jax.eval_shape(model.init, jax.random.key(0), TOKENS[:, :12])
    parameters = drawn(shapes["params"])

    @jax.jit
    def generate(parameters, first, seed):
        def step(carried, position):
            token, cache = carried
            logits, changed = model.apply(
                {"params": parameters, "cache": cache}, token, position, mutable="cache"
            )
            token = jax.random.categorical(jax.random.fold_in(jax.random.key(seed), position), logits)
            return (token, changed["cache"]), (token, logits)

        cache = jax.tree.map(jnp.zeros_like, shapes["cache"])
        return jax.lax.scan(step, (first, cache), jnp.arange(12))[1]

    (tokens, logits), (expected_tokens, expected_logits) = on_both(
        lambda: generate(parameters, TOKENS[:, :1], 7)
    )
    np.testing.assert_array_equal(tokens, expected_tokens)
    np.testing.assert_allclose(logits, expected_logits, atol=1e-4)
    assert len(np.unique(tokens)) > 10


@pytest.mark.sim
def test_the_checkers_raise_no_false_alarm(request):
    program = f"""
        sys.path.append({str(request.config.getini("pythonpath")[0])!r})
        import optax
        from jax_models import Transformer, training_step

        model, optimizer = Transformer(32, 12, 16, 2, 1), optax.adamw(0.02)
        tokens = np.ones((2, 12), np.int32)
        shapes = jax.eval_shape(model.init, jax.random.key(0), tokens)
        shapes = shapes, jax.eval_shape(optimizer.init, shapes)
        carried = jax.tree.map(lambda x: np.ones(x.shape, x.dtype), shapes)
        step = jax.jit(training_step(model, optimizer), donate_argnums=(0, 1))
        carried, losses = jax.device_put(carried), []
        for _ in range(8):  # enough for replays
            *carried, loss = step(*carried, tokens, tokens)
            losses.append(jax.device_put(loss, jax.devices()[1]) * 2)
            loss.copy_to_host_async()
        assert np.isfinite(jax.device_get(losses)).all()
        assert jax.lax.while_loop(lambda x: x < 100, lambda x: x * 3, jnp.int32(1)) == 243
    """
    assert run(program, ASCEND_SIM_CHECK="race,uninit") == ""
