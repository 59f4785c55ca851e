"""Fourier transforms in single precision, as matrix products."""

import math
from typing import Any

import torch
from torch import Tensor

from torch_npu._decompositions._table import aten, decomposes

# A length up to the first is one product. A longer one is split into factors, each of at most the second.
DIRECT, LARGEST_PRIME = 128, 2048


def _smaller_factor(n: int) -> int:
    return next(factor for factor in range(math.isqrt(n), 0, -1) if n % factor == 0)


def _splits(n: int) -> bool:
    return n <= LARGEST_PRIME or (
        (factor := _smaller_factor(n)) > 1 and _splits(factor) and _splits(n // factor)
    )


def _roots(rows: int, columns: int, n: int, sign: int) -> Tensor:
    turns = torch.arange(rows, device="npu").outer(torch.arange(columns, device="npu")) % n
    angles = turns.float().mul_(sign * 2 * math.pi / n)
    return torch.complex(angles.cos(), angles.sin())


def _along_last(x: Tensor, sign: int) -> Tensor:
    n = x.size(-1)
    if n <= DIRECT or (inner := _smaller_factor(n)) == 1:
        return (x.reshape(-1, n) @ _roots(n, n, n, sign)).view(x.shape)
    # Cooley and Tukey: transform the columns of the signal folded into a matrix, twist, transform the rows.
    columns = _along_last(x.reshape(-1, inner, n // inner).mT, sign) * _roots(n // inner, inner, n, sign)
    return _along_last(columns.mT, sign).mT.reshape(x.shape)


def _transform(x: Tensor, dims: list[int], sign: int) -> Tensor:
    for dim in dims:
        x = _along_last(x.movedim(dim, -1), sign).movedim(-1, dim)
    return x


def _scale(lengths: list[int], normalization: int) -> float:
    return math.pow(math.prod(lengths), -normalization / 2)


@decomposes(aten._fft_c2c.default)
def complex_to_complex(x: Tensor, dims: list[int], normalization: int, forward: bool) -> Any:
    lengths = [x.size(dim) for dim in dims]
    if x.dtype not in (torch.float32, torch.complex64) or not all(map(_splits, lengths)):
        return NotImplemented
    return _transform(x.to(torch.complex64), dims, -1 if forward else 1) * _scale(lengths, normalization)


@decomposes(aten._fft_r2c.default)
def real_to_complex(x: Tensor, dims: list[int], normalization: int, onesided: bool) -> Any:
    spectrum = complex_to_complex(x, dims, normalization, forward=True)
    if spectrum is NotImplemented or not onesided:
        return spectrum
    return spectrum.narrow(dims[-1], 0, x.size(dims[-1]) // 2 + 1).contiguous()


@decomposes(aten._fft_c2r.default)
def complex_to_real(x: Tensor, dims: list[int], normalization: int, length: int) -> Any:
    *others, last = dims
    lengths = [*(x.size(dim) for dim in others), length]
    if x.dtype != torch.complex64 or not all(map(_splits, lengths)):
        return NotImplemented
    half = _transform(x, others, 1).narrow(last, 0, length // 2 + 1)
    mirrored = half.narrow(last, 1, (length - 1) // 2).flip(last).conj()
    return _transform(torch.cat([half, mirrored], last), [last], 1).real * _scale(lengths, normalization)
