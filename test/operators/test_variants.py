"""Forms that the vendor's wheel has an aclnn operator for, and that its OpInfo entries do not reach."""

import os

import pytest
import torch
from support import run
from torch.nn import functional
from torch.testing import assert_close

import torch_npu

ON_FLOATS = {
    "clamp_max": lambda x: (x.clamp_max(0.5), x.clone().clamp_max_(0.5)),
    "division": lambda x: (x.div(0.3, rounding_mode="trunc"), x // 0.3, x.fmod(x.flip(0)), x.fmod(0.3)),
    "comparisons": lambda x: [
        getattr(x.round(), f"{name}_")(1) for name in ("eq", "ne", "lt", "le", "gt", "ge")
    ],
    "in_place": lambda x: (functional.hardtanh_(x.clone()), x.clone().relu_(), x.clone().sub_(2)),
    "linspace": lambda x: torch.linspace(-1, 2, 7, device=x.device),
    "repeats": lambda x: (x.repeat_interleave(2), x.repeat_interleave(3, 1)),
    "lists": lambda x: [
        update([x, x], [x, x], [x.exp(), x.exp()], torch.tensor([0.5, 2]))
        for update in (torch._foreach_addcmul, torch._foreach_addcdiv)
    ],
}
ON_INTEGERS = {
    "bits": lambda n: (n & 5, n | 2, n ^ 3, n.clone().bitwise_and_(6)),
    "one_hot": lambda n: functional.one_hot(n, 8),
    "repeats": lambda n: torch.repeat_interleave(n),
    "randperm": lambda n: torch.randperm(50, device=n.device).sort().values,
}
DIFFERENTIATED = {
    "mish": functional.mish,
    "gelu": lambda x: functional.gelu(x, approximate="tanh"),
    "embedding": lambda x: functional.embedding(torch.tensor([[0, 2, 2]], device=x.device), x),
    "logits": lambda x: functional.binary_cross_entropy_with_logits(x, x.detach().flip(0).sigmoid()),
}


@pytest.mark.parametrize("name", ON_FLOATS)
def test_on_floats(name):
    x = torch.randn(4, 6)
    assert_close(ON_FLOATS[name](x.npu()), ON_FLOATS[name](x), check_device=False)


@pytest.mark.parametrize("name", ON_INTEGERS)
def test_on_integers(name):
    n = torch.randint(8, (10,))
    assert_close(ON_INTEGERS[name](n.npu()), ON_INTEGERS[name](n), check_device=False)


@pytest.mark.parametrize("name", DIFFERENTIATED)
def test_gradients(name):
    def work(x):
        y = DIFFERENTIATED[name](x.requires_grad_())
        return y, torch.autograd.grad(y.square().sum(), x)

    x = torch.randn(4, 6)
    assert_close(work(x.npu()), work(x), check_device=False)


@pytest.mark.skipif(os.environ["TORCH_NPU_RUNTIME"] != "sim", reason="needs the software device")
def test_forms_of_the_ascend_950(tmp_path):
    program = """
        from torch.nn import functional

        def work(function, x):
            y = function(x.requires_grad_())
            return y, torch.autograd.grad(y.square().sum(), x)

        x = torch.randn(2, 2, 16, 16)
        for function in (
            functional.gelu,
            lambda x: functional.max_pool2d(x, 2),
            lambda x: functional.scaled_dot_product_attention(x, x, x),
        ):
            got, want = work(function, x.detach().npu()), work(function, x)
            torch.testing.assert_close(got, want, rtol=1e-4, atol=1e-4, check_device=False)

        ones = torch.ones(10_000, device="npu", requires_grad=True)
        dropped = torch.native_dropout(ones, 0.5, True)[0]
        assert set(dropped.tolist()) == {0, 2} and abs(dropped.cpu().mean() - 1) < 0.05
        assert torch.autograd.grad(dropped.sum(), ones)[0].tolist() == dropped.tolist()
    """
    trace = os.environ.get("ASCEND_SIM_TRACE")
    run(program, cwd=tmp_path, ASCEND_SIM_SOC="Ascend950PR_9599", ASCEND_SIM_TRACE=trace)


@pytest.mark.skipif(not hasattr(torch_npu, "npu_dropout_gen_mask"), reason="only the vendor's package has it")
def test_a_packed_dropout_mask_keeps_the_given_share():
    packed = torch_npu.npu_dropout_gen_mask([128, 128], 0.25, device="npu").tolist()
    assert sum(byte.bit_count() for byte in packed) / 128**2 == pytest.approx(0.75, abs=0.02)
