"""What ASCEND_SIM_CHECK=race,uninit costs: the software device with both checkers, beside itself without."""

import argparse
import functools
import statistics

import torch
from race import Contestant, Workload, median_ratio, serve, started, take_turns
from software_device import MODELS, among_live_tensors

GOAL = 2.0


def interleaved_columns(device: str) -> Workload:
    """Rotary embedding by halves, which writes every other element of new memory."""
    x = torch.randn(512, 1024, device=device)

    def rotate() -> object:
        for _ in range(20):
            out = torch.empty_like(x)
            out[:, ::2], out[:, 1::2] = -x[:, 1::2], x[:, ::2]
        return out

    return rotate


WORKLOADS = {name: prepare for name, (prepare, _) in MODELS.items()} | {
    "Additions of 4 elements": functools.partial(among_live_tensors, 1000),
    "Interleaved columns of a new tensor": interleaved_columns,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--only", metavar="TEXT", default="", help="the workloads whose name has this")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.serve:
        torch.manual_seed(0)
        serve(lambda name: WORKLOADS[name]("npu"), torch.npu.synchronize)
        return

    print(
        f"With the checkers and without: medians of {args.rounds} rounds, {torch.get_num_threads()} threads"
    )
    settings = {"on": "race,uninit", "off": ""}
    with started(
        {
            name: Contestant(__file__, TORCH_NPU_RUNTIME="sim", ASCEND_SIM_CHECK=value)
            for name, value in settings.items()
        }
    ) as contestants:
        for name in (name for name in WORKLOADS if args.only in name):
            times = take_turns(contestants, name, args.rounds)
            on, off = (1000 * statistics.median(seconds) for seconds in times.values())
            ratio = median_ratio(times["on"], times["off"])
            print(f"  {name:40} {on:6.0f} ms against {off:6.0f} ms  {ratio:.2f}x  (goal {GOAL:.2f}x)")


if __name__ == "__main__":
    main()
