"""Moves a sample to the device, runs it there and on the CPU, and compares."""

import random
from unittest import mock

import torch
from torch.utils._pytree import tree_leaves, tree_map

TOLERANCES = {
    torch.float64: 1e-7,
    torch.complex128: 1e-7,
    torch.float32: 1e-4,
    torch.complex64: 1e-4,
    torch.float16: 1e-2,
    torch.complex32: 1e-2,
    torch.bfloat16: 5e-2,
}
WIDER = {torch.float16: torch.float32, torch.bfloat16: torch.float32, torch.float32: torch.float64}


def name_of(entry):
    return ".".join(filter(None, [entry.name, getattr(entry, "variant_test_name", "")]))


def short(dtype):
    return str(dtype).removeprefix("torch.")


def spread(samples, most):
    """At most so many, chosen the same way every time."""
    samples = list(samples)
    return random.Random(0).sample(samples, min(most, len(samples)))


def each(function, tree):
    return tree_map(function, tree, is_leaf=lambda value: isinstance(value, torch.Size))


def each_tensor(function, tree):
    return each(lambda value: function(value) if isinstance(value, torch.Tensor) else value, tree)


def moved(tree, device):
    """A copy on `device`. Tensors keep their strides and offsets, and share storage as they did."""
    storages, tensors = {}, {}

    def copy(tensor):
        if tensor.layout != torch.strided:
            return tensor.detach().to(device, copy=True)
        key = tensor.untyped_storage()._cdata, tensor.dtype
        if key not in storages:
            storages[key] = (
                torch.empty(0, dtype=tensor.dtype).set_(tensor.untyped_storage()).to(device, copy=True)
            )
        new = storages[key].as_strided(tensor.shape, tensor.stride(), tensor.storage_offset())
        new = new.conj() if tensor.is_conj() else new
        return new._neg_view() if tensor.is_neg() else new

    def move(value):
        if not isinstance(value, torch.Tensor):
            return (
                type(value)(device)
                if isinstance(value, str | torch.device) and str(value) == "cpu"
                else value
            )
        if getattr(value, "stays_on_host", False) or value.is_meta:
            return value
        if id(value) not in tensors:
            tensors[id(value)] = copy(value).detach().requires_grad_(value.requires_grad)
        return tensors[id(value)]

    return each(move, tree)


def staying_on_host(tensor):
    tensor.stays_on_host = True
    return tensor


def scattered(tensor):
    """The same values with gaps between them, in reversed dimension order, at an offset into the storage."""
    if tensor.layout != torch.strided or getattr(tensor, "stays_on_host", False):
        return tensor
    room = tensor.new_ones((2, *tensor.shape[::-1], 2))[1, ..., 1]
    view = room.permute(tuple(range(tensor.dim()))[::-1]).copy_(tensor.detach())
    return view.detach().requires_grad_(tensor.requires_grad)


def evaluate(function, args, kwargs, device):
    """Every result, and then the gradient of every argument that asks for one, on the host."""
    args, kwargs = moved((args, kwargs), device)
    inputs = [leaf for leaf in tree_leaves((args, kwargs)) if getattr(leaf, "requires_grad", False)]
    results = tree_leaves(function(*args, **kwargs))
    outputs = [r for r in results if getattr(r, "requires_grad", False) and r.layout == torch.strided]
    if inputs and outputs:
        weights = [torch.linspace(0.5, 1.5, out.numel()).view(out.shape).to(out.dtype) for out in outputs]
        results += torch.autograd.grad(outputs, inputs, moved(weights, device), allow_unused=True)
    return each_tensor(lambda result: result.detach().cpu(), results)


def layouts(results):
    return [(r.shape, r.dtype) if isinstance(r, torch.Tensor) else r for r in results]


def assert_close(got, want, tolerance=0.0, by_norm=False):
    """Within the tolerance of each result's dtype, or the one given if it is wider. Integers must be equal.

    `by_norm` measures against a result's largest element, for where every element depends on every input.
    """
    assert len(got) == len(want)
    for actual, expected in zip(got, want, strict=True):
        if not isinstance(expected, torch.Tensor):
            torch.testing.assert_close(actual, expected, rtol=1e-4, atol=0, equal_nan=True)
            continue
        relative = max(TOLERANCES[expected.dtype], tolerance) if expected.dtype in TOLERANCES else 0
        scale = (
            max(expected.abs().nan_to_num(0, 0).max().item(), 1)
            if by_norm and relative and expected.numel()
            else 1
        )
        torch.testing.assert_close(actual, expected, rtol=relative, atol=relative * scale, equal_nan=True)


def is_close(got, want, **options):
    try:
        assert_close(got, want, **options)
    except AssertionError:
        return False
    return True


def is_random(function, args, kwargs, want):
    """Whether the CPU's own results depend on the seed, which the databases set inside their functions."""
    seed_with = torch.manual_seed
    for seed in range(12):
        with mock.patch("torch.manual_seed", lambda _, seed=seed: seed_with(seed)):
            torch.manual_seed(seed)
            if not is_close(evaluate(function, args, kwargs, "cpu"), want):
                return True
    return False


def is_as_accurate(got, want, function, args, kwargs, **options):
    """Whether the device is about as near as the CPU to what the CPU gives in a wider dtype."""

    def widen(tensor):
        return tensor.detach().to(WIDER.get(tensor.dtype, tensor.dtype)).requires_grad_(tensor.requires_grad)

    def error(result, exact):
        return (result.to(exact.dtype) - exact).abs().nan_to_num(torch.inf).max()

    exact = evaluate(function, *each_tensor(widen, (args, kwargs)), "cpu")
    return layouts(got) == layouts(want) and all(
        is_close([g], [w], **options)
        or is_close([g], [e.to(g.dtype)], **options)
        or (g.dtype in WIDER and error(g, e) <= 2 * error(w, e) < torch.inf)
        for g, w, e in zip(got, want, exact, strict=True)
    )


def compare(function, args, kwargs, dtype, repeats=1, **options):
    """False if the CPU itself refuses the call. Three repeats reach a kernel, its recording and its replay.

    Random results are held to the CPU's shapes and dtypes.
    """
    try:
        want = evaluate(function, args, kwargs, "cpu")
    except (RuntimeError, TypeError, ValueError, IndexError):
        return False
    options.setdefault("tolerance", TOLERANCES.get(dtype, 0))
    for _ in range(repeats):
        got = evaluate(function, args, kwargs, "npu")
        if is_close(got, want, **options):
            continue
        if dtype in WIDER and is_as_accurate(got, want, function, args, kwargs, **options):
            continue
        if is_random(function, args, kwargs, want):
            assert layouts(got) == layouts(want)
        else:
            assert_close(got, want, **options)
    return True
