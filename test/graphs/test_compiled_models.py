"""Models from transformers, compiled with either backend, against eager on the CPU.

The real ones are downloaded from the Hugging Face hub, and run only with --whole.
"""

import copy
import functools
import logging

import pytest
import torch
import transformers
from backends import compiled, each_backend
from torch.testing import assert_close

pytestmark = [each_backend, pytest.mark.filterwarnings("error:npugraph_ex")]
LLAMA = {"vocab_size": 96, "hidden_size": 64, "intermediate_size": 96, "num_attention_heads": 4}
LLAMA |= {"num_key_value_heads": 2, "initializer_range": 0.2, "eos_token_id": None}


@pytest.fixture(autouse=True)
def nothing_runs_eagerly(caplog):
    caplog.set_level(logging.INFO, "torch_npu.dynamo")
    yield
    assert [each.message for each in caplog.get_records("call") if "runs eagerly" in each.message] == []


def check_generation(model, backend, prompts, count):
    """Each prompt gets a cache of its own, and one compiled step serves them all."""

    def generate(prompt):
        cache = transformers.StaticCache(model.config, max_cache_len=32)
        options = {"do_sample": False, "output_logits": True, "return_dict_in_generate": True}
        return model.generate(prompt.to(model.device), cache=cache, max_new_tokens=count, **options)

    wanted = list(map(generate, prompts))
    forward, step, steps = model.npu().forward, compiled(model.forward, backend), []

    def decode_compiled(input_ids, **rest):
        steps.append(input_ids.size(1) == 1)
        return (step if steps[-1] else forward)(input_ids=input_ids, **rest)

    model.forward = functools.wraps(forward)(decode_compiled)
    for prompt, want in zip(prompts, wanted, strict=True):
        got = generate(prompt)
        assert got.sequences.tolist() == want.sequences.tolist()
        assert_close(got.logits, want.logits, check_device=False, rtol=1e-3, atol=1e-3)
    assert sum(steps) == len(prompts) * (count - 1)


def test_a_small_llama_generates(backend):
    model = transformers.LlamaForCausalLM(transformers.LlamaConfig(**LLAMA, num_hidden_layers=2)).eval()
    check_generation(model, backend, [torch.randint(3, 96, (2, length)) for length in (5, 3)], 6)


@pytest.mark.whole
def test_smollm2_generates(backend):
    name = "HuggingFaceTB/SmolLM2-135M-Instruct"
    model = transformers.AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32)
    tokenizer = transformers.AutoTokenizer.from_pretrained(name)
    prompts = ["The capital of France is", "Once upon a time there was a"]
    check_generation(model, backend, [tokenizer(each, return_tensors="pt").input_ids for each in prompts], 12)


@torch.no_grad()
def check_logits(model, backend, batches):
    wanted = [model(images).logits for images in batches]
    function = compiled(model.npu(), backend)
    got = [function(images.npu()).logits for images in batches]
    assert_close(got, wanted, check_device=False, rtol=1e-4, atol=1e-4)


def test_a_small_resnet_classifies(backend):
    config = transformers.ResNetConfig(embedding_size=8, hidden_sizes=[16, 32], depths=[1, 1], num_labels=5)
    model = transformers.ResNetForImageClassification(config)
    model(torch.randn(4, 3, 32, 32) + 1)  # so that the running statistics are not trivial
    check_logits(model.eval(), backend, torch.randn(3, 2, 3, 32, 32))


@pytest.mark.whole
def test_resnet50_classifies(backend):
    model = transformers.AutoModelForImageClassification.from_pretrained("microsoft/resnet-50")
    check_logits(model, backend, torch.randn(3, 1, 3, 224, 224))


@pytest.mark.whole
def test_a_small_llama_trains(backend):
    model = transformers.LlamaForCausalLM(transformers.LlamaConfig(**LLAMA, num_hidden_layers=1))
    twin = copy.deepcopy(model).npu()
    function = compiled(twin, backend)
    optimizers = [torch.optim.SGD(each.parameters(), 0.1) for each in (model, twin)]
    for tokens in torch.randint(96, (3, 2, 8)):
        want = model(tokens, labels=tokens, use_cache=False).loss
        got = function(tokens.npu(), labels=tokens.npu(), use_cache=False).loss
        want.backward(), got.backward()
        close = {"check_device": False, "rtol": 1e-4, "atol": 1e-4}
        assert_close(got, want, **close)
        assert_close([p.grad for p in twin.parameters()], [p.grad for p in model.parameters()], **close)
        for optimizer in optimizers:
            optimizer.step(), optimizer.zero_grad()
