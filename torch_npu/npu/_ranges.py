"""Marks and ranges in the profiler's trace: what `torch.npu.mstx` and `torch.npu.nvtx` share."""

import itertools
import threading
import time
from collections.abc import Callable

import torch

from torch_npu import _C

# A profile of torch_npu.profiler replaces this while it runs.
shows_domain: Callable[[str], bool] | None = None

# Kineto writes names into the trace's JSON as they are.
_SAFE = {**dict.fromkeys(range(32), " "), ord('"'): "'", ord("\\"): "/"}


class Range:
    def __init__(self, message: str, stream: torch.Stream | None = None, domain: str = "default") -> None:
        for what, text in (("message", message), ("domain", domain)):
            if not isinstance(text, str):
                raise TypeError(f"the {what} must be a string, not {type(text).__name__}")
        if stream is not None and not (isinstance(stream, torch.Stream) and stream.device.type == "npu"):
            raise TypeError(f"expected an NPU stream or None, but got {stream!r}")
        self.name, self.domain = message.translate(_SAFE), domain
        self.on_stream = None
        if stream is not None and self._shows():
            self.on_stream = _C.span_on_stream(self.name, stream.device_index, stream.stream_id)
        self.started_at = time.time_ns()

    def _shows(self) -> bool:
        return shows_domain is None or shows_domain(self.domain)

    def end(self) -> None:
        self.on_stream = None
        if self._shows():
            _C.report_range(self.name, self.domain.translate(_SAFE), self.started_at)


class _Stacks(threading.local):
    def __init__(self) -> None:
        self.by_domain: dict[str, list[Range]] = {}


_stacks = _Stacks()
_started: dict[int, Range] = {}
_ids = itertools.count(1)


def push(new: Range) -> int:
    stack = _stacks.by_domain.setdefault(new.domain, [])
    stack.append(new)
    return len(stack) - 1


def pop(domain: str = "default") -> int:
    if not (stack := _stacks.by_domain.get(domain)):
        return -1
    stack.pop().end()
    return len(stack)


def start(new: Range) -> int:
    _started[range_id := next(_ids)] = new
    return range_id


def end(range_id: int) -> None:
    if (found := _started.pop(range_id, None)) is None:
        raise ValueError(f"{range_id!r} is not the id of an open range")
    found.end()
