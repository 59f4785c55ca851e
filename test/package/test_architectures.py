"""Tiny transformers models with random weights give the CPU's loss and gradients, without the fallback."""

import copy

import pytest
import torch
import transformers
from torch.testing import assert_close

BATCH, LENGTH, VOCABULARY, CLASSES, SIDE = 2, 12, 64, 3, 32
LAYERS = {"num_hidden_layers": 2, "num_attention_heads": 4, "hidden_size": 32, "intermediate_size": 48}
TOKENS = {"vocab_size": VOCABULARY, "pad_token_id": 0, "bos_token_id": 1, "eos_token_id": 2}
TEXT = LAYERS | TOKENS
GROUPED = TEXT | {"num_key_value_heads": 2, "head_dim": 8}
EXPERTS = GROUPED | {"num_experts_per_tok": 2, "output_router_logits": True}
BOTH_SIDES = {"d_model": 32} | {
    f"{side}_{name}": value
    for side in ("encoder", "decoder")
    for name, value in (("layers", 1), ("attention_heads", 4), ("ffn_dim", 48))
}
RECURRENT = TOKENS | {"hidden_size": 32, "num_hidden_layers": 2}
MAMBA = RECURRENT | {"state_size": 4}
IMAGES = {"num_labels": CLASSES}
PATCHES = LAYERS | IMAGES | {"image_size": SIDE, "patch_size": 8}
WAVES = (
    LAYERS
    | IMAGES
    | {
        "conv_dim": (8, 8),
        "conv_stride": (4, 4),
        "conv_kernel": (8, 4),
        "num_conv_pos_embeddings": 8,
        "num_conv_pos_embedding_groups": 2,
        "vocab_size": 8,
    }
)


def text():
    mask = torch.arange(LENGTH) < torch.tensor([LENGTH, LENGTH - 3])[:, None]
    tokens = torch.randint(3, VOCABULARY, mask.shape)
    return {
        "input_ids": tokens * mask,
        "attention_mask": mask.long(),
        "labels": tokens.masked_fill(~mask, -100),
    }


def pictures(label_shape=()):
    labels = torch.randint(CLASSES, (BATCH, *label_shape))
    return {"pixel_values": torch.randn(BATCH, 3, SIDE, SIDE), "labels": labels}


def maps():
    return pictures((SIDE, SIDE))


def captions():
    batch = text() | pictures() | {"return_loss": True}
    return {name: value for name, value in batch.items() if name != "labels"}


def sounds(name="input_values", shape=(400,), label_shape=()):
    return {name: torch.randn(BATCH, *shape), "labels": torch.randint(1, CLASSES, (BATCH, *label_shape))}


# The task as in AutoModelFor<task>, the batch, and each model type's settings.
FAMILIES = [
    ("CausalLM", text, {
        "gpt2": TEXT,
        "llama": GROUPED,
        "mistral": GROUPED | {"sliding_window": 4},
        "qwen3": GROUPED,
        "gemma2": GROUPED | {"sliding_window": 4},
        "phi3": GROUPED,
        "gpt_neox": TEXT,
        "bloom": TEXT,
        "opt": TEXT | {"ffn_dim": 48, "word_embed_proj_dim": 16},
        "falcon": TEXT,
        # Mixtures of experts.
        "mixtral": EXPERTS | {"num_local_experts": 4},
        "qwen3_moe": EXPERTS | {"num_experts": 4, "moe_intermediate_size": 16},
        "gpt_oss": EXPERTS | {"num_local_experts": 4, "sliding_window": 4},
        "deepseek_v3": TEXT | {
            "num_key_value_heads": 4, "n_routed_experts": 4, "num_experts_per_tok": 2, "n_group": 2,
            "topk_group": 1, "first_k_dense_replace": 1, "moe_intermediate_size": 16, "kv_lora_rank": 8,
            "q_lora_rank": 8, "qk_rope_head_dim": 4, "qk_nope_head_dim": 4, "v_head_dim": 8,
        },
        # State spaces, other recurrences and hybrids.
        "mamba": MAMBA,
        "mamba2": MAMBA | {"num_heads": 8, "head_dim": 8, "n_groups": 2, "chunk_size": 8},
        "jamba": EXPERTS | {
            "num_experts": 4, "attn_layer_period": 2, "attn_layer_offset": 1,
        },
        "rwkv": RECURRENT | {"context_length": LENGTH, "use_cache": False},
        "qwen3_next": EXPERTS | {
            "num_experts": 4, "moe_intermediate_size": 16, "shared_expert_intermediate_size": 16,
            "layer_types": ["linear_attention", "full_attention"], "linear_key_head_dim": 8,
            "linear_value_head_dim": 8, "linear_num_key_heads": 2, "linear_num_value_heads": 4,
        },
    }),
    ("MaskedLM", text, {
        "bert": TEXT,
        "deberta-v2": TEXT | {
            "relative_attention": True, "pos_att_type": ["c2p", "p2c"], "position_buckets": 8,
        },
        "modernbert": TEXT | {"local_attention": 4, "cls_token_id": 1, "sep_token_id": 2},
    }),
    ("Seq2SeqLM", text, {
        "t5": TOKENS | {
            "d_model": 32, "d_kv": 8, "d_ff": 48, "num_layers": 1, "num_heads": 4,
            "decoder_start_token_id": 0,
        },
        "bart": TOKENS | BOTH_SIDES,
    }),
    ("ImageClassification", pictures, {
        "vit": PATCHES,
        "dinov2": PATCHES | {"image_size": 2 * SIDE},
        "swin": IMAGES | {
            "image_size": SIDE, "embed_dim": 8, "depths": [2, 1], "num_heads": [2, 2], "window_size": 4,
        },
        "resnet": IMAGES | {"embedding_size": 8, "hidden_sizes": [16, 32], "depths": [1, 1]},
        "convnextv2": IMAGES | {"num_stages": 2, "hidden_sizes": [8, 16], "depths": [1, 1]},
        "mobilenet_v2": IMAGES | {"depth_multiplier": 0.1, "finegrained_output": False, "output_stride": 8},
    }),
    ("ZeroShotImageClassification", captions, {
        "clip": {"text_config": TEXT, "vision_config": PATCHES, "projection_dim": 16},
    }),
    ("SemanticSegmentation", maps, {
        "segformer": IMAGES | {
            "hidden_sizes": [8, 8, 16, 16], "depths": [1] * 4, "num_attention_heads": [1, 1, 2, 2],
            "decoder_hidden_size": 16,
        },
        "beit": PATCHES | {
            "num_hidden_layers": 4, "out_indices": [1, 2, 3, 4], "auxiliary_channels": 8,
            "use_relative_position_bias": True,
        },
        "dpt": PATCHES | {
            "num_hidden_layers": 4, "backbone_out_indices": [0, 1, 2, 3], "neck_hidden_sizes": [8] * 4,
            "fusion_hidden_size": 8,
        },
    }),
    ("CTC", lambda: sounds(label_shape=(4,)), {"wav2vec2": WAVES}),
    ("AudioClassification", sounds, {"hubert": WAVES, "wavlm": WAVES}),
    ("AudioClassification", lambda: sounds(shape=(36, 16)), {
        "audio-spectrogram-transformer": LAYERS | IMAGES | {"max_length": 36, "num_mel_bins": 16},
    }),
    ("SpeechSeq2Seq", lambda: sounds("input_features", (8, 20), (4,)), {
        "whisper": TOKENS | BOTH_SIDES | {
            "num_mel_bins": 8, "max_source_positions": 10, "decoder_start_token_id": 1,
        },
    }),
]  # fmt: skip
MODELS = {
    name: (task, batch, settings) for task, batch, models in FAMILIES for name, settings in models.items()
}


def loss_and_gradients(model, batch):
    inputs = {
        name: value.to(model.device) if torch.is_tensor(value) else value for name, value in batch.items()
    }
    loss = model(**inputs).loss
    loss.backward()
    return loss.cpu(), {name: p.grad.cpu() for name, p in model.named_parameters() if p.grad is not None}


@pytest.mark.parametrize("name", MODELS)
def test_loss_and_gradients(name):
    task, make_batch, settings = MODELS[name]
    config = transformers.AutoConfig.for_model(name, **copy.deepcopy(settings))
    # Without dropout, which no CPU run can match, but with batch norm's own statistics.
    model, batch = getattr(transformers, f"AutoModelFor{task}").from_config(config).eval(), make_batch()
    for module in model.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.train()
    loss, gradients = loss_and_gradients(copy.deepcopy(model).npu(), batch)
    expected_loss, expected = loss_and_gradients(model, batch)
    assert_close(loss, expected_loss)
    assert gradients.keys() == expected.keys()
    # Each by its own scale, but some are zero in theory and only noise in practice.
    noise = 1e-6 * max(gradient.abs().max().item() for gradient in expected.values())
    assert noise > 0
    for key, gradient in expected.items():
        allowed = 1e-3 * gradient.abs().max().item() + noise
        assert_close(
            gradients[key], gradient, rtol=0, atol=allowed, msg=lambda text, key=key: f"{key}: {text}"
        )
