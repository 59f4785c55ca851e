"""Telling a fused attention kernel from a composition, and running attention tests on another chip."""

import contextlib
import os
from pathlib import Path

import torch
from support import calls, run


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


def attention_operators(program, soc, folder):
    """Runs a program that may import this folder's tests, and gives the attention operators that it launched."""
    trace = folder / "trace"
    paths = [str(path) for path in Path(__file__).parents[:2]]
    imports = f"import sys, torch, torch_npu; sys.path += {paths}"
    run(program, imports, ASCEND_SIM_SOC=soc, ASCEND_SIM_TRACE=trace)
    names = {name.removeprefix("aclnn") for name in calls(trace) if not name.endswith("GetWorkspaceSize")}
    return {name for name in names if "Attention" in name or "Dropout" in name}
