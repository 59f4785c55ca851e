"""What one family of chips refuses and another takes, and how the backend gets around it."""

import ctypes
import os
from pathlib import Path

import pytest
import torch
from support import run

from torch_npu import sim

pytestmark = pytest.mark.sim

CHIPS = {"training": "Ascend910A", "A2": "Ascend910B1", "A3": "Ascend910_9391", "950": "Ascend950PR_9599"}
ACL_DTYPES = {
    torch.float32: 0, torch.int8: 2, torch.int32: 3, torch.int64: 9, torch.float64: 11,
    torch.complex64: 16, torch.bfloat16: 27,
}  # fmt: skip
PARAM_INVALID = 161002
NEWER = "A2 A3 950"
# An operator, its arguments with a dtype for each tensor, and the families that take them.
CALLS = [
    ("Abs", (torch.bfloat16, torch.bfloat16), NEWER),
    ("Abs", (torch.complex64, torch.float32), NEWER),
    ("Gcd", (torch.int64,) * 3, NEWER),
    ("Gcd", (torch.int8,) * 3, "950"),
    ("Gcd", (torch.int8, torch.int32, torch.int32), f"training {NEWER}"),
    ("Trunc", (torch.int32, torch.int32), "950"),
    ("Tril", (torch.complex64, 0, torch.complex64), "950"),
    ("Sort", (torch.float32, 0, 0, 0, torch.float64, torch.int64), "training A2 A3"),
    ("Digamma", (torch.int32, torch.int32), ""),
]


def aclnn(name, *arguments):
    """Calls the device without the backend. Returns the status of the first phase."""
    library = ctypes.CDLL(os.path.join(sim.library_folder(), "libopapi.so"))
    create = ctypes.CDLL(os.path.join(sim.library_folder(), "libnnopbase.so")).aclCreateTensor
    create.restype = pointer = ctypes.c_void_p
    number = ctypes.c_int64

    def convert(x):
        if not isinstance(x, torch.Tensor):
            return number(x)
        shape, strides, stored = ((number * len(v))(*v) for v in (x.shape, x.stride(), [x.numel()]))
        dtype, data = ACL_DTYPES[x.dtype], pointer(x.data_ptr())
        return pointer(create(shape, number(x.dim()), dtype, strides, number(0), 2, stored, number(1), data))

    torch.npu.synchronize()
    size, executor = number(), pointer()
    first_phase = library[f"aclnn{name}GetWorkspaceSize"]
    status = first_phase(*map(convert, arguments), ctypes.byref(size), ctypes.byref(executor))
    if status == 0:
        workspace = torch.empty(size.value, dtype=torch.uint8, device="npu")
        stream = pointer(torch.npu.current_stream().npu_stream)
        assert library[f"aclnn{name}"](pointer(workspace.data_ptr()), size, executor, stream) == 0
        torch.npu.synchronize()
    return status


def check_device(family):
    for name, arguments, families in CALLS:
        given = [torch.ones(2, 2, dtype=a).npu() if a in ACL_DTYPES else a for a in arguments]
        assert aclnn(name, *given) == (0 if family in families.split() else PARAM_INVALID), (name, arguments)

    close = torch.tensor([1.0002, 1.0001])
    values, indices = torch.empty(2, device="npu"), torch.empty(2, dtype=torch.int64, device="npu")
    assert aclnn("Sort", close.npu(), 1, 0, 0, values, indices) == 0
    assert indices.tolist() == ([0, 1] if family == "training" else [1, 0])


def check_backend():
    torch.manual_seed(0)

    def gradients(function):
        def of(x):
            return torch.autograd.grad(function(x.requires_grad_()).float().square().sum(), x)

        return of

    def bags(weight):
        indices, offsets = (torch.tensor(v, device=weight.device) for v in ([1, 0, 1, 2], [0, 1, 1]))
        return torch.nn.functional.embedding_bag(indices, weight, offsets, mode="sum")

    close = 1 + torch.randperm(50) * 1e-5  # all the same in float16
    weight = torch.randn(3, 4).bfloat16()
    for function, x in [
        (torch.sort, close),
        (lambda x: x.topk(9), close),
        (lambda x: x.gcd(x + 6), torch.tensor([2**40, 9])),
        (lambda x: x.gcd(x + 6), torch.tensor([4, 9], dtype=torch.int8)),
        (lambda x: torch.full_like(x, 7), torch.zeros(3, dtype=torch.uint32)),
        (torch.abs, torch.randn(3, dtype=torch.complex64)),
        (gradients(bags), weight),
        (gradients(lambda w: torch.nn.functional.rms_norm(torch.ones_like(w), (3, 4), w)), weight),
        (lambda x: (1 - x) * x, weight),
    ]:
        torch.testing.assert_close(function(x.npu()), function(x.clone()), check_device=False)


@pytest.mark.parametrize("family", CHIPS)
def test_the_device_refuses_and_the_backend_copes(family):
    prelude = f"import sys; sys.path[:0] = {[str(folder) for folder in Path(__file__).parents[:2]]}"
    program = f"import test_families as t; t.check_device('{family}'); t.check_backend()"
    run(program, prelude=prelude, ASCEND_SIM_SOC=CHIPS[family])
