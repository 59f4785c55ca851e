"""Borders that CANN does not take: cropped, wider than the input, or of a dtype that it lacks."""

from collections.abc import Callable

from torch import Tensor

from torch_npu._decompositions._table import aten, decomposes, widened
from torch_npu._decompositions._taps import Taps, blend, count, spread


def reflected(positions: Tensor, last: int) -> Tensor:
    return last - (last - positions.abs()).abs()


def replicated(positions: Tensor, last: int) -> Tensor:
    return positions.clamp(0, last)


def register(name: str, inside: Callable[[Tensor, int], Tensor]) -> None:
    def tables(x: Tensor, padding: list[int]) -> list[Taps]:
        sides = zip(reversed(x.shape), padding[::2], padding[1::2], strict=False)
        return [Taps(inside(count(a + n + b, x) - a, n - 1)[:, None]) for n, a, b in sides][::-1]

    @decomposes(getattr(aten, name).default)
    def pad(x: Tensor, padding: list[int]) -> Tensor:
        return blend(x, tables(x, padding))

    @decomposes(getattr(aten, f"{name}_backward").default)
    @widened
    def pad_backward(grad: Tensor, x: Tensor, padding: list[int]) -> Tensor:
        return spread(grad, tables(x, padding), x.shape)


for axes in (1, 2, 3):
    register(f"reflection_pad{axes}d", reflected)
    register(f"replication_pad{axes}d", replicated)
