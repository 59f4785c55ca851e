"""Convolution as a matrix product with an image's patches, for the geometries and chips that CANN lacks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from torch_npu._decompositions._table import aten, decomposes, widened
from torch_npu._decompositions._taps import add_back, laid_out, read, sliding


class Patches(NamedTuple):
    """How a kernel moves over an image. Each field has a value for every axis."""

    image: Sequence[int]
    kernel: Sequence[int]
    stride: Sequence[int]
    padding: Sequence[int]
    dilation: Sequence[int]
    places: Sequence[int] = ()  # if not as many as fit

    def counts(self) -> Sequence[int]:
        return self.places or [
            (n + 2 * p - d * (k - 1) - 1) // s + 1 for n, k, s, p, d in zip(*self[:5], strict=True)
        ]

    def tables(self, beside: Tensor) -> Iterator[Tensor]:
        for windows, k, step, gap in zip(self.counts(), self.kernel, self.stride, self.dilation, strict=True):
            yield sliding(windows, k, step, gap, beside)

    def cut(self, x: Tensor) -> Tensor:
        """From (batch, channels, *image) to (batch, channels * kernel, places)."""
        axes = len(self.image)
        taps = F.pad(x, [p for p in reversed(self.padding) for _ in range(2)]).flatten(0, 1)
        for axis, positions in enumerate(self.tables(x), -axes):
            taps = read(taps, axis, positions)
        taps = taps.permute(0, *range(2, 2 * axes + 1, 2), *range(1, 2 * axes, 2))
        return taps.unflatten(0, x.shape[:2]).flatten(1, axes + 1).flatten(2)

    def add_up(self, columns: Tensor) -> Tensor:
        """The transpose of `cut`."""
        axes = len(self.image)
        taps = columns.unflatten(2, self.counts()).unflatten(1, (-1, *self.kernel))
        taps = taps.permute(0, 1, *(dim for axis in range(axes) for dim in (2 + axes + axis, 2 + axis)))
        for axis, positions in reversed(list(enumerate(self.tables(columns), -axes))):
            length, pad = self.image[axis], self.padding[axis]
            taps = add_back(taps, axis, positions, length + 2 * pad).narrow(axis, pad, length)
        return taps.contiguous()


def grouped(x: Tensor, groups: int) -> Tensor:
    return x.flatten(2).unflatten(1, (groups, -1))


def filters(weight: Tensor, groups: int) -> Tensor:
    return weight.flatten(1).unflatten(0, (groups, -1))


def correlate(x: Tensor, weight: Tensor, patches: Patches, groups: int) -> Tensor:
    return (
        (filters(weight, groups) @ grouped(patches.cut(x), groups))
        .flatten(1, 2)
        .unflatten(2, patches.counts())
    )


def correlate_transposed(x: Tensor, weight: Tensor, patches: Patches, groups: int) -> Tensor:
    columns = (filters(weight, groups).mT @ grouped(x, groups)).flatten(1, 2)
    return widened(patches.add_up)(columns)


@decomposes(aten.convolution_overrideable.default)
def convolution(
    x: Tensor, weight: Tensor, bias: Tensor | None, stride: list[int], padding: list[int],
    dilation: list[int], transposed: bool, output_padding: list[int], groups: int,
) -> Tensor:  # fmt: skip
    settings = weight.shape[2:], stride, padding, dilation
    if transposed:
        each = zip(x.shape[2:], *settings, output_padding, strict=True)
        image = [(n - 1) * s - 2 * p + d * (k - 1) + 1 + extra for n, k, s, p, d, extra in each]
        result = correlate_transposed(x, weight, Patches(image, *settings, x.shape[2:]), groups)
    else:
        result = correlate(x, weight, Patches(x.shape[2:], *settings), groups)
    if bias is not None:
        result += bias.view(-1, *[1] * len(stride))
    return laid_out(result, x, len(stride))


@decomposes(aten.convolution_backward_overrideable.default)
def convolution_backward(
    grad: Tensor, x: Tensor, weight: Tensor, stride: list[int], padding: list[int], dilation: list[int],
    transposed: bool, output_padding: list[int], groups: int, wanted: list[bool],
) -> tuple[Tensor | None, ...]:  # fmt: skip
    image, places = (grad, x) if transposed else (x, grad)
    patches = Patches(image.shape[2:], weight.shape[2:], stride, padding, dilation, places.shape[2:])

    def of_weight() -> Tensor:
        # The batch joins the inner axis, so that the sum over it is rounded once.
        rows, columns = (grouped(t, groups).movedim(0, 2).flatten(2) for t in (places, patches.cut(image)))
        return torch.bmm(rows, columns.mT).view(weight.shape)

    return (
        (correlate if transposed else correlate_transposed)(grad, weight, patches, groups)
        if wanted[0]
        else None,
        of_weight() if wanted[1] else None,
        grad.sum([0, *range(2, grad.dim())]) if wanted[2] else None,
    )


@decomposes(aten.im2col.default)
def im2col(
    x: Tensor, kernel: list[int], dilation: list[int], padding: list[int], stride: list[int]
) -> Tensor:
    patches = Patches(x.shape[-2:], kernel, stride, padding, dilation)
    return patches.cut(x) if x.dim() == 4 else patches.cut(x[None])[0]


@decomposes(aten.col2im.default)
@widened
def col2im(
    x: Tensor, image: list[int], kernel: list[int], dilation: list[int], padding: list[int], stride: list[int]
) -> Tensor:
    patches = Patches(image, kernel, stride, padding, dilation)
    return patches.add_up(x) if x.dim() == 3 else patches.add_up(x[None])[0]
