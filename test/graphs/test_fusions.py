"""Each fusion on what models write, and on near misses that it must not change the result of."""

import math

import pytest
import torch
from programs import check
from torch.nn.functional import scaled_dot_product_attention, silu

each_dtype = pytest.mark.parametrize("dtype", [torch.float32, torch.float16, torch.bfloat16])
TOLERANCE = {torch.float32: 1e-5, torch.float16: 1e-2, torch.bfloat16: 6e-2}


def fused(function, *shapes, dtype=torch.float32, **options):
    arguments = [torch.randn(each).to(dtype) if isinstance(each, tuple) else each for each in shapes]
    return check(function, *arguments, calls=1, tolerance=TOLERANCE[dtype], **options).launches


def rms_norm(x, weight, dim=-1, power=2):
    wide = x.float()
    return weight * (wide * torch.rsqrt(wide.pow(power).mean(dim, keepdim=True) + 1e-6)).to(x.dtype)


@each_dtype
def test_rms_norm(dtype):
    assert fused(rms_norm, (2, 3, 8), (8,), dtype=dtype) == ["RmsNorm"]


@each_dtype
def test_add_and_norm_keeps_the_sum(dtype):
    def function(x, residual, weight):
        return rms_norm(total := x + residual, weight), total

    assert fused(function, (2, 8), (2, 8), (8,), dtype=dtype) == ["AddRmsNorm"]


def norm_of_a_changed_operand(x, weight):
    factor = torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 1e-6)
    return x.add_(1) * factor * weight


@pytest.mark.parametrize(
    "function",
    [
        lambda x, weight: rms_norm(x, weight, dim=0),
        lambda x, weight: rms_norm(x, weight, power=4),
        lambda x, weight: rms_norm(x, weight[:, None]),
        lambda x, weight: x * torch.rsqrt(x.pow(2).mean(-1) + 1e-6) * weight,
        lambda x, weight: x.t() * torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 1e-6) * weight,
        norm_of_a_changed_operand,
    ],
)
def test_what_is_no_rms_norm(function):
    assert "RmsNorm" not in fused(function, (8, 8), (8,))


def test_a_fusion_can_be_switched_off():
    assert "RmsNorm" not in fused(rms_norm, (2, 8), (8,), fusions_off=frozenset({"rms_norm"}))
    assert "RmsNorm" not in fused(rms_norm, (2, 8), (8,), fusion=False)


@each_dtype
def test_swiglu(dtype):
    def of_halves(x):
        gate, value = x.chunk(2, -1)
        return gate * torch.sigmoid(gate) * value

    assert fused(of_halves, (3, 8), dtype=dtype) == ["SwiGlu"]
    of_products = lambda x, gate, up: silu(x @ gate / 1) * (x @ up)  # noqa: E731
    assert "SwiGlu" not in fused(of_products, (2, 3, 4), (4, 8), (4, 8), dtype=dtype)
    of_products = lambda x, gate, up: silu(x @ gate) * (x @ up)  # noqa: E731
    assert fused(of_products, (2, 3, 4), (4, 8), (4, 8), dtype=dtype) == ["Mm", "Mm", "SwiGlu"]
    assert "SwiGlu" not in fused(lambda x: silu(x[:, 4:]) * x[:, :4], (3, 8), dtype=dtype)


def rotary(x, cos, sin, sign=-1):
    first, second = x.chunk(2, -1)
    return x * cos + torch.cat([-second, first] if sign < 0 else [second, -first], -1) * sin


@each_dtype
@pytest.mark.parametrize("table", [(1, 1, 5, 8), (2, 1, 5, 8), (5, 8)])
def test_rotary(dtype, table):
    function = lambda x, cos, sin: rotary(x.transpose(1, 2), cos, sin)  # noqa: E731
    launches = fused(function, (2, 5, 3, 8), table, table, dtype=dtype)
    assert launches[0] == "RotaryPositionEmbedding" and len(launches) <= 2


def test_what_is_no_rotary():
    assert "RotaryPositionEmbedding" not in fused(lambda *all: rotary(*all, sign=1), *[(1, 2, 3, 8)] * 3)


def test_matmul_with_bias():
    assert fused(lambda x, weight, bias: x @ weight + bias, (2, 3, 4), (4, 5), (5,)) == ["Addmm"]
    assert "Addmm" not in fused(lambda x, weight, bias: x @ weight + bias, (5, 4), (4, 5), (5, 1))


def attention(q, k, v, hide=lambda scores: scores, dim=-1):
    scores = hide(q @ k.transpose(-1, -2) / math.sqrt(q.shape[-1]))
    return scores.softmax(dim, dtype=torch.float32).to(q.dtype) @ v


HIDDEN = torch.ones(6, 6, dtype=torch.bool).triu(1)
QKV = [(2, 4, 6, 8)] * 3


def is_flash(launches):
    return any(name.startswith("FlashAttention") for name in launches) and "Softmax" not in launches


@each_dtype
@pytest.mark.parametrize("kind", ["none", "fill", "where", "add", "lowest"])
def test_attention(dtype, kind):
    addend = torch.randn(6, 6).to(dtype).masked_fill(HIDDEN, -math.inf)
    if kind == "lowest":
        addend = addend.clamp(min=torch.finfo(dtype).min)

    def function(q, k, v, hidden, addend):
        hides = {
            "none": lambda scores: scores,
            "fill": lambda scores: scores.masked_fill(hidden, -math.inf),
            "where": lambda scores: torch.where(~hidden, scores, -math.inf),
        }
        return attention(q, k, v, hides.get(kind, lambda scores: scores + addend))

    assert is_flash(fused(function, *QKV, HIDDEN, addend, dtype=dtype))


@pytest.mark.parametrize("value", [-1e9, torch.finfo(torch.float32).min])
@pytest.mark.parametrize("is_added", [False, True])
def test_a_row_that_is_all_padding_gives_eagers_result(value, is_added):
    def function(q, k, v, hidden):
        if is_added:
            return attention(q, k, v, lambda scores: scores + hidden * value)
        return attention(q, k, v, lambda scores: scores.masked_fill(hidden, value))

    fused(function, *QKV, HIDDEN.logical_or(torch.eye(6).bool()))


def test_what_is_no_attention():
    assert not is_flash(fused(lambda *qkv: attention(*qkv, dim=-2), *QKV))
    soft = lambda q, k, v, hidden: attention(q, k, v, lambda x: x.masked_fill(hidden, -2.0))  # noqa: E731
    assert not is_flash(fused(soft, *QKV, HIDDEN))


@pytest.mark.parametrize("attend", [attention, scaled_dot_product_attention])
def test_shared_heads_are_not_copied(attend):
    def function(q, k, v):
        k, v = (each[:, :, None].expand(2, 2, 2, 6, 8).reshape(2, 4, 6, 8) for each in (k, v))
        return attend(q, k, v)

    launches = fused(function, (2, 4, 6, 8), (2, 2, 6, 8), (2, 2, 6, 8))
    assert is_flash(launches) and len(launches) == 1
