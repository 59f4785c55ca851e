"""A report as one HTML page, which has no script and fetches nothing."""

from html import escape
from typing import Any

from torch_npu._commands import check_table
from torch_npu._commands.check_report import Report, size

_STYLE = """
:root { color-scheme: light dark; --line: #8884; --blue: #2a78d6; --red: #d6453d; --green: #1a9150; }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
h1 { font-size: 1.4rem; margin-bottom: .2rem; }
h1.True { color: var(--green); } h1.False { color: var(--red); }
h2 { font-size: 1.05rem; margin: 1.8rem 0 .4rem; }
p, td { overflow-wrap: anywhere; } p { margin: 0; opacity: .75; }
table { border-collapse: collapse; width: 100%; table-layout: fixed; }
td { border-top: 1px solid var(--line); padding: .4rem .6rem; vertical-align: top; white-space: pre-wrap; }
td:first-child { text-align: right; width: 5.5rem; font-weight: 600; font-variant-numeric: tabular-nums; }
td:nth-child(2):not(:last-child) { width: 34%; }
td:last-child { font: 13px/1.65 ui-monospace, monospace; }
svg { width: 100%; margin-top: 1rem; font-size: 13px; fill: currentColor; }
line { stroke: var(--line); } .card { stroke: var(--red); stroke-dasharray: 6 4; }
.reserved { fill: #8883; } .allocated { fill: var(--blue); fill-opacity: .7; stroke: var(--blue); }
"""
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_LEFT, _RIGHT, _TOP, _BOTTOM = 80, 950, 34, 244


def _timeline(report: Report, device: dict[str, Any]) -> str:
    points, capacity = device["timeline"], report["memory"]["capacity"]
    end = (points[-1][0] // 4 + 1) * 4
    # The card's limit is drawn unless it would flatten the curve.
    near = capacity <= 4 * device["peak_reserved"]
    top = max(device["peak_reserved"], device["peak_allocated"], capacity * near, 1)

    def x(step: int) -> str:
        return f"{_LEFT + step / end * (_RIGHT - _LEFT):.1f}"

    def y(count: float) -> str:
        return f"{_BOTTOM - count / top * (_BOTTOM - _TOP):.1f}"

    def text(at_x: object, at_y: object, words: str, anchor: str = "start") -> str:
        return f'<text x="{at_x}" y="{at_y}" dy="4" text-anchor="{anchor}">{escape(words)}</text>'

    name = check_table.device_name(report, device)
    parts = [text(_LEFT, 10, name)]
    for quarter in range(5):
        level, moment = top * quarter / 4, end * quarter // 4
        parts.append(f'<line x1="{_LEFT}" x2="{_RIGHT}" y1="{y(level)}" y2="{y(level)}"/>')
        parts.append(text(_LEFT - 8, y(level), size(level), "end"))
        parts.append(text(x(moment), _BOTTOM + 16, f"{moment:,}", "end" if quarter == 4 else "middle"))
    for column, series, left in ((2, "reserved", 560), (1, "allocated", 450)):
        steps = "".join(f"H{x(point[0])}V{y(point[column])}" for point in points)
        parts.append(f'<path class="{series}" d="M{_LEFT} {_BOTTOM}{steps}H{_RIGHT}V{_BOTTOM}Z"/>')
        parts.append(
            f'<rect class="{series}" x="{left}" y="4" width="12" height="12"/>{text(left + 18, 10, series)}'
        )
    if near:
        parts.append(f'<line class="card" x1="{_LEFT}" x2="{_RIGHT}" y1="{y(capacity)}" y2="{y(capacity)}"/>')
        parts.append('<line class="card" x1="670" x2="696" y1="10" y2="10"/>')
    parts.append(text(702, 10, f"the card: {size(capacity)}" + ", off the scale" * (not near)))
    label = escape(f"Memory of {name} over time")
    return f'<svg viewBox="0 0 960 272" role="img" aria-label="{label}">{"".join(parts)}</svg>'


def _table(section: check_table.Section) -> str:
    if not section.rows:
        return "<p>None.</p>"
    has_places = any(where for _, _, where in section.rows)
    rows = (([figure], what, where)[: 2 + has_places] for figure, what, where in section.rows)
    cells = ("".join("<td>" + escape("\n".join(lines)) + "</td>" for lines in row) for row in rows)
    return "<table>" + "\n".join(f"<tr>{row}</tr>" for row in cells) + "</table>"


def render(report: Report) -> str:
    *others, memory = (
        f"<h2>{section.title}</h2>\n{_table(section)}" for section in check_table.sections(report)
    )
    timelines = [_timeline(report, device) for device in report["memory"]["devices"]]
    heading = escape(check_table.heading(report))
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            f"<title>{heading}</title>\n<style>{_STYLE}</style>",
            f'<h1 class="{report["ready"]}">{escape(check_table.verdict(report))}</h1>\n<p>{heading}</p>',
            memory,
            *timelines,
            "<p>Time is counted in allocations and frees.</p>" * bool(timelines),
            *others,
            "</html>",
        ]
    )
