"""Every OptimizerInfo entry, in each of its implementations, against the CPU's plainest."""

import copy

import pytest
import torch
from comparison import TOLERANCES, compare, each_tensor, moved, scattered, short
from torch.testing._internal.common_optimizers import OptimizerErrorEnum, optim_db

pytestmark = [pytest.mark.falls_back, pytest.mark.filterwarnings("ignore")]

STEPS = 7  # RAdam changes its rule at the sixth
SHAPES = [(4, 3), (5,), (), (2, 3, 2, 2)]


def forms_of(info):
    yield "single", {"foreach": False} if "foreach" in info.supported_impls else {}
    yield from ((flag, {flag: True}) for flag in ("foreach", "fused") if flag in info.supported_impls)
    if info.has_capturable_arg:
        yield "capturable", {"foreach": True, "capturable": True}


each_form = pytest.mark.parametrize(
    ("info", "form"),
    [
        pytest.param(info, form, id=f"{info.name}-{name}")
        for info in optim_db
        for name, form in forms_of(info)
    ],
)


def check(info, form, dtype=torch.float32, arrange=torch.clone):
    def train(weights, targets, settings):
        on_device = not weights[0].is_cpu
        # Only these take settings that are tensors on the device.
        takes_tensors = not on_device or "fused" in form or "capturable" in form
        settings = (
            settings
            if takes_tensors
            else each_tensor(lambda t: t.item() if form.get("foreach") else t.cpu(), settings)
        )
        weights = [weight.requires_grad_() for weight in weights]
        optimizer = info.optim_cls(weights, **settings | (form if on_device else {}))

        def closure():
            errors = [weight.detach() - target for weight, target in zip(weights, targets, strict=True)]
            for weight, error in zip(weights, errors, strict=True):
                weight.grad = error.to_sparse() if info.only_supports_sparse_grads else error
            return sum(error.abs().square().sum() for error in errors) / 2

        for _ in range(1 if info.step_requires_closure else STEPS):  # LBFGS iterates within a step
            optimizer.step(closure)
        # The steps are too small to show in the weights within their tolerance, so the states count too.
        states = [] if info.step_requires_closure else [sorted(optimizer.state[w].items()) for w in weights]
        return [w.detach() for w in weights], [[value for _, value in state] for state in states]

    # Muon takes only matrices, and the CPU's SparseAdam writes out of bounds for a 0-d view at an offset.
    shapes = [(4, 3), (2, 5)] if info.optim_cls in (torch.optim.Muon, torch.optim.SparseAdam) else SHAPES
    # Muon works in bfloat16, and a capturable step counts in float32.
    loose = 1e-3 if info.optim_cls is torch.optim.Muon else 1e-4 if "capturable" in form else 0
    tolerance = {"tolerance": max(loose, TOLERANCES[dtype])}
    for sample in info.optim_inputs_func("cpu", dtype):
        # Far from each other, so that no rounding turns a gradient's sign.
        weights = [arrange(torch.randn(shape, dtype=dtype) / 100) for shape in shapes]
        targets = [
            torch.rand(shape, dtype=dtype) * 2 + torch.tensor(1 + 1j if dtype.is_complex else 1)
            for shape in shapes
        ]
        assert compare(train, (weights, targets, copy.deepcopy(sample.kwargs)), {}, dtype, **tolerance), (
            sample.desc
        )


@pytest.mark.share(2)
@each_form
def test_optimizer_on_the_device(info, form):
    before = torch.npu.fallback_counts()
    check(info, form)
    assert torch.npu.fallback_counts() == before


@pytest.mark.share(6)
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float64, torch.complex64], ids=short)
@each_form
def test_optimizer_dtypes(info, form, dtype):
    if dtype.is_complex and (not info.supports_complex or "fused" in form):
        pytest.skip("torch does not have it for complex numbers")
    check(info, form, dtype)


@pytest.mark.share(4)
@each_form
def test_optimizer_scattered(info, form):
    if info.optim_cls is torch.optim.LBFGS:
        pytest.skip("torch's LBFGS needs contiguous gradients")
    check(info, form, arrange=scattered)


@pytest.mark.parametrize("info", [pytest.param(i, id=i.name) for i in optim_db if i.optim_error_inputs_func])
def test_optimizer_errors(info):
    errors = info.optim_error_inputs_func(device="cpu", dtype=torch.float32)
    assert errors
    for error in errors:
        expect = pytest.warns if issubclass(error.error_type, Warning) else pytest.raises
        given = error.optimizer_error_input
        with expect(error.error_type, match=error.error_regex):
            optimizer = info.optim_cls(on_device(given.params), **given.kwargs)
            if error.error_on == OptimizerErrorEnum.STEP_ERROR:
                optimizer.step()


def on_device(params):
    def move(param):
        if id(param) not in twins:
            twins[id(param)] = twin = moved(param, "npu")
            twin.grad = moved(param.grad, "npu")
        return twins[id(param)]

    twins = {}
    return each_tensor(move, params)
