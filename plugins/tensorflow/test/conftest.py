import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

HERE = Path(__file__).parent
# The reference is TensorFlow's own CPU kernels: oneDNN's get the shapes of empty results wrong.
os.environ["TF_ENABLE_ONEDNN_OPTS"] = "0"


def pytest_addoption(parser):
    parser.addoption("--whole", action="store_true", help="run 15 times as many cases of the sweep")


def sim_folders():
    folders = os.environ.get("LD_LIBRARY_PATH", "").split(":")
    return [Path(folder) for folder in folders if folder and Path(folder, "libascend_sim.so").exists()]


def pytest_runtest_setup(item):
    if item.get_closest_marker("sim") and not sim_folders():
        pytest.skip("needs the software device")


@pytest.fixture(scope="session")
def run(tmp_path_factory):
    """Runs a script in a new process, and returns the JSON of its last line, and its stderr.

    A variable that is None is unset.
    """

    def run(script, *arguments, **variables):
        path = tmp_path_factory.mktemp("script") / "script.py"
        path.write_text(textwrap.dedent(script))
        variables["TF_ENABLE_ONEDNN_OPTS"] = None
        variables["PYTHONPATH"] = ":".join([str(HERE), *variables.get("PYTHONPATH", [])])
        environment = {name: value for name, value in (os.environ | variables).items() if value is not None}
        command = [sys.executable, path, *arguments]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=900)
        assert done.returncode == 0, done.stderr[-4000:]
        return json.loads(done.stdout.splitlines()[-1]), done.stderr

    return run
