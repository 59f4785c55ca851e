"""The names that libraries use."""

import copy
import datetime
import os

import pytest
import torch
import torch.distributed as dist
from ranks import meet, store
from torch_npu._C._distributed_c10d import ProcessGroupHCCL

import torch_npu


def test_hccl_is_the_backend_of_the_npu():
    assert dist.is_hccl_available()
    assert torch_npu.distributed.is_hccl_available()
    assert dist.get_default_backend_for_device("npu") == dist.Backend.HCCL == "hccl"


def test_settings_are_checked_when_they_are_set():
    options = ProcessGroupHCCL.Options()
    options.hccl_config = settings = {"hccl_buffer_size": 64, "group_name": "experts"}
    for bad, message in (
        ({"buffer": 1}, "no key 'buffer'; it has hccl_buffer_size"),
        ({"hccl_buffer_size": 1 << 32}, "integer from 0 to 4294967295"),
        ({"hccl_buffer_size": "64"}, "integer"),
        ({"group_name": "x" * 128}, "under 128 bytes"),
    ):
        with pytest.raises(ValueError, match=message):
            options.hccl_config = bad
    with pytest.raises(TypeError):
        options.hccl_config["hccl_buffer_size"] = 1
    assert copy.deepcopy(options).hccl_config == settings


@pytest.mark.sim
@pytest.mark.ranks(2)
def test_settings_reach_hccl():
    options = ProcessGroupHCCL.Options()
    options.hccl_config = {"hccl_exec_timeout": 1}
    group = dist.new_group(pg_options=options)
    group._get_backend(torch.device("npu")).get_hccl_comm_name(dist.get_rank())
    if dist.get_rank() == 0:
        with pytest.raises(dist.DistBackendError, match=r"HCCL_E_TIMEOUT.* after 1 s"):
            dist.barrier(group)
    meet("rank 0 has given up")
    with pytest.raises(TypeError, match=r"takes ProcessGroupHCCL\.Options"):
        dist.new_group(pg_options=dist.ProcessGroupGloo._Options())


@pytest.mark.ranks(2)
def test_a_communicator_has_one_name_on_all_its_ranks():
    backends = [group._get_backend(torch.device("npu")) for group in (dist.group.WORLD, dist.new_group())]
    assert backends[0].get_hccl_comm_name(dist.get_rank(), init_comm=False) == ""
    names = [backend.get_hccl_comm_name(dist.get_rank()) for backend in backends]
    dist.all_gather_object(everyones := [None, None], names)
    assert everyones == [names, names]
    assert names[0] != names[1]


@pytest.mark.ranks(2, init=False)
def test_a_group_put_together_by_hand_as_serving_engines_do():
    rank, options = int(os.environ["RANK"]), ProcessGroupHCCL.Options()
    options._timeout = datetime.timedelta(minutes=5)
    group, backend = dist.ProcessGroup(store(), rank, 2), ProcessGroupHCCL(store(), rank, 2, options)
    backend._set_sequence_number_for_group()
    group._register_backend(torch.device("npu"), dist.ProcessGroup.BackendType.CUSTOM, backend)
    dist.all_reduce(tensor := torch.ones(1, device="npu"), group=group)
    assert tensor.item() == 2


@pytest.mark.ranks(2, init=False)
def test_a_group_without_hccl_keeps_its_default_backend():
    dist.init_process_group("cpu:gloo", store=store(), rank=int(os.environ["RANK"]), world_size=2)
    assert dist.group.WORLD.name() == "gloo"
    dist.barrier()
