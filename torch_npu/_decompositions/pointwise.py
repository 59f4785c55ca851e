"""Element-by-element functions."""

import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch._ops import OpOverload

from torch_npu._decompositions._table import aten, decomposes, widened


def binary(op: OpOverload, takes: str) -> Callable[[Callable[[Tensor, Tensor], Tensor]], None]:
    """Gives the function two device tensors of one dtype: float32 at least, if the result is floating.

    `takes` is "reals", "integers", "floats", or "reals as floats" for a result that is always floating.
    """

    def register(function: Callable[[Tensor, Tensor], Tensor]) -> None:
        @decomposes(op)
        def promoted(a: Any, b: Any) -> Any:
            dtype = torch.result_type(a, b)
            if takes == "reals as floats" and not (dtype.is_floating_point or dtype.is_complex):
                dtype = torch.get_default_dtype()
            if dtype.is_complex or takes == ("integers" if dtype.is_floating_point else "floats"):
                return NotImplemented
            operands = (torch.as_tensor(x, dtype=dtype, device="npu") for x in (a, b))
            return widened(function)(*operands).to(dtype)

    return register


@binary(aten.hypot.default, "floats")
def hypot(a: Tensor, b: Tensor) -> Tensor:
    large, small = torch.maximum(a.abs(), b.abs()), torch.minimum(a.abs(), b.abs())
    length = (small / large).square_().add_(1).sqrt_().mul_(large)
    return length.masked_fill_(large == 0, 0).masked_fill_(a.isinf() | b.isinf(), math.inf)


@binary(aten.copysign.Tensor, "reals as floats")
def copysign(a: Tensor, b: Tensor) -> Tensor:
    return torch.where(a.signbit() == b.signbit(), a, -a)


@binary(aten.fmax.default, "reals")
def fmax(a: Tensor, b: Tensor) -> Tensor:
    return torch.where((a >= b) | b.isnan(), a, b)


@binary(aten.fmin.default, "reals")
def fmin(a: Tensor, b: Tensor) -> Tensor:
    return torch.where((a <= b) | b.isnan(), a, b)


@binary(aten.special_xlog1py.default, "reals as floats")
def xlog1py(a: Tensor, b: Tensor) -> Tensor:
    return (a * b.log1p()).masked_fill_((a == 0) & ~b.isnan(), 0)


@binary(aten.lcm.default, "integers")
def lcm(a: Tensor, b: Tensor) -> Tensor:
    return (a.div(torch.gcd(a, b).clamp_min_(1), rounding_mode="trunc") * b).abs_()


@binary(aten.remainder.Scalar_Tensor, "reals")
def remainder(a: Tensor, b: Tensor) -> Tensor:
    return a % b


@decomposes(aten.heaviside.default)
def heaviside(x: Tensor, values: Tensor) -> Any:
    if x.is_complex() or x.dtype != values.dtype:
        return NotImplemented
    return torch.where(x == 0, values, (x > 0).to(x.dtype))


@decomposes(aten.special_entr.default)
@widened
def entr(x: Tensor) -> Tensor:
    return torch.xlogy(x, x).neg_().masked_fill_(x < 0, -math.inf)


decomposes(aten.__lshift__.Tensor, aten.__lshift__.Scalar)(torch.bitwise_left_shift)
decomposes(aten.__rshift__.Tensor, aten.__rshift__.Scalar)(torch.bitwise_right_shift)


@decomposes(aten._prelu_kernel.default)
def prelu(x: Tensor, weight: Tensor) -> Tensor:
    return torch.where(x > 0, x, x * weight)


# CANN's sums the weight's gradient, which here is autograd's job.
@decomposes(aten._prelu_kernel_backward.default)
def prelu_backward(grad: Tensor, x: Tensor, weight: Tensor) -> tuple[Tensor, Tensor]:
    return torch.where(x > 0, grad, grad * weight), torch.where(x > 0, 0, grad * x)


def _hurwitz_zeta(power: int, x: Tensor) -> Tensor:
    """The sum of (x + k) ** -power over all k, for positive x: some terms, then Euler-Maclaurin."""
    terms = 10 + power
    total = (x.unsqueeze(-1) + torch.arange(terms, device=x.device)).pow_(-power).sum(-1)
    x = x + terms
    total += x.pow(1 - power) / (power - 1) + x.pow(-power) / 2
    for k, bernoulli in enumerate((1 / 6, -1 / 30, 1 / 42, -1 / 30, 5 / 66, -691 / 2730, 7 / 6), start=1):
        rising = math.perm(power + 2 * k - 2, 2 * k - 1)
        total.add_(x.pow(1 - 2 * k - power), alpha=bernoulli * rising / math.factorial(2 * k))
    return total


def _cotangent_derivative(order: int, cotangent: Tensor) -> Tensor:
    """Each derivative is a polynomial in the cotangent itself, since cot' = -(1 + cot²)."""
    terms = [0, 1]
    for _ in range(order):
        derived = [-power * factor for power, factor in enumerate(terms)][1:]
        terms = [a + b for a, b in zip([*derived, 0, 0], [0, 0, *derived], strict=True)]
    return torch.stack([factor * cotangent**power for power, factor in enumerate(terms) if factor]).sum(0)


@decomposes(aten.polygamma.default)
@widened
def polygamma(order: int, x: Tensor) -> Any:
    if order == 0:
        return x.digamma()
    if not 0 < order <= 10 or not x.is_floating_point():
        return NotImplemented
    reflected, sign = x < 0, (-1) ** order
    value = _hurwitz_zeta(order + 1, torch.where(reflected, 1 - x, x)) * (-sign * math.factorial(order))
    cotangent = (x - x.round()).mul_(math.pi).tan_().reciprocal_()
    return torch.where(
        reflected, sign * value - math.pi ** (order + 1) * _cotangent_derivative(order, cotangent), value
    )


@decomposes(aten.complex.default)
def complex_(real: Tensor, imag: Tensor) -> Any:
    if real.dtype != imag.dtype or real.dtype not in (torch.float32, torch.float64):
        return NotImplemented
    return torch.view_as_complex(torch.stack(torch.broadcast_tensors(real.to("npu"), imag.to("npu")), -1))


@decomposes(aten.polar.default)
def polar(length: Tensor, angle: Tensor) -> Any:
    if length.dtype != angle.dtype or not length.is_floating_point():
        return NotImplemented
    return complex_(length * angle.cos(), length * angle.sin())


@decomposes(aten.abs.default)
def absolute(x: Tensor) -> Any:
    return torch.hypot(x.real, x.imag) if x.is_complex() else NotImplemented


@decomposes(aten.sgn.default)
def sgn(x: Tensor) -> Any:
    if not x.is_complex():
        return NotImplemented
    length = x.abs()
    length.masked_fill_(length == 0, 1)
    return complex_(x.real / length, x.imag / length)


@decomposes(aten.angle.default)
def angle(x: Tensor) -> Tensor:
    if x.is_complex():
        return torch.atan2(x.imag, x.real)
    x = x if x.is_floating_point() else x.to(torch.get_default_dtype())
    return torch.where(x.isnan(), x, (x < 0).to(x.dtype) * math.pi)


@decomposes(aten.conj_physical.default)
def conj_physical(x: Tensor) -> Tensor:
    return x.conj().resolve_conj()
