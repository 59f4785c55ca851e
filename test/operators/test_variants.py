"""Forms that the vendor's wheel has an aclnn operator for, and that its OpInfo entries do not reach."""

import pytest
import torch
from torch.nn import functional
from torch.testing import assert_close

ON_FLOATS = {
    "clamp_max": lambda x: (x.clamp_max(0.5), x.clone().clamp_max_(0.5)),
    "division": lambda x: (x.div(0.3, rounding_mode="trunc"), x // 0.3, x.fmod(x.flip(0))),
    "comparisons": lambda x: [
        getattr(x.round(), f"{name}_")(1) for name in ("eq", "ne", "lt", "le", "gt", "ge")
    ],
    "in_place": lambda x: (functional.hardtanh_(x.clone()), x.clone().relu_(), x.clone().sub_(2)),
    "linspace": lambda x: torch.linspace(-1, 2, 7, device=x.device),
    "repeats": lambda x: (x.repeat_interleave(2), x.repeat_interleave(3, 1)),
    "log_sigmoid": lambda x: torch.ops.aten.log_sigmoid(x),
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
