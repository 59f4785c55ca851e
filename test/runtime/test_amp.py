import pytest
import torch
from torch._subclasses import FakeTensorMode
from torch.nn import functional


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_autocast_follows_cudas_lists(dtype):
    x = torch.randn(4, 4, device="npu", requires_grad=True)
    with torch.autocast("npu", dtype=dtype):
        low = functional.linear(x, x)
        assert low.dtype == low.relu().dtype == torch.einsum("ij,jk", x, x).dtype == dtype
        assert low.exp().dtype == low.softmax(0).dtype == low.sum().dtype == torch.float32
        assert low.sum(dtype=dtype).dtype == dtype
        assert torch.addcmul(low, low, x).dtype == torch.float32
        assert (x.detach().cpu() @ x.detach().cpu()).dtype == torch.float32
        with pytest.raises(RuntimeError, match="unsafe to autocast"):
            functional.binary_cross_entropy(x.sigmoid(), x.sigmoid())
    low.sum().backward()
    assert x.grad.dtype == torch.float32


def test_autocast_has_a_rule_for_each_operator_that_cudas_has():
    ours, cudas = (
        set(torch._C._dispatch_get_registrations_for_dispatch_key(f"Autocast{key}"))
        for key in ("PrivateUse1", "CUDA")
    )
    assert len(ours) > 100
    assert ours == {name for name in cudas if "cudnn" not in name}


# Some of each of the lists, and operators of none.
CALLS = [
    torch.mm,
    functional.linear,
    functional.mse_loss,
    functional.cosine_similarity,
    torch.atan2,
    torch.add,
    lambda a, b: torch.linalg.multi_dot([a, b, a]),
    lambda a, b: functional.scaled_dot_product_attention(a, b, b),
    lambda a, b: functional.conv1d(a, b.unsqueeze(2)),
    lambda a, b: functional.layer_norm(a, [4], b.select(0, 0)),
    lambda a, b: torch.addcmul(a, a, b),
    lambda a, b: torch.cat([a, b]),
    lambda a, b: torch.ops.aten.norm(a, 2),
    lambda a, b: torch.ops.aten.norm(a, 2, [0], False),
    lambda a, b: a**2,
    lambda a, b: a.cumsum(0),
    lambda a, b: a.softmax(0, dtype=b.dtype),
    lambda a, b: a.long().sum(),
    lambda a, b: a.double().exp(),
]


@pytest.mark.falls_back
@pytest.mark.filterwarnings("ignore:.*fall back")
@pytest.mark.parametrize("low", [torch.float16, torch.bfloat16], ids=str)
def test_results_have_the_dtypes_that_cudas_own_rules_give(low):
    def dtypes(device):
        pairs = [
            [torch.ones(4, 4, device=device, dtype=d) for d in (low, other)] for other in (low, torch.float32)
        ]
        # torch.autocast would turn itself off for want of a GPU.
        before = torch.get_autocast_dtype(device)
        torch.set_autocast_dtype(device, low)
        torch.set_autocast_enabled(device, True)
        try:
            return [call(*pair).dtype for call in CALLS for pair in pairs]
        finally:
            torch.set_autocast_enabled(device, False)
            torch.set_autocast_dtype(device, before)

    with FakeTensorMode():
        expected = dtypes("cuda")
    assert dtypes("npu") == expected


def test_the_vendors_names():
    class Doubled(torch.autograd.Function):
        @staticmethod
        @torch.npu.amp.custom_fwd
        def forward(ctx, x):
            return x + x

        @staticmethod
        @torch.npu.amp.custom_bwd
        def backward(ctx, grad):
            seen.append(torch.npu.is_autocast_enabled())
            return grad + grad

    seen, x = [], torch.ones(2, 2, device="npu", requires_grad=True)
    with torch.npu.amp.autocast(dtype=torch.bfloat16):
        assert torch.npu.get_autocast_dtype() == (x @ x).dtype == torch.bfloat16
        y = Doubled.apply(x)
        torch.npu.set_autocast_dtype(torch.float16)
        assert (x.detach() @ x.detach()).dtype == torch.float16
        torch.npu.set_autocast_enabled(False)
        assert (x @ x).dtype == torch.float32
    scaler = torch.npu.amp.GradScaler(init_scale=8, growth_interval=1, dynamic=False)
    scaler.scale(y.sum()).backward()
    assert seen == [True] and not torch.npu.is_autocast_enabled() and x.grad.eq(16).all()
    scaler.step(torch.optim.SGD([x], lr=1))
    scaler.update()
    assert scaler.get_scale() == 8 and x.eq(-1).all()
