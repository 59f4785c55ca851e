"""The profiler's CUDA activity."""

import warnings
from collections.abc import Callable
from typing import Any

import torch
from torch.profiler import ProfilerActivity

from torch_npu.contrib._transfer.patching import answer_scripts, translated, wrap


def _translated_activity(activity: Any) -> Any:
    if isinstance(activity, dict):
        return {_translated_activity(key): names for key, names in activity.items()}
    return ProfilerActivity.PrivateUse1 if activity == ProfilerActivity.CUDA else activity


def redirect() -> None:
    @wrap(torch.profiler.profiler, "_parse_activities")
    def _(original: Callable[..., Any], activities: Any) -> Any:
        wanted: list[Any] = []
        for activity in map(_translated_activity, activities):
            if activity not in wanted:  # a script may ask for CUDA's and the NPU's
                wanted.append(activity)
        return original(wanted)

    @wrap(torch.autograd.profiler.profile, "__init__")
    def _(original: Callable[..., None], *args: Any, use_cuda: bool = False, **kwargs: Any) -> None:
        kwargs["use_device"] = "npu" if use_cuda else translated(kwargs.get("use_device"))
        original(*args, **kwargs)

    supported = torch.profiler.supported_activities
    answer_scripts(torch.profiler, "supported_activities", lambda: supported() | {ProfilerActivity.CUDA})

    @wrap(torch.autograd.profiler.emit_nvtx, "__init__")
    def _(
        original: Callable[..., None], self: Any, enabled: bool = True, record_shapes: bool = False
    ) -> None:
        if enabled:
            warnings.warn("emit_nvtx feeds NVIDIA's Nsight, and has no effect on the NPU", stacklevel=3)
        original(self, False, record_shapes)
