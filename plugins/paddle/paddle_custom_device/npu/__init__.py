"""PaddlePaddle's custom device `npu`. Paddle loads it by itself; this module only reports on it."""

import ctypes as _ctypes
import importlib.metadata as _metadata
from pathlib import Path as _Path

import paddle as _paddle  # noqa: F401  (brings the libraries that ours needs)

__all__ = ["fallbacks", "kernels", "version"]

_FOLDER = _Path(__file__).parent
_library = _ctypes.CDLL(str(_FOLDER.parent / "libpaddle_npu.so"))
_library.npu_paddle_cann_version.restype = _ctypes.c_char_p
_library.npu_paddle_fallbacks.restype = _ctypes.c_char_p
_library.npu_paddle_kernels.restype = _ctypes.c_char_p


def version() -> dict[str, str]:
    """Prints and returns the plugin's version, the commit that it was built from, and CANN's version."""
    facts = {
        "version": _metadata.version("paddle_npu"),
        "commit": (_FOLDER / "commit.txt").read_text(),
        "cann": _library.npu_paddle_cann_version().decode() or "unknown",
    }
    for name, value in facts.items():
        print(f"{name}: {value}")
    return facts


def _kernel_table() -> list[list[str]]:
    """For each kernel: its name, how often it has run, and its dtypes."""
    return sorted(line.split() for line in _library.npu_paddle_kernels().decode().splitlines())


def kernels() -> dict[str, list[str]]:
    """The plugin's kernels on this chip, each with the names of its dtypes."""
    return {name: dtypes for name, _, *dtypes in _kernel_table()}


def fallbacks(*, clear: bool = False) -> dict[str, list[str]]:
    """The kernels that Paddle has sent to the CPU in place of an NPU, each with the names of its dtypes.

    Those of a static graph are noted when it is prepared. `clear` starts the record anew.
    """
    lines = _library.npu_paddle_fallbacks(clear)
    if lines is None and kernels():
        raise RuntimeError("this build of Paddle does not let the plugin see what falls back")
    found: dict[str, list[str]] = {}
    for line in (lines or b"").decode().splitlines():
        name, dtype = line.split()
        found.setdefault(name, []).append(dtype)
    return found
