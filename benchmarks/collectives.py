"""Two ranks of the hccl backend on the software device beside Gloo on CPU tensors, and the host's cost of a
collective beside the vendor's wheel.

python benchmarks/collectives.py PYTHON_OF_THE_VENDORS_VENV
"""

import argparse
import os
import statistics
import sys
import tempfile
from collections.abc import Callable

import torch
import torch.distributed as dist
from race import Contestant, Workload, median_ratio, serve, started, take_turns

SIZES = {"4 KB": 4 << 10, "64 KB": 64 << 10, "1 MB": 1 << 20, "16 MB": 16 << 20, "64 MB": 64 << 20}
DDP_STEP = "DDP step"
CALLS = 500
COLLECTIVES = {
    "all_reduce": "dist.all_reduce(part)",
    "all_reduce, async, wait": "dist.all_reduce(part, async_op=True).wait()",
    "broadcast": "dist.broadcast(part, 0)",
    "all_gather": "dist.all_gather_single(whole, part)",
    "reduce_scatter": "dist.reduce_scatter_single(part, whole)",
    "all_to_all": "dist.all_to_all_single(other, whole)",
}


def repeats(name: str) -> int:
    """How many calls or steps a round has."""
    if name in SIZES:
        return max(1, min(100, (16 << 20) // SIZES[name]))
    return CALLS if name in COLLECTIVES else 2


def ddp_step(device: torch.device) -> Workload:
    """Four million parameters."""
    layers = [layer for _ in range(4) for layer in (torch.nn.Linear(1024, 1024), torch.nn.GELU())]
    model = torch.nn.parallel.DistributedDataParallel(torch.nn.Sequential(*layers).to(device))
    optimizer = torch.optim.SGD(model.parameters(), lr=0.01)
    x = torch.randn(64, 1024).to(device)

    def step() -> None:
        optimizer.zero_grad()
        model(x).square().mean().backward()
        optimizer.step()

    for _ in range(5):  # DDP rebuilds its buckets, and times its first ten steps
        step()
    return step


def prepare(name: str, device: torch.device, finish: Callable[[], object]) -> Workload:
    if name in COLLECTIVES:
        part, whole, other = (torch.zeros(count).to(device) for count in (16, 32, 32))
        names = {"dist": dist, "part": part, "whole": whole, "other": other}
        exec(f"def loop():\n    for _ in range({CALLS}): {COLLECTIVES[name]}", names)
        return names["loop"]
    tensor = torch.zeros(SIZES.get(name, 0) // 4, device=device)
    once = ddp_step(device) if name == DDP_STEP else lambda: dist.all_reduce(tensor)

    def loop() -> None:
        for _ in range(repeats(name)):
            once()
            finish()  # Gloo's call returns with the result, so ours must wait for it too

    return loop


def be_a_rank(backend: str, rank: int, store: str) -> None:
    device, finish = torch.device("cpu"), lambda: None
    if backend == "hccl":
        import torch_npu  # noqa: F401

        torch.npu.set_device(rank)
        device, finish = torch.device("npu", rank), torch.npu.synchronize
    dist.init_process_group(backend, store=dist.FileStore(store, 2), rank=rank, world_size=2)
    if backend == "hccl":
        dist.all_reduce(torch.zeros(1).to(device))  # connects
    serve(lambda name: prepare(name, device, finish), finish)
    dist.destroy_process_group()


class Pair:
    """Two ranks as one contestant."""

    def __init__(self, folder: str, backend: str, together: bool, **options: str) -> None:
        store = os.path.join(tempfile.mkdtemp(dir=folder), "store")
        self._ranks = [Contestant(__file__, backend, str(rank), store, **options) for rank in range(2)]
        # With the kernels off no data moves, so one rank can be timed while the other leaves it the machine.
        self._timed = self._ranks if together else self._ranks[:1]

    def ask(self, request: str) -> float:
        for rank in self._timed:
            rank.tell(request)
        return max([rank.answer(request) for rank in self._timed])

    def close(self) -> None:
        for rank in self._ranks:
            rank.close()


def against_gloo(folder: str, rounds: int) -> None:
    print(f"\nTwo ranks. Milliseconds, median of {rounds}\n{'hccl':>36}{'gloo':>10}{'ratio':>8}")
    gloo = Pair(folder, "gloo", True, TORCH_DEVICE_BACKEND_AUTOLOAD="0")
    with started({"hccl": Pair(folder, "hccl", True), "gloo": gloo}) as pairs:
        for name in (*SIZES, DDP_STEP):
            times = take_turns(pairs, name, rounds)
            ours, theirs = (statistics.median(times[who]) / repeats(name) * 1e3 for who in pairs)
            title = f"all_reduce of {name}" if name in SIZES else name
            print(f"  {title:24}{ours:10.3f}{theirs:10.3f}{median_ratio(*times.values()):7.2f}x", flush=True)


def against_the_vendor(folder: str, vendor: str, rounds: int) -> None:
    print(f"\nHost cost, kernels off. Microseconds, best of {rounds}")
    print(f"{'ours':>36}{'vendor (queue)':>17}{'ratio':>8}")
    pairs = {"ours": Pair(folder, "hccl", False, ASCEND_SIM_KERNELS="off")}
    for mode in "012":
        pairs[mode] = Pair(
            folder, "hccl", False, python=vendor, ASCEND_SIM_KERNELS="off", TASK_QUEUE_ENABLE=mode
        )
    with started(pairs):
        for name in COLLECTIVES:
            best = {who: min(times) / CALLS * 1e6 for who, times in take_turns(pairs, name, rounds).items()}
            mode = min("012", key=best.__getitem__)
            figures = f"{best['ours']:10.2f}{best[mode]:13.2f} ({mode}){best['ours'] / best[mode]:7.2f}x"
            print(f"  {name:24}{figures}", flush=True)


def main() -> None:
    if sys.argv[1:2] == ["--serve"]:
        return be_a_rank(sys.argv[2], int(sys.argv[3]), sys.argv[4])
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("vendor", nargs="?", default=".venv-vendor/bin/python")
    parser.add_argument("--rounds", type=int, default=21)
    parser.add_argument("--only", choices=["gloo", "vendor"])
    args = parser.parse_args()

    from torch_npu.sim import library_folder

    os.environ.update(LD_LIBRARY_PATH=str(library_folder()), OMP_NUM_THREADS="1", GLOO_SOCKET_IFNAME="lo")
    os.environ.update(TORCH_NPU_RUNTIME="sim", TORCH_NPU_FALLBACK_CPU_DISABLE="1", PYTHONWARNINGS="ignore")
    with tempfile.TemporaryDirectory() as folder:
        if args.only != "vendor":
            against_gloo(folder, args.rounds)
        if args.only != "gloo":
            against_the_vendor(folder, os.path.abspath(args.vendor), args.rounds)


if __name__ == "__main__":
    main()
