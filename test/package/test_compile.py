"""torch.compile on NPU tensors, without the CUDA shim."""

import contextlib
import copy
import warnings

import pytest
import torch
from torch import nn
from torch.testing import assert_close

from torch_npu.dynamo import _notices


@pytest.fixture(autouse=True)
def compiles_anew():
    torch.compiler.reset()
    _notices._warn.cache_clear()


@pytest.fixture
def replays(monkeypatch):
    replayed, replay = [], torch.npu.NPUGraph.replay
    monkeypatch.setattr(torch.npu.NPUGraph, "replay", lambda graph: replayed.append(replay(graph)))
    return replayed


@pytest.mark.parametrize(
    "options",
    [{}, {"mode": "reduce-overhead"}, {"mode": "max-autotune", "dynamic": True}, {"backend": "aot_eager"}],
)
def test_training_matches_the_cpu(options):
    model = nn.Sequential(nn.Conv2d(2, 4, 3, bias=False), nn.BatchNorm2d(4), nn.SiLU())
    twin = copy.deepcopy(model).npu()
    compiled = torch.compile(twin, fullgraph=True, **options)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for batch in (3, 3) if options == {"mode": "reduce-overhead"} else (3, 5):
            x = torch.randn(batch, 2, 6, 6)
            model(x).square().mean().backward()
            compiled(x.npu()).square().mean().backward()
    assert_close(twin.state_dict(), model.state_dict(), check_device=False)
    assert_close([p.grad.cpu() for p in twin.parameters()], [p.grad for p in model.parameters()])
    assert sum("run uncompiled" in str(warning.message) for warning in caught) == (not options)


def test_a_graph_that_reaches_the_npu_only_inside():
    function = torch.compile(lambda x: (x.npu() * 2).cpu(), fullgraph=True)
    assert [function(torch.tensor([n])).item() for n in range(3)] == [0, 2, 4]


@pytest.mark.parametrize(
    ("options", "count", "warning"),
    [
        ({}, 2, None),
        ({"dynamic": True}, 0, "run uncompiled"),
        ({"dynamic": True, "mode": "reduce-overhead"}, 2, None),
        ({"options": {"epilogue_fusion": False}}, 2, "epilogue_fusion has no effect"),
        ({"backend": "npugraphs"}, 2, None),
        ({"backend": "npu", "mode": "reduce-overhead"}, 2, None),
    ],
)
@torch.no_grad()
def test_which_graphs_are_replayed(replays, options, count, warning):
    model = nn.Linear(4, 3).npu()
    function = torch.compile(model, **options)
    with pytest.warns(UserWarning, match=warning) if warning else contextlib.nullcontext():
        for x in torch.randn(3, 2, 4, device="npu"):
            assert_close(function(x), model(x))
    assert len(replays) == count


@pytest.mark.filterwarnings("ignore:Dynamo does not know")  # it breaks the graph there
@pytest.mark.parametrize("backend", [pytest.param("eager", marks=pytest.mark.whole), "inductor"])
def test_streams_and_events(backend):
    def program(x, side):
        side.wait_stream(torch.npu.current_stream())
        with torch.npu.stream(side):
            y = x * 2
            done = torch.npu.Event()
            done.record()
        done.wait()
        return y + 1

    function, side = torch.compile(program, backend=backend), torch.npu.Stream()
    assert [function(torch.tensor([n]).npu(), side).item() for n in range(3)] == [1, 3, 5]
