"""Turns the software device's journal (csrc/sim/core/journal.h) into the report that --json writes."""

import collections
import json
import re
import signal
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

Report = dict[str, Any]

VERSION = 1
PROBLEMS = ("race", "uninit", "memory", "fallback", "dtype", "sync", "unused")
_TIMELINE_INTERVALS = 300


class Run(NamedTuple):
    command: list[str]
    soc: str
    capacity: int
    shim: bool
    status: int  # negative for a signal
    seconds: float


def size(count: float) -> str:
    unit = 0
    while count >= 1024 and unit < 4:
        count, unit = count / 1024, unit + 1
    return f"{count:.1f} {'KMGT'[unit - 1]}iB" if unit else f"{count:.0f} B"


def _entries(journal: Path) -> Iterator[dict[str, Any]]:
    with journal.open(encoding="utf-8", errors="replace", newline="\n") as lines:
        for line in lines:
            try:
                yield json.loads(line)
            except ValueError:
                continue  # cut short by a crash or a full disk


def _place(origin: str) -> dict[str, Any]:
    matches = (re.fullmatch(r"(.*?):(-?\d+)(?:: (.*))?", line) for line in origin.split("\n"))
    backward = re.search(r"^in the backward pass: (.*)", origin, re.MULTILINE)
    return {
        "source": [{"file": m[1], "line": int(m[2]), "code": m[3] or ""} for m in matches if m],
        "backward": backward[1] if backward else None,
    }


def _timeline(samples: list[dict[str, Any]]) -> list[list[int]]:
    """[step, allocated, reserved], thinned to the highest and the last of each interval."""
    points = sorted((sample["step"], sample["allocated"], sample["reserved"]) for sample in samples)
    intervals = collections.defaultdict(list)
    for point in points:
        intervals[point[0] * _TIMELINE_INTERVALS // points[-1][0]].append(point)
    kept = (dict.fromkeys([max(points, key=lambda p: p[1]), points[-1]]) for points in intervals.values())
    return [list(point) for points in kept for point in points]


def _verdict(report: Report, run: Run, fail_on: list[str]) -> None:
    checkers = {finding["checker"] for finding in report["findings"]}
    seen = {
        "race": "race" in checkers,
        "uninit": "uninit" in checkers,
        "memory": not all(device["fits"] for device in report["memory"]["devices"]),
        "fallback": bool(report["fallbacks"]),
        "dtype": bool(report["unsupported_dtypes"]),
        "sync": bool(report["synchronizations"]),
        "unused": not report["memory"]["devices"],
    }
    report["problems"] = ["script"] * (run.status != 0) + [
        name for name in PROBLEMS if name in fail_on and seen[name]
    ]
    report["ready"] = False if report["problems"] else None if seen["unused"] else True


def make(run: Run, journal: Path, fail_on: list[str]) -> Report:
    counts: dict[str, dict[int, int]] = collections.defaultdict(dict)
    peaks, samples = {}, collections.defaultdict(list)
    for entry in _entries(journal):
        process = entry.pop("process")
        if "count" in entry:
            count = entry.pop("count")
            counts[json.dumps(entry)][process] = count
        elif entry["kind"] == "peak":
            peaks[process, entry["device"]] = entry
        else:
            samples[process, entry["device"]].append(entry)

    rows: dict[str, list[dict[str, Any]]] = collections.defaultdict(list)
    for text, by_process in counts.items():
        entry, count = json.loads(text), sum(by_process.values())
        if entry["kind"] == "finding":
            row = {name: entry[name] for name in ("checker", "problem", "fix")}
            row["parties"] = [
                {"what": party["what"], "stream": party["stream"] or None, **_place(party["origin"])}
                for party in entry["parties"]
            ]
        elif entry["kind"] == "wait":
            row = {"cause": entry["subject"], **_place(entry["origin"])}
        else:
            row = {"operator": entry["subject"], "reason": entry["detail"], **_place(entry["origin"])}
            row["on_cpu"] = entry["kind"] == "fallback"
        rows[entry["kind"]].append(row | {"count": count})

    def commonest(entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return sorted(entries, key=lambda row: -row["count"])

    devices = [
        {
            "process": process,
            "device": device,
            "peak_allocated": peak["allocated"],
            "peak_reserved": peak["reserved"],
            "fits": peak["allocated"] <= run.capacity,
            **_place(peak["origin"]),
            "timeline": _timeline(samples[process, device] or [peak]),
        }
        for (process, device), peak in sorted(peaks.items())
    ]
    refused = [row for row in rows["fallback"] if re.search("dtype|float64|cannot convert", row["reason"])]
    report = {
        "version": VERSION,
        "command": run.command,
        "soc": run.soc,
        "cuda_shim": run.shim,
        "seconds": round(run.seconds, 3),
        "exit_status": run.status if run.status >= 0 else 128 - run.status,
        "signal": signal.strsignal(-run.status) if run.status < 0 else None,
        "findings": rows["finding"],
        "fallbacks": commonest(rows["fallback"]),
        "unsupported_dtypes": commonest(refused + rows["composed"]),
        "synchronizations": commonest(rows["wait"]),
        "memory": {"capacity": run.capacity, "devices": devices},
    }
    _verdict(report, run, fail_on)
    return report
