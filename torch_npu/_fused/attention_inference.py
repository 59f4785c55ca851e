"""Attention for inference, over a plain or a paged cache."""

import warnings
from collections.abc import Sequence

import torch
from torch import Tensor

from torch_npu._composing import wide
from torch_npu._fused import _attention as shared
from torch_npu._fused._define import check_floating, operator

_LAYOUTS = (
    *("BSH", "BSND", "BNSD", "TND", "NTD", "BNSD_BSND", "BSH_BNSD", "BSND_BNSD"),
    *("BSH_NBSD", "BSND_NBSD", "BNSD_NBSD", "NTD_TND", "TND_NTD"),
)


def _optional(kind: str, names: str) -> str:
    return "".join(f"{kind}? {name}=None, " for name in names.split())


_ARGUMENTS = (
    "Tensor query, Tensor key, Tensor value, *, "
    + _optional("Tensor", "pse_shift atten_mask")
    + _optional("SymInt[]", "actual_seq_lengths actual_seq_lengths_kv")
    + _optional("Tensor", "dequant_scale1 quant_scale1 dequant_scale2 quant_scale2 quant_offset2")
    + _optional("Tensor", "antiquant_scale antiquant_offset key_antiquant_scale key_antiquant_offset")
    + _optional("Tensor", "value_antiquant_scale value_antiquant_offset block_table query_padding_size")
    + _optional("Tensor", "kv_padding_size key_shared_prefix value_shared_prefix")
    + _optional("SymInt[]", "actual_shared_prefix_len")
    + _optional("Tensor", "query_rope key_rope key_rope_antiquant_scale")
    + "int num_heads=1, float scale=1.0, int pre_tokens=2147483647, int next_tokens=2147483647, "
    'str input_layout="BSH", int num_key_value_heads=0, int sparse_mode=0, int inner_precise=0, '
    "int block_size=0, int antiquant_mode=0, int key_antiquant_mode=0, int value_antiquant_mode=0, "
    "bool softmax_lse_flag=False"
)


def _spread(lengths: Sequence[int] | None, count: int, most: int, name: str) -> list[slice]:
    """One length stands for all, and those past the batch are passed over."""
    each = list(lengths or [most])
    each = each * count if len(each) == 1 else each[:count]
    if len(each) < count or not all(0 <= length <= most for length in each):
        raise ValueError(f"{name} must have 1 or {count} lengths from 0 to {most}, but is {lengths}")
    return [slice(0, length) for length in each]


def _own(tensor: Tensor, index: int, count: int, scores: Tensor, name: str) -> Tensor:
    """One sequence's share of a mask or a shift, which may have more queries and keys than the scores."""
    if tensor.dim() != 4 or len(tensor) not in (1, count):
        raise ValueError(f"{name} {list(tensor.shape)} must have 4 axes, and a batch of 1 or {count}")
    share = tensor[index % len(tensor), :, : scores.shape[2], : scores.shape[3]]
    return shared.broadcast(share, scores, name)


def _spans(
    is_packed: bool, batch: int, length: int, stored: int, actual_seq_lengths: Sequence[int] | None,
    actual_seq_lengths_kv: Sequence[int] | None, block_table: Tensor | None, block_size: int,
) -> tuple[list[slice], list[slice]]:  # fmt: skip
    """Each sequence's queries and keys."""
    if is_packed:
        rows = shared.packed(actual_seq_lengths, length, "actual_seq_lengths")
    else:
        rows = _spread(actual_seq_lengths, batch, length, "actual_seq_lengths")
    count = len(rows)
    if block_table is not None:
        if block_table.dtype not in (torch.int32, torch.int64) or block_table.shape[:-1] != (count,):
            raise ValueError(f"block_table must have a row of integers for each of {count} sequences")
        if not 0 < block_size == stored or not actual_seq_lengths_kv:
            raise ValueError(f"this paged cache needs block_size={stored} and actual_seq_lengths_kv")
        stored *= block_table.shape[1]
    if is_packed and block_table is None:
        columns = shared.packed(actual_seq_lengths_kv, stored, "actual_seq_lengths_kv")
    else:
        columns = _spread(actual_seq_lengths_kv, count, stored, "actual_seq_lengths_kv")
    if len(columns) != count:
        raise ValueError("actual_seq_lengths and actual_seq_lengths_kv must be equally long")
    return rows, columns


def _axes(tensor: Tensor, layout: str, heads: int, name: str, is_cache: bool = False) -> torch.Size:
    """As BNSD. In a cache, blocks take the place of the batch."""
    if layout not in _LAYOUTS:
        raise ValueError(f"input_layout must be one of {', '.join(_LAYOUTS)}, not {layout!r}")
    letters = layout.split("_")[0] if not is_cache else "BSH" if tensor.dim() == 3 else "BNSD"
    return shared.ordered(tensor, letters, heads, name).shape


@operator(f"({_ARGUMENTS}) -> (Tensor, Tensor)")
def npu_fused_infer_attention_score(
    query: Tensor, key: Tensor, value: Tensor, pse_shift: Tensor | None, atten_mask: Tensor | None,
    actual_seq_lengths: Sequence[int] | None, actual_seq_lengths_kv: Sequence[int] | None,
    block_table: Tensor | None, query_rope: Tensor | None, key_rope: Tensor | None, num_heads: int,
    scale: float, pre_tokens: int, next_tokens: int, input_layout: str, num_key_value_heads: int,
    sparse_mode: int, inner_precise: int, block_size: int, softmax_lse_flag: bool,
) -> tuple[Tensor, Tensor]:  # fmt: skip
    """`softmax(scale * q @ k.mT + pse_shift) @ v`, where True in `atten_mask` hides a key. No gradient.

    The second result is each row's log-sum-exp if `softmax_lse_flag`, and else empty.
    """
    check_floating(query=query, key=key, value=value, pse_shift=pse_shift)
    if any(t is not None and t.dtype != query.dtype for t in (key, value, query_rope, key_rope)):
        raise TypeError("query, key, value and the ropes must have one dtype")
    _axes(query, input_layout, num_heads, "query")
    if sparse_mode not in range(5) or inner_precise not in range(4):
        raise ValueError("sparse_mode must be from 0 to 4, and inner_precise from 0 to 3")
    if atten_mask is None and sparse_mode != shared.DEFAULT:
        warnings.warn(f"without an atten_mask, sparse_mode={sparse_mode} has no effect", stacklevel=1)
    if (query_rope is None) != (key_rope is None):
        raise ValueError("query_rope and key_rope go together")

    layout, result_layout = input_layout.split("_")[0], input_layout.split("_")[-1]
    # In a cache, blocks take the place of the batch.
    cache = layout if block_table is None else "BSH" if key.dim() == 3 else "BNSD"
    key_heads = num_key_value_heads or num_heads
    queries = [shared.ordered(t, layout, num_heads, "query") for t in (query, query_rope) if t is not None]
    keys = [shared.ordered(t, cache, key_heads, "key") for t in (key, key_rope) if t is not None]
    v = shared.ordered(value, cache, key_heads, "value")
    batch, _, length, _ = queries[0].shape
    fits = num_heads % key_heads == 0 and (block_table is not None or len(v) == batch)
    for q, k in zip(queries, keys, strict=True):
        if not fits or q.shape[:3] != queries[0].shape[:3] or k.shape != (*v.shape[:3], q.shape[3]):
            shapes = f"query {list(q.shape)}, key {list(k.shape)} and value {list(v.shape)}"
            raise ValueError(f"as BNSD, {shapes} do not go together")

    is_packed = "T" in layout
    rows, columns = _spans(
        is_packed,
        batch,
        length,
        v.shape[2],
        actual_seq_lengths,
        actual_seq_lengths_kv,
        block_table,
        block_size,
    )
    count = len(rows)

    if atten_mask is not None and sparse_mode > shared.WHOLE:
        shared.check_triangle(atten_mask, sparse_mode)
    elif atten_mask is not None:
        # Of two axes, the first is the batch for a single query, and else the queries.
        if atten_mask.dim() == 2:
            atten_mask = atten_mask.unsqueeze(1 if length == 1 else 0)
        atten_mask = (atten_mask[:, None] if atten_mask.dim() == 3 else atten_mask).bool()

    def of_rows(tensor: Tensor, index: int) -> Tensor:
        return tensor[0 if is_packed else index, None, :, rows[index]]

    def of_columns(tensor: Tensor, index: int) -> Tensor:
        if block_table is None:
            return wide(tensor[0 if is_packed else index, None, :, columns[index]])
        blocks = block_table[index, : (columns[index].stop + block_size - 1) // block_size]
        return wide(tensor.index_select(0, blocks).transpose(0, 1).flatten(1, 2)[None, :, columns[index]])

    out = query.new_zeros(shared.laid_out(result_layout, batch, num_heads, length, v.shape[3]))
    statistics = "TND" if is_packed else "BNSD"
    lse = query.new_full(
        shared.laid_out(statistics, batch, num_heads, length, 1), torch.inf, dtype=torch.float32
    )
    for index in range(count):
        if rows[index].start == rows[index].stop or columns[index].start == columns[index].stop:
            continue
        q = wide(torch.cat([of_rows(t, index) for t in queries], -1))
        scores = shared.product(q, torch.cat([of_columns(t, index) for t in keys], -1).mT) * scale
        if pse_shift is not None:
            scores += _own(pse_shift, index, count, scores, "pse_shift")
        if atten_mask is not None and sparse_mode > shared.WHOLE:
            scores.masked_fill_(shared.pattern(scores, sparse_mode, pre_tokens, next_tokens), -torch.inf)
        elif atten_mask is not None:
            scores.masked_fill_(_own(atten_mask, index, count, scores, "atten_mask"), -torch.inf)
        weights, highest, total = shared.softmax(scores)
        attended = shared.product(weights, of_columns(v, index))
        of_rows(shared.ordered(out, result_layout, num_heads), index).copy_(attended)
        if softmax_lse_flag:
            blind = highest == torch.finfo(highest.dtype).min
            sums = (highest + total.log()).masked_fill(blind, torch.inf)
            of_rows(shared.ordered(lse, statistics, num_heads), index).copy_(sums)
    return out, lse if softmax_lse_flag else lse.new_empty(0)
