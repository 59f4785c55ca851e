"""Calls that wait for the runtime to start."""

import collections
import threading
from collections.abc import Callable

from torch_npu import _C

waiting: collections.deque[Callable[[], object]] = collections.deque()
_lock = threading.RLock()
_running = False


def _lazy_call(cb: Callable[[], object]) -> None:
    """Calls `cb` now if the runtime has started, and otherwise when it starts."""
    if _C.is_initialized():
        run()
        cb()
    else:
        waiting.append(cb)


def run() -> None:
    """Makes the waiting calls in order. If one raises, the rest are left for the next time."""
    global _running
    if not (waiting or _running):
        return
    with _lock:
        if _running:  # the call under way is itself using the device
            return
        _running = True
        try:
            while waiting:
                waiting.popleft()()
        finally:
            _running = False


def in_turn(change: Callable[[], object]) -> None:
    """For what needs no runtime, but must not overtake a waiting call."""
    if waiting:
        _lazy_call(change)
    else:
        change()
