"""Host cost of this package beside the vendor's wheel, both on the software device with its kernels off.

python benchmarks/host_cost.py PYTHON_OF_THE_VENDORS_VENV
"""

import argparse
import itertools
import os
import statistics
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from chart import chart
from race import Contestant, Workload, serve, started, take_turns
from torch.nn import functional

CALLS = 1000
STEPS = 8
OPERATORS: dict[str, str] = {
    "add": "a + b",
    "add_": "a.add_(b)",
    "mul scalar": "a * 2.0",
    "relu": "torch.relu(a)",
    "gelu": "functional.gelu(a)",
    "mm": "torch.mm(a, b)",
    "linear": "functional.linear(a, b, row)",
    "softmax": "torch.softmax(a, -1)",
    "layer_norm": "functional.layer_norm(a, (4,), row, row)",
    "sum": "a.sum(-1)",
    "cat": "torch.cat((a, b))",
    "cast": "a.to(torch.float16)",
    "where": "torch.where(mask, a, b)",
    "embedding": "torch.embedding(a, indices)",
}
# No kernel runs for these, so they stand beside the mean and not in it.
WITHOUT_KERNEL = {"view": "a.view(16)", "empty": "torch.empty((4, 4), device=device)"}
NEW_SHAPES = "shapes that never repeat"


def operator_loop(expression: str) -> Workload:
    device = torch.device("npu", 0)
    a, b, row = torch.ones(4, 4).to(device), torch.ones(4, 4).to(device), torch.ones(4).to(device)
    mask, indices = torch.ones(4, 4, dtype=torch.bool).to(device), torch.arange(4).to(device)
    names = {"torch": torch, "functional": functional, **locals()}
    exec(f"def loop():\n    for _ in range({CALLS}): {expression}", names)
    return names["loop"]


def new_shapes() -> Workload:
    lengths = itertools.count(2)
    storage = torch.empty(1 << 22, device="npu")
    weight = torch.empty(4, 4, device="npu")

    def loop() -> None:
        for length in itertools.islice(lengths, CALLS // 5):
            x = storage.as_strided((length, 4), (4, 1))
            torch.softmax(torch.relu(torch.mm(x + x, weight)) * 2.0, -1)

    return loop


def llama() -> Any:
    from transformers import LlamaConfig, LlamaForCausalLM

    sizes = {"hidden_size": 256, "intermediate_size": 512, "vocab_size": 1024, "num_hidden_layers": 8}
    config = LlamaConfig(
        **sizes, num_attention_heads=8, num_key_value_heads=2, max_position_embeddings=1 << 16
    )
    return LlamaForCausalLM(config).to("npu", torch.bfloat16)


def llama_decoding() -> Workload:
    """One sequence that goes on growing, so that attention never sees a length twice."""
    from transformers import DynamicCache

    model = llama().eval()
    token = torch.ones(1, 1, dtype=torch.long).to("npu")
    with torch.no_grad():
        cache = DynamicCache(config=model.config)
        model(token.expand(1, 16), cache=cache)

    @torch.no_grad()
    def loop() -> None:
        for _ in range(STEPS):
            model(token, cache=cache).logits[:, -1].argmax(-1)

    return loop


def llama_training() -> Workload:
    model = llama().train()
    optimizer = torch.optim.AdamW(model.parameters())
    tokens = torch.ones(2, 64, dtype=torch.long).to("npu")

    def loop() -> None:
        for _ in range(STEPS):
            optimizer.zero_grad()
            model(tokens, labels=tokens).loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()

    return loop


# Each with the number of calls or steps in a round.
PROGRAMS: dict[str, tuple[Callable[[], Workload], int]] = {
    NEW_SHAPES: (new_shapes, CALLS),
    "Llama decoding step": (llama_decoding, STEPS),
    "Llama training step": (llama_training, STEPS),
}


def prepare(name: str) -> Workload:
    return PROGRAMS[name][0]() if name in PROGRAMS else operator_loop((OPERATORS | WITHOUT_KERNEL)[name])


def race(vendor: str, costs: tuple[str, str], names: list[str], rounds: int) -> dict[str, dict[str, Any]]:
    """Microseconds for each workload: ours with default settings, the vendor in its best queue mode."""
    ours, theirs = ({"ASCEND_SIM_CALL_US": cost} for cost in costs)
    entrants = {
        "ours": Contestant(__file__, **ours),
        "no queue": Contestant(__file__, TASK_QUEUE_ENABLE="0", **ours),
    }
    for mode in "012":
        entrants[mode] = Contestant(__file__, python=vendor, TASK_QUEUE_ENABLE=mode, **theirs)
    print(f"\nCalls cost {costs[0]} for us and {costs[1]} for the vendor. Microseconds, best of {rounds}")
    print(f"{'ours':>38}{'(queue off)':>13}{'vendor (queue)':>17}{'ratio':>8}")
    rows = {}
    with started(entrants):
        for name in names:
            count = PROGRAMS[name][1] if name in PROGRAMS else CALLS
            best = {
                who: min(times) / count * 1e6 for who, times in take_turns(entrants, name, rounds).items()
            }
            mode = min("012", key=best.__getitem__)
            rows[name] = {
                "ours": best["ours"],
                "no queue": best["no queue"],
                "vendor": best[mode],
                "mode": mode,
            }
            figures = f"{best['ours']:10.2f}{best['no queue']:13.2f}{best[mode]:13.2f} ({mode})"
            print(f"  {name:26}{figures}{best['ours'] / best[mode]:7.2f}x", flush=True)
    if ratios := [row["ours"] / row["vendor"] for name, row in rows.items() if name in OPERATORS]:
        print(f"  {f'geometric mean of {len(ratios)} operators':66}{statistics.geometric_mean(ratios):7.2f}x")
    return rows


def import_seconds(python: str) -> float:
    program = "import time, torch; t = time.perf_counter(); import torch_npu; print(time.perf_counter() - t)"
    variables = os.environ | {"TORCH_DEVICE_BACKEND_AUTOLOAD": "0"}
    return float(subprocess.check_output([python, "-c", program], env=variables, cwd="/").split()[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("vendor", nargs="?", default=".venv-vendor/bin/python")
    parser.add_argument("--rounds", type=int, default=25)
    parser.add_argument("--only", nargs="+", default=[], choices=[*OPERATORS, *WITHOUT_KERNEL, *PROGRAMS])
    parser.add_argument("--chart", type=Path, help="also draw the operators into this SVG file")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.serve:
        serve(prepare, torch.npu.synchronize)  # type: ignore[attr-defined]
        return

    from torch_npu.sim import library_folder

    vendor = os.path.abspath(args.vendor)
    os.environ.update(LD_LIBRARY_PATH=str(library_folder()), ASCEND_SIM_KERNELS="off", OMP_NUM_THREADS="1")
    os.environ.update(TORCH_NPU_RUNTIME="sim", TORCH_NPU_FALLBACK_CPU_DISABLE="1", PYTHONWARNINGS="ignore")
    names = args.only or [*OPERATORS, *WITHOUT_KERNEL, *PROGRAMS]
    free = race(vendor, ("0,0", "0,0"), names, args.rounds)
    # On a card the vendor has a private cache of executors, so it is granted one that always hits. No cache
    # can hit on shapes that never repeat, so there both pay for the first phase.
    modelled = race(vendor, ("10,5", "0,5"), [name for name in names if name != NEW_SHAPES], args.rounds)
    if NEW_SHAPES in names:
        race(vendor, ("10,5", "10,5"), [NEW_SHAPES], args.rounds)
    if not args.only:
        turns = [(import_seconds(sys.executable), import_seconds(vendor)) for _ in range(5)]
        ours, theirs = map(min, zip(*turns, strict=True))
        print(f"\nimport torch_npu, after torch: {ours:.3f} s against {theirs:.3f} s, {ours / theirs:.2f}x")
    if args.chart:
        panels = {"CANN's calls free": free, "CANN's calls modelled": modelled}
        operators = {
            title: {n: row for n, row in rows.items() if n in OPERATORS} for title, rows in panels.items()
        }
        args.chart.write_text(chart(operators))


if __name__ == "__main__":
    main()
