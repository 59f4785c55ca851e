"""torch.func, hooks and activation checkpointing, each against the same program on the CPU or without it."""

import contextlib
import copy
import functools

import pytest
import torch
from torch import func, nn
from torch.autograd.graph import save_on_cpu, saved_tensors_hooks
from torch.testing import assert_close
from torch.utils.checkpoint import CheckpointPolicy, checkpoint, create_selective_checkpoint_contexts


class Attend(nn.Module):
    def forward(self, x):
        return nn.functional.scaled_dot_product_attention(x, x, x, is_causal=True)


MODELS = {
    "dense": lambda: nn.Sequential(
        nn.Linear(16, 8), nn.LayerNorm(8), nn.GELU(), nn.RMSNorm(8), nn.LogSoftmax(-1)
    ),
    "convolution": lambda: nn.Sequential(
        nn.Conv2d(2, 4, 3, padding=1), nn.GroupNorm(2, 4), nn.SiLU(), nn.MaxPool2d(2)
    ),
    "attention": lambda: nn.Sequential(nn.Linear(16, 16), Attend()),
}


def per_sample_gradients(model, x):
    def loss(weights, sample):
        return func.functional_call(model, weights, sample[None]).sin().sum()

    return func.vmap(func.grad(loss), (None, 0))(dict(model.named_parameters()), x)


def ensemble(model, x):
    weights, _ = func.stack_module_state([model, model])
    return func.vmap(lambda each: func.functional_call(model, each, x))(weights)


TRANSFORMS = {
    "per_sample_gradients": per_sample_gradients,
    "ensemble": ensemble,
    "jvp": lambda model, x: func.jvp(model, (x,), (x.cos(),)),
    "jacrev": lambda model, x: func.jacrev(lambda x: model(x).sin().sum((1, 2, 3)))(x),
    "hessian": lambda model, x: func.hessian(lambda s: model(x * s).sin().mean())(x[0, 0, 0]),
    "functionalize": lambda model, x: func.functionalize(lambda x: model(x.clone().mul_(2)))(x),
}


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("transform", TRANSFORMS)
def test_function_transforms_match_the_cpu(transform, model):
    model, x = MODELS[model](), torch.randn(3, 2, 4, 16)
    with nn.attention.sdpa_kernel(nn.attention.SDPBackend.MATH):
        want = TRANSFORMS[transform](model, x)
    assert_close(TRANSFORMS[transform](model.npu(), x.npu()), want, check_device=False, rtol=1e-3, atol=1e-4)


@pytest.mark.parametrize(("randomness", "rows"), [("same", 1), ("different", 3)])
def test_vmap_draws_as_it_is_told(randomness, rows):
    masks = func.vmap(nn.functional.dropout, randomness=randomness)(torch.ones(3, 64).npu())
    assert len(set(map(tuple, masks.tolist()))) == rows


def gradients(call, device="npu:1"):
    torch.manual_seed(1)
    model = nn.Sequential(nn.Linear(16, 16), nn.Dropout(), Attend(), nn.GELU(), nn.Linear(16, 2)).to(device)
    x = torch.randn(2, 2, 4, 16, device=device, requires_grad=True)
    with torch.autocast("npu", torch.float16):
        y = call(model, x)
    torch.rand(3, device=device)
    y.float().square().sum().backward()
    return [x.grad, *(weight.grad for weight in model.parameters()), torch.npu.get_rng_state(device)]


def keep_products(context, operator, *args, **kwargs):
    is_product = operator == torch.ops.aten.addmm.default
    return CheckpointPolicy.MUST_SAVE if is_product else CheckpointPolicy.PREFER_RECOMPUTE


def within(context):
    def call(model, x):
        with context():
            return model(x)

    return call


SAVING = {
    "reentrant": functools.partial(checkpoint, use_reentrant=True),
    "non_reentrant": functools.partial(checkpoint, use_reentrant=False),
    "selective": functools.partial(
        checkpoint,
        use_reentrant=False,
        context_fn=lambda: create_selective_checkpoint_contexts(keep_products),
    ),
    "on_cpu": within(save_on_cpu),
    "pinned": within(lambda: save_on_cpu(pin_memory=True, device_type="npu")),
    "hooks": within(lambda: saved_tensors_hooks(lambda x: (x.device, x.cpu()), lambda x: x[1].to(x[0]))),
}


@pytest.mark.parametrize("saving", SAVING)
def test_ways_to_save_memory_change_neither_the_gradients_nor_the_random_state(saving):
    assert_close(gradients(SAVING[saving]), gradients(nn.Module.__call__), rtol=0, atol=0)


def test_saving_on_the_cpu_frees_the_device():
    def held(context):
        before = torch.npu.memory_allocated()
        with context:
            loss = torch.ones(2**16, device="npu", requires_grad=True).exp().exp().exp().sum()
        return torch.npu.memory_allocated() - before - loss.nbytes

    assert held(save_on_cpu()) <= held(contextlib.nullcontext()) - 3 * 2**18


def test_hooks_on_tensors_and_modules_see_and_change_what_they_do_on_the_cpu():
    def seen(model, x):
        notes = []
        model[0].register_forward_hook(lambda module, inputs, output: output * 2)
        model[2].register_full_backward_hook(lambda module, inputs, outputs: notes.append(inputs[0]))
        model[0].bias.register_hook(torch.neg)
        model[0].bias.register_post_accumulate_grad_hook(lambda bias: notes.append(bias.grad))
        model(x).sin().sum().backward()
        assert [note.device for note in notes] == [x.device] * 2
        return notes

    model, x = MODELS["dense"](), torch.randn(3, 16)
    assert_close(seen(copy.deepcopy(model).npu(1), x.npu(1)), seen(model, x), check_device=False)
