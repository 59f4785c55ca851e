"""Whether JAX gets the `npu` platform, and which libraries stand behind it: see docs/architecture.md."""

import ctypes
import enum
import importlib.util
import os
from pathlib import Path
from typing import NoReturn

import jax
from jax._src import xla_bridge

from . import library_path

# Above the CPU's, and below that of any other accelerator.
_PRIORITY = 100


class _Request(enum.IntEnum):
    """As acl::Request in csrc/acl/choice.h."""

    AUTO = 0
    CANN = 1
    SIM = 2
    INVALID = 3


def _request() -> _Request:
    """TORCH_NPU_RUNTIME, with `auto` turned into CANN where there is a sign of Ascend."""
    return _Request(ctypes.CDLL(library_path()).npu_runtime_choice())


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
    library, request = ctypes.CDLL(library_path()), _request()
    if request is _Request.AUTO or (request is _Request.CANN and not library.npu_cann_is_present()):
        xla_bridge.register_backend_factory("npu", _refuse, fail_quietly=True)
        return
    xla_bridge.register_plugin("npu", priority=_PRIORITY, library_path=library_path())
    # A machine whose cards are all hidden goes on with its CPU. A broken CANN stays an error.
    if request is _Request.CANN and not jax.config.jax_platforms and library.npu_shows_no_device():
        xla_bridge._backend_factories["npu"].fail_quietly = True


def software_device() -> Path | None:
    """The folder of its libraries, if TORCH_NPU_RUNTIME asks for it. Imports neither torch nor torch_npu."""
    request = _request()
    if request is _Request.INVALID:
        raise ValueError(f"TORCH_NPU_RUNTIME={os.environ['TORCH_NPU_RUNTIME']}: expected auto, cann or sim")
    if request is not _Request.SIM:
        return None
    spec = importlib.util.find_spec("torch_npu")
    installed = [Path(spec.origin).with_name("sim") / "lib"] if spec and spec.origin else []
    exported = [Path(folder) for folder in os.environ.get("LD_LIBRARY_PATH", "").split(":") if folder]
    for folder in installed + exported:
        if (folder / "libascend_sim.so").exists():
            return folder.resolve()
    raise ValueError(
        "TORCH_NPU_RUNTIME=sim needs the software device. Install torch_npu here, or take it from another "
        'environment with eval "$(python -m torch_npu.sim env)".'
    )
