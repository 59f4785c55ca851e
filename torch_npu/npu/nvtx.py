"""The twin of `torch.cuda.nvtx`. Its marks and ranges show in a profile."""

import contextlib
from collections.abc import Iterator
from typing import Any

from torch_npu.npu import _ranges

__all__ = ["mark", "range", "range_end", "range_pop", "range_push", "range_start"]


def mark(msg: str) -> None:
    _ranges.Range(msg).end()


def range_push(msg: str) -> int:
    """Returns the range's depth among this thread's, from 0."""
    return _ranges.push(_ranges.Range(msg))


def range_pop() -> int:
    """Returns the depth of the range that it ended, or -1 if there was none."""
    return _ranges.pop()


def range_start(msg: str) -> int:
    """Returns an id for `range_end`. Such ranges need not nest."""
    return _ranges.start(_ranges.Range(msg))


def range_end(range_id: int) -> None:
    _ranges.end(range_id)


@contextlib.contextmanager
def range(msg: str, *args: Any, **kwargs: Any) -> Iterator[None]:
    """A range around a block or a function. The other arguments go to `msg.format`."""
    range_push(msg.format(*args, **kwargs))
    try:
        yield
    finally:
        range_pop()
