import pytest
import torch
from torch.nn.functional import scaled_dot_product_attention
from torch.testing import assert_close

import torch_npu

TRIANGLE = torch.ones(2048, 2048, dtype=torch.bool).triu(1)
LAYOUTS = {
    "BNSD": lambda t: t,
    "BSND": lambda t: t.transpose(1, 2),
    "BSH": lambda t: t.transpose(1, 2).flatten(2),
    "SBH": lambda t: t.permute(2, 0, 1, 3).flatten(2),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("mode", [0, 2, 3])
def test_it_matches_scaled_dot_product_attention(layout, mode):
    q, k, v = (
        torch.randn(2, heads, length, 16, requires_grad=True) for heads, length in ((4, 5), (2, 8), (2, 8))
    )
    grid = torch.ones(5, 8, dtype=torch.bool)
    hidden = {0: torch.rand(5, 8).lt(0.4).logical_and(torch.arange(8) > 0), 2: grid.triu(1), 3: grid.triu(4)}[
        mode
    ]
    arrange = LAYOUTS[layout]
    want = arrange(scaled_dot_product_attention(q, k, v, ~hidden, scale=0.25, enable_gqa=True))
    got, highest, total, *_ = torch_npu.npu_fusion_attention(
        *(arrange(t).contiguous().npu() for t in (q, k, v)),
        4,
        layout,
        atten_mask=(TRIANGLE if mode else hidden).npu(),
        scale=0.25,
        sparse_mode=mode,
    )
    assert_close(got.cpu(), want)
    assert_close(
        *(torch.autograd.grad(out.square().sum(), (q, k, v)) for out in (got, want)), rtol=1e-4, atol=1e-4
    )
    scores = (q @ k.repeat_interleave(2, 1).mT * 0.25).masked_fill(hidden, -torch.inf)
    assert_close((highest + total.log()).cpu(), scores.logsumexp(-1, keepdim=True).expand(2, 4, 5, 8))


@pytest.mark.ours
def test_packed_sequences_attend_within_themselves():
    q, k, v = torch.randn(3, 7, 2, 8)
    ends = {"actual_seq_qlen": [3, 7], "actual_seq_kvlen": [3, 7]}
    got = torch_npu.npu_fusion_attention(
        q.npu(), k.npu(), v.npu(), 2, "TND", atten_mask=TRIANGLE.npu(), sparse_mode=3, **ends
    )
    visible = torch.block_diag(torch.ones(3, 3), torch.ones(4, 4)).tril().bool()
    want = scaled_dot_product_attention(*(t.transpose(0, 1) for t in (q, k, v)), visible, scale=1)
    assert_close(got[0].cpu(), want.transpose(0, 1))


@pytest.mark.ours
def test_what_is_not_supported_is_refused_by_name():
    q = torch.randn(1, 1, 2, 8)
    with pytest.raises(NotImplementedError, match="prefix"):
        torch_npu.npu_fusion_attention(q, q, q, 1, "BNSD", prefix=[1])
