import gc
import os
import types
import zlib

# On a card, run the suite with TORCH_NPU_RUNTIME=cann.
os.environ.setdefault("TORCH_NPU_RUNTIME", "sim")
if (
    "PYTEST_XDIST_WORKER" in os.environ
):  # the workers have the cores, and idle OpenMP threads would spin on them
    os.environ.setdefault("OMP_NUM_THREADS", "1")
# For its first kernel on the CPU, Inductor would try out each vector instruction set and precompile a header.
os.environ.setdefault("TORCHINDUCTOR_VEC_ISA_OK", "0")
os.environ.setdefault("TORCHINDUCTOR_CPP_CACHE_PRECOMPILE_HEADERS", "0")
os.environ.setdefault("TORCHINDUCTOR_COMPILE_THREADS", "1")

import pytest
import torch
from support import label

import torch_npu

# test/operators also runs through the vendor's package, which has the same name and none of our additions.
IS_OURS = hasattr(torch.npu, "fallback_counts")
IS_CHECKED = IS_OURS and bool(os.environ.get("ASCEND_SIM_CHECK"))  # make test-checked

# Every torch.manual_seed formats the whole stack for each of these, in case it should fail to seed later.
for absent in (torch.cuda, torch.xpu, torch.mtia):
    absent.traceback = types.SimpleNamespace(format_stack=list)


def pytest_addoption(parser):
    parser.addoption("--whole", action="store_true", help="run every case, not a fixed share")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported and collected here lives to the end. The garbage collector need not walk it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def is_in_share(item):
    if item.get_closest_marker("whole"):
        return False
    marker = item.get_closest_marker("share")
    return marker is None or zlib.crc32(label(item).encode()) % marker.args[0] == 0


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("whole"):
        config.hook.pytest_deselected(items=[item for item in items if not is_in_share(item)])
        items[:] = filter(is_in_share, items)


def pytest_runtest_setup(item):
    # Skipped and not expected to fail: after one failed launch, the vendor's queue drops all later ones.
    if (marker := item.get_closest_marker("ours")) and not IS_OURS:
        pytest.skip(marker.args[0] if marker.args else "not for the vendor's package")
    if item.get_closest_marker("sim") and not (IS_OURS and torch_npu.sim.is_active()):
        pytest.skip("needs the software device")
    if item.get_closest_marker("hazardous") and IS_CHECKED:
        pytest.skip("races, or reads unwritten memory, on purpose")


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


@pytest.fixture(autouse=IS_CHECKED)
def has_no_findings():
    """So that a checker's finding fails the test that caused it."""
    yield
    if torch.npu.is_initialized():
        torch.npu.synchronize()


@pytest.fixture(autouse=True)
def stays_on_the_device(request):
    """Fails a test that reaches the CPU fallback without the `falls_back` marker."""
    counts = torch.npu.fallback_counts if IS_OURS else dict
    before = counts()
    yield
    if not request.node.get_closest_marker("falls_back"):
        assert counts() == before
