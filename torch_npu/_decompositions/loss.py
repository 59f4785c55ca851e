"""The losses and gradients that CANN has no operator for."""

import itertools
import math
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

from torch_npu._decompositions._table import aten, borrow, decomposes, widened
from torch_npu._decompositions._taps import count

NONE, MEAN = 0, 1

borrow(aten.mse_loss_backward.default)


@decomposes(aten.huber_loss.default)
@widened
def huber_loss(x: Tensor, target: Tensor, reduction: int, delta: float) -> Tensor:
    torch._check(delta > 0, lambda: "huber_loss does not support non-positive values for delta.")
    return aten.smooth_l1_loss(x, target, reduction, delta) * delta


@decomposes(aten.huber_loss_backward.default)
@widened
def huber_loss_backward(grad: Tensor, x: Tensor, target: Tensor, reduction: int, delta: float) -> Tensor:
    return aten.smooth_l1_loss_backward(grad * delta, x, target, reduction, delta)


def per_term(grad: Tensor, rows: Tensor, reduction: int) -> Tensor:
    """The gradient of each term of a margin loss, which averages over the classes of a row."""
    return grad.reshape(-1, 1) / (rows.numel() if reduction == MEAN else rows.shape[1])


def margins(x: Tensor, target: Tensor, p: int, margin: float, weight: Tensor | None) -> tuple[Tensor, Any]:
    """How far each class is within the margin of its row's target, and the weight of the row."""
    torch._check(p in (1, 2), lambda: "only p == 1 and p == 2 supported")
    torch._check(
        x.dim() <= 2 and x.shape[-1:] != (0,),
        lambda: (
            f"Expected non-empty vector or matrix with optional 0-dim batch size, but got: {list(x.shape)}"
        ),
    )
    rows = torch.atleast_2d(x)
    torch._check(
        target.dim() <= 1 and target.numel() == len(rows),
        lambda: (
            "multi_margin_loss: target tensor should be 1-D with size equal to the number of samples. "
            f"Expected target size [{len(rows)}], but got {list(target.shape)}"
        ),
    )
    if weight is not None:
        torch._check(
            weight.dim() <= 1 and weight.numel() == rows.shape[1],
            lambda: f"inconsistent weight size, expected {rows.shape[1]} but got {list(weight.shape)}",
        )
    found = target.type().rpartition(".")[2].removesuffix("Tensor")
    torch._check(target.dtype == torch.int64, lambda: f"expected scalar type Long but found {found}")
    target = target.reshape(-1, 1)
    excess = (margin - rows.gather(1, target) + rows).clamp_min(0)
    excess.masked_fill_(target == count(rows.shape[1], x), 0)
    return excess, 1 if weight is None else weight.expand(rows.shape).gather(1, target)


@decomposes(aten.multi_margin_loss.default)
@widened
def multi_margin_loss(
    x: Tensor, target: Tensor, p: int, margin: float, weight: Tensor | None, reduction: int
) -> Any:
    if not x.is_floating_point():
        return NotImplemented
    excess, factor = margins(x, target, p, margin, weight)
    losses = (excess**p * factor).mean(1)
    return (
        losses.view(target.shape)
        if reduction == NONE
        else losses.mean()
        if reduction == MEAN
        else losses.sum()
    )


@decomposes(aten.multi_margin_loss_backward.default)
@widened
def multi_margin_loss_backward(
    grad: Tensor, x: Tensor, target: Tensor, p: int, margin: float, weight: Tensor | None, reduction: int
) -> Tensor:
    excess, factor = margins(x, target, p, margin, weight)
    slopes = (excess > 0 if p == 1 else 2 * excess) * per_term(grad, excess, reduction) * factor
    return slopes.scatter(1, target.reshape(-1, 1), -slopes.sum(1, keepdim=True)).view(x.shape)


@decomposes(aten.multilabel_margin_loss_backward.default)
@widened
def multilabel_margin_loss_backward(
    grad: Tensor, x: Tensor, target: Tensor, reduction: int, is_target: Tensor
) -> Tensor:
    rows, labels, is_target = torch.atleast_2d(x, target, is_target)
    # The labels of a row end at its first negative one, and may repeat.
    listed = (labels < 0).cumsum(1) == 0
    repeats = torch.zeros_like(rows).scatter_add_(1, labels.clamp_min(0), listed.to(x.dtype))
    within = (1 - rows[:, :, None] + rows[:, None] > 0) * repeats[:, :, None] * (1 - is_target[:, None])
    return ((within.sum(1) - within.sum(2)) * per_term(grad, rows, reduction)).view(x.shape)


class Lattice:
    """The states of CTC, for a batch with an empty sequence: each label, with a blank before and after."""

    def __init__(
        self, log_probs: Tensor, targets: Tensor, inputs: list[int], lengths: list[int], blank: int
    ) -> None:
        def column(values: list[int]) -> Tensor:
            return torch.tensor(values, device=log_probs.device)[:, None]

        self.states = count(2 * max(lengths) + 1, log_probs)
        rows = [targets.shape[1]] * len(lengths) if targets.dim() == 2 else lengths
        starts = column(list(itertools.accumulate(rows[:-1], initial=1)))
        last = 2 * column(lengths)
        # The blank comes first here, so that 0 names it.
        classes = F.pad(targets.flatten().long(), (1, 0), value=blank)
        is_label = (self.states % 2 == 1) & (self.states < last)
        self.classes = classes[(starts + self.states // 2) * is_label]
        self.scores = log_probs.gather(2, self.classes.expand(len(log_probs), -1, -1))
        self.is_final = (self.states == last) | (self.states == last - 1)
        self.is_running = count(len(log_probs), log_probs).view(-1, 1, 1) < column(inputs)
        self.repeats = self.classes == shifted(self.classes, 2, blank)

    def only(self, where: Tensor) -> Tensor:
        return torch.zeros_like(self.scores[0]).masked_fill_(~where, -math.inf)


def shifted(rows: Tensor, by: int, fill: float = -math.inf) -> Tensor:
    padded = F.pad(rows, (max(by, 0), max(-by, 0)), value=fill)
    return padded.narrow(1, max(-by, 0), rows.shape[1])


@decomposes(aten._ctc_loss.default)
def ctc_loss(
    log_probs: Tensor, targets: Tensor, inputs: list[int], lengths: list[int], blank: int, zero_infinity: bool
) -> Any:
    if log_probs.dtype not in (torch.float32, torch.float64):
        return NotImplemented
    lattice = Lattice(log_probs, targets, inputs, lengths, blank)
    alphas = [lattice.only(lattice.states == 0)]
    for scores, is_running in zip(lattice.scores, lattice.is_running, strict=True):
        alpha = alphas[-1]
        ways = torch.stack(
            [alpha, shifted(alpha, 1), shifted(alpha, 2).masked_fill(lattice.repeats, -math.inf)]
        )
        alphas.append(torch.where(is_running, ways.logsumexp(0) + scores, alpha))
    return -(alphas[-1] + lattice.only(lattice.is_final)).logsumexp(1), torch.stack(alphas[1:], 1)


@decomposes(aten._ctc_loss_backward.default)
def ctc_loss_backward(
    grad: Tensor, log_probs: Tensor, targets: Tensor, inputs: list[int], lengths: list[int], loss: Tensor,
    log_alpha: Tensor, blank: int, zero_infinity: bool,
) -> Tensor:  # fmt: skip
    lattice = Lattice(log_probs, targets, inputs, lengths, blank)
    betas = [lattice.only(lattice.is_final)]
    for time in range(len(log_probs) - 1, 0, -1):
        beta = betas[-1] + lattice.scores[time]
        ways = torch.stack(
            [beta, shifted(beta, -1), shifted(beta.masked_fill(lattice.repeats, -math.inf), -2)]
        )
        betas.append(torch.where(lattice.is_running[time], ways.logsumexp(0), betas[-1]))
    loss = loss[:, None]
    visits = (log_alpha.transpose(0, 1) + torch.stack(betas[::-1]) + loss).exp()
    visits = torch.zeros_like(log_probs).scatter_add_(2, lattice.classes.expand_as(visits), visits)
    # No alignment at all gives NaN for every class, as on the CPU.
    result = (log_probs.exp() - visits + 0 * loss) * grad[:, None]
    return result.masked_fill_(~lattice.is_running | (loss == math.inf) & zero_infinity, 0)


@decomposes(aten._ctc_loss.Tensor)
def ctc_loss_of_tensors(
    log_probs: Tensor, targets: Tensor, inputs: Tensor, lengths: Tensor, *rest: Any
) -> Any:
    return aten._ctc_loss.default(log_probs, targets, inputs.tolist(), lengths.tolist(), *rest)


@decomposes(aten._ctc_loss_backward.Tensor)
def ctc_loss_of_tensors_backward(
    grad: Tensor, log_probs: Tensor, targets: Tensor, inputs: Tensor, lengths: Tensor, *rest: Any
) -> Any:
    return aten._ctc_loss_backward.default(grad, log_probs, targets, inputs.tolist(), lengths.tolist(), *rest)
