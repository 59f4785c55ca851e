"""Quantizing to int8, and multiplying matrices so quantized."""

import torch
from torch import Tensor

from torch_npu._composing import wide
from torch_npu._fused._define import check_choice, check_floating, check_shape, dtype_argument, operator

# A packed scale is an int64: the top 19 bits of a float32 in its low word, and a 9-bit offset from bit 37.
_SCALE_BITS = -(1 << 13)
_OFFSET_UNIT, _OFFSET_BITS, _PACKED_MARK = 1 << 37, 0x1FF, 1 << 46
PRODUCT_DTYPES = (torch.int8, torch.int32, torch.float16, torch.bfloat16, torch.float32)


def to_int8(values: Tensor) -> Tensor:
    return values.round().clamp(-128, 127).to(torch.int8)


def quantize_rows(rows: Tensor, limit: int) -> tuple[Tensor, Tensor]:
    rows = wide(rows)
    scale = rows.abs().amax(-1) / limit
    return to_int8(rows / scale.masked_fill(scale == 0, 1)[..., None]), scale.float()


@operator(
    "(Tensor input, *, Tensor? smooth_scales=None, Tensor? group_index=None, int? dst_type=None,"
    ' str quant_mode="pertoken", float dst_type_max=0.0) -> (Tensor, Tensor)'
)
def npu_dynamic_quant(
    input: Tensor, smooth_scales: Tensor | None, group_index: Tensor | None, dst_type: int | None
) -> tuple[Tensor, Tensor]:
    """Each row of `input * smooth_scales` as int8, and the scale `max(abs(row)) / 127` that restores it.

    `group_index` holds running totals of rows, and gives each group its own row of `smooth_scales`.
    `dst_type=torch.quint4x2` divides by 7 instead and packs eight values into an int32, the first lowest.
    """
    check_floating(input=input, smooth_scales=smooth_scales)
    packs = dtype_argument("dst_type", dst_type, torch.int8, torch.quint4x2) == torch.quint4x2
    if input.dim() < 2 or input.size(-1) == 0 or (packs and input.size(-1) % 8):
        raise ValueError(
            f"the input must have two axes or more, and rows of {'a multiple of 8' if packs else 'some'} "
            f"values, but is {list(input.shape)}"
        )
    rows, width = wide(input), input.size(-1)
    if group_index is None:
        check_shape("smooth_scales", smooth_scales, (width,))
    elif smooth_scales is None or group_index.dim() != 1 or group_index.is_floating_point():
        raise ValueError("group_index must be a vector of integers, and needs smooth_scales")
    else:
        check_shape("smooth_scales", smooth_scales, (group_index.size(0), width))
        numbers = torch.arange(input.numel() // width, device=input.device)
        groups = (numbers[:, None] >= group_index[:-1]).sum(1)
        smooth_scales = smooth_scales.index_select(0, groups).view(input.shape)
    values, scale = quantize_rows(
        rows if smooth_scales is None else rows * smooth_scales, 7 if packs else 127
    )
    if packs:
        values = ((values[..., ::2] & 15) + values[..., 1::2] * 16).contiguous().view(torch.int32)
    return values, scale


def _pack(scale: Tensor, offset: Tensor | None) -> Tensor:
    packed = (scale.float().view(torch.int32).long() & (_SCALE_BITS & 0xFFFFFFFF)) + _PACKED_MARK
    if offset is None:
        return packed
    return packed + (offset.round().clamp(-256, 255).long() & _OFFSET_BITS) * _OFFSET_UNIT


def _unpack(packed: Tensor) -> tuple[Tensor, Tensor]:
    low, high = packed.contiguous()[..., None].view(torch.int32).unbind(-1)
    unit = _OFFSET_UNIT >> 32
    offset = (high & (_OFFSET_BITS * unit)).float() / unit
    return (low & _SCALE_BITS).view(torch.float32), offset - 512 * (offset >= 256)


@operator("(Tensor scale, Tensor? offset=None, int? round_mode=0) -> Tensor")
def npu_trans_quant_param(scale: Tensor, offset: Tensor | None) -> Tensor:
    """Packs a scale, cut to 10 bits of mantissa, and an offset, rounded to within [-256, 255], as int64."""
    for name, tensor in (("scale", scale), ("offset", offset)):
        if tensor is not None:
            check_choice(f"the dtype of {name}", tensor.dtype, torch.float32)
            check_choice(f"the number of axes of {name}", tensor.dim(), 1, 2)
    if offset is not None and not (scale.shape == (1,) and offset.dim() == 1):
        check_shape("offset", offset, scale.shape, (1,))
    return _pack(scale, offset)


def int8_product(x1: Tensor, x2: Tensor) -> Tensor:
    """Exact, in int32. Few devices multiply integer matrices, but float32 holds sums of 1024 products."""
    pieces = zip(x1.split(1024, -1), x2.split(1024, -2), strict=True)
    first, *rest = ((a.float() @ b.float()).int() for a, b in pieces)
    return sum(rest, first)


def dequantize(
    product: Tensor,
    scale: Tensor | None,
    offset: Tensor | None,
    row_scale: Tensor | None,
    bias: Tensor | None,
    dtype: torch.dtype,
) -> Tensor:
    """What follows the product of two int8 matrices. `row_scale` is a column."""
    check_floating(offset=offset, pertoken_scale=row_scale)
    if bias is not None and not bias.is_floating_point():
        check_choice("the dtype of an integer bias", bias.dtype, torch.int32)
        product, bias = product + bias, None
    if dtype == torch.int32:
        if any(tensor is not None for tensor in (offset, row_scale, bias)):
            raise ValueError("an int32 result takes no offset, scale for each token or floating-point bias")
        return product
    if scale is None:
        raise ValueError("int8 matrices need a scale, unless output_dtype is torch.int32")
    if scale.dtype in (torch.int64, torch.uint64):
        scale, packed_offset = _unpack(scale)
        offset = packed_offset if offset is None and dtype == torch.int8 else offset
    check_floating(scale=scale)
    if dtype == torch.int8:
        # CANN makes int8 only from the packed form, so every device gets that form's precision.
        scale, offset = _unpack(_pack(scale, offset))
    result = product.float() * scale
    result = result if row_scale is None else result * row_scale
    for term in (offset, bias):
        result = result if term is None else result + term
    return to_int8(result) if dtype == torch.int8 else result.to(dtype)


@operator(
    "(Tensor x1, Tensor x2, Tensor scale, *, Tensor? offset=None, Tensor? pertoken_scale=None,"
    " Tensor? bias=None, int? output_dtype=None, int? x1_dtype=None, int? x2_dtype=None,"
    " int? pertoken_scale_dtype=None, int? scale_dtype=None, int[]? group_sizes=None, Tensor? y_scale=None)"
    " -> Tensor"
)
def npu_quant_matmul(
    x1: Tensor,
    x2: Tensor,
    scale: Tensor,
    offset: Tensor | None,
    pertoken_scale: Tensor | None,
    bias: Tensor | None,
    output_dtype: int | None,
) -> Tensor:
    """`(x1 @ x2 + bias) * scale * pertoken_scale + offset` of int8 matrices; a floating bias is added last.

    The result is int8 unless `output_dtype` says otherwise. For an int32 one, `scale` has no effect.
    """
    if (x1.dtype, x2.dtype) != (torch.int8, torch.int8):
        raise NotImplementedError(f"npu_quant_matmul supports int8 x1 and x2, not {x1.dtype} and {x2.dtype}")
    if min(x1.dim(), x2.dim()) < 2 or x1.size(-1) != x2.size(-2):
        raise ValueError(f"x1 {list(x1.shape)} and x2 {list(x2.shape)} are not matrices that multiply")
    dtype = dtype_argument("output_dtype", output_dtype, *PRODUCT_DTYPES) or torch.int8
    product = int8_product(x1, x2)
    *batch, rows, columns = product.shape
    check_shape("scale", scale, (1,), (columns,))
    check_shape("offset", offset, (1,), (columns,))
    check_shape("bias", bias, (columns,), *[(*batch, 1, columns)] * (len(batch) == 1))
    if pertoken_scale is not None:
        tokens = x1.shape[:-1]
        check_shape("pertoken_scale", pertoken_scale, (rows,), tokens, (x1.flatten(0, -2).size(0),))
        pertoken_scale = pertoken_scale.reshape(*([rows] if pertoken_scale.shape == (rows,) else tokens), 1)
    return dequantize(product, scale, offset, pertoken_scale, bias, dtype)
