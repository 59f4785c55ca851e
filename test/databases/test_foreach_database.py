"""Every entry of the databases of operators over lists."""

import random

import pytest
import torch
from comparison import compare, each_tensor, moved, scattered, short
from torch.testing._internal import common_methods_invocations as databases

pytestmark = [pytest.mark.falls_back, pytest.mark.filterwarnings("ignore")]

KINDS = ["unary", "binary", "pointwise", "reduce", "other"]
OPS = [op for kind in KINDS for op in getattr(databases, f"foreach_{kind}_op_db")]
DTYPES = [
    torch.float32,
    torch.float16,
    torch.bfloat16,
    torch.int64,
    torch.bool,
    torch.float64,
    torch.complex64,
]


def entries(condition=lambda op: True):
    return pytest.mark.parametrize("op", [pytest.param(op, id=op.name) for op in OPS if condition(op)])


def calls_of(op, dtype, gradients=False, mixed=True):
    random.seed(0)
    options = {"requires_grad": gradients, "allow_higher_dtype_scalars": mixed}
    samples = [*op.sample_inputs("cpu", dtype, num_input_tensors=[5], **options)]
    samples += op.sample_zero_size_inputs("cpu", dtype, **options)
    for sample in samples:
        kwargs = {name: value for name, value in sample.kwargs.items() if mixed or name != "dtype"}
        yield (sample.input, *sample.args), kwargs
        if op.supports_scalar_self_arg and isinstance(sample.args[0], int | float):
            yield (sample.args[0], sample.input), kwargs


def in_place(op):
    def update(tensors, *args, **kwargs):
        versions = [tensor._version for tensor in tensors]
        op.inplace_variant(tensors, *args, **kwargs)
        return tensors, [t._version > v for t, v in zip(tensors, versions, strict=True) if t.numel()]

    return update


def check(op, dtype, function=None, arrange=None, repeats=1, **options):
    """The device must refuse what the CPU refuses, too. Returns how many calls were compared."""
    gradients = not function and op.supports_out and op.supports_autograd and dtype.is_floating_point
    gradients &= op.name != "_foreach_addcdiv"  # torch's own backward of it raises on these samples
    function = function or (op.op if op.supports_out else in_place(op))
    compared = 0
    for args, kwargs in calls_of(op, dtype, gradients, **options):
        if function is not op.op and not isinstance(args[0], list):
            continue
        args = each_tensor(arrange, args) if arrange else args
        if compare(function, args, kwargs, dtype, repeats):
            compared += 1
        elif refuses(function, args, kwargs, "cpu", NotImplementedError):
            assert refuses(function, args, kwargs, "npu"), (args[1:], kwargs)
    return compared


def refuses(function, args, kwargs, device, excused=()):
    """None for an error that is `excused`: the device may have a dtype that the CPU lacks."""
    try:
        function(*moved(args, device), **moved(kwargs, device))
    except excused:
        return None
    except RuntimeError:
        return True
    return False


@pytest.mark.parametrize(
    "dtype",
    [pytest.param(d, id=short(d), marks=pytest.mark.share(1 if d == torch.float32 else 6)) for d in DTYPES],
)
@entries()
def test_foreach_values(op, dtype):
    assert check(op, dtype) or not dtype.is_floating_point


@entries()
def test_foreach_on_the_device(op):
    before = torch.npu.fallback_counts()
    assert check(op, torch.float32, mixed=False)
    assert torch.npu.fallback_counts() == before


@pytest.mark.share(2)
@pytest.mark.parametrize("dtype", [torch.float32, torch.int64], ids=short)
@entries(lambda op: op.inplace_variant)
def test_foreach_in_place(op, dtype):
    assert check(op, dtype, in_place(op), repeats=3) or not dtype.is_floating_point


@pytest.mark.share(4)
@pytest.mark.parametrize(
    "arrange", [scattered, lambda t: t.detach().t().contiguous().t()], ids=["scattered", "permuted"]
)
@entries()
def test_foreach_layouts(op, arrange):
    assert check(op, torch.float32, arrange=arrange, repeats=3, mixed=False)


@entries()
def test_foreach_errors(op):
    for (first, *rest), kwargs in calls_of(op, torch.float32, mixed=False):
        if not isinstance(first, list):
            continue
        bad = [[]] + [first[:-1]] * any(isinstance(other, list) for other in rest)
        for tensors in bad:
            assert refuses(op.op, (tensors, *rest), kwargs, "cpu") and refuses(
                op.op, (tensors, *rest), kwargs, "npu"
            )
