"""Ways to spread one small model over ranks. Each must train to the weights that one process gets on the CPU.

torchrun --nproc-per-node N training.py ddp fsdp ...
"""

import copy
import os
import sys

import torch
import torch.distributed as dist
from torch import nn
from torch.nn.functional import mse_loss

STEPS, ROWS, WIDTH = 3, 24, 10


def fresh_model():
    """Its outer width does not divide among 3 or 4 ranks, so FSDP has to pad."""
    torch.manual_seed(0)
    return nn.Sequential(
        *(nn.Sequential(nn.Linear(WIDTH, 24), nn.Tanh(), nn.Linear(24, WIDTH)) for _ in range(4))
    )


def train(parameters, backward, device="npu", share=(0, 1), optimizer=None, steps=range(STEPS)):
    """`share` says which part of each batch is this rank's, of how many."""
    optimizer = optimizer or make_optimizer(parameters)
    for step in steps:
        batch = torch.randn(2, ROWS, WIDTH, generator=torch.Generator().manual_seed(step))
        optimizer.zero_grad()
        backward(*batch.chunk(share[1], 1)[share[0]].to(device))
        optimizer.step()


def make_optimizer(parameters):
    # Not Adam, which would hide a gradient that is off by a factor.
    return torch.optim.SGD(parameters, lr=0.2, momentum=0.9)


def fit(model, **options):
    train(model.parameters(), lambda x, y: mse_loss(model(x), y).backward(), **options)


def compare(named_parameters, steps=STEPS):
    reference = fresh_model()
    before = copy.deepcopy(reference.state_dict())
    fit(reference, device="cpu", steps=range(steps))
    trained = {name: (p.full_tensor() if hasattr(p, "full_tensor") else p) for name, p in named_parameters}
    assert trained
    for name, parameter in trained.items():
        torch.testing.assert_close(parameter.cpu(), reference.state_dict()[name])
        assert not torch.allclose(parameter.cpu(), before[name], atol=1e-4)


def own_share():
    return dist.get_rank(), dist.get_world_size()


def ddp():
    model = fresh_model().npu()
    if dist.get_rank() > 0:
        nn.init.zeros_(model[0][0].weight)  # DDP starts from rank 0's
    fit(nn.parallel.DistributedDataParallel(model, bucket_cap_mb=0.002), share=own_share())
    compare(model.named_parameters())


def sharded(model, mesh=None):
    from torch.distributed.fsdp import fully_shard

    for module in (*model, model):
        fully_shard(module, mesh=mesh)
    return model


def split_layers(model, mesh):
    from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module

    for block in model:
        parallelize_module(block, mesh, {"0": ColwiseParallel(), "2": RowwiseParallel()})
    return model


def fsdp():
    fit(model := sharded(fresh_model().npu()), share=own_share())
    compare(model.named_parameters())


def tensor_parallel():
    fit(model := split_layers(fresh_model().npu(), dist.init_device_mesh("npu", (dist.get_world_size(),))))
    compare(model.named_parameters())


def mesh():
    grid = dist.init_device_mesh("npu", (2, 2), mesh_dim_names=("data", "tensor"))
    model = sharded(split_layers(fresh_model().npu(), grid["tensor"]), grid["data"])
    fit(model, share=(grid["data"].get_local_rank(), 2))
    compare(model.named_parameters())


def pipeline():
    from torch.distributed.pipelining import PipelineStage, Schedule1F1B

    rank, size = own_share()
    part = fresh_model()[4 * rank // size : 4 * (rank + 1) // size].npu()
    schedule = Schedule1F1B(PipelineStage(part, rank, size, next(part.parameters()).device), 4, mse_loss)
    train(
        part.parameters(),
        lambda x, y: schedule.step(*[x][: rank == 0], target=y if rank == size - 1 else None),
    )
    compare(part.named_parameters())


if __name__ == "__main__":
    import torch_npu  # noqa: F401

    torch.npu.set_device(int(os.environ["LOCAL_RANK"]))
    dist.init_process_group("hccl")
    for name in sys.argv[1:]:
        globals()[name]()
        print(f"rank {dist.get_rank()} trained with {name}\n", end="", flush=True)
    dist.destroy_process_group()
