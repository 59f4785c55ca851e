"""Elementwise operators, but for those on the bits of integers."""

import math

from .._graph.tensors import Dtype, Tensor
from .builder import Builder
from .emitter import KERNELS
from .integers import quotient, remainder
from .program import Op
from .rules import BINARY, rule, run, run_on_elements
from .values import INTEGERS, PARTS, UNSIGNED, number, parts, scalar, signed, viewed

_UNARY = {"exponential": "exp", "sine": "sin", "round_nearest_even": "round"}
_UNARY |= {name: name for name in ("floor", "ceil", "log", "sqrt", "rsqrt")}
# The composites that are one kernel. The others come with a decomposition.
_NATIVE = {
    f"chlo.{name}": name for name in ("erf", "asin", "acos", "sinh", "cosh", "asinh", "acosh", "atanh")
}
_NATIVE |= {"npu.erfc": "erfc"}


@rule(*BINARY, elementwise=True)
def _binary(b: Builder, op: Op, x: Tensor, y: Tensor) -> Tensor:
    return b.binary(BINARY[op.name], x, y)


@rule(*_UNARY, elementwise=True)
def _unary(b: Builder, op: Op, x: Tensor) -> Tensor:
    return b.map(_UNARY[op.name], x)


@rule("cosine", "tan", elementwise=True)
def _cosine_or_tangent(b: Builder, op: Op, x: Tensor) -> Tensor:
    name = op.name[:3]
    if x.dtype in PARTS or b.served(KERNELS[name].operator, x.dtype):
        return b.map(name, x)
    # Some chips have only the sine. The quotient keeps its digits near a zero, but fails at 0 and overflows.
    wide = b.cast(x, Dtype.float32) if x.dtype.itemsize < 4 else x
    sine, half, double = (b.map("sin", b.mul(wide, factor)) for factor in (1, 0.5, 2))
    ratio = b.div(double, b.mul(sine, 2))
    cosine = b.where(b.compare("lt", b.map("abs", ratio), 0.5), ratio, b.sub(1, b.mul(b.mul(half, half), 2)))
    return b.cast(cosine if name == "cos" else b.div(sine, cosine), x.dtype)


@rule("composite", elementwise=True)
def _composite(b: Builder, op: Op, *operands: Tensor) -> Tensor | list[Tensor]:
    name = _NATIVE.get(op.value("name"))
    if name and op.dtype.is_floating and b.served(KERNELS[name].operator, op.dtype):
        return b.map(name, *operands)
    is_as_declared = all(x.shape == value.shape for x, value in zip(operands, op.operands, strict=True))
    return (run if is_as_declared else run_on_elements)(b, op.regions[0], operands)


@rule("map")
def _map(b: Builder, op: Op, *operands: Tensor) -> list[Tensor]:
    return run_on_elements(b, op.regions[0], operands)


@rule("negate", elementwise=True)
def _negate(b: Builder, op: Op, x: Tensor) -> Tensor:
    return b.neg(x)


@rule("not", elementwise=True)
def _not(b: Builder, op: Op, x: Tensor) -> Tensor:
    return viewed(b.map("not", signed(x)), x.dtype)


@rule("divide", elementwise=True)
def _divide(b: Builder, op: Op, x: Tensor, y: Tensor) -> Tensor:
    return quotient(b, x, y) if x.dtype in INTEGERS else b.div(x, y)


@rule("remainder", elementwise=True)
def _remainder(b: Builder, op: Op, x: Tensor, y: Tensor) -> Tensor:
    return remainder(b, x, y) if x.dtype in INTEGERS else b.map("fmod", x, y)


@rule("power", elementwise=True)
def _power(b: Builder, op: Op, x: Tensor, y: Tensor) -> Tensor:
    # With a number, the kernel refuses a negative integer, and takes a root, which differs at -inf and -0.
    is_special = x.dtype in INTEGERS or number(y) in (0.5, -0.5)
    power = b.map("tensor_pow" if is_special else "pow", x, y)
    return b.where(b.compare("eq", y, 0), 1, power) if x.dtype in PARTS else power


@rule("atan2", elementwise=True)
def _atan2(b: Builder, op: Op, y: Tensor, x: Tensor) -> Tensor:
    return b.map("atan2", y, x)


@rule("compare", elementwise=True)
def _compare(b: Builder, op: Op, x: Tensor, y: Tensor) -> Tensor:
    if op.word("compare_type") == "TOTALORDER":
        x, y = b.totally_ordered(x), b.totally_ordered(y)
    return b.compare(op.word("comparison_direction").lower(), x, y)


@rule("select", elementwise=True)
def _select(b: Builder, op: Op, condition: Tensor, x: Tensor, y: Tensor) -> Tensor:
    return b.where(condition, x, y)


@rule("clamp", elementwise=True)
def _clamp(b: Builder, op: Op, low: Tensor, x: Tensor, high: Tensor) -> Tensor:
    least, most = number(low), number(high)
    if least is not None and most is not None and least <= most:
        return b.clamp(x, least, most)
    return b.binary("minimum", b.binary("maximum", x, low), high)


@rule("is_finite", elementwise=True)
def _is_finite(b: Builder, op: Op, x: Tensor) -> Tensor:
    return b.compare("lt", b.map("abs", x), math.inf)


def magnitude(b: Builder, x: Tensor) -> Tensor:
    if x.dtype not in PARTS:
        return x if x.dtype in UNSIGNED else b.map("abs", x)
    real, imaginary = (b.map("abs", each) for each in parts(x))
    large, small = b.binary("maximum", real, imaginary), b.binary("minimum", real, imaginary)
    ratio = b.where(b.compare("eq", large, small), 1, b.div(small, large))  # so that no square overflows
    return b.mul(large, b.map("sqrt", b.add(b.mul(ratio, ratio), 1)))


@rule("abs", elementwise=True)
def _abs(b: Builder, op: Op, x: Tensor) -> Tensor:
    return magnitude(b, x)


def _sign(b: Builder, x: Tensor) -> Tensor:
    """The kernel gives 0 for NaN and for -0."""
    return b.where(b.compare("gt", b.map("abs", x), 0), b.map("sign", x), x)


@rule("sign", elementwise=True)
def _any_sign(b: Builder, op: Op, x: Tensor) -> Tensor:
    if x.dtype in INTEGERS:
        return b.clamp(x, 0 if x.dtype in UNSIGNED else -1, 1)
    if x.dtype not in PARTS:
        return _sign(b, x)
    length = magnitude(b, x)
    return b.where(b.compare("eq", length, 0), x, b.linear(lambda part: b.div(part, length), x))


@rule("round_nearest_afz", elementwise=True)
def _round_away_from_zero(b: Builder, op: Op, x: Tensor) -> Tensor:
    even = b.map("round", x)
    is_tie = b.compare("eq", b.map("abs", b.sub(x, even)), 0.5)
    return b.where(is_tie, b.add(x, b.mul(b.map("sign", x), 0.5)), even)


@rule("cbrt", elementwise=True)
def _cbrt(b: Builder, op: Op, x: Tensor) -> Tensor:
    wide = b.cast(x, Dtype.float32) if x.dtype.itemsize < 4 else x  # a third is too coarse otherwise
    return b.cast(b.mul(_sign(b, wide), b.map("pow", b.map("abs", wide), scalar(1 / 3, wide.dtype))), x.dtype)


def _expm1(b: Builder, x: Tensor) -> Tensor:
    if x.dtype in PARTS:
        real, imaginary = parts(x)
        grown, half = _expm1(b, real), b.map("sin", b.mul(imaginary, 0.5))
        first = b.sub(b.mul(grown, b.map("cos", imaginary)), b.mul(b.mul(half, half), 2))
        second = b.mul(b.map("exp", real), b.map("sin", imaginary))
        return b.complex(first, b.where(b.compare("eq", imaginary, 0), imaginary, second))
    if b.served("Expm1", x.dtype):
        return b.map("expm1", x)
    # Near 0, the logarithm of the rounded power says by how much it was rounded.
    power = b.map("exp", x)
    plain = b.sub(power, 1)
    near = b.where(b.compare("eq", plain, 0), x, b.div(b.mul(plain, x), b.map("log", power)))
    return b.where(b.compare("lt", b.map("abs", x), 1), near, plain)


@rule("exponential_minus_one", elementwise=True)
def _exponential_minus_one(b: Builder, op: Op, x: Tensor) -> Tensor:
    return _expm1(b, x)


@rule("log_plus_one", elementwise=True)
def _log_plus_one(b: Builder, op: Op, x: Tensor) -> Tensor:
    if x.dtype not in PARTS:
        return b.map("log1p", x)
    real, imaginary = parts(x)
    plain = parts(b.map("log", b.add(x, 1)))
    near = b.mul(b.map("log1p", b.add(b.mul(real, b.add(real, 2)), b.mul(imaginary, imaginary))), 0.5)
    return b.complex(b.where(b.compare("lt", magnitude(b, x), 0.5), near, plain[0]), plain[1])


@rule("tanh", elementwise=True)
def _tanh(b: Builder, op: Op, x: Tensor) -> Tensor:
    if x.dtype in PARTS:  # tan(ix) / i, where swapping the parts stands for both turns
        return b.complex(*parts(b.map("tan", b.complex(*parts(x)[::-1])))[::-1])
    if b.served("Tanh", x.dtype):
        return b.map("tanh", x)
    grown = _expm1(b, b.mul(b.clamp(x, -20.0, 20.0), 2))
    return b.div(grown, b.add(grown, 2))


@rule("logistic", elementwise=True)
def _logistic(b: Builder, op: Op, x: Tensor) -> Tensor:
    if b.served("Sigmoid", x.dtype):
        return b.map("sigmoid", x)
    return b.div(1, b.add(b.map("exp", b.neg(x)), 1))


@rule("real", "imag", elementwise=True)
def _part(b: Builder, op: Op, x: Tensor) -> Tensor:
    return parts(x)[op.name == "imag"]


@rule("complex", elementwise=True)
def _complex(b: Builder, op: Op, real: Tensor, imaginary: Tensor) -> Tensor:
    return b.complex(real, imaginary)
