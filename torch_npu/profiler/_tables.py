"""From a saved Chrome trace to the files of the vendor's ASCEND_PROFILER_OUTPUT, with the columns we have."""

import bisect
import collections
import csv
import dataclasses
import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

RAW_TRACE = "FRAMEWORK/trace.json"

Event = dict[str, Any]
Row = dict[str, Any]


def write(folder: Path) -> None:
    trace = json.loads((folder / RAW_TRACE).read_text(errors="replace"))
    events = trace["traceEvents"]
    output = folder / "ASCEND_PROFILER_OUTPUT"
    output.mkdir(exist_ok=True)
    # The vendor's trace is a bare list, in microseconds since 1970, so that those of several ranks line up.
    base = trace.get("baseTimeNanoseconds", 0) / 1000
    absolute = [event | {"ts": event["ts"] + base} if "ts" in event else event for event in events]
    (output / "trace_view.json").write_text(json.dumps(absolute))

    spans = collections.defaultdict(list)
    for event in sorted((e for e in events if e["ph"] == "X"), key=lambda e: (e["ts"], -e["dur"])):
        spans[event.get("cat")].append(event)
    _write_csv(output / "kernel_details.csv", _kernels(spans, base))
    _write_csv(output / "op_statistic.csv", _statistics(spans["kernel"]))
    _write_csv(output / "operator_details.csv", _operators(spans))
    _write_csv(output / "memory_record.csv", _memory(events, base))


def _write_csv(path: Path, rows: Iterable[Row]) -> None:
    """As with the vendor, a table without rows has no file."""
    if rows := list(rows):
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(
                {k: f"{v:.3f}" if isinstance(v, float) else v for k, v in r.items()} for r in rows
            )


def _kernels(spans: dict[str, list[Event]], base: float) -> Iterator[Row]:
    steps = [step for step in spans["user_annotation"] if step["name"].startswith("ProfilerStep#")]
    starts = [step["ts"] for step in steps]
    launched = {launch["args"]["correlation"]: launch["ts"] for launch in spans["privateuse1_runtime"]}
    idle_since: dict[tuple[int, int], float] = {}
    for kernel in spans["kernel"]:
        start, stream = kernel["ts"], (kernel["pid"], kernel["tid"])
        step = bisect.bisect(starts, float(launched.get(kernel["args"]["correlation"]) or start))
        yield {
            **({"Step Id": steps[max(step - 1, 0)]["name"].partition("#")[2]} if steps else {}),
            "Device_id": kernel["pid"],
            "Stream ID": kernel["tid"],
            "Name": kernel["name"],
            "Type": kernel["name"].removeprefix("aclnn"),
            "Start Time(us)": start + base,
            "Duration(us)": float(kernel["dur"]),
            "Wait Time(us)": max(start - idle_since.get(stream, start), 0.0),
        }
        idle_since[stream] = start + kernel["dur"]


def _statistics(kernels: list[Event]) -> Iterator[Row]:
    durations = collections.defaultdict(list)
    totals: dict[int, float] = collections.defaultdict(float)
    for kernel in kernels:
        durations[kernel["pid"], kernel["name"].removeprefix("aclnn")].append(float(kernel["dur"]))
        totals[kernel["pid"]] += kernel["dur"]
    for (device, name), times in sorted(durations.items(), key=lambda item: -sum(item[1])):
        yield {
            "Device_id": device,
            "OP Type": name,
            "Count": len(times),
            "Total Time(us)": sum(times),
            "Min Time(us)": min(times),
            "Avg Time(us)": sum(times) / len(times),
            "Max Time(us)": max(times),
            "Ratio(%)": 100 * sum(times) / (totals[device] or 1),
        }


@dataclasses.dataclass
class _Operator:
    event: Event
    host_self: float
    device_self: float
    device_total: float = 0.0


def _operators(spans: dict[str, list[Event]]) -> Iterator[Row]:
    on_device: dict[int, float] = collections.defaultdict(float)
    for work in spans["kernel"] + spans["gpu_memcpy"]:
        if asker := work["args"].get("External id"):
            on_device[asker] += work["dur"]
    operators = []
    stacks: dict[int, list[_Operator]] = collections.defaultdict(list)
    for event in sorted(spans["cpu_op"] + spans["user_annotation"], key=lambda e: (e["ts"], -e["dur"])):
        own = on_device.get(event.get("args", {}).get("External id"), 0.0)
        stack, end = stacks[event["tid"]], event["ts"] + event["dur"]
        while stack and stack[-1].event["ts"] + stack[-1].event["dur"] < end - 0.001:
            stack.pop()
        if stack:
            stack[-1].host_self -= event["dur"]
        stack.append(_Operator(event, float(event["dur"]), own))
        operators.append(stack[-1])
        for outer in stack:
            outer.device_total += own
    for operator in operators:
        arguments = operator.event.get("args", {})
        yield {
            "Name": operator.event["name"],
            "Input Shapes": ";".join(",".join(map(str, shape)) for shape in arguments.get("Input Dims", ())),
            "Call Stack": arguments.get("Call stack", ""),
            "Host Self Duration(us)": max(operator.host_self, 0.0),
            "Host Total Duration(us)": float(operator.event["dur"]),
            "Device Self Duration(us)": operator.device_self,
            "Device Total Duration(us)": operator.device_total,
        }


def _memory(events: list[Event], base: float) -> Iterator[Row]:
    for event in events:
        if event["name"] == "[memory]" and event["args"]["Device Id"] >= 0:
            yield {
                "Component": "PTA",
                "Timestamp(us)": event["ts"] + base,
                "Total Allocated(MB)": event["args"]["Total Allocated"] / 2**20,
                "Total Reserved(MB)": event["args"]["Total Reserved"] / 2**20,
                "Device Type": f"NPU:{event['args']['Device Id']}",
            }
