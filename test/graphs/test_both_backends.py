"""Compiled code gives eager's results, with either backend."""

import copy

import pytest
import torch
from backends import compiled, each_backend
from torch import nn
from torch.testing import assert_close
from torch.utils.checkpoint import checkpoint

import torch_npu

pytestmark = each_backend


def randn(*shape):
    return torch.randn(shape, device="npu")


def test_training_with_two_forwards_and_accumulation(backend):
    layers = nn.Conv2d(2, 4, 3, bias=False), nn.BatchNorm2d(4), nn.SiLU(), nn.Flatten(), nn.Dropout(0.25)
    model = nn.Sequential(*layers, nn.Linear(36, 3)).npu()
    twin = copy.deepcopy(model)
    batches, losses = randn(3, 2, 2, 4, 2, 5, 5), []
    for module, function in [(model, model), (twin, compiled(twin, backend))]:
        torch.manual_seed(1)
        optimizer = torch.optim.SGD(module.parameters(), 0.1)
        for step in batches:
            optimizer.zero_grad()
            for a, b in step:
                losses.append(loss := (function(a) * function(b)).mean())
                loss.backward()
            optimizer.step()
    assert_close(losses[6:], losses[:6])
    assert_close([p.grad for p in twin.parameters()], [p.grad for p in model.parameters()])
    assert_close(twin.state_dict(), model.state_dict())


@torch.no_grad()
def test_a_changed_replaced_or_moved_parameter_is_seen(backend):
    model = nn.Linear(4, 4).npu()
    function, kept, results = compiled(model, backend), [], []
    for change in [
        lambda: None,
        lambda: model.weight.mul_(2),
        lambda: setattr(model.weight, "data", randn(4, 4)),
        lambda: setattr(model, "bias", nn.Parameter(randn(4))),
        lambda: model.cpu().npu(),
    ]:
        kept += [p.data for p in model.parameters()]
        change()
        results += [(function(x), model(x)) for x in randn(3, 2, 4)]
    assert_close(*zip(*results, strict=True))  # only now: no call overwrites an earlier result


@torch.inference_mode()
def test_a_cache_is_updated_once_and_never_copied(backend):
    def step(cache, at, new):
        cache.index_copy_(2, at, new)
        cache[0, 1].index_put_((at,), new[0, 0] * 2, accumulate=True)
        cache[1, :, 5:6] += new[1]
        torch_npu.scatter_update_(cache, (at + 1).expand(2), new + 1, -2)
        torch_npu.npu_scatter_nd_update_(cache.view(-1, 64), at[None] + 9, new[0, 0])
        return cache[:, :, :16].sum(2)

    function = compiled(step, backend)
    cache, twin = (torch.zeros(2, 2, 2048, 64, device="npu") for _ in range(2))
    torch.npu.reset_peak_memory_stats()
    for at in torch.arange(4, device="npu")[:, None]:
        assert_close(function(cache, at, new := randn(2, 2, 1, 64)), step(twin, at, new))
    assert torch.npu.max_memory_allocated() - torch.npu.memory_allocated() < cache.nbytes / 8
    assert_close(cache, twin)


def test_random_numbers_are_eagers(backend):
    def program(x):
        return (x + torch.rand_like(x)) * torch.randn(5, device="npu") + torch.randperm(5, device="npu")

    results, x = [], randn(5)
    for function in (program, compiled(program, backend)):
        torch.manual_seed(1)
        results.append(torch.stack([function(x) for _ in range(4)]))
    assert_close(*results)
    assert len(results[1][:, 0].unique()) == 4


def test_checkpointing_with_dropout_and_attention(backend):
    def block(x):
        x = nn.functional.dropout(x.sin(), 0.5) * torch.rand_like(x)
        return nn.functional.scaled_dot_product_attention(x, x, x).cos()

    def program(x):
        return checkpoint(block, x, use_reentrant=False).sum()

    gradients, batches = [], randn(3, 1, 2, 4, 16).requires_grad_()
    for function in (program, compiled(program, backend)):
        torch.manual_seed(1)
        gradients.append([torch.autograd.grad(function(x), x) for x in batches])
    assert_close(*gradients)


@pytest.mark.falls_back
@pytest.mark.filterwarnings("ignore:.*CPU")
def test_the_cpu_fallback_runs_at_every_call(backend):
    def program(x):
        return torch.special.airy_ai(x * 2) + 1

    function, before = compiled(program, backend), sum(torch.npu.fallback_counts().values())
    for x in randn(4, 3):
        assert_close(function(x).cpu(), program(x.cpu()))
    assert sum(torch.npu.fallback_counts().values()) == before + 4


def test_autocast_and_modes_of_autograd(backend):
    model = nn.Sequential(nn.Linear(4, 4), nn.Softmax(1)).npu()
    function = compiled(model, backend, dynamic=True)
    for mode in (torch.inference_mode, torch.no_grad):
        for x in (randn(2, 4), randn(3, 4), randn(2, 4)):
            with mode(), torch.autocast("npu", torch.bfloat16):
                assert_close(function(x), model(x))


def test_inside_the_callers_own_capture(backend):
    function, graph = compiled(lambda x, total: total.add_(x).sin(), backend), torch.npu.NPUGraph()
    x, total = torch.ones(2, device="npu"), torch.zeros(2, device="npu")
    function(x, total), function(x, total)
    with torch.npu.graph(graph):
        result = function(x, total)
    x.fill_(2)
    graph.replay(), graph.replay()
    assert total.tolist() == [6, 6]
    assert_close(result, total.sin())
