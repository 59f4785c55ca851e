"""A tensor-parallel model under torch.compile, against the whole model on the CPU."""

import copy

import pytest
import torch
import torch.distributed as dist
from torch import nn
from torch.testing import assert_close

pytestmark = [pytest.mark.ours, pytest.mark.parametrize("backend", ["npugraph_ex", "npu"])]


def block():
    return nn.Sequential(nn.Linear(8, 16), nn.GELU(), nn.Linear(16, 8, bias=False))


@pytest.mark.whole
@pytest.mark.ranks(2)
def test_layers_split_with_dtensor_train(backend):
    from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module

    model, mesh = block(), dist.init_device_mesh("npu", (2,))
    twin = copy.deepcopy(model).npu()
    parallelize_module(twin, mesh, {"0": ColwiseParallel(), "2": RowwiseParallel()})
    function = torch.compile(twin, backend=backend, fullgraph=True)
    for x in torch.randn(3, 4, 8):
        inputs = x.clone().requires_grad_(), x.npu().requires_grad_()
        want, got = model(inputs[0]), function(inputs[1])
        want.square().sum().backward(), got.square().sum().backward()
        assert_close((got, inputs[1].grad), (want, inputs[0].grad), check_device=False)
    assert_close(
        [p.grad.full_tensor().cpu() for p in twin.parameters()], [p.grad for p in model.parameters()]
    )


@pytest.mark.ranks(2)
def test_layers_split_by_hand_infer(backend):
    model, rank = block().requires_grad_(False), dist.get_rank()
    up, bias = (each.chunk(2)[rank].npu() for each in model[0].parameters())
    down = model[2].weight.chunk(2, 1)[rank].npu()

    def split(x):
        for _ in range(2):
            part = nn.functional.gelu(x @ up.T + bias) @ down.T
            dist.all_reduce(part)
            x = x + part
        return x

    function, batches = torch.compile(split, backend=backend, fullgraph=True), torch.randn(4, 3, 8)
    wanted = batches + model(batches)
    assert_close(torch.stack([function(x.npu()) for x in batches]).cpu(), wanted + model(wanted))
