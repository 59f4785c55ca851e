"""The operators that have kernels, on PyTorch's own samples, against the CPU: values and gradients."""

import pytest
import torch
from torch.testing._internal.common_methods_invocations import op_db
from torch.utils._pytree import tree_leaves, tree_map

# In float32, float16 and bfloat16, with the CPU fallback forbidden.
FLOATING = """
    abs neg sign exp expm1 log log2 log10 log1p sqrt rsqrt reciprocal sin cos tan tanh erf sigmoid
    floor ceil round trunc clamp_min clamp_max isnan isinf isposinf isneginf isfinite nansum
    add sub rsub mul div.no_rounding_mode pow maximum minimum addcmul addcdiv lerp where
    eq ne lt le gt ge logical_and logical_or logical_xor logical_not isin
    sum mean amax amin argmax argmin all any var std var_mean cumsum sort topk
    max.reduction_with_dim max.reduction_no_dim min.reduction_with_dim min.reduction_no_dim
    cat stack tril triu flip roll masked_fill fill arange eye constant_pad_nd repeat
    __getitem__ index_put index_select index_add gather scatter_add nonzero
    mm bmm addmm baddbmm addmv mv dot matmul softmax log_softmax
    nn.functional.relu nn.functional.relu6 nn.functional.leaky_relu nn.functional.threshold nn.functional.gelu
    nn.functional.silu nn.functional.linear nn.functional.conv1d nn.functional.conv2d
    nn.functional.conv_transpose2d nn.functional.layer_norm nn.functional.group_norm nn.functional.batch_norm
    nn.functional.rms_norm nn.functional.avg_pool2d nn.functional.adaptive_avg_pool2d
    nn.functional.nll_loss nn.functional.cross_entropy nn.functional.mse_loss
    nn.functional.logsigmoid nn.functional.binary_cross_entropy_with_logits
""".split()  # noqa: SIM905
# In int64 and, where the CPU has it, bool.
WHOLE = """
    abs add sub mul div.floor_rounding div.trunc_rounding floor_divide maximum minimum where eq lt
    bitwise_and bitwise_or bitwise_xor bitwise_not logical_and logical_not sum prod amax all any cumsum sort
    cat tril masked_fill __getitem__ index_put index_select index_copy gather scatter_add nonzero
    masked_select
""".split()  # noqa: SIM905
TOLERANCES = {torch.float32: 2e-4, torch.float16: 2e-2, torch.bfloat16: 8e-2, torch.int64: 0, torch.bool: 0}
# Torch itself raises for some of their samples, on the CPU too.
NO_SUCH_OUT = ["matmul", "nn.functional.linear", "nonzero"]
MOST_SAMPLES = 12

OPS = {".".join(filter(None, [op.name, op.variant_test_name])): op for op in op_db}
# Where the vendor's wheel does not pass on the software device, by operator or by case.
NOT_THROUGH_THE_VENDOR = {
    "gather": "it passes an empty uint8 index, which CANN's page rules out",
    "isin": "it uses the operator compiler",
    "matmul": "its own backward pass fails on an empty operand",
    "nansum": "the software device has no aclnnReduceNansum",
    "nn.functional.binary_cross_entropy_with_logits": "it gives the target no gradient",
    "nn.functional.gelu-float32": "it calls CANN's tanh approximation for the exact function",
}


def case(name, dtype):
    label = f"{name}-{str(dtype).removeprefix('torch.')}"
    reason = NOT_THROUGH_THE_VENDOR.get(label) or NOT_THROUGH_THE_VENDOR.get(name)
    return pytest.param(OPS[name], dtype, id=label, marks=[pytest.mark.ours(reason)] if reason else [])


CASES = [
    case(name, dtype)
    for dtype in TOLERANCES
    for name in (FLOATING if dtype.is_floating_point else WHOLE)
    if dtype in OPS[name].supported_dtypes("cpu")
]


def moved(sample, device):
    """The sample's arguments on `device`, each tensor with the strides and offset that it had."""

    def move(value):
        if not isinstance(value, torch.Tensor):
            return device if isinstance(value, str) and value == "cpu" else value
        storage = torch.empty(0, dtype=value.dtype).set_(value.untyped_storage()).to(device, copy=True)
        view = storage.as_strided(value.shape, value.stride(), value.storage_offset())
        return view.detach().requires_grad_(value.requires_grad)

    arguments = ((sample.input, *sample.args), sample.kwargs)
    return tree_map(move, arguments, is_leaf=lambda value: isinstance(value, torch.Size))


def evaluate(function, sample, device):
    args, kwargs = moved(sample, device)
    inputs = [leaf for leaf in tree_leaves((args, kwargs)) if getattr(leaf, "requires_grad", False)]
    results = tree_leaves(function(*args, **kwargs))
    if outputs := [result for result in results if getattr(result, "requires_grad", False)]:
        weights = [torch.linspace(0.5, 1.5, out.numel()).view(out.shape).to(out) for out in outputs]
        results += torch.autograd.grad(outputs, inputs, weights, allow_unused=True)
    return [result.detach().cpu() if isinstance(result, torch.Tensor) else result for result in results]


def check(function, op, dtype, gradients):
    samples = list(op.sample_inputs("cpu", dtype, requires_grad=gradients))
    for sample in samples[:: len(samples) // MOST_SAMPLES + 1]:
        if function is op.inplace_variant and sample.broadcasts_input:
            continue
        want = evaluate(function, sample, "cpu")
        for _ in range(3):  # as it runs, as it is recorded, and as it is replayed
            got = evaluate(function, sample, "npu")
            tolerance = TOLERANCES[dtype]
            torch.testing.assert_close(got, want, rtol=tolerance, atol=tolerance, equal_nan=True)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("op", "dtype"), CASES)
def test_values_and_gradients(op, dtype):
    check(op, op, dtype, gradients=op.supports_autograd and dtype.is_floating_point)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", [name for name in FLOATING if OPS[name].inplace_variant])
def test_in_place_forms(name):
    check(OPS[name].inplace_variant, OPS[name], torch.float32, gradients=False)


@pytest.mark.ours
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "name", [name for name in FLOATING if OPS[name].supports_out and name not in NO_SUCH_OUT]
)
@pytest.mark.falls_back
def test_an_out_argument_with_other_strides_gets_the_functional_result(name):
    op = OPS[name]
    samples = list(op.sample_inputs("cpu", torch.float32))
    for sample in samples[:: len(samples) // MOST_SAMPLES + 1]:
        want = evaluate(op, sample, "cpu")
        args, kwargs = moved(sample, "npu")
        for _ in range(3):
            outs = [
                w.new_zeros(w.shape[::-1], device="npu").permute(tuple(range(w.dim()))[::-1]) for w in want
            ]
            op(*args, **kwargs, out=outs[0] if len(outs) == 1 else tuple(outs))
            torch.testing.assert_close(
                [out.cpu() for out in outs], want, rtol=2e-4, atol=2e-4, equal_nan=True
            )
