"""A graph as an SVG, laid out in rows from top to bottom.

The layout takes one pass, so it suits any size. A row holds a few boxes that are near each other in the
program, and all users of a value share one lane past the rows between: so the picture stays narrow.
"""

import itertools
import statistics
from collections import defaultdict
from html import escape

from torchair._dumps.outline import Box

_WIDTH, _HEIGHT, _ROW, _GAP, _LANE = 184, 46, 76, 14, 10
_MOST_IN_A_ROW, _REACH, _LETTERS = 5, 3, 27
_FILLS = {"input": "#e3f1df", "constant": "#ececec", "output": "#fde9c8"}
_STYLE = (
    "text{font:11px monospace;text-anchor:middle;fill:#444}.op{font-weight:bold;font-size:12px;fill:#000}"
    "rect{stroke:#667}path{fill:none;stroke:#8a93a6;stroke-width:1.3}"
    "g:hover path{stroke:#d33;stroke-width:2.5}g:hover rect{stroke:#d33}"
)


def _rows(boxes: list[Box], users: dict[int, list[int]]) -> list[int]:
    rows, counts, front = [0] * len(boxes), defaultdict[int, int](int), 1
    is_late = [not box.sources and number in users for number, box in enumerate(boxes)]
    for number, box in enumerate(boxes):
        if not is_late[number]:
            row = max(1, front - _REACH, *(rows[source] + 1 for source in box.sources))
            new = {source for source in box.sources if is_late[source] and users[source][0] == number}
            while counts[row] >= _MOST_IN_A_ROW or (new and counts[row - 1] >= _MOST_IN_A_ROW):
                row += 1
            rows[number], front = row, max(front, row)
            counts[row] += 1
            for source in new:  # an input goes just above its first user, or higher if it has hundreds
                above = next((r for r in range(row - 1, -1, -1) if counts[r] < 2 * _MOST_IN_A_ROW), 0)
                rows[source] = above
                counts[above] += 1
    return rows


def _spread(items: list[tuple[float, float, float]]) -> list[float]:
    """Centres as near as may be to those wished for, given each item's (wish, width, weight), in order."""
    runs: list[list[float]] = []  # of items that touch: weighted sum of the wished starts, weight, count
    offsets, edge = [], 0.0
    for wish, width, weight in items:
        offsets.append(edge + width / 2)
        edge += width
        runs.append([(wish - offsets[-1]) * weight, weight, 1])
        while len(runs) > 1 and runs[-2][0] / runs[-2][1] > runs[-1][0] / runs[-1][1]:
            runs[-2:] = [[a + b for a, b in zip(*runs[-2:], strict=True)]]
    starts = [total / weight for total, weight, count in runs for _ in range(int(count))]
    return [round(start + offset) for start, offset in zip(starts, offsets, strict=True)]


def _tracks(boxes: list[Box], rows: list[int], users: dict[int, list[int]]) -> list[list[float]]:
    """For each box, its x, and then that of its lane in each row down to its last user."""
    tracks: list[list[float]] = [[] for _ in boxes]
    ends = [max((rows[user] for user in users.get(number, ())), default=0) for number in range(len(boxes))]
    in_row = defaultdict(list)
    for number, row in enumerate(rows):
        in_row[row].append(number)

    def wish(number: int) -> float:
        if tracks[number]:
            return tracks[number][-1]
        if boxes[number].sources:  # drawn toward the middle, or a long chain would drift
            return 0.8 * statistics.fmean(tracks[source][-1] for source in boxes[number].sources)
        partners = boxes[users[number][0]].sources if number in users else []
        known = [
            wish(each) for each in partners if tracks[each] or (boxes[each].sources and rows[each] <= row)
        ]
        return max(known, default=0) + 1

    lanes: list[int] = []
    for row in range(max(rows, default=0) + 1):
        lanes = [number for number in lanes if ends[number] > row]
        items = [(wish(number), _LANE, 3.0, number) for number in lanes]
        items = sorted(items + [(wish(number), _WIDTH + _GAP, 1.0, number) for number in in_row[row]])
        for item, x in zip(items, _spread([item[:3] for item in items]), strict=True):
            tracks[item[3]].append(x)
        lanes += in_row[row]
    return tracks


def _bend(x: float, y: float, to_x: float) -> str:
    """From the foot of a row to the head of the next."""
    middle, end = y + (_ROW - _HEIGHT) // 2, y + _ROW - _HEIGHT
    return f"V{y}C{x:g} {middle} {to_x:g} {middle} {to_x:g} {end}"


def _short(words: str, letters: int = _LETTERS) -> str:
    return escape(words if len(words) <= letters else words[: letters - 1] + "…")


def draw(boxes: list[Box], title: str) -> str:
    users = defaultdict(list)
    for number, box in enumerate(boxes):
        for source in dict.fromkeys(box.sources):
            users[source].append(number)
    rows = _rows(boxes, users)
    for number, box in enumerate(boxes):  # a later user may have found room above the first
        if not box.sources and number in users:
            rows[number] = min(rows[number], *(rows[user] - 1 for user in users[number]))
    tracks = _tracks(boxes, rows, users)
    shapes = []
    for number, (box, row, track) in enumerate(zip(boxes, rows, tracks, strict=True)):
        x, y = track[0], row * _ROW
        path = f"M{x:g} {y + _HEIGHT}"
        for step, (here, there) in enumerate(itertools.pairwise(track)):
            path += _bend(here, y + step * _ROW + _HEIGHT, there) if here != there else ""
        path += f"V{y + (len(track) - 1) * _ROW + _HEIGHT}"
        for user in users.get(number, ()):
            sources, foot = boxes[user].sources, (rows[user] - 1) * _ROW + _HEIGHT
            port = tracks[user][0] + round(_WIDTH * ((sources.index(number) + 1) / (len(sources) + 1) - 0.5))
            here = track[rows[user] - 1 - row]
            path += f"M{here:g} {foot}{_bend(here, foot, port)}m-3 -5l3 5l3 -5"
        fill = _FILLS.get("constant" if box.is_folded else box.op, "#dfe9fb")
        tip = "\n".join([box.name, box.results, *(f"{key}: {value}" for key, value in box.details.items())])
        shapes.append(
            f'<g><title>{escape(tip)}</title><path d="{path}"/>'
            f'<rect x="{x - _WIDTH // 2:g}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="6" '
            f'fill="{fill}"/>'
            f'<text class="op" x="{x:g}" y="{y + 14}">{_short(box.op, 24)}</text>'
            f'<text x="{x:g}" y="{y + 27}">{_short(box.name)}</text>'
            f'<text x="{x:g}" y="{y + 40}">{_short(box.results)}</text></g>'
        )
    xs = [x for track in tracks for x in track] or [0]
    middle, width = (min(xs) + max(xs)) / 2, max(max(xs) - min(xs) + _WIDTH + 40, 7 * len(title) + 40)
    height = (max(rows, default=0) + 1) * _ROW + 40
    left = middle - width / 2
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height}" '
            f'viewBox="{left:g} -40 {width:g} {height}"><style>{_STYLE}</style>',
            f'<rect x="{left:g}" y="-40" width="100%" height="100%" fill="#fff" style="stroke:none"/>',
            f'<text x="{middle:g}" y="-16">{escape(title)}</text>',
            *shapes,
            "</svg>\n",
        ]
    )
