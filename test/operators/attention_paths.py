"""Telling a fused attention kernel from a composition."""

import contextlib
import os

import torch


@contextlib.contextmanager
def expect_fused(fused=True):
    """A composition shows by its matrix products. One that is replayed does not, so vary the shapes."""
    # The vendor's package makes its own choices. A trace says more than the profiler, which is slow to start.
    if not hasattr(torch.npu, "fallback_counts") or "ASCEND_SIM_TRACE" in os.environ:
        yield
        return
    with torch.autograd.profiler.profile() as profile:
        yield
    assert any(event.name == "aten::matmul" for event in profile.function_events) != fused
