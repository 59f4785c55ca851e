import os
import subprocess
import sys
import textwrap

import paddle
import pytest
from paddle_custom_device import npu


def pytest_addoption(parser):
    parser.addoption("--whole", action="store_true", help="run the dear cases too")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("whole"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("whole")])
        items[:] = [item for item in items if not item.get_closest_marker("whole")]


def pytest_runtest_setup(item):
    if item.get_closest_marker("sim"):
        with open("/proc/self/maps") as maps:
            if "libascend_sim.so" not in maps.read():
                pytest.skip("needs the software device")


@pytest.fixture(autouse=True)
def on_the_npu():
    paddle.set_device("npu")
    npu.fallbacks(clear=True)


@pytest.fixture
def run():
    """Runs a program in a new process, which must end well. A variable that is None is unset."""

    def run(program, **variables):
        environment = {name: value for name, value in (os.environ | variables).items() if value is not None}
        result = subprocess.run(
            [sys.executable, "-c", textwrap.dedent(program)],
            env=environment,
            cwd=os.path.dirname(__file__),
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result

    return run
