"""torch.compile on NPU tensors, without the CUDA shim."""

import copy
import warnings

import pytest
import torch
from torch import nn
from torch.testing import assert_close

from torch_npu import _compile


@pytest.fixture(autouse=True)
def compiles_anew():
    torch.compiler.reset()
    _compile._warn_once.cache_clear()


@pytest.mark.parametrize(
    "options", [{}, {"mode": "max-autotune", "dynamic": True}, {"backend": "eager"}, {"backend": "aot_eager"}]
)
def test_training_matches_the_cpu(options):
    model = nn.Sequential(nn.Conv2d(2, 4, 3, bias=False), nn.BatchNorm2d(4), nn.SiLU())
    twin = copy.deepcopy(model).npu()
    compiled = torch.compile(twin, fullgraph=True, **options)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for batch in (3, 5):
            x = torch.randn(batch, 2, 6, 6)
            model(x).square().mean().backward()
            compiled(x.npu()).square().mean().backward()
    assert_close(twin.state_dict(), model.state_dict(), check_device=False)
    assert_close([p.grad.cpu() for p in twin.parameters()], [p.grad for p in model.parameters()])
    assert sum("run uncompiled" in str(warning.message) for warning in caught) == ("backend" not in options)


def test_a_graph_that_reaches_the_npu_only_inside():
    with pytest.warns(UserWarning, match="run uncompiled"):
        assert torch.compile(lambda x: (x.npu() * 2).cpu(), fullgraph=True)(torch.ones(1)).item() == 2


@pytest.mark.filterwarnings("ignore:Dynamo does not know")  # it breaks the graph there
def test_streams_and_events():
    def program(x, side):
        side.wait_stream(torch.npu.current_stream())
        with torch.npu.stream(side):
            y = x * 2
            done = torch.npu.Event()
            done.record()
        done.wait()
        return y + 1

    x = torch.ones(2).npu()
    assert torch.compile(program, backend="eager")(x, torch.npu.Stream()).tolist() == [3, 3]
