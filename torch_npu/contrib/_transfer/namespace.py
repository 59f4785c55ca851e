"""`torch.cuda` and its submodules. Each name gets its twin from `torch.npu`, or an error that says why not.

Both sides are read when the shim is imported, so a name added to either needs no change here.
"""

import functools
import importlib
import inspect
import pkgutil
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import Any

import torch

from torch_npu import npu
from torch_npu.contrib._transfer.patching import answer_scripts, refusal, replace

# These reach the NPU as they are, or through what the other files here replace.
_KEPT_MODULES = {"amp", "comm"}
_KEPT_NAMES = {"is_available", "CudaError", "DeferredCudaCallError", "cudaStatus"}
_KEPT_NAMES |= {"get_arch_list", "get_gencode_flags"}  # which answer that there are none

_CUDA_SOURCE = "it compiles CUDA source, which only NVIDIA's GPUs run"
_REASONS = {
    "_compile_kernel": _CUDA_SOURCE,
    "gds": "GPUDirect Storage is NVIDIA's",
    "jiterator": _CUDA_SOURCE,
    "nccl": "NCCL is NVIDIA's. Use torch.distributed, where 'nccl' means HCCL",
    "sparse": "the NPU has no sparse tensors",
    "tunable": "it tunes cuBLAS and rocBLAS",
}


def _npu_name(name: str) -> str:
    return name.replace("CUDA", "NPU").replace("cuda", "npu")


def _modules() -> Iterator[ModuleType]:
    yield torch.cuda
    for found in pkgutil.iter_modules(torch.cuda.__path__):
        if not found.name.startswith("_") and found.name not in _KEPT_MODULES:
            yield importlib.import_module(f"torch.cuda.{found.name}")


def _with_keywords_of(original: Any, twin: Callable[..., Any]) -> Callable[..., Any]:
    """The vendor named some parameters differently: `device_name` for `device`."""
    if not (inspect.isfunction(original) and inspect.isfunction(twin)):
        return twin
    theirs, ours = inspect.signature(original).parameters, inspect.signature(twin).parameters
    renames = {
        old: new
        for old, new in zip(theirs, ours, strict=False)
        if old not in ours and new not in theirs and ours[new].kind is ours[new].POSITIONAL_OR_KEYWORD
    }
    if not renames:
        return twin

    @functools.wraps(twin)
    def renaming(*args: Any, **kwargs: Any) -> Any:
        return twin(*args, **{renames.get(name, name): value for name, value in kwargs.items()})

    return renaming


def _adapted(original: Any, twin: Any) -> Any:
    if not isinstance(twin, type):
        return _with_keywords_of(original, twin)
    if twin.__module__.startswith("torch_npu"):
        twin.__init__ = _with_keywords_of(original.__init__, twin.__init__)  # type: ignore[misc]
        for name in dir(twin):  # such as Stream.npu_stream
            if name.startswith("npu_"):
                setattr(twin, name.replace("npu", "cuda"), inspect.getattr_static(twin, name))
    return twin


def _refused(original: Any, path: str, reason: str) -> Any:
    refuse = refusal(path, reason)
    if not isinstance(original, type):
        return functools.wraps(original)(refuse)
    # Still a class, for `isinstance` and annotations.
    methods = [name for name in vars(original) if not name.startswith("_")]
    return type(original.__name__, (), dict.fromkeys(["__new__", *methods], staticmethod(refuse)))


@functools.cache  # a name that several modules export gets one replacement
def _replacement(name: str, original: Any) -> Any:
    submodule = original.__module__.removeprefix("torch.cuda").lstrip(".")
    if submodule.startswith("_") or name.endswith("Storage") or (not submodule and name in _KEPT_NAMES):
        return original
    if submodule not in _REASONS:
        for home in (getattr(npu, submodule, None), npu):
            if (twin := getattr(home, _npu_name(name), None)) is not None:
                return _adapted(original, twin)
    reason = _REASONS.get(submodule) or _REASONS.get(name)
    if name.startswith("_") and reason != _CUDA_SOURCE:
        return original
    reason = reason or "it is particular to CUDA, and torch.npu has nothing like it"
    return _refused(original, f"{original.__module__}.{name}", reason)


def redirect() -> None:
    for module in list(_modules()):
        for name, value in list(vars(module).items()):
            # The others are constants, and helpers that the module imported.
            if callable(value) and str(getattr(value, "__module__", "")).startswith("torch.cuda"):
                replace(module, name, _replacement(name, value))
    replace(torch.cuda, "default_generators", npu.default_generators)
    replace(torch.cuda, "_is_in_bad_fork", npu._is_in_bad_fork)
    answer_scripts(torch.cuda, "is_available", npu.is_available, lambda: False)
    # Inductor asks this without first asking whether there is a GPU.
    no_gpu = refusal("torch's own GPU code", "there is no CUDA device")
    answer_scripts(torch.cuda, "get_device_properties", torch.cuda.get_device_properties, no_gpu)
    # Asked before it is used, by nn.DataParallel too.
    replace(torch.cuda.nccl, "is_available", lambda tensors: False)
