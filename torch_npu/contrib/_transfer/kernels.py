"""Code written for NVIDIA's GPUs themselves, which cannot be carried over and should say so."""

from collections.abc import Callable
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from torch_npu._after_import import after_import
from torch_npu.contrib._transfer.patching import refusal, wrap


def _refuse_extensions(builder: Any) -> None:
    refuse = refusal(
        "a CUDA extension",
        "only NVIDIA's GPUs run CUDA source. Write it with torch's operators, or against "
        "torch_npu.utils.cpp_extension",
    )
    # Every way to build one, CUDAExtension, load and load_inline, passes through these.
    builder._join_cuda_home = builder._get_cuda_arch_flags = builder._check_cuda_version = refuse


def _refuse_triton(jit: Any) -> None:
    refuse = refusal("a Triton kernel", "Triton compiles for GPUs. Use the code's plain PyTorch path")

    @wrap(jit.KernelInterface, "__getitem__")  # kernel[grid], autotuned or not
    def _(original: Callable[..., Any], kernel: Any, grid: Any) -> Any:
        def launch(*args: Any, **kwargs: Any) -> Any:
            if any(isinstance(x, torch.Tensor) and x.is_npu for x in tree_leaves((args, kwargs))):  # type: ignore[attr-defined]
                refuse()
            return original(kernel, grid)(*args, **kwargs)

        return launch


def redirect() -> None:
    after_import("torch.utils.cpp_extension", _refuse_extensions)
    after_import("triton.runtime.jit", _refuse_triton)
