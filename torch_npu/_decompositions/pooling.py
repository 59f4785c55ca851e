"""Fractional max pooling, and the pooling that CANN lacks: dilated, of integers, or on Atlas training."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from torch_npu._decompositions._forms import into_outs
from torch_npu._decompositions._table import aten, decomposes, widened
from torch_npu._decompositions._taps import Taps, along, blend, count, laid_out, read, sliding, spread


class Windows(NamedTuple):
    """Along one axis. A tap outside the input has the position of the nearest one inside."""

    positions: Tensor
    inside: Tensor
    padded_sizes: Tensor | None = None


def regular(x: Tensor, axes: int, settings: Sequence[list[int]], ceil_mode: bool) -> list[Windows]:
    """`settings` are the size, stride, padding and dilation."""
    size, stride, padding, dilation = settings
    each = (
        values * axes if len(values) == 1 else values for values in (size, stride or size, padding, dilation)
    )
    result = []
    for length, k, step, pad, gap in zip(x.shape[-axes:], *each, strict=True):
        windows = (length + 2 * pad - gap * (k - 1) - 1 + ceil_mode * (step - 1)) // step + 1
        windows -= ceil_mode and (windows - 1) * step >= length + pad
        taps = sliding(windows, k, step, gap, x) - pad
        inside = (taps >= 0) & (taps < length)
        first = taps.masked_fill(~inside, length - 1).amin(1, keepdim=True)
        last = taps.masked_fill(~inside, 0).amax(1, keepdim=True)
        result.append(Windows(taps.maximum(first).minimum(last), inside, (taps < length + pad).sum(1, True)))
    return result


def adaptive(x: Tensor, size: Sequence[int]) -> list[Windows]:
    result = []
    for length, windows in zip(x.shape[-len(size) :], size, strict=True):
        scaled = count(windows, x)[:, None] * length
        last = (scaled + (length - 1)) // windows
        taps = scaled // windows + count(-(-length // windows) + (length % windows > 0), x)
        result.append(Windows(taps.minimum(last), taps <= last))
    return result


def fractional(x: Tensor, kernel: list[int], size: list[int], samples: Tensor) -> list[Windows]:
    """Each plane has windows of its own. As on the CPU, they are placed in the input's precision."""
    axes = len(size)
    samples = samples[: len(x)] if x.dim() == axes + 2 else samples[0]
    result = []
    for axis, (length, k, windows) in enumerate(zip(x.shape[-axes:], kernel, size, strict=True)):
        sample = samples[..., 1 - axis if axes == 2 else axis, None]
        step = x.new_full((), length - k) / x.new_full((), max(windows - 1, 1))
        starts = ((count(windows, x).to(x.dtype) + sample) * step).long() - (sample * step).long()
        starts[..., -1].fill_(length - k)
        taps = starts.clamp(0, length - k)[..., None] + count(k, x)
        taps = taps.view(*x.shape[:-axes], *[1] * axis, windows, k)
        result.append(Windows(taps, x.new_ones((), dtype=torch.bool)))
    return result


def read_windows(x: Tensor, axis: int, positions: Tensor) -> Tensor:
    if positions.dim() == 2:
        return read(x, axis, positions)
    shape = list(x.shape)
    shape[axis] = -1
    return x.gather(axis, along(positions.flatten(-2), axis).expand(shape)).unflatten(
        axis, positions.shape[-2:]
    )


def maxima(x: Tensor, windows: list[Windows]) -> tuple[Tensor, Tensor]:
    """As on the CPU, an index is that of the first maximum or of the last NaN."""
    plane = x.shape[-len(windows) :]
    values, indices = x, count(math.prod(plane), x).view(plane).expand(x.shape)
    lowest = -math.inf if x.is_floating_point() else torch.iinfo(x.dtype).min
    for axis in range(-1, -len(windows) - 1, -1):
        positions, inside, _ = windows[axis]
        taps = read_windows(values, axis, positions).masked_fill_(along(~inside, axis), lowest)
        best, is_nan = taps.argmax(axis, True), taps.isnan()
        last_nan = (is_nan * along(count(taps.shape[axis], x), axis)).amax(axis, True)
        best = torch.where(is_nan.any(axis, True), last_nan, best)
        values = taps.gather(axis, best).squeeze(axis)
        indices = read_windows(indices, axis, positions).gather(axis, best).squeeze(axis)
    return laid_out(values, x, len(windows)), laid_out(indices, x, len(windows))


def averaging(
    windows: list[Windows], dtype: torch.dtype, counts_padding: bool, divisor: int | None
) -> list[Taps]:
    result = []
    for axis, (positions, inside, padded_sizes) in enumerate(windows):
        sizes: Any = padded_sizes if counts_padding else inside.sum(1, True)
        result.append(
            Taps(positions, inside.to(dtype) / (sizes if divisor is None else 1 if axis else divisor))
        )
    return result


def register(axes: int) -> None:
    def op(name: str) -> Any:
        return getattr(aten, name.format(f"{axes}d")).default

    @decomposes(op("max_pool{}_with_indices"))
    def max_pool(x: Tensor, *settings: Any) -> Any:
        if x.dtype == torch.bool or x.is_complex():
            return NotImplemented
        return maxima(x, regular(x, axes, settings[:4], settings[4]))

    @decomposes(op("adaptive_max_pool{}"))
    def adaptive_max_pool(x: Tensor, size: list[int]) -> Any:
        return maxima(x, adaptive(x, size)) if x.is_floating_point() else NotImplemented

    @decomposes(op("fractional_max_pool{}"))
    def fractional_max_pool(x: Tensor, kernel: list[int], size: list[int], samples: Tensor) -> Any:
        if not x.is_floating_point() or samples.dtype != x.dtype:
            return NotImplemented
        shape = op("fractional_max_pool{}")(x.to("meta"), kernel, size, samples.to("meta"))[0].shape
        if x.numel() == 0:
            return x.new_empty(shape), x.new_empty(shape, dtype=torch.int64)
        return maxima(x, fractional(x, kernel, size, samples))

    @decomposes(*(op(f"{name}_backward") for name in MAXIMA))
    @widened
    def max_pool_backward(grad: Tensor, x: Tensor, *settings: Any) -> Tensor:
        planes = x.new_zeros(x.shape)
        planes.flatten(-axes).scatter_add_(-1, settings[-1].flatten(-axes), grad.flatten(-axes))
        return laid_out(planes, x, axes)

    @decomposes(op("max_unpool{}"))
    def max_unpool(x: Tensor, indices: Tensor, size: list[int], *unused: list[int]) -> Tensor:
        planes = x.new_zeros(*x.shape[:-axes], *size)
        planes.flatten(-axes).scatter_(-1, indices.flatten(-axes), x.flatten(-axes))
        return laid_out(planes, x, axes)

    def average_taps(x: Tensor, settings: Sequence[Any]) -> list[Taps]:
        return averaging(regular(x, axes, [*settings[:3], [1]], settings[3]), x.dtype, *settings[4:])

    @decomposes(op("avg_pool{}"))
    @widened
    def avg_pool(x: Tensor, *settings: Any) -> Any:
        return blend(x, average_taps(x, settings)) if x.is_floating_point() else NotImplemented

    @decomposes(op("avg_pool{}_backward"))
    @widened
    def avg_pool_backward(grad: Tensor, x: Tensor, *settings: Any) -> Any:
        return spread(grad, average_taps(x, settings), x.shape) if x.is_floating_point() else NotImplemented

    @decomposes(op("_adaptive_avg_pool{}"))
    @widened
    def adaptive_avg_pool(x: Tensor, size: list[int]) -> Any:
        return (
            blend(x, averaging(adaptive(x, size), x.dtype, False, None))
            if x.is_floating_point()
            else NotImplemented
        )


MAXIMA = ("max_pool{}_with_indices", "adaptive_max_pool{}", "fractional_max_pool{}")
register(2)
register(3)


# The functional forms of these two are composites over the operators with an underscore.
decomposes(aten.adaptive_avg_pool2d.out)(into_outs(aten._adaptive_avg_pool2d))
decomposes(aten.adaptive_avg_pool3d.out)(into_outs(aten._adaptive_avg_pool3d))
