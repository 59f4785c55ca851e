import pytest
import torch
from torch.utils.checkpoint import checkpoint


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
