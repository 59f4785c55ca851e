import copy
import runpy

import pytest
import torch
from support import ROOT

resnet18 = runpy.run_path(str(ROOT / "benchmarks/resnet.py"))["resnet18"]
SLOW_ON_A_CPU = pytest.param(torch.float16, 5e-2, marks=pytest.mark.whole)


@pytest.mark.parametrize(
    ("dtype", "tolerance"), [(torch.float32, 1e-3), SLOW_ON_A_CPU, (torch.bfloat16, 1e-1)], ids=str
)
def test_resnet18_trains_with_the_cpus_losses(dtype, tolerance):
    model = resnet18(classes=10)
    images, labels = torch.randn(4, 3, 40, 40), torch.randint(10, (4,))

    def losses(device):
        twin = copy.deepcopy(model).to(device, dtype)
        optimizer = torch.optim.SGD(twin.parameters(), lr=2e-4, momentum=0.9)
        for _ in range(3):
            optimizer.zero_grad()
            loss = torch.nn.functional.cross_entropy(twin(images.to(device, dtype)), labels.to(device))
            loss.backward()
            optimizer.step()
            yield loss.item()

    got = list(losses("npu"))
    assert got == pytest.approx(list(losses("cpu")), rel=tolerance)
    assert got[-1] < got[0]
