"""npu_fused_infer_attention_score, against torch's attention in float64 for one sequence at a time."""

import itertools

import pytest
import torch
from attention_paths import expect_fused
from torch.nn.functional import pad
from torch.testing import assert_close

import torch_npu

SCALE = 0.09
TOLERANCES = {torch.float32: 2e-5, torch.float16: 4e-3, torch.bfloat16: 3e-2}
TRIANGLE = torch.ones(2048, 2048, dtype=torch.bool).triu(1)

each_device = pytest.mark.parametrize(
    "device",
    ["npu", pytest.param("cpu", marks=pytest.mark.ours("the vendor's package takes no CPU tensors"))],
)


def padded(sequences, length, filler):
    return torch.stack([pad(t, (0, 0, 0, 0, 0, length - len(t)), value=filler) for t in sequences])


def arrange(sequences, layout, filler=50.0):
    """From sequences of position, head, feature. Any leak from the padding is unmistakable."""
    if "T" in layout:
        return torch.einsum(f"TND->{layout}", torch.cat(sequences)).contiguous()
    whole = padded(sequences, max(map(len, sequences)), filler)
    return whole.flatten(2) if layout == "BSH" else torch.einsum(f"BSND->{layout}", whole).contiguous()


def paginate(sequences, table, block, layout):
    blocks = padded(sequences, table.shape[1] * block, 50.0).flatten(0, 1).unflatten(0, (-1, block))
    return arrange(list(blocks[table.flatten().argsort()]), layout)


def check(
    device,
    layouts,
    lengths,
    dtype=torch.float16,
    heads=(4, 2),
    width=32,
    ropes=False,
    cache=None,
    fused=True,
    sees=lambda b, i, j, d: j >= 0,
    **options,
):
    """`sees(b, i, j, d)`: whether query i of sequence b, which has d more keys than queries, sees key j."""

    def sequences(side, width):
        return [torch.randn(pair[side], heads[side], width).to(dtype) for pair in lengths]

    inputs = {"query": sequences(0, width), "key": sequences(1, width), "value": sequences(1, width)}
    if ropes:
        inputs |= {"query_rope": sequences(0, 64), "key_rope": sequences(1, 64)}
    results, sums = [], []
    for b, (rows, columns) in enumerate(lengths):
        own = {
            name: t[b].double().repeat_interleave(heads[0] // t[b].shape[1], 1) for name, t in inputs.items()
        }
        parts = ("", "_rope") if ropes else ("",)
        scores = sum(torch.einsum("ihd,jhd->hij", own[f"query{p}"], own[f"key{p}"]) for p in parts) * SCALE
        if "pse_shift" in options:
            scores = scores + options["pse_shift"][b, :, :rows, :columns]
        visible = sees(b, torch.arange(rows)[:, None], torch.arange(columns), columns - rows)
        scores = scores.masked_fill(~visible, -torch.inf)
        results.append(torch.einsum("hij,jhd->ihd", scores.softmax(-1).nan_to_num(0), own["value"]))
        sums.append(scores.logsumexp(-1).T[..., None].nan_to_num(neginf=torch.inf))

    layout, result_layout = layouts.split("_")[0], layouts.split("_")[-1]
    q_lengths, k_lengths = (list(each) for each in zip(*lengths, strict=True))
    if cache:
        block = options["block_size"]
        table = torch.randperm(len(lengths) * -(-max(k_lengths) // block)).view(len(lengths), -1)
        options["block_table"] = table.int()
    for name, each in inputs.items():
        is_cached = cache and not name.startswith("query")
        options[name] = paginate(each, table, block, cache) if is_cached else arrange(each, layout)
    if "T" in layout:
        options["actual_seq_lengths"] = list(itertools.accumulate(q_lengths))
    elif len(set(q_lengths)) > 1:
        options["actual_seq_lengths"] = q_lengths
    options["actual_seq_lengths_kv"] = (
        list(itertools.accumulate(k_lengths)) if "T" in layout and not cache else k_lengths
    )
    options = {name: value.to(device) if torch.is_tensor(value) else value for name, value in options.items()}
    with expect_fused(fused and device == "npu"):
        out, lse = torch_npu.npu_fused_infer_attention_score(
            num_heads=heads[0], num_key_value_heads=heads[1], input_layout=layouts, scale=SCALE, **options
        )
    assert (out.dtype, lse.dtype) == (dtype, torch.float32)
    assert_close(out.cpu().double(), arrange(results, result_layout, 0), rtol=0, atol=TOLERANCES[dtype])
    if options.get("softmax_lse_flag"):
        expected = arrange(sums, "TND" if "T" in layout else "BNSD", torch.inf)
        assert_close(lse.cpu().double(), expected, rtol=1e-4, atol=1e-4)
    else:
        assert lse.numel() == 0


DECODE, PROMPT = [(1, 200), (1, 37)], [(5, 150), (9, 9)]
CAUSAL = {"atten_mask": TRIANGLE, "sparse_mode": 3, "sees": lambda b, i, j, d: j <= i + d}
PATTERNS = {
    "none": {},
    "top left": {"atten_mask": TRIANGLE, "sparse_mode": 2, "sees": lambda b, i, j, d: j <= i},
    "bottom right": CAUSAL,
    "band": {
        **{"atten_mask": TRIANGLE, "sparse_mode": 4, "pre_tokens": 3, "next_tokens": 1},
        "sees": lambda b, i, j, d: (j >= i + d - 3) & (j <= i + d + 1),
    },
}
ours = pytest.mark.ours("CANN refuses this")


@each_device
@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16], ids=str)
@pytest.mark.parametrize("lengths", [DECODE, PROMPT], ids=["decode", "prompt"])
@pytest.mark.parametrize("layout", ["BSH", "BSND", "BNSD"])
def test_layouts(layout, lengths, dtype, device):
    check(device, layout, lengths, dtype, softmax_lse_flag=True)


@each_device
@pytest.mark.parametrize(
    ("layouts", "lengths"),
    [("BNSD_BSND", PROMPT), ("NTD_TND", PROMPT)]
    + [
        pytest.param(*case, marks=ours)
        for case in [("BNSD_BSND", DECODE), ("BSH_NBSD", PROMPT), ("TND_NTD", PROMPT)]
    ],
)
def test_another_layout_for_the_result(layouts, lengths, device):
    check(device, layouts, lengths, torch.bfloat16, width=128)


@each_device
@pytest.mark.parametrize("pattern", PATTERNS)
def test_patterns(pattern, device):
    check(device, "BNSD", [*PROMPT, (8, 3)], softmax_lse_flag=True, **PATTERNS[pattern])


@each_device
@pytest.mark.parametrize("pattern", ["none", "bottom right", "band"])
@pytest.mark.parametrize("paged", [{}, {"cache": "BSH", "block_size": 128}], ids=["plain", "paged"])
def test_packed_sequences(paged, pattern, device):
    check(
        device,
        "TND",
        [*PROMPT, (1, 20)],
        torch.bfloat16,
        width=64,
        softmax_lse_flag=True,
        **paged,
        **PATTERNS[pattern],
    )


@each_device
@pytest.mark.parametrize(("layout", "cache"), [("BSH", "BSH"), ("BNSD", "BSH"), ("BNSD", "BNSD")])
def test_a_paged_cache(layout, cache, device):
    check(device, layout, DECODE, cache=cache, block_size=16)
    check(device, layout, PROMPT, cache=cache, block_size=128, **CAUSAL)


@each_device
@pytest.mark.parametrize("lengths", [DECODE, PROMPT], ids=["decode", "prompt"])
@pytest.mark.parametrize("paged", [{}, {"cache": "BNSD", "block_size": 128}], ids=["plain", "paged"])
def test_a_whole_mask_and_a_shift_that_is_not_scaled(paged, lengths, device):
    rows = max(pair[0] for pair in lengths)
    mask = (torch.rand(2, 1, rows, 256) < 0.5) & (torch.arange(256) > 0)
    shift = torch.randn(2, 4, rows, 256).half()
    check(
        device,
        "BNSD",
        lengths,
        atten_mask=mask,
        pse_shift=shift,
        sees=lambda b, i, j, d: ~mask[b, 0, i, j],
        **paged,
    )


@pytest.mark.ours("CANN does not mend such rows for a single query")
@each_device
@pytest.mark.parametrize("lengths", [DECODE, PROMPT], ids=["decode", "prompt"])
def test_a_sequence_that_sees_nothing_gives_zeros(lengths, device):
    mask = torch.tensor([False, True]).view(2, 1, 1, 1).repeat(1, 1, 1, 200)
    check(
        device,
        "BSH",
        lengths,
        atten_mask=mask,
        sees=lambda b, i, j, d: ~mask[b, 0, 0, j],
        softmax_lse_flag=True,
    )
    check(device, "BSH", [lengths[0], (lengths[0][0], 0)], softmax_lse_flag=True)


@each_device
def test_ropes(device):
    latent = {"heads": (32, 1), "width": 512, "ropes": True, "cache": "BNSD", "block_size": 128}
    check(device, "BNSD_NBSD", DECODE, **latent)
    check(device, "TND", PROMPT, **latent, **CAUSAL)
    check(device, "TND", PROMPT, torch.bfloat16, width=128, ropes=True, **CAUSAL)


@ours
@pytest.mark.parametrize(
    "case",
    [
        {"dtype": torch.float32},
        {"width": 24},
        {"ropes": True},
        {"layouts": "TND", **CAUSAL},
        {"cache": "BNSD", "block_size": 8},
        {"lengths": DECODE, **PATTERNS["band"]},
        {"lengths": DECODE, **PATTERNS["top left"]},
    ],
    ids=lambda case: " ".join(case),
)
def test_what_cann_does_not_take_is_composed(case):
    check("npu", **{"layouts": "BSND", "lengths": PROMPT} | case, fused=False)


@ours
def test_a_single_query_with_a_causal_mask_stays_fused():
    check("npu", "BSH", DECODE, **CAUSAL)


@pytest.mark.ours("the vendor's package has its own errors")
@each_device
@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"num_heads": 3}, ValueError, "3 heads"),
        ({"input_layout": "SBH"}, ValueError, "input_layout"),
        ({"sparse_mode": 5}, ValueError, "sparse_mode"),
        ({"actual_seq_lengths_kv": [17]}, ValueError, "actual_seq_lengths_kv"),
        ({"atten_mask": TRIANGLE[:16, :9]}, ValueError, "atten_mask"),
        ({"block_table": torch.zeros(1, 1, dtype=torch.int32)}, ValueError, "block_size"),
        ({"quant_scale2": torch.ones(1)}, NotImplementedError, "quant_scale2"),
        ({"antiquant_mode": 1}, NotImplementedError, "antiquant_mode"),
    ],
)
def test_bad_arguments_are_refused_by_name(options, error, message, device):
    q = torch.ones(1, 16, 32, dtype=torch.float16, device=device)
    options = {name: value.to(device) if torch.is_tensor(value) else value for name, value in options.items()}
    with pytest.raises(error, match=message):
        torch.ops.npu.npu_fused_infer_attention_score(q, q, q, **options)


@pytest.mark.ours("checks our registrations")
@pytest.mark.parametrize("wants_lse", [False, True])
def test_the_rules_for_tracing_agree_with_the_kernel(wants_lse):
    q, cache = torch.randn(2, 1, 32).half().npu(), torch.randn(4, 16, 32).half().npu()
    paged = {
        "block_table": torch.arange(4).view(2, 2).int().npu(),
        "block_size": 16,
        "actual_seq_lengths_kv": [9, 20],
    }
    options = {"num_heads": 2, "softmax_lse_flag": wants_lse} | paged
    tests = ("test_schema", "test_faketensor")
    torch.library.opcheck(
        torch.ops.npu.npu_fused_infer_attention_score.default, (q, cache, cache), options, test_utils=tests
    )


@pytest.mark.ours("the vendor's package words its errors otherwise")
@pytest.mark.parametrize("dtype", [torch.float16, torch.float32], ids=["fused", "composed"])
def test_the_out_form_fills_views_and_bad_targets_are_refused(dtype):
    q, k = torch.randn(2, 4, 1, 32).to(dtype), torch.randn(2, 4, 16, 32).to(dtype)
    expected = torch.nn.functional.scaled_dot_product_attention(
        q.double(), k.double(), k.double(), scale=SCALE
    )
    inputs = q.npu(), k.npu(), k.npu()
    options = {"num_query_heads": 4, "input_layout": "BNSD", "softmax_scale": SCALE}
    workspace = torch_npu._npu_fused_infer_attention_score_v2_get_max_workspace(*inputs, **options)

    def attend(*out, **more):
        return torch_npu.npu_fused_infer_attention_score_v2.out(*inputs, **options, **more, out=list(out))

    view, unused = inputs[0].new_zeros(2, 4, 1, 64)[..., ::2], inputs[0].new_empty(1)
    assert attend(view, unused, workspace=workspace)[0].data_ptr() == view.data_ptr()
    assert_close(view.cpu().double(), expected, rtol=0, atol=TOLERANCES[dtype])
    for out, more, message in [
        ([view], {}, "2 tensors"),
        ([view[:1], unused], {}, r"out\[0\] must have the shape"),
        ([q, unused], {}, "on npu"),
        ([view, unused], {"return_softmax_lse": True}, r"out\[1\] must have the shape"),
        ([view, unused], {"out_dtype": torch.uint8}, "does not support out_dtype"),
        *[([view, unused], {"workspace": workspace[1:]}, "at least")] * (len(workspace) > 0),
    ]:
        with pytest.raises((ValueError, TypeError, NotImplementedError), match=message):
            attend(*out, **more)
