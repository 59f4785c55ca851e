"""The vendor's quantization and its quantized and grouped products, against their formulas in float64."""

import itertools
import math
import struct

import pytest
import torch
from fused_cases import BF16, F16, F32, F64, I8, I32, I64, ON_CPU, Case, check, each, randn

import torch_npu

M, K, N = 10, 32, 16
SIZES = [3, 0, 5, 2]
REFUSED = "CANN refuses it"


def int8(*shape):
    return torch.randint(-128, 128, shape, dtype=I8)


def biases(*shape, dtype):
    return torch.randint(-9000, 9000, shape, dtype=I32) if dtype == I32 else randn(*shape, dtype=dtype) * 9


def scales(*shape, dtype=F32):
    """Of eight bits, which neither packing nor bfloat16 changes."""
    values = torch.randint(-200, 200, shape) / 2**16
    return torch.tensor(packed(values.tolist())) if dtype == I64 else values.to(dtype)


def pack(scale, offset=0):
    bits = struct.unpack("<I", struct.pack("<f", scale))[0]
    return bits >> 13 << 13 | (max(-256, min(255, round(offset))) % 512) << 37 | 1 << 46


def packed(values):
    return [packed(value) for value in values] if isinstance(values, list) else pack(values)


def unpacked(scale):
    if scale.is_floating_point():
        return scale
    words = [struct.unpack("<f", struct.pack("<I", word % 2**32))[0] for word in scale.flatten().tolist()]
    return torch.tensor(words, dtype=F64).view(scale.shape)


def dynamic_quant(x, smooth_scales, group_index):
    if group_index is not None:
        smooth_scales = smooth_scales.repeat_interleave(torch.tensor(SIZES), 0).view(x.shape)
    x = x if smooth_scales is None else x * smooth_scales
    scale = x.abs().max(-1).values / 127
    return x / scale[..., None], scale


def dynamic_case(name, dtype, smooth=None, launches="DynamicQuantV2", ours=""):
    def make():
        totals = torch.tensor(SIZES).cumsum(0).int() if smooth and len(smooth) == 2 else None
        smooth_scales = smooth and randn(*smooth, dtype=dtype)
        return dict(input=randn(2, M // 2, K, dtype=dtype), smooth_scales=smooth_scales, group_index=totals)

    return Case(
        f"dynamic_quant-{name}", "npu_dynamic_quant", make, dynamic_quant, launches, (), ours, (I8, F32)
    )


def packing_case(name, scale, offset):
    def make():
        return dict(scale=randn(*scale), offset=offset and randn(*offset) * 200)

    def reference(scale, offset):
        scale, offset = torch.broadcast_tensors(scale, torch.zeros(1) if offset is None else offset)
        return torch.tensor(list(map(pack, scale.flatten().tolist(), offset.flatten().tolist()))).view(
            scale.shape
        )

    return Case(
        f"trans_quant_param-{name}",
        "npu_trans_quant_param",
        make,
        reference,
        "TransQuantParamV2",
        dtypes=(I64,),
    )


def quant_matmul(x1, x2, scale, offset, pertoken_scale, bias, output_dtype):
    total = x1.long() @ x2.long()
    if bias is not None and not bias.is_floating_point():
        total, bias = total + bias, None
    if output_dtype == I32:
        return total
    total = total * unpacked(scale) * (1 if pertoken_scale is None else pertoken_scale[..., None])
    return total + sum(term for term in (offset, bias) if term is not None)


def quant_case(name, out, scale, bias=None, launches="QuantMatmulV5", ours="", x1=(M, K), x2=None, **present):
    def make():
        return dict(
            x1=int8(*x1),
            x2=x2() if x2 else int8(x1[-1], N),
            scale=scales(*present.get("scale_shape", (N,)), dtype=scale),
            offset=(randn(N) * 20).round() if "offset" in present else None,
            pertoken_scale=randn(*present["pertoken"]) if "pertoken" in present else None,
            bias=bias and biases(N, dtype=bias),
            output_dtype=out,
        )

    return Case(
        f"quant_matmul-{name}", "npu_quant_matmul", make, quant_matmul, launches, (), ours, (out or I8,)
    )


def grouped(arguments):
    def of(name, group):
        given = arguments.get(name)
        return given and (given[0] if len(given) == 1 else given)[group]

    x, out = arguments["x"], arguments.get("output_dtype")
    spans = list(itertools.starmap(slice, itertools.pairwise(itertools.accumulate(SIZES, initial=0))))
    if arguments.get("group_type") == 2:
        return [torch.stack([x[0][:, span] @ arguments["weight"][0][span] for span in spans])]
    results = []
    for group, span in enumerate(spans):
        rows, weight, bias = x[0][span] if len(x) == 1 else x[group], of("weight", group), of("bias", group)
        if rows.dtype == I8:
            per_token = arguments.get("per_token_scale") and arguments["per_token_scale"][0][span]
            results.append(quant_matmul(rows, weight, of("scale", group), None, per_token, bias, out))
            continue
        if weight.dtype == I8:
            weight = (weight + of("antiquant_offset", group)) * of("antiquant_scale", group)
        results.append(rows @ weight + (0 if bias is None else bias))
    if arguments["split_item"] < 2:
        return results
    spare = sum(map(len, x)) - sum(SIZES)
    return [torch.cat([*results, torch.full((spare, N), math.nan)] if spare else results)]


def grouped_case(name, dtype, tensors, launches="GroupedMatmulV5", ours="", traceable=True, **options):
    options = dict(split_item=2, group_type=0, group_list_type=0) | options
    forms = [list(itertools.accumulate(SIZES)), SIZES, [[0, 3], [2, 5], [3, 2], [0, 0]]]
    group_list = None if options["group_type"] == -1 else torch.tensor(forms[options["group_list_type"]])

    def make():
        return tensors() | {"group_list": group_list} | options

    def reference(*values):
        return grouped(dict(zip(make(), values, strict=True)))

    dtypes = (dtype,) * (len(SIZES) if options["split_item"] < 2 else 1)
    return Case(
        f"grouped_matmul-{name}", "npu_grouped_matmul", make, reference, launches, (), ours, dtypes, traceable
    )


def stacked(dtype, rows=M, **others):
    return dict(x=[randn(rows, K, dtype=dtype)], weight=[randn(len(SIZES), K, N, dtype=dtype)]) | others


def listed(dtype, **others):
    x = [randn(size, K, dtype=dtype) for size in SIZES]
    return dict(x=x, weight=[randn(K, N, dtype=dtype) for _ in SIZES]) | others


def quantized(scale=None, **others):
    scaled = {"scale": [scales(4, N, dtype=scale)]} if scale else {}
    return dict(x=[int8(M, K)], weight=[int8(4, K, N)], bias=[biases(4, N, dtype=I32)]) | scaled | others


def weight_only(dtype):
    vectors = {f"antiquant_{name}": [randn(4, N, dtype=dtype)] for name in ("scale", "offset")}
    return stacked(dtype, weight=[int8(4, K, N)], **vectors)


CASES = [
    dynamic_case("float16", F16),
    dynamic_case("smoothed", BF16, (K,)),
    dynamic_case("groups", F16, (len(SIZES), K)),
    dynamic_case("float32", F32, (len(SIZES), K), None, REFUSED),
    packing_case("scale", (3, N), None),
    packing_case("offset", (N,), (N,)),
    packing_case("one-scale", (1,), (N,)),
    quant_case("int8", None, F32, I32, "TransQuantParamV2 QuantMatmulV5", offset=True),
    quant_case("packed", F16, I64, I32, x2=lambda: int8(N, K).T),
    quant_case("packed-and-offset", I8, I64, None, None, "CANN's kernel does not read it", offset=True),
    quant_case("float16", F16, F32, None, "InplaceFillScalar QuantMatmulV5", scale_shape=(1,)),
    quant_case("per-token", F16, F32, F16, pertoken=(M,)),
    quant_case("bfloat16", BF16, BF16, I32, pertoken=(M,)),
    quant_case("batches", BF16, F32, F32, x1=(3, M, K), x2=lambda: int8(3, K, N), pertoken=(M,)),
    quant_case("int32-long", I32, F32, I32, x1=(M, 2500)),
    quant_case("scale-for-each-token", BF16, F32, ours=REFUSED, x1=(3, M, K), pertoken=(3, M)),
    quant_case("float32", F32, F32, F32, None, REFUSED, x1=(M, 2500), pertoken=(M,), offset=True),
    grouped_case("totals", F32, lambda: stacked(F32, bias=[randn(4, N)])),
    grouped_case("sizes-and-spare-rows", F16, lambda: stacked(F16, M + 3), group_list_type=1, split_item=3),
    grouped_case(
        "transposed", BF16, lambda: stacked(BF16, weight=[randn(4, N, K, dtype=BF16).mT], bias=[randn(4, N)])
    ),
    grouped_case(
        "many-weights", F16, lambda: listed(F16, x=[randn(M, K, dtype=F16)], bias=[*randn(4, N, dtype=F16)])
    ),
    grouped_case(
        "pairs", F16, lambda: listed(F16, x=[*randn(4, 2, 3, K, dtype=F16)]), group_type=-1, split_item=0
    ),
    grouped_case("many-to-one", F16, lambda: listed(F16), None),
    grouped_case("one-to-many", F32, lambda: stacked(F32), None, REFUSED, traceable=False, split_item=0),
    grouped_case(
        "weight-gradient",
        BF16,
        lambda: dict(x=[randn(M, K, dtype=BF16).T], weight=[randn(M, N, dtype=BF16)]),
        group_type=2,
    ),
    grouped_case(
        "weight-gradient-copied",
        F32,
        lambda: dict(x=[randn(K, M)], weight=[randn(M, N)]),
        "InplaceCopy GroupedMatmulV5",
        REFUSED,
        group_type=2,
    ),
    grouped_case(
        "list",
        F16,
        lambda: listed(F16, x=[randn(M, K, dtype=F16)]),
        ours="the wheel calls an older operator",
        group_list=[3, 3, 8, 10],
    ),
    grouped_case("int8", I8, lambda: quantized(I64)),
    grouped_case("int32", I32, quantized, output_dtype=I32, group_list_type=2),
    grouped_case(
        "per-token",
        BF16,
        lambda: quantized(BF16, per_token_scale=[randn(M)]),
        output_dtype=BF16,
        tuning_config=[2],
    ),
    grouped_case("float16-of-int8", F16, lambda: quantized(F32), output_dtype=F16, group_list_type=1),
    grouped_case("weight-only", F16, lambda: weight_only(F16)),
    grouped_case("weight-only-float32", F32, lambda: weight_only(F32), None, REFUSED),
    grouped_case("float64", F64, lambda: stacked(F64), None, REFUSED, group_list_type=2),
]


@each(CASES)
@pytest.mark.parametrize("device", ["npu", ON_CPU])
def test_values(case, device):
    check(case, device)


@pytest.mark.parametrize("device", ["npu", ON_CPU])
def test_int4_packs_the_first_value_lowest_and_zeros_stay_zeros(device):
    x = torch.tensor([[7, -7, 1, -1, 0, 3, 2, -2], [0] * 8], dtype=F16, device=device) * 2
    y, scale = torch_npu.npu_dynamic_quant(x, dst_type=torch.quint4x2)
    assert (y.dtype, y.tolist(), scale.tolist()) == (I32, [[0xE230F197 - 2**32], [0]], [2, 0])


@pytest.mark.parametrize("device", ["npu", ON_CPU])
def test_an_offset_packed_into_the_scale_counts_once(device):
    x1, x2 = (torch.ones(shape, dtype=I8, device=device) for shape in ((1, 32), (32, 2)))
    scale, offset = torch.tensor([0.5], device=device), torch.tensor([-20.0, 3.0], device=device)
    both = torch_npu.npu_trans_quant_param(scale, offset)
    for again in (None, offset):
        assert torch_npu.npu_quant_matmul(x1, x2, both, offset=again).tolist() == [[-4, 19]]


@pytest.mark.ours("the vendor's operators take no CPU tensors")
def test_the_composition_sums_int8_exactly():
    x = torch.full((1, 4099), 127, dtype=I8)
    assert torch_npu.npu_quant_matmul(x, x.T, torch.ones(1), output_dtype=I32).item() == 4099 * 127**2
