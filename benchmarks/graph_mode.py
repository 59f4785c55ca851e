"""Decoding with the two backends of `torch.compile`, beside eager mode on the CPU and on the NPU."""

import argparse
import os
import re
import statistics
import tempfile
from pathlib import Path
from typing import Any

import torch
from race import Contestant, median_ratio, serve, started, take_turns

BACKENDS = ("npugraph_ex", "max-autotune")
PROMPT, TOKENS = 16, 16


def small_llama() -> Any:
    from transformers import LlamaConfig, LlamaForCausalLM

    sizes = {"hidden_size": 128, "intermediate_size": 256, "vocab_size": 512, "num_hidden_layers": 8}
    return LlamaForCausalLM(LlamaConfig(**sizes, num_attention_heads=4, num_key_value_heads=2))


def smollm2() -> Any:
    from transformers import AutoModelForCausalLM, logging

    logging.disable_progress_bar()
    return AutoModelForCausalLM.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct", dtype=torch.float32)


SMALL = "A small Llama"
# Each with its goal, and the sequences of a round.
MODELS = {SMALL: (small_llama, 0.5, 8), "SmolLM2-135M": (smollm2, 0.9, 1)}


class Decoding:
    """Greedy, with a static cache, and from the end of the same prompt each time."""

    def __init__(self, name: str, way: str) -> None:
        from transformers import StaticCache

        device = "cpu" if way == "cpu" else "npu"
        torch.manual_seed(0)
        make, _, self.sequences = MODELS[name]
        model = make().eval().to(device)
        cache = StaticCache(config=model.config, max_cache_len=PROMPT + TOKENS)
        self.step = lambda tokens: model(tokens, cache=cache).logits[:, -1:].argmax(-1)
        self.first = self.step(torch.arange(PROMPT)[None].to(device))
        self.lengths = [layer.cumulative_length for layer in cache.layers]
        self.after_prompt = [length.clone() for length in self.lengths]
        if way in BACKENDS:
            import torchair

            backend = torchair.get_npu_backend() if way == "max-autotune" else way
            self.step = torch.compile(self.step, backend=backend, fullgraph=True)

    def __call__(self) -> None:
        for _ in range(self.sequences):
            torch._foreach_copy_(self.lengths, self.after_prompt)
            token = self.first
            for _ in range(TOKENS):
                token = self.step(token)


def contestant(way: str, **variables: str) -> Contestant:
    # The CPU runs plain PyTorch, without this package.
    variables |= {"TORCH_NPU_RUNTIME": "sim", "TORCH_NPU_FALLBACK_CPU_DISABLE": "1"}
    return Contestant(__file__, way, TORCH_DEVICE_BACKEND_AUTOLOAD=str(int(way != "cpu")), **variables)


def race(name: str, peer: str, ways: list[str], goal: float, rounds: int, **variables: str) -> None:
    with started({way: contestant(way, **variables) for way in [peer, *ways]}) as contestants:
        times = take_turns(contestants, name, rounds)
    tokens = TOKENS * MODELS[name][2]
    for way, seconds in times.items():
        ratio = f"{median_ratio(seconds, times[peer]):.3f}x" + f"  (goal {goal}x)" * (way in BACKENDS)
        print(f"  {way:14}{statistics.median(seconds) / tokens * 1000:8.2f} ms a token   {ratio}")


def footprint(way: str) -> tuple[int, int]:
    """The launches of a step, and the most device memory that it adds to the weights and the cache."""
    decoding = Decoding(SMALL, way)
    npu, trace = torch.get_device_module("npu"), Path(os.environ["ASCEND_SIM_TRACE"])
    held = npu.memory_allocated()
    decoding.step(decoding.first)
    npu.synchronize()
    npu.reset_peak_memory_stats()
    earlier = trace.stat().st_size
    decoding.step(decoding.first)  # a later one might be a replay, whose launches the trace does not have
    npu.synchronize()
    launches = re.findall(r"^aclnn(?!\w*GetWorkspaceSize)", trace.read_text()[earlier:], re.MULTILINE)
    decoding()
    return len(launches), npu.max_memory_allocated() - held


def compare_footprints() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(ASCEND_SIM_TRACE=f"{folder}/trace", TORCH_NPU_RUNTIME="sim")
        import torch_npu  # noqa: F401

        eager, compiled = footprint("eager"), footprint("max-autotune")
    print(f"{SMALL} with max-autotune, against our eager mode")
    for unit, ours, theirs, goal in zip(("launches", "bytes"), compiled, eager, (0.7, 1.0), strict=True):
        print(f"  {ours:8} {unit} against {theirs}   {ours / theirs:.2f}x  (goal {goal}x)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    parser.add_argument("--models", nargs="*", choices=MODELS, default=list(MODELS), help="beside the CPU")
    parser.add_argument("--serve", metavar="WAY", help=argparse.SUPPRESS)
    args = parser.parse_args()
    torch.set_grad_enabled(False)
    if way := args.serve:
        module = torch.cpu if way == "cpu" else torch.get_device_module("npu")
        return serve(lambda name: Decoding(name, way), module.synchronize)

    print(f"Medians of {args.rounds} rounds, {torch.get_num_threads()} threads")
    for name in args.models:
        print(f"{name}, against CPU eager")
        race(name, "cpu", ["eager", *BACKENDS], MODELS[name][1], args.rounds)
    print(f"{SMALL} with kernels off, against our eager mode")
    race(SMALL, "eager", [*BACKENDS], 0.1, args.rounds, ASCEND_SIM_KERNELS="off")
    compare_footprints()


if __name__ == "__main__":
    main()
