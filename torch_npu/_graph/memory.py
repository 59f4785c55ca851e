"""The static memory plan: where each buffer lies, among the blocks of memory that a call is given."""

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from .ir import Graph, Node
from .tensors import Buffer

CONSTANTS, SCRATCH, FIRST_INPUT = range(3)  # as graph::Slot
_NEIGHBOURHOOD = 32  # positions
_MOST_HOSTS = 8


def _room_for(buffer: Buffer) -> int:
    """A kernel may write up to 32 bytes beyond a tensor, and is fastest on multiples of 512."""
    return (buffer.size + 32 + 511) // 512 * 512


class Place(NamedTuple):
    slot: int
    offset: int


@dataclass
class Plan:
    slot_sizes: list[int]
    places: dict[Buffer, Place]
    free_from: dict[Node, int]  # where the scratch memory is free for a node's workspace


@dataclass
class _Region:
    """Memory that temporaries may use up to a position."""

    slot: int
    size: float
    until: float
    taken: dict[int, list[tuple[int, int, int, int]]] = field(default_factory=lambda: defaultdict(list))

    def claim(self, room: int, first: int, last: int) -> int | None:
        if room > self.size or last >= self.until:
            return None
        near = [self.taken[key] for key in range(first // _NEIGHBOURHOOD, last // _NEIGHBOURHOOD + 1)]
        offset = 0
        for begin, end, born, dies in sorted({each for claims in near for each in claims}):
            if born <= last and first <= dies:
                if begin >= offset + room:
                    break
                offset = max(offset, end)
        if offset + room > self.size:
            return None
        for claims in near:
            claims.append((offset, offset + room, first, last))
        return offset


def _lives(nodes: list[Node], order: list[Node]) -> dict[Buffer, tuple[int, int]]:
    """The first and the last position at which each buffer is needed. Appends the nodes to `order`."""
    lives: dict[Buffer, tuple[int, int]] = {}
    loops = []

    def visit(block: list[Node]) -> None:
        for node in block:
            start = len(order)
            order.append(node)
            for inner in node.blocks:
                visit(inner)
            used = [tensor.buffer for launch in node.launches for tensor in launch.tensors()]
            for buffer in node.reads() if node.blocks else used:
                lives[buffer] = min(lives.get(buffer, (start,))[0], start), len(order) - 1
            if node.op in ("while", "repeat"):
                loops.append((start, len(order) - 1))

    visit(nodes)
    for start, end in loops:
        for buffer, (first, last) in lives.items():
            if first < start <= last or first <= end < last:  # it outlives a pass of the loop
                lives[buffer] = min(first, start), max(last, end)
    return lives


def plan_memory(graph: Graph) -> Plan:
    external = [*graph.inputs, *graph.outputs]
    sizes = [0, 0, *(buffer.size for buffer in external)]
    places = {buffer: Place(FIRST_INPUT + index, 0) for index, buffer in enumerate(external)}
    order: list[Node] = []
    early = _lives(graph.setup, order)
    lives = _lives(graph.nodes, order)

    for buffer in early | lives:
        if buffer.data is not None or (buffer in early and buffer in lives):
            places[buffer] = Place(CONSTANTS, sizes[CONSTANTS])
            sizes[CONSTANTS] += _room_for(buffer)

    # A result's memory is idle until it is first written, as it would not yet be allocated in eager mode.
    hosts = sorted((each for each in graph.outputs if each in lives), key=lambda each: -each.size)
    regions = [_Region(places[host].slot, host.size, lives[host][0]) for host in hosts[:_MOST_HOSTS]]
    regions.append(_Region(SCRATCH, float("inf"), float("inf")))
    tops = [0] * len(order)
    for buffer, (first, last) in sorted((early | lives).items(), key=lambda item: -item[0].size):
        if buffer in places:
            continue
        room = _room_for(buffer)
        offers = ((region.slot, region.claim(room, first, last)) for region in regions)
        place = places[buffer] = next(Place(slot, offset) for slot, offset in offers if offset is not None)
        if place.slot == SCRATCH:
            tops[first : last + 1] = [max(top, place.offset + room) for top in tops[first : last + 1]]
    sizes[SCRATCH] = max(tops, default=0)
    return Plan(sizes, places, dict(zip(order, tops, strict=True)))
