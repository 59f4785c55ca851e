import os

import pytest
import torch
import torch.distributed as dist
import training
from ranks import run_on_ranks, store

WAYS = ["ddp", "fsdp", "tensor_parallel"]
# Torch infers the shapes between stages by running them on torch.empty.
PIPELINES = [pytest.param("pipeline", size, marks=pytest.mark.hazardous) for size in (2, 3, 4)]


@pytest.mark.parametrize(
    ("way", "size"), [*((way, size) for way in WAYS for size in (2, 3, 4)), *PIPELINES, ("mesh", 4)]
)
def test_training_gives_the_weights_of_one_process(way, size):
    # A pipeline's stages learn their shapes by running on uninitialized tensors.
    run_on_ranks(getattr(training, way), size, **{"ASCEND_SIM_CHECK": "race"} if way == "pipeline" else {})


def start(**options):
    dist.init_process_group(
        store=store(), rank=int(os.environ["RANK"]), world_size=int(os.environ["WORLD_SIZE"]), **options
    )


@pytest.mark.parametrize("backend", [None, "cpu:gloo,npu:hccl"])
@pytest.mark.ranks(2, init=False)
def test_other_ways_to_name_the_backend(backend):
    start(backend=backend)
    assert "npu:hccl" in dist.get_backend_config()
    dist.barrier()
    training.ddp()


@pytest.mark.ranks(4, init=False)
def test_a_mesh_is_split_from_a_group_that_is_bound_to_a_device():
    start(backend="hccl", device_id=torch.device("npu", torch.npu.current_device()))
    training.mesh()
    pair = dist.new_group([1, 3])
    if dist.get_rank() % 2:
        dist.all_reduce(tensor := torch.ones(1, device="npu"), group=pair)
        assert tensor.item() == 2


def train_through_a_checkpoint(folder, resuming):
    from torch.distributed import checkpoint
    from torch.distributed.checkpoint.state_dict import get_state_dict, set_state_dict

    model = training.sharded(training.fresh_model().npu())
    optimizer = training.make_optimizer(model.parameters())
    options = {"optimizer": optimizer, "share": training.own_share()}
    if not resuming:
        training.fit(model, steps=range(2), **options)
    state = dict(zip(("model_state_dict", "optim_state_dict"), get_state_dict(model, optimizer), strict=True))
    (checkpoint.load if resuming else checkpoint.save)(state, checkpoint_id=folder)
    if resuming:
        set_state_dict(model, optimizer, **state)
        training.fit(model, steps=range(2, 4), **options)
        training.compare(model.named_parameters(), steps=4)


def test_a_checkpoint_of_four_ranks_resumes_on_two(tmp_path):
    run_on_ranks(train_through_a_checkpoint, 4, {"folder": tmp_path, "resuming": False})
    run_on_ranks(train_through_a_checkpoint, 2, {"folder": tmp_path, "resuming": True})


@pytest.mark.ranks(2)
def test_ddp_with_synchronized_batch_norm_unused_parameters_and_a_hook():
    from torch.distributed.algorithms.ddp_comm_hooks.default_hooks import allreduce_hook

    def make():
        torch.manual_seed(0)
        model = torch.nn.Sequential(torch.nn.Linear(10, 10), torch.nn.BatchNorm1d(10))
        model.unused = torch.nn.Parameter(torch.ones(1))
        return model

    training.fit(reference := make(), device="cpu")
    model = torch.nn.SyncBatchNorm.convert_sync_batchnorm(make()).npu()
    wrapped = torch.nn.parallel.DistributedDataParallel(
        model, device_ids=[dist.get_rank()], find_unused_parameters=True
    )
    wrapped.register_comm_hook(None, allreduce_hook)
    training.fit(wrapped, share=training.own_share())
    torch.testing.assert_close(model.state_dict(), reference.state_dict(), check_device=False)
