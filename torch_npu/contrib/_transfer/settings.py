"""CUDA_VISIBLE_DEVICES, and the switches of NVIDIA's libraries."""

import os
import sys
import warnings
from collections.abc import Callable
from typing import Any

import torch

from torch_npu import _C, npu
from torch_npu.contrib._transfer.patching import wrap

_CUDAS, _CANNS = "CUDA_VISIBLE_DEVICES", "ASCEND_RT_VISIBLE_DEVICES"
# What we last gave CANN's variable, so that a child process too can tell that from the user's own setting.
_COPIED = "_TORCH_NPU_COPIED_VISIBLE_DEVICES"


def _copy_visible_devices() -> None:
    if os.environ.get(_CANNS) not in (None, os.environ.get(_COPIED)):
        return
    if _CUDAS not in os.environ:
        os.environ.pop(_CANNS, None)
        os.environ.pop(_COPIED, None)
        return
    listed: list[Any] = torch.cuda._parse_visible_devices()
    ids = sorted(index for index in listed if isinstance(index, int))
    if ids != listed:
        problem = "CANN numbers devices in ascending order" if ids else "a GPU's UUID names no NPU"
        warnings.warn(f"{_CUDAS}={os.environ[_CUDAS]} selects NPUs {ids}: {problem}", stacklevel=3)
    os.environ[_CANNS] = os.environ[_COPIED] = ",".join(map(str, ids))


class _Environ(os._Environ):  # type: ignore[type-arg]
    """Scripts often set the variable themselves, after `import torch`."""

    def __setitem__(self, name: str, value: str) -> None:
        super().__setitem__(name, value)
        if name == _CUDAS:
            _copy_visible_devices()

    def __delitem__(self, name: str) -> None:
        super().__delitem__(name)
        if name == _CUDAS:
            _copy_visible_devices()


def _watch(switches: Any, path: str, twin: Any) -> None:
    """HF32 is to the NPU what TF32 is to a GPU. The other switches have no twin."""
    told = set()

    class Watched(type(switches)):  # type: ignore[misc]
        def __setattr__(self, name: str, value: Any) -> None:
            super().__setattr__(name, value)
            if name.startswith("_") or not _C.speaks_cuda(sys._getframe(1)):
                return
            if name in ("allow_tf32", "fp32_precision"):
                twin.allow_hf32 = value in (True, "tf32")
            elif name not in told:
                told.add(name)
                warnings.warn(f"torch.backends.{path}.{name} has no effect on the NPU", stacklevel=2)

    object.__setattr__(switches, "__class__", Watched)


def redirect() -> None:
    os.environ.__class__ = _Environ
    _copy_visible_devices()
    _watch(torch.backends.cudnn, "cudnn", npu.conv)
    _watch(torch.backends.cudnn.conv, "cudnn.conv", npu.conv)  # type: ignore[attr-defined]
    _watch(torch.backends.cuda.matmul, "cuda.matmul", npu.matmul)

    @wrap(torch._C, "_set_float32_matmul_precision")
    def _(original: Callable[[str], None], precision: str) -> None:
        original(precision)
        npu.matmul.allow_hf32 = precision != "highest"
