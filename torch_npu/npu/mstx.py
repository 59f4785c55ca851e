"""The vendor's marks and ranges. They show in a profile; given a stream, on that stream's row too."""

import functools
from collections.abc import Callable
from typing import Any

import torch

from torch_npu.npu import _ranges

__all__ = ["annotate", "mstx"]


class annotate:
    """A range around a `with` block or a function, which it is named after if there is no message."""

    def __init__(
        self, message: str = "", stream: torch.Stream | None = None, domain: str = "default"
    ) -> None:
        self.message, self.stream, self.domain = message, stream, domain
        self._open: list[_ranges.Range] = []

    def __enter__(self) -> "annotate":
        self._open.append(_ranges.Range(self.message, self.stream, self.domain))
        return self

    def __exit__(self, *exception: object) -> None:
        self._open.pop().end()

    def __call__(self, func: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(func)
        def annotated(*args: Any, **kwargs: Any) -> Any:
            with annotate(self.message or func.__name__, self.stream, self.domain):
                return func(*args, **kwargs)

        return annotated


class mstx:
    annotate = annotate

    @staticmethod
    def mark(message: str, stream: torch.Stream | None = None, domain: str = "default") -> None:
        _ranges.Range(message, stream, domain).end()

    @staticmethod
    def range_start(message: str, stream: torch.Stream | None = None, domain: str = "default") -> int:
        """Returns an id for `range_end`. Such ranges need not nest."""
        return _ranges.start(_ranges.Range(message, stream, domain))

    @staticmethod
    def range_end(range_id: int, domain: str = "default") -> None:
        """The id alone names the range, whatever the domain."""
        _ranges.end(range_id)

    @staticmethod
    def range_push(message: str, stream: torch.Stream | None = None, domain: str = "default") -> int:
        """Returns the range's depth among this thread's in the domain, from 0."""
        return _ranges.push(_ranges.Range(message, stream, domain))

    @staticmethod
    def range_pop(domain: str = "default") -> int:
        """Returns the depth of the range that it ended, or -1 if there was none."""
        return _ranges.pop(domain)

    @staticmethod
    def mstx_range(message: str, stream: torch.Stream | None = None, domain: str = "default") -> Any:
        """A decorator."""
        return annotate(message, stream, domain)
