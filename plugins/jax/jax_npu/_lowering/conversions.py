"""Conversions of values, of bits, and of precision."""

import math

import ml_dtypes
import numpy as np

from .._graph.tensors import Dtype, Tensor, dense_strides
from .builder import Builder
from .integers import shift_right
from .program import Op
from .rules import rule
from .values import INTEGERS, NUMPY, PARTS, bits, extremes, full, parts, split_elements, viewed


def _saturated(b: Builder, x: Tensor, dtype: Dtype) -> Tensor:
    """NaN gives 0, and a number out of range the nearest integer. The kernel promises neither."""
    x = b.cast(x, Dtype.float32) if x.dtype.itemsize < 4 else x
    low, high = extremes(dtype)
    kind = NUMPY[x.dtype].type
    most = float(kind(high)) if float(kind(high)) == high else float(np.nextafter(kind(high), kind(0)))
    inside = b.cast(b.clamp(b.where(b.compare("eq", x, x), x, 0), float(low), most), dtype)
    return inside if most == high else b.where(b.compare("gt", x, most), high, inside)


def convert(b: Builder, x: Tensor, dtype: Dtype) -> Tensor:
    if x.dtype is dtype:
        return x
    if dtype is Dtype.bool:
        return b.compare("ne", x, 0)
    if dtype in PARTS and x.dtype not in PARTS:
        return b.complex(convert(b, x, PARTS[dtype]), full(x.shape, 0, PARTS[dtype]))
    if x.dtype in PARTS and dtype not in PARTS:
        return convert(b, parts(x)[0], dtype)
    if dtype not in INTEGERS or x.dtype is Dtype.bool:
        return b.cast(x, dtype)
    if x.dtype.is_floating:
        return _saturated(b, x, dtype)
    if x.dtype.itemsize == dtype.itemsize:
        return viewed(x, dtype)
    return b.bound(b.cast(x, dtype), *b.bounds(x))


@rule("convert", elementwise=True)
def _convert(b: Builder, op: Op, x: Tensor) -> Tensor:
    return convert(b, x, op.dtype)


def bitcast(b: Builder, x: Tensor, dtype: Dtype) -> Tensor:
    if x.dtype.itemsize >= dtype.itemsize:
        return viewed(x, dtype) if x.dtype.itemsize == dtype.itemsize else split_elements(x, dtype)
    count, x = x.shape[-1], b.contiguous(x)
    x = b.copy(x) if x.offset % count or x.buffer.size % dtype.itemsize else x
    return Tensor(x.buffer, dtype, x.shape[:-1], dense_strides(x.shape[:-1]), x.offset // count)


@rule("bitcast_convert", elementwise=True)
def _bitcast_convert(b: Builder, op: Op, x: Tensor) -> Tensor:
    return bitcast(b, x, op.dtype)


@rule("reduce_precision", elementwise=True)
def _reduce_precision(b: Builder, op: Op, x: Tensor) -> Tensor:
    own = ml_dtypes.finfo(NUMPY[x.dtype])
    exponent, mantissa, raw = op.value("exponent_bits"), op.value("mantissa_bits"), bits(x)
    if exponent >= own.nexp and mantissa >= own.nmant:
        return x
    if (lost := own.nmant - mantissa) > 0:  # to the nearest, and to even from a tie
        bias = b.add(b.binary("and", shift_right(b, raw, lost), 1), (1 << lost - 1) - 1)
        raw = b.binary("and", b.add(raw, bias), -(1 << lost))
    result = viewed(raw, x.dtype)
    if exponent < own.nexp:
        size, sign = b.map("abs", result), b.binary("and", raw, extremes(raw.dtype)[0])
        zero, reach = viewed(sign, x.dtype), 1 << exponent - 1
        infinite = b.where(b.compare("lt", raw, 0), full((), -math.inf, x.dtype), math.inf)
        result = b.where(b.compare("lt", size, 2.0 ** (2 - reach)), zero, result)
        result = b.where(b.compare("ge", size, 2.0**reach), infinite, result)
    return b.where(b.compare("eq", x, x), result, x if mantissa else math.inf)  # NaN needs a bit
