"""The twin of `torch.cuda.profiler`, which tells an outside tool when to collect. There is none to tell."""

import contextlib
import warnings
from collections.abc import Iterator

__all__ = ["profile", "start", "stop"]


def start() -> None:
    """Has no effect, as CUDA's has none without Nsight, and says so."""
    warnings.warn(
        "torch.npu.profiler.start() and stop() have no effect; to collect a profile, use torch.profiler",
        stacklevel=2,
    )


def stop() -> None:
    """Has no effect."""


@contextlib.contextmanager
def profile() -> Iterator[None]:
    start()
    yield
