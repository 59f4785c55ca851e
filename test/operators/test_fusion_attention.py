"""npu_fusion_attention and its gradients, against float64 attention written out one head at a time."""

import itertools

import pytest
import torch
from attention_paths import expect_fused
from torch.testing import assert_close

import torch_npu

HEADS, WIDTH, SCALE = 4, 16, 0.3
TOLERANCES = {torch.float64: 1e-9, torch.float32: 3e-5, torch.float16: 5e-3, torch.bfloat16: 5e-2}
TRIANGLE = torch.ones(2048, 2048, dtype=torch.bool).triu(1)
PREFIX_MASK = torch.cat([TRIANGLE, (torch.arange(2048) >= 1024).expand(1024, -1)])
# From a list of sequences, each as position, head, feature.
LAYOUTS = {
    "BSND": torch.stack,
    "BNSD": lambda each: torch.stack(each).transpose(1, 2),
    "BSH": lambda each: torch.stack(each).flatten(2),
    "SBH": lambda each: torch.stack(each, 1).flatten(2),
    "TND": torch.cat,
}

each_device = pytest.mark.parametrize(
    "device",
    ["npu", pytest.param("cpu", marks=pytest.mark.ours("the vendor's package takes no CPU tensors"))],
)


def hidden_by(sees, rows, columns):
    """`sees(i, j, d)` says whether query i sees key j, where there are d more keys than queries."""
    seen = [[sees(i, j, columns - rows) for j in range(columns)] for i in range(rows)]
    return ~torch.tensor(seen, dtype=torch.bool).view(rows, columns)


def reference(q, k, v, hidden, pse, sink):
    """One sequence's result and log-sum-exp."""
    results, sums = [], []
    for head in range(HEADS):
        shared = head * k.shape[1] // HEADS
        scores = (q[:, head] @ k[:, shared].T + pse[head]) * SCALE
        weights = scores.exp() * ~hidden.expand(HEADS, *scores.shape)[head]
        total = weights.sum(1, keepdim=True) + sink[head].exp()
        results.append(weights / total.clamp_min(1e-300) @ v[:, shared])
        sums.append(total.log())
    return torch.stack(results, 1), torch.stack(sums, 1).detach()


def check(
    device, layout, lengths, hidden=None, dtype=torch.float32, widths=(WIDTH, WIDTH), fused=True, **options
):
    """`lengths` has the numbers of queries and keys of each sequence, and `hidden` what each must not see."""

    def sequences(side, heads, width):
        return [torch.randn(pair[side], heads, width).to(dtype).double().requires_grad_() for pair in lengths]

    inputs = sequences(0, HEADS, widths[0]), sequences(1, 2, widths[0]), sequences(1, 2, widths[1])
    extras = {
        name: options[name].detach().double().requires_grad_() for name in ("pse", "sink") if name in options
    }
    pse = extras.get("pse", torch.zeros(1, 1, 1, 1)).expand(len(lengths), HEADS, -1, -1)
    sink = extras.get("sink", torch.full((HEADS,), -torch.inf))
    hidden = [torch.tensor(False)] * len(lengths) if hidden is None else hidden
    results, sums = zip(*map(reference, *inputs, hidden, pse, itertools.repeat(sink)), strict=True)
    arrange = LAYOUTS[layout]
    expected = arrange(results)
    grad = torch.randn(expected.shape).to(dtype)
    expected.backward(grad.double())

    leaves = [arrange(each).detach().to(device, dtype).contiguous().requires_grad_() for each in inputs]
    options = {
        name: t.detach().to(device).requires_grad_(t.requires_grad) if torch.is_tensor(t) else t
        for name, t in options.items()
    }
    if layout == "TND":
        for name, each in zip(
            ("actual_seq_qlen", "actual_seq_kvlen"), zip(*lengths, strict=True), strict=True
        ):
            options[name] = list(itertools.accumulate(each))
    with expect_fused(fused and device == "npu"):
        out, highest, total, unused, *_ = torch_npu.npu_fusion_attention(
            *leaves, HEADS, layout, scale=SCALE, **options
        )
        out.backward(grad.to(device))

    def agrees(actual, wanted):
        assert_close(actual.detach().cpu().double(), wanted, rtol=TOLERANCES[dtype], atol=TOLERANCES[dtype])

    assert (out.dtype, unused.numel()) == (dtype, 0)
    agrees(out, expected.detach())
    for leaf, each in zip(leaves, inputs, strict=True):
        agrees(leaf.grad, arrange([t.grad for t in each]))
    for name, extra in extras.items():
        if options[name].requires_grad:
            agrees(options[name].grad, extra.grad)
    if layout != "TND":
        sums = LAYOUTS["BNSD"](sums)
    elif "softmax_layout" in options:
        sums = torch.cat(sums)
    else:
        sums = torch.cat([each.transpose(0, 1).reshape(each.shape) for each in sums])
    seen = sums.isfinite().squeeze(-1)
    agrees((highest.detach().cpu() + total.detach().cpu().log())[seen], sums[seen].expand(-1, 8))


@each_device
@pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16], ids=str)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout, dtype, device):
    check(device, layout, [(5, 8), (5, 8)], dtype=dtype, widths=(WIDTH, 8))


PATTERNS = {
    "top left": ({"sparse_mode": 2}, lambda i, j, d: j <= i),
    "bottom right": ({"sparse_mode": 3}, lambda i, j, d: j <= i + d),
    "band": ({"sparse_mode": 4, "pre_tockens": 2, "next_tockens": 1}, lambda i, j, d: -2 <= j - i - d <= 1),
}
PACKED = [(3, 5), (0, 0), (140, 150), (1, 4)]


@each_device
@pytest.mark.parametrize("pattern", PATTERNS)
@pytest.mark.parametrize(
    ("layout", "lengths"), [("BSND", [(5, 8)] * 2), ("BNSD", [(9, 4)] * 2), ("TND", PACKED)]
)
def test_patterns(layout, lengths, pattern, device):
    options, sees = PATTERNS[pattern]
    check(
        device, layout, lengths, [hidden_by(sees, *pair) for pair in lengths], atten_mask=TRIANGLE, **options
    )


@each_device
@pytest.mark.parametrize(
    ("layout", "lengths", "mode"),
    [("BSH", [(6, 7)] * 2, 5), ("BSH", [(6, 7)] * 2, 6), ("TND", [(6, 7), (9, 6)], 6)],
)
def test_prefixes(layout, lengths, mode, device):
    prefix = [3, 5]
    hidden = [
        hidden_by(lambda i, j, d, first=first: j <= i + d or j < first, *pair)
        for first, pair in zip(prefix, lengths, strict=True)
    ]
    mask = PREFIX_MASK if mode == 6 else torch.stack(hidden)[:, None]
    check(device, layout, lengths, hidden, atten_mask=mask, sparse_mode=mode, prefix=prefix)


@each_device
@pytest.mark.parametrize(("mode", "band", "others"), [(7, 2, "bottom right"), (8, 0, "top left")])
def test_a_sequence_that_was_cut_between_devices(mode, band, others, device):
    lengths = [(2, 6), (3, 4), (2, 6)]
    hidden = [hidden_by(PATTERNS[others][1], *pair) for pair in lengths]
    hidden[band] = hidden_by(lambda i, j, d: j <= i + d - 2, 2, 6)
    check(
        device, "TND", lengths, hidden, atten_mask=TRIANGLE, sparse_mode=mode, pre_tockens=6, next_tockens=-2
    )


@each_device
@pytest.mark.parametrize(
    "shape",
    [(5, 8), (2, 1, 5, 8), (2, HEADS, 5, 8)]
    + [
        pytest.param(shape, marks=pytest.mark.ours("CANN does not broadcast"))
        for shape in [(2, 1, 1, 8), (HEADS, 5, 8)]
    ],
    ids=str,
)
def test_whole_masks_with_a_row_that_sees_nothing(shape, device):
    mask = torch.rand(shape) < 0.4
    mask.view(-1, 8)[0] = True
    precision = {} if hasattr(torch.npu, "fallback_counts") else {"inner_precise": 2}  # we always ask for it
    check(device, "BNSD", [(5, 8)] * 2, mask.expand(2, HEADS, 5, 8), atten_mask=mask, **precision)


@each_device
def test_packed_sequences_share_the_corner_of_a_whole_mask(device):
    mask = (torch.rand(6, 7) < 0.4) & (torch.arange(7) > 0)
    check(device, "TND", [(6, 3), (2, 7)], [mask[:, :3], mask[:2]], atten_mask=mask, sparse_mode=1)


@each_device
def test_statistics_by_token(device):
    check(device, "TND", [(3, 5), (4, 4)], softmax_layout="TND")


@each_device
@pytest.mark.parametrize("shape", [(2, HEADS, 5, 8), (2, HEADS, 1, 8), (1, HEADS, 5, 8)], ids=str)
def test_the_shift_is_scaled_too(shape, device):
    check(device, "BSND", [(5, 8)] * 2, pse=torch.randn(shape))


@pytest.mark.skipif(
    not hasattr(torch_npu, "npu_fusion_attention_v2"), reason="only the vendor's package has it"
)
def test_the_vendors_call_for_a_shift_after_scaling():
    """Our scaled_dot_product_attention uses the same CANN operators for additive masks."""
    tensors = [*torch.randn(3, 2, HEADS, 5, WIDTH), torch.randn(2, HEADS, 1, 5)]
    q, k, v, pse = (t.npu() for t in tensors)
    out = torch_npu.npu_fusion_attention_v2(
        q.requires_grad_(), k, v, HEADS, "BNSD", pse=pse, scale=SCALE, pse_type=0
    )[0]
    expected = torch.nn.functional.scaled_dot_product_attention(
        tensors[0].requires_grad_(), *tensors[1:], scale=SCALE
    )
    for result in (out, expected):
        result.square().sum().backward()
    assert_close((out.cpu(), q.grad.cpu()), (expected, tensors[0].grad))


@pytest.mark.ours("CANN refuses these, or gives no gradient")
@each_device
@pytest.mark.parametrize(
    "case",
    [
        pytest.param({"dtype": torch.float64}, marks=pytest.mark.falls_back),  # as matmul does
        {"widths": (8, WIDTH)},
        {"pse": torch.randn(1, 1, 5, 8, requires_grad=True)},
        {"sink": torch.randn(HEADS, requires_grad=True)},
        {"layout": "TND", "sink": torch.randn(HEADS, requires_grad=True)},
        {"layout": "TND", "lengths": [(2, 0), (0, 3), (4, 4)]},
        {
            "layout": "TND",
            "lengths": [(5, 3)],
            "hidden": [TRIANGLE[:5, 2:5]],
            "atten_mask": TRIANGLE,
            "sparse_mode": 3,
        },
    ],
    ids=lambda case: " ".join(case),
)
def test_what_cann_does_not_take_is_composed(case, device):
    check(device, **{"layout": "BNSD", "lengths": [(5, 8)] * 2} | case, fused=False)


def dropped(device, layout="BSND", dtype=torch.float32, **options):
    """Checks that both passes drop the same weights. With the identity for values, the result is the rest."""
    q, k = torch.randn(2, 2, 32, HEADS, 32, dtype=dtype, generator=torch.Generator().manual_seed(1))
    v = torch.eye(32, dtype=dtype)[:, None].repeat(2, 1, HEADS, 1)
    leaves = [LAYOUTS[layout](list(t)).to(device).requires_grad_() for t in (q, k, v)]
    if layout == "TND":
        options |= {"actual_seq_qlen": [32, 64], "actual_seq_kvlen": [32, 64]}
    out, _, _, _, seed, offset, count = torch_npu.npu_fusion_attention(
        *leaves, HEADS, layout, scale=0.1, keep_prob=0.75, **options
    )
    grad = torch.randn(q.shape, dtype=dtype)
    out.backward(grad.view(out.shape).to(device))
    out = out.detach().cpu().view(q.shape)
    weights = (torch.einsum("bihd,bjhd->bihj", q.requires_grad_(), k) * 0.1).softmax(-1) * (out != 0) / 0.75
    weights.backward(grad)
    assert_close(out, weights)
    assert_close(leaves[0].grad.cpu().view(q.shape), q.grad)
    assert_close(leaves[2].grad.cpu().view(q.shape), torch.einsum("bihj,bihd->bjhd", out, grad))
    assert count == out.numel()
    return out != 0, seed, offset


@each_device
@pytest.mark.parametrize("layout", ["BSND", "TND"])
def test_dropout(layout, device):
    first, second = (dropped(device, layout)[0] for _ in range(2))
    assert first.float().mean().item() == pytest.approx(0.75, abs=0.03)
    assert not first.equal(second)
    torch.manual_seed(0)
    assert dropped(device, layout)[0].equal(first)


@pytest.mark.ours("the vendor's package draws anew despite a seed")
@each_device
@pytest.mark.parametrize(
    "dtype", [torch.float32, pytest.param(torch.float64, marks=pytest.mark.falls_back)], ids=str
)
def test_dropout_from_a_seed_or_from_bits(dtype, device):
    kept, seed, offset = dropped(device, dtype=dtype)
    assert dropped(device, dtype=dtype, seed=seed, offset=offset)[0].equal(kept)
    bits = torch.full((1024,), 0b11101110, dtype=torch.uint8, device=device)
    assert dropped(device, dtype=dtype, dropout_mask=bits)[0].eq(torch.arange(32) % 4 > 0).all()


@pytest.mark.ours("CANN gives the shift no gradient")
def test_dropout_with_a_learned_shift():
    pse = torch.zeros(1, HEADS, 32, 32, device="npu", requires_grad=True)
    dropped("npu", pse=pse)
    assert pse.grad.any()


@pytest.mark.ours("the vendor's package reads past the end")
@each_device
def test_tokens_after_the_last_sequence_give_zeros(device):
    q = torch.randn(7, 2, 8).to(device)
    out = torch_npu.npu_fusion_attention(q, q, q, 2, "TND", actual_seq_qlen=[4, 0], actual_seq_kvlen=[4, 0])[
        0
    ]
    alone = torch_npu.npu_fusion_attention(*[q[None, :4]] * 3, 2, "BSND")[0]
    assert_close(out, torch.cat([alone[0], torch.zeros_like(q[4:])]))


@pytest.mark.ours("the vendor's package has its own errors")
@each_device
@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"head_num": 3}, ValueError, "3 heads"),
        ({"head_num": 0}, ValueError, "0 heads"),
        ({"input_layout": "NBSD"}, ValueError, "input_layout"),
        ({"input_layout": "BSH"}, ValueError, "layout BSH"),
        ({"keep_prob": 0}, ValueError, "keep_prob"),
        ({"sparse_mode": 7}, ValueError, "sparse_mode=7"),
        ({"sparse_mode": 3, "atten_mask": TRIANGLE[:5, :5]}, ValueError, "2048"),
        ({"sparse_mode": 6, "atten_mask": PREFIX_MASK}, ValueError, "prefix"),
        ({"atten_mask": TRIANGLE[:5, :6]}, ValueError, "broadcast"),
        ({"actual_seq_qlen": [5]}, ValueError, "TND"),
        ({"keep_prob": 0.5, "dropout_mask": torch.ones(2, dtype=torch.uint8)}, ValueError, "a bit for each"),
        ({"padding_mask": TRIANGLE[:5, :5]}, NotImplementedError, "padding_mask"),
    ],
)
def test_bad_arguments_are_refused_by_name(options, error, message, device):
    q = torch.ones(1, 2, 5, 8, device=device)
    options = {name: value.to(device) if torch.is_tensor(value) else value for name, value in options.items()}
    with pytest.raises(error, match=message):
        torch.ops.npu.npu_fusion_attention(q, q, q, **{"head_num": 2, "input_layout": "BNSD"} | options)


@pytest.mark.ours("the vendor's package says nothing")
def test_a_mode_without_a_mask_says_that_it_has_no_effect():
    with pytest.warns(UserWarning, match="no effect"):
        check("npu", "BSND", [(3, 4)], sparse_mode=3, fused=False)


@pytest.mark.ours("checks our registrations")
@pytest.mark.parametrize("layout", ["BSH", "TND"])
def test_the_rules_for_tracing_agree_with_the_kernel(layout):
    q, k = (LAYOUTS[layout]([torch.randn(5, heads, 8)] * 2).npu().requires_grad_() for heads in (4, 2))
    ends = {"actual_seq_qlen": [5, 10], "actual_seq_kvlen": [5, 10]} if layout == "TND" else {}
    tests = ("test_schema", "test_faketensor")
    torch.library.opcheck(torch.ops.npu.npu_fusion_attention, (q, k, k, 4, layout), ends, test_utils=tests)
    out = torch_npu.npu_fusion_attention(
        *(t.to("meta") for t in (q, k, k)), 4, layout, keep_prob=0.5, **ends
    )[0]
    assert (out.is_meta, out.shape) == (True, q.shape)
