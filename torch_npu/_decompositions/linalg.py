"""Products and factorizations that CANN has no kernel for."""

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch._ops import OpOverload

from torch_npu._composing import Function
from torch_npu._decompositions._table import aten, decomposes, widened

# Elimination takes a dozen launches for each row, however many matrices there are. Beyond this many rows the
# host's LAPACK is the better way.
MOST_ROWS = 64


@decomposes(aten.mm.default, aten.bmm.default)
def complex_product(a: Tensor, b: Tensor) -> Any:
    if a.dtype != torch.complex64:
        return NotImplemented
    (ar, ai), (br, bi) = ((t.real.contiguous(), t.imag.contiguous()) for t in (a, b))
    return torch.complex(ar @ br - ai @ bi, ar @ bi + ai @ br)


@decomposes(aten.dot.default)
def dot(a: Tensor, b: Tensor) -> Any:
    return NotImplemented if a.dtype == torch.bool else (a * b).sum(dtype=a.dtype)


@decomposes(aten.vdot.default)
def vdot(a: Tensor, b: Tensor) -> Tensor:
    return a.conj().resolve_conj().dot(b)


@decomposes(aten.addbmm.default)
def addbmm(x: Tensor, a: Tensor, b: Tensor, *, beta: Any, alpha: Any) -> Any:
    if a.dim() != 3 or b.dim() != 3 or (a.size(0), a.size(2)) != b.shape[:2]:
        return NotImplemented
    return torch.addmm(x, a.transpose(0, 1).flatten(1), b.flatten(0, 1), beta=beta, alpha=alpha)


@decomposes(aten.linalg_cross.default)
@widened
def cross(a: Tensor, b: Tensor, *, dim: int) -> Any:
    if a.dtype != b.dtype or a.dim() != b.dim() or a.size(dim) != 3 or b.size(dim) != 3:
        return NotImplemented
    return a.roll(-1, dim) * b.roll(1, dim) - a.roll(1, dim) * b.roll(-1, dim)


def for_small_matrices(op: OpOverload, square: bool = True) -> Callable[[Function], Function]:
    def register(function: Function) -> Function:
        @decomposes(op)
        @functools.wraps(function)
        def checked(a: Tensor, *args: Any, **kwargs: Any) -> Any:
            plain = a.dtype in (torch.float32, torch.float64) and a.dim() >= 2
            if not plain or max(a.shape[-2:]) > MOST_ROWS or (square and a.size(-1) != a.size(-2)):
                return NotImplemented
            return function(a, *args, **kwargs)

        return function

    return register


def _first_failure(failed: Tensor, check: bool, name: str, is_matrix: bool) -> Tensor:
    """LAPACK's `info`: the number of the first step that failed, from 1, or else 0."""
    info = (failed.cumsum(-1) == 0).sum(-1).add_(1).mul_(failed.any(-1)).int()
    if check:
        aten._linalg_check_errors(info, name, is_matrix=is_matrix)
    return info


def _swapped(rows: Tensor, k: int, other: Tensor) -> Tensor:
    """`rows`, which is 0, 1, 2 and so on, with k and each matrix's `other` exchanged."""
    return torch.where(rows == k, other, rows.masked_fill(rows == other, k))


def _eliminate(a: Tensor, pivot: bool = True) -> tuple[Tensor, Tensor]:
    lu, rows = a.clone(), torch.arange(a.size(-2), device=a.device)
    pivots = rows[: min(a.shape[-2:])].expand(*a.shape[:-2], -1).clone()
    for k in range(pivots.size(-1)):
        if pivot:
            pivots[..., k] += lu[..., k:, k].abs().argmax(-1)
            lu = lu.take_along_dim(_swapped(rows, k, pivots[..., k, None]).unsqueeze(-1), -2)
        corner = lu[..., k, k, None, None]
        column = lu[..., k + 1 :, k, None].div_(corner.masked_fill(corner == 0, 1))
        lu[..., k + 1 :, k + 1 :] -= column * lu[..., k, None, k + 1 :]
    return lu, pivots.add_(1).int()


def _row_order(pivots: Tensor, count: int) -> Tensor:
    rows = torch.arange(count, device=pivots.device)
    order = rows.expand(*pivots.shape[:-1], -1)
    for k in range(pivots.size(-1)):
        order = order.gather(-1, _swapped(rows, k, pivots[..., k, None].long() - 1))
    return order


@for_small_matrices(aten.linalg_lu_factor_ex.default, square=False)
def lu_factor(a: Tensor, *, pivot: bool, check_errors: bool, name: str = "torch.linalg.lu_factor_ex") -> Any:
    lu, pivots = _eliminate(a, pivot)
    return lu, pivots, _first_failure(lu.diagonal(0, -2, -1) == 0, check_errors, name, a.dim() == 2)


@for_small_matrices(aten.lu_unpack.default, square=False)
def lu_unpack(lu: Tensor, pivots: Tensor, unpack_data: bool, unpack_pivots: bool) -> Any:
    rows, rank = lu.size(-2), min(lu.shape[-2:])
    if unpack_pivots and pivots.shape != (*lu.shape[:-2], rank):
        return NotImplemented
    permutation = lower = upper = lu.new_empty(0)
    if unpack_pivots:
        permutation = _row_order(pivots, rows).unsqueeze(-2) == torch.arange(rows, device=lu.device)[:, None]
    if unpack_data:
        lower = lu[..., :rank].tril(-1) + torch.eye(rows, rank, dtype=lu.dtype, device=lu.device)
        upper = lu[..., :rank, :].triu()
    return permutation.to(lu.dtype), lower, upper


@for_small_matrices(aten.linalg_lu.default, square=False)
def lu(a: Tensor, *, pivot: bool) -> Any:
    return lu_unpack(*_eliminate(a, pivot), True, pivot)


@for_small_matrices(aten.linalg_lu_solve.default)
def lu_solve(lu: Tensor, pivots: Tensor, b: Tensor, *, left: bool = True, adjoint: bool = False) -> Tensor:
    if not left:
        return lu_solve(lu, pivots, b.mT, adjoint=not adjoint).mT
    solve = torch.linalg.solve_triangular
    b = b.expand(*torch.broadcast_tensors(lu[..., :0, :0], b[..., :0, :0])[0].shape[:-2], -1, -1)
    order = _row_order(pivots, lu.size(-1)).unsqueeze(-1).expand(b.shape)
    if not adjoint:
        return solve(lu, solve(lu, b.gather(-2, order), upper=False, unitriangular=True), upper=True)
    x = solve(lu.mT, solve(lu.mT, b, upper=False), upper=True, unitriangular=True)
    return torch.empty_like(x).scatter_(-2, order, x)


@for_small_matrices(aten._linalg_solve_ex.default)
def solve(a: Tensor, b: Tensor, *, left: bool, check_errors: bool) -> Any:
    lu, pivots, info = lu_factor(a, pivot=True, check_errors=check_errors, name="torch.linalg.solve_ex")
    vectors = b.dim() == 1 or b.shape == a.shape[:-1]
    x = lu_solve(lu, pivots, b.unsqueeze(-1) if vectors else b, left=left)
    return x.squeeze(-1) if vectors else x, lu, pivots, info


@for_small_matrices(aten.linalg_inv_ex.default)
def inverse(a: Tensor, *, check_errors: bool) -> Any:
    lu, pivots, info = lu_factor(a, pivot=True, check_errors=check_errors, name="linalg.inv_ex")
    return lu_solve(lu, pivots, torch.eye(a.size(-1), dtype=a.dtype, device=a.device)), info


def _determinant_factors(a: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    # Autograd takes the factors of a contiguous matrix to be those of its transpose.
    lu, pivots = _eliminate(a.mT if a.is_contiguous() else a)
    diagonal = lu.diagonal(0, -2, -1)
    return (
        torch.where(pivots == torch.arange(1, a.size(-1) + 1, device=a.device), diagonal, -diagonal),
        lu,
        pivots,
    )


@for_small_matrices(aten._linalg_det.default)
def det(a: Tensor) -> Any:
    factors, lu, pivots = _determinant_factors(a)
    return factors.prod(-1), lu, pivots


@for_small_matrices(aten._linalg_slogdet.default)
def slogdet(a: Tensor) -> Any:
    factors, lu, pivots = _determinant_factors(a)
    return factors.sign().prod(-1), factors.abs().log_().sum(-1), lu, pivots


@for_small_matrices(aten.linalg_cholesky_ex.default)
def cholesky_ex(a: Tensor, *, upper: bool, check_errors: bool, name: str = "linalg.cholesky_ex") -> Any:
    lower = (a.mT if upper else a).clone()
    for k in range(a.size(-1)):
        column = lower[..., k:, k, None]
        column /= column[..., :1, :].sqrt()
        lower[..., k + 1 :, k + 1 :] -= column[..., 1:, :] * column[..., 1:, :].mT
    info = _first_failure(~(lower.diagonal(0, -2, -1) > 0), check_errors, name, a.dim() == 2)
    return lower.tril().mT if upper else lower.tril(), info


@for_small_matrices(aten.cholesky.default)
def cholesky(a: Tensor, upper: bool) -> Any:
    return cholesky_ex(a, upper=upper, check_errors=True, name="cholesky")[0]


@decomposes(aten._cholesky_solve_helper.default)
def cholesky_solve(b: Tensor, factor: Tensor, upper: bool) -> Tensor:
    lower, solve = factor.mH if upper else factor, torch.linalg.solve_triangular
    return solve(lower.mH, solve(lower, b, upper=False), upper=True)


@decomposes(aten.cholesky_inverse.default)
def cholesky_inverse(factor: Tensor, upper: bool) -> Any:
    if factor.dim() < 2 or factor.size(-1) != factor.size(-2) or (factor.diagonal(0, -2, -1) == 0).any():
        return NotImplemented
    return cholesky_solve(torch.eye(factor.size(-1), dtype=factor.dtype, device=factor.device), factor, upper)
