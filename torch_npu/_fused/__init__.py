"""The vendor's fused operators, in `torch.ops.npu`: a file for each family. See `_define`."""

from torch_npu._fused.attention import npu_fusion_attention, npu_fusion_attention_grad
from torch_npu._fused.attention_forms import npu_fused_infer_attention_score_v2
from torch_npu._fused.attention_inference import npu_fused_infer_attention_score
from torch_npu._fused.formats import get_npu_format, npu_format_cast
from torch_npu._fused.grouped_matmul import npu_grouped_matmul
from torch_npu._fused.layers import npu_geglu, npu_rotary_mul, npu_swiglu
from torch_npu._fused.norms import npu_add_rms_norm, npu_rms_norm
from torch_npu._fused.quantization import npu_dynamic_quant, npu_quant_matmul, npu_trans_quant_param
from torch_npu._fused.routing import npu_moe_init_routing_v2, npu_moe_token_permute, npu_moe_token_unpermute
from torch_npu._fused.scatter import (
    npu_scatter_nd_update,
    npu_scatter_nd_update_,
    scatter_update,
    scatter_update_,
)

__all__ = [
    "get_npu_format",
    "npu_add_rms_norm",
    "npu_dynamic_quant",
    "npu_format_cast",
    "npu_fused_infer_attention_score",
    "npu_fused_infer_attention_score_v2",
    "npu_fusion_attention",
    "npu_fusion_attention_grad",
    "npu_geglu",
    "npu_grouped_matmul",
    "npu_moe_init_routing_v2",
    "npu_moe_token_permute",
    "npu_moe_token_unpermute",
    "npu_quant_matmul",
    "npu_rms_norm",
    "npu_rotary_mul",
    "npu_scatter_nd_update",
    "npu_scatter_nd_update_",
    "npu_swiglu",
    "npu_trans_quant_param",
    "scatter_update",
    "scatter_update_",
]
