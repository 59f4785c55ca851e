"""The software device beside CPU eager: time, peak memory, and cost per operator as live tensors grow."""

import argparse
import statistics
from collections.abc import Callable

import torch
from race import Contestant, Workload, median_ratio, serve, started, take_turns
from resnet import resnet18

OPERATORS_PER_ROUND = 20_000


def resnet_step(device: str) -> Workload:
    model = resnet18().to(device)
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01, momentum=0.9)
    images, labels = torch.randn(8, 3, 224, 224).to(device), torch.randint(1000, (8,)).to(device)

    def step() -> float:
        optimizer.zero_grad()
        loss = torch.nn.functional.cross_entropy(model(images), labels)
        loss.backward()
        optimizer.step()
        return loss.item()

    return step


def decoding(device: str) -> Workload:
    from transformers import AutoModelForCausalLM, logging

    logging.disable_progress_bar()
    logging.set_verbosity_error()
    model = AutoModelForCausalLM.from_pretrained("distilbert/distilgpt2").to(device)
    prompt = torch.arange(1000, 1008, device=device)[None]
    lengths = {"min_new_tokens": 32, "max_new_tokens": 32}
    return lambda: model.generate(
        prompt, attention_mask=torch.ones_like(prompt), do_sample=False, **lengths
    ).cpu()


def among_live_tensors(count: int, device: str) -> Workload:
    # Every other one is freed, so that the allocator has as many holes as tensors.
    live = [torch.empty(4, device=device) for _ in range(2 * count)][::2]
    a, b = live[0].fill_(1), live[-1].fill_(1)

    def add() -> object:
        for _ in range(OPERATORS_PER_ROUND):
            a + b
        return live

    return add


MODELS: dict[str, tuple[Callable[[str], Workload], float]] = {
    "ResNet-18 training step, 8 x 224 x 224": (resnet_step, 1.10),
    "distilgpt2, 32 tokens": (decoding, 1.15),
}


def contestant(device: str) -> Contestant:
    # The CPU runs plain PyTorch, without this package.
    variables = {"TORCH_NPU_RUNTIME": "sim", "TORCH_NPU_FALLBACK_CPU_DISABLE": "1"}
    return Contestant(__file__, device, TORCH_DEVICE_BACKEND_AUTOLOAD=str(int(device == "npu")), **variables)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--serve", metavar="DEVICE", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if device := args.serve:
        torch.manual_seed(0)
        serve(
            lambda name: MODELS[name][0](device) if name in MODELS else among_live_tensors(int(name), device),
            torch.get_device_module(device).synchronize,
        )
        return

    print(f"Against CPU eager: medians of {args.rounds} rounds, {torch.get_num_threads()} threads")
    for name, (_, goal) in MODELS.items():
        with started({device: contestant(device) for device in ("cpu", "npu")}) as contestants:
            times = take_turns(contestants, name, args.rounds)
            cpu_peak, npu_peak = (each.ask("peak") / 2**20 for each in contestants.values())
        cpu, npu = (1000 * statistics.median(seconds) for seconds in times.values())
        ratio = median_ratio(times["npu"], times["cpu"])
        print(name)
        print(f"  time         {npu:6.0f} ms  against {cpu:6.0f} ms   {ratio:.2f}x  (goal {goal:.2f}x)")
        ratio = npu_peak / cpu_peak
        print(f"  peak memory  {npu_peak:6.0f} MiB against {cpu_peak:6.0f} MiB  {ratio:.2f}x  (goal 1.30x)")

    print("One small addition, by the number of live tensors")
    with started({count: contestant("npu") for count in (1_000, 1_000_000)}) as contestants:
        rounds = [
            {count: each.ask(str(count)) for count, each in contestants.items()} for _ in range(args.rounds)
        ]
    few, many = ([seconds[count] for seconds in rounds] for count in contestants)
    for count, times_of_count in zip(contestants, (few, many), strict=True):
        print(f"  {count:>9,}  {statistics.median(times_of_count) / OPERATORS_PER_ROUND * 1e6:5.2f} us")
    print(f"  ratio      {median_ratio(many, few):5.2f}x")


if __name__ == "__main__":
    main()
