"""Also run by `make test-vendor`, where the backend is the vendor's and only libhccl.so is ours."""

import pytest
import torch
import torch.distributed as dist
import training


@pytest.mark.ranks(2)
def test_collectives_and_a_ddp_step():
    rank = dist.get_rank()

    def npu(*values):
        return torch.tensor(values, dtype=torch.float32).npu()

    dist.all_reduce(x := npu(rank + 1, 10))
    assert x.tolist() == [3, 20]
    dist.reduce(x := npu(rank + 1), 1, dist.ReduceOp.MIN)
    assert x.tolist() == [1]
    dist.broadcast(x := npu(rank), 1)
    assert x.tolist() == [1]
    dist.all_gather_single(x := npu(9, 9), npu(rank))
    assert x.tolist() == [0, 1]
    dist.reduce_scatter_single(x := npu(9), npu(1, 2))
    assert x.tolist() == [2 + 2 * rank]
    dist.all_to_all_single(x := npu(9, 9), npu(rank, 2 + rank))
    assert x.tolist() == [2 * rank, 2 * rank + 1]
    dist.scatter(x := npu(9), None if rank else [npu(4), npu(5)])
    assert x.tolist() == [4 + rank]
    (dist.recv if rank else dist.send)(x := npu(7 + rank), 1 - rank)
    assert x.tolist() == [7]
    batch = [dist.P2POp(dist.isend, npu(rank), 1 - rank), dist.P2POp(dist.irecv, x := npu(9), 1 - rank)]
    for work in dist.batch_isend_irecv(batch):
        work.wait()
    assert x.tolist() == [1 - rank]

    slots = [npu(9), npu(9, 9)]
    dist.all_gather(slots, npu(*[rank] * (rank + 1)))
    assert [slot.tolist() for slot in slots] == [[0], [1, 1]]
    dist.reduce_scatter(slots[rank], [npu(1), npu(2, 3)])
    assert slots[rank].tolist() == [[2], [4, 6]][rank]
    dist.barrier()
    training.ddp()
