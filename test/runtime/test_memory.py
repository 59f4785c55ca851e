import gc

import pytest
import torch
from support import run

from torch_npu import sim

MIB = 2**20


def block(size):
    return torch.empty(size, dtype=torch.uint8, device="npu")


@pytest.fixture
def fresh_pool():
    """A stream that has no cached blocks."""
    gc.collect()
    torch.npu.empty_cache()
    with torch.npu.stream(torch.npu.Stream()):
        yield


def test_blocks_are_split_and_merged_again(fresh_pool):
    whole = block(30 * MIB)
    start, reserved = whole.data_ptr(), torch.npu.memory_reserved()
    del whole
    parts = [block(9 * MIB) for _ in range(3)]
    assert all(start <= part.data_ptr() < start + 30 * MIB for part in parts)
    del parts[1], parts
    assert block(30 * MIB).data_ptr() == start
    assert torch.npu.memory_reserved() == reserved


def test_peaks_can_be_reset():
    torch.npu.reset_peak_memory_stats()
    base = torch.npu.memory_allocated()
    block(MIB)
    assert torch.npu.max_memory_allocated() == torch.accelerator.max_memory_allocated() >= base + MIB
    torch.npu.reset_peak_memory_stats()
    assert torch.npu.max_memory_allocated() == base


@pytest.mark.sim
@pytest.mark.parametrize("recorded", [True, pytest.param(False, marks=pytest.mark.hazardous)])
def test_record_stream_keeps_a_block_from_reuse_while_another_stream_reads_it(fresh_pool, recorded):
    side = torch.npu.Stream()
    source = torch.ones(1024, device="npu")
    address = source.data_ptr()
    side.wait_stream(torch.npu.current_stream())
    with sim.paused(side):
        with torch.npu.stream(side):
            doubled = source * 2
        if recorded:
            source.record_stream(side)
        del source
        torch.zeros(1024, device="npu")  # would land on the freed block
        torch.npu.current_stream().synchronize()
    side.synchronize()
    assert doubled.cpu().eq(2 if recorded else 0).all()
    assert block(4096).data_ptr() == address


@pytest.mark.sim
def test_the_cache_is_freed_before_memory_runs_out_and_work_goes_on_after():
    program = """
        block = lambda mib: torch.empty(mib * 2**20, dtype=torch.uint8, device="npu")
        kept = torch.arange(4.0, device="npu")
        cached = [block(12) for _ in range(4)]
        del cached
        large = block(50)
        assert torch.npu.memory_stats()["num_alloc_retries"] == 1
        message = r"NPU out of memory. Tried to allocate 20.00 MiB.* total capacity of 64.00 MiB"
        with pytest.raises(torch.OutOfMemoryError, match=message):
            block(20)
        with pytest.raises(torch.OutOfMemoryError):
            block(2**42)
        assert torch.npu.memory_stats()["num_ooms"] == 2
        last = block(5)  # less than the usual segment is left
        assert (kept + 1).tolist() == [1, 2, 3, 4]
        del large, last, kept
        torch.npu.empty_cache()
        assert torch.npu.mem_get_info() == (2**26, 2**26)
    """
    run(program, ASCEND_SIM_MEMORY="64M")


def test_pinned_memory_is_known_as_such():
    pinned = torch.arange(100).pin_memory()
    assert pinned.is_pinned() and pinned[50:].is_pinned() and not pinned.clone().is_pinned()
    assert pinned.tolist() == list(range(100))
    assert torch.empty(3, pin_memory=True).is_pinned()


@pytest.mark.sim
@pytest.mark.parametrize("pinned", [True, False])
def test_a_non_blocking_copy_keeps_its_host_buffer(pinned):
    stream = torch.npu.current_stream()
    with sim.paused(stream):
        copied = torch.full((1000,), 5.0, pin_memory=pinned).npu(non_blocking=True)
        others = [torch.zeros(1000, pin_memory=pinned) for _ in range(4)]  # would land on the freed buffer
        back = copied.to("cpu", non_blocking=True)
        assert back.is_pinned() and not stream.query()
    stream.synchronize()
    assert back.eq(5).all() and not any(other.any() for other in others)


@pytest.mark.sim
def test_a_pinned_buffer_is_read_in_stream_order():
    buffer = torch.zeros(4, 4, pin_memory=True)
    with sim.paused(torch.npu.current_stream()):
        buffer.copy_(torch.ones(4, 4, device="npu"), non_blocking=True)
        converted = buffer.t().to("npu", torch.float16, non_blocking=True)
        number = torch.empty((), device="npu").copy_(buffer[0, 0], non_blocking=True)
    assert converted.eq(1).all() and number == 1
