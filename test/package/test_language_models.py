"""Real models, through transformers. They are downloaded from the Hugging Face hub on first use."""

import copy
import re
import sys

import pytest
import torch
import transformers
from support import ROOT, execute
from torch.testing import assert_close

MODELS = ["distilbert/distilgpt2", "HuggingFaceTB/SmolLM2-135M-Instruct"]
SMALL = {"vocab_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4, "hidden_size": 32}
ARCHITECTURES = {
    "gpt2": (transformers.AutoModelForCausalLM, {"bos_token_id": 0, "eos_token_id": 0}),
    "llama": (transformers.AutoModelForCausalLM, {"num_key_value_heads": 2, "intermediate_size": 48}),
    "bert": (transformers.AutoModelForMaskedLM, {"intermediate_size": 48}),
}


@pytest.mark.parametrize("name", MODELS)
def test_generation_matches_the_cpu_in_float32_and_makes_sense_in_bfloat16(name):
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, padding_side="left")
    tokenizer.pad_token = tokenizer.eos_token
    model = transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)

    def generate(prompts, tokens, **options):
        inputs = tokenizer(prompts, return_tensors="pt", padding=True).to(model.device)
        options = {"do_sample": False, "pad_token_id": tokenizer.pad_token_id, **options}
        return model.generate(**inputs, max_new_tokens=tokens, **options).tolist()

    batches = [["The capital of France is"], ["Once upon a time there was a", "Hello"]]
    want = [generate(prompts, 16) for prompts in batches]
    model.npu()
    assert [generate(prompts, 16) for prompts in batches] == want
    generate(batches[1], 4, do_sample=True, top_k=20, top_p=0.9, temperature=0.7, repetition_penalty=1.2)
    generate(batches[1], 4, num_beams=2)
    model.bfloat16()
    assert "Friday" in tokenizer.decode(generate(["Monday, Tuesday, Wednesday, Thursday,"], 3)[0])


@pytest.mark.parametrize(
    ("dtype", "tolerance"), [(torch.float32, 1e-4), (torch.float16, 2e-2), (torch.bfloat16, 5e-2)]
)
@pytest.mark.parametrize("optimizer", [torch.optim.SGD, torch.optim.AdamW])
@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_training_follows_the_cpu(architecture, optimizer, dtype, tolerance):
    auto_class, settings = ARCHITECTURES[architecture]
    model = auto_class.from_config(transformers.AutoConfig.for_model(architecture, **SMALL, **settings)).to(
        dtype
    )
    tokens = torch.randint(1, 64, (4, 12))
    mask = torch.arange(12) < torch.tensor([12, 9, 12, 5])[:, None]

    def losses(model, steps):
        options = {"eps": 1e-3} if optimizer is torch.optim.AdamW else {"momentum": 0.9}
        update = optimizer(model.parameters(), lr=0.02, weight_decay=0.01, **options)
        batch = {
            "input_ids": tokens,
            "attention_mask": mask.long(),
            "labels": tokens.masked_fill(~mask, -100),
        }
        for _ in range(steps):
            loss = model(**{name: tensor.to(model.device) for name, tensor in batch.items()}).loss
            update.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            update.step()
            yield loss.item()

    on_device = copy.deepcopy(model).npu()
    got, want = (list(losses(twin.eval(), 5)) for twin in (on_device, model))
    assert_close(got, want, rtol=tolerance, atol=0)
    assert got[-1] < got[0]
    assert next(losses(on_device.train(), 1)) < got[0]  # with dropout, which no CPU run can match


def test_the_demo_prints_text_and_its_speed():
    command = [sys.executable, ROOT / "examples/generate.py", "--tokens", "8", "Monday, Tuesday, Wednesday,"]
    output = execute(command, TORCH_NPU_FALLBACK_CPU_DISABLE=1).stdout
    assert "Thursday" in output
    assert re.search(r"8 tokens on npu:0 .*: [\d.]+ tokens per second", output)
