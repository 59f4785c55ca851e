"""The gradient of pdist, and distances on the chips that lack CANN's operators for them."""

import math

import torch
from torch import Tensor

from torch_npu._decompositions._table import aten, decomposes, widened
from torch_npu._decompositions._taps import count


def differences(x1: Tensor, x2: Tensor) -> Tensor:
    return x1.unsqueeze(-2) - x2.unsqueeze(-3)


@decomposes(aten._cdist_forward.default)
@widened
def cdist(x1: Tensor, x2: Tensor, p: float, mode: int | None) -> Tensor:
    return aten.linalg_vector_norm(differences(x1, x2), p, [-1])


@decomposes(aten._cdist_backward.default)
@widened
def cdist_backward(grad: Tensor, x1: Tensor, x2: Tensor, p: float, distances: Tensor) -> Tensor:
    difference = differences(x1, x2)
    size = difference.abs()
    if p == 0:
        share = torch.zeros_like(size)
    elif p == math.inf:
        share = size == size.amax(-1, keepdim=True)
    else:
        share = (size / distances.unsqueeze(-1)) ** (p - 1)
    slope = torch.where(difference < 0, -1, 1) * share
    return (slope.masked_fill(size == 0, 0) * grad.unsqueeze(-1)).sum(-2)


def pair_numbers(x: Tensor) -> Tensor:
    """For rows i and j, one more than the place of their pair in pdist's result; 0 where i is j."""
    rows = count(len(x), x)
    low, high = rows[:, None].minimum(rows), rows[:, None].maximum(rows)
    return (low * (2 * len(x) - 3 - low) // 2 + high).masked_fill_(low == high, 0).flatten()


@decomposes(aten._pdist_forward.default)
def pdist(x: Tensor, p: float) -> Tensor:
    square = aten._cdist_forward(x, x, p, 2).flatten()
    return x.new_empty(len(x) * (len(x) - 1) // 2 + 1).scatter_(0, pair_numbers(x), square)[1:].clone()


@decomposes(aten._pdist_backward.default)
def pdist_backward(grad: Tensor, x: Tensor, p: float, distances: Tensor) -> Tensor:
    numbers = pair_numbers(x)
    grad, distances = (
        torch.cat([t.new_zeros(1), t]).index_select(0, numbers).view(len(x), len(x))
        for t in (grad, distances)
    )
    return aten._cdist_backward(grad, x, x, p, distances)
