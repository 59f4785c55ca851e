"""Random use of the allocator, against a model of what must hold after each step."""

import contextlib
import gc
import itertools
import random

import pytest
import torch

PADDING = 32
KINDS = ("all", "small_pool", "large_pool")


@pytest.fixture
def settings():
    gc.collect()
    torch.npu.init()
    torch.npu.empty_cache()
    yield torch.npu.memory._set_allocator_settings
    torch.npu.memory._set_allocator_settings("expandable_segments:False")
    torch.npu.empty_cache()


def current_stats():
    return {
        key[: -len(".current")]: n for key, n in torch.npu.memory_stats().items() if key.endswith(".current")
    }


def check(live, before):
    spans = sorted((t.data_ptr(), t.data_ptr() + t.numel() + PADDING) for t, _ in live)
    assert all(a[1] <= b[0] for a, b in itertools.pairwise(spans))
    assert all(start % 512 == 0 for start, _ in spans)

    stats = current_stats()
    assert stats["allocation.all"] - before["allocation.all"] == len(live)
    segments = [segment for segment in torch.npu.memory_snapshot() if segment["device"] == 0]
    held = {b["address"]: b for s in segments for b in s["blocks"] if b["state"] == "active_allocated"}
    for tensor, _ in live:
        block = held[tensor.data_ptr()]
        assert block["requested_size"] == tensor.numel() <= block["size"] - PADDING
    for kind in KINDS:
        chosen = [s for s in segments if kind in ("all", s["segment_type"] + "_pool")]
        blocks = [block for segment in chosen for block in segment["blocks"]]
        active = [block for block in blocks if block["state"] != "inactive"]
        allocated = [block for block in blocks if block["state"] == "active_allocated"]
        fixed = [segment for segment in chosen if not segment["is_expandable"]]
        stranded = [b for s in fixed if len(s["blocks"]) > 1 for b in s["blocks"] if b["state"] == "inactive"]
        for name, members in {"allocation": allocated, "active": active, "inactive_split": stranded}.items():
            assert stats[f"{name}.{kind}"] == len(members)
            in_bytes = name.replace("allocation", "allocated") + "_bytes"
            assert stats[f"{in_bytes}.{kind}"] == sum(block["size"] for block in members)
        assert stats[f"segment.{kind}"] == len(fixed)
        assert stats[f"requested_bytes.{kind}"] == sum(block["requested_size"] for block in active)
        assert stats[f"reserved_bytes.{kind}"] == sum(block["size"] for block in blocks)


@pytest.mark.parametrize(
    "options",
    [
        "",
        "expandable_segments:True",
        "max_split_size_mb:21",
        "roundup_power2_divisions:4",
        "garbage_collection_threshold:0.001",
    ],
)
def test_blocks_never_overlap_statistics_are_exact_and_everything_returns(settings, options):
    settings(options)
    rng = random.Random(options)
    before, free_before = current_stats(), torch.npu.mem_get_info()[0]
    streams = [torch.npu.default_stream(), torch.npu.Stream(), torch.npu.Stream()]
    pools = [None, None, torch.npu.MemPool(), torch.npu.MemPool(no_split=True)]
    live = []
    for step in range(1200):
        action = rng.random()
        if live and action < 0.46:
            tensor, mark = live.pop(rng.randrange(len(live)))
            if action < 0.05:
                torch.npu.synchronize()
                assert tensor[[0, -1]].tolist() == [mark, mark]
            elif action < 0.15:
                tensor.record_stream(rng.choice(streams))
        elif action > 0.99:
            torch.npu.empty_cache()
        else:
            pool = rng.choice(pools)
            with (
                torch.npu.stream(rng.choice(streams)),
                torch.npu.use_mem_pool(pool) if pool else contextlib.nullcontext(),
            ):
                tensor = torch.empty(int(2 ** rng.uniform(0, 25)), dtype=torch.uint8, device="npu")
                tensor[0] = tensor[-1] = step % 256
            live.append((tensor, step % 256))
        tensor = pool = None
        if step % 40 == 0:
            check(live, before)
    live.clear()
    pools.clear()
    torch.npu.empty_cache()
    assert current_stats() == before
    assert torch.npu.mem_get_info()[0] == free_before
