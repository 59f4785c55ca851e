import pytest
import torch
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


def test_the_scaler_skips_backs_off_and_grows_as_on_the_cpu():
    def history(device):
        weight = torch.ones(2, device=device, requires_grad=True)
        optimizer = torch.optim.SGD([weight], lr=0.25)
        scaler = torch.amp.GradScaler(device, init_scale=8, growth_interval=2)
        for factor in (1, torch.inf, 1, 1, 1, torch.nan, 1):
            optimizer.zero_grad()
            scaler.scale((weight * factor).sum()).backward()
            scaler.step(optimizer)
            scaler.update()
            yield scaler.get_scale(), weight.tolist()

    assert list(history("npu")) == list(history("cpu"))
