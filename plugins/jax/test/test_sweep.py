"""jax.numpy, jax.lax and jax.nn against the CPU backend, in float32: plain, under grad and under vmap."""

from fnmatch import fnmatchcase

import jax
import numpy as np
import pytest
from comparing import check, generator, gradient
from sweep_cases import CASES, REFUSED

_TESTS = [
    f"{name}/{form}"
    for name, case in CASES.items()
    for form in ("plain", "grad", "vmap")
    if case.has_gradient or form != "grad"
]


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
    if reasons := [reason for pattern, reason in REFUSED.items() if fnmatchcase(test, pattern)]:
        with pytest.raises(
            (NotImplementedError, jax.errors.JaxRuntimeError), match=r"lowering|translation rule"
        ):
            check(function, *arguments)
        pytest.xfail(reasons[0])
    check(function, *arguments, tolerance=tolerance)


def test_few_functions_are_refused():
    ours = [test for test in _TESTS if test.startswith(("jnp.", "lax.", "nn."))]
    refused = [test for test in ours if any(fnmatchcase(test, pattern) for pattern in REFUSED)]
    assert len({test.split("/")[0].split("-")[0] for test in ours}) >= 150
    assert len(refused) <= 0.05 * len(ours)
