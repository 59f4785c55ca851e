"""The names that code written for the vendor's package, or for torch.cuda, expects. Other tests use them."""

import functools
import importlib.util
import inspect
from pathlib import Path

import pytest
import torch

import torch_npu

LINES = Path(__file__).with_name("vendor_api.txt").read_text().splitlines()
VENDOR = {line.partition("(")[0]: "".join(line.partition("(")[1:]) for line in LINES if line[0] != "#"}

RENAMED = {"CUDAGraph": "NPUGraph", "CUDAPluggableAllocator": "NPUPluggableAllocator"}
NO_TWIN = {
    "they belong to CUDA's runtime and its libraries": """
        CudaError DeferredCudaCallError GreenContext check_error cudaStatus cudart current_blas_handle
        current_solver_handle has_magma nccl tunable
    """,
    "they are about compiling kernels for a GPU": "get_arch_list get_gencode_flags jiterator",
    "they need the management library DCMI, which is not part of CANN's runtime": """
        clock_rate list_gpu_processes memory_usage power_draw temperature
    """,
    "there are no sparse tensors": "sparse",
}


def find(name):
    root, *path = name.split(".")
    return functools.reduce(getattr, path, {"torch": torch, "torch_npu": torch_npu}[root])


def describe(schema):
    arguments = [(each.name, each.default_value, each.kwarg_only) for each in schema.arguments]
    return arguments, [str(each.type) for each in schema.returns]


@pytest.mark.parametrize("name", VENDOR)
def test_the_vendors_names_take_the_vendors_arguments(name):
    if name == "torch_npu.contrib.transfer_to_npu":  # importing it would change this process for good
        assert importlib.util.find_spec(name)
        return
    ours, signature = find(name), VENDOR[name]
    if " -> " in signature:
        schema = getattr(torch.ops.npu, ours.__name__).default._schema
        assert describe(schema) == describe(torch._C.parse_schema(f"f{signature}"))
    elif signature:
        theirs = inspect.signature(eval(f"lambda {signature[1:-1]}: None")).parameters.values()
        taken = inspect.signature(ours)
        positional = [each.name for each in theirs if each.kind is each.POSITIONAL_OR_KEYWORD]
        assert list(taken.parameters)[: len(positional)] == positional
        taken.bind(*(each for each in theirs if each.name in positional and each.default is each.empty))
        for each in theirs:
            found = taken.parameters[each.name]
            assert (found.kind, found.default) == (each.kind, each.default)


def test_torch_cudas_names_have_twins_but_for_those_listed():
    missing = {
        name
        for module in ("", ".amp", ".memory", ".random", ".streams", ".graphs", ".nvtx", ".profiler")
        for name in [
            *getattr(find(f"torch.cuda{module}"), "__all__", ()),
            *["OutOfMemoryError"] * (not module),
        ]
        if not hasattr(find(f"torch.npu{module}"), RENAMED.get(name, name))
    }
    assert missing == set(" ".join(NO_TWIN.values()).split())


def test_all_lists_what_torch_npu_has():
    public = {
        name for name, value in vars(torch.npu).items() if name[0] != "_" and not inspect.ismodule(value)
    }
    assert public <= set(torch.npu.__all__) <= set(vars(torch.npu))
