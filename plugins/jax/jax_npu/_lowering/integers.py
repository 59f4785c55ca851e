"""Division, shifts and counts of bits. XLA gives each a result for every operand, and the kernels do not."""

from .._graph.ir import Operand
from .._graph.tensors import Dtype, Tensor
from .builder import Builder
from .program import Op
from .rules import rule
from .values import UNSIGNED, bits, extremes, scalar, signed, viewed

_TRUE = scalar(True, Dtype.bool)


def _width(x: Tensor) -> int:
    return 8 * x.dtype.itemsize


def _safe_divisor(b: Builder, y: Tensor) -> Tensor:
    """1 in place of 0, and of -1, by which the least integer cannot be divided."""
    if b.bounds(y)[0] > 0:
        return y
    if y.dtype in UNSIGNED:
        return b.where(b.compare("eq", y, 0), 1, y)
    return b.where(b.binary("or", b.compare("eq", y, 0), b.compare("eq", y, -1)), 1, y)


def _unsigned_quotient(b: Builder, x: Tensor, y: Tensor) -> Tensor:
    """In 64 bits, where nothing is wider: half of x is positive, and leaves the result at most 1 short."""
    half = viewed(b.map("quotient", signed(shift_right(b, x, 1)), signed(y)), x.dtype)
    estimate = b.where(b.compare("lt", signed(y), 0), 0, b.add(half, half))
    is_short = b.compare("ge", b.sub(x, b.mul(estimate, y)), y)
    return b.add(estimate, b.cast(is_short, x.dtype))


def quotient(b: Builder, x: Tensor, y: Tensor) -> Tensor:
    safe = _safe_divisor(b, y)
    result = _unsigned_quotient(b, x, safe) if x.dtype is Dtype.uint64 else b.map("quotient", x, safe)
    if safe is not y and x.dtype not in UNSIGNED:
        result = b.where(b.compare("eq", y, -1), b.neg(x), result)
    return result if safe is y else b.where(b.compare("eq", y, 0), -1, result)


def remainder(b: Builder, x: Tensor, y: Tensor) -> Tensor:
    if x.dtype is Dtype.uint64:
        return b.sub(x, b.mul(quotient(b, x, y), y))
    safe = _safe_divisor(b, y)
    result = b.map("fmod", x, safe)
    return result if safe is y else b.where(b.compare("eq", y, 0), x, result)


def _count(b: Builder, x: Tensor, count: Operand) -> tuple[Tensor, Tensor]:
    """One that the kernels take, and where it is the one that was asked for."""
    count = signed(count) if isinstance(count, Tensor) else scalar(count, signed(x).dtype)
    if b.bounds(count)[0] >= 0 and b.bounds(count)[1] < _width(x):
        return count, _TRUE
    is_inside = b.compare("eq", b.binary("and", count, -_width(x)), 0)
    return b.where(is_inside, count, _width(x) - 1), is_inside


def shift_left(b: Builder, x: Tensor, count: Operand) -> Tensor:
    safe, is_inside = _count(b, x, count)
    return viewed(b.where(is_inside, b.map("shift_left", signed(x), safe), 0), x.dtype)


def shift_right(b: Builder, x: Tensor, count: Operand) -> Tensor:
    """Fills with zeros."""
    safe, is_inside = _count(b, x, count)
    top = b.map("shift_right", scalar(extremes(safe.dtype)[1], safe.dtype), safe)
    mask = b.where(is_inside, b.add(b.add(top, top), 1), 0)
    return viewed(b.binary("and", b.map("shift_right", signed(x), safe), mask), x.dtype)


@rule("shift_left", elementwise=True)
def _shift_left(b: Builder, op: Op, x: Tensor, count: Tensor) -> Tensor:
    return shift_left(b, x, count)


@rule("shift_right_logical", elementwise=True)
def _shift_right_logical(b: Builder, op: Op, x: Tensor, count: Tensor) -> Tensor:
    return shift_right(b, x, count)


@rule("shift_right_arithmetic", elementwise=True)
def _shift_right_arithmetic(b: Builder, op: Op, x: Tensor, count: Tensor) -> Tensor:
    return viewed(b.map("shift_right", bits(x), _count(b, x, count)[0]), x.dtype)


def _ones(b: Builder, x: Tensor) -> Tensor:
    """Adds neighbouring fields of 1, 2, 4, ... bits."""
    field = 1
    while field < _width(x):
        mask = ((1 << _width(x)) - 1) // ((1 << field) + 1)
        x = b.add(b.binary("and", x, mask), b.binary("and", shift_right(b, x, field), mask))
        field *= 2
    return x


@rule("popcnt", elementwise=True)
def _popcnt(b: Builder, op: Op, x: Tensor) -> Tensor:
    return _ones(b, x)


@rule("count_leading_zeros", elementwise=True)
def _count_leading_zeros(b: Builder, op: Op, x: Tensor) -> Tensor:
    for step in range(_width(x).bit_length() - 1):
        x = b.binary("or", x, shift_right(b, x, 1 << step))
    return b.sub(_width(x), _ones(b, x))
