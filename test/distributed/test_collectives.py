"""Every rank can work out every other's tensors, and so the answer, on the CPU."""

import functools
import itertools
import operator
import time

import pytest
import torch
import torch.distributed as dist
import torch.distributed._functional_collectives as functional
from ranks import meet
from torch.distributed import ReduceOp
from torch.testing import assert_close

import torch_npu

FLOATS = [torch.float32, torch.float16, torch.bfloat16, torch.float64]
INTEGERS = [torch.int8, torch.uint8, torch.int16, torch.int32, torch.int64]
MOVED = [*FLOATS, *INTEGERS, torch.bool, torch.complex64]
FOLDS = {
    ReduceOp.SUM: operator.add,
    ReduceOp.PRODUCT: operator.mul,
    ReduceOp.MIN: torch.minimum,
    ReduceOp.MAX: torch.maximum,
    ReduceOp.BAND: operator.and_,
    ReduceOp.BOR: operator.or_,
    ReduceOp.BXOR: operator.xor,
}
BITWISE = (ReduceOp.BAND, ReduceOp.BOR, ReduceOp.BXOR)


def place():
    return dist.get_rank(), dist.get_world_size()


def of_rank(rank, *shape, dtype=torch.float32):
    """Floats are small multiples of 3, so that sums, products and averages of three are exact."""
    generator = torch.Generator().manual_seed(rank)
    if dtype in INTEGERS:
        return torch.randint(-128, 256, shape, generator=generator).to(dtype)
    values = torch.randint(-2, 3, shape, generator=generator) * 3
    return (values + 3j * rank if dtype.is_complex else values).to(dtype)


def everyones(*shape, dtype=torch.float32):
    return [of_rank(rank, *shape, dtype=dtype) for rank in range(dist.get_world_size())]


def same(actual, expected, case=""):
    assert_close(actual, expected, rtol=0, atol=0, check_device=False, msg=lambda text: f"{case}: {text}")


def check_reductions(tensors, op, expected):
    rank, size = place()
    case = f"{op} {expected.dtype}"
    dist.all_reduce(tensor := tensors[rank].npu(), op)
    same(tensor, expected, case)
    dist.reduce(tensor := tensors[rank].npu(), 1, op, async_op=True).wait()
    same(tensor, expected if rank == 1 else tensors[rank], case)
    part = torch.empty_like(tensor.chunk(size)[rank])
    dist.reduce_scatter_single(part, tensor := tensors[rank].npu(), op)
    same((part, tensor), (expected.chunk(size)[rank], tensors[rank]), case)


def check_every_reduction(dtypes):
    size = dist.get_world_size()
    for dtype in dtypes:
        tensors = everyones(size * 2, 35, dtype=dtype)
        for op, fold in FOLDS.items():
            if op not in BITWISE or not dtype.is_floating_point:
                check_reductions(tensors, op, functools.reduce(fold, tensors))
        if dtype in INTEGERS:
            total = torch.stack(tensors).sum(0)
            check_reductions(tensors, ReduceOp.AVG, total.div(size, rounding_mode="trunc").to(dtype))
        elif dtype in FLOATS:
            check_reductions(tensors, ReduceOp.AVG, sum(tensors) / size)
            for factor in (0.5, torch.tensor([0.5], dtype=dtype).npu()):
                check_reductions(tensors, dist._make_nccl_premul_sum(factor), sum(tensors) / 2)


@pytest.mark.ranks(3)
def test_every_reduction_of_every_dtype():
    check_every_reduction([*FLOATS, *INTEGERS, torch.bool])
    tensors = everyones(6, dtype=torch.complex64)
    check_reductions(tensors, ReduceOp.SUM, sum(tensors))


@pytest.mark.sim
@pytest.mark.ranks(2, ASCEND_SIM_SOC="Ascend910A")
def test_a_chip_with_fewer_dtypes():
    check_every_reduction([torch.float16, torch.int16, torch.uint8])
    dist.broadcast(tensor := of_rank(dist.get_rank(), 5, dtype=torch.bfloat16).npu(), 1)
    same(tensor, of_rank(1, 5, dtype=torch.bfloat16))


@pytest.mark.ranks(2)
def test_composed_reductions_keep_range_and_precision():
    rank = dist.get_rank()
    dist.all_reduce(tensor := torch.tensor([6e4], dtype=torch.float16).npu(), ReduceOp.AVG)
    assert tensor.item() == 6e4
    dist.all_reduce(tensor := torch.tensor(2.0 ** (-40 * rank), dtype=torch.float64).npu())
    assert tensor.item() == 1 + 2.0**-40
    dist.all_reduce(tensor := torch.tensor([1.0, torch.nan][:: 1 - 2 * rank]).npu(), ReduceOp.MAX)
    assert tensor.isnan().all()


@pytest.mark.ranks(3)
def test_sizes_on_both_sides_of_every_threshold():
    rank, size = place()
    for count in (0, 1, 8191, 8193, 43691, (1 << 20) + 5):
        tensors = everyones(size, count)
        check_reductions(tensors, ReduceOp.SUM, sum(tensors))
        dist.broadcast(tensor := tensors[rank].npu(), 2)
        same(tensor, tensors[2])


@pytest.mark.ranks(3)
def test_moving_data():
    rank, size = place()
    for dtype, asynchronous in itertools.product(MOVED, (False, True)):

        def run(collective, *arguments, asynchronous=asynchronous):
            work = collective(*arguments, async_op=asynchronous)
            assert (work is not None) == asynchronous
            assert work is None or work.wait()

        tensors = everyones(size, 5, dtype=dtype)
        mine, column = tensors[rank].npu(), [tensor[rank] for tensor in tensors]
        run(dist.broadcast, tensor := mine.clone(), 1)
        same(tensor, tensors[1], dtype)
        run(dist.all_gather, slots := [torch.empty_like(mine) for _ in tensors], mine)
        same(slots, tensors, dtype)
        run(dist.all_gather_single, whole := mine.new_empty(size * size, 5), mine)
        same(whole, torch.cat(tensors), dtype)
        run(dist.gather, mine, slots := [torch.empty_like(mine) for _ in tensors] if rank == 2 else None, 2)
        same(slots, tensors if rank == 2 else None, dtype)
        run(dist.scatter, row := mine.new_empty(5), list(mine) if rank == 1 else None, 1)
        same(row, tensors[1][rank], dtype)
        run(dist.all_to_all, slots := [mine.new_empty(5) for _ in tensors], list(mine))
        same(slots, column, dtype)
        run(dist.all_to_all_single, mine, mine)
        same(mine, torch.stack(column), dtype)


@pytest.mark.ranks(3)
def test_uneven_splits():
    rank, size = place()
    tensors = [of_rank(other, other, 2) for other in range(size)]
    dist.all_gather(slots := [torch.empty_like(t, device="npu") for t in tensors], tensors[rank].npu())
    same(slots, tensors)
    for op, factor in ((ReduceOp.SUM, 6), (ReduceOp.AVG, 2)):
        inputs = [(tensor * (rank + 1)).npu() for tensor in tensors]
        dist.reduce_scatter(part := torch.empty_like(inputs[rank]), inputs, op)
        same(part, tensors[rank] * factor)

    # Rank 0 sends nothing, and its splits alone are even.
    sent = [of_rank(10 * rank + to, rank * (to + 1), 2) for to in range(size)]
    expected = [of_rank(10 * other + rank, other * (rank + 1), 2) for other in range(size)]
    whole = torch.empty_like(torch.cat(expected), device="npu")
    dist.all_to_all_single(whole, torch.cat(sent).npu(), list(map(len, expected)), list(map(len, sent)))
    same(whole, torch.cat(expected))
    dist.all_to_all(slots := [torch.empty_like(t, device="npu") for t in expected], [t.npu() for t in sent])
    same(slots, expected)


@pytest.mark.ranks(2)
def test_strides_may_differ_between_ranks():
    rank = dist.get_rank()
    tensors = everyones(4, 6)

    def laid_out(tensor):
        return tensor.t().contiguous().npu().t() if rank else tensor.repeat_interleave(2, 1).npu()[:, ::2]

    dist.all_reduce(tensor := laid_out(tensors[rank]).requires_grad_())
    same(tensor, sum(tensors))
    dist.broadcast(tensor := laid_out(tensors[rank]), 1)
    same(tensor, tensors[1])
    dist.all_gather_single(whole := laid_out(torch.zeros(8, 6)), laid_out(tensors[rank]))
    same(whole, torch.cat(tensors))
    dist.reduce_scatter(part := laid_out(torch.zeros(4, 6)), [laid_out(t) for t in tensors])
    same(part, tensors[rank] * 2)
    (dist.recv if rank else dist.send)(tensor := laid_out(tensors[rank]), 1 - rank)
    same(tensor, tensors[0])
    with torch.inference_mode():
        dist.all_reduce(tensor := tensors[rank].npu()[1:, 1], ReduceOp.AVG)
    same(tensor, sum(tensors)[1:, 1] / 2)


@pytest.mark.ranks(2)
def test_coalesced_functional_and_object_collectives():
    rank = dist.get_rank()
    tensors, world = everyones(4, 3), dist.group.WORLD
    mine = tensors[rank].npu()
    for device in (None, mine.device):
        several = [mine.clone(), mine[0].clone()]
        with dist._coalescing_manager(device=device, async_ops=True) as manager:
            for tensor in several:
                dist.all_reduce(tensor)
        manager.wait()
        same(several, [sum(tensors), sum(tensors)[0]])
    slots = [[torch.empty_like(mine), torch.empty_like(mine[0])] for _ in tensors]
    world.allgather_coalesced(slots, [mine, mine[0]]).wait()
    same(slots, [[tensor, tensor[0]] for tensor in tensors])

    same(functional.all_reduce(mine, "avg", world).cpu(), sum(tensors) / 2)
    same(functional.all_gather_single(mine, 1, world).cpu(), torch.cat(tensors, 1))
    same(functional.reduce_scatter_single(mine, "sum", 0, world).cpu(), sum(tensors).chunk(2)[rank])
    swapped = functional.all_to_all_single(mine, None, None, world)
    same(swapped.cpu(), torch.cat([tensor.chunk(2)[rank] for tensor in tensors]))

    dist.all_gather_object(objects := [None, None], {"rank": "x" * rank})
    assert objects == [{"rank": ""}, {"rank": "x"}]
    dist.broadcast_object_list(objects := [rank, "y" * rank], src=1)
    assert objects == [1, "y"]
    dist.scatter_object_list(objects := [None], ["a", "bb"], src=0)
    assert objects == [["a", "bb"][rank]]
    dist.gather_object(rank, objects := None if rank else [None, None])
    assert objects == (None if rank else [0, 1])
    (dist.recv_object_list if rank else dist.send_object_list)(objects := [rank], 1 - rank)
    assert objects == [0]


@pytest.mark.ranks(3)
def test_a_ring_in_which_everyone_sends_first():
    rank, size = place()
    tensors, after, before = everyones(50_000), (rank + 1) % size, (rank - 1) % size
    mine = tensors[rank].npu()
    for to, source in ((after, before), (before, after)):
        for work in (dist.isend(mine, to), dist.irecv(got := torch.empty_like(mine), source)):
            work.wait()
        same(got, tensors[source])

    got = [torch.empty_like(mine) for _ in tensors]
    batch = [dist.P2POp(dist.isend, mine, other) for other in range(size)]
    batch += [dist.P2POp(dist.irecv, got[other], other) for other in range(size)]
    for work in dist.batch_isend_irecv(batch):
        work.wait()
    same(got, tensors)


@pytest.mark.ranks(2)
def test_a_batch_meets_plain_calls():
    mine, got = of_rank(dist.get_rank(), 7).npu(), torch.empty(7, device="npu")
    if dist.get_rank() == 0:
        dist.batch_isend_irecv([dist.P2POp(dist.irecv, got, 1), dist.P2POp(dist.isend, mine, 1)])[0].wait()
    else:
        dist.recv(got, 0)
        dist.send(mine, 0)
    same(got, of_rank(1 - dist.get_rank(), 7))


@pytest.mark.ranks(3)
def test_subgroups():
    rank = dist.get_rank()
    for members in ([0, 2], [1], [1, 2]):
        group = dist.new_group(members)
        if rank in members:
            dist.barrier(group)
            dist.all_reduce(tensor := of_rank(rank, 4).npu(), group=group)
            same(tensor, sum(of_rank(member, 4) for member in members))
            dist.broadcast(tensor := of_rank(rank, 4).npu(), members[-1], group)
            same(tensor, of_rank(members[-1], 4))
            dist.barrier(group)
            dist.destroy_process_group(group)


@pytest.mark.ranks(2)
def test_bad_calls_are_refused_by_name_and_leave_the_group_usable():
    x = torch.ones(4, device="npu")
    refusals = {
        "all_reduce with ReduceOp.BAND for torch.float32": lambda: dist.all_reduce(x, ReduceOp.BAND),
        "reduce with ReduceOp.AVG for torch.bool": lambda: dist.reduce(x.bool(), 0, ReduceOp.AVG),
        "PREMUL_SUM for torch.int32": lambda: dist.all_reduce(x.int(), dist._make_nccl_premul_sum(0.5)),
        "SUM for torch.uint32": lambda: dist.all_reduce(x.view(torch.uint32)),
        "all_gather expected 8 elements": lambda: dist.all_gather_single(x, x),
        "reduce_scatter expected 8 elements": lambda: dist.reduce_scatter_single(x, x),
        "one dtype": lambda: dist.all_gather_single(x.repeat(2).int(), x),
        "dense NPU tensors": lambda: dist.all_gather_single(x.repeat(2), x.cpu()),
        "each of 2 ranks": lambda: dist.all_gather([x], x),
        r"cannot split 4 rows among 2 ranks as \[5, -1\]": lambda: dist.all_to_all_single(x, x, [5, -1]),
        "cannot split 3 rows": lambda: dist.all_to_all_single(x[1:], x[1:]),
        "no rank 2 among 2": lambda: dist.broadcast(x, group_src=2),
        "its own peer": lambda: dist.group.WORLD.send([x], dist.get_rank(), 0),
        "recvAnysource": lambda: dist.recv(x),
    }
    for message, call in refusals.items():
        with pytest.raises((TypeError, ValueError, RuntimeError), match=message):
            call()
    dist.all_reduce(x)
    assert x.tolist() == [2] * 4


@pytest.mark.sim
@pytest.mark.ranks(2)
def test_a_collective_overlaps_with_compute_and_its_buffers_outlive_it():
    rank = dist.get_rank()
    dist.all_reduce(torch.ones(1, device="npu"))
    whole = torch.empty(2, 1024, device="npu")
    # Rank 1 stays away until rank 0 has done all of this, so rank 0's collective cannot have finished.
    if rank == 1:
        meet("computed")
    work = dist.all_gather_single(whole, torch.full((1, 1024), rank + 1.0, device="npu"), async_op=True)
    if rank == 0:
        assert torch.zeros(1, 1024, device="npu").sum().item() == 0  # would land on the freed input
        work.wait()
        assert not work.is_completed()
        assert not torch.npu.current_stream().query()
        meet("computed")
    assert work.get_future().then(lambda done: done.value()[0].sum(1)).wait().tolist() == [1024, 2048]
    assert work.is_completed()


@pytest.mark.sim
@pytest.mark.ranks(2)
def test_calls_on_different_streams_run_one_after_another():
    side, first, second = torch.npu.Stream(), torch.ones(4, device="npu"), torch.ones(5, device="npu")
    dist.all_reduce(first)
    torch.npu.synchronize()
    with torch_npu.sim.paused(side):
        with side:
            dist.all_reduce(first)
        work = dist.all_reduce(second, async_op=True)
        assert not work.is_completed()
    torch.npu.synchronize()
    assert first.tolist() + second.tolist() == [4] * 4 + [2] * 5


@pytest.mark.ranks(2)
def test_collectives_are_in_the_profile():
    dist.all_reduce(tensor := torch.ones(4, device="npu"))
    with torch.profiler.profile() as profile:
        dist.all_reduce(tensor, async_op=True).wait()
        torch.npu.synchronize()
    assert {"hccl:all_reduce", "HcclAllReduce"} <= {event.name for event in profile.events()}


@pytest.mark.sim
@pytest.mark.ranks(2)
def test_a_profile_shows_a_collective_after_what_it_waited_for():
    dist.all_reduce(tensor := torch.ones(4, device="npu"))
    with torch.profiler.profile() as profile:
        with torch_npu.sim.paused(torch.npu.current_stream()):
            work = dist.all_reduce(tensor.exp(), async_op=True)
            time.sleep(0.4)
        work.wait()
    starts = {event.name: event.time_range.start for event in profile.events()}
    assert starts["HcclAllReduce"] > starts["aten::exp"] + 200_000


@pytest.mark.ranks(2)
def test_collectives_in_a_graph():
    rank, graph = dist.get_rank(), torch.npu.NPUGraph()
    x, whole = torch.zeros(3, device="npu"), torch.zeros(6, device="npu")
    dist.all_reduce(x, async_op=True).wait()
    with torch.npu.graph(graph):
        dist.all_reduce(y := x + 1, ReduceOp.AVG)
        dist.all_gather_single(whole, y * (rank + 1), async_op=True).wait()
        time.sleep(0.3)  # for the watchdog to come by
    for value in (1.0, 5.0):
        x.fill_(value + 2 * rank)
        graph.replay()
        assert whole.tolist() == [value + 2] * 3 + [2 * (value + 2)] * 3
    dist.all_reduce(x, async_op=True).wait()
    assert x.tolist() == [12] * 3


@pytest.mark.sim
@pytest.mark.ranks(2)
def test_using_a_result_without_waiting_is_reported():
    dist.all_reduce(tensor := torch.ones(4, device="npu"), async_op=True)
    with pytest.raises(RuntimeError, match=r"(?s)race.*HcclAllReduce"):
        tensor.sum()
        torch.npu.synchronize()
