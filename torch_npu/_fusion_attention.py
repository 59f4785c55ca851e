"""`npu_fusion_attention`, which transformers imports as soon as it sees an NPU.

It is composed of ordinary operators, so it has gradients and takes CPU tensors, and its memory is
quadratic in the sequence length.
"""

import itertools
from collections.abc import Sequence

import torch
from torch import Tensor

_UNBOUNDED = 2147483647


def _split_heads(tensor: Tensor, layout: str, width: int) -> Tensor:
    """From `layout` to batch, head, position, feature."""
    if layout in ("BSH", "SBH"):
        tensor = tensor.unflatten(-1, (-1, width))
    return tensor.permute({"BNSD": (0, 1, 2, 3), "SBH": (1, 2, 0, 3)}.get(layout, (0, 2, 1, 3)))


def _join_heads(tensor: Tensor, layout: str) -> Tensor:
    tensor = tensor.permute({"BNSD": (0, 1, 2, 3), "SBH": (2, 0, 1, 3)}.get(layout, (0, 2, 1, 3)))
    return tensor.flatten(-2) if layout in ("BSH", "SBH") else tensor.contiguous()


def _hidden(scores: Tensor, mask: Tensor | None, mode: int, before: int, after: int) -> Tensor | None:
    if mask is None or mode < 2:
        return None if mask is None else mask.bool()
    # In these modes the mask is a fixed triangle that only stands for the pattern.
    rows, columns = (torch.arange(size, device=scores.device) for size in scores.shape[-2:])
    ahead = columns - rows[:, None] - (0 if mode == 2 else len(columns) - len(rows))
    return (ahead > after) | (ahead < -before) if mode == 4 else ahead > 0


def npu_fusion_attention(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    head_num: int,
    input_layout: str,
    pse: Tensor | None = None,
    padding_mask: Tensor | None = None,
    atten_mask: Tensor | None = None,
    scale: float = 1.0,
    keep_prob: float = 1.0,
    pre_tockens: int = _UNBOUNDED,
    next_tockens: int = _UNBOUNDED,
    inner_precise: int = 0,
    prefix: Sequence[int] | None = None,
    actual_seq_qlen: Sequence[int] | None = None,
    actual_seq_kvlen: Sequence[int] | None = None,
    sparse_mode: int = 0,
    gen_mask_parallel: bool = True,
    sync: bool = False,
    softmax_layout: str = "",
    sink: Tensor | None = None,
    dropout_mask: Tensor | None = None,
    seed: int = 0,
    offset: int = 0,
) -> tuple[Tensor, Tensor, Tensor, Tensor, int, int, int]:
    """`dropout(softmax(scale * (q @ k.mT + pse))) @ v`, where True in `atten_mask` hides a key.

    Returns that, each row's softmax maximum and sum (repeated 8 times), an empty tensor, and three zeros
    where the vendor describes its dropout mask. `inner_precise`, `gen_mask_parallel` and `sync` tune a fused
    kernel and have no effect here.
    """
    absent = {"padding_mask": padding_mask, "prefix": prefix, "sink": sink, "dropout_mask": dropout_mask}
    refused = [name for name, given in absent.items() if given is not None]
    refused += ["softmax_layout"] * bool(softmax_layout) + ["seed and offset"] * bool(seed or offset)
    refused += [f"sparse_mode={sparse_mode}"] * (sparse_mode not in range(5))
    layout = input_layout.upper()
    refused += ["pse with TND"] * (layout == "TND" and pse is not None)
    if refused:
        raise NotImplementedError(f"npu_fusion_attention does not support {', '.join(refused)}")
    if layout not in ("BSH", "SBH", "BSND", "BNSD", "TND"):
        raise ValueError(f"input_layout must be BSH, SBH, BSND, BNSD or TND, not {input_layout!r}")
    if sparse_mode > 0 and atten_mask is None:
        raise ValueError(f"sparse_mode={sparse_mode} needs an atten_mask")

    def attend(q: Tensor, k: Tensor, v: Tensor, mask: Tensor | None) -> tuple[Tensor, Tensor, Tensor]:
        if q.shape[1] != head_num or head_num % k.shape[1]:
            raise ValueError(
                f"head_num={head_num} does not fit {q.shape[1]} query and {k.shape[1]} key heads"
            )
        wide = torch.promote_types(q.dtype, torch.float32)
        k, v = (t.to(wide).repeat_interleave(head_num // t.shape[1], dim=1) for t in (k, v))
        scores = q.to(wide) @ k.mT
        scores = (scores if pse is None else scores + pse) * scale
        if (hidden := _hidden(scores, mask, sparse_mode, pre_tockens, next_tockens)) is not None:
            scores = scores.masked_fill(hidden, -torch.inf)
        highest = scores.detach().amax(-1, keepdim=True).clamp_min(torch.finfo(wide).min)
        weights = (scores - highest).exp()
        total = weights.sum(-1, keepdim=True)
        # A row's sum is at least 1 unless all of it is hidden, and then the result is zeros.
        weights = torch.dropout(weights / total.masked_fill(total == 0, 1), 1 - keep_prob, train=True)
        statistics = (t.detach().float().repeat(1, 1, 1, 8) for t in (highest, total))
        return (weights @ v).to(q.dtype), next(statistics), next(statistics)

    if layout == "TND":
        if actual_seq_qlen is None or actual_seq_kvlen is None:
            raise ValueError("TND needs actual_seq_qlen and actual_seq_kvlen")
        if (actual_seq_qlen[-1], actual_seq_kvlen[-1]) != (len(query), len(key)):
            raise ValueError("actual_seq_qlen and actual_seq_kvlen must end at the numbers of tokens")
        spans = (itertools.pairwise([0, *ends]) for ends in (actual_seq_qlen, actual_seq_kvlen))
        parts = []
        for (q0, q1), (k0, k1) in zip(*spans, strict=True):
            if q1 > q0:
                q, k, v = (t.transpose(0, 1)[None] for t in (query[q0:q1], key[k0:k1], value[k0:k1]))
                mask = None if atten_mask is None else atten_mask[..., : q1 - q0, : k1 - k0]
                parts.append([t[0].transpose(0, 1) for t in attend(q, k, v, mask)])
        out, highest, total = map(torch.cat, zip(*parts, strict=True))
    else:
        width = query.shape[-1] // head_num
        q, k = (_split_heads(t, layout, width) for t in (query, key))
        out, highest, total = attend(
            q, k, _split_heads(value, layout, value.shape[-1] // k.shape[1]), atten_mask
        )
        out = _join_heads(out, layout)
    return out, highest, total, query.new_empty(0), 0, 0, 0
