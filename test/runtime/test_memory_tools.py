import ctypes
import pickle
import threading

import pytest
import torch
from support import ROOT, execute, run
from torch.cuda import _memory_viz

import torch_npu
from torch_npu.npu import memory

MIB = 2**20
ALLOCATOR = """
#include "acl.h"
int live;
void* take(size_t size, int device, aclrtStream stream) {
  void* address = 0;
  live += aclrtMalloc(&address, size, ACL_MEM_MALLOC_HUGE_FIRST) == 0;
  return address;
}
void give(void* address, size_t size, int device, aclrtStream stream) { live -= aclrtFree(address) == 0; }
"""


def block(size):
    return torch.empty(size, dtype=torch.uint8, device="npu")


@pytest.fixture
def history():
    yield memory._record_memory_history
    memory._record_memory_history(None)


@pytest.fixture(scope="module")
def allocator_library(tmp_path_factory):
    folder, libraries = tmp_path_factory.mktemp("allocator"), torch_npu.sim.library_folder()
    (folder / "allocator.c").write_text(ALLOCATOR)
    link = [f"-L{libraries}", "-lascendcl", f"-Wl,-rpath,{libraries}"]
    execute(
        ["cc", "-shared", "-fPIC", f"-I{ROOT}/third_party/acl", "allocator.c", *link, "-o", "a.so"],
        cwd=folder,
    )
    return str(folder / "a.so")


def test_cudas_own_summary_can_read_our_statistics(monkeypatch):
    kept = block(3 * MIB)
    monkeypatch.setattr(torch.cuda.memory, "memory_stats", lambda device: torch.npu.memory_stats())
    assert "Oversize GPU segments" in torch.cuda.memory_summary(0)
    stats = torch.npu.memory_stats()
    assert {
        "num_oom_rejections",
        "num_sync_all_streams",
        "num_device_alloc",
        "max_split_size",
    } <= stats.keys()
    row = next(line for line in torch.npu.memory_summary().splitlines() if line.startswith("Allocations"))
    assert int(row.split("|")[1]) == stats["allocation.all.current"] >= 1
    assert "large pool" not in torch.npu.memory_summary(abbreviated=True)
    assert torch.npu.memory_stats_as_nested_dict()["requested_bytes"]["large_pool"]["current"] >= kept.numel()


def test_the_older_names_warn_and_work():
    block(MIB)
    with pytest.warns(FutureWarning, match="memory_reserved"):
        assert torch.npu.memory_cached() == torch.npu.memory_reserved() > 0
    with pytest.warns(FutureWarning):
        torch.npu.reset_max_memory_allocated()
    assert torch.npu.max_memory_allocated() == torch.npu.memory_allocated()


def test_pinned_memory_is_counted():
    torch.npu.init()
    torch.npu.host_empty_cache()
    torch.npu.reset_peak_host_memory_stats()
    torch.npu.reset_accumulated_host_memory_stats()
    before = torch.npu.host_memory_stats()["allocated_bytes.current"]
    torch.empty(3 * MIB, dtype=torch.uint8, pin_memory=True)
    torch.npu.host_empty_cache()
    stats = torch.npu.host_memory_stats()
    assert (stats["allocated_bytes.current"], stats["allocated_bytes.peak"]) == (before, before + 4 * MIB)
    assert stats["host_alloc_time.count"] == stats["num_host_alloc"] == 1


def test_a_snapshot_has_the_history_and_the_viewer_reads_it(history, tmp_path):
    def make_activations():
        return block(123456)

    history(stacks="python")
    kept, dropped = make_activations(), block(777)
    address = dropped.data_ptr()
    del dropped
    with pytest.raises(torch.OutOfMemoryError):
        block(2**50)
    memory._dump_snapshot(tmp_path / "snapshot.pickle")
    snapshot = pickle.loads((tmp_path / "snapshot.pickle").read_bytes())

    trace = snapshot["device_traces"][0]
    of_dropped = [entry["action"] for entry in trace if entry.get("addr") == address and entry["size"] == 777]
    assert of_dropped == ["alloc", "free_requested", "free_completed"]
    assert (trace[-1]["action"], trace[-1]["size"]) == ("oom", 2**50)
    [found] = [b for s in snapshot["segments"] for b in s["blocks"] if b["address"] == kept.data_ptr()]
    assert [frame["name"] for frame in found["frames"][:2]] == ["block", "make_activations"]
    assert "total_reserved" in _memory_viz.segsum(snapshot)
    assert "120.6KiB" in _memory_viz.trace(snapshot)
    assert "add_local_files" in _memory_viz.trace_plot(snapshot)


def test_history_can_be_limited_and_stopped(history):
    history(max_entries=3, context=None, skip_actions=["free_requested", "free_completed", "segment_alloc"])
    for size in range(1, 6):
        block(size)
    assert [(e["size"], e["frames"]) for e in memory._snapshot()["device_traces"][0]] == [
        (3, []),
        (4, []),
        (5, []),
    ]
    history(False)
    block(1)
    assert memory._snapshot()["device_traces"][0] == []
    with pytest.raises(ValueError, match="stacks"):
        history(stacks="c++")


def test_history_follows_the_backward_pass_on_its_own_thread(history):
    history(stacks="python")
    weight = torch.ones(4321, device="npu", requires_grad=True)
    weight.exp().sum().backward()
    assert weight.grad.data_ptr() in [entry["addr"] for entry in memory._snapshot()["device_traces"][0]]


def test_a_pool_serves_one_thread_and_keeps_its_memory_while_it_lives():
    pool, elsewhere = torch.npu.MemPool(), []
    with torch.npu.use_mem_pool(pool):
        assert pool.use_count() == 2
        address = block(MIB // 2).data_ptr()
        thread = threading.Thread(target=lambda: elsewhere.append(block(MIB // 2).data_ptr()))
        thread.start()
        thread.join()
    assert address not in (*elsewhere, block(MIB // 2).data_ptr())
    torch.npu.empty_cache()
    assert [(s["address"], s["segment_pool_id"]) for s in pool.snapshot()] == [(address, pool.id)]
    assert torch.npu.memory_stats()[f"reserved_bytes_by_private_pools.0_{pool.id[1]}.all.current"] == 2 * MIB
    reserved = torch.npu.memory_reserved()
    del pool
    assert torch.npu.memory_reserved() == reserved - 2 * MIB


def test_a_pool_can_lend_its_blocks_when_the_device_is_full():
    torch.npu.empty_cache()
    pool = torch.npu.MemPool(use_on_oom=True)
    with torch.npu.use_mem_pool(pool):
        address = block(300 * MIB).data_ptr()
    torch.npu.set_per_process_memory_fraction(0.0)
    try:
        assert block(290 * MIB).data_ptr() == address
    finally:
        torch.npu.set_per_process_memory_fraction(1.0)


@pytest.mark.sim
def test_a_pool_takes_its_segments_from_the_users_allocator(allocator_library):
    live = ctypes.c_int.in_dll(ctypes.CDLL(allocator_library), "live")
    pool = torch.npu.MemPool(torch.npu.NPUPluggableAllocator(allocator_library, "take", "give").allocator())
    with torch.npu.use_mem_pool(pool):
        result = torch.ones(8, device="npu") + 1
    del pool
    assert (live.value, result.sum().item()) == (1, 16)
    del result
    torch.npu.empty_cache()
    assert live.value == 0
    with pytest.raises(RuntimeError, match="already initialized"):
        torch.npu.change_current_allocator(torch.npu.NPUPluggableAllocator(allocator_library, "take", "give"))


@pytest.mark.sim
def test_the_users_allocator_can_replace_ours(allocator_library):
    program = f"""
        allocator = torch.npu.NPUPluggableAllocator({allocator_library!r}, "take", "give")
        torch.npu.change_current_allocator(allocator)
        live = ctypes.c_int.in_dll(ctypes.CDLL({allocator_library!r}), "live")
        result = torch.ones(1000, device="npu")
        for _ in range(5):
            result = (result @ result.diag()) + 1
        assert (live.value, result[0].item(), torch.npu.get_allocator_backend()) == (1, 458330, "pluggable")
    """
    run(program, prelude="import ctypes")


def test_raw_blocks_are_counted_and_freed_once():
    before = torch.npu.memory_allocated()
    address = torch.npu.caching_allocator_alloc(1000, stream=torch.npu.Stream().npu_stream)
    assert torch.npu.memory_allocated() == before + 1536
    torch.npu.caching_allocator_delete(address)
    assert torch.npu.memory_allocated() == before
    with pytest.raises(ValueError, match="not a live"):
        torch.npu.caching_allocator_delete(address)
