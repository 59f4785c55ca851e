"""`nccl` as the name of a backend, and `cuda` as the device type of a mesh."""

from collections.abc import Callable
from typing import Any

import torch.distributed as dist
from torch.distributed import device_mesh

from torch_npu import distributed
from torch_npu.contrib._transfer.patching import EitherName, answer_scripts, translated, wrap


def _redirect_backend() -> None:
    # Every function that takes a backend's name passes it through this, "cuda:nccl,cpu:gloo" too.
    @wrap(dist.Backend, "__new__")
    def _(original: Callable[..., str], cls: type, name: Any) -> str:
        return original(cls, translated(name.lower()) if isinstance(name, str) else name)

    @wrap(dist, "get_backend")
    def _(original: Callable[..., str], *args: Any, **kwargs: Any) -> str:
        return EitherName(original(*args, **kwargs))

    answer_scripts(dist, "is_nccl_available", distributed.is_hccl_available)
    # For its Options. Torch's own code looks in distributed_c10d, and still finds no NCCL.
    dist.ProcessGroupNCCL = distributed.ProcessGroupHCCL  # type: ignore[misc]


def _redirect_meshes() -> None:
    @wrap(device_mesh.DeviceMesh, "__init__")
    def _(original: Callable[..., None], mesh: Any, /, device_type: str, *args: Any, **kwargs: Any) -> None:
        original(mesh, translated(device_type), *args, **kwargs)


def redirect() -> None:
    if dist.is_available():
        _redirect_backend()
        _redirect_meshes()
