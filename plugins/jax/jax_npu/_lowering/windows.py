"""reduce_window and select_and_scatter: pooling, its gradient, and the running reductions."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from .._graph.ir import Unsupported
from .._graph.tensors import Dtype, Tensor
from .builder import Builder, identity
from .indexing import put
from .movement import flip, pad
from .program import Op
from .reductions import accumulate, fold, reduce, scan
from .rules import binary_name, combiner, formula, rule, run_on_elements
from .values import expand, full, others, scalar, sizes, sliding, unpermute


class _Axis(NamedTuple):
    size: int = 1
    stride: int = 1
    dilation: int = 1
    spread: int = 1  # the dilation of the input
    edges: tuple[int, int] = (0, 0)


def _axes(op: Op) -> list[_Axis]:
    ones = [1] * len(op.operands[0].shape)
    names = "window_dimensions", "window_strides", "window_dilations", "base_dilations"
    return [
        _Axis(*each)
        for each in zip(*(op.ints(name, ones) for name in names), op.padding(len(ones)), strict=True)
    ]


def _padded(b: Builder, x: Tensor, value: Tensor, axes: Sequence[_Axis]) -> Tensor:
    return pad(b, x, value, [axis.edges for axis in axes], [axis.spread for axis in axes])


def _windows(b: Builder, x: Tensor, value: Tensor, axes: Sequence[_Axis]) -> Tensor:
    """A view with the dimensions of the result, and then those of a window."""
    x = _padded(b, x, value, axes)
    for dim, axis in enumerate(axes):
        x = sliding(x, dim, axis.size, axis.stride, axis.dilation)
    return x


class _Pool:
    """The form that the pooling kernels take: a batch, channels, and three axes that are padded evenly."""

    def __init__(
        self, b: Builder, x: Tensor, value: Any, axes: Sequence[_Axis], counts: Sequence[int]
    ) -> None:
        self.b, self.moving = b, self.moving_dims(axes)
        self.order = [*others(x.rank, self.moving), *self.moving]
        self.edges = [(0, 0)] * x.rank
        if not all(self._pads_itself(*each) for each in zip(axes, x.shape, counts, strict=True)):
            x, self.edges = _padded(b, x, scalar(value, x.dtype), axes), [axis.edges for axis in axes]
            axes = [_Axis(axis.size, axis.stride) for axis in axes]
        spatial = [_Axis()] * (3 - len(self.moving)) + [axes[dim] for dim in self.moving]
        self.window = [[axis.size for axis in spatial], [axis.stride for axis in spatial]]
        self.window.append([axis.edges[0] for axis in spatial])
        self.shape, self.counts, self.x = x.shape, counts, self.packed(x)
        self.pooled_shape = (*self.x.shape[: 5 - len(self.moving)], *(counts[dim] for dim in self.moving))

    @staticmethod
    def moving_dims(axes: Sequence[_Axis]) -> list[int]:
        return [dim for dim, axis in enumerate(axes) if axis._replace(dilation=1) != _Axis()]

    @classmethod
    def suits(cls, axes: Sequence[_Axis]) -> bool:
        return 1 <= len(cls.moving_dims(axes)) <= 3 and all(axis.dilation == 1 for axis in axes)

    @staticmethod
    def _pads_itself(axis: _Axis, length: int, count: int) -> bool:
        low = axis.edges[0]
        gives = (length + 2 * low - axis.size) // axis.stride + 1
        return axis.spread == 1 and 0 <= low <= axis.size // 2 and axis.size <= length and gives == count

    def packed(self, x: Tensor) -> Tensor:
        batch, *channels = sizes(x, others(x.rank, self.moving)) or [1]
        spatial = [1] * (3 - len(self.moving)) + sizes(x, self.moving)
        return self.b.reshape(x.permute(self.order), [batch, math.prod(channels), *spatial])

    def unpacked(self, x: Tensor, shape: Sequence[int]) -> Tensor:
        return unpermute(self.b.reshape(x, [shape[dim] for dim in self.order]), self.order)

    def maxima(self) -> tuple[Tensor, Tensor]:
        out, positions = (
            Tensor.empty(self.pooled_shape, self.x.dtype),
            Tensor.empty(self.pooled_shape, Dtype.int32),
        )
        self.b.call(
            "MaxPool3dWithArgmax", [out, positions], self.x, *self.window, [1] * 3, False, out, positions
        )
        return self.unpacked(out, self.counts), positions

    def sums(self) -> Tensor:
        out = Tensor.empty(self.pooled_shape, self.x.dtype)
        return self.unpacked(
            self.b.call("AvgPool3d", [out], self.x, *self.window, False, True, 1, out), self.counts
        )

    def spread(self, source: Tensor) -> Tensor:
        """Adds each element of `source` where the maximum of its window is."""
        b, out = self.b, Tensor.empty(self.x.shape, self.x.dtype)
        operands = self.packed(source), self.x, self.maxima()[1]
        b.call("MaxPool3dWithArgmaxBackward", [out], *operands, *self.window, [1] * 3, False, out)
        crop = [(-low, -high) for low, high in self.edges]
        return pad(b, self.unpacked(out, self.shape), scalar(0, out.dtype), crop)


def _running(x: Tensor, axes: Sequence[_Axis]) -> tuple[int, list[int]] | None:
    """For the windows of cumsum and its kin: the dimension, and those to reverse before and after."""
    dims = _Pool.moving_dims(axes)
    if len(dims) == 1:
        count = x.shape[dims[0]]
        for edges, reversal in (((count - 1, 0), []), ((0, count - 1), dims)):
            if axes[dims[0]] == _Axis(count, edges=edges):
                return dims[0], reversal
    return None


def _pooled(b: Builder, name: str, x: Tensor, axes: Sequence[_Axis], shape: Sequence[int]) -> Tensor:
    if running := _running(x, axes):
        dim, reversal = running
        return flip(b, accumulate(b, name, flip(b, x, reversal), dim), reversal)
    neutral = identity(name, x.dtype)
    operator = {"add": "AvgPool3d", "maximum": "MaxPool3dWithArgmax"}.get(name)
    if operator and x.numel and b.supports(operator, x.dtype) and _Pool.suits(axes):
        pool = _Pool(b, x, neutral, axes, shape)
        return pool.sums() if name == "add" else pool.maxima()[0]
    x = _padded(b, x, scalar(neutral, x.dtype), axes)
    for dim, axis in enumerate(axes):
        x = reduce(b, name, sliding(x, dim, axis.size, axis.stride, axis.dilation), [x.rank])
    return x


@rule("reduce_window")
def _reduce_window(b: Builder, op: Op, *operands: Tensor) -> Tensor | list[Tensor]:
    half, axes, region = len(operands) // 2, _axes(op), op.regions[0]
    tensors, initial = operands[:half], operands[half:]
    if (name := binary_name(region)) not in ("", "sub"):
        return b.binary(name, initial[0], _pooled(b, name, tensors[0], axes, op.shape))
    combine = combiner(b, region)
    if (running := _running(tensors[0], axes)) is None:
        windows = [_windows(b, x, value, axes) for x, value in zip(tensors, initial, strict=True)]
        results = fold(b, combine, windows, range(len(axes), 2 * len(axes)))
    else:
        dim, reversal = running
        in_order = (lambda left, right: combine(right, left)) if reversal else combine
        results = [
            flip(b, x, reversal) for x in scan(b, in_order, [flip(b, x, reversal) for x in tensors], dim)
        ]
    return combine([expand(each, op.shape) for each in initial], results)


@rule("select_and_scatter")
def _select_and_scatter(b: Builder, op: Op, x: Tensor, source: Tensor, initial: Tensor) -> Tensor:
    (select, scatter), axes = op.regions, _axes(op)
    if not source.numel:
        return expand(initial, op.shape)
    if binary_name(scatter) not in ("add", "or" if x.dtype is Dtype.bool else "add"):
        raise Unsupported("only sums can be scattered")
    is_pool = formula(b, select.results[0], select) == "GE(x0,x1)" and _Pool.suits(axes)
    if is_pool and b.supports("MaxPool3dWithArgmaxBackward", x.dtype):
        return b.add(initial, _Pool(b, x, -math.inf, axes, source.shape).spread(source))

    def choose(left: Sequence[Tensor], right: Sequence[Tensor]) -> list[Tensor]:
        wins = b.binary(
            "and", run_on_elements(b, select, [left[0], right[0]])[0], b.compare("lt", left[1], x.numel)
        )
        keeps = b.binary("or", wins, b.compare("eq", right[1], x.numel))
        return [b.where(keeps, *pair) for pair in zip(left, right, strict=True)]

    # The padding has the position after the last, and is chosen only by a window that has nothing else.
    dtype = Dtype.int32 if x.numel < 1 << 31 else Dtype.int64
    positions = _windows(b, b.reshape(b.iota([x.numel], 0, dtype), x.shape), scalar(x.numel, dtype), axes)
    _, chosen = fold(b, choose, [_windows(b, x, initial, axes), positions], range(x.rank, 2 * x.rank))
    out = b.copy(full([x.numel + 1], 0, source.dtype))
    put(b, out, {0: chosen}, source, adds=True)
    return b.add(initial, b.reshape(out.slice(0, 0, x.numel), x.shape))
