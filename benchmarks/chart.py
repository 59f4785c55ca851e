"""Draws host_cost.py's figures as bars, in SVG."""

from html import escape
from typing import Any

LABELS, PANEL, ROW, TOP = 90, 340, 30, 70
FONT = 'font-family="sans-serif" font-size="12"'
SERIES = {"ours": ("this package", "#0b6fb8"), "vendor": ("the vendor's wheel", "#b5b5b5")}


def _text(x: float, y: float, words: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {attributes}>{escape(words)}</text>'


def chart(panels: dict[str, dict[str, dict[str, Any]]]) -> str:
    """One panel for each title, all to the same scale. A panel maps operators to their microseconds."""
    operators = list(next(iter(panels.values())))
    longest = max(row[who] for rows in panels.values() for row in rows.values() for who in SERIES)
    width, height = LABELS + PANEL * len(panels), TOP + ROW * len(operators) + 10
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" {FONT}>',
        '<rect width="100%" height="100%" fill="white"/>',
        _text(
            10, 22, "Host microseconds per call, on the software device", 'font-size="14" font-weight="bold"'
        ),
    ]
    for place, (label, colour) in enumerate(SERIES.values()):
        x = width - 270 + 120 * place
        parts += [f'<rect x="{x}" y="12" width="12" height="12" fill="{colour}"/>', _text(x + 18, 22, label)]
    parts += [
        _text(LABELS - 8, TOP + ROW * i + 16, name, 'text-anchor="end"') for i, name in enumerate(operators)
    ]
    for column, (title, rows) in enumerate(panels.items()):
        x = LABELS + PANEL * column
        parts.append(_text(x, TOP - 12, title, 'font-weight="bold"'))
        for i, name in enumerate(operators):
            for place, (who, (_, colour)) in enumerate(SERIES.items()):
                y, length = TOP + ROW * i + 12 * place, (PANEL - 50) * rows[name][who] / longest
                parts.append(f'<rect x="{x}" y="{y}" width="{length:.1f}" height="11" fill="{colour}"/>')
                parts.append(_text(x + length + 4, y + 10, f"{rows[name][who]:.1f}", 'font-size="10"'))
    return "\n".join([*parts, "</svg>\n"])
