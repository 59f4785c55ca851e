"""Generates text on the NPU with a model from the Hugging Face hub, and says how fast."""

import argparse
import time

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

import torch_npu.sim


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prompt", nargs="?", default="The best way to learn a new language is")
    parser.add_argument("--model", default="distilbert/distilgpt2", help="a name on the hub, or a folder")
    parser.add_argument("--tokens", type=int, default=48)
    parser.add_argument("--dtype", choices=["float32", "float16", "bfloat16"], default="float32")
    args = parser.parse_args()

    tokenizer = AutoTokenizer.from_pretrained(args.model)
    model = AutoModelForCausalLM.from_pretrained(args.model, dtype=getattr(torch, args.dtype)).npu()
    inputs = tokenizer(args.prompt, return_tensors="pt").to("npu")

    torch.npu.synchronize()
    start = time.perf_counter()
    tokens = model.generate(
        **inputs,
        max_new_tokens=args.tokens,
        do_sample=False,
        no_repeat_ngram_size=3,
        pad_token_id=tokenizer.eos_token_id,
    ).cpu()
    seconds = time.perf_counter() - start

    made = tokens.shape[1] - inputs["input_ids"].shape[1]
    where = torch.npu.get_device_name() + (", the software device" if torch_npu.sim.is_active() else "")
    print(f"\n{tokenizer.decode(tokens[0], skip_special_tokens=True)}\n")
    print(f"{made} tokens on {model.device} ({where}): {made / seconds:.1f} tokens per second")


if __name__ == "__main__":
    main()
