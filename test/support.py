"""Running a program in a process of its own, for what is decided once per process."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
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


def execute(command, status=0, cwd=None, timeout=300, **variables):
    done = subprocess.run(
        [str(word) for word in command],
        env=environment(**variables),
        cwd=cwd,
        capture_output=True,
        text=True,
        timeout=timeout,
    )
    assert done.returncode == status, f"exit status {done.returncode}\n{done.stdout}\n{done.stderr}"
    return done


def run(program, imports="import os, warnings, pytest, torch, torch_npu", **options):
    """Runs Python source, and fails unless it exits as expected."""
    return execute([sys.executable, "-c", f"{imports}\n{textwrap.dedent(program)}"], **options)


def calls(trace):
    """The function names in a file written by ASCEND_SIM_TRACE."""
    return [line.split()[0] for line in trace.read_text().splitlines()] if trace.exists() else []
