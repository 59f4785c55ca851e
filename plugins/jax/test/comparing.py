"""Runs a function on the NPU and on JAX's CPU backend, and compares the results."""

import zlib

import jax
import jax.numpy as jnp
import numpy as np

_TOLERANCES = {"float16": 4e-3, "bfloat16": 3e-2, "float32": 2e-5, "complex64": 2e-5}


# The CPU backend compiles in a third of the time with these.
_QUICKLY = {"xla_backend_optimization_level": 0, "xla_cpu_use_fusion_emitters": False}


def generator(name):
    return np.random.default_rng(zlib.crc32(str(name).encode()))


def jit(platform, function, **settings):
    return jax.jit(function, compiler_options=_QUICKLY if platform == "cpu" else None, **settings)


def run_on(platform, function, *arguments):
    device = jax.devices(platform)[0]
    with jax.default_device(device):
        results = jit(platform, function)(*jax.device_put(arguments, device))
    assert all(each.devices() == {device} for each in jax.tree.leaves(results))
    return jax.device_get(results)


def _are_alike(ours, theirs, tolerance):
    if not jnp.issubdtype(ours.dtype, jnp.inexact):
        return np.asarray(ours == theirs)
    most = _TOLERANCES.get(ours.dtype.name, 1e-11) if tolerance is None else tolerance
    wide = np.promote_types(ours.dtype, np.float32)
    return np.asarray(np.isclose(ours.astype(wide), theirs.astype(wide), most, most, equal_nan=True))


def check(function, *arguments, tolerance=None, constants=()):
    """Integers must be equal. `tolerance` is relative, to an element or else to 1.

    `constants` are more arguments, which only the NPU's compiler knows: XLA's takes liberties with them.
    """
    got = run_on("npu", lambda *given: function(*given, *constants), *arguments)
    expected = run_on("cpu", function, *arguments, *constants)
    assert jax.tree.structure(got) == jax.tree.structure(expected)
    assert jax.tree.leaves(expected)
    differences = []
    for (path, ours), theirs in zip(jax.tree.leaves_with_path(got), jax.tree.leaves(expected), strict=True):
        where = f"result{jax.tree_util.keystr(path)}"
        assert (ours.shape, ours.dtype) == (theirs.shape, theirs.dtype), where
        if (wrong := ~_are_alike(ours, theirs, tolerance)).any():
            places = np.argwhere(wrong)[:4].tolist()
            differences.append(f"{where} at {places}: {ours[wrong][:4]}, not {theirs[wrong][:4]}")
    if differences:
        raise AssertionError("\n".join(differences))


def gradient(function, arguments):
    """By the floating-point arguments, of a weighted sum of the floating-point results."""

    def total(*values):
        results = [x for x in jax.tree.leaves(function(*values)) if jnp.issubdtype(x.dtype, jnp.inexact)]
        return sum(
            (x * np.cos(np.arange(x.size)).reshape(x.shape).astype(x.dtype)).sum().real for x in results
        )

    return jax.grad(total, [n for n, x in enumerate(arguments) if jnp.issubdtype(x.dtype, jnp.floating)])
