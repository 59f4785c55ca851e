"""Ranks that die, stay away or disagree."""

import contextlib
import datetime
import os
import signal

import pytest
import torch
import torch.distributed as dist
from ranks import meet, run_on_ranks, store

SHORT = datetime.timedelta(seconds=1)


def ones(count=3, dtype=torch.float32):
    return torch.ones(count, dtype=dtype, device="npu")


def connect():
    dist.all_reduce(ones())
    torch.npu.synchronize()
    meet("connected")


def check_that_the_device_goes_on():
    with contextlib.suppress(RuntimeError):  # the fault of the work that was in flight
        torch.npu.synchronize()
    assert (ones() + 1).tolist() == [2] * 3


def fails(pattern):
    return pytest.raises(dist.DistBackendError, match=pattern)


@pytest.mark.sim
@pytest.mark.parametrize("asynchronous", [False, True])
@pytest.mark.ranks(3, killed=[1])
def test_the_result_of_a_collective_with_a_dead_rank_cannot_be_read(asynchronous):
    connect()
    if dist.get_rank() == 1:
        os.kill(os.getpid(), signal.SIGKILL)
    tensor = ones(1 << 20)
    with fails(r"during all_reduce of 1048576 float32.* lost rank"):
        work = dist.all_reduce(tensor, async_op=asynchronous)
        if work:
            work.wait()
        tensor.cpu()
    with fails("lost rank"):
        dist.broadcast(tensor, 0)


@pytest.mark.ranks(3)
def test_a_rank_that_never_arrives():
    group = dist.new_group(timeout=SHORT)
    if dist.get_rank() == 0:
        with fails("rank 0: all_gather: timed out after 1 s, waiting for ranks 1, 2"):
            dist.all_gather_single(ones(9), ones(), group)
        with fails("send: timed out after 1 s, waiting for rank 2"):
            dist.send(ones(), 2, group)
    meet("rank 0 has given up")


@pytest.mark.parametrize("waiting", ["read", "barrier", "wait", "destroy"])
@pytest.mark.ranks(2)
def test_a_rank_that_stays_away_later(waiting):
    connect()
    if dist.get_rank() == 0:
        if waiting != "wait":
            dist.group.WORLD._get_backend(torch.device("npu")).set_timeout(SHORT)
        messages = {"barrier": "barrier timed out", "wait": "broadcast of 3 float32: wait"}
        with fails(messages.get(waiting, "broadcast of 3 float32 timed out after 1 s")):
            if waiting == "barrier":
                dist.barrier()
            work = dist.broadcast(tensor := ones(), 1, async_op=True)
            work.wait(SHORT) if waiting == "wait" else work.wait()
            if waiting == "destroy":
                dist.destroy_process_group()
            if waiting != "wait":
                tensor.cpu()
        check_that_the_device_goes_on()
    meet("rank 0 has given up")


@pytest.mark.sim
@pytest.mark.ranks(2, HCCL_EXEC_TIMEOUT=5)
def test_hccls_own_timeout():
    dist.group.WORLD._get_backend(torch.device("npu")).get_hccl_comm_name(0)
    if dist.get_rank() == 0:
        with fails(r"HcclAllReduce.* after 5 s \(HCCL_EXEC_TIMEOUT\), waiting for rank 1"):
            dist.all_reduce(ones())
            torch.npu.synchronize()
    meet("rank 0 has given up")


DISAGREEMENTS = {
    "size": (lambda odd: dist.all_reduce(ones(3 + odd)), "AllReduce(3 float32", "AllReduce(4 float32"),
    "large": (lambda odd: dist.all_reduce(ones(3 << 20 * odd)), "(3 float32", "(3145728 float32"),
    "dtype": (lambda odd: dist.broadcast(ones(3, torch.int32) if odd else ones(), 0), "3 float32", "3 int32"),
    "root": (lambda odd: dist.broadcast(ones(), odd), "root 0", "root 1"),
    "op": (
        lambda odd: dist.all_reduce(ones(), dist.ReduceOp.MAX if odd else dist.ReduceOp.SUM),
        "sum",
        "max",
    ),
    "collective": (
        lambda odd: dist.barrier() if odd else dist.reduce(ones(), 0),
        "HcclReduce",
        "HcclBarrier",
    ),
}


@pytest.mark.sim
@pytest.mark.parametrize("about", DISAGREEMENTS)
@pytest.mark.ranks(2)
def test_ranks_that_disagree_see_both_sides(about):
    connect()
    call, *sides = DISAGREEMENTS[about]
    with fails("ranks disagree: rank . is in .*, but rank . is in") as caught:
        call(dist.get_rank())
        torch.npu.synchronize()
    assert all(side in str(caught.value) for side in sides), caught.value


@pytest.mark.sim
@pytest.mark.ranks(2)
def test_a_receive_of_another_size():
    rank = dist.get_rank()
    with fails(r"HcclRecv\(4 float32\), but .*\(3 float32\)" if rank else "send of 3 float32.* lost rank 1"):
        (dist.recv if rank else dist.send)(ones(3 + rank), 1 - rank)
        torch.npu.synchronize()


@pytest.mark.ranks(2)
def test_ranks_that_disagree_on_the_first_collective():
    with fails("rank 0 is in all_reduce, but rank 1 is in barrier"):
        dist.barrier() if dist.get_rank() else dist.all_reduce(ones())


@pytest.mark.sim
@pytest.mark.parametrize("queue", "01")
def test_a_call_that_hccl_refuses(queue):
    run_on_ranks(meet_a_refusal, 1, ASCEND_SIM_FAULTS="HcclAllReduce:1:4", TASK_QUEUE_ENABLE=queue)


def meet_a_refusal():
    with fails(r"all_reduce of 3 float32: HcclAllReduce failed with HCCL_E_INTERNAL \(4\)"):
        dist.all_reduce(tensor := ones())
        tensor.cpu()


@pytest.mark.ranks(2)
def test_abort_frees_a_waiting_stream():
    connect()
    if dist.get_rank() == 0:
        work = dist.all_reduce(ones(), async_op=True)
        work.wait()
        dist.distributed_c10d._abort_process_group()
        check_that_the_device_goes_on()
        with fails("aborted"):
            work.wait()
    meet("aborted")


@pytest.mark.ranks(2, init=False)
def test_a_store_with_the_keys_of_an_earlier_run():
    rank = int(os.environ["RANK"])
    for late in (1, 0):
        dist.init_process_group("hccl", store=store(), rank=rank, world_size=2)
        if rank != late:  # leaves a round open, or a seat taken
            with fails("timed out"):
                dist.barrier(timeout=datetime.timedelta(seconds=0.2))
        meet(f"rank {late} comes")
        dist.all_reduce(tensor := ones())
        (dist.recv if rank else dist.send)(tensor, 1 - rank)
        assert tensor.tolist() == [2] * 3
        dist.destroy_process_group()
