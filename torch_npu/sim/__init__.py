"""The software Ascend device: where its libraries are, and its controls for tests."""

import contextlib
import ctypes
from collections.abc import Iterator
from pathlib import Path

import torch

__all__ = ["is_active", "library_folder", "paused"]


def library_folder() -> Path:
    """The folder with the software device's libascendcl.so, libopapi.so and the rest."""
    return Path(__file__).resolve().parent / "lib"


def is_active() -> bool:
    """Whether this process chose the software device over CANN."""
    from torch_npu import _runtime

    return _runtime.choice is _runtime.Choice.SIM


def _control(name: str, stream: torch.Stream) -> None:
    if not is_active():
        raise RuntimeError("only the software device can pause a stream; set TORCH_NPU_RUNTIME=sim")
    function = getattr(ctypes.CDLL(str(library_folder() / "libascendcl.so")), name)
    if code := function(ctypes.c_void_p(stream.native_handle)):  # type: ignore[attr-defined]
        raise RuntimeError(f"{name} failed with code {code}")


@contextlib.contextmanager
def paused(stream: torch.Stream) -> Iterator[None]:
    """Holds back the work that is queued on `stream` inside the block, until the block ends.

    Waiting for that work inside the block waits for ever.
    """
    _control("ascendSimPauseStream", stream)
    try:
        yield
    finally:
        _control("ascendSimResumeStream", stream)
