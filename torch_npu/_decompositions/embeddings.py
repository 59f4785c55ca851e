"""The gradients of embedding bags, which CANN has no operators for."""

from typing import Any

import torch
from torch import Tensor

from torch_npu._decompositions._table import aten, decomposes, widened

SUM, MEAN, MAX = range(3)


def bag_of_each(bags: Tensor, indices: Tensor, offsets: Tensor, count: int) -> Tensor:
    """The CPU's forward pass, which serves a dtype that the chip lacks, may leave `bags` empty."""
    if bags.numel() == indices.numel():
        return bags
    places = torch.arange(indices.numel(), dtype=offsets.dtype, device=offsets.device)
    return torch.searchsorted(offsets[:count].contiguous(), places, right=True) - 1


@decomposes(aten._embedding_bag_dense_backward.default)
@widened
def bag_backward(
    grad: Tensor,
    indices: Tensor,
    bags: Tensor,
    bag_sizes: Tensor,
    winners: Tensor,
    rows: int,
    by_frequency: bool,
    mode: int,
    sample_weights: Tensor | None,
    padding: int,
) -> Tensor:
    grad_weight = grad.new_zeros(rows, grad.size(1))
    if grad.numel() == 0 or indices.numel() == 0:
        return grad_weight
    sizes = bag_sizes[: len(grad), None]
    if mode == MAX:
        return grad_weight.scatter_add_(0, winners.long().clamp_min(0), grad.masked_fill(sizes == 0, 0))
    each = (grad / sizes.clamp_min(1) if mode == MEAN else grad).index_select(0, bags)
    if sample_weights is not None:
        each *= sample_weights[:, None]
    return aten.embedding_dense_backward(each, indices, rows, padding, by_frequency)


@decomposes(aten._embedding_bag_backward.default)
def any_bag_backward(grad: Tensor, indices: Tensor, offsets: Tensor, bags: Tensor, *rest: Any) -> Tensor:
    *settings, sparse, sample_weights, padding = rest
    if sparse:
        raise NotImplementedError("the NPU has no sparse tensors; make the EmbeddingBag with sparse=False")
    bags = bag_of_each(bags, indices, offsets, len(grad))
    return aten._embedding_bag_dense_backward(grad, indices, bags, *settings, sample_weights, padding)


@decomposes(aten._embedding_bag_per_sample_weights_backward.default)
@widened
def sample_weights_backward(
    grad: Tensor, weight: Tensor, indices: Tensor, offsets: Tensor, bags: Tensor, mode: int, padding: int
) -> Tensor:
    if mode != SUM:
        raise RuntimeError("embedding_bag_backward: per_sample_weights only supported for mode='sum'")
    if grad.numel() == 0:
        return grad.new_zeros(len(indices))
    bags = bag_of_each(bags, indices, offsets, len(grad))
    products = grad.index_select(0, bags) * weight.index_select(0, indices)
    return torch.where(indices == padding, 0, products.sum(1))
