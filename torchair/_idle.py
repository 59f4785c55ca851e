"""Saying, once in a process, that something has no effect."""

from torch_npu.dynamo._notices import warn_once

ONE_STREAM = "a graph runs in order on one stream"


def has_no_effect(what: str, why: str) -> None:
    warn_once(f"torchair: {what} has no effect: {why}")
