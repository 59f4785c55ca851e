"""`python -m torch_npu selftest`. It only watches: the checks run in selftest_worker.py."""

import argparse
import collections
import datetime
import json
import os
import shlex
import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from torch_npu._commands import _worker, doctor

Result = dict[str, Any]

REPORT_VERSION = 1
VARIABLE = "TORCH_NPU_FALLBACK_OPS"
BAD = ("failed", "crashed", "hung")
# Tried in turn on what failed. None stands for sending it to the fallback.
WORKAROUNDS: list[dict[str, str] | None] = [
    None,
    {"TORCH_NPU_PLAN_CACHE_SIZE": "0", "TASK_QUEUE_ENABLE": "0"},
]


class CannotRun(Exception):
    pass


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--only", nargs="+", default=[], metavar="NAME", help="such as add, 'upsample*' or 'runtime::*'")
    add("--device", type=int, default=0, metavar="INDEX", help="the device to check (default: 0)")
    add("--report", type=Path, default=Path("torch_npu-selftest.json"), metavar="FILE", help="(%(default)s)")
    add("--timeout", type=_worker.seconds, default=60, metavar="SECONDS", help="for each check (default: 60)")
    add("--time-limit", type=_worker.seconds, default=600, metavar="SECONDS", help="for all (default: 600)")


class Progress:
    """A bar on a terminal; elsewhere, a line for every tenth."""

    def __init__(self) -> None:
        self.live, self.tenth = sys.stderr.isatty(), -1

    def show(self, done: int, total: int, name: str) -> None:
        line = f"[{'#' * (30 * done // total):<30}] {done}/{total} {name}"
        if self.live:
            print(
                f"\r\x1b[K{line[: shutil.get_terminal_size().columns - 1]}",
                end="",
                file=sys.stderr,
                flush=True,
            )
        elif self.tenth != (tenth := 10 * done // total):
            self.tenth = tenth
            print(line, file=sys.stderr)

    def clear(self) -> None:
        if self.live:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def _check(
    results: dict[str, Result],
    only: list[str],
    arguments: argparse.Namespace,
    on_start: Callable[[str], None],
    **variables: str,
) -> None:
    """Fills `results`, with a new worker after each that is lost, until all is run or the time is up."""
    while time.monotonic() < arguments.deadline:
        done = [name for name, result in results.items() if result["status"] != "not run"]
        if results and len(done) == len(results):
            return
        request, current, progressed = {"only": only, "done": done, "device": arguments.device}, None, False
        for message in _worker.messages("selftest_worker.py", request, arguments.timeout, **variables):
            if "refusal" in message:
                raise CannotRun(message["refusal"])
            for name, has_fallback in message.get("plan", {}).items():
                results.setdefault(name, {"status": "not run", "has_fallback": has_fallback})
            if "start" in message:
                if time.monotonic() > arguments.deadline:
                    return
                on_start(current := message["start"])
            elif "result" in message:
                results[message["name"]] |= message["result"]
                current, progressed = None, True
            elif "ended" in message:
                if not (current or progressed):
                    raise CannotRun(f"the worker did not start: {message['how']}\n{message['output']}")
                lost = {"status": message["ended"], "problem": message["how"], "output": message["output"]}
                results.setdefault(current or "runtime::exit", {}).update(lost)


def _find_workarounds(results: dict[str, Result], arguments: argparse.Namespace, progress: Progress) -> None:
    """Names a setting only after seeing the check pass with it."""
    for variables in WORKAROUNDS:
        names = [name for name, one in results.items() if one["status"] in BAD and "workaround" not in one]
        if variables is None:
            names = [name for name in names if results[name].get("has_fallback")]
        if not (names := [name for name in names if name != "runtime::exit"]):
            continue
        again: dict[str, Result] = {}
        sent = {VARIABLE: _with_those_set(names), "TORCH_NPU_FALLBACK_CPU_DISABLE": "0"}
        tried: list[str] = []

        def on_start(name: str, tried: list[str] = tried, total: int = len(names)) -> None:
            progress.show(len(tried), total, f"trying a workaround for {name}")
            tried.append(name)

        try:
            _check(again, names, arguments, on_start, **(variables or sent))
        except CannotRun:
            continue
        for name in names:
            if (result := again.get(name, {})).get("status") == "passed" or result.get("calls"):
                results[name]["workaround"] = variables or {VARIABLE: name}


def _with_those_set(names: list[str]) -> str:
    return ",".join(filter(None, [os.environ.get(VARIABLE), *names]))


def _summary(report: dict[str, Any]) -> str:
    lines = []
    for name, result in report["results"].items():
        if result["status"] in BAD:
            cure = " ".join(f"{k}={v}" for k, v in result.get("workaround", {}).items()) or "none found"
            lines += [f"{result['status'].upper()} {name}: {result['problem']}", f"  Workaround: {cure}"]
    for status in ("on the CPU", "not reached"):
        if names := [name for name, result in report["results"].items() if result["status"] == status]:
            lines.append(f"{status[0].upper()}{status[1:]}: {', '.join(names)}")
    if report["workaround"]:
        exports = " ".join(f"{k}={shlex.quote(v)}" for k, v in report["workaround"].items())
        lines.append(f"To apply the workarounds: export {exports}")
    counts = ", ".join(f"{count} {status}" for status, count in report["counts"].items())
    where = "the software device" if report["install"]["runtime"] == "SIM" else "CANN"
    return "\n".join(
        [*lines, f"{counts} in {report['seconds']:.0f} s, on npu:{report['device']} of {where}."]
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.report.is_dir() or not os.access(arguments.report.absolute().parent, os.W_OK):
        print(f"cannot write the report to {arguments.report}; choose a file with --report", file=sys.stderr)
        return 2
    began, progress = time.monotonic(), Progress()
    arguments.deadline = began + arguments.time_limit
    install = doctor.examine(max(arguments.timeout, 60))
    results: dict[str, Result] = {}
    stopped = None
    if install["problems"]:
        print(doctor.describe(install), flush=True)

    def on_start(name: str) -> None:
        progress.show(sum(one["status"] != "not run" for one in results.values()), len(results), name)

    try:
        if not install["devices"]:
            raise CannotRun("there is no device to check")
        _check(results, arguments.only, arguments, on_start)
        _find_workarounds(results, arguments, progress)
        if time.monotonic() > arguments.deadline:
            stopped = f"the time limit of {arguments.time_limit:g} s was reached"
    except CannotRun as reason:
        stopped = str(reason)
    except KeyboardInterrupt:
        stopped = "interrupted"
    progress.clear()

    cures = [result["workaround"] for result in results.values() if "workaround" in result]
    workaround = {name: value for cure in cures for name, value in cure.items()}
    if VARIABLE in workaround:
        workaround[VARIABLE] = _with_those_set([cure[VARIABLE] for cure in cures if VARIABLE in cure])
    counts = collections.Counter(result["status"] for result in results.values())
    report = {
        "report": "torch_npu selftest",
        "version": REPORT_VERSION,
        "date": datetime.datetime.now(datetime.timezone.utc).isoformat(timespec="seconds"),
        "seconds": round(time.monotonic() - began, 1),
        "device": arguments.device,
        "stopped": stopped,
        "counts": counts,
        "workaround": workaround,
        "install": install,
        "results": results,
    }
    arguments.report.write_text(json.dumps(report, indent=1) + "\n")
    if results:
        print(_summary(report))
    if stopped:
        print(f"Stopped: {stopped}", file=sys.stderr)
    print(f"The report is in {arguments.report}; attach it to a bug.")
    return 1 if any(counts[status] for status in BAD) else 2 if stopped else 0
