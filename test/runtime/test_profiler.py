"""torch.profiler on the device. The vendor's API over it is in test_profiler_api.py."""

import collections
import json
import threading
import time

import pytest
import torch
from support import calls, run
from torch.autograd import DeviceType
from torch.profiler import ProfilerActivity, profile, record_function

import torch_npu


def trace_of(finished, folder):
    """The trace's events by category; arrows are under `ac2g`."""
    finished.export_chrome_trace(str(folder / "trace.json"))
    found = collections.defaultdict(list)
    for event in json.loads((folder / "trace.json").read_text())["traceEvents"]:
        found[event.get("cat", event["name"])].append(event)
    return found


def on_device(finished):
    return [event for event in finished.events() if event.device_type == DeviceType.PrivateUse1]


def end(event):
    return event["ts"] + event["dur"]


def test_the_table_gives_each_operator_the_time_of_its_kernels():
    large, small = torch.randn(700, 700, device="npu"), torch.randn(4, device="npu")
    start, stop = (torch.npu.Event(enable_timing=True) for _ in range(2))
    with profile() as finished:
        start.record()
        for _ in range(5):  # the later ones are replayed from a plan
            large @ large
        stop.record()
        small.exp()
    rows = {row.key: row for row in finished.key_averages()}
    assert (rows["aclnnMm"].count, rows["aclnnExp"].count) == (5, 1)
    assert rows["aten::mm"].self_device_time_total == pytest.approx(rows["aclnnMm"].device_time_total)
    assert rows["aten::matmul"].self_device_time_total == 0 < rows["aten::matmul"].device_time_total
    measured = start.elapsed_time(stop) * 1000
    assert 0.3 * measured < rows["aten::mm"].device_time_total <= measured
    assert "Self NPU time total" in finished.key_averages().table(sort_by="self_device_time_total")


def test_an_arrow_leads_from_inside_each_operator_to_its_kernel_or_copy(tmp_path):
    layer, batch = torch.nn.Linear(8, 8).npu(), torch.randn(4, 8).pin_memory()
    with profile() as finished, record_function("step"):
        layer(batch.npu(non_blocking=True)).relu().sum().backward()
        layer.weight.grad.nonzero().cpu()
    trace = trace_of(finished, tmp_path)
    operators = {event["args"]["External id"]: event for event in trace["cpu_op"]}
    arrows = {(event["ph"], event["id"]): event for event in trace["ac2g"]}
    for work in trace["kernel"] + trace["gpu_memcpy"]:
        operator = operators[work["args"]["External id"]]
        tail, head = (arrows[phase, work["args"]["correlation"]] for phase in "sf")
        assert (head["pid"], head["tid"], head["ts"]) == (work["pid"], work["tid"], work["ts"])
        assert tail["tid"] == operator["tid"]
        assert operator["ts"] - 20 <= tail["ts"] <= min(end(operator) + 20, work["ts"])
    askers = {operators[kernel["args"]["External id"]]["name"]: kernel for kernel in trace["kernel"]}
    assert {"aten::addmm", "aten::threshold_backward", "aten::nonzero"} <= set(askers)
    assert all(kernel["name"].startswith("aclnn") for kernel in trace["kernel"])
    copies = [(copy["name"], copy["args"]["bytes"]) for copy in trace["gpu_memcpy"]]
    assert copies[0] == ("Memcpy HtoD", 128)
    assert copies[-1] == ("Memcpy DtoH", layer.weight.grad.count_nonzero().item() * 16)
    (step,) = trace["gpu_user_annotation"]
    assert step["ts"] <= askers["aten::addmm"]["ts"] < end(askers["aten::nonzero"]) <= end(step)


@pytest.mark.sim
def test_kernels_are_shown_when_and_where_they_ran(tmp_path):
    here, there, side = torch.ones(9, device="npu:0"), torch.ones(9, device="npu:1"), torch.npu.Stream()
    torch.npu.synchronize()
    with profile() as finished:
        with torch_npu.sim.paused(side):
            with side:
                here.sin()
            here.cos()
            worker = threading.Thread(target=there.tan)
            worker.start()
            worker.join()
            torch.npu.current_stream().synchronize()
            time.sleep(0.2)
        side.synchronize()
    trace = trace_of(finished, tmp_path)
    kernels = {kernel["name"]: kernel for kernel in trace["kernel"]}
    places = {name: (kernel["pid"], kernel["tid"]) for name, kernel in kernels.items()}
    assert places == {"aclnnSin": (0, side.stream_id), "aclnnCos": (0, 0), "aclnnTan": (1, 0)}
    assert kernels["aclnnSin"]["ts"] > end(kernels["aclnnCos"]) + 150_000 > kernels["aclnnSin"]["dur"]
    rows = {event["pid"]: event["args"]["name"] for event in trace["process_name"]}  # the last name counts
    assert (rows[0], rows[1]) == ("NPU 0", "NPU 1")


def test_a_graph_is_timed_when_it_is_replayed_and_not_when_it_is_captured():
    x, graph = torch.ones(9, device="npu"), torch.npu.NPUGraph()
    with profile() as finished:
        with torch.npu.graph(graph):
            result = x.exp()
        for _ in range(2):
            graph.replay()
    assert [event.name for event in on_device(finished)] == ["graph replay"] * 2
    torch.testing.assert_close(result.cpu(), x.cpu().exp())


def test_memory_is_put_down_to_the_operator_that_took_it():
    x = torch.ones(1 << 18, device="npu")
    before = torch.npu.memory_allocated()
    with profile(profile_memory=True) as finished:
        kept = x.exp()
    (row,) = (row for row in finished.key_averages() if row.key == "aten::exp")
    assert row.device_memory_usage == torch.npu.memory_allocated() - before >= kept.nbytes


def test_only_the_active_steps_and_the_chosen_activities_are_timed():
    x, seen = torch.ones(4, device="npu"), []
    plan = torch.profiler.schedule(wait=1, warmup=1, active=2, repeat=2)
    with profile(schedule=plan, on_trace_ready=lambda done: seen.append(on_device(done))) as running:
        for _ in range(9):
            x.exp()
            running.step()
    assert [sum(event.name == "aclnnExp" for event in cycle) for cycle in seen] == [2, 2]
    for activity, kernels in ((ProfilerActivity.CPU, 0), (ProfilerActivity.NPU, 1)):
        with profile(activities=[activity]) as finished:
            x.exp()
        assert len(on_device(finished)) == kernels


@pytest.mark.parametrize("use_kineto", [False, True])
def test_the_autograd_profiler_times_the_device(use_kineto):
    large = torch.randn(700, 700, device="npu")
    with torch.autograd.profiler.profile(use_device="npu", use_kineto=use_kineto) as finished:
        start, stop = (torch.npu.Event(enable_timing=True) for _ in range(2))
        start.record()
        large.mm(large)
        stop.record()
    (row,) = (row for row in finished.key_averages() if row.key == "aten::mm")
    assert 0.1 < row.device_time_total / (start.elapsed_time(stop) * 1000) <= 1


@pytest.mark.sim
def test_a_long_run_without_the_queue_keeps_within_its_events_and_its_memory(tmp_path):
    (tmp_path / "kineto").write_text("ACTIVITIES_MAX_GPU_BUFFER_SIZE_MB=1\n")
    done = run(
        """
        import threading
        x = torch.ones(4, device="npu")
        def work():
            for _ in range(2500):
                x.exp()
        with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.NPU]) as finished:
            other = threading.Thread(target=work)
            other.start()
            work()
            other.join()
        events = finished.profiler.kineto_results.events()
        times = sorted((event.start_ns(), event.end_ns()) for event in events if event.name() == "aclnnExp")
        assert len(times) == 4096 and all(one[1] <= next[0] for one, next in zip(times, times[1:]))
        x.sin()
        """,
        TASK_QUEUE_ENABLE=0,
        KINETO_CONFIG=tmp_path / "kineto",
        ASCEND_SIM_TRACE=tmp_path / "calls",
    )
    assert "holds 4096 kernels and copies, and 904 more came" in done.stderr
    made = calls(tmp_path / "calls")
    assert 0 < made.count("aclrtCreateEventExWithFlag") == made.count("aclrtDestroyEvent") <= 1025
    assert "aclrtRecordEvent" not in made[made.index("aclrtDestroyEvent") :]


@pytest.mark.sim
def test_a_failure_to_time_costs_no_result_and_hides_no_fault():
    done = run(
        """
        x = torch.ones(4, device="npu")
        with torch.profiler.profile():
            results = [x * factor for factor in range(4)]
        assert [result.sum().item() for result in results] == [0, 4, 8, 12]
        with torch.profiler.profile() as finished:
            x.exp()
            with pytest.raises(RuntimeError, match="507015"):
                torch.npu.synchronize()
            x.sin()
        assert "aclnnSin" in [event.name for event in finished.events()]
        torch_npu.profiler.profile(on_trace_ready=lambda _: print("saved")).start()  # and never stopped
        x.cos()
        """,
        ASCEND_SIM_FAULTS="aclrtRecordEvent:3:507899,aclnnExp:1:507015",
    )
    assert done.stderr.count("lacks some NPU times: aclrtRecordEvent failed") == 1
    assert done.stdout == "saved\n"


@pytest.mark.sim
def test_without_a_device_the_default_profile_is_of_the_host():
    run(
        """
        import sys
        assert "torch_npu.profiler" not in sys.modules
        with torch_npu.profiler.profile() as finished:
            torch.ones(3)
        assert finished.activities == {torch.profiler.ProfilerActivity.CPU} and finished.events()
        """,
        ASCEND_RT_VISIBLE_DEVICES="",
    )
