"""Running a program in a process of its own, for what is decided once per process."""

import os
import subprocess
import sys
import textwrap

_PRELUDE = """
import os, sys, jax, jax.numpy as jnp, numpy as np
from pytest import raises
Error = jax.errors.JaxRuntimeError
"""


# JAX says this of every plugin but its own.
_NOTICE = "Platform 'npu' is experimental and not all JAX functionality may be correctly supported!\n"


def run(program, **variables):
    """Variables are set, or removed where they are None. Returns what it wrote to stderr."""
    environment = {name: str(value) for name, value in (os.environ | variables).items() if value is not None}
    command = [sys.executable, "-P", "-c", _PRELUDE + textwrap.dedent(program)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, f"exit status {done.returncode}\n{done.stdout}\n{done.stderr}"
    return done.stderr.replace(_NOTICE, "")
