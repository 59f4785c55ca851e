"""Fourier transforms, as matrix products: no kernel that we know of computes them."""

import math
from typing import Any

import numpy as np

from .._graph.tensors import Dtype, Tensor
from .builder import Builder
from .conversions import convert
from .movement import flip, pad
from .products import matmul
from .program import Op
from .rules import rule
from .values import COMPLEX, NUMPY, literal, parts, scalar

_MOST_DIRECT = 128  # points


def _turns(steps: Any, count: int, sign: int, dtype: Dtype) -> Tensor:
    return literal(np.exp(sign * 2j * np.pi * (steps % count) / count).astype(NUMPY[dtype]))


def _by_chirp(b: Builder, rows: Tensor, sign: int) -> Tensor:
    """Bluestein's: a transform of any length is a convolution, which may be padded to a power of 2."""
    count, dtype = rows.shape[1], rows.dtype
    length, steps = 1 << (2 * count - 2).bit_length(), np.arange(count) ** 2 % (2 * count)
    response = np.zeros(length, complex)
    response[:count] = np.exp(-sign * 1j * np.pi * steps / count)
    response[:-count:-1] = response[1:count]
    chirp = _turns(steps, 2 * count, sign, dtype)
    padded = pad(b, b.mul(rows, chirp), scalar(0, dtype), [(0, 0), (0, length - count)])
    spectrum = b.mul(
        _transform(b, padded, 1, -1), literal((np.fft.fft(response) / length).astype(NUMPY[dtype]))
    )
    return b.mul(_transform(b, spectrum, 1, 1).slice(1, 0, count), chirp)


def _transform(b: Builder, x: Tensor, dim: int, sign: int) -> Tensor:
    """Along one dimension, and not scaled."""
    x, count = x.transpose(dim, -1), x.shape[dim]
    rows = b.reshape(x, [x.numel // count, count])
    factor = max(each for each in range(1, math.isqrt(count) + 1) if count % each == 0)
    if count <= _MOST_DIRECT:
        rows = matmul(b, rows, _turns(np.outer(range(count), range(count)), count, sign, x.dtype))
    elif factor == 1:
        rows = _by_chirp(b, rows, sign)
    else:  # Cooley and Tukey's: down the columns of a grid, a twist, and along its rows
        grid = _transform(b, b.reshape(rows, [rows.shape[0], factor, count // factor]), 1, sign)
        twist = _turns(np.outer(range(factor), range(count // factor)), count, sign, x.dtype)
        rows = _transform(b, b.mul(grid, twist), 2, sign).transpose()
    return b.reshape(rows, x.shape).transpose(dim, -1)


@rule("fft")
def _fft(b: Builder, op: Op, x: Tensor) -> Tensor:
    kind, lengths = op.word("fft_type"), op.ints("fft_length")
    *outer, last = range(x.rank - len(lengths), x.rank)
    if kind in ("FFT", "RFFT"):
        x = _transform(b, convert(b, x, COMPLEX.get(x.dtype, x.dtype)), last, -1).slice(
            last, 0, op.shape[last]
        )
    for dim in outer:
        x = _transform(b, x, dim, 1 if kind[0] == "I" else -1)
    if kind[0] != "I":
        return x
    if kind == "IRFFT":
        x = b.concat([x, b.conjugate(flip(b, x.slice(last, 1, (lengths[-1] + 1) // 2), [last]))], last)
    x = _transform(b, x, last, 1)
    return b.div(parts(x)[0] if kind == "IRFFT" else x, math.prod(lengths))
