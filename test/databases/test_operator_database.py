"""Every OpInfo entry that the CPU supports."""

import itertools
import re
from fnmatch import fnmatchcase

import pytest
import torch
from comparison import compare, each_tensor, moved, name_of, scattered, short, spread, staying_on_host
from entries import ENTRIES, a_dtype_of, arguments, check, samples_of
from known_failures import FALLS_BACK
from torch.testing._internal.opinfo.core import BinaryUfuncInfo, UnaryUfuncInfo
from torch.utils._pytree import tree_leaves

pytestmark = [pytest.mark.falls_back, pytest.mark.filterwarnings("ignore")]

OTHER_DTYPES = [
    torch.float16,
    torch.bfloat16,
    torch.int64,
    torch.bool,
    torch.float64,
    torch.complex64,
    torch.uint8,
]
# The jiterator needs CUDA whatever its entries say. Scaled products take only float8, which the NPU lacks.
ON_THE_CPU = {
    name: op
    for name, op in ENTRIES.items()
    if op.supported_dtypes("cpu") and not re.search("jiterator|_scaled_mm", name)
}
# Of an entry's samples: all for its values in float32, many for those in another dtype, and else few.
MANY, FEW = 30, 8


def entries(condition=lambda op: True):
    return pytest.mark.parametrize(
        "op", [pytest.param(op, id=name) for name, op in ON_THE_CPU.items() if condition(op)]
    )


def some(samples, most):
    """Leaves out the large ones, over which the CPU takes minutes in half precision."""
    small = (s for s in samples if not isinstance(s.input, torch.Tensor) or s.input.numel() <= 100_000)
    return spread(small, most)


def case(name, dtype):
    share = pytest.mark.share(2 if dtype == torch.float32 else 16)
    return pytest.param(ON_THE_CPU[name], dtype, id=f"{name}-{short(dtype)}", marks=share)


@pytest.mark.parametrize(
    ("op", "dtype"),
    [
        case(name, dtype)
        for name, op in ON_THE_CPU.items()
        for dtype in (torch.float32, *OTHER_DTYPES)
        if dtype in op.supported_dtypes("cpu")
    ],
)
def test_values(op, dtype):
    before, samples = torch.npu.fallback_counts(), samples_of(op, dtype)
    assert check(op, dtype, samples if dtype == torch.float32 else some(samples, MANY))
    if dtype == torch.float32:
        assert (torch.npu.fallback_counts() != before) == any(
            fnmatchcase(name_of(op), name) for name in FALLS_BACK
        )


@pytest.mark.share(8)
@entries(lambda op: not op.name.startswith(("as_strided", "resize")))  # these read the storage as it lies
def test_scattered_and_replayed(op):
    dtype = a_dtype_of(op)
    samples = some(samples_of(op, dtype), FEW)
    check(op, dtype, samples, arrange=lambda tree: each_tensor(scattered, tree), repeats=3)


@pytest.mark.share(8)
@entries(lambda op: op.inplace_variant)
def test_in_place(op):
    def update(tensor, *args, **kwargs):
        assert op.inplace_variant(tensor, *args, **kwargs) is tensor
        return tensor

    dtype = a_dtype_of(op)
    samples = (sample for sample in samples_of(op, dtype, gradients=False) if not sample.broadcasts_input)
    check(op, dtype, some(samples, FEW), update, repeats=3)


@pytest.mark.share(8)
@pytest.mark.parametrize("given", ["scattered", "empty"])
@entries(lambda op: op.supports_out and op.name != "equal")
def test_out(op, given):
    def into(*args, **kwargs):
        results = op(*args, **kwargs)
        # Some of the CPU's kernels fill a strided out wrongly, or write beyond it.
        outs = [
            scattered(r).zero_() if given == "scattered" and r.is_npu else r.new_empty(0)
            for r in tree_leaves(results)
        ]
        op(*args, **kwargs, out=outs[0] if isinstance(results, torch.Tensor) else tuple(outs))
        return outs[0] if isinstance(results, torch.Tensor) else tuple(outs)

    dtype = a_dtype_of(op)
    check(op, dtype, some(samples_of(op, dtype, gradients=False), FEW), into, repeats=2)


@pytest.mark.share(8)
@entries(lambda op: isinstance(op, UnaryUfuncInfo | BinaryUfuncInfo) and a_dtype_of(op) == torch.float32)
def test_special_values(op):
    values = torch.tensor(
        [0, -0.0, 1, -1, 0.5, -2.5, 7, 1e-30, 1e-6, 1e6, -1e30, torch.inf, -torch.inf, torch.nan]
    )
    if isinstance(op, BinaryUfuncInfo):
        assert compare(op, (values[:, None], values), {}, torch.float32)
    else:
        assert compare(op, (values,), op.sample_kwargs("cpu", torch.float32, values)[0], torch.float32)


@pytest.mark.share(8)
@entries(lambda op: isinstance(op, BinaryUfuncInfo))
def test_promotion_and_host_scalars(op):
    dtypes = (torch.bool, torch.uint8, torch.int64, torch.float16, torch.float32, torch.float64)
    for left, right in itertools.product(dtypes, repeat=2):
        a, b = torch.tensor([1, 2, 3]).to(left), torch.tensor([3, 2, 1]).to(right)
        pairs = [(a, b), (a, b[1]), (a[1], b), (a, b[1].item())]
        if op.name not in ("complex", "polar", "isclose"):  # nor do these take a host scalar with CUDA
            pairs += [(a, staying_on_host(b[1])), (staying_on_host(a[1]), b)]
        for pair in pairs:
            compare(op, pair, {}, torch.float16 if torch.float16 in (left, right) else torch.float32)


@pytest.mark.share(4)
@entries(lambda op: op.error_inputs_func)
def test_errors(op):
    def raised(sample, device):
        args, kwargs = moved(arguments(op, sample), device)
        try:
            op(*args, **kwargs)
        except Exception as error:
            return type(error)

    for sample in (error.sample_input for error in op.error_inputs("cpu")):
        print(sample.summary())
        want, got = raised(sample, "cpu"), raised(sample, "npu")
        if want and not got:
            # What depends on a tensor's values is found by a kernel, and reported when the host next waits.
            with pytest.raises(RuntimeError):
                torch.npu.synchronize()
        elif want:
            assert issubclass(got, want) or issubclass(want, got)
