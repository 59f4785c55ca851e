"""TORCH_NPU_FALLBACK_OPS: the operators that the user takes away from their kernels."""

import collections
import difflib
import re

import torch

from torch_npu import _C

VARIABLE = "TORCH_NPU_FALLBACK_OPS"

# Allocation, views, copies and questions about them: the fallback itself is made of these.
PLUMBING = {
    f"aten::{name}"
    for name in """
        empty empty_strided _efficientzerotensor resize set is_set_to record_stream as_strided view unfold
        _reshape_alias view_as_real view_as_complex copy _copy_from _copy_from_and_resize _local_scalar_dense
        _has_compatible_shallow_copy_type _nested_tensor_from_mask_left_aligned
    """.split()  # noqa: SIM905
} | {"aclnnInplaceCopy"}

# The CPU has nothing for these. Without CANN's fused kernel, each is composed of other operators.
_FLASH = ["aclnnFlashAttentionScore", "aclnnFlashAttentionScoreV4"]
_BY_KERNEL = {
    "aten::scaled_dot_product_attention": _FLASH,
    "aten::_fused_sdp_choice": _FLASH,
    "aten::_scaled_dot_product_fused_attention_overrideable": _FLASH,
    "aten::_scaled_dot_product_fused_attention_overrideable_backward": _FLASH,
    "aten::_fused_rms_norm": ["aclnnRmsNorm"],
    "aten::_fused_rms_norm_backward": ["aclnnRmsNormGrad"],
}

# What the forward pass saves for the backward one differs between the device and the CPU.
_TOGETHER = [
    {"aten::log_sigmoid_forward", "aten::log_sigmoid_backward"},
    {"aten::_thnn_fused_lstm_cell", "aten::_thnn_fused_lstm_cell_backward_impl"},
    {"npu::npu_fusion_attention", "npu::npu_fusion_attention_grad"},
    *(
        {f"aten::{name}", f"aten::{name}_backward"}
        for name in ("_ctc_loss", "native_batch_norm", "native_group_norm", "native_layer_norm")
    ),
]


def family_of(overload: str) -> str:
    """The name that an operator's overloads and its in-place form share, such as aten::add."""
    name = overload.partition(".")[0]
    return name if name.endswith("__") else name.removesuffix("_")


def has_kernel(overload: str, key: str = "PrivateUse1") -> bool:
    return torch._C._dispatch_has_kernel_for_dispatch_key(overload, key)


def families() -> dict[str, list[str]]:
    found = collections.defaultdict(list)
    for overload in sorted(torch._C._dispatch_get_all_op_names()):
        if overload.startswith(("aten::", "npu::")):
            found[family_of(overload)].append(overload)
    return dict(found)


def native_operators() -> dict[str, list[str]]:
    return {name: overloads for name, overloads in families().items() if any(map(has_kernel, overloads))}


def _is_served_here(overload: str) -> bool:
    kinds = ("ImplicitAutograd", "ExplicitAutograd", "ExplicitAutogradNonFunctional")
    composed = any(has_kernel(overload, f"Composite{kind}") for kind in kinds)
    return has_kernel(overload) or (has_kernel(overload, "CPU") and not composed)


def resolve(given: str, known: dict[str, list[str]]) -> list[str]:
    """The overloads or aclnn operators that a name stands for, however warnings and traces spell it."""
    kernels = _C.aclnn_operators()
    short = re.sub(r"^(torch\.ops\.|torch_npu\.|torch\.)?((aten|npu)(::|\.))?", "", given)
    name, _, overload = short.removesuffix("GetWorkspaceSize").partition(".")
    candidates = (name, family_of(f"aten::{name}"), family_of(f"npu::{name}"))
    family = next((one for one in candidates if one in known or one in kernels), None)
    overloads = known.get(family or "", [])
    if family in PLUMBING:
        raise ValueError(f"{VARIABLE}: {given} has no fallback, since the fallback itself needs it")
    if family and overload in ("", "default", *(one.partition(".")[2] for one in overloads)):
        if family in kernels or family in _BY_KERNEL:
            return _BY_KERNEL.get(family, [family])
        group = next((pair for pair in _TOGETHER if family in pair), [family])
        if served := [one for member in group for one in known[member] if _is_served_here(one)]:
            return served
        problem = f"{given} has no kernel of its own; name those that a profile shows inside it"
    else:
        problem = f"there is no operator {given}"
    usable = [one.partition("::")[2] for one, forms in known.items() if any(map(_is_served_here, forms))]
    close = difflib.get_close_matches(name, usable + kernels, cutoff=0.7)
    raise ValueError(f"{VARIABLE}: {problem}" + (f". Close names: {', '.join(close)}" if close else ""))


def apply(value: str) -> None:
    known = families()
    for name in {name for given in value.replace(",", " ").split() for name in resolve(given, known)}:
        if "::" in name:
            _C.send_to_fallback(name)
        else:
            _C.withhold_aclnn_operator(name)
