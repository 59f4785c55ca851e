"""Optimizers and gradient clipping move weights as they do on the CPU.

Nothing here names torch_npu, so the vendor's wheel runs these tests too.
"""

import pytest
import torch
from torch import optim

SHAPES = [(5, 3), (7,), (2, 3, 4, 2), (1,)]
OPTIMIZERS = {
    "sgd": (optim.SGD, {}),
    "sgd-momentum": (optim.SGD, {"momentum": 0.9, "dampening": 0.1, "weight_decay": 0.1}),
    "sgd-nesterov": (optim.SGD, {"momentum": 0.9, "nesterov": True, "maximize": True}),
    "adam": (optim.Adam, {"weight_decay": 0.1}),
    "adamw": (optim.AdamW, {"weight_decay": 0.1}),
    "adamw-amsgrad": (optim.AdamW, {"amsgrad": True, "betas": (0.8, 0.5)}),
    "rmsprop": (optim.RMSprop, {"momentum": 0.5}),
}

each_form = pytest.mark.parametrize("foreach", [False, True], ids=["single", "foreach"])


def parameters(shapes, device, dtype=torch.float32):
    torch.manual_seed(0)
    return [torch.randn(shape).to(device, dtype).requires_grad_() for shape in shapes]


def give_gradients(weights):
    for weight in weights:
        weight.grad = torch.randn(weight.shape).to(weight.device, weight.dtype)


def trained(name, device, shapes=SHAPES, dtype=torch.float32, **form):
    weights = parameters(shapes, device, dtype)
    kind, options = OPTIMIZERS[name]
    optimizer = kind(weights, lr=0.1, **options, **form)
    for _ in range(4):
        give_gradients(weights)
        optimizer.step()
    return [weight.detach().cpu() for weight in weights]


@each_form
@pytest.mark.parametrize("name", OPTIMIZERS)
def test_steps(name, foreach):
    torch.testing.assert_close(trained(name, "npu", foreach=foreach), trained(name, "cpu"))


@each_form
@pytest.mark.parametrize("name", ["sgd-momentum", "adamw"])
def test_steps_in_bfloat16(name, foreach):
    actual, expected = (trained(name, d, dtype=torch.bfloat16, foreach=foreach) for d in ("npu", "cpu"))
    torch.testing.assert_close(actual, expected, rtol=0.02, atol=0.02)


@pytest.mark.parametrize("name", ["sgd-momentum", "adamw"])
def test_more_tensors_than_one_kernel_takes(name):
    shapes = [(1 + i % 5,) for i in range(300)]
    torch.testing.assert_close(trained(name, "npu", shapes, foreach=True), trained(name, "cpu", shapes))


FUSED = ["sgd-momentum", "sgd-nesterov", "adamw", "adamw-amsgrad"]
ONLY_OURS = [pytest.param(name, marks=pytest.mark.ours("not fused in the wheel")) for name in ("sgd", "adam")]


@pytest.mark.parametrize("shapes", [SHAPES, SHAPES[:1]], ids=["many", "one"])
@pytest.mark.parametrize("name", [*FUSED, *ONLY_OURS])
def test_fused_steps(name, shapes):
    torch.testing.assert_close(trained(name, "npu", shapes, fused=True), trained(name, "cpu", shapes))


def test_the_scaler_skips_backs_off_and_grows():
    def history(device):
        weight = torch.ones(2).to(device).requires_grad_()
        optimizer = optim.SGD([weight], lr=0.25)
        scaler = torch.amp.GradScaler(device, init_scale=8, growth_interval=2)
        for factor in (1, torch.inf, 1, 1, 1, torch.nan, 1):
            optimizer.zero_grad()
            scaler.scale((weight * factor).sum()).backward()
            scaler.step(optimizer)
            scaler.update()
            yield scaler.get_scale(), weight.tolist()

    assert list(history("npu")) == list(history("cpu"))


@each_form
@pytest.mark.parametrize("order", [1, 2, torch.inf])
def test_clipping_by_norm(order, foreach):
    def clipped(device):
        weights = parameters(SHAPES, device)
        give_gradients(weights)
        norm = torch.nn.utils.clip_grad_norm_(weights, 0.5, order, foreach=foreach)
        assert norm > 0.5
        return [norm.cpu(), *(weight.grad.cpu() for weight in weights)]

    torch.testing.assert_close(clipped("npu"), clipped("cpu"))


@each_form
def test_clipping_by_value(foreach):
    weights = parameters(SHAPES, "npu")
    give_gradients(weights)
    expected = [weight.grad.cpu().clamp(-0.3, 0.3) for weight in weights]
    torch.nn.utils.clip_grad_value_(weights, 0.3, foreach=foreach)
    torch.testing.assert_close([weight.grad.cpu() for weight in weights], expected)
