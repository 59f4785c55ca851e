"""OpInfo entries that the vendor's wheel serves with the software device's operators, against the CPU."""

import pytest
import torch
from comparison import short, spread
from entries import ENTRIES, a_dtype_of, check, samples_of

pytestmark = [
    pytest.mark.skipif(hasattr(torch.npu, "fallback_counts"), reason="for the vendor's package"),
    pytest.mark.filterwarnings("ignore"),
]

IN_EVERY_FLOAT = """
    abs neg sign exp expm1 log log2 log10 log1p sqrt rsqrt reciprocal sin cos tan tanh erf sigmoid floor
    ceil round trunc clamp_min clamp_max isnan isinf isposinf isneginf isfinite add sub rsub mul
    div.no_rounding_mode pow maximum minimum addcmul addcdiv lerp where eq ne lt le gt ge logical_and
    logical_or logical_xor logical_not sum mean amax amin argmax argmin all any var std var_mean cumsum sort
    topk max.reduction_with_dim max.reduction_no_dim min.reduction_with_dim min.reduction_no_dim cat stack
    tril triu flip roll masked_fill fill arange eye constant_pad_nd repeat __getitem__ index_put
    index_select index_add scatter_add nonzero mm bmm addmm baddbmm addmv mv dot softmax log_softmax
    nn.functional.relu nn.functional.relu6 nn.functional.leaky_relu nn.functional.threshold
    nn.functional.silu nn.functional.linear nn.functional.conv1d nn.functional.conv2d
    nn.functional.conv_transpose2d nn.functional.layer_norm nn.functional.group_norm
    nn.functional.batch_norm nn.functional.rms_norm nn.functional.avg_pool2d
    nn.functional.adaptive_avg_pool2d nn.functional.nll_loss nn.functional.cross_entropy
    nn.functional.mse_loss nn.functional.logsigmoid
"""
IN_INTEGERS = """
    abs add sub mul div.floor_rounding div.trunc_rounding floor_divide maximum minimum where eq lt
    bitwise_and bitwise_or bitwise_xor bitwise_not logical_and logical_not sum prod amax all any cumsum sort
    cat tril masked_fill __getitem__ index_put index_select index_copy scatter_add nonzero masked_select
"""
WITH_GRADIENTS = """
    __rmod__ __ror__ __rxor__ _upsample_bilinear2d_aa acos acosh aminmax asin asinh atan atan2 atanh
    bernoulli bincount bitwise_left_shift bitwise_not bitwise_right_shift bucketize clamp combinations
    corrcoef cosh cov cummax cummin erfc erfinv exp2 exponential floor_divide frac gcd histc isclose
    kthvalue linalg.svdvals logaddexp logaddexp2 logit logsumexp multinomial nan_to_num nanquantile
    native_group_norm nn.functional.adaptive_max_pool1d nn.functional.avg_pool3d
    nn.functional.binary_cross_entropy nn.functional.channel_shuffle nn.functional.cosine_embedding_loss
    nn.functional.cosine_similarity nn.functional.ctc_loss nn.functional.dropout nn.functional.dropout2d
    nn.functional.elu nn.functional.embedding_bag nn.functional.glu nn.functional.grid_sample
    nn.functional.hardshrink nn.functional.hardsigmoid nn.functional.hardswish
    nn.functional.interpolate.area nn.functional.interpolate.bicubic nn.functional.interpolate.linear
    nn.functional.interpolate.nearest-exact nn.functional.interpolate.trilinear nn.functional.max_unpool1d
    nn.functional.max_unpool3d nn.functional.multilabel_margin_loss
    nn.functional.multilabel_soft_margin_loss nn.functional.pad.reflect nn.functional.pad.replicate
    nn.functional.pdist nn.functional.smooth_l1_loss nn.functional.soft_margin_loss nn.functional.softplus
    nn.functional.softshrink nn.functional.triplet_margin_loss nn.functional.unfold
    nn.functional.upsample_bilinear nn.functional.upsample_nearest ormqr prod qr randint randn renorm
    round.decimals_0 scatter signbit sinc std_mean svd take_along_dim unique unique_consecutive xlogy
"""
# The wheel's backward pass of these fails on some samples, or differs from the CPU's.
WITHOUT_GRADIENTS = """
    cdist index_copy nn.functional.binary_cross_entropy_with_logits nn.functional.embedding
    nn.functional.mish nn.functional.scaled_dot_product_attention
"""
IN_PLACE = """
    addcdiv addcmul bitwise_and bitwise_right_shift clamp_max cos eq erf exp expm1 floor frac ge gt
    index_copy le lerp log10 log1p log2 lt ne nn.functional.leaky_relu nn.functional.threshold pow renorm
    rsqrt scatter sigmoid sin square tan tanh triu
"""
MOST_SAMPLES = 8


def cases(names, *dtypes):
    return [
        pytest.param(ENTRIES[name], dtype, id=f"{name}-{short(dtype)}")
        for name in names.split()
        for dtype in dtypes or [a_dtype_of(ENTRIES[name])]
        if dtype in ENTRIES[name].supported_dtypes("cpu")
    ]


@pytest.mark.parametrize(
    ("op", "dtype"),
    cases(IN_EVERY_FLOAT, torch.float32, torch.float16, torch.bfloat16)
    + cases(IN_INTEGERS, torch.int64, torch.bool)
    + cases(WITH_GRADIENTS),
)
def test_gradients_through_the_wheel(op, dtype):
    assert check(op, dtype, spread(samples_of(op, dtype), MOST_SAMPLES))


@pytest.mark.parametrize(("op", "dtype"), cases(WITHOUT_GRADIENTS))
def test_values_through_the_wheel(op, dtype):
    assert check(op, dtype, spread(samples_of(op, dtype, gradients=False), MOST_SAMPLES))


@pytest.mark.parametrize(("op", "dtype"), cases(IN_PLACE))
def test_in_place_through_the_wheel(op, dtype):
    samples = (sample for sample in samples_of(op, dtype, gradients=False) if not sample.broadcasts_input)
    assert check(op, dtype, spread(samples, MOST_SAMPLES), op.inplace_variant)
