"""ASCEND_SIM_CHECK. It is read once, so each of these has a process of its own."""

import json
import signal
import sys

import planted_bugs
import pytest
from support import execute, run

pytestmark = pytest.mark.sim


@pytest.fixture(scope="module")
def outcomes():
    return json.loads(execute([sys.executable, planted_bugs.__file__], ASCEND_SIM_CHECK="race,uninit").stdout)


@pytest.mark.parametrize("name", planted_bugs.BUGS)
def test_a_planted_bug_is_caught_every_time_and_its_twin_passes(outcomes, name):
    function, checker, words = planted_bugs.BUGS[name]
    assert outcomes[name]["mended"] == [None] * 10
    assert len(outcomes[name]["planted"]) == 10
    for error in outcomes[name]["planted"]:
        for expected in (f"ASCEND_SIM_CHECK={checker}:", *words, *planted_bugs.marked_lines(function)):
            assert expected in (error or "")


@pytest.mark.parametrize("name", planted_bugs.SOUND)
def test_no_false_alarm(outcomes, name):
    assert outcomes[name]["mended"] == [None]


RANDOM_VIEWS = """
    import collections, random
    random.seed(0)
    seen = collections.Counter()

    def random_view(size):
        while True:
            shape = [random.randint(1, 5) for _ in range(random.randint(1, 3))]
            strides = [random.choice([1, 2, 3, 4, 6, 12, 16, 40]) for _ in shape]
            layout = shape, strides, random.randrange(24)
            places = torch.arange(1000).as_strided(*layout).flatten().tolist()
            if max(places) < size and len(set(places)) == len(places):
                return layout, places

    def is_reported():
        try:
            torch.npu.synchronize()
        except RuntimeError as error:
            assert "ASCEND_SIM_CHECK" in str(error)
            return True
        return False
"""


def test_views_race_exactly_when_they_share_a_byte():
    program = """
    x, side = torch.zeros(1024, dtype=torch.uint8, device="npu"), torch.npu.Stream()
    torch.npu.synchronize()
    for _ in range(1500):
        touched = []
        for stream in (side, None):
            dtype = random.choice([torch.uint8, torch.int16, torch.int32])
            layout, places = random_view(256)
            touched.append({place * dtype.itemsize + i for place in places for i in range(dtype.itemsize)})
            with torch.npu.stream(stream):
                x.view(dtype).as_strided(*layout).fill_(1)
        shares = bool(touched[0] & touched[1])
        assert is_reported() == shares, touched
        seen[shares] += 1
    assert min(seen[True], seen[False]) > 300, seen
    torch.empty(4, device="npu").sum().item()  # the other checker is off
    """
    run(RANDOM_VIEWS + program, ASCEND_SIM_CHECK="race")


def test_uninit_follows_each_element_through_fills_and_copies():
    program = """
    for _ in range(400):
        # Across a multiple of 64 KiB, where the checker's pages meet.
        a, b = (torch.empty(20_000, device="npu") for _ in range(2))
        a, b = (x[(-x.data_ptr() - 100) % 65536 // 4 :] for x in (a, b))
        at = lambda x, layout: x.as_strided(*layout[:2], layout[2] + x.storage_offset())
        written = set()
        for _ in range(8):
            layout, places = random_view(60)
            at(a, layout).fill_(1)
            written.update(places)
        layout, places = random_view(60)
        copy = b[: len(places)]
        copy.view(layout[0]).copy_(at(a, layout))
        first = random.randrange(len(places))
        for view, read in ((at(a, layout), places), (copy[first : first + 2], places[first : first + 2])):
            view.sum()
            assert is_reported() == (not written.issuperset(read))
            seen[written.issuperset(read)] += 1
    assert min(seen[True], seen[False]) > 100, seen

    a.zero_()
    with torch.npu.stream(torch.npu.Stream()):
        a.zero_()
    assert not is_reported()  # the other checker is off
    """
    run(RANDOM_VIEWS + program, ASCEND_SIM_CHECK="uninit")


def test_a_finding_that_was_never_raised_is_printed_at_exit():
    program = """
    os.environ["ASCEND_SIM_CHECK"] = "uninit"  # late, but before the first use
    x = torch.empty(4, device="npu")
    for _ in range(1000):
        x + 1
    """
    errors = run(program).stderr
    assert errors.count("ASCEND_SIM_CHECK=uninit") == 1
    assert "<string>:6" in errors and "999 more" in errors


def test_a_real_crash_is_still_one_while_a_pinned_buffer_is_watched():
    program = """
    import ctypes, faulthandler
    faulthandler.enable()
    watched = torch.ones(4, device="npu").to("cpu", non_blocking=True)
    if os.fork() == 0:
        watched.tolist()
        os._exit(0)
    assert os.wait()[1] == 0
    ctypes.string_at(8)
    """
    done = run(program, status=-signal.SIGSEGV, ASCEND_SIM_CHECK="race")
    assert "Segmentation fault" in done.stderr and "string_at" in done.stderr


def test_memory_stays_bounded_without_any_wait():
    program = """
    resident = lambda: int(open("/proc/self/statm").read().split()[1]) * 4096
    x, sizes = torch.zeros(400_000, device="npu"), []
    for part in x.split(100_000)[:3]:
        for start in range(0, 100_000, 1000):
            torch._foreach_zero_(part[start : start + 1000].split(1))
        sizes.append(resident())
    assert sizes[2] - sizes[1] < 6 << 20, sizes
    """
    run(program, ASCEND_SIM_CHECK="race,uninit")
