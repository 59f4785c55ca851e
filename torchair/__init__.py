"""The TorchAir API. The graphs run on torch_npu's own executor, not on GE. See docs/torchair.md."""

import torch as _torch

import torch_npu as _torch_npu
from torch_npu.dynamo._replacement import register_replacement
from torchair import ge, inference, ops, scope
from torchair._backend import get_compiler, get_npu_backend
from torchair._converters import register_fx_node_ge_converter
from torchair._export import dynamo_export, load_exported
from torchair._idle import has_no_effect as _has_no_effect
from torchair.configs.compiler_config import CompilerConfig
from torchair.core.utils import logger

__all__ = [
    "CompilerConfig",
    "dynamo_export",
    "ge",
    "get_compiler",
    "get_npu_backend",
    "inference",
    "load_exported",
    "logger",
    "npu_format_cast_via_cpu",
    "ops",
    "patch_for_hcom",
    "register_fx_node_ge_converter",
    "register_replacement",
    "scope",
    "use_internal_format_weight",
]


def patch_for_hcom() -> None:
    _has_no_effect("patch_for_hcom", "Dynamo traces the collectives of torch.distributed as they are")


def use_internal_format_weight(model: _torch.nn.Module) -> None:
    if not isinstance(model, _torch.nn.Module):
        raise TypeError(f"model must be a torch.nn.Module, not {type(model).__name__}")
    _has_no_effect("use_internal_format_weight", "tensors always have the plain strided layout")


def npu_format_cast_via_cpu(
    self: _torch.Tensor, acl_format: int, customize_dtype: int | None = None, input_dtype: int | None = None
) -> _torch.Tensor:
    """A copy on the NPU. As with `torch_npu.npu_format_cast`, its layout stays plain."""
    on_device = self if self.is_npu else self.to("npu")  # type: ignore[attr-defined]
    return _torch_npu.npu_format_cast(
        on_device, acl_format, customize_dtype=customize_dtype, input_dtype=input_dtype
    )
