"""The other forms of `npu_fused_infer_attention_score`: those for graphs, and `_v2`."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor

from torch_npu._fused import _attention as shared
from torch_npu._fused._define import check_shape, operator
from torch_npu._fused.attention_inference import (
    _ARGUMENTS,
    _axes,
    _optional,
    _spans,
    npu_fused_infer_attention_score,
)

_INTO = "Tensor? workspace=None, Tensor(a!)[] out"
_DEFAULTS = {
    each.name: each.default_value for each in npu_fused_infer_attention_score.default._schema.arguments
}


def _measure(a: Mapping[str, Any]) -> tuple[torch.Size, torch.Size]:
    layout, heads = a["input_layout"], a["num_heads"]
    return _axes(a["query"], layout, heads, "query"), _axes(
        a["value"], layout, a["num_key_value_heads"] or heads, "value", a["block_table"] is not None
    )


def check_lengths(arguments: Mapping[str, Any]) -> None:
    """What the operator would say of them, without running it."""
    a = _DEFAULTS | dict(arguments)
    (batch, _, length, _), value = _measure(a)
    names = "actual_seq_lengths", "actual_seq_lengths_kv", "block_table", "block_size"
    _spans("T" in a["input_layout"], batch, length, value[2], *(a[name] for name in names))


def new_results(arguments: Mapping[str, Any]) -> list[Tensor]:
    a = _DEFAULTS | dict(arguments)
    (batch, heads, length, _), value = _measure(a)
    layout = a["input_layout"].split("_")[-1]
    statistics = shared.laid_out("TND" if "T" in layout else "BNSD", batch, heads, length, 1)
    return [
        a["query"].new_empty(shared.laid_out(layout, batch, heads, length, value[3])),
        a["query"].new_empty(statistics if a["softmax_lse_flag"] else 0, dtype=torch.float32),
    ]


@operator(f"({_ARGUMENTS}, {_INTO}) -> (Tensor, Tensor)", name="npu_fused_infer_attention_score.out")
def _into(workspace: Tensor | None, out: list[Tensor], **rest: Any) -> tuple[Tensor, ...]:
    if len(out) != 2:
        raise ValueError(f"out must hold 2 tensors, the result and the log-sum-exp, but has {len(out)}")
    results = npu_fused_infer_attention_score(**rest)[: 1 + rest["softmax_lse_flag"]]
    for index, (target, result) in enumerate(zip(out, results, strict=False)):
        check_shape(f"out[{index}]", target, result.shape)
        if (target.dtype, target.device) != (result.dtype, result.device):
            raise TypeError(f"out[{index}] must be a {result.dtype} tensor on {result.device}")
    for target, result in zip(out, results, strict=False):
        target.copy_(result)
    return tuple(out)


@operator(f"({_ARGUMENTS}) -> Tensor")
def _npu_fused_infer_attention_score_get_max_workspace(**rest: Any) -> Tensor:
    """A `workspace` that suffices for any lengths. Empty for a call that is composed, which needs none."""
    check_lengths(rest)
    return rest["query"].new_empty(0, dtype=torch.uint8)


V2_NAMES = {
    "actual_seq_qlen": "actual_seq_lengths",
    "actual_seq_kvlen": "actual_seq_lengths_kv",
    "num_query_heads": "num_heads",
    "softmax_scale": "scale",
    "return_softmax_lse": "softmax_lse_flag",
}
_V2_ARGUMENTS = (
    "Tensor query, Tensor key, Tensor value, *, "
    + _optional("Tensor", "query_rope key_rope pse_shift atten_mask")
    + _optional("SymInt[]", "actual_seq_qlen actual_seq_kvlen")
    + _optional("Tensor", "block_table dequant_scale_query dequant_scale_key dequant_offset_key")
    + _optional("Tensor", "dequant_scale_value dequant_offset_value dequant_scale_key_rope quant_scale_out")
    + _optional("Tensor", "quant_offset_out quant_scale_p learnable_sink")
    + "int num_query_heads=1, int num_key_value_heads=0, float softmax_scale=1.0, int pre_tokens=2147483647, "
    'int next_tokens=2147483647, str input_layout="BSH", int sparse_mode=0, int block_size=0, '
    "int query_quant_mode=0, int key_quant_mode=0, int value_quant_mode=0, int inner_precise=0, "
    "bool return_softmax_lse=False, "
    + _optional("int", "query_dtype key_dtype value_dtype query_rope_dtype key_rope_dtype")
    + _optional("int", "key_shared_prefix_dtype value_shared_prefix_dtype dequant_scale_query_dtype")
    + _optional("int", "dequant_scale_key_dtype dequant_scale_value_dtype dequant_scale_key_rope_dtype")
    + "int? out_dtype=None"
)


def _from_v2(arguments: Mapping[str, Any]) -> dict[str, Any]:
    renamed = {V2_NAMES.get(name, name): value for name, value in arguments.items()}
    for name in renamed.keys() - _DEFAULTS.keys() - {"workspace", "out"}:
        value = renamed.pop(name)
        if value is not None and not (name.endswith("_mode") and value == 0):
            raise NotImplementedError(f"npu_fused_infer_attention_score_v2 does not support {name}")
    return renamed


@operator(f"({_V2_ARGUMENTS}) -> (Tensor, Tensor)")
def npu_fused_infer_attention_score_v2(**rest: Any) -> tuple[Tensor, Tensor]:
    """`npu_fused_infer_attention_score`, with other names for some arguments."""
    return npu_fused_infer_attention_score(**_from_v2(rest))


@operator(f"({_V2_ARGUMENTS}, {_INTO}) -> (Tensor, Tensor)", name="npu_fused_infer_attention_score_v2.out")
def _v2_into(**rest: Any) -> tuple[Tensor, Tensor]:
    return npu_fused_infer_attention_score.out(**_from_v2(rest))


@operator(f"({_V2_ARGUMENTS}) -> Tensor")
def _npu_fused_infer_attention_score_v2_get_max_workspace(**rest: Any) -> Tensor:
    """As `_npu_fused_infer_attention_score_get_max_workspace`."""
    return _npu_fused_infer_attention_score_get_max_workspace(**_from_v2(rest))
