"""What the compositions of the attention operators share. They hold all scores of a sequence at once."""

import itertools
from collections.abc import Sequence

import torch
from torch import Tensor

TRIANGLE = 2048  # the side of the mask that stands for a pattern of any size
DEFAULT, WHOLE, TOP_LEFT, BOTTOM_RIGHT, BAND, PREFIX, COMPRESSED_PREFIX, LAST_IS_BAND, FIRST_IS_BAND = range(
    9
)


def ordered(tensor: Tensor, layout: str, heads: int, name: str = "a result") -> Tensor:
    """A view as batch, head, position, feature. In a layout, H is N x D, and T is packed sequences."""
    fits = tensor.dim() == len(layout) and heads > 0
    if not fits or (tensor.shape[-1] % heads if "H" in layout else tensor.shape[layout.index("N")] != heads):
        raise ValueError(f"{name} {list(tensor.shape)} does not have the layout {layout} with {heads} heads")
    if "H" in layout:
        tensor, layout = tensor.unflatten(-1, (heads, tensor.shape[-1] // heads)), layout.replace("H", "ND")
    if "T" in layout:
        tensor, layout = tensor[None], "B" + layout.replace("T", "S")
    return tensor.permute([layout.index(axis) for axis in "BNSD"])


def laid_out(layout: str, batch: int, heads: int, length: int, width: int) -> list[int]:
    sizes = {"B": batch, "N": heads, "S": length, "T": length, "D": width, "H": heads * width}
    return [sizes[axis] for axis in layout]


def packed(ends: Sequence[int] | None, total: int, name: str) -> list[slice]:
    """The sequences that running totals stand for. Zeros at the end stand for empty ones."""
    totals = list(ends or [])
    used = max((index + 1 for index, end in enumerate(totals) if end != 0), default=1)
    steps = list(itertools.pairwise([0, *totals[:used], *totals[used - 1 : used] * (len(totals) - used)]))
    if not steps or any(start > end for start, end in steps) or steps[-1][1] > total:
        raise ValueError(f"{name} must be running totals of at most {total} tokens, but is {ends}")
    return [slice(*step) for step in steps]


def check_triangle(mask: Tensor, mode: int) -> None:
    shape = (TRIANGLE * 3 // 2 if mode == COMPRESSED_PREFIX else TRIANGLE, TRIANGLE)
    if mask.shape[-2:] != shape or mask.numel() != shape[0] * shape[1]:
        raise ValueError(f"with sparse_mode={mode}, atten_mask must be {list(shape)}, not {list(mask.shape)}")


def pattern(scores: Tensor, mode: int, before: int, after: int, prefix: int = 0) -> Tensor:
    """What a sparse mode hides, whose mask only stands for it."""
    rows, columns = scores.shape[-2:]
    offset = 0 if mode == TOP_LEFT else columns - rows
    everything = scores.new_ones((rows, columns), dtype=torch.bool)
    if mode == BAND:
        ahead, behind = (max(-rows, min(edge, columns)) for edge in (offset + after + 1, offset - before - 1))
        return everything.triu(ahead) | everything.tril(behind)
    hidden = everything.triu(offset + 1)
    hidden[:, :prefix] = False
    return hidden


def broadcast(tensor: Tensor, scores: Tensor, name: str) -> Tensor:
    sizes = zip(reversed(tensor.shape), reversed(scores.shape), strict=False)
    if tensor.dim() > 4 or any(size not in (1, full) for size, full in sizes):
        raise ValueError(f"{name} {list(tensor.shape)} does not broadcast to the scores {list(scores.shape)}")
    return tensor.expand_as(scores)


def grouped(tensor: Tensor, key_heads: int) -> Tensor:
    """The query heads that share a key head as more rows of one matrix, so that keys are never repeated."""
    return tensor.unflatten(1, (key_heads, tensor.shape[1] // key_heads)).flatten(2, 3)


def product(of_queries: Tensor, of_keys: Tensor) -> Tensor:
    result = grouped(of_queries, of_keys.shape[1]) @ of_keys
    return result.view(*of_queries.shape[:3], of_keys.shape[3])


def softmax(scores: Tensor, sink: Tensor | None = None) -> tuple[Tensor, Tensor, Tensor]:
    """The weights, and each row's maximum and sum. As in CANN, a row of -inf has the extreme floats."""
    limits = torch.finfo(scores.dtype)
    highest = scores.amax(-1, keepdim=True).clamp_min(limits.min)
    if sink is not None:
        highest = highest.maximum(sink)
    weights = (scores - highest).exp()
    total = weights.sum(-1, keepdim=True)
    if sink is not None:
        total += (sink - highest).exp()
    total = total.masked_fill(total == 0, limits.max)
    return weights / total, highest, total
