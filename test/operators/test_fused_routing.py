"""The vendor's operators for a mixture of experts, against loops over the tokens."""

import functools
import math

import pytest
import torch
from fused_cases import BF16, F16, F32, F64, I8, I32, I64, ON_CPU, Case, check, each, randn

import torch_npu

TOKENS, CHOICES, EXPERTS, WIDTH = 7, 3, 6, 16
OLD_PAGE = "the software device follows CANN's page, which lacks this mode"


def choose(*shape, dtype=I32):
    """Expert 2 gets no token."""
    return torch.tensor([0, 1, 3, 4, 5], dtype=dtype)[torch.randint(5, shape)]


def permute(tokens, indices, num_out_tokens):
    flat = indices.flatten().tolist()
    order = sorted(range(len(flat)), key=flat.__getitem__)
    sources = [choice // (len(flat) // len(tokens)) for choice in order][: num_out_tokens or None]
    return tokens[sources], torch.tensor([order.index(choice) for choice in range(len(flat))])


def permute_case(name, dtype, indices, limit=None, launches="MoeTokenPermute MoeTokenPermuteGrad", ours=""):
    def make():
        return dict(tokens=randn(TOKENS, WIDTH, dtype=dtype), indices=indices(), num_out_tokens=limit)

    return Case(
        f"permute-{name}", "npu_moe_token_permute", make, permute, launches, ("tokens",), ours, (dtype, I32)
    )


def unpermute(rows, places, probs):
    picked = [rows[place] if place < len(rows) else 0 * rows[0] for place in places.tolist()]
    if probs is None:
        return torch.stack(picked)
    return torch.stack([sum(p * picked.pop(0) for p in weights) for weights in probs])


def unpermute_case(
    name, dtype, probs, rows=TOKENS * CHOICES, launches="MoeTokenUnpermute MoeTokenUnpermuteGrad", ours=""
):
    def make():
        return dict(
            permuted_tokens=randn(rows, WIDTH, dtype=dtype),
            sorted_indices=torch.randperm(TOKENS * CHOICES, dtype=I32),
            probs=probs and randn(TOKENS, CHOICES, dtype=probs),
        )

    gradients = ("permuted_tokens", "probs") if probs else ("permuted_tokens",)
    return Case(f"unpermute-{name}", "npu_moe_token_unpermute", make, unpermute, launches, gradients, ours)


def route(options, x, expert_idx, scale=None, offset=None, *_):
    experts, flat = options.get("expert_num", EXPERTS), expert_idx.flatten().tolist()
    first, end = options.get("active_expert_range", (0, EXPERTS))
    mode, capacity = options.get("quant_mode", -1), options.get("expert_capacity", 0)
    queues = {e: [choice for choice in range(len(flat)) if flat[choice] == e] for e in range(first, end)}
    if options.get("drop_pad_mode"):
        slots = [choice for queue in queues.values() for choice in [*queue, *[None] * capacity][:capacity]]
        count = len(slots)
    else:
        slots = [choice for queue in queues.values() for choice in queue]
        count = min(len(flat), options["active_num"]) if options.get("active_num", 0) > 0 else len(flat)

    rows, scales = (torch.full(shape, math.nan, dtype=F64) for shape in ((count, WIDTH), (count,)))
    for slot, choice in enumerate(slots[:count]):
        if choice is None:
            rows[slot] = 0
            continue
        row = x[choice // CHOICES].double()
        if mode == 0:
            row = row * scale + offset
        elif mode == 1:
            row = row if scale is None else row * scale[(flat[choice] - first) % len(scale)]
            scales[slot] = row.abs().max() / 127
            row = row / scales[slot]
        elif scale is not None:
            scales[slot] = scale[choice // CHOICES]
        rows[slot] = row

    if options.get("row_idx_type"):
        indices = slots + [math.nan] * (len(flat) - len(slots))
    else:
        indices = [slots.index(choice) if choice in slots else -1 for choice in range(len(flat))]
    counts = torch.tensor([len(queue) for queue in queues.values()])
    pairs = [[expert, len(queue)] for expert, queue in queues.items() if queue] + [[0, 0]]
    pairs = torch.tensor((pairs + [[math.nan] * 2] * experts)[:experts])
    counts = (counts.cumsum(0), counts, pairs)[options.get("expert_tokens_num_type", 0)]
    rows = rows.view(experts, capacity, WIDTH) if options.get("drop_pad_mode") else rows
    return rows, torch.tensor(indices), counts if options["expert_tokens_num_flag"] else None, scales


def routing_case(name, dtype=F16, scale=None, launches="MoeInitRoutingV3", ours="", **options):
    usual = dict(expert_num=EXPERTS, expert_tokens_num_type=1, expert_tokens_num_flag=True)
    options = usual | ({} if ours else {"active_expert_range": [0, EXPERTS]}) | options

    def make():
        offset = randn(1) * 9 if options.get("quant_mode") == 0 else None
        x = (randn(TOKENS, WIDTH) * 30).to(dtype)
        return dict(
            x=x, expert_idx=choose(TOKENS, CHOICES), scale=scale and randn(*scale), offset=offset, **options
        )

    dtypes = (I8 if "quant_mode" in options else dtype, I32, I64, F32)
    reference = functools.partial(route, options)
    return Case(
        f"init_routing-{name}", "npu_moe_init_routing_v2", make, reference, launches, (), ours, dtypes
    )


CASES = [
    permute_case("float32", F32, lambda: choose(TOKENS, CHOICES)),
    permute_case("one-choice", BF16, lambda: choose(TOKENS, dtype=I64)),
    permute_case("first-rows", F16, lambda: choose(TOKENS, CHOICES, dtype=I64), 13),
    permute_case("all-but-last-rows", F32, lambda: choose(TOKENS, CHOICES), -4),
    permute_case("float64", F64, lambda: choose(TOKENS, CHOICES), 13, None, "the vendor has no float64"),
    unpermute_case("float32", F32, F32),
    unpermute_case("wider-probs", BF16, F32),
    unpermute_case("gather", F16, None),
    unpermute_case("dropped-rows", F32, F32, 13),
    unpermute_case("spare-rows", F32, F32, 25, None, "CANN leaves their gradient undefined"),
    routing_case("counts"),
    routing_case("range", BF16, (TOKENS,), active_expert_range=[1, 5], active_num=TOKENS * CHOICES),
    routing_case("order-and-pairs", I8, active_expert_range=[1, 5], row_idx_type=1, expert_tokens_num_type=2),
    routing_case("dynamic", quant_mode=1),
    routing_case("smoothed", F32, (4, WIDTH), quant_mode=1, active_expert_range=[1, 5]),
    routing_case("smoothed-alike", F16, (1, WIDTH), "InplaceCopy MoeInitRoutingV3", OLD_PAGE, quant_mode=1),
    routing_case(
        "totals", F16, None, "MoeInitRoutingV3 Cumsum", OLD_PAGE, expert_tokens_num_type=0, active_num=0
    ),
    routing_case("plain-sort", F16, None, None, OLD_PAGE, expert_num=-1, expert_tokens_num_flag=False),
    routing_case("capped", F16, (TOKENS,), None, OLD_PAGE, active_num=8, expert_tokens_num_type=2),
    routing_case("static", F16, (1,), None, OLD_PAGE, quant_mode=0),
    routing_case("padded", F16, (TOKENS,), None, OLD_PAGE, drop_pad_mode=1, expert_capacity=4),
    routing_case(
        "padded-static", F32, (1,), None, OLD_PAGE, drop_pad_mode=1, expert_capacity=4, quant_mode=0
    ),
    routing_case(
        "padded-dynamic",
        F32,
        (EXPERTS, WIDTH),
        None,
        OLD_PAGE,
        drop_pad_mode=1,
        expert_capacity=4,
        quant_mode=1,
    ),
]


@each(CASES)
@pytest.mark.parametrize("device", ["npu", ON_CPU])
def test_values_and_gradients(case, device):
    check(case, device)


@pytest.mark.parametrize("device", ["npu", ON_CPU])
def test_unpermute_does_not_read_rows_without_weight(device):
    rows = torch.tensor([[1.0] * 8, [math.nan] * 8], device=device)
    places = torch.tensor([1, 0, -1], dtype=I32, device=device)
    out = torch_npu.npu_moe_token_unpermute(rows, places, torch.tensor([[0.0, 3.0, 0.0]], device=device))
    assert out.tolist() == [[3.0] * 8]


@pytest.mark.ours("the vendor's sizes refuse some of these")
@pytest.mark.parametrize("device", ["npu", "cpu"])
def test_a_batch_without_tokens(device):
    tokens, indices = torch.ones(0, 8, device=device), torch.ones(0, 2, dtype=I32, device=device)
    rows, places = torch_npu.npu_moe_token_permute(tokens.requires_grad_(), indices)
    out = torch_npu.npu_moe_token_unpermute(rows, places, indices.float())
    out.sum().backward()
    assert rows.shape == out.shape == tokens.grad.shape == (0, 8)
    rows, _, counts, _ = torch_npu.npu_moe_init_routing_v2(
        tokens, indices, expert_num=3, expert_tokens_num_flag=True
    )
    assert (rows.shape, counts.tolist()) == ((0, 8), [0, 0, 0])
    weight = torch.ones(3, 8, 4, device=device)
    assert torch_npu.npu_grouped_matmul([rows], [weight], group_list=counts, split_item=2)[0].shape == (0, 4)
