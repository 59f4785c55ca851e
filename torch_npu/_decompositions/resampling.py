"""Resizing by any factor, for what CANN lacks or would place elsewhere: see Note [Scale factors]."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from torch_npu._decompositions._table import aten, borrow, decomposes, widened
from torch_npu._decompositions._taps import Taps, blend, count, spread


class Axis(NamedTuple):
    old: int
    new: int
    corners: bool
    factor: float | None
    beside: Tensor

    @property
    def step(self) -> float:
        """The distance between samples, in elements of the input."""
        if self.corners:
            return (self.old - 1) / (self.new - 1) if self.new > 1 else 0
        return 1 / self.factor if self.factor and self.factor > 0 else self.old / self.new

    def samples(self, offset: float, dtype: torch.dtype | None = None) -> Tensor:
        return (count(self.new, self.beside, dtype or self.beside.dtype)[:, None] + offset) * self.step

    def centres(self) -> Tensor:
        return self.samples(0) if self.corners else self.samples(0.5) - 0.5

    def taps(self, positions: Tensor, weights: Tensor | None = None) -> Taps:
        return Taps(positions.long().clamp(0, self.old - 1), weights)

    def is_unsettled(self) -> bool:
        """Whether some of torch's kernels go by the factor and others, taking a short cut, by the sizes."""
        return (
            self.old > 1
            and self.new in (self.old, 2 * self.old)
            and not self.corners
            and self.step != self.old / self.new
        )


def triangle(distance: Tensor) -> Tensor:
    return (1 - distance).clamp_min(0)


def cubic(a: float, distance: Tensor) -> Tensor:
    near = ((a + 2) * distance - (a + 3)) * distance * distance + 1
    far = (((distance - 5) * distance + 8) * distance - 4) * a
    return torch.where(distance < 1, near, far).masked_fill_(distance >= 2, 0)


def lanczos(distance: Tensor) -> Tensor:
    angle = distance * math.pi
    value = 3 * angle.sin() * (angle / 3).sin() / (angle * angle)
    return value.masked_fill_(distance == 0, 1).masked_fill_(distance >= 3, 0)


def nearest(offset: float, axis: Axis) -> Taps:
    return axis.taps(axis.samples(offset, torch.float32))


def linear(axis: Axis) -> Taps:
    centres = axis.centres().clamp_min(0)
    positions = centres.floor() + count(2, centres, centres.dtype)
    return axis.taps(positions, triangle((positions - centres).abs()))


def bicubic(axis: Axis) -> Taps:
    centres = axis.centres()
    positions = centres.floor() + (count(4, centres, centres.dtype) - 1)
    return axis.taps(positions, cubic(-0.75, (positions - centres).abs()))


def antialiased(shape: Callable[[Tensor], Tensor], radius: int, axis: Axis) -> Taps:
    """When shrinking, the filter is stretched to cover every element of the input."""
    stretch = max(axis.step, 1)
    centres = axis.samples(0.5)
    first = (centres - radius * stretch + 0.5).floor().clamp_min(0)
    positions = first + count(2 * math.ceil(radius * stretch) + 1, centres, centres.dtype)
    weights = shape((positions - centres + 0.5).abs() / stretch).masked_fill_(positions >= axis.old, 0)
    total = weights.sum(1, keepdim=True)
    return axis.taps(positions, weights / total.masked_fill(total == 0, 1))


def register(name: str, method: Callable[[Axis], Taps]) -> None:
    copies = "nearest" in name
    forward = getattr(aten, name).default

    def axes(old: Sequence[int], new: list[int], settings: Sequence[Any], beside: Tensor) -> list[Axis]:
        corners, *factors = (False, *settings) if copies else settings
        return [Axis(a, b, corners, f, beside) for a, b, f in zip(old[2:], new, factors, strict=True)]

    @decomposes(forward)
    @widened
    def resize(x: Tensor, size: list[int], *settings: Any) -> Any:
        forward(x.to("meta"), size, *settings)  # raises for bad sizes
        each = axes(x.shape, size, settings, x)
        # The CPU blends bytes in fixed point.
        if not (x.is_floating_point() or (copies and x.dtype == torch.uint8)) or any(
            map(Axis.is_unsettled, each)
        ):
            return NotImplemented
        return blend(x, [method(axis) for axis in each])

    @decomposes(getattr(aten, f"{name}_backward").default)
    @widened
    def resize_backward(grad: Tensor, size: list[int], input_shape: list[int], *settings: Any) -> Any:
        each = axes(input_shape, size, settings, grad)
        if any(map(Axis.is_unsettled, each)):
            return NotImplemented
        return spread(grad, [method(axis) for axis in each], input_shape)


for rank, prefix in enumerate(("", "bi", "tri"), 1):
    register(f"upsample_nearest{rank}d", functools.partial(nearest, 0))
    register(f"_upsample_nearest_exact{rank}d", functools.partial(nearest, 0.5))
    register(f"upsample_{prefix}linear{rank}d", linear)
register("upsample_bicubic2d", bicubic)
register("_upsample_bilinear2d_aa", functools.partial(antialiased, triangle, 1))
register("_upsample_bicubic2d_aa", functools.partial(antialiased, functools.partial(cubic, -0.5), 2))
register("_upsample_lanczos2d_aa", functools.partial(antialiased, lanczos, 3))

borrow(aten.grid_sampler_2d.default, aten.channel_shuffle.default)
