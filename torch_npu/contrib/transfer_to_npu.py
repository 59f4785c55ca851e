"""Importing this makes "cuda" mean the NPU, for the whole process and for good. See docs/cuda-scripts.md.

Operators and device objects are redirected natively, so no list of functions that take a device is kept here.
What remains is the Python that reads the word "cuda" for itself.
"""

import functools
import warnings
from collections.abc import Callable
from typing import Any

import torch

from torch_npu import _C, _runtime, npu

__all__: list[str] = []


def _renamed(value: Any) -> Any:
    is_cuda = isinstance(value, str) and value.partition(":")[0] == "cuda"
    return value.replace("cuda", "npu", 1) if is_cuda else value


def _renaming(function: Callable[..., Any]) -> Callable[..., Any]:
    """For a function none of whose string arguments can be anything but a device."""

    @functools.wraps(function)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        return function(*map(_renamed, args), **{name: _renamed(value) for name, value in kwargs.items()})

    return wrapper


def _restore(storage: torch.UntypedStorage, location: str) -> torch.UntypedStorage | None:
    renamed = _renamed(location)
    return None if renamed == location else torch.serialization.default_restore_location(storage, renamed)


def _redirect_modules() -> None:
    for name in npu.__all__:
        # torch.cuda's submodules stay, with their members replaced; amp's reach the NPU through torch.amp.
        if name in ("amp", "memory", "random", "streams"):
            continue
        for module in (torch.cuda, torch.cuda.memory, torch.cuda.random, torch.cuda.streams):
            if hasattr(module, name):
                setattr(module, name, getattr(npu, name))
    torch.cuda._lazy_init = npu._lazy_init
    torch.cuda._is_in_bad_fork = npu._is_in_bad_fork
    npu.Stream.cuda_stream = npu.Stream.npu_stream  # type: ignore[attr-defined]


def _redirect_methods() -> None:
    owners: tuple[Any, ...] = (torch.Tensor, torch.UntypedStorage, torch.TypedStorage)
    for owner in owners:
        owner.cuda = owner.npu
        owner.is_cuda = owner.is_npu
    for owner, name in (
        (torch.amp.autocast, "__init__"),
        (torch.amp.GradScaler, "__init__"),
        (torch.amp, "custom_fwd"),
        (torch.amp, "custom_bwd"),
        (torch.random, "fork_rng"),
    ):
        setattr(owner, name, _renaming(getattr(owner, name)))


def _redirect_autocast_query(name: str) -> None:
    query = getattr(torch, name)

    def redirected(device_type: str = "cuda") -> Any:
        return query(_renamed(device_type))

    # TorchScript knows its built-in functions by identity.
    torch.jit._builtins._register_builtin(redirected, f"aten::{name}")
    setattr(torch, name, redirected)


if _runtime.choice is _runtime.Choice.NONE:
    warnings.warn(f"transfer_to_npu has no effect. {_runtime.GPU_MESSAGE}", stacklevel=2)
elif torch.cuda.is_available is not npu.is_available:
    _C.redirect_cuda()
    _redirect_modules()
    _redirect_methods()
    _redirect_autocast_query("is_autocast_enabled")
    _redirect_autocast_query("get_autocast_dtype")
    # Ahead of torch's own entry for "cuda", whose priority is 20.
    torch.serialization.register_package(15, lambda storage: None, _restore)  # type: ignore[arg-type]
