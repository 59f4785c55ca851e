"""dot_general, as matrix products of views."""

import math
from collections.abc import Sequence

from jaxlib.mlir.dialects import stablehlo

from .._graph import ops
from .._graph.tensors import Dtype, Tensor
from .builder import Builder
from .conversions import convert
from .program import Op
from .reductions import reduce
from .rules import rule
from .values import PARTS, full, others, parts, sizes, unsqueeze

_MOST_PRODUCTS = 1 << 24  # that are held at once, without the cube unit

Pair = tuple[Sequence[int], Sequence[int]]  # dimensions of the first operand, and of the second


def _sum_of_products(b: Builder, x: Tensor, y: Tensor) -> Tensor:
    """For integers and float64, which the cube unit does not take."""
    dtype, inner = x.dtype, x.shape[-1]
    if dtype.is_floating and dtype.itemsize < 4:
        x, y = b.cast(x, Dtype.float32), b.cast(y, Dtype.float32)
    step = max(_MOST_PRODUCTS // (x.numel // inner * y.shape[-1]), 1)
    total = full((), 0, x.dtype)
    for start in range(0, inner, step):
        stop = min(start + step, inner)
        products = b.mul(unsqueeze(x.slice(-1, start, stop), -1), unsqueeze(y.slice(-2, start, stop), -3))
        total = b.add(total, reduce(b, "add", products, [x.rank - 1]))
    return b.cast(total, dtype)


def matmul(b: Builder, x: Tensor, y: Tensor) -> Tensor:
    """Of two matrices, or of two batches of the same shape."""
    shape = (*x.shape[:-1], y.shape[-1])
    if not x.numel or not y.numel:
        return full(shape, 0, x.dtype)
    if x.shape[-1] == 1:
        return b.mul(x, y)
    if x.rank > 3:
        x, y = (b.reshape(each, [math.prod(shape[:-2]), *each.shape[-2:]]) for each in (x, y))
        return b.reshape(matmul(b, x, y), shape)
    if x.dtype in PARTS:
        (p, q), (r, s) = (map(b.contiguous, parts(each)) for each in (x, y))
        return b.complex(b.sub(matmul(b, p, r), matmul(b, q, s)), b.add(matmul(b, p, s), matmul(b, q, r)))
    operator = "Mm" if x.rank == 2 else "BatchMatMul"
    if not b.supports(operator, x.dtype):
        return _sum_of_products(b, x, y)
    out = Tensor.empty(shape, x.dtype)
    return b.call(operator, [out], x, y, out, ops.KEEP_DTYPE, op="matmul")


def _least_stride(x: Tensor, dims: Sequence[int]) -> float:
    return min((x.strides[dim] for dim in dims if x.shape[dim] > 1 and x.strides[dim]), default=math.inf)


def contract(b: Builder, x: Tensor, y: Tensor, batch: Pair, inner: Pair) -> Tensor:
    """The result has the batch, then the other dimensions of `x`, then those of `y`."""
    # The inner dimensions may go in any order. That of memory lets them merge without a copy.
    larger = int(y.numel > x.numel)
    pairs = sorted(zip(*inner, strict=True), key=lambda pair: -(x, y)[larger].strides[pair[larger]])
    left, right = ([pair[side] for pair in pairs] for side in (0, 1))
    rows, columns = others(x.rank, [*batch[0], *left]), others(y.rank, [*batch[1], *right])
    shape = [*sizes(x, [*batch[0], *rows]), *sizes(y, columns)]
    count = [size] if (size := math.prod(sizes(x, batch[0]))) != 1 else []

    def matrices(
        tensor: Tensor, leading: Sequence[int], first: Sequence[int], second: Sequence[int]
    ) -> Tensor:
        # If it takes a copy, one that keeps the innermost dimension is faster, and a gradient's is the same.
        if _least_stride(tensor, first) < _least_stride(tensor, second) < math.inf:
            return matrices(tensor, leading, second, first).transpose()
        each = [math.prod(sizes(tensor, first)), math.prod(sizes(tensor, second))]
        return b.reshape(tensor.permute([*leading, *first, *second]), [*count, *each])

    product = matmul(b, matrices(x, batch[0], rows, left), matrices(y, batch[1], right, columns))
    return b.reshape(product, shape)


def in_result_dtype(b: Builder, op: Op, x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    """The operands of a product, in the dtype of its result unless that is narrower."""
    widest = max((x.dtype, y.dtype), key=lambda dtype: dtype.itemsize)
    dtype = widest if widest.itemsize > op.dtype.itemsize else op.dtype
    return convert(b, x, dtype), convert(b, y, dtype)


def _is_wanted_transposed(op: Op, batch: int, rows: int) -> bool:
    """Whether a dimension of the first operand ends up last, as in einsum and the gradient of a weight."""
    user, *more = op.results[0].users or [None]
    if more or user is None or user.name != "transpose" or not rows:
        return False
    return batch <= user.ints("permutation")[-1] < batch + rows


@rule("dot_general")
def _dot_general(b: Builder, op: Op, x: Tensor, y: Tensor) -> Tensor:
    dims = stablehlo.DotDimensionNumbers(op["dot_dimension_numbers"])
    batch = dims.lhs_batching_dimensions, dims.rhs_batching_dimensions
    inner = dims.lhs_contracting_dimensions, dims.rhs_contracting_dimensions
    x, y = in_result_dtype(b, op, x, y)
    lead, rank = len(batch[0]), len(op.shape)
    rows = x.rank - lead - len(inner[0])
    if not _is_wanted_transposed(op, lead, rows):
        return convert(b, contract(b, x, y, batch, inner), op.dtype)
    swapped = convert(b, contract(b, y, x, batch[::-1], inner[::-1]), op.dtype)
    return swapped.permute([*range(lead), *range(rank - rows, rank), *range(lead, rank - rows)])
