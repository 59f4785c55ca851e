import math

import pytest
import torch
from torch.utils.checkpoint import checkpoint

DRAWS = {
    "normal": (lambda **g: torch.empty(20000, device="npu").normal_(1, 2, **g), 1, 4),
    "normal float64": (lambda **g: torch.empty(20000, device="npu").double().normal_(1, 2, **g), 1, 4),
    "uniform": (lambda **g: torch.rand(20000, device="npu", **g), 1 / 2, 1 / 12),
    "randint": (lambda **g: torch.randint(2, 8, (20000,), device="npu", **g), 4.5, 35 / 12),
    "bernoulli": (lambda **g: torch.bernoulli(torch.full((20000,), 0.3, device="npu"), **g), 0.3, 0.21),
    "exponential": (lambda **g: torch.empty(20000, device="npu").exponential_(2, **g), 1 / 2, 1 / 4),
    "multinomial": (
        lambda **g: torch.tensor([1.0, 0, 3], device="npu").multinomial(20000, True, **g),
        1.5,
        0.75,
    ),
    "randperm": (lambda **g: torch.randperm(20000, device="npu", **g), 9999.5, 20000**2 / 12),
    "poisson, on the CPU": (lambda **g: torch.poisson(torch.full((20000,), 3.0, device="npu"), **g), 3, 3),
}


@pytest.mark.falls_back
@pytest.mark.filterwarnings("ignore:aten..poisson")
@pytest.mark.parametrize("name", DRAWS)
def test_draws_have_their_moments_and_follow_seeds_and_states(name):
    draw, mean, variance = DRAWS[name]
    torch.manual_seed(7)
    cpu_state = torch.get_rng_state()
    first, state, second = draw(), torch.npu.get_rng_state(), draw()
    assert abs(first.cpu().double().mean() - mean) < 5 * math.sqrt(variance / 20000)
    assert first.cpu().double().var() == pytest.approx(variance, rel=0.08)
    assert not torch.equal(first, second)

    own = torch.Generator("npu").manual_seed(7)
    torch.npu.set_rng_state(state)
    assert torch.equal(draw(generator=own), first)
    assert torch.equal(draw(), second), "a private generator must not advance the default one"
    assert torch.equal(torch.get_rng_state(), cpu_state)


def test_the_state_is_a_seed_and_an_offset():
    torch.npu.manual_seed_all(2**63 + 5)
    torch.rand(1, device="npu:1")
    untouched, used = (state.view(torch.uint64).tolist() for state in torch.npu.get_rng_state_all()[:2])
    assert untouched == [2**63 + 5, 0] and used[0] == 2**63 + 5 and used[1] > 0 and used[1] % 4 == 0
    torch.npu.set_rng_state(torch.tensor([9]).view(torch.uint8))
    assert torch.npu.initial_seed() == torch.npu.default_generators[0].initial_seed() == 9
    with pytest.raises(RuntimeError, match="16 bytes"):
        torch.npu.set_rng_state(torch.get_rng_state())


def test_seeds_that_differ_only_in_their_high_bits_give_other_numbers():
    draws = [
        torch.rand(4, device="npu", generator=torch.Generator("npu").manual_seed(s)) for s in (1, 2**32 + 1)
    ]
    assert not torch.equal(*draws)


def test_a_cpu_generator_is_refused():
    with pytest.raises(RuntimeError, match="generator"):
        torch.rand(1, device="npu", generator=torch.Generator())


def test_dropout_scales_what_it_keeps_and_its_gradient_agrees():
    x = torch.ones(20000, device="npu", requires_grad=True)
    y = torch.nn.functional.dropout(x, 0.75)
    y.sum().backward()
    assert set(y.tolist()) == {0, 4} and torch.equal(x.grad, y)
    assert y.mean().item() == pytest.approx(1, abs=0.06)


@pytest.mark.parametrize("reentrant", [True, False])
def test_activation_checkpointing_draws_the_same_mask_again(reentrant):
    x = torch.ones(256, device="npu", requires_grad=True)
    y = checkpoint(torch.nn.functional.dropout, x, use_reentrant=reentrant)
    y.sum().backward()
    assert torch.equal(x.grad, y)
