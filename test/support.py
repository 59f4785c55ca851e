"""Running a program in a process of its own, for what is decided once per process."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

from forking import run_forked

ROOT = Path(__file__).resolve().parents[1]
# As with the venv activated. Torch looks for ninja there.
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
USUAL_IMPORTS = "import os, warnings, pytest, torch, torch_npu"
OUR_VARIABLES = (
    "ASCEND_",
    "TORCH_NPU_",
    "TORCH_TRANSFER",
    "PYTORCH_HAL",
    "TASK_QUEUE",
    "STREAMS_PER",
    "PYTORCH_NPU",
)


def environment(**variables):
    """This process's, with the given variables set, or removed where they are None."""
    inherited = dict(os.environ)
    if inherited["TORCH_NPU_RUNTIME"] == "sim":
        inherited = {name: value for name, value in inherited.items() if not name.startswith(OUR_VARIABLES)}
        inherited["TORCH_NPU_RUNTIME"] = "sim"
    return {name: str(value) for name, value in (inherited | variables).items() if value is not None}


def expect(status, done):
    assert done.returncode == status, f"exit status {done.returncode}\n{done.stdout}\n{done.stderr}"
    return done


def execute(command, status=0, cwd=None, timeout=300, **variables):
    words, env = [str(word) for word in command], environment(**variables)
    done = subprocess.run(words, env=env, cwd=cwd, capture_output=True, text=True, timeout=timeout)
    return expect(status, done)


def run(program, imports=None, status=0, cwd=None, timeout=300, prelude="", **variables):
    """Runs Python source after the imports and the prelude, and fails unless it exits as expected.

    Torch is imported already, unless the test has `imports` of its own or sets a variable that is not ours.
    """
    first = USUAL_IMPORTS if imports is None else imports
    source = "\n".join(filter(None, [first, prelude, textwrap.dedent(program)]))
    if imports is None and all(name.startswith(OUR_VARIABLES) for name in variables):
        return expect(status, run_forked(source, environment(**variables), cwd, timeout))
    return execute([sys.executable, "-c", source], status, cwd, timeout, **variables)


def calls(trace):
    """The function names in a file written by ASCEND_SIM_TRACE."""
    return [line.split()[0] for line in trace.read_text().splitlines()] if trace.exists() else []


def label(item):
    """A case's name that does not depend on the file that it is in."""
    return f"{item.originalname.removeprefix('test_')}/{getattr(getattr(item, 'callspec', None), 'id', '')}"
