"""What the tests of the fused operators share: a case, and the checks that every case goes through."""

import dataclasses
from collections.abc import Callable

import pytest
import torch
from torch.utils._pytree import tree_leaves, tree_map_only

import torch_npu

F16, BF16, F32, F64 = torch.float16, torch.bfloat16, torch.float32, torch.float64
I8, I32, I64 = torch.int8, torch.int32, torch.int64
TOLERANCE = {F64: 1e-9, F32: 2e-5, F16: 2e-3, BF16: 1.6e-2}
ON_CPU = pytest.param("cpu", marks=pytest.mark.ours("the vendor's operators take no CPU tensors"))


@dataclasses.dataclass
class Case:
    name: str
    operator: str
    make: Callable  # fresh keyword arguments, on the CPU
    reference: (
        Callable  # of those in float64; None stands for a result, or NaN for an element, left undefined
    )
    launches: str | None  # the aclnn operators of a forward and backward pass; None for the composition
    gradients: tuple[str, ...] = ()
    ours: str = ""  # why the vendor's package does not pass
    dtypes: tuple[torch.dtype, ...] = ()  # of the results
    traceable: bool = True

    def arguments(self, device):
        """The arguments on the CPU, and on `device`."""
        made = self.make()
        moved = tree_map_only(torch.Tensor, lambda tensor: move(tensor, device), made)
        for name in self.gradients:
            moved[name].requires_grad_()
        return made, moved

    def call(self, arguments):
        return tree_leaves(getattr(torch_npu, self.operator)(**arguments))


def randn(*shape, dtype=F32):
    return torch.randn(shape).to(dtype)


def move(tensor, device):
    """With its strides and its offset."""
    whole = torch.empty(0, dtype=tensor.dtype).set_(tensor.untyped_storage()).to(device, copy=True)
    return whole.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset()).detach()


def each(cases):
    def marks(case):
        # CANN has few ordinary kernels for float64.
        return [pytest.mark.ours(case.ours)] * bool(case.ours) + [
            pytest.mark.falls_back
        ] * case.name.endswith("float64")

    return pytest.mark.parametrize(
        "case", [pytest.param(case, id=case.name, marks=marks(case)) for case in cases]
    )


def assert_near(actual, expected, tolerance=0.0):
    assert actual.shape == expected.shape
    defined = ~expected.isnan()
    found, expected = actual.detach().cpu()[defined], expected.detach()[defined]
    if actual.is_floating_point():
        tolerance = max(tolerance, TOLERANCE[actual.dtype])
        size = max(1.0, expected.abs().max().item()) if expected.numel() else 1.0
        torch.testing.assert_close(
            found.double(), expected.double(), rtol=tolerance, atol=tolerance * size / 4
        )
    elif actual.dtype == torch.int8 and expected.is_floating_point():
        # The reference is not rounded, since float32 may take a value near a tie either way.
        assert ((found - expected.clamp(-128, 127)).abs() <= 0.501).all()
    else:
        assert torch.equal(found.long(), expected.long())


def check(case, device):
    """Values and gradients, with new numbers each time: a call is run, then recorded, then replayed."""
    for _ in range(3 if device == "npu" else 1):
        made, moved = case.arguments(device)
        exact = tree_map_only(torch.Tensor, lambda t: t.double() if t.is_floating_point() else t, made)
        for name in case.gradients:
            exact[name].requires_grad_()
        expected = case.reference(*exact.values())
        expected = expected if isinstance(expected, tuple | list) else [expected]
        results = case.call(moved)
        like = tree_leaves(made)[0].dtype
        assert tuple(result.dtype for result in results) == (case.dtypes or (like,) * len(results))
        for result, wanted in zip(results, expected, strict=True):
            assert result.device.type == device
            if wanted is not None:
                assert_near(result, wanted)
        if case.gradients:
            assert not any(result.requires_grad for result in results[1:])
            upstream = torch.randn_like(expected[0]).to(results[0].dtype)
            results[0].backward(upstream.to(device))
            expected[0].backward(upstream.double())
            for name in case.gradients:
                assert_near(moved[name].grad, exact[name].grad, TOLERANCE[like])
