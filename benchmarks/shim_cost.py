"""What transfer_to_npu adds to the host's cost of an operator, on the software device with its kernels off.

python benchmarks/shim_cost.py
"""

import argparse
import os

import torch
from host_cost import CALLS, OPERATORS, WITHOUT_KERNEL, operator_loop
from race import Contestant, median_ratio, serve, started, take_turns

LIMIT = 1.10
EXPRESSIONS = {
    **OPERATORS,
    **WITHOUT_KERNEL,
    "empty on the CPU": "torch.empty((4, 4))",
    "zeros_like": "torch.zeros_like(a)",
    "to, already there": "a.to(torch.float32)",
    "type": "a.type(torch.float16)",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=101)
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.serve:
        serve(lambda name: operator_loop(EXPRESSIONS[name]), torch.npu.synchronize)  # type: ignore[attr-defined]
        return

    os.environ.update(TORCH_NPU_RUNTIME="sim", ASCEND_SIM_KERNELS="off", OMP_NUM_THREADS="1")
    # On one core: where a process's threads happen to run changes a call's time far more than the shim does.
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    entrants = {setting: Contestant(__file__, TORCH_TRANSFER_TO_NPU=setting) for setting in "01"}
    print(f"Microseconds, best of {args.rounds}, and the median of the rounds' ratios")
    print(f"{'without':>32}{'with':>10}{'ratio':>9}")
    ratios = {}
    with started(entrants):
        for name in EXPRESSIONS:
            times = take_turns(entrants, name, args.rounds)
            ratios[name] = median_ratio(times["1"], times["0"])
            without, with_shim = (min(times[setting]) / CALLS * 1e6 for setting in "01")
            print(f"  {name:20}{without:10.2f}{with_shim:10.2f}{ratios[name]:8.2f}x", flush=True)
    if slow := [name for name, ratio in ratios.items() if ratio > LIMIT]:
        raise SystemExit(f"over {LIMIT:.2f}x: {', '.join(slow)}")


if __name__ == "__main__":
    main()
