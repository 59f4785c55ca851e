"""A report in words and tables: for the terminal, and as the parts that the page is made of."""

import os
import shlex
from typing import Any, NamedTuple

from torch_npu._commands.check_report import Report, size

_MOST_ROWS = 12
_REASONS = {
    "race": "it has a race",
    "uninit": "it reads memory that nothing wrote",
    "memory": "it needs more memory than the card has",
    "fallback": "operators fall back to the CPU",
    "dtype": "it uses dtypes that operators lack",
    "sync": "the host waits for the device",
    "unused": "it never used the NPU",
}


class Section(NamedTuple):
    title: str
    rows: list[tuple[str, list[str], list[str]]]  # a figure; what it is of; where


def _where(place: dict[str, Any]) -> list[str]:
    lines = []
    for line in place["source"]:
        file = line["file"].removeprefix(os.getcwd() + os.sep).rpartition("-packages/")[2]
        lines.append(f"{file}:{line['line']}  {line['code']}".rstrip())
    return lines + [f"in the backward pass: {place['backward']}"] * bool(place["backward"])


def heading(report: Report) -> str:
    shim = ", with TORCH_TRANSFER_TO_NPU=1" * report["cuda_shim"]
    return f"{shlex.join(report['command'])} on {report['soc']} ({size(report['memory']['capacity'])}){shim}"


def verdict(report: Report) -> str:
    if report["ready"] is None:
        return "Nothing was checked: the script never used the NPU."
    ending = f"was ended by a signal ({report['signal']})" if report["signal"] else None
    reasons = _REASONS | {
        "script": f"the script {ending or 'exited with status ' + str(report['exit_status'])}"
    }
    why = "; ".join(reasons[problem] for problem in report["problems"])
    return f"Ready for {report['soc']}." if report["ready"] else f"Not ready for {report['soc']}: {why}."


def device_name(report: Report, device: dict[str, Any]) -> str:
    several = len({each["process"] for each in report["memory"]["devices"]}) > 1
    return f"npu:{device['device']}" + f" in process {device['process']}" * several


def _memory(report: Report) -> Section:
    rows, capacity = [], report["memory"]["capacity"]
    for device in report["memory"]["devices"]:
        share = f"{device['peak_allocated'] / capacity:.1%} of {device_name(report, device)}"
        what = [f"{share}; {size(device['peak_reserved'])} reserved"]
        if not device["fits"]:
            what.append(f"{size(device['peak_allocated'] - capacity)} too much")
        elif device["peak_reserved"] > capacity:
            what.append("fits only if the cache can be trimmed")
        rows.append((size(device["peak_allocated"]), what, _where(device)))
    return Section("Peak memory", rows)


def _findings(report: Report) -> Section:
    rows: list[tuple[str, list[str], list[str]]] = []
    for finding in report["findings"]:
        lines = [f"{finding['checker']}: {finding['problem']}"]
        for party in finding["parties"]:
            lines.append(f"  {party['what']}" + f" on {party['stream']}" * bool(party["stream"]))
            lines += [f"    {line}" for line in _where(party)]
        rows.append((str(finding["count"]), [*lines, f"  Likely fix: {finding['fix']}"], []))
    return Section("Checker findings", rows)


def sections(report: Report) -> list[Section]:
    def counted(title: str, rows: list[dict[str, Any]], *names: str) -> Section:
        return Section(title, [(str(row["count"]), [row[n] for n in names], _where(row)) for row in rows])

    composed = [row for row in report["unsupported_dtypes"] if not row["on_cpu"]]
    return [
        _findings(report),
        counted("Fallbacks to the CPU", report["fallbacks"], "operator", "reason"),
        counted("Unsupported dtypes, served by other kernels", composed, "operator", "reason"),
        counted("Host synchronizations", report["synchronizations"], "cause"),
        _memory(report),
    ]


def _printable(line: str) -> str:
    """So that no escape sequence in a source line or a file's name reaches the terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)


def render(report: Report) -> str:
    lines = ["", heading(report)]
    for title, rows in sections(report):
        lines += ["", title if rows else f"{title}: none"]
        shown = rows[:_MOST_ROWS]
        # A short description has its place beside it; a long one, below.
        width = max((len(what[0]) for _, what, where in shown if where and len(what) == 1), default=0)
        for figure, what, where in shown:
            if where and len(what) == 1 and width <= 24:
                cells = [f"{'' if i else what[0]:{width}}  {line}" for i, line in enumerate(where)]
            else:
                cells = [": ".join(what), *(f"  {line}" for line in where)] if where else what
            lines += [f"{'' if i else figure:>10}  {cell}" for i, cell in enumerate(cells)]
        if len(rows) > len(shown):
            lines.append(f"{'':10}  and {len(rows) - len(shown)} more; --json and --html have them all")
    return "\n".join(map(_printable, [*lines, "", verdict(report)]))
