"""A matrix product for each expert, in one call."""

import itertools
from collections.abc import Sequence

import torch
from torch import Tensor

from torch_npu._composing import wide
from torch_npu._fused._define import (
    check_choice,
    check_floating,
    check_shape,
    dtype_argument,
    has_values,
    operator,
)
from torch_npu._fused.quantization import PRODUCT_DTYPES, dequantize, int8_product

Tensors = Sequence[Tensor] | None

_ARGUMENTS = (
    "Tensor[] x, Tensor[] weight, *, Tensor[]? bias=None, Tensor[]? scale=None, Tensor[]? offset=None,"
    " Tensor[]? antiquant_scale=None, Tensor[]? antiquant_offset=None, Tensor[]? per_token_scale=None,"
    " {} group_list=None, Tensor[]? activation_input=None, Tensor[]? activation_quant_scale=None,"
    " Tensor[]? activation_quant_offset=None, int? split_item=0, int? group_type=None,"
    " int? group_list_type=0, int? act_type=0"
)


def _groups(group_list: Tensor, form: int, count: int | None, length: int) -> list[tuple[int, int]]:
    """Each group's weight and size, in the order in which they lie along an axis of `length`."""
    check_choice("the dtype of group_list", group_list.dtype, torch.int64, torch.int32)
    count = group_list.size(0) if count is None else count
    check_shape("group_list", group_list, (group_list.size(0), 2) if form == 2 else (count,))
    if not has_values(group_list):
        return [(group, 0 if group else length) for group in range(count if form < 2 else 1)]
    values = group_list.tolist()
    if form == 2:
        groups = [(group, size) for group, size in itertools.takewhile(lambda pair: pair[1] != 0, values)]
    else:
        groups = list(enumerate(values if form else (b - a for a, b in itertools.pairwise([0, *values]))))
    if (
        any(size < 0 or not 0 <= group < count for group, size in groups)
        or sum(s for _, s in groups) > length
    ):
        raise ValueError(
            f"group_list={values} with group_list_type={form} does not share {length} among {count} groups"
        )
    return groups


def _for_each_group(name: str, given: Tensors, weights: Sequence[Tensor]) -> Sequence[Tensor | None]:
    """A vector for each weight, from a list of them or from the rows of one matrix."""
    if not given:
        return [None] * len(weights)
    vectors = given[0].unbind() if len(given) == 1 and given[0].dim() == 2 else given
    if len(vectors) != len(weights):
        raise ValueError(f"{name} is for {len(vectors)} groups, but weight for {len(weights)}")
    for vector, weight in zip(vectors, weights, strict=True):
        check_shape(f"each group's {name}", vector, weight.shape[1:])
    return vectors


def _product(
    x: Tensor,
    weight: Tensor,
    row_scale: Tensor | None,
    dtype: torch.dtype,
    bias: Tensor | None,
    scale: Tensor | None,
    antiquant_scale: Tensor | None,
    antiquant_offset: Tensor | None,
) -> Tensor:
    if x.dim() < 2 or x.size(-1) != weight.size(0):
        raise ValueError(f"x {list(x.shape)} and weight {list(weight.shape)} are not matrices that multiply")
    weight_only = x.is_floating_point() and weight.dtype == torch.int8
    if not weight_only and (x.dtype != weight.dtype or not (x.is_floating_point() or x.dtype == torch.int8)):
        raise NotImplementedError(
            f"npu_grouped_matmul does not support {x.dtype} x with {weight.dtype} weight"
        )
    if weight_only != (antiquant_scale is not None) or (antiquant_offset is not None and not weight_only):
        raise ValueError(
            "antiquant_scale and antiquant_offset are for an int8 weight with a floating-point x"
        )
    if x.dtype == torch.int8:
        if dtype == torch.int32 and scale is not None:
            raise ValueError("scale would have no effect on an int32 result")
        return dequantize(int8_product(x, weight), scale, None, row_scale, bias, dtype)
    if scale is not None or row_scale is not None or not dtype.is_floating_point:
        raise ValueError("scale, per_token_scale and an integer output_dtype are for an int8 x")
    check_floating(bias=bias)
    if not weight_only and dtype == x.dtype and (bias is None or bias.dtype == dtype):
        return torch.nn.functional.linear(x, weight.T, bias)
    x = wide(x)
    weight = weight.to(x.dtype)
    if antiquant_scale is not None:
        weight = (weight if antiquant_offset is None else weight + antiquant_offset) * antiquant_scale
    return (x @ weight if bias is None else x @ weight + bias).to(dtype)


@operator(
    f"({_ARGUMENTS.format('Tensor?')}, int[]? tuning_config=None, int? output_dtype=None, int? x_dtype=None,"
    " int? weight_dtype=None, int? scale_dtype=None, int? per_token_scale_dtype=None) -> Tensor[]"
)
def npu_grouped_matmul(
    x: Sequence[Tensor],
    weight: Sequence[Tensor],
    bias: Tensors,
    scale: Tensors,
    antiquant_scale: Tensors,
    antiquant_offset: Tensors,
    per_token_scale: Tensors,
    group_list: Tensor | None,
    split_item: int | None,
    group_type: int | None,
    group_list_type: int | None,
    tuning_config: list[int] | None,
    output_dtype: int | None,
) -> list[Tensor]:
    """`x_g @ weight_g + bias_g` for each group g. It has no gradient.

    `group_type` 0 shares out the rows of x, 2 the axis that is summed over, and -1 pairs the two lists.
    `group_list` holds running totals (`group_list_type` 0), sizes (1) or rows of group and size (2).
    `split_item` 0 or 1 gives a tensor for each group, and 2 or 3 a list of one.
    `tuning_config` is a hint for CANN's kernel, with no effect on the result.
    """
    check_choice("split_item", split_item or 0, 0, 1, 2, 3)
    check_choice("group_list_type", group_list_type or 0, 0, 1, 2)
    axis = (-1 if group_list is None else 0) if group_type is None else group_type
    check_choice("group_type", axis, -1, 0, 2)
    if not x or not weight:
        raise ValueError("neither x nor weight may be an empty list")
    joined = (split_item or 0) >= 2
    dtype = dtype_argument("output_dtype", output_dtype, *PRODUCT_DTYPES, torch.float64) or x[0].dtype
    weights = weight[0].unbind() if len(weight) == 1 and weight[0].dim() == 3 else weight
    if any(each.dim() != 2 for each in weights):
        raise ValueError("weight must be a list of matrices, or a list of one stack of them")
    if per_token_scale:
        check_choice("the length of per_token_scale", len(per_token_scale), len(x))
        for rows, scales in zip(x, per_token_scale, strict=True):
            check_shape("per_token_scale", scales, rows.shape[:-1])
    row_scales = [per_token_scale[i][..., None] if per_token_scale else None for i in range(len(x))]
    named = dict(bias=bias, scale=scale, antiquant_scale=antiquant_scale, antiquant_offset=antiquant_offset)
    extras = list(zip(*(_for_each_group(name, given, weights) for name, given in named.items()), strict=True))

    def multiply(group: int, rows: Tensor, row_scale: Tensor | None) -> Tensor:
        return _product(rows, weights[group], row_scale, dtype, *extras[group])

    if group_list is None or len(x) > 1:
        if axis == 2 or len(x) != len(weights):
            raise ValueError("give one x and a group_list, or as many tensors in x as there are weights")
        sizes = [rows.size(0) for rows in x]
        if group_list is not None and has_values(group_list):
            groups = _groups(group_list, group_list_type or 0, len(x), sum(sizes))
            if groups != list(enumerate(sizes)):
                raise ValueError(f"group_list does not match the tensors in x, which have {sizes} rows")
        results = [multiply(group, rows, row_scales[group]) for group, rows in enumerate(x)]
        return [torch.cat(results)] if joined else results

    if axis == -1 or x[0].dim() != 2:
        raise ValueError("a group_list needs group_type 0 or 2, and an x with two axes")
    if axis == 2:
        if (
            len(weights) != 1
            or group_list_type == 2
            or any(named.values())
            or x[0].size(1) != weights[0].size(0)
        ):
            raise ValueError(
                "group_type=2 needs one x and one weight that multiply, group_list_type 0 or 1, "
                "and no bias or scale"
            )
        sizes = [size for _, size in _groups(group_list, group_list_type or 0, None, x[0].size(1))]
        spans = itertools.pairwise(itertools.accumulate(sizes, initial=0))
        results = [
            _product(x[0][:, a:b], weights[0][a:b], row_scales[0], dtype, *extras[0]) for a, b in spans
        ]
        return [torch.stack(results)] if joined else results

    if not joined and not has_values(group_list):
        raise NotImplementedError("with split_item 0 or 1, the results' shapes depend on group_list's values")
    results, start = [], 0
    for group, size in _groups(group_list, group_list_type or 0, len(weights), x[0].size(0)) or [(0, 0)]:
        span, start = slice(start, start + size), start + size
        results.append(multiply(group, x[0][span], None if row_scales[0] is None else row_scales[0][span]))
    if not joined:
        return results
    return [torch.cat([*results, results[0].new_zeros(x[0].size(0) - start, results[0].size(1))])]


@operator(
    f"({_ARGUMENTS.format('int[]?')}, ScalarType? output_dtype=None) -> Tensor[]",
    name="npu_grouped_matmul.List",
)
def _with_a_list(
    x: Sequence[Tensor],
    weight: Sequence[Tensor],
    bias: Tensors,
    scale: Tensors,
    antiquant_scale: Tensors,
    antiquant_offset: Tensors,
    per_token_scale: Tensors,
    group_list: list[int] | None,
    split_item: int | None,
    group_type: int | None,
    group_list_type: int | None,
    output_dtype: torch.dtype | None,
) -> list[Tensor]:
    arguments = dict(locals())
    arguments["group_list"] = None
    if group_list and x:
        on_host = torch.tensor(group_list, device="cpu")
        # Once it is on the device, a bad list is a fault.
        if x[0].dim() == 2 and group_list_type in (None, 0, 1):
            length = x[0].size(1) if group_type == 2 else sum(rows.size(0) for rows in x)
            _groups(on_host, group_list_type or 0, None, length)
        arguments["group_list"] = on_host.to(x[0].device, non_blocking=True)
    return npu_grouped_matmul.default(**arguments)
