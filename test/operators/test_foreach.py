"""Each of CANN's operators over lists, through either client. test/databases has the hard cases."""

import pytest
import torch
from torch.testing import assert_close

SHAPES = [(5, 3), (7,), (2, 3, 4, 2), ()]
NUMBERS = [0.5, 2.0, 0.25, 1.5]
UNARY = "abs acos asin atan cos cosh erf erfc exp expm1 log log10 log1p log2 neg reciprocal sigmoid sign sin"
UNARY += " sinh sqrt tan tanh zero"
BINARY = "add sub mul div pow maximum minimum clamp_min clamp_max"
# What follows the first list: "list" stands for another.
CALLS = [
    *((name, ()) for name in UNARY.split()),
    *((name, (other,)) for name in BINARY.split() for other in ("list", 0.5, NUMBERS)),
    *((name, ("list", "list", value)) for name in ("addcmul", "addcdiv") for value in (0.5, NUMBERS)),
    *(("lerp", ("list", weight)) for weight in ("list", 0.25, NUMBERS)),
    ("copy", ("list",)),
]


def tensors(device, dtype=torch.float32, shapes=SHAPES):
    return [(torch.rand(shape) * 0.8 + 0.1).to(device, dtype) for shape in shapes]


def both_forms(name, first, *rest):
    functional = getattr(torch, f"_foreach_{name}", None)
    results = list(functional(first, *rest)) if functional else []
    getattr(torch, f"_foreach_{name}_")(first, *rest)
    return results + first


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize(("name", "rest"), CALLS, ids=str)
def test_values(name, rest, dtype):
    def work(device):
        torch.manual_seed(0)
        first = tensors(device, dtype)
        return both_forms(name, first, *(tensors(device, dtype) if r == "list" else r for r in rest))

    assert_close(work("npu"), work("cpu"), check_device=False)


@pytest.mark.parametrize("name", ["round", "floor", "ceil", "trunc", "frac"])
def test_rounding(name):
    def work(device):
        return both_forms(name, [torch.arange(-2.5, 3, 0.25).to(device), torch.tensor([1.5]).to(device)])

    assert_close(work("npu"), work("cpu"), check_device=False)


def test_powers_of_a_number():
    exponents = tensors("npu")
    assert_close(torch._foreach_pow(3.0, exponents), [3 ** e.cpu() for e in exponents], check_device=False)


@pytest.mark.ours("the wheel hands permuted tensors to CANN as they are")
def test_long_lists_with_a_number_each_and_in_other_layouts():
    def work(device):
        torch.manual_seed(0)
        shapes = [(2, 3, 2, 2)] * 119 + [(1,) * 8 + (2,)]
        first, alike = ([t.transpose(0, 1) for t in tensors(device, shapes=shapes)] for _ in range(2))
        unlike = [t.contiguous() for t in alike[:-1]]
        results = both_forms("mul", first, list(range(120))) + both_forms("add", first, alike)
        return results + both_forms("sub", first[:-1], unlike)

    assert_close(work("npu"), work("cpu"), check_device=False, check_stride=True)
