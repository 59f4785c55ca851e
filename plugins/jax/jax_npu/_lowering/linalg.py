"""Solvers and factorizations."""

import math

from .._graph.tensors import Dtype, Tensor
from .builder import Builder
from .control import repeat
from .conversions import convert
from .indexing import pick
from .pointwise import magnitude
from .products import matmul
from .program import Op
from .reductions import reduce
from .rules import rule
from .values import expand, full, parts, unsqueeze


def _adjoint(b: Builder, x: Tensor) -> Tensor:
    return b.conjugate(x).transpose()


def _rows_and_columns(b: Builder, x: Tensor) -> tuple[Tensor, Tensor]:
    return b.iota(x.shape[-2:], 0), b.iota(x.shape[-2:], 1)


def _eye(b: Builder, shape: tuple[int, ...], dtype: Dtype) -> Tensor:
    if 0 in shape:
        return Tensor.empty(shape, dtype)
    return expand(convert(b, b.compare("eq", b.iota(shape[-2:], 0), b.iota(shape[-2:], 1)), dtype), shape)


def _solve(b: Builder, a: Tensor, rhs: Tensor, lower: bool, unit: bool = False) -> Tensor:
    """x for which a @ x is rhs."""
    dtype = a.dtype
    a, rhs = b.widen("TriangularSolve", a), b.widen("TriangularSolve", rhs)
    if unit and a.dtype is not Dtype.float32:  # the kernel has that setting for float32 alone
        a, unit = b.where(b.compare("eq", *_rows_and_columns(b, a)), 1, a), False
    out, unused = Tensor.empty(rhs.shape, a.dtype), Tensor.empty(a.shape, a.dtype)
    return b.cast(
        b.call("TriangularSolve", [out, unused], rhs, a, not lower, False, unit, out, unused), dtype
    )


@rule("triangular_solve")
def _triangular_solve(b: Builder, op: Op, a: Tensor, rhs: Tensor) -> Tensor:
    form, is_left, lower = op.word("transpose_a"), op.value("left_side"), op.value("lower")
    a = b.conjugate(a) if form == "ADJOINT" else a
    if (form != "NO_TRANSPOSE") == is_left:
        a, lower = a.transpose(), not lower
    solved = _solve(b, a, rhs if is_left else rhs.transpose(), lower, op.value("unit_diagonal"))
    return solved if is_left else solved.transpose()


def _lower_factor(b: Builder, a: Tensor) -> Tensor:
    """By halves, from the lower triangle. The last element is NaN unless `a` is positive definite."""
    count = a.shape[-1]
    if count == 1:
        real = parts(a)[0]
        return convert(b, b.map("sqrt", b.where(b.compare("gt", real, 0), real, math.nan)), a.dtype)
    half = count // 2
    top, bottom = a.slice(-2, 0, half), a.slice(-2, half, count)
    first = _lower_factor(b, top.slice(-1, 0, half))
    across = _solve(b, first, _adjoint(b, bottom.slice(-1, 0, half)), lower=True)
    below = _adjoint(b, across)
    last = _lower_factor(b, b.sub(bottom.slice(-1, half, count), matmul(b, below, across)))
    upper = b.concat([first, full(across.shape, 0, a.dtype)], -1)
    return b.concat([upper, b.concat([below, last], -1)], -2)


@rule("cholesky")
def _cholesky(b: Builder, op: Op, a: Tensor) -> Tensor:
    lower, count = op.value("lower", False), a.shape[-1]
    factor = _lower_factor(b, a if lower else a.transpose())
    corner = factor.slice(-1, count - 1, count).slice(-2, count - 1, count)
    factor = b.where(b.compare("eq", corner, corner), factor, math.nan)
    return factor if lower else factor.transpose()


def _column(b: Builder, x: Tensor, position: Tensor) -> Tensor:
    return unsqueeze(pick(b, x, {x.rank - 1: position}), -1)


def _column_sums(b: Builder, x: Tensor) -> Tensor:
    return unsqueeze(reduce(b, "add", x, [x.rank - 2]), -2)


def _reflector(b: Builder, column: Tensor, position: Tensor) -> Tensor:
    """Zeros, then 1 at `position`, then the rest of `column`."""
    rows = b.iota([column.shape[-2], 1], 0)
    return b.where(
        b.compare("gt", rows, position), column, convert(b, b.compare("eq", rows, position), column.dtype)
    )


def _reflected(b: Builder, x: Tensor, vector: Tensor, scale: Tensor) -> Tensor:
    return b.sub(x, b.mul(b.mul(vector, scale), matmul(b, _adjoint(b, vector), x)))


@rule("@Qr")
def _qr(b: Builder, op: Op, a: Tensor) -> list[Tensor]:
    """LAPACK's geqrf. The kernel for QR gives no reflectors."""
    (rows, columns), count = _rows_and_columns(b, a), op.results[1].shape[-1]
    rows = rows.slice(1, 0, 1)

    def step(position: Tensor, a: Tensor, scales: Tensor) -> list[Tensor]:
        column = _column(b, a, position)
        head = unsqueeze(pick(b, column, {a.rank - 2: position}), -1)
        tail = magnitude(b, b.where(b.compare("gt", rows, position), column, 0))
        largest = unsqueeze(reduce(b, "maximum", tail, [a.rank - 2]), -2)
        unit = b.binary("maximum", largest, magnitude(b, head))  # so that no square overflows
        rest, first = b.div(tail, unit), b.div(magnitude(b, head), unit)
        norm = b.mul(unit, b.map("sqrt", b.add(_column_sums(b, b.mul(rest, rest)), b.mul(first, first))))
        is_done = b.binary("and", b.compare("eq", largest, 0), b.compare("eq", parts(head)[1], 0))
        turned = convert(b, b.where(b.map("signbit", parts(head)[0]), norm, b.neg(norm)), a.dtype)
        diagonal = b.where(is_done, head, turned)
        scale = b.where(is_done, 0, b.div(b.sub(diagonal, head), diagonal))
        vector = _reflector(b, b.where(is_done, 0, b.div(column, b.sub(head, diagonal))), position)
        stored = b.where(b.compare("eq", rows, position), diagonal, vector)
        stored = b.where(b.compare("lt", rows, position), column, stored)
        a = b.where(b.compare("gt", columns, position), _reflected(b, a, vector, b.conjugate(scale)), a)
        is_this = b.compare("eq", b.iota([count], 0), position)
        return [b.where(b.compare("eq", columns, position), stored, a), b.where(is_this, scale, scales)]

    a, scales = repeat(b, count, step, a, full((*a.shape[:-2], 1, count), 0, a.dtype))
    return [a, b.reshape(scales, op.results[1].shape)]


@rule("@ProductOfElementaryHouseholderReflectors")
def _householder_product(b: Builder, op: Op, a: Tensor, scales: Tensor) -> Tensor:
    count = scales.shape[-1]
    eye = _eye(b, a.shape, a.dtype)

    def step(counter: Tensor, product: Tensor) -> list[Tensor]:
        position = b.sub(count - 1, counter)
        scale = _column(b, unsqueeze(scales, -2), position)
        return [_reflected(b, product, _reflector(b, _column(b, a, position), position), scale)]

    return repeat(b, count, step, eye)[0] if count else eye


@rule("@npu.svd")
def _svd(b: Builder, op: Op, a: Tensor) -> list[Tensor]:
    """From `primitives`: the singular values, and perhaps u and the adjoint of v."""
    if not a.numel:
        return [_eye(b, each.shape, each.dtype) for each in op.results]
    is_finite = reduce(b, "and", b.compare("lt", magnitude(b, a), math.inf), [a.rank - 2, a.rank - 1])
    is_finite = unsqueeze(unsqueeze(is_finite, -1), -1)
    a = b.widen("Svd", b.where(is_finite, a, 0))  # the kernel would fault, where JAX's users expect NaN
    (*batch, rows, columns), count = a.shape, op.shape[-1]
    has_vectors = len(op.results) > 1
    is_full = has_vectors and (op.results[1].shape[-1], op.results[2].shape[-2]) == (rows, columns)
    values = Tensor.empty(op.shape, a.dtype)
    u, v = (Tensor.empty([*batch, size, size if is_full else count], a.dtype) for size in (rows, columns))
    b.call("Svd", [values, u, v], a, is_full, has_vectors, values, u, v)
    results = [unsqueeze(parts(values)[0], -1), u, _adjoint(b, v)]
    return [
        b.reshape(b.cast(b.where(is_finite, x, math.nan), result.dtype), result.shape)
        for x, result in zip(results, op.results, strict=False)
    ]
