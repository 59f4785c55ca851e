"""Distributions that CANN has no sampler for, drawn from its uniform and normal numbers.

Rejection samplers make a fixed number of attempts for every element, so as not to wait for the device after
each. The chance that all fail is below 1e-8, less than float32's uniform numbers can resolve.
"""

import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Generator, Tensor

from torch_npu._composing import wide
from torch_npu._decompositions._forms import into_outs
from torch_npu._decompositions._table import aten, decomposes

# Counts with a smaller mean are found by inversion, and the others by rejection.
LARGE_MEAN = 10


def computed_in(parameter: Tensor, name: str) -> Tensor:
    if not parameter.is_floating_point():
        raise NotImplementedError(f'"{name}" not implemented for {parameter.dtype}')
    return wide(parameter)


def uniform(like: Tensor, generator: Generator | None) -> Tensor:
    return like.new_empty(like.shape).uniform_(generator=generator)


def some_accepted(attempts: int, otherwise: Tensor, attempt: Callable[[], tuple[Tensor, Tensor]]) -> Tensor:
    """Attempts are independent, so the last that is accepted is as good as the first."""
    for _ in range(attempts):
        value, accepted = attempt()
        otherwise = torch.where(accepted, value, otherwise)
    return otherwise


def log_gamma_sample(alpha: Tensor, generator: Generator | None) -> tuple[Tensor, Tensor]:
    """Marsaglia and Tsang's method, as a positive factor and the logarithm of one that may underflow."""
    boosted = alpha < 1
    d = alpha + boosted - 1 / 3
    c = (9 * d).rsqrt()

    def attempt() -> tuple[Tensor, Tensor]:  # 95% or more succeed
        x = torch.empty_like(alpha).normal_(generator=generator)
        t = c * x
        # 1 - v + log(v) for v = (1 + t)^3, in a form that does not cancel for a large alpha.
        excess = 3 * (t.log1p() - t) - t * t * (3 + t)
        return (1 + t) ** 3, uniform(alpha, generator).log() < x * x / 2 + d * excess

    boost = uniform(alpha, generator).neg_().log1p_() / alpha
    return d * some_accepted(7, torch.ones_like(alpha), attempt), torch.where(boosted, boost, 0)


@decomposes(aten._standard_gamma.default)
def gamma(alpha: Tensor, generator: Generator | None) -> Tensor:
    factor, exponent = log_gamma_sample(computed_in(alpha, "gamma"), generator)
    return (factor * exponent.exp()).to(alpha.dtype).clamp_min(torch.finfo(alpha.dtype).tiny)


@decomposes(aten._sample_dirichlet.default)
def dirichlet(alpha: Tensor, generator: Generator | None) -> Tensor:
    factor, exponent = log_gamma_sample(computed_in(alpha, "dirichlet"), generator)
    limits = torch.finfo(alpha.dtype)
    return (factor.log() + exponent).softmax(-1).to(alpha.dtype).clamp(limits.tiny, 1 - limits.eps / 2)


def count_by_inversion(first: Tensor, ratio: Callable[[int], Tensor], generator: Generator | None) -> Tensor:
    """`first` is the probability of 0, and `ratio(k)` that of k over that of k - 1."""
    left, probability, count = uniform(first, generator), first, torch.zeros_like(first)
    for k in range(1, 36):
        left -= probability
        probability = probability * ratio(k)
        # Rounding can leave something over, which must not carry the count into the far tail.
        count += (left >= 0) & (probability > 1e-9)
    return count


def log_poisson(k: Tensor, mean: Tensor) -> Tensor:
    """By Stirling's series, arranged so that nothing large cancels."""
    z = k + 1
    gap, inverse = z - mean, z.reciprocal()
    series = inverse * (1 / 12 - inverse * inverse / 360)
    return gap - k * (gap / mean).log1p() - (2 * math.pi * z).log() / 2 - series


def count_by_rejection(
    a: Tensor, b: Tensor, center: Tensor, log_height: Callable[[Tensor], Tensor], generator: Generator | None
) -> Tensor:
    """Hörmann's transformed rejection. `log_height` is a count's probability, on the scale of the hat."""

    def attempt() -> tuple[Tensor, Tensor]:  # 70% or more succeed
        u = uniform(center, generator) - 0.5
        edge = 0.5 - u.abs()
        k = ((2 * a / edge + b) * u + center).floor()
        return k, (k >= 0) & ((uniform(center, generator) / (a / (edge * edge) + b)).log() < log_height(k))

    return some_accepted(16, center.floor(), attempt)


def by_size(mean: Tensor, small: Callable[[], Tensor], large: Callable[[], Tensor]) -> Tensor:
    """Reads the range of the means, which spares most calls one of the two methods."""
    least, greatest = torch.stack([mean.amin(), mean.amax()]).tolist()
    if greatest < LARGE_MEAN:
        return small()
    return large() if least >= LARGE_MEAN else torch.where(mean < LARGE_MEAN, small(), large())


@decomposes(aten.poisson.default)
def poisson(rates: Tensor, generator: Generator | None) -> Tensor:
    rate = computed_in(rates, "poisson")
    if rate.numel() == 0:
        return torch.empty_like(rates)
    if not (rate >= 0).all():
        raise RuntimeError("invalid Poisson rate, expected rate to be non-negative")

    def small() -> Tensor:
        return count_by_inversion(rate.neg().exp(), lambda k: rate / k, generator)

    def large() -> Tensor:
        b = 0.931 + 2.53 * rate.sqrt()
        hat = (1.1239 + 1.1328 / (b - 3.4)).log()
        return count_by_rejection(
            0.02483 * b - 0.059, b, rate + 0.43, lambda k: log_poisson(k, rate) - hat, generator
        )

    return by_size(rate, small, large).to(rates.dtype)


@decomposes(aten.binomial.default)
def binomial(counts: Tensor, odds: Tensor, generator: Generator | None) -> Tensor:
    for name, tensor in (("count", counts), ("prob", odds)):
        if not tensor.is_floating_point():
            raise ValueError(f"binomial only supports floating-point dtypes for {name}, got: {tensor.dtype}")
    if counts.dtype != odds.dtype:
        raise RuntimeError(f"Found dtype {odds.dtype} but expected {counts.dtype}")
    n, chance = torch.broadcast_tensors(*(computed_in(t, "binomial") for t in (counts, odds)))
    if n.numel() == 0:
        return counts.new_empty(n.shape)
    # Counts the rarer outcome.
    n, p = n.clamp_min(0), torch.minimum(chance, 1 - chance).clamp_min(0)
    mean, q = n * p, 1 - p

    def small() -> Tensor:
        ratio = p / q
        return count_by_inversion((n * p.neg().log1p()).exp(), lambda k: (n - (k - 1)) * ratio / k, generator)

    def large() -> Tensor:
        def log_weight(k: Tensor) -> Tensor:
            return log_poisson(k, mean) + log_poisson(n - k, n * q)

        deviation = (mean * q).sqrt()
        b = 1.15 + 2.53 * deviation
        hat = ((2.83 + 5.1 / b) * deviation).log() + log_weight((mean + p).floor())

        def log_height(k: Tensor) -> Tensor:
            return torch.where(k <= n, log_weight(k) - hat, -math.inf)

        return count_by_rejection(0.0248 * b - 0.0873 + 0.01 * p, b, mean + 0.5, log_height, generator)

    rarer = by_size(mean, small, large)
    return torch.where(chance > 0.5, n - rarer, rarer).to(counts.dtype)


# Not CANN's operator, which is made of the same steps but gives an input of zero the slope 1.
@decomposes(aten.rrelu_with_noise.default)
def rrelu(
    x: Tensor, noise: Tensor, lower: float, upper: float, training: bool, generator: Generator | None
) -> Tensor:
    if noise.shape != x.shape:
        raise RuntimeError(
            f"noise tensor shape must match self tensor shape. Got {noise.shape} and {x.shape}"
        )
    if not training:
        return torch.nn.functional.leaky_relu(x, (lower + upper) / 2)
    slopes = torch.empty_like(computed_in(x, "rrelu_with_noise")).uniform_(lower, upper, generator=generator)
    return x * noise.copy_(torch.where(x <= 0, slopes, 1))


@decomposes(aten.rrelu_with_noise_.default)
def rrelu_in_place(x: Tensor, *settings: Any) -> Tensor:
    return x.copy_(rrelu(x, *settings))


decomposes(aten.rrelu_with_noise.out)(into_outs(rrelu))
