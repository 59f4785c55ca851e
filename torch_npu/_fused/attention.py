"""Attention for training: `npu_fusion_attention` and its gradient."""

import dataclasses
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

import torch
from torch import Tensor

from torch_npu._composing import wide
from torch_npu._fused import _attention as shared
from torch_npu._fused._define import Gradient, check_floating, has_values, operator

_LANES = 8  # each statistic of a row is stored this many times
_TOKENS = "int pre_tockens=2147483647, int next_tockens=2147483647, int inner_precise=0"
_SEQUENCES = (
    "int[]? prefix=None, int[]? actual_seq_qlen=None, int[]? actual_seq_kvlen=None, int sparse_mode=0, "
    'bool gen_mask_parallel=True, bool sync=False, str softmax_layout="", Tensor? sink=None, '
    "Tensor? dropout_mask=None"
)


@dataclasses.dataclass
class _Part:
    """One packed sequence, or all padded ones."""

    rows: slice
    columns: slice
    scores: Tensor
    kept: Tensor | float  # what dropout multiplies the weights by


@dataclasses.dataclass
class _Call:
    """The arguments that both passes have, checked."""

    query: Tensor
    key: Tensor
    value: Tensor
    head_num: int
    input_layout: str
    pse: Tensor | None
    atten_mask: Tensor | None
    scale: float
    keep_prob: float
    pre_tockens: int
    next_tockens: int
    inner_precise: int
    prefix: Sequence[int] | None
    actual_seq_qlen: Sequence[int] | None
    actual_seq_kvlen: Sequence[int] | None
    sparse_mode: int
    softmax_layout: str
    sink: Tensor | None
    dropout_mask: Tensor | None
    seed: int
    offset: int

    @classmethod
    def among(cls, arguments: dict[str, Any]) -> "_Call":
        return cls(*(arguments[field.name] for field in dataclasses.fields(cls)))

    def __post_init__(self) -> None:
        self.layout = self.input_layout.upper()
        self.is_packed = self.layout == "TND"
        if self.layout not in ("BSH", "SBH", "BSND", "BNSD", "TND"):
            raise ValueError(f"input_layout must be BSH, SBH, BSND, BNSD or TND, not {self.input_layout!r}")
        if self.softmax_layout not in (("", "TND") if self.is_packed else ("",)):
            raise ValueError(
                f"softmax_layout cannot be {self.softmax_layout!r} with the layout {self.layout}"
            )
        if not 0 < self.keep_prob <= 1:
            raise ValueError(f"keep_prob must be in (0, 1], but is {self.keep_prob}")
        if self.inner_precise not in range(3):
            raise ValueError(f"inner_precise must be 0, 1 or 2, not {self.inner_precise}")
        self._measure()
        self._check_masks()

    def _measure(self) -> None:
        check_floating(query=self.query, pse=self.pse, sink=self.sink)
        if not self.query.dtype == self.key.dtype == self.value.dtype:
            raise TypeError("query, key and value must have one dtype")
        self.q = wide(shared.ordered(self.query, self.layout, self.head_num, "query"))
        self.key_heads = self.head_num
        if self.key.dim() == len(self.layout) and self.q.shape[3] > 0:
            joined = self.layout.endswith("H")
            self.key_heads = (
                self.key.shape[2] // self.q.shape[3] if joined else self.key.shape[self.layout.index("N")]
            )
        self.k = wide(shared.ordered(self.key, self.layout, self.key_heads, "key"))
        self.v = wide(shared.ordered(self.value, self.layout, self.key_heads, "value"))
        q, k, v = self.q.shape, self.k.shape, self.v.shape
        if self.head_num % self.key_heads or (q[0], q[3]) != (k[0], k[3]) or k[:3] != v[:3]:
            raise ValueError(
                f"as BNSD, query {list(q)}, key {list(k)} and value {list(v)} do not go together"
            )
        if self.is_packed:
            rows = shared.packed(self.actual_seq_qlen, q[2], "actual_seq_qlen")
            columns = shared.packed(self.actual_seq_kvlen, k[2], "actual_seq_kvlen")
        elif self.actual_seq_qlen or self.actual_seq_kvlen:
            raise ValueError("actual_seq_qlen and actual_seq_kvlen go with the layout TND")
        else:
            rows, columns = [slice(0, q[2])], [slice(0, k[2])]
        if len(rows) != len(columns):
            raise ValueError("actual_seq_qlen and actual_seq_kvlen must be equally long")
        self.spans = list(zip(rows, columns, strict=True))
        self.count = q[0] * q[1] * sum((r.stop - r.start) * (c.stop - c.start) for r, c in self.spans)

    def _check_masks(self) -> None:
        mode = self.sparse_mode
        if mode not in ({*range(9)} - {shared.PREFIX} if self.is_packed else range(7)):
            raise ValueError(f"there is no sparse_mode={mode} for the layout {self.layout}")
        sequences = len(self.spans) if self.is_packed else len(self.q)
        if len(self.prefix or []) != (sequences if mode in (shared.PREFIX, shared.COMPRESSED_PREFIX) else 0):
            raise ValueError("prefix goes with sparse_mode 5 and 6, and has a value for each sequence")
        if min(self.prefix or [0]) < 0:
            raise ValueError(f"prefix must not be negative, but is {self.prefix}")
        if self.atten_mask is None and mode != shared.DEFAULT:
            warnings.warn(f"without an atten_mask, sparse_mode={mode} has no effect", stacklevel=1)
        if self.atten_mask is not None and mode > shared.WHOLE and mode != shared.PREFIX:
            shared.check_triangle(self.atten_mask, mode)
        if self.is_packed and self.pse is not None:
            raise NotImplementedError("npu_fusion_attention does not support pse with the layout TND")
        if self.sink is not None and self.sink.shape != (self.head_num,):
            raise ValueError(f"sink must have a value for each head, but is {list(self.sink.shape)}")
        bits = self.dropout_mask
        if bits is not None and (bits.dtype != torch.uint8 or bits.numel() * 8 < self.count):
            raise ValueError(f"dropout_mask must be uint8, with a bit for each of the {self.count} scores")

    def draw_seed(self) -> None:
        if self.keep_prob == 1 or self.dropout_mask is not None or self.seed or self.offset:
            return
        if has_values(self.query):
            self.seed = int(torch.randint(1, 2**62, (), device=self.query.device))
        elif torch.compiler.is_compiling():
            raise NotImplementedError(
                "npu_fusion_attention cannot be compiled with dropout: its seed would be fixed"
            )

    def _kept(self) -> Tensor | None:
        device = self.query.device
        if self.keep_prob == 1 or not has_values(self.query):
            return None
        if self.dropout_mask is not None:
            bits = torch.tensor([1 << bit for bit in range(8)], dtype=torch.uint8, device=device)
            return (self.dropout_mask.reshape(-1, 1) & bits).flatten() != 0
        generator = torch.Generator(device).manual_seed(
            (self.seed + self.offset * 0x9E3779B97F4A7C15) % 2**63
        )
        return (
            torch.rand(self.count, generator=generator, dtype=torch.float32, device=device) < self.keep_prob
        )

    def _hidden(self, index: int, scores: Tensor) -> Tensor | None:
        mode, mask = self.sparse_mode, self.atten_mask
        if mask is None:
            return None
        if mode in (shared.DEFAULT, shared.WHOLE, shared.PREFIX):
            if self.is_packed and mask.dim() == 2:
                mask = mask[: scores.shape[2], : scores.shape[3]]
            return shared.broadcast(mask.bool(), scores, "atten_mask")
        if mode in (shared.LAST_IS_BAND, shared.FIRST_IS_BAND):
            used = [i for i, (rows, _) in enumerate(self.spans) if rows.stop > rows.start]
            band, others = (
                (used[-1], shared.BOTTOM_RIGHT) if mode == shared.LAST_IS_BAND else (used[0], shared.TOP_LEFT)
            )
            mode = shared.BAND if index == band else others
        prefixes = [0] if not self.prefix else [self.prefix[index]] if self.is_packed else self.prefix
        patterns = [
            shared.pattern(scores, mode, self.pre_tockens, self.next_tockens, each) for each in prefixes
        ]
        return torch.stack(patterns)[:, None]

    def parts(self) -> Iterator[_Part]:
        kept, start = self._kept(), 0
        for index, (rows, columns) in enumerate(self.spans):
            if rows.start == rows.stop or columns.start == columns.stop:
                continue
            scores = shared.product(self.q[:, :, rows], self.k[:, :, columns].mT)
            if self.pse is not None:
                scores += shared.broadcast(self.pse, scores, "pse")
            scores *= self.scale
            if (hidden := self._hidden(index, scores)) is not None:
                scores.masked_fill_(hidden, -torch.inf)
            own = None if kept is None else kept[start : (start := start + scores.numel())].view_as(scores)
            yield _Part(rows, columns, scores, 1.0 if own is None else own.to(scores.dtype) / self.keep_prob)

    def shape_of(self, layout: str, width: int) -> list[int]:
        batch, heads, length, _ = self.q.shape
        return shared.laid_out(layout, batch, heads, length, width)

    def of_rows(self, tensor: Tensor, part: _Part) -> Tensor:
        return shared.ordered(tensor, self.layout, self.head_num)[:, :, part.rows]

    def of_columns(self, tensor: Tensor, part: _Part) -> Tensor:
        return shared.ordered(tensor, self.layout, self.key_heads)[:, :, part.columns]

    def of_statistic(self, tensor: Tensor, part: _Part) -> Tensor:
        if self.softmax_layout:
            return self.of_rows(tensor, part)
        return tensor[part.rows].view(1, self.head_num, -1, _LANES) if self.is_packed else tensor


@operator(
    "(Tensor query, Tensor key, Tensor value, Tensor dy, int head_num, str input_layout, *, "
    "Tensor? pse=None, Tensor? padding_mask=None, Tensor? atten_mask=None, Tensor? softmax_max=None, "
    "Tensor? softmax_sum=None, Tensor? softmax_in=None, Tensor? attention_in=None, float scale_value=1., "
    f"float keep_prob=1., {_TOKENS}, int seed=0, int offset=0, int numels=0, {_SEQUENCES}, "
    "bool[]? wanted=None) -> (Tensor, Tensor, Tensor, Tensor, Tensor)"
)
def npu_fusion_attention_grad(
    query: Tensor, key: Tensor, value: Tensor, dy: Tensor, head_num: int, input_layout: str,
    pse: Tensor | None, atten_mask: Tensor | None, softmax_max: Tensor | None, softmax_sum: Tensor | None,
    softmax_in: Tensor | None, attention_in: Tensor | None, scale_value: float, keep_prob: float,
    pre_tockens: int, next_tockens: int, inner_precise: int, seed: int, offset: int, numels: int,
    prefix: Sequence[int] | None, actual_seq_qlen: Sequence[int] | None,
    actual_seq_kvlen: Sequence[int] | None, sparse_mode: int, gen_mask_parallel: bool, sync: bool,
    softmax_layout: str, sink: Tensor | None, dropout_mask: Tensor | None, wanted: Sequence[bool] | None,
) -> tuple[Tensor, ...]:  # fmt: skip
    """The gradients of query, key, value, pse and sink, given the results of `npu_fusion_attention`.

    That of pse is empty unless `wanted[3]`. `softmax_in` and `numels` carry nothing, and are not read.
    """
    call = _Call.among(locals() | {"scale": scale_value})
    result = call.shape_of(call.layout, call.v.shape[3])
    statistic = call.shape_of("TND" if call.is_packed else "BNSD", _LANES)
    if softmax_max is None or softmax_sum is None or attention_in is None:
        raise ValueError("softmax_max, softmax_sum and attention_in must be given")
    if [list(t.shape) for t in (dy, attention_in, softmax_max, softmax_sum)] != [result] * 2 + [
        statistic
    ] * 2:
        raise ValueError(f"dy and attention_in must be {result}, and softmax_max and softmax_sum {statistic}")
    dq, dk, dv = (t.new_zeros(t.shape) for t in (query, key, value))
    learns_pse = pse is not None and any((wanted or [])[3:4])
    dpse = pse.new_zeros(pse.shape) if pse is not None and learns_pse else query.new_empty(0)
    dsink = query.new_empty(0) if sink is None else call.q.new_zeros(head_num)
    for part in call.parts():
        highest, total = (
            call.of_statistic(t.contiguous(), part)[..., :1] for t in (softmax_max, softmax_sum)
        )
        grad, weights = wide(call.of_rows(dy, part)), (part.scores - highest).exp() / total
        expected = (grad * call.of_rows(attention_in, part)).sum(-1, keepdim=True)
        dweights = shared.product(grad, call.v[:, :, part.columns].mT) * part.kept
        dscores = weights * (dweights - expected) * scale_value
        call.of_rows(dq, part).copy_(shared.product(dscores, call.k[:, :, part.columns]))
        for into, left, right in ((dk, dscores, call.q[:, :, part.rows]), (dv, weights * part.kept, grad)):
            call.of_columns(into, part).copy_(
                shared.grouped(left, call.key_heads).mT @ shared.grouped(right, call.key_heads)
            )
        if learns_pse:
            dpse.copy_(dscores.sum_to_size(dpse.shape))
        if sink is not None:
            dsink -= ((sink[:, None, None] - highest).exp() / total * expected).sum((0, 2, 3))
    return dq, dk, dv, dpse, dsink if sink is None else dsink.to(sink.dtype)


@operator(
    "(Tensor query, Tensor key, Tensor value, int head_num, str input_layout, Tensor? pse=None, "
    "Tensor? padding_mask=None, Tensor? atten_mask=None, float scale=1., float keep_prob=1., "
    f"{_TOKENS}, {_SEQUENCES}, int seed=0, int offset=0) -> (Tensor, Tensor, Tensor, Tensor, int, int, int)",
    gradient=Gradient(
        npu_fusion_attention_grad,
        of=("query", "key", "value", "pse", "sink"),
        given={"dy": "grad", "scale_value": "scale", "attention_in": "result0"}
        | {"softmax_max": "result1", "softmax_sum": "result2", "seed": "result4", "offset": "result5"},
    ),
)
def npu_fusion_attention(
    query: Tensor, key: Tensor, value: Tensor, head_num: int, input_layout: str, pse: Tensor | None,
    atten_mask: Tensor | None, scale: float, keep_prob: float, pre_tockens: int, next_tockens: int,
    inner_precise: int, prefix: Sequence[int] | None, actual_seq_qlen: Sequence[int] | None,
    actual_seq_kvlen: Sequence[int] | None, sparse_mode: int, gen_mask_parallel: bool, sync: bool,
    softmax_layout: str, sink: Tensor | None, dropout_mask: Tensor | None, seed: int, offset: int,
) -> tuple[Tensor, Tensor, Tensor, Tensor, int, int, int]:  # fmt: skip
    """`dropout(softmax(scale * (q @ k.mT + pse))) @ v`, where True in `atten_mask` hides a key.

    Returns that, each row's softmax maximum and sum (repeated 8 times), an empty tensor, the dropout's seed
    and offset, and the number of scores. `inner_precise`, `gen_mask_parallel` and `sync` have no effect.
    """
    call = _Call.among(locals())
    call.draw_seed()
    out = query.new_zeros(call.shape_of(call.layout, call.v.shape[3]))
    shape, limits = call.shape_of("TND" if call.is_packed else "BNSD", _LANES), torch.finfo(call.q.dtype)
    all_highest, all_totals = call.q.new_full(shape, limits.min), call.q.new_full(shape, limits.max)
    for part in call.parts():
        weights, highest, total = shared.softmax(
            part.scores, None if sink is None else sink[:, None, None].to(call.q.dtype)
        )
        call.of_rows(out, part).copy_(shared.product(weights * part.kept, call.v[:, :, part.columns]))
        call.of_statistic(all_highest, part).copy_(highest)
        call.of_statistic(all_totals, part).copy_(total)
    return out, all_highest, all_totals, query.new_empty(0), call.seed, offset, call.count
