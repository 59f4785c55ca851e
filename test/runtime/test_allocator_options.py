import contextlib
import random
import warnings

import pytest
import torch
from support import calls, run

from torch_npu.npu.memory import _set_allocator_settings

MIB = 2**20
BLOCK = 'block = lambda mib: torch.empty(int(mib * 2**20), dtype=torch.uint8, device="npu")\n'


def block(mib):
    return torch.empty(int(mib * MIB), dtype=torch.uint8, device="npu")


@pytest.fixture(autouse=True)
def defaults_afterwards():
    with torch.npu.stream(torch.npu.Stream()):
        torch.npu.empty_cache()
        yield
    _set_allocator_settings("expandable_segments:False,large_segment_size_mb:20,max_non_split_rounding_mb:20")
    torch.npu.empty_cache()


@pytest.mark.sim
def test_expandable_segments_serve_what_fragments_would_refuse(tmp_path):
    program = """
        def fragment_then_ask():
            whole = block(150)
            del whole
            parts = [block(70), block(2), block(70)]
            kept = parts[1].fill_(7)
            del parts
            large = block(150).fill_(1)
            assert kept.eq(7).all() and large[::4096].eq(1).all()
            assert torch.equal(large[-9:].to("npu:1").cpu(), torch.ones(9, dtype=torch.uint8))

        fragment_then_ask()
        with pytest.raises(torch.OutOfMemoryError):
            block(100), block(110)
        torch.npu.empty_cache()
        assert torch.npu.mem_get_info() == (200 * 2**20, 200 * 2**20)

        torch.npu.memory._set_allocator_settings("expandable_segments:False")
        with pytest.raises(torch.OutOfMemoryError, match="expandable_segments:True may avoid"):
            fragment_then_ask()
    """
    run(
        program,
        prelude=BLOCK,
        PYTORCH_NPU_ALLOC_CONF=' "expandable_segments: true," ',
        ASCEND_SIM_MEMORY="200M",
        ASCEND_SIM_TRACE=tmp_path / "trace",
    )
    made = calls(tmp_path / "trace")
    for taking, giving in (("MapMem", "UnmapMem"), ("MallocPhysical", "FreePhysical")):
        assert 0 < made.count("aclrt" + giving) <= made.count("aclrt" + taking)
    assert made.count("aclrtReserveMemAddress") == made.count("aclrtReleaseMemAddress") > 0


def test_a_block_over_the_split_limit_is_not_cut_up():
    _set_allocator_settings("max_split_size_mb:32")
    address = block(60).data_ptr()
    assert block(12).data_ptr() != address
    assert block(35).data_ptr() != address
    large = block(50)
    assert large.data_ptr() == address
    stats = torch.npu.memory_stats()
    assert (stats["max_split_size"], stats["oversize_allocations.current"]) == (32 * MIB, 1)


def test_sizes_round_up_to_divisions_of_a_power_of_two():
    _set_allocator_settings("roundup_power2_divisions:[256:4,>:2]")
    before = torch.npu.memory_allocated()
    kept = block(0.55)
    assert torch.npu.memory_allocated() - before == 0.625 * MIB + 512 > kept.numel()


def test_the_segment_size_can_be_set():
    _set_allocator_settings("large_segment_size_mb:48")
    before = torch.npu.memory_reserved()
    block(2)
    assert torch.npu.memory_reserved() - before == 48 * MIB


@pytest.mark.sim
def test_a_fraction_limits_the_allocator_and_garbage_goes_oldest_first():
    program = """
        assert torch.npu.get_per_process_memory_fraction(1) == 0.5
        with pytest.raises(torch.OutOfMemoryError, match="allowed 200.00 MiB"):
            block(201)
        old, recent = block(59), block(61)
        address = recent.data_ptr()
        del old, recent
        larger = block(63)
        assert [s["address"] for s in torch.npu.memory_snapshot() if not s["active_size"]] == [address]
        torch.npu.set_per_process_memory_fraction(1.0)
        block(201)
    """
    options = "per_process_memory_fraction:0.5,garbage_collection_threshold:0.5"
    run(program, prelude=BLOCK, PYTORCH_ALLOC_CONF=options, ASCEND_SIM_MEMORY="400M")


def test_the_environment_is_refused_by_name_and_can_be_mended():
    program = """
        for variables, cause in [
            ({"PYTORCH_NPU_ALLOC_CONF": "expandable_segment:True"}, "'expandable_segment'; did you mean"),
            ({"PYTORCH_ALLOC_CONF": "expandable_segments:True"}, "both set"),
            ({"PYTORCH_NPU_ALLOC_CONF": "", "PYTORCH_NO_NPU_MEMORY_CACHING": "yes"}, "CACHING=yes"),
        ]:
            os.environ.update(variables)
            with pytest.raises(ValueError, match=cause):
                torch.ones(1, device="npu")
        os.environ["PYTORCH_NO_NPU_MEMORY_CACHING"] = "1"
        assert (torch.ones(3, device="npu") * 2 + 1).sum().item() == 9
        assert torch.npu.memory_reserved() == 0 < torch.npu.max_memory_reserved() < 2**20
    """
    run(program)


@pytest.mark.parametrize(
    "text",
    [
        "max_split_size_mb:10",
        "max_split_size_mb:128MB",
        "max_split_size_mb:-1",
        "max_split_size_mb:64,max_split_size_mb:128",
        "max_split_size_mb:64,expandable_segments:True",
        "max_split_size_mb:32,large_segment_size_mb:64",
        "expandable_segments:yes",
        "expandable_segments=True",
        "expandable_segments",
        "garbage_collection_threshold:1",
        "garbage_collection_threshold:nan",
        "roundup_power2_divisions:3",
        "roundup_power2_divisions:[256:1",
    ],
)
def test_a_bad_option_is_named(text):
    with pytest.raises(ValueError, match=text.split(":")[0]):
        _set_allocator_settings(text)


def test_an_option_without_effect_says_so():
    with pytest.warns(UserWarning, match="page_size has no effect"):
        _set_allocator_settings("page_size:1g")
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        _set_allocator_settings("backend:native,pinned_mem_register:False")


@pytest.mark.filterwarnings("ignore:.*no effect")
def test_any_text_is_refused_by_name_or_leaves_a_working_allocator():
    rng = random.Random(0)
    names = [
        "max_split_size_mb",
        "expandable_segments",
        "roundup_power2_divisions",
        "large_segment_size_mb",
        "page_size",
    ]
    values = ["True", "0", "1", "4", "21", "64", "0.5", "9" * 30, "[2:4,>:8]", "[>:1,4:2]", "[64:2]", "", "é"]
    accepted = 0
    for _ in range(500):
        text = ",".join(f"{rng.choice(names)}:{rng.choice(values)}" for _ in range(rng.randint(1, 2)))
        if rng.random() < 0.3:
            place = rng.randrange(len(text))
            text = text[:place] + rng.choice(":,[] '\n") + text[place + rng.randrange(2) :]
        with contextlib.suppress(ValueError):
            _set_allocator_settings(text)
            accepted += 1
        first, second = block(rng.uniform(0.01, 30)), block(rng.uniform(0.01, 30))
        low, high = sorted((first, second), key=torch.Tensor.data_ptr)
        assert low.data_ptr() + low.numel() <= high.data_ptr()
    assert 50 < accepted < 450
