"""Layers for which torch.nn calls a fused operator of its own."""

import copy

import pytest
import torch
from torch import nn
from torch.testing import assert_close

pytestmark = pytest.mark.ours


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("activation", ["relu", "gelu"])
@torch.no_grad()
def test_inference_with_an_encoder_and_with_attention(activation):
    encoder = nn.TransformerEncoder(
        nn.TransformerEncoderLayer(8, 2, 16, activation=activation, batch_first=True), 2
    )
    x, padding = torch.randn(2, 3, 8), torch.tensor([[False, False, True], [False, False, False]])

    def work(device):
        twin, tokens, hidden = copy.deepcopy(encoder).to(device).eval(), x.to(device), padding.to(device)
        causal = torch.ones(3, 3, dtype=torch.bool, device=device).triu(1)
        attention = twin.layers[0].self_attn(tokens, tokens, tokens, key_padding_mask=hidden)
        return twin(tokens, src_key_padding_mask=hidden)[~hidden], twin(tokens, mask=causal), attention

    assert_close(work("npu"), work("cpu"), check_device=False)
