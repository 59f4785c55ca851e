"""Seeded programs that nest control flow around updates, where a pass that shares memory could go wrong.

Every value is a 4 x 4 matrix of int32, which wraps around, so results are exact however deep the program is.
"""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from comparing import generator, jit
from jax import lax

STEPS = [
    lambda x, y: x + y,
    lambda x, y: x * y + 1,
    lambda x, y: x - y.T,
    lambda x, y: x,
    lambda x, y: x.T,
    lambda x, y: x[::-1],
    lambda x, y: x @ y,
    lambda x, y: jnp.where(x > y, x, 3),
    lambda x, y: jnp.broadcast_to(x[1], (4, 4)),
    lambda x, y: jnp.concatenate([x[2:], y[:2]]),
    lambda x, y: jnp.full((4, 4), 5),
    lambda x, y: jnp.arange(16).reshape(4, 4) * 3,
    lambda x, y: x.at[1].set(y[2]),
    lambda x, y: x.at[y[0, 0] % 5].set(x[0]),
    lambda x, y: x.at[y[1] % 5].add(y),
    lambda x, y: x.at[jnp.arange(4), y[2] % 6].set(x[3]),
    lambda x, y: lax.dynamic_update_slice(x, y[:2, 1:], (y[3, 3] % 4, 1)),
    lambda x, y: x[y[0] % 4],
    lambda x, y: lax.optimization_barrier(x),
]


def block(rng, depth, count):
    """A function from any number of matrices to `count` of them."""
    statements = [control(rng, depth - 1) if depth and rng.random() < 0.3 else step(rng) for _ in range(5)]
    choices = rng.integers(8, size=(6, max(count, 3)))

    def run(*values):
        values = list(values)
        for statement, chosen in zip(statements, choices, strict=False):
            values += statement(*(values[-1 - each % len(values)] for each in chosen[:3]))
        return tuple(values[-1 - each % len(values)] for each in choices[-1, :count])

    return run


def step(rng):
    function = STEPS[rng.integers(len(STEPS))]
    return lambda x, y, _: [function(x, y)]


def control(rng, depth):
    first, second, count = block(rng, depth, 2), block(rng, depth, 2), int(rng.integers(4))

    def scan(x, y, z):
        def body(state, row):
            return first(z + row, *state), second(*state)[0][0]

        state, rows = lax.scan(body, (x, y), z, reverse=count % 2 == 0)
        return *state, rows

    forms = [
        lambda x, y, z: lax.fori_loop(0, count, lambda i, state: first(z + i, *state), (x, y)),
        lambda x, y, z: lax.fori_loop(0, z[0, 1] % 3, lambda i, state: first(z, *state), (x, y)),
        lambda x, y, z: lax.cond(z[1, 2] % 2 == 0, first, second, x, y),
        lambda x, y, z: lax.switch(z[2, 0] % 3, [first, lambda *same: same, second], x, y),
        scan,
    ]
    return forms[rng.integers(len(forms))]


@pytest.mark.share(15)
@pytest.mark.parametrize("seed", range(150))
def test_program(seed):
    """It runs twice, since a first run can leave something behind in the memory of constants."""
    rng = generator(("program", seed))
    program, runs = block(rng, 2, 5), rng.integers(-9, 9, (2, 3, 4, 4), np.int32)
    donated, results = (0, 2) if seed % 2 else (), {}
    for platform in ("npu", "cpu"):
        compiled, device = (
            jit(platform, program, donate_argnums=donated, keep_unused=True),
            jax.devices(platform)[0],
        )
        arguments = [[jax.device_put(each.copy(), device) for each in run] for run in runs]
        results[platform] = [np.array([*compiled(*each), each[1]]) for each in arguments]
    np.testing.assert_array_equal(results["npu"], results["cpu"])
