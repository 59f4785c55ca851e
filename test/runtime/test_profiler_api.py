"""torch_npu.profiler, and marks and ranges."""

import csv
import json
import re
import threading
import warnings

import pytest
import torch
from torch.autograd import DeviceType

from torch_npu import profiler

pytestmark = pytest.mark.filterwarnings("ignore:.*(won't be using warmup|clears events)")
mstx, nvtx = torch.npu.mstx, torch.npu.nvtx


def table(folder, name):
    with (folder / "ASCEND_PROFILER_OUTPUT" / name).open() as file:
        return list(csv.DictReader(file))


def names(finished, device_type=DeviceType.CPU):
    return [event.name for event in finished.events() if event.device_type == device_type]


def test_the_handler_writes_the_vendors_folder_with_what_torch_counts(tmp_path):
    x = torch.randn(64, 32, device="npu")
    with profiler.profile(
        activities=[profiler.ProfilerActivity.CPU, profiler.ProfilerActivity.NPU],
        schedule=profiler.schedule(1, 2, 1, repeat=1),
        on_trace_ready=profiler.tensorboard_trace_handler(str(tmp_path / "out"), worker_name="rank0"),
        record_shapes=True,
        profile_memory=True,
    ) as finished:
        finished.add_metadata("note", 'a "quoted" word')
        for _ in range(5):
            (x @ x.T).relu().cpu()
            finished.step()
    (folder,) = (tmp_path / "out").iterdir()
    assert re.fullmatch(r"rank0_\d+_\d{17}_ascend_pt", folder.name)
    kernels = table(folder, "kernel_details.csv")
    assert [(row["Step Id"], row["Type"]) for row in kernels] == [
        (s, k) for s in "23" for k in ("Mm", "Relu")
    ]
    assert {row["OP Type"]: row["Count"] for row in table(folder, "op_statistic.csv")} == {
        "Mm": "2",
        "Relu": "2",
    }
    assert table(folder, "memory_record.csv")[0]["Device Type"] == "NPU:0"
    operators = table(folder, "operator_details.csv")
    assert next(row for row in operators if row["Name"] == "aten::mm")["Input Shapes"] == "64,32;32,64"
    for key in ("aten::matmul", "aten::mm", "aten::to"):
        (average,) = (row for row in finished.key_averages() if row.key == key)
        for column, expected in (
            ("Device Self Duration(us)", average.self_device_time_total),
            ("Device Total Duration(us)", average.device_time_total),
            ("Host Total Duration(us)", average.cpu_time_total),
        ):
            total = sum(float(row[column]) for row in operators if row["Name"] == key)
            assert total == pytest.approx(expected, abs=0.05)
    view = json.loads((folder / "ASCEND_PROFILER_OUTPUT/trace_view.json").read_text())
    starts = [event["ts"] for event in view if event.get("cat") == "kernel"]
    assert starts == pytest.approx([float(row["Start Time(us)"]) for row in kernels], abs=0.5)
    finished.export_chrome_trace(str(tmp_path / "again.json"))
    assert json.loads((tmp_path / "again.json").read_text())["note"] == 'a "quoted" word'


def test_analysis_can_wait_until_later(tmp_path):
    handler = profiler.tensorboard_trace_handler(str(tmp_path), analyse_flag=False)
    with pytest.raises(FileNotFoundError, match="holds no trace"):
        profiler.profiler.analyse(str(tmp_path))
    for _ in range(2):
        with profiler.profile(on_trace_ready=handler):
            torch.ones(3, device="npu").exp()
    assert not list(tmp_path.glob("*/ASCEND_PROFILER_OUTPUT"))
    profiler.profiler.analyse(str(tmp_path))
    assert [table(folder, "kernel_details.csv")[-1]["Name"] for folder in tmp_path.iterdir()] == [
        "aclnnExp"
    ] * 2


def test_stacks_are_exported_with_device_time(tmp_path):
    x = torch.randn(256, 256, device="npu")
    with profiler.profile(with_stack=True) as finished:
        x @ x
    finished.export_stacks(str(tmp_path / "stacks"), "self_npu_time_total")
    assert "test_stacks_are_exported" in (tmp_path / "stacks").read_text()


def test_options_without_effect_say_so_and_bad_ones_are_refused():
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        profiler._ExperimentalConfig(mstx=True, export_type=[profiler.ExportType.Text])
    with pytest.warns(
        UserWarning, match="No effect: profiler_level='Level1'.*aic_metrics, l2_cache, export_type"
    ):
        profiler._ExperimentalConfig(profiler.ProfilerLevel.Level1, l2_cache=True, export_type="db")
    for name, value in {
        "profiler_level": 1,
        "aic_metrics": "pipes",
        "l2_cache": "yes",
        "export_type": ["csv"],
        "host_sys": "cpu",
        "gc_detect_threshold": -1,
    }.items():
        with pytest.raises((ValueError, TypeError), match=name):
            profiler._ExperimentalConfig(**{name: value})
    with pytest.raises(ValueError, match="active=0"):
        profiler.schedule(wait=1, active=0)
    with pytest.raises(ValueError, match="worker_name"):
        profiler.tensorboard_trace_handler("out", "../elsewhere")


def test_ranges_hold_their_operators_and_show_on_a_stream(tmp_path):
    x, odd = torch.ones(3, device="npu"), 'say "a\\b"\n\t'
    earlier = mstx.range_start("began earlier", torch.npu.current_stream())
    with torch.profiler.profile() as finished:
        mstx.range_end(earlier)
        assert (nvtx.range_push("outer"), nvtx.range_push("inner")) == (0, 1)
        x.exp()
        assert (nvtx.range_pop(), nvtx.range_pop(), nvtx.range_pop()) == (1, 0, -1)
        with nvtx.range("layer {}", 3), mstx.annotate("on stream", torch.npu.current_stream()):
            mstx.mstx_range("decorated")(x.sin)()
        mstx.mark(odd)
        elsewhere = []
        thread = threading.Thread(target=lambda: elsewhere.append(nvtx.range_start("two threads")))
        thread.start()
        thread.join()
        nvtx.range_end(elsewhere[0])
        left_open = mstx.range_start("left open", torch.npu.current_stream())
    events = {(event.name, event.device_type): event for event in finished.events()}
    assert {"began earlier", "outer", "layer 3", "decorated", "two threads"} <= set(names(finished))
    assert (
        events["inner", DeviceType.CPU].device_time_total
        == events["aten::exp", DeviceType.CPU].device_time_total
    )
    span, kernel = (events[name, DeviceType.PrivateUse1].time_range for name in ("on stream", "aclnnSin"))
    assert span.start <= kernel.start < kernel.end <= span.end
    finished.export_chrome_trace(str(tmp_path / "trace.json"))
    shown = {event["name"] for event in json.loads((tmp_path / "trace.json").read_text())["traceEvents"]}
    assert {"say 'a/b'  ", "outer", "on stream"} <= shown

    with torch.profiler.profile() as later:
        mstx.range_end(left_open)
    assert (names(later), names(later, DeviceType.PrivateUse1)) == (["left open"], [])
    with pytest.raises(ValueError, match="not the id of an open range"):
        mstx.range_end(left_open)
    with pytest.raises(TypeError, match="NPU stream"):
        mstx.mark("here", "npu:0")


def test_a_profile_of_all_threads_has_each_ones_ranges(tmp_path):
    thread = threading.Thread(target=nvtx.range("elsewhere")(torch.ones(3, device="npu").exp))
    config = torch.profiler._ExperimentalConfig(profile_all_threads=True)
    with torch.profiler.profile(experimental_config=config) as finished:
        thread.start()
        thread.join()
    finished.export_chrome_trace(str(tmp_path / "trace.json"))
    events = {one["name"]: one for one in json.loads((tmp_path / "trace.json").read_text())["traceEvents"]}
    assert events["elsewhere"]["tid"] == events["aten::exp"]["tid"] == thread.native_id
    assert events["elsewhere"]["dur"] >= events["aten::exp"]["dur"]
    assert {"elsewhere", "aten::exp", "aclnnExp"} <= {event.name for event in finished.events()}


def test_level_none_leaves_the_marks_of_the_chosen_domains():
    config = profiler._ExperimentalConfig(profiler.ProfilerLevel.Level_none, mstx_domain_exclude=["noise"])
    with profiler.profile(experimental_config=config) as finished:
        for domain in ("default", "noise"):
            with mstx.annotate(f"in {domain}", torch.npu.current_stream(), domain):
                torch.ones(3, device="npu")
    assert names(finished, DeviceType.PrivateUse1) == ["in default"]
    assert "in noise" not in names(finished)
