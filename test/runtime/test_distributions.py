"""Samplers follow their exact distributions, their seeds and their generators, and calls are independent.

Every bound is one that a true sampler exceeds about once in a million seeds.
"""

import math

import pytest
import torch
from support import run
from torch.nn import functional

N = 20000


def blank(dtype=torch.float32):
    return torch.empty(N, device="npu", dtype=dtype)


def full(value, dtype=torch.float32):
    return blank(dtype).fill_(value)


def normal_cdf(mean, deviation):
    return lambda x: torch.special.ndtr((x - mean) / deviation)


def gamma(alpha, dtype=torch.float32):
    return (
        lambda g: torch._standard_gamma(full(alpha, dtype), generator=g),
        lambda x: torch.special.gammainc(torch.tensor(alpha).double(), x),
    )


def poisson(rate):
    exact = torch.distributions.Poisson(torch.tensor(rate, dtype=torch.float64), validate_args=False)
    return lambda g: torch.poisson(full(rate), generator=g), lambda k: exact.log_prob(k).exp()


def binomial(n, p):
    exact = torch.distributions.Binomial(n, torch.tensor(p, dtype=torch.float64), validate_args=False)
    return lambda g: torch.binomial(full(n), full(p), generator=g), lambda k: exact.log_prob(k).exp()


def dirichlet(g):
    return torch._sample_dirichlet(torch.tensor([0.5, 0.25, 0.75], device="npu").expand(N, 3), generator=g)[
        :, 0
    ]


def first_of_two(g):
    odds, out = torch.tensor([1.0, 0, 3, 4], device="npu").expand(N, 4), blank(torch.int64).resize_(0)
    return torch.multinomial(odds, 2, generator=g, out=out)[:, 0]


def rrelu(g):
    return torch.rrelu(full(-2), 0.1, 0.4, training=True, generator=g)


# A sampler, given a generator, and its cumulative distribution.
CONTINUOUS = {
    "uniform": (lambda g: blank().uniform_(-1, 3, generator=g), lambda x: (x + 1) / 4),
    "normal": (lambda g: blank().normal_(1, 2, generator=g), normal_cdf(1, 2)),
    "normal float64": (lambda g: blank(torch.float64).normal_(1, 2, generator=g), normal_cdf(1, 2)),
    "normal of means": (lambda g: torch.normal(full(1), 2, generator=g), normal_cdf(1, 2)),
    "normal of deviations": (lambda g: torch.normal(1, full(2), generator=g), normal_cdf(1, 2)),
    "normal of both": (
        lambda g: torch.normal(full(1)[:1], full(2), generator=g, out=blank()),
        normal_cdf(1, 2),
    ),
    "log-normal": (lambda g: blank().log_normal_(1, 2, generator=g), lambda x: normal_cdf(1, 2)(x.log())),
    "exponential": (lambda g: blank().exponential_(2, generator=g), lambda x: -(-2 * x).expm1()),
    "cauchy": (lambda g: blank().cauchy_(1, 2, generator=g), lambda x: ((x - 1) / 2).atan() / math.pi + 0.5),
    **{f"gamma {alpha}": gamma(alpha) for alpha in (0.2, 1.0, 3.5, 1e6)},
    "gamma float16": gamma(2.0, torch.float16),
    "dirichlet": (dirichlet, torch.sqrt),  # the first share is Beta(0.5, 1)
    "rrelu": (rrelu, lambda x: (x + 0.8) / 0.6),
}
# A sampler, and the probability of each count.
DISCRETE = {
    "randint": (lambda g: torch.randint(2, 8, (N,), device="npu", generator=g), lambda k: (k >= 2) / 6),
    "bernoulli": (lambda g: blank().bernoulli_(0.3, generator=g), lambda k: 0.7 - 0.4 * k),
    "bernoulli of odds": (lambda g: torch.bernoulli(full(0.3), generator=g), lambda k: 0.7 - 0.4 * k),
    "geometric": (lambda g: blank(torch.int32).geometric_(0.2, generator=g), lambda k: (k > 0) * 0.8**k / 4),
    "multinomial": (first_of_two, lambda k: (k + 1) * (k != 1) / 8),
    "randperm": (
        lambda g: torch.randperm(2 * N, device="npu", generator=g)[:N] // 400,
        lambda k: k * 0 + 0.01,
    ),
    **{f"poisson {rate}": poisson(rate) for rate in (0.1, 9.9, 10.0, 300.0, 1e6)},
    **{
        f"binomial {n} {p}": binomial(n, p)
        for n, p in ((3, 0.4), (19, 0.5), (20, 0.5), (90, 0.95), (10**6, 0.7))
    },
}


def largest_gap(empirical, exact):
    """Kolmogorov and Smirnov's statistic, scaled by the root of the sample's size."""
    return (empirical - exact).abs().max() * math.sqrt(N)


@pytest.mark.parametrize("name", CONTINUOUS)
def test_continuous_distributions(name):
    draw, cdf = CONTINUOUS[name]
    assert largest_gap((torch.arange(N) + 0.5) / N, cdf(draw(None).cpu().double().sort().values)) < 2.7


@pytest.mark.parametrize("name", DISCRETE)
def test_discrete_distributions(name):
    draw, pmf = DISCRETE[name]
    sample = draw(None).cpu()
    assert torch.equal(sample, sample.long().to(sample.dtype))
    observed = sample.long().bincount().double()
    expected = pmf(torch.arange(len(observed)).double()) * N
    assert expected[observed > 0].min() > 1e-6, "an outlier"
    assert largest_gap(observed.cumsum(0) / N, expected.cumsum(0) / N) < 2.7
    common = expected >= 5
    cells = int(common.sum())
    assert ((observed - expected).square() / expected)[common].sum() < cells + 5 * math.sqrt(2 * cells) + 15


def ranks(sample):
    return sample.cpu().unique(return_inverse=True)[1].double()


@pytest.mark.parametrize("name", CONTINUOUS | DISCRETE)
def test_seeds_states_and_independence(name):
    draw, _ = (CONTINUOUS | DISCRETE)[name]
    torch.manual_seed(7)
    cpu_state = torch.get_rng_state()
    first, state, second = draw(None), torch.npu.get_rng_state(), draw(None)
    a, b = ranks(first), ranks(second)
    for pair in ((a, b), (a[1:], a[:-1]), (a[1:], b[:-1])):
        assert torch.stack(pair).corrcoef()[0, 1].abs() < 5 / math.sqrt(N)

    torch.npu.set_rng_state(state)
    assert torch.equal(draw(torch.Generator("npu").manual_seed(7)), first)
    assert torch.equal(draw(None), second), "a private generator must not advance the default one"
    assert torch.equal(torch.get_rng_state(), cpu_state)


def test_small_and_large_means_side_by_side():
    rates = torch.tensor([0, 0.5, 40], device="npu").expand(N, 3)
    counts, odds = (
        torch.tensor(v, device="npu").expand(N, 5) for v in ([0, 9, 9, 9, 99.0], [0.5, 0, 1, 0.5, 0.5])
    )
    for sample, mean, variance in (
        (torch.poisson(rates), rates, rates),
        (torch.binomial(counts, odds), counts * odds, counts * odds * (1 - odds)),
    ):
        assert ((sample - mean).cpu().double().mean(0).abs() <= 5 * (variance[0].cpu() / N).sqrt()).all()


def test_tiny_concentrations_do_not_underflow():
    shares = torch._sample_dirichlet(torch.full((1000, 3), 1e-3, device="npu")).cpu()
    torch.testing.assert_close(shares.sum(1), torch.ones(1000))
    assert shares.min() > 0 and (shares.amax(1) > 0.99).float().mean() > 0.95


@pytest.mark.parametrize(
    ("message", "call"),
    [
        ("std >= 0", lambda: torch.normal(0, full(-1))),
        ("non-negative", lambda: torch.poisson(full(-1))),
        ("non-negative", lambda: torch.poisson(full(math.nan))),
        ("Long tensor out", lambda: torch.multinomial(full(1), 1, out=blank())),
    ],
)
def test_bad_parameters(message, call):
    with pytest.raises(RuntimeError, match=message):
        call()


@pytest.mark.parametrize("in_place", [False, True])
def test_the_gradient_of_rrelu_is_its_slope(in_place):
    x = torch.randn(100, device="npu", requires_grad=True)
    y = functional.rrelu(x.clone(), training=True, inplace=in_place)
    y.sum().backward()
    torch.testing.assert_close(x.grad * x, y)
    assert torch.equal(x.grad == 1, x > 0)


@pytest.mark.parametrize(
    ("kind", "whole_channels"),
    [
        (functional.dropout, False),
        (functional.alpha_dropout, False),
        (functional.dropout1d, True),
        (functional.feature_alpha_dropout, True),
    ],
)
def test_dropout_kinds(kind, whole_channels):
    x = torch.rand(100, N // 100, 2, device="npu", requires_grad=True)
    y = kind(x, 0.3, training=True)
    y.sum().backward()
    kept, scale = x.grad.cpu() != 0, x.grad.cpu().max()
    assert abs(kept[..., 0].double().mean() - 0.7) < 5 * math.sqrt(0.21 / N)
    assert torch.equal(kept[..., 0], kept[..., 1]) == whole_channels
    on_cpu = x.detach().cpu().requires_grad_()
    kind(on_cpu, 0.3, training=True).sum().backward()
    assert scale == pytest.approx(on_cpu.grad.max())
    assert (y - x * x.grad).cpu()[kept].std() < 1e-6


@pytest.mark.sim
@pytest.mark.parametrize(("soc", "least"), [("Ascend910B1", 12), ("Ascend950PR_9599", 4 * 7)])
def test_the_offset_passes_what_a_kernel_may_use(soc, least):
    # On the 950, 4 for each round of 638,976 numbers.
    program = f"""
        generator = torch.Generator("npu")
        torch.empty(1, device="npu").bernoulli_(generator=generator)
        assert generator.get_offset() == 12
        torch.empty(4_000_000, device="npu", dtype=torch.bool).bernoulli_(generator=generator)
        step = generator.get_offset() - 12
        assert step % 4 == 0 and (step == 12 if {least} == 12 else step >= {least})
    """
    run(program, ASCEND_SIM_SOC=soc)
