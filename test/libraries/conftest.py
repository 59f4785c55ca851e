"""Libraries as they are published, with nothing patched. The models are tiny and random unless named."""

import pytest
import torch
import transformers


@pytest.fixture
def llama():
    config = transformers.LlamaConfig(
        vocab_size=64,
        hidden_size=32,
        intermediate_size=48,
        num_hidden_layers=4,
        num_attention_heads=4,
        num_key_value_heads=2,
        initializer_range=0.3,  # so that no two tokens are nearly as likely
        pad_token_id=0,
        eos_token_id=None,
    )
    torch.manual_seed(0)
    return transformers.LlamaForCausalLM(config).eval()
