"""jax.numpy, jax.lax and jax.nn against the CPU backend, in float32: plain, under grad and under vmap."""

import re
from fnmatch import fnmatchcase

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from comparing import check, generator, gradient
from sweep_cases import CASES, REFUSED, WITHOUT_BFLOAT16

_TESTS = [
    f"{name}/{form}"
    for name, case in CASES.items()
    for form in ("plain", "grad", "vmap")
    if case.has_gradient or form != "grad"
]


def reason_for_refusing(test):
    return next((reason for pattern, reason in REFUSED.items() if fnmatchcase(test, pattern)), None)


@pytest.mark.share(8)
@pytest.mark.parametrize("test", _TESTS)
def test_function(test):
    name, form = test.split("/")
    (function, makers, _, tolerance), rng = CASES[name], generator(test)
    arguments = [np.asarray(make(rng)) for make in makers]
    if form == "grad":
        function = gradient(function, arguments)
    elif form == "vmap":
        function = jax.vmap(function)
        arguments = [np.stack([x, make(rng), make(rng)]) for x, make in zip(arguments, makers, strict=True)]
    if reason := reason_for_refusing(test):
        with pytest.raises(
            (NotImplementedError, jax.errors.JaxRuntimeError), match=r"lowering|translation rule"
        ):
            check(function, *arguments)
        pytest.xfail(reason)
    check(function, *arguments, tolerance=tolerance)


@pytest.mark.share(40)
@pytest.mark.parametrize(
    ("name", "dtype"),
    [(name, "float64") for name in CASES if not reason_for_refusing(f"{name}/plain")]
    + [(name, "bfloat16") for name in CASES if not re.search(WITHOUT_BFLOAT16, name)],
)
def test_other_precision(name, dtype):
    (function, makers, _, _), rng = CASES[name], generator(name)
    types = {"f": jnp.dtype(dtype), "i": np.int64 if dtype == "float64" else np.int32, "b": bool}
    arguments = [np.asarray(make(rng)) for make in makers]
    arguments = [x.astype(types[x.dtype.kind]) for x in arguments]
    with jax.enable_x64(dtype == "float64"):
        check(function, *arguments, tolerance=1e-9 if dtype == "float64" else None)


def test_few_functions_are_refused():
    ours = [test for test in _TESTS if test.startswith(("jnp.", "lax.", "nn."))]
    refused = [test for test in ours if reason_for_refusing(test)]
    assert len({test.split("/")[0].split("-")[0] for test in ours}) >= 150
    assert len(refused) <= 0.05 * len(ours)
