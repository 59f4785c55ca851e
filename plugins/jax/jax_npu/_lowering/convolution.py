"""Convolutions. JAX writes their gradients as convolutions too, which are mapped back to CANN's own forms."""

import math
from typing import NamedTuple

from jaxlib.mlir.dialects import stablehlo

from .._graph import ops
from .._graph.tensors import Tensor
from .builder import Builder
from .conversions import convert
from .movement import flip, pad
from .products import contract, in_result_dtype
from .program import Op
from .rules import rule
from .values import drop, full, scalar, sliding, unpermute, unsqueeze

_MOST = 255  # of a kernel's size, a padding or a dilation: the narrowest of the limits of the chips
_MOST_STRIDE = 63


class _Axis(NamedTuple):
    count: int  # type: ignore[assignment]  # of results
    size: int  # of the kernel
    stride: int = 1
    dilation: int = 1
    spread: int = 1  # the dilation of the input
    low: int = 0

    @property
    def reach(self) -> int:
        return (self.size - 1) * self.dilation + 1

    def high(self, length: int) -> int:
        """The padding after an input of `length` that the last window ends with."""
        return (self.count - 1) * self.stride + self.reach - self.low - (length - 1) * self.spread - 1


def _padded(b: Builder, x: Tensor, axes: list[_Axis]) -> Tensor:
    edges = [(axis.low, axis.high(length)) for axis, length in zip(axes, x.shape[2:], strict=True)]
    return pad(b, x, scalar(0, x.dtype), [(0, 0), (0, 0), *edges], [1, 1, *(axis.spread for axis in axes)])


def _evenly_padded(b: Builder, x: Tensor, axes: list[_Axis], step: str) -> tuple[Tensor, list[int]]:
    """The kernels pad both ends alike, and ignore what is left of the input after their last `step`."""
    fits = (
        axis.spread == 1
        and 0 <= axis.low <= _MOST
        and 0 <= axis.low - axis.high(length) < getattr(axis, step)
        for axis, length in zip(axes, x.shape[2:], strict=True)
    )
    return (x, [axis.low for axis in axes]) if all(fits) else (_padded(b, x, axes), [0] * len(axes))


def _columns(axes: list[_Axis], *names: str) -> list[list[int]]:
    return [[getattr(axis, name) for axis in axes] for name in names]


def _forward(b: Builder, x: Tensor, kernel: Tensor, axes: list[_Axis], groups: int) -> Tensor:
    counts, strides, dilations = _columns(axes, "count", "stride", "dilation")
    x, padding = _evenly_padded(b, x, axes, "stride")
    out = Tensor.empty([x.shape[0], kernel.shape[0], *counts], x.dtype)
    geometry = strides, padding, dilations, False, [0] * len(axes), groups
    return b.call("Convolution", [out], x, kernel, None, *geometry, out, ops.KEEP_DTYPE)


def _transposed(b: Builder, x: Tensor, mirrored: Tensor, axes: list[_Axis], groups: int) -> Tensor:
    """For a dilated input, without multiplying by its zeros."""
    outputs, inputs, *window = mirrored.shape
    grouped = b.reshape(mirrored, [groups, outputs // groups, inputs, *window]).transpose(1, 2)
    kernel = b.reshape(grouped, [groups * inputs, outputs // groups, *window])
    padding, shape, edges = [], [x.shape[0], outputs], [(0, 0), (0, 0)]
    for axis, length in zip(axes, x.shape[2:], strict=True):
        low, high = axis.low - axis.reach + 1, axis.high(length) - axis.reach + 1
        padding.append(min(max(min(-low, -high), 0), _MOST))
        shape.append((length - 1) * axis.spread + axis.reach - 2 * padding[-1])
        edges.append((low + padding[-1], high + padding[-1]))
    spreads, dilations = _columns(axes, "spread", "dilation")
    out = Tensor.empty(shape, x.dtype)
    geometry = spreads, padding, dilations, True, [0] * len(axes), groups
    b.call("Convolution", [out], x, kernel, None, *geometry, out, ops.KEEP_DTYPE)
    out = pad(b, out, scalar(0, x.dtype), edges)
    for dim, axis in enumerate(axes, 2):
        out = out.slice(dim, 0, out.shape[dim], axis.stride)
    return out


def _weight_gradient(b: Builder, x: Tensor, kernel: Tensor, axes: list[_Axis], groups: int) -> Tensor:
    """For a kernel that is larger than the result. `groups` divide the batch."""
    counts, strides, dilations = _columns(axes, "count", "stride", "dilation")
    x, padding = _evenly_padded(b, x, axes, "dilation")
    shape = [kernel.shape[0], x.shape[0] // groups, *counts]
    out, unread = Tensor.empty(shape, x.dtype), full(shape, 0, x.dtype)
    operands = kernel.transpose(0, 1), x.transpose(0, 1), unread, shape[:1]
    geometry = dilations, padding, strides, False, [0] * len(axes), groups
    b.call(
        "ConvolutionBackward",
        [out],
        *operands,
        *geometry,
        (False, True, False),
        ops.KEEP_DTYPE,
        None,
        out,
        None,
    )
    return out.transpose(0, 1)


def _by_patches(b: Builder, x: Tensor, kernel: Tensor, axes: list[_Axis], groups: int) -> Tensor:
    """For any dtype and any number of axes."""
    patches, count = _padded(b, x, axes), len(axes)
    patches = b.reshape(patches, [x.shape[0], groups, x.shape[1] // groups, *patches.shape[2:]])
    for dim, axis in enumerate(axes, 3):
        patches = sliding(patches, dim, axis.size, axis.stride, axis.dilation)
    kernel = b.reshape(kernel, [groups, kernel.shape[0] // groups, *kernel.shape[1:]])
    inner = range(2, 3 + count), [2, *range(3 + count, 3 + 2 * count)]
    out = contract(b, kernel, patches, ([0], [1]), inner)
    return b.reshape(out, [groups * out.shape[1], *out.shape[2:]]).transpose(0, 1)


def _suits_the_cube(x: Tensor, kernel: Tensor, axes: list[_Axis], groups: int, window: str) -> bool:
    return (
        len(axes) <= 3
        and groups <= 65535
        and max(*x.shape, *kernel.shape, *(axis.count * axis.stride + axis.reach for axis in axes))
        <= 1_000_000
        and all(getattr(axis, window) <= _MOST for axis in axes)
        and all(
            max(axis.stride, axis.dilation, axis.spread) <= (_MOST, _MOST_STRIDE)[len(axes) == 3]
            for axis in axes
        )
    )


def _mirrored(b: Builder, op: Op, kernel: Tensor, order: list[int]) -> Tensor:
    """The gradient of an input has its kernel reversed, and a transposed convolution reverses it again."""
    source, spatial = op.operands[1].op, order[2:]
    if source and source.name == "reverse" and sorted(source.ints("dimensions")) == sorted(spatial):
        return convert(b, b.values[source.operands[0]], kernel.dtype).permute(order)
    return flip(b, kernel, range(2, kernel.rank))


@rule("convolution")
def _convolution(b: Builder, op: Op, x: Tensor, kernel: Tensor) -> Tensor:
    if not x.numel or not kernel.numel:
        return full(op.shape, 0, op.dtype)
    dims = stablehlo.ConvDimensionNumbers(op["dimension_numbers"])
    x, kernel = in_result_dtype(b, op, x, kernel)
    x = x.permute([dims.input_batch_dimension, dims.input_feature_dimension, *dims.input_spatial_dimensions])
    order = [dims.kernel_output_feature_dimension, dims.kernel_input_feature_dimension]
    kernel = kernel.permute(order := [*order, *dims.kernel_spatial_dimensions])
    reversal = [dim for dim, flag in enumerate(op.ints("window_reversal", []), 2) if flag]
    kernel, ones = flip(b, kernel, reversal), [1] * (x.rank - 2)
    settings = (op.ints(name, ones) for name in ("window_strides", "rhs_dilation", "lhs_dilation"))
    counts = [op.shape[dim] for dim in dims.output_spatial_dimensions]
    lows = [low for low, _ in op.padding(len(ones))]
    axes = [_Axis(*each) for each in zip(counts, kernel.shape[2:], *settings, lows, strict=True)]
    if not axes:
        x, kernel, axes = unsqueeze(x, 2), unsqueeze(kernel, 2), [_Axis(1, 1)]

    groups, batch_groups = op.value("feature_group_count"), op.value("batch_group_count")
    has_kernel = b.supports("Convolution", x.dtype)
    is_gradient = groups == 1 and math.prod(counts) < math.prod(kernel.shape[2:])
    if has_kernel and is_gradient and _suits_the_cube(x, kernel, axes, batch_groups, "count"):
        out = _weight_gradient(b, x, kernel, axes, batch_groups)
    else:
        if batch_groups > 1:
            groups, (batch, features, *lengths) = batch_groups, x.shape
            x = b.reshape(x, [groups, batch // groups, features, *lengths]).transpose(0, 1)
            x = b.reshape(x, [batch // groups, groups * features, *lengths])
        if not has_kernel or not _suits_the_cube(x, kernel, axes, groups, "size"):
            out = _by_patches(b, x, kernel, axes, groups)
        elif any(axis.spread > 1 for axis in axes) and not reversal:
            out = _transposed(b, x, _mirrored(b, op, kernel, order), axes, groups)
        else:
            out = _forward(b, x, kernel, axes, groups)
    order = [dims.output_batch_dimension, dims.output_feature_dimension, *dims.output_spatial_dimensions]
    return convert(b, unpermute(out if counts else drop(out, [2]), order), op.dtype)
