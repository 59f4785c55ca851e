"""Calls of the operators whose arguments cannot be guessed from their schemas.

Most are recorded from ordinary use on the CPU, forward and backward, so that each is checked by itself.
"""

import collections
import itertools
from collections.abc import Callable, Iterator
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, randint
from torch.utils._pytree import tree_leaves

from torch_npu._commands import selftest_special
from torch_npu._commands.selftest_calls import Call, Recorder, from_schemas

aten = torch.ops.aten


def x(*shape: int) -> Tensor:
    return torch.randn(shape or (9, 37), requires_grad=True)


def unit(*shape: int) -> Tensor:
    return (torch.rand(shape or (9, 37)) * 0.8 + 0.1).requires_grad_()


def pointwise() -> Iterator[Any]:
    mask = torch.rand(9, 37) < 0.5
    yield F.elu(x()), F.gelu(x()), F.gelu(x(), approximate="tanh"), F.glu(x(9, 38)), F.hardshrink(x())
    yield F.hardsigmoid(x()), F.hardswish(x()), F.hardtanh(x()), F.leaky_relu(x()), F.logsigmoid(x())
    yield F.mish(x()), F.relu(x()), F.silu(x()), F.softplus(x()), F.softshrink(x()), F.threshold(x(), 0.5, 2)
    yield x().sigmoid(), x().tanh(), unit().logit(), x().softmax(1), x().log_softmax(0), x() + x(37), x() * 2
    yield (
        x().clamp(-0.5, 0.5),
        x().clamp(x(37).detach(), None),
        x().masked_fill(mask, 3),
        x().where(mask, x()),
    )
    yield x().masked_select(mask), x().masked_scatter(mask, x()), mask.nonzero(), mask.all(), mask.any(1)
    yield x().div(unit(), rounding_mode="floor"), x().round(decimals=1), x().detach().fill_(torch.tensor(2.0))
    yield (
        aten.rsub.Scalar(x(), 3),
        aten.div.Scalar_mode(x(), 0.75, rounding_mode="floor"),
        x().detach() // 0.75,
    )
    special = torch.tensor([1, torch.nan, torch.inf, -torch.inf])
    yield special.isnan(), special.isposinf(), special.isneginf(), special.nan_to_num(0, 5, -5)


def products() -> Iterator[Any]:
    yield x(33, 70) @ x(70, 18), x(3, 17, 20) @ x(3, 20, 9), x(37) @ x(37), torch.addmv(x(9), x(), x(37))
    yield F.linear(x(), x(20, 37), x(20)), torch.baddbmm(x(3, 5, 9), x(3, 5, 20), x(3, 20, 9), beta=0.5)
    yield torch._addmm_activation(x(20).detach(), x().detach(), x(37, 20).detach())
    triangle = (torch.randn(6, 6).triu() + 4 * torch.eye(6)).detach()
    yield torch.linalg.solve_triangular(triangle, x(6, 3).detach(), upper=True)
    yield (
        torch.triangular_solve(x(6, 3).detach(), triangle)[0],
        torch.conv_tbc(x(9, 2, 4), x(3, 4, 5), x(5), 1),
    )
    yield aten._cdist_forward(x(7, 5), x(6, 5), 2.0, 2), F.pdist(x(7, 5).detach()), x().renorm(2, 0, 1)


def indexing() -> Iterator[Any]:
    rows, spread, ids = torch.tensor([7, 0, 3]), torch.rand(9, 37).argsort(1)[:, :5], randint(9, (4, 6))
    yield x()[rows], x()[rows, rows], x().index_select(0, rows), x().gather(1, spread), x().flip(0, 1)
    yield x().index_add(0, rows, x(3, 37)), x().index_copy(0, rows, x(3, 37)), x().roll((2, -3), (0, 1))
    yield x().scatter(1, spread, x(9, 5)), x().scatter(1, spread, 2.0), x().scatter_add(1, spread, x(9, 5))
    yield [x().detach().scatter_reduce(1, spread, x(9, 5).detach(), how) for how in ("sum", "prod", "amax")]
    yield [aten._index_put_impl_(x().detach(), [rows], x(3, 37).detach(), add) for add in (False, True)]
    yield torch.cat([x(), x(2, 37)]), torch.cat([x(), x(9, 3)], 1), x().tril(1), x().triu(-1)
    yield F.embedding(ids, x(), padding_idx=2), torch.embedding_renorm_(x().detach(), ids, 1, 2)
    yield (
        aten.repeat_interleave.Tensor(rows),
        torch.bincount(ids[0]),
        torch.isin(ids, rows),
        x().detach().histc(7),
    )
    yield torch.searchsorted(torch.arange(37.0) / 9 - 2, x().detach()), ids.float().unique(True, True, True)
    yield ids.flatten().unique_consecutive(return_counts=True), torch.unique(ids % 2, dim=1)
    yield x().sort(1), x().topk(5), x().kthvalue(4), x().var(1), x().std(0), torch.var_mean(x(), 1)
    yield torch.arange(3, 40, 2), torch.linspace(-1, 2, 37), torch.eye(5, 7), torch.equal(ids, ids.clone())
    yield (
        torch.linalg.vector_norm(x(), 1, 1),
        x().sum(),
        x().mean(),
        x().cumsum(0),
        x().detach().aminmax(dim=1),
    )


def spatial() -> Iterator[Any]:
    for rank in (1, 2, 3):
        shape = (2, 4, *(7, 9, 8)[:rank])
        yield [F.pad(x(*shape), (1, 2) * rank, mode) for mode in ("reflect", "replicate")]
        for mode in ("nearest", "nearest-exact", ("linear", "bilinear", "trilinear")[rank - 1]):
            yield F.interpolate(x(*shape), (11, 5, 13)[:rank], mode=mode)
        if rank == 1:
            continue
        yield getattr(F, f"avg_pool{rank}d")(x(*shape), 3, 2, 1)
        yield [getattr(F, f"adaptive_{kind}_pool{rank}d")(x(*shape), 3) for kind in ("avg", "max")]
        pooled, indices = getattr(F, f"max_pool{rank}d")(x(*shape), 2, return_indices=True)
        yield getattr(F, f"max_unpool{rank}d")(pooled, indices, 2, output_size=shape[2:])
        yield F.grid_sample(x(*shape), unit(2, *(3, 4, 5)[:rank], rank) * 2 - 1, align_corners=False)
    image = (2, 4, 7, 9)
    for mode, antialias in itertools.product(("bilinear", "bicubic"), (False, True)):
        yield F.interpolate(x(*image), (5, 12), mode=mode, antialias=antialias)
    yield F.fold(F.unfold(x(*image), 3, padding=1), (7, 9), 3, padding=1), F.channel_shuffle(x(*image), 2)
    yield F.affine_grid(x(2, 2, 3), list(image), align_corners=False)
    yield F.layer_norm(x(), [37], x(37), x(37)), F.group_norm(x(*image), 2, x(4), x(4))
    yield F.batch_norm(x(*image), torch.zeros(4), torch.ones(4), x(4), x(4), training=True)
    yield aten._native_batch_norm_legit(
        x(*image), x(4), x(4), torch.zeros(4), torch.ones(4), True, 0.1, 1e-5
    )[0]


def losses() -> Iterator[Any]:
    labels, chances = randint(37, (9,)), unit().detach()
    for reduction in ("mean", "none"):
        options: dict[str, Any] = {"reduction": reduction}
        yield F.nll_loss(x(), labels, **options), F.nll_loss(x(2, 5, 3, 4), randint(5, (2, 3, 4)), **options)
        yield F.mse_loss(x(), chances, **options), F.smooth_l1_loss(x(), chances, **options)
        yield F.binary_cross_entropy(unit(), chances, **options), F.soft_margin_loss(x(), chances, **options)
        yield F.binary_cross_entropy_with_logits(x(), chances, **options)
    yield F.multilabel_margin_loss(x(2, 4), torch.tensor([[3, 0, -1, 1], [1, -1, 0, 0]]))


def mixed_precision() -> Iterator[Any]:
    for last in (1.0, torch.inf):
        gradients = [torch.randn(9, 37), torch.tensor([2.0, last])]
        found = torch.zeros(1)
        torch._amp_foreach_non_finite_check_and_unscale_(gradients, found, torch.tensor([0.25]))
    for found in (torch.zeros(1), torch.ones(1)):
        torch._amp_update_scale_(torch.tensor([8.0]), torch.tensor([1], dtype=torch.int32), found, 2, 0.5, 2)
    yield aten.native_dropout_backward(torch.randn(9, 37), torch.rand(9, 37) < 0.5, 2.0)


ORDINARY_USE: list[Callable[[], Iterator[Any]]] = [
    pointwise,
    products,
    indexing,
    spatial,
    losses,
    mixed_precision,
]


def calls(operators: dict[str, list[str]]) -> dict[str, list[Call]]:
    """For each of these operators, given with its overloads."""
    torch.manual_seed(0)
    with Recorder() as recorder:
        for results in itertools.chain.from_iterable(recipe() for recipe in ORDINARY_USE):
            for result in tree_leaves(results):
                if getattr(result, "requires_grad", False):
                    result.backward(torch.randn_like(result), retain_graph=True)
    special = collections.defaultdict(list)
    for names, call in selftest_special.calls():
        for name in names.split():
            special[name if "::" in name else f"aten::{name}"].append(call)
    found = {}
    for name, overloads in operators.items():
        torch.manual_seed(1)  # the same numbers, whichever others are asked for
        found[name] = special[name] or recorder.calls[name] + from_schemas(overloads)
    return found
