"""A test marked `ranks(n)` runs on n processes, each with the default group made and its own device set."""

import pytest
from ranks import run_on_ranks


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    if marker := pyfuncitem.get_closest_marker("ranks"):
        code = pyfuncitem.function.__code__
        arguments = {name: pyfuncitem.funcargs[name] for name in code.co_varnames[: code.co_argcount]}
        run_on_ranks(pyfuncitem.function, *marker.args, arguments=arguments, **marker.kwargs)
        return True
