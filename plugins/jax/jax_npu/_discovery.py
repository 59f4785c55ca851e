"""Whether JAX gets the `npu` platform: see docs/architecture.md."""

import ctypes
import os
from typing import NoReturn

import jax
from jax._src import xla_bridge

from . import library_path

# Above the CPU's, and below that of any other accelerator.
_PRIORITY = 100


def _refuse() -> NoReturn:
    raise RuntimeError(
        "CANN was not found. Install CANN 8.5 or later and source its set_env.sh, or set "
        "TORCH_NPU_RUNTIME=sim to use the software device."
    )


def register() -> None:
    by_path = os.environ.get("PJRT_NAMES_AND_LIBRARY_PATHS", "").split(",")
    # JAX refuses to load a platform twice.
    if "npu" in xla_bridge._backend_factories or any(entry.startswith("npu:") for entry in by_path):
        return
    library = ctypes.CDLL(library_path())
    if not library.npu_is_wanted():
        xla_bridge.register_backend_factory("npu", _refuse, fail_quietly=True)
        return
    xla_bridge.register_plugin("npu", priority=_PRIORITY, library_path=library_path())
    # A machine whose cards are all hidden goes on with its CPU. A broken CANN stays an error.
    if not jax.config.jax_platforms and library.npu_shows_no_device():
        xla_bridge._backend_factories["npu"].fail_quietly = True
