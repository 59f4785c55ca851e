"""Fused and foreach optimizers under a GradScaler, and with the learning rate in a tensor."""

import pytest
import torch
from support import calls, run
from torch import optim
from torch.testing import assert_close

OPTIMIZERS = {
    "sgd": (optim.SGD, {}),
    "sgd-nesterov": (optim.SGD, {"momentum": 0.9, "nesterov": True, "maximize": True, "weight_decay": 0.1}),
    "adam": (optim.Adam, {"weight_decay": 0.1, "maximize": True}),
    "adamw": (optim.AdamW, {"weight_decay": 0.1, "amsgrad": True, "betas": (0.8, 0.5)}),
}
each_optimizer = pytest.mark.parametrize("name", OPTIMIZERS)


def set_up(name, device, dtype=torch.float32, lr=0.1, **form):
    torch.manual_seed(0)
    weights = [torch.randn(shape).to(device, dtype) for shape in [(5, 3), (), (2, 3, 4, 2)]]
    weights[2] = weights[2].contiguous(memory_format=torch.channels_last)
    kind, options = OPTIMIZERS[name]
    return weights, kind([weight.requires_grad_() for weight in weights], lr=lr, **options, **form)


def trained(name, device, factors, **options):
    weights, optimizer = set_up(name, device, **options)
    scaler = torch.amp.GradScaler(device, growth_interval=2, enabled=torch.inf in factors)
    for factor in factors:
        optimizer.zero_grad()
        scaler.scale(sum(weight.sin().sum() for weight in weights) * factor).backward()
        scaler.step(optimizer)
        scaler.update()
    return weights, [weight.grad for weight in weights], scaler.get_scale()


@each_optimizer
@pytest.mark.parametrize("form", ["fused", "foreach"])
def test_steps_that_overflow_are_skipped(name, form):
    factors = [torch.inf, 1, 2, torch.nan, 0.5, 1]
    assert_close(
        trained(name, "npu", factors, **{form: True}), trained(name, "cpu", factors), check_device=False
    )


@each_optimizer
@pytest.mark.parametrize("factors", [[1, 2, 1], [1, torch.inf, 1]], ids=["plain", "scaled"])
@pytest.mark.parametrize("place", ["cpu", "npu"])
def test_the_rate_in_a_tensor(name, place, factors):
    actual = trained(name, "npu", factors, lr=torch.tensor(0.1, device=place), fused=True)
    assert_close(actual, trained(name, "cpu", factors), check_device=False)


@each_optimizer
@pytest.mark.parametrize(
    ("dtype", "tolerance"), [(torch.float16, 4e-3), (torch.bfloat16, 3e-2), (torch.float64, 1e-12)], ids=str
)
def test_other_dtypes(name, dtype, tolerance):
    # Not against the CPU's fused SGD, which passes over most elements in half precision.
    actual, expected = (
        trained(name, "npu", [1, 2], dtype=dtype, fused=True),
        trained(name, "cpu", [1, 2], dtype=dtype),
    )
    assert_close(actual, expected, rtol=tolerance, atol=tolerance, check_device=False)


@pytest.mark.sim
@pytest.mark.parametrize("soc", ["Ascend910A", "Ascend910B1"])
def test_a_scaled_step_does_not_wait_for_the_device(soc):
    # A wait would never end. Atlas training has none of the fused or foreach operators.
    program = """
        from torch.optim import SGD, Adam, AdamW
        for kind, options in ((SGD, {"momentum": 0.5}), (Adam, {}), (AdamW, {})):
            for rate in (0.1, torch.tensor(0.1, device="npu")):
                weight = torch.ones(3, device="npu", requires_grad=True)
                optimizer, scaler = kind([weight], rate, fused=True, **options), torch.amp.GradScaler("npu")
                with torch_npu.sim.paused(torch.npu.current_stream()):
                    for factor in (torch.inf, 1):
                        optimizer.zero_grad()
                        scaler.scale(weight.sum() * factor).backward()
                        scaler.step(optimizer)
                        scaler.update()
                assert weight.tolist() == pytest.approx([0.9] * 3, abs=2e-3) and scaler.get_scale() == 2**15
    """
    run(program, timeout=120, ASCEND_SIM_SOC=soc, TORCH_NPU_FALLBACK_CPU_DISABLE=1)


@pytest.mark.sim
def test_a_step_launches_once_for_fifty_tensors(tmp_path):
    program = """
        weights = [torch.ones(3, device="npu", requires_grad=True) for _ in range(100)]
        for weight in weights:
            weight.grad = weight.detach().clone()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        torch.optim.AdamW(weights, fused=True).step()
        torch.optim.SGD(weights, fused=True).step()
        torch.optim.RMSprop(weights, foreach=True).step()
        torch.npu.synchronize()
    """
    run(program, ASCEND_SIM_TRACE=tmp_path / "trace")
    names = calls(tmp_path / "trace")
    for name in ("ForeachNorm", "FusedAdamw", "FusedSgd", "ForeachSqrt", "ForeachAddcdivScalarV2"):
        assert names.count(f"aclnn{name}") == 2
    assert names.count("aclnnMul") + names.count("aclnnMuls") < 10
