"""scaled_dot_product_attention and its gradients, against float64 on the CPU.

Nothing here names torch_npu, so the vendor's wheel runs these tests too.
"""

import pytest
import torch
import torch.nn.functional as F

TOLERANCES = {torch.float32: 2e-5, torch.float16: 4e-3, torch.bfloat16: 4e-2}
BATCH, HEADS, WIDTH = 2, 4, 16

each_dtype = pytest.mark.parametrize("dtype", TOLERANCES, ids=str)


def attend(tensors, mask, device, dtype, **options):
    *inputs, grad = (tensor.to(device, dtype, copy=True) for tensor in tensors)
    if mask is not None:
        mask = mask.to(device, dtype if mask.is_floating_point() else torch.bool)
    # Transposed views, as a model's projections give them.
    q, k, v = (tensor.requires_grad_().transpose(1, 2) for tensor in inputs)
    output = F.scaled_dot_product_attention(q, k, v, mask, **options)
    assert (output.device.type, output.dtype) == (device, dtype)
    results = (output.detach(), *torch.autograd.grad(output, inputs, grad))
    return {name: t.cpu().double() for name, t in zip(("output", "dq", "dk", "dv"), results, strict=True)}


def check(dtype, queries, keys, mask=None, key_heads=HEADS, value_width=WIDTH, **options):
    shapes = [
        (BATCH, queries, HEADS, WIDTH),
        (BATCH, keys, key_heads, WIDTH),
        (BATCH, keys, key_heads, value_width),
        (BATCH, HEADS, queries, value_width),
    ]
    tensors = [torch.randn(shape).to(dtype) for shape in shapes]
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


@each_dtype
def test_a_row_that_sees_nothing_gives_zeros(dtype):
    mask = torch.ones(7, 11, dtype=torch.bool)
    mask[4] = False
    assert not check(dtype, 7, 11, mask)["output"][:, :, 4].any()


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
    output = F.scaled_dot_product_attention(q.to("npu"), k.to("npu"), v, dropout_p=0.25)
    grad = torch.randn(output.shape)
    output.backward(grad.to("npu"))
    output = output.detach().cpu()
    kept = output != 0
    assert kept.float().mean().item() == pytest.approx(0.75, abs=0.03)
    torch.testing.assert_close(output, weights * kept / 0.75)
    torch.testing.assert_close(v.grad.cpu(), output.mT @ grad)
