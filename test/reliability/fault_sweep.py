"""Makes each ABI call of a short training run fail in turn, each time in a process of its own.

    python test/reliability/fault_sweep.py [--per-function N]

A run must give the undisturbed numbers, or raise an error that names the call. After an error the same
process must train correctly. Either way it must leak nothing and exit cleanly. Prints the outcomes.
"""

import argparse
import collections
import ctypes
import functools
import gc
import json
import os
import shutil
import signal
import sys
import tempfile
import warnings
from pathlib import Path

os.environ["TORCH_NPU_RUNTIME"] = "sim"
os.environ["OMP_NUM_THREADS"] = "1"

import torch
import torch._dynamo  # which an optimizer would import anew in each process

import torch_npu

DRIVER_ERROR, OUT_OF_MEMORY = 507899, 207001
STEPS = 3  # the second records plans, and the third replays them


@functools.cache
def side_stream():
    return torch.npu.Stream()


def train(numbers):
    torch.manual_seed(0)
    layers = torch.nn.Embedding(9, 8), torch.nn.LayerNorm(8), torch.nn.Dropout(), torch.nn.Linear(8, 9)
    model = torch.nn.Sequential(*layers).npu()
    optimizer = torch.optim.SGD(model.parameters(), 0.1, momentum=0.9)
    loader = side_stream()
    for _ in range(STEPS):
        with torch.npu.stream(loader):
            labels = torch.randint(8, (4,)).pin_memory().npu(non_blocking=True)
            tokens = labels + 1
        torch.npu.current_stream().wait_stream(loader)
        labels.record_stream(torch.npu.current_stream())
        tokens.record_stream(torch.npu.current_stream())
        loss = torch.nn.functional.cross_entropy(model(tokens), labels)
        optimizer.zero_grad()
        loss.backward()
        optimizer.step()
        numbers.append(loss.item())
    numbers.extend(parameter.tolist() for parameter in model.parameters())


def one_life():
    """Trains, frees everything, and does both again, ending on a run without an error."""
    seen = {"runs": [], "errors": []}
    for attempt in range(3):
        if attempt == 2 and [number for number, _ in seen["errors"]] != [1]:
            break
        seen["runs"].append(numbers := [])
        try:
            train(numbers)
            gc.collect()
            torch.npu.empty_cache()
            torch.npu.host_empty_cache()
            torch.npu.synchronize()
        except RuntimeError as error:
            seen["errors"].append((attempt, str(error)))
        if attempt == 0 and (trace := os.environ.get("ASCEND_SIM_TRACE")):
            seen["calls"] = len(Path(trace).read_text().splitlines())
    library = ctypes.CDLL(str(torch_npu.sim.library_folder() / "libnnopbase.so"))
    seen["objects"] = library.ascendSimCountObjects()
    seen["memory"] = torch.npu.memory_reserved() + torch.npu.host_memory_stats()["allocated_bytes.current"]
    if trace:
        seen["calls_before_exit"] = len(Path(trace).read_text().splitlines())
    return seen


def start(folder, **variables):
    """Forks. The child lives one life and exits as any program does."""
    sys.stdout.flush()
    if pid := os.fork():
        return pid
    signal.alarm(120)
    os.environ.update(variables)
    os.dup2(os.open(f"{folder}/{os.getpid()}.err", os.O_WRONLY | os.O_CREAT), 2)
    Path(f"{folder}/{os.getpid()}.json").write_text(json.dumps(one_life()))
    sys.exit()


def collect(folder, pid):
    status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    stderr = Path(f"{folder}/{pid}.err").read_text()
    return (json.loads(Path(f"{folder}/{pid}.json").read_text()) if status == 0 else status), stderr


def judge(function, seen, stderr, expected):
    """The outcome, which starts with "FAILED" if it breaks a promise."""
    if isinstance(seen, int):
        return f"FAILED: {'hung' if seen == -signal.SIGALRM else f'exit status {seen}'}: {stderr[-600:]}"
    right = expected["runs"][0]
    if any(numbers != right[: len(numbers)] for numbers in seen["runs"]):
        return "FAILED: a wrong number"
    if len(seen["errors"]) > 1:
        return f"FAILED: did not recover: {seen['errors']}"
    if any(function not in message and "out of memory" not in message for _, message in seen["errors"]):
        return f"FAILED: an error without its cause: {seen['errors']}"
    # What CANN refuses to destroy stays; a list takes its elements with it.
    refused = function.startswith(("aclDestroy", "aclrtDestroy")) * (8 if function.endswith("List") else 1)
    if seen["objects"] > expected["objects"] + refused or seen["memory"]:
        return f"FAILED: leaked {seen['objects'] - expected['objects']} objects and {seen['memory']} bytes"
    if seen["errors"]:
        return "an error that names the call, then the right numbers"
    return "the right numbers, and a message at exit" if function in stderr else "the right numbers"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--per-function", type=int, help="fail only this many calls of each function")
    most = parser.parse_args().per_function
    warnings.simplefilter("ignore")
    gc.freeze()
    folder = tempfile.mkdtemp()
    trace = Path(folder, "trace")
    expected, stderr = collect(folder, start(folder, ASCEND_SIM_TRACE=str(trace)))
    assert not isinstance(expected, int) and not expected["errors"] and not expected["memory"], stderr
    calls = [line.split()[0] for line in trace.read_text().splitlines()]
    counts = collections.Counter(calls[: expected["calls"]] + calls[expected["calls_before_exit"] :])
    faults = []
    for function, count in counts.items():
        # How often a wait polls depends on timing, so a few stand for all.
        count = min(count, 20) if "Query" in function else count
        wanted = min(most or count, count)
        ordinals = {count - index * count // wanted for index in range(wanted)}
        codes = (DRIVER_ERROR, OUT_OF_MEMORY) if "Malloc" in function else (DRIVER_ERROR,)
        faults += [(function, ordinal, code) for ordinal in sorted(ordinals) for code in codes]
    # The calls at exit come after both runs.
    faults += [
        (function, calls.count(function), DRIVER_ERROR) for function in calls[expected["calls_before_exit"] :]
    ]

    outcomes, running = collections.Counter(), collections.deque()
    while faults or running:
        while faults and len(running) < len(os.sched_getaffinity(0)):
            fault = faults.pop()
            running.append((fault, start(folder, ASCEND_SIM_FAULTS=":".join(map(str, fault)))))
        fault, pid = running.popleft()
        outcome = judge(fault[0], *collect(folder, pid), expected)
        if outcome.startswith("FAILED"):
            print(*fault, outcome)
        outcomes[outcome.partition(":")[0]] += 1
    shutil.rmtree(folder)
    print(f"{outcomes.total()} faults in {len(counts)} functions")
    for outcome, count in outcomes.most_common():
        print(f"{count:6}  {outcome}")
    return "FAILED" in outcomes


if __name__ == "__main__":
    sys.exit(main())
