"""scaled_dot_product_attention and its gradients, against float64 on the CPU.

Nothing here names torch_npu, so the vendor's wheel runs these tests too.
"""

import itertools

import pytest
import torch
import torch.nn.functional as F
from attention_paths import expect_fused
from torch.nn.attention import SDPBackend, sdpa_kernel

TOLERANCES = {torch.float32: 2e-5, torch.float16: 4e-3, torch.bfloat16: 4e-2}
BATCH, HEADS, WIDTH = 2, 4, 16

each_dtype = pytest.mark.parametrize("dtype", TOLERANCES, ids=str)


def attend(tensors, mask, device, dtype, **options):
    *inputs, grad = (tensor.to(device, dtype, copy=True) for tensor in tensors)
    if mask is not None:
        mask = mask.to(device, torch.float64 if device == "cpu" and mask.is_floating_point() else mask.dtype)
    # Transposed views, as a model's projections give them.
    q, k, v = (tensor.requires_grad_().transpose(1, 2) for tensor in inputs)
    output = F.scaled_dot_product_attention(q, k, v, mask, **options)
    assert (output.device.type, output.dtype) == (device, dtype)
    results = (output.detach(), *torch.autograd.grad(output, inputs, grad))
    return {name: t.cpu().double() for name, t in zip(("output", "dq", "dk", "dv"), results, strict=True)}


def check(dtype, queries, keys, mask=None, key_heads=HEADS, value_width=WIDTH, fused=True, **options):
    shapes = [
        (BATCH, queries, HEADS, WIDTH),
        (BATCH, keys, key_heads, WIDTH),
        (BATCH, keys, key_heads, value_width),
        (BATCH, HEADS, queries, value_width),
    ]
    tensors = [torch.randn(shape).to(dtype) for shape in shapes]
    with expect_fused(fused):
        actual = attend(tensors, mask, "npu", dtype, **options)
    expected = attend(tensors, mask, "cpu", torch.float64, **options)
    torch.testing.assert_close(actual, expected, rtol=TOLERANCES[dtype], atol=TOLERANCES[dtype])
    return actual


@each_dtype
@pytest.mark.parametrize("causal", [False, True])
@pytest.mark.parametrize(("queries", "keys"), [(9, 9), (1, 13), (5, 13), (13, 5), (300, 300)])
def test_lengths(queries, keys, causal, dtype):
    check(dtype, queries, keys, is_causal=causal)


@each_dtype
@pytest.mark.parametrize(
    "shape", [(7, 11), (BATCH, 1, 7, 11), (BATCH, HEADS, 7, 11), (BATCH, 1, 1, 11)], ids=str
)
def test_bool_mask(shape, dtype):
    mask = torch.rand(shape) < 0.6
    mask[..., 3] = True
    check(dtype, 7, 11, mask)


@each_dtype
@pytest.mark.parametrize("shape", [(7, 11), (BATCH, HEADS, 7, 11)], ids=str)
def test_additive_mask(shape, dtype):
    mask = torch.randn(shape).to(dtype)
    mask[..., 2] = -torch.inf
    check(dtype, 7, 11, mask)


def random_mask(shape, dtype):
    """Hides much, and in an additive one leaves large values, which rounding after a division would spoil."""
    hidden = torch.rand(shape) < 0.4
    return (
        ~hidden
        if dtype == torch.bool
        else (torch.randn(shape) + 50).to(dtype).masked_fill(hidden, -torch.inf)
    )


@pytest.mark.ours("the vendor's package gives CANN shapes that it refuses")
@pytest.mark.parametrize("additive", [False, True])
@pytest.mark.parametrize("key_heads", [HEADS, 2])
def test_every_shape_that_broadcasts(key_heads, additive):
    shapes = [
        *itertools.product((1, BATCH), (1, HEADS), (1, 7), (1, 11)),
        (HEADS, 7, 11),
        (1, 7, 11),
        (1, 11),
    ]
    for shape in shapes:
        mask = random_mask(shape, torch.bfloat16 if additive else torch.bool)
        check(torch.bfloat16, 7, 11, mask, key_heads, enable_gqa=True, scale=0.3)


@each_dtype
def test_a_row_that_sees_nothing_gives_zeros(dtype):
    mask = torch.ones(7, 11, dtype=torch.bool)
    mask[4] = False
    assert not check(dtype, 7, 11, mask)["output"][:, :, 4].any()


@each_dtype
@pytest.mark.ours("the vendor's package does not mend rows for a single query")
@pytest.mark.parametrize("additive", [False, True])
@pytest.mark.parametrize(("queries", "rows"), [(7, 7), (7, 1), (1, 1)])
def test_a_sequence_that_is_all_padding_gives_zeros(queries, rows, additive, dtype):
    mask = random_mask((BATCH, 1, rows, 11), dtype if additive else torch.bool)
    mask[1] = -torch.inf if additive else False
    assert not any(result[1].any() for result in check(dtype, queries, 11, mask).values())


@each_dtype
@pytest.mark.ours("the vendor's package takes the math path")
def test_the_lowest_finite_value_hides_a_key_but_not_a_whole_row(dtype):
    """As in transformers' masks for a sequence that is padded on the left."""
    visible = torch.ones(BATCH, 1, 9, 9, dtype=torch.bool).tril()
    visible[1, :, :, :3] = False
    mask = torch.zeros(visible.shape, dtype=dtype).masked_fill(~visible, torch.finfo(dtype).min)
    mask[..., -1] = -torch.inf
    q, k, v = torch.randn(3, BATCH, HEADS, 9, WIDTH).to(dtype)
    with expect_fused():
        actual = F.scaled_dot_product_attention(*(t.to("npu") for t in (q, k, v, mask))).cpu()
    expected = F.scaled_dot_product_attention(q, k, v, mask)
    assert expected[1, :, 0].any()
    torch.testing.assert_close(actual, expected, rtol=0, atol=3 * TOLERANCES[dtype])


@pytest.mark.ours("the vendor's package refuses the two together")
@pytest.mark.parametrize("dtype", [torch.bool, torch.float32], ids=str)
@pytest.mark.parametrize("shape", [(BATCH, 1, 1, 11), (BATCH, 1, 7, 11)], ids=str)
def test_a_mask_and_causality_together(shape, dtype):
    mask = random_mask(shape, dtype)
    mask[0, ..., :2] = False if dtype == torch.bool else -torch.inf
    check(torch.float32, 7, 11, mask, is_causal=True)


@pytest.mark.ours("the vendor's package rounds the mask")
def test_a_float32_mask_is_not_rounded_for_narrower_queries():
    check(torch.bfloat16, 7, 11, torch.randn(BATCH, 1, 7, 11) + 500)


def test_a_mask_that_is_learned_gets_its_gradient():
    tensors = [*torch.randn(3, BATCH, HEADS, 5, WIDTH), torch.randn(HEADS, 5, 5)]

    def gradients(device):
        leaves = [tensor.to(device, copy=True).requires_grad_() for tensor in tensors]
        F.scaled_dot_product_attention(*leaves).square().sum().backward()
        return [leaf.grad.cpu() for leaf in leaves]

    torch.testing.assert_close(gradients("npu"), gradients("cpu"))


@pytest.mark.ours("the vendor's package takes the math path")
def test_queries_without_heads():
    q, k, v = torch.randn(3, 5, 7, WIDTH)
    for mask in (None, random_mask((5, 7, 7), torch.bool), random_mask((7, 7), torch.float32)):
        with expect_fused():
            actual = F.scaled_dot_product_attention(
                *(t if t is None else t.to("npu") for t in (q, k, v, mask))
            )
        torch.testing.assert_close(actual.cpu(), F.scaled_dot_product_attention(q, k, v, mask))


@pytest.mark.ours("the vendor's package has its own errors")
@pytest.mark.parametrize("shape", [(7, 12), (3, 1, 1, 11), (BATCH, 2, 7, 11)], ids=str)
def test_a_mask_that_does_not_broadcast_is_refused(shape):
    q, k = (torch.ones(BATCH, HEADS, length, WIDTH, device="npu") for length in (7, 11))
    with pytest.raises(RuntimeError, match="size"):
        F.scaled_dot_product_attention(q, k, k, torch.ones((), dtype=torch.bool, device="npu").expand(shape))


@each_dtype
@pytest.mark.parametrize("causal", [False, True])
@pytest.mark.parametrize("key_heads", [1, 2])
def test_grouped_queries(key_heads, causal, dtype):
    check(dtype, 10, 10, key_heads=key_heads, is_causal=causal, enable_gqa=True)


def test_grouped_queries_with_a_mask_for_each_head():
    mask = torch.rand(BATCH, HEADS, 150, 600) < 0.5
    check(torch.float32, 150, 600, mask, key_heads=2, enable_gqa=True)


def test_scale_and_narrower_values():
    check(torch.float32, 6, 8, value_width=8, scale=0.7)


def test_dropout_drops_the_same_weights_in_both_passes():
    q, k = torch.randn(2, BATCH, HEADS, 32, 32)
    weights = torch.softmax(q @ k.mT / 32**0.5, -1)
    # With the identity for values, the output is the weights that were kept.
    v = torch.eye(32).repeat(BATCH, HEADS, 1, 1).to("npu").requires_grad_()
    with expect_fused():
        output = F.scaled_dot_product_attention(q.to("npu"), k.to("npu"), v, dropout_p=0.25)
    grad = torch.randn(output.shape)
    output.backward(grad.to("npu"))
    output = output.detach().cpu()
    kept = output != 0
    assert kept.float().mean().item() == pytest.approx(0.75, abs=0.03)
    torch.testing.assert_close(output, weights * kept / 0.75)
    torch.testing.assert_close(v.grad.cpu(), output.mT @ grad)


def test_dropout_differs_between_calls_and_repeats_under_a_seed():
    q = torch.randn(BATCH, HEADS, 9, WIDTH).to("npu")

    def draws():
        torch.manual_seed(3)
        return torch.stack([F.scaled_dot_product_attention(q, q, q, dropout_p=0.5).cpu() for _ in range(4)])

    first = draws()
    assert len(first.unique(dim=0)) == 4
    assert first.equal(draws())


@pytest.mark.ours("the vendor's package has its own choice")
@pytest.mark.parametrize(
    "name", ["FLASH_ATTENTION", "EFFICIENT_ATTENTION", "CUDNN_ATTENTION", "OVERRIDEABLE", "MATH"]
)
def test_sdpa_kernel_chooses_the_path(name):
    with sdpa_kernel(getattr(SDPBackend, name)):
        for mask in (None, random_mask((7, 11), torch.bool)):
            q, k, v = (torch.randn(BATCH, HEADS, length, WIDTH) for length in (7, 11, 11))
            with expect_fused(name != "MATH"):
                actual = F.scaled_dot_product_attention(
                    *(t if t is None else t.to("npu") for t in (q, k, v, mask))
                )
            with sdpa_kernel(SDPBackend.MATH):
                torch.testing.assert_close(actual.cpu(), F.scaled_dot_product_attention(q, k, v, mask))


@pytest.mark.ours("the vendor's package has its own choice")
def test_sdpa_kernel_with_priorities_and_with_what_flash_cannot_do():
    q = torch.randn(1, 2, 3, 4).to("npu")
    with sdpa_kernel([SDPBackend.MATH, SDPBackend.FLASH_ATTENTION], set_priority=True), expect_fused(False):
        F.scaled_dot_product_attention(q, q, q)
    with sdpa_kernel(SDPBackend.EFFICIENT_ATTENTION), pytest.warns(UserWarning, match="math path"):
        assert F.scaled_dot_product_attention(q, q, q.repeat(1, 1, 1, 2)).shape == (1, 2, 3, 8)
    with sdpa_kernel([]), pytest.raises(RuntimeError, match="No viable backend"):
        F.scaled_dot_product_attention(q, q, q)


@pytest.mark.ours("the vendor's operators have no rules for torch.func")
@pytest.mark.filterwarnings("ignore:There is a performance drop")  # on the CPU
def test_gradients_for_each_sample():
    def gradients(q):
        loss = lambda x: F.scaled_dot_product_attention(x, x, x, is_causal=True).square().sum()  # noqa: E731
        return torch.vmap(torch.func.grad(loss))(q).cpu()

    q = torch.randn(3, 1, 2, 5, 8)
    torch.testing.assert_close(gradients(q.to("npu")), gradients(q))


def peak_bytes(length, mask_of, heads=HEADS, **options):
    """The most that both passes need besides their arguments."""
    q, k, v = (torch.ones(BATCH, heads, length, 8, device="npu", requires_grad=True) for _ in range(3))
    mask = mask_of(length)
    torch.npu.reset_peak_memory_stats()
    before = torch.npu.memory_allocated()
    F.scaled_dot_product_attention(q, k, v, mask, **options).sum().backward()
    return torch.npu.max_memory_allocated() - before


def padding(length):
    return (torch.arange(length, device="npu") < length - 5).repeat(BATCH, 1, 1, 1)


@pytest.mark.ours("the vendor's package expands masks")
@pytest.mark.parametrize(
    "mask_of",
    [
        pytest.param(lambda length: None, id="none"),
        pytest.param(padding, id="padding"),
        pytest.param(lambda length: padding(length).float().log(), id="additive padding"),
        pytest.param(lambda length: padding(length).expand(-1, -1, length, -1), id="expanded padding"),
    ],
)
def test_memory_is_linear_in_the_length(mask_of):
    short, long = (peak_bytes(length, mask_of) for length in (256, 1024))
    assert long <= 4.1 * short


@pytest.mark.ours("the vendor's package expands masks")
def test_causal_memory_is_linear_beyond_the_fixed_triangle():
    short, long = (peak_bytes(length, padding, heads=1, is_causal=True) for length in (2048, 4096))
    assert long <= 2 * short


@pytest.mark.ours("the vendor's package takes the math path")
@pytest.mark.parametrize("dtype", [torch.bool, torch.float32], ids=str)
@pytest.mark.parametrize("batch", [1, BATCH])
def test_a_whole_mask_is_not_repeated_for_each_head(batch, dtype):
    mask = torch.ones(batch, 1, 512, 512, dtype=dtype, device="npu")
    extra = peak_bytes(512, lambda _: mask, heads=8) - peak_bytes(512, lambda _: None, heads=8)
    assert extra <= 2 * mask.nbytes
