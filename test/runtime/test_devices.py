from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from support import run

FORK = """
    import multiprocessing

    def in_child(function):
        child = multiprocessing.get_context("fork").Process(target=function, daemon=True)
        child.start()
        child.join(60)
        assert child.exitcode == 0
"""


def test_the_current_device_follows_contexts_and_not_tensors():
    with torch.npu.device(1):
        there = torch.ones(2, device="npu")
        with torch.npu.device("npu:0"), torch.npu.device(-1):
            assert torch.npu.current_device() == torch.accelerator.current_device_index() == 0
        assert torch.npu.current_device() == 1
    assert (there + 1).device == there.device == torch.device("npu:1")
    assert torch.npu.current_device() == 0
    with torch.npu.device_of(there):
        assert torch.ones(1).npu().device.index == 1


@pytest.mark.parametrize(
    "use",
    [
        lambda: torch.npu.set_device(99),
        lambda: torch.npu.set_device(256),
        lambda: torch.ones(1, device="npu:99"),
        lambda: torch.ones(1).npu(99),
        lambda: torch.npu.get_device_name(99),
        lambda: torch.npu.Stream(99),
        lambda: torch.npu.synchronize(99),
    ],
)
def test_a_device_that_does_not_exist_is_refused(use):
    with pytest.raises(RuntimeError, match="invalid device ordinal"):
        use()
    assert torch.npu.current_device() == 0


def test_properties_agree_with_each_other():
    properties = torch.npu.get_device_properties("npu:1")
    assert properties.name == torch.npu.get_device_name(1)
    assert properties.name.startswith("Ascend")
    assert properties.total_memory == torch.npu.mem_get_info(1)[1]
    assert (properties.major, properties.minor) == torch.npu.get_device_capability(1)
    assert properties.cube_core_num > 0
    assert torch.float16 in torch.accelerator.get_device_capability()["supported_dtypes"]


def test_the_capability_can_be_set(monkeypatch):
    monkeypatch.setenv("TORCH_NPU_DEVICE_CAPABILITY", "9.10")
    assert torch.npu.get_device_capability() == (9, 10)
    monkeypatch.setenv("TORCH_NPU_DEVICE_CAPABILITY", "90")
    with pytest.raises(ValueError, match="TORCH_NPU_DEVICE_CAPABILITY=90"):
        torch.npu.get_device_capability()


@pytest.mark.parametrize(
    "operator",
    [
        torch.add,
        torch.mm,
        torch.atan2,
        lambda a, b: torch.cat([a, b]),
        lambda a, b: torch.neg(a, out=b),
        torch.equal,
    ],
)
@pytest.mark.parametrize("devices", [("npu:0", "cpu"), ("cpu", "npu:0"), ("npu:0", "npu:1")])
def test_operands_must_share_a_device(operator, devices):
    with pytest.raises(RuntimeError, match="same device"):
        operator(*(torch.ones(2, 2, device=device) for device in devices))


def test_every_thread_has_its_own_current_device_and_can_train():
    def work(index):
        torch.npu.set_device(index % 2)
        weight = torch.full((8,), float(index), device="npu", requires_grad=True)
        for _ in range(50):
            (weight * weight).sum().backward()
        return weight.device.index, weight.grad.tolist()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(8))) == [(i % 2, [100.0 * i] * 8) for i in range(8)]
    assert torch.npu.current_device() == 0


def test_gradients_cross_devices():
    leaf = torch.arange(3.0, requires_grad=True)
    (leaf.npu(0).mul(2).to("npu:1").square().sum()).backward()
    assert leaf.grad.tolist() == [0, 8, 16]


def test_queries_leave_a_forked_child_free_to_use_the_device():
    program = """
    assert torch.npu.is_available() and torch.npu.device_count() and torch.npu.get_device_name(0)
    torch.npu.get_device_capability(), torch.npu.memory_allocated(), torch.ones(1).is_pinned()
    assert not torch.npu.is_initialized()

    def compute():
        assert (torch.arange(3, device="npu") * 2).tolist() == [0, 2, 4]

    in_child(compute)
    """
    run(FORK + program)


def test_a_child_forked_after_initialization_is_refused_and_can_still_exit():
    program = """
    held = [torch.ones(3, device="npu") + 1, torch.ones(3).pin_memory()]
    held.append(torch.npu.current_stream().record_event())

    def try_to_compute():
        torch.manual_seed(1)
        uses = (held[0].cpu, held[0].neg, held[2].query, torch.npu.synchronize, torch.ones(1).npu)
        for use in uses:
            with pytest.raises(RuntimeError, match="forked subprocess"):
                use()
        del uses, use
        held.clear()

    in_child(try_to_compute)
    if (pid := os.fork()) == 0:
        raise SystemExit(7)  # through every exit handler
    assert os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]) == 7
    assert held[0].tolist() == [2, 2, 2]
    """
    run(FORK + program)


@pytest.mark.parametrize("queue", [0, 1])
def test_the_process_exits_cleanly_with_work_in_flight(queue):
    program = """
        import atexit
        x = torch.randn(512, 512, device="npu")
        atexit.register(lambda: print(torch.ones(1, device="npu").item()))
        with torch.npu.stream(torch.npu.Stream()):
            for _ in range(100):
                y = x @ x
            kept = y.to("cpu", non_blocking=True)
        z = x.to("npu:1").exp()
    """
    done = run(program, TASK_QUEUE_ENABLE=queue)
    assert (done.stdout, done.stderr) == ("1.0\n", "")
