"""The plan cache and the launch queue change what a call costs, and nothing else."""

from collections import Counter

import pytest
import torch
from support import ROOT, calls, run


@pytest.fixture(scope="module")
def random_programs(request):
    script, count = (
        str(ROOT / "test/runtime/random_programs.py"),
        6 if request.config.getoption("whole") else 3,
    )

    def results(device, file, **variables):
        prelude = f"import runpy, sys; sys.argv[1:] = {[device, str(file), str(count)]}"
        run(f"runpy.run_path({script!r}, run_name='__main__')", prelude=prelude, **variables)
        return torch.load(file)

    return results


@pytest.fixture(scope="module")
def on_the_cpu(random_programs, tmp_path_factory):
    return random_programs("cpu", tmp_path_factory.mktemp("programs") / "cpu.pt")


@pytest.mark.sim
@pytest.mark.parametrize(("plans", "queue"), [(0, 0), (0, 1), (4096, 0), (4096, 1), (16, 2)])
def test_random_programs_give_the_same_bits_however_they_are_launched(
    random_programs, on_the_cpu, tmp_path, plans, queue
):
    settings = {"TORCH_NPU_PLAN_CACHE_SIZE": plans, "TASK_QUEUE_ENABLE": queue}
    trace = tmp_path / "trace"
    got = random_programs("npu", tmp_path / "npu.pt", ASCEND_SIM_TRACE=trace, **settings)
    for ours, theirs in zip(got, on_the_cpu, strict=True):
        assert torch.equal(ours.view(torch.int32), theirs.view(torch.int32))
    assert (calls(trace).count("aclSetTensorAddr") > 1000) == (plans > 0)


def traced(program, tmp_path, **variables):
    run(program, ASCEND_SIM_TRACE=tmp_path / "trace", **variables)
    return Counter(calls(tmp_path / "trace"))


@pytest.mark.sim
def test_a_repeated_call_skips_the_first_phase_even_while_earlier_ones_are_queued(tmp_path):
    program = """
        inputs = [torch.full((4,), float(i)).npu() for i in range(100)]
        with torch_npu.sim.paused(torch.npu.current_stream()):
            results = [x.neg() for x in inputs]
        assert [result[0].item() for result in results] == [-i for i in range(100)]
    """
    counts = traced(program, tmp_path)
    assert (counts["aclnnNeg"], counts["aclnnNegGetWorkspaceSize"], counts["aclCreateTensor"]) == (100, 2, 4)


@pytest.mark.sim
def test_the_cache_is_bounded_and_a_thread_gives_its_executors_back(tmp_path):
    program = """
        import threading

        def work():
            for length in range(1, 300):
                for _ in range(3):
                    torch.empty(length, device="npu").neg()

        work()
        thread = threading.Thread(target=work)
        thread.start(), thread.join()
        while os.path.exists(f"/proc/self/task/{thread.native_id}"):
            os.sched_yield()  # join returns before the thread's native destructors have run
    """
    counts = traced(program, tmp_path, TORCH_NPU_PLAN_CACHE_SIZE=16)
    assert counts["aclSetAclOpExecutorRepeatable"] == 2 * 299
    assert counts["aclSetAclOpExecutorRepeatable"] - counts["aclDestroyAclOpExecutor"] == 16
    assert counts["aclCreateTensor"] - counts["aclDestroyTensor"] == 2 * 16


@pytest.mark.sim
def test_an_operator_that_cannot_be_repeated_is_asked_once_and_still_right(tmp_path):
    program = "assert [torch.tensor([i]).npu().neg().item() for i in range(9)] == [-i for i in range(9)]"
    counts = traced(program, tmp_path, ASCEND_SIM_FAULTS="aclSetAclOpExecutorRepeatable:*:561000")
    assert (counts["aclSetAclOpExecutorRepeatable"], counts["aclnnNegGetWorkspaceSize"]) == (1, 9)


def test_a_plan_does_not_hide_an_error_that_aliasing_causes():
    x, y = torch.zeros(2, 8, device="npu").unbind(0)
    for _ in range(4):
        x[:4].add_(x.clone()[2:6])
    with pytest.raises(RuntimeError, match="single memory location"):
        x[:4].add_(x[2:6])
    assert not y.any()


def test_a_plan_follows_the_default_dtype():
    whole = torch.arange(4, device="npu")
    try:
        for dtype in (torch.float32, torch.float64, torch.float32):
            torch.set_default_dtype(dtype)
            assert {(whole / 2).dtype for _ in range(4)} == {dtype}
    finally:
        torch.set_default_dtype(torch.float32)


@pytest.mark.sim
@pytest.mark.parametrize(("queue", "same_thread"), [(0, True), (1, False), (None, False)])
def test_the_queue_launches_from_its_own_thread_and_a_raw_handle_drains_it(tmp_path, queue, same_thread):
    program = f"""
        import threading
        x = torch.empty(4, device="npu")
        for _ in range(20):
            x.neg_()
        torch.npu.current_stream().npu_stream
        launches = [line for line in open(os.environ["ASCEND_SIM_TRACE"]) if line.startswith("aclnnNeg ")]
        here = f"thread={{threading.get_native_id()}}"
        assert [here in line.split() for line in launches] == [{same_thread}] * 20
    """
    run(program, TASK_QUEUE_ENABLE=queue, ASCEND_SIM_TRACE=tmp_path / "trace", ASCEND_SIM_CALL_US="0,5000")


@pytest.mark.sim
def test_an_error_in_the_queue_surfaces_with_its_operators_name():
    program = """
        x = torch.ones(4).npu()
        results = [x.neg() for _ in range(3)]
        with pytest.raises(RuntimeError, match="aclSetTensorAddr for aclnnNeg failed.*161002"):
            results[2].cpu()
        assert x.neg().tolist() == [-1] * 4
    """
    run(program, ASCEND_SIM_FAULTS="aclSetTensorAddr:1:161002")


@pytest.mark.sim
def test_a_full_queue_makes_the_caller_wait_and_loses_nothing():
    program = """
        x = torch.zeros(1).npu()
        for _ in range(30000):
            x.add_(1.0)
        assert x.item() == 30000
    """
    run(program, ASCEND_SIM_CALL_US="0,30")


@pytest.mark.sim
def test_an_idle_process_has_no_thread_awake():
    run("""
        import pathlib, time

        def states():
            tasks = pathlib.Path("/proc/self/task").iterdir()
            stats = [(task / "stat").read_text().split() for task in tasks]
            return {stat[1]: stat[2] for stat in stats if stat[1] in ("(npu-queue)", "(sim-stream)")}

        assert (torch.ones(4, device="npu") + 1).sum().item() == 8
        for _ in range(500):
            time.sleep(0.01)
            if set(states().values()) == {"S"}:
                break
        assert all(states() == {"(npu-queue)": "S", "(sim-stream)": "S"} for _ in range(100))
    """)


@pytest.mark.parametrize("view", [torch.alias_copy, torch.t])
def test_autograd_notices_every_update_of_a_list(view):
    x = torch.ones(2, 3, device="npu", requires_grad=True)
    for _ in range(4):
        y = view(x).exp()
        with torch.no_grad():
            torch._foreach_mul_([y], 2.0)
        with pytest.raises(RuntimeError, match="modified by an inplace operation"):
            y.sum().backward()
