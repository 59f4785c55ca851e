"""Sorting the tokens of a mixture of experts by expert, and putting them back.

Nothing here reads a value on the host, so the compositions do not wait for the device.
"""

import torch
from torch import Tensor
from torch.nn import functional

from torch_npu._composing import wide
from torch_npu._fused._define import Gradient, check_choice, check_floating, check_shape, operator
from torch_npu._fused.quantization import quantize_rows, to_int8


def _check_indices(name: str, indices: Tensor, *ranks: int) -> None:
    if indices.dtype not in (torch.int32, torch.int64):
        raise TypeError(f"{name} must be int32 or int64, not {indices.dtype}")
    check_choice(f"the number of axes of {name}", indices.dim(), *ranks)


def _sorted(choices: Tensor, tokens: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The order of the choices by expert, the place of each choice in it, and the token at each place."""
    check_choice("the number of axes of the tokens", tokens.dim(), 2)
    if choices.size(0) != tokens.size(0):
        raise ValueError(f"there are {tokens.size(0)} tokens, but experts for {choices.size(0)}")
    order = choices.flatten().argsort(stable=True)
    return order, order.argsort(), order // choices.size(1) if choices.dim() == 2 else order


def _rows_or_zeros(source: Tensor, places: Tensor, wanted: Tensor | bool = True) -> Tensor:
    """A place outside `source` is that of a row which was dropped."""
    padded = torch.cat([source, source.new_zeros(1, *source.shape[1:])])
    inside = (places >= 0) & (places < source.size(0)) & wanted
    return padded.index_select(0, places.masked_fill(~inside, source.size(0)))


@operator("(Tensor grad, Tensor indices, Tensor sorted_indices) -> Tensor")
def _npu_moe_token_permute_backward(grad: Tensor, indices: Tensor, sorted_indices: Tensor) -> Tensor:
    rows = _rows_or_zeros(grad, sorted_indices)
    return rows if indices.dim() == 1 else wide(rows).unflatten(0, indices.shape).sum(1).to(grad.dtype)


@operator(
    "(Tensor tokens, Tensor indices, int? num_out_tokens=None, bool padded_mode=False) -> (Tensor, Tensor)",
    gradient=Gradient(_npu_moe_token_permute_backward, of=["tokens"], given={"sorted_indices": "result1"}),
)
def npu_moe_token_permute(
    tokens: Tensor, indices: Tensor, num_out_tokens: int | None
) -> tuple[Tensor, Tensor]:
    """A copy of each token for each of its experts, in the order of the experts; and the row of each copy.

    `num_out_tokens` slices the copies unless it is 0.
    """
    _check_indices("indices", indices, 1, 2)
    _, places, sources = _sorted(indices, tokens)
    return tokens.index_select(0, sources[: num_out_tokens or None]), places.int()


@operator("(Tensor grad, Tensor permuted_tokens, Tensor sorted_indices, Tensor? probs) -> (Tensor, Tensor)")
def _npu_moe_token_unpermute_backward(
    grad: Tensor, permuted_tokens: Tensor, sorted_indices: Tensor, probs: Tensor | None
) -> tuple[Tensor, Tensor]:
    count, width = permuted_tokens.shape
    spread, dprobs = wide(grad), grad.new_empty(0)
    if probs is not None:
        rows = _rows_or_zeros(permuted_tokens, sorted_indices).unflatten(0, probs.shape)
        dprobs = (rows * spread[:, None]).sum(2).to(probs.dtype)
        spread = (spread[:, None] * probs[..., None].to(spread.dtype)).flatten(0, 1)
    places = sorted_indices.masked_fill((sorted_indices < 0) | (sorted_indices > count), count)
    dtokens = spread.new_zeros(count + 1, width).index_add(0, places, spread)
    return dtokens[:count].to(permuted_tokens.dtype), dprobs


@operator(
    "(Tensor permuted_tokens, Tensor sorted_indices, Tensor? probs=None, bool padded_mode=False,"
    " int[]? restore_shape=None) -> Tensor",
    gradient=Gradient(_npu_moe_token_unpermute_backward, of=["permuted_tokens", "probs"]),
)
def npu_moe_token_unpermute(permuted_tokens: Tensor, sorted_indices: Tensor, probs: Tensor | None) -> Tensor:
    """Gathers the rows that `sorted_indices` names and, with `probs`, takes each token's weighted sum."""
    check_floating(permuted_tokens=permuted_tokens, probs=probs)
    check_choice("the number of axes of permuted_tokens", permuted_tokens.dim(), 2)
    _check_indices("sorted_indices", sorted_indices, 1)
    if probs is None:
        return _rows_or_zeros(permuted_tokens, sorted_indices)
    if probs.dim() != 2 or probs.numel() != sorted_indices.numel():
        raise ValueError(
            f"probs must have two axes and {sorted_indices.numel()} elements, but is {list(probs.shape)}"
        )
    # As in CANN, a row without weight is not read: expert parallelism leaves such rows undefined.
    rows = _rows_or_zeros(permuted_tokens, sorted_indices, probs.flatten() != 0)
    return (wide(rows).unflatten(0, probs.shape) * probs[..., None]).sum(1).to(permuted_tokens.dtype)


def _expert_tokens(counts: Tensor, form: int, first: int, experts: int) -> Tensor:
    if form < 2:
        return counts if form == 1 else counts.cumsum(0)
    busy_first = (counts == 0).int().argsort(stable=True)
    counts = counts.index_select(0, busy_first)
    pairs = torch.stack([(busy_first + first) * (counts > 0), counts], 1)
    return functional.pad(pairs, (0, 0, 0, experts - counts.size(0)))


def _check_routing_scales(
    x: Tensor, scale: Tensor | None, offset: Tensor | None, mode: int, experts: int
) -> None:
    check_choice("quant_mode", mode, -1, 0, 1)
    check_floating(x=None if mode == -1 else x, scale=scale, offset=offset)
    if mode == 0 and (scale is None or offset is None):
        raise ValueError("quant_mode=0 needs scale and offset")
    if mode != 0 and offset is not None:
        raise ValueError("offset is only for quant_mode=0")
    width = x.size(-1)
    shapes = {-1: [[x.size(0)]], 0: [[1]], 1: [[experts, width], [1, width]]}
    check_shape("scale", scale, *shapes[mode])
    check_shape("offset", offset, (1,))


@operator(
    "(Tensor x, Tensor expert_idx, *, Tensor? scale=None, Tensor? offset=None, int active_num=-1,"
    " int expert_capacity=-1, int expert_num=-1, int drop_pad_mode=0, int expert_tokens_num_type=0,"
    " bool expert_tokens_num_flag=False, int quant_mode=-1, int[2] active_expert_range=[],"
    " int row_idx_type=0, int? x_dtype=None) -> (Tensor, Tensor, Tensor, Tensor)"
)
def npu_moe_init_routing_v2(
    x: Tensor,
    expert_idx: Tensor,
    scale: Tensor | None,
    offset: Tensor | None,
    active_num: int,
    expert_capacity: int,
    expert_num: int,
    drop_pad_mode: int,
    expert_tokens_num_type: int,
    expert_tokens_num_flag: bool,
    quant_mode: int,
    active_expert_range: list[int],
    row_idx_type: int,
) -> tuple[Tensor, Tensor, Tensor, Tensor]:
    """Sorts as `npu_moe_token_permute` does, keeping a range of experts, and counts and quantizes the rows.

    Returns the rows, their indices, the experts' counts and the rows' scales. It has no gradient.
    """
    _check_indices("expert_idx", expert_idx, 2)
    check_choice("drop_pad_mode", drop_pad_mode, 0, 1)
    check_choice("expert_tokens_num_type", expert_tokens_num_type, 0, 1, 2)
    check_choice("row_idx_type", row_idx_type, 0, 1)
    check_choice("the length of active_expert_range", len(active_expert_range), 0, 2)
    if active_num < -1:
        raise ValueError(f"active_num must be -1 or more, but is {active_num}")
    first, end = active_expert_range or (0, expert_num)
    # A plain sort needs no number of experts.
    unbounded = expert_num <= 0 and not (active_expert_range or expert_tokens_num_flag or drop_pad_mode)
    if not unbounded and not 0 <= first < end <= expert_num:
        raise ValueError(
            f"expert_num={expert_num} must be positive, and cover the active range [{first}, {end})"
        )
    limited = end - first != expert_num or 0 < active_num < expert_idx.numel()
    if drop_pad_mode and (expert_capacity <= 0 or row_idx_type or limited):
        raise ValueError(
            "drop_pad_mode=1 needs a positive expert_capacity, row_idx_type=0, and no limit by "
            "active_expert_range or active_num"
        )
    _check_routing_scales(x, scale, offset, quant_mode, 1 if unbounded else end - first)

    span = torch.iinfo(torch.int32).max if unbounded else end - first
    dropped = (expert_idx < first) | (expert_idx >= first + span)
    local = (expert_idx - first).masked_fill(dropped, span)
    order, places, sources = _sorted(local, x)
    local, dropped = local.flatten(), dropped.flatten()
    experts = torch.arange(0 if unbounded else span, device=x.device)
    counts = (local == experts[:, None]).sum(1)
    if drop_pad_mode:
        starts, slots = counts.cumsum(0) - counts, torch.arange(expert_capacity, device=x.device)
        turn = places - _rows_or_zeros(starts, local)
        places, dropped = local * expert_capacity + turn, dropped | (turn >= expert_capacity)
        empty = (slots >= counts[:, None]).flatten()
        sources = _rows_or_zeros(sources, (starts[:, None] + slots).flatten())
        owners = experts[:, None].expand(-1, expert_capacity).flatten()
    else:
        sources = sources[: active_num if active_num > 0 else None]
        owners = local.index_select(0, order[: sources.size(0)])
        empty = owners == span

    rows = _rows_or_zeros(x, sources, ~empty)
    row_scales = torch.zeros(rows.size(0), dtype=torch.float32, device=x.device)
    if quant_mode == 1:
        if scale is not None:
            rows = wide(rows) * (scale if scale.size(0) == 1 else _rows_or_zeros(scale, owners))
        rows, row_scales = quantize_rows(rows, 127)
    elif scale is not None and offset is not None:
        rows = to_int8((wide(rows) * scale + offset).masked_fill(empty[:, None], 0))
    elif scale is not None:
        row_scales = _rows_or_zeros(scale, sources, ~empty).float()
    return (
        rows.unflatten(0, (expert_num, expert_capacity)) if drop_pad_mode else rows,
        (order if row_idx_type else places.masked_fill(dropped, -1)).int(),
        counts if unbounded else _expert_tokens(counts, expert_tokens_num_type, first, expert_num),
        row_scales,
    )
