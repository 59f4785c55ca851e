"""Warnings that are given once in a process."""

import functools
import warnings


@functools.cache  # Python's own record of warnings shown is lost whenever the compiler changes a filter
def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=1)


def warn_once(message: str) -> None:
    _warn(message)


# What torch.compiler.assume_constant_result sets, without importing Dynamo: it is called, and not traced.
warn_once._dynamo_marked_constant = True  # type: ignore[attr-defined]
