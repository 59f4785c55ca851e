"""Timing contestants side by side, each in its own process. They take turns, and so share the noise."""

import contextlib
import gc
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

Workload = Callable[[], object]


class Contestant:
    """A process that runs `script --serve`, and times workloads when asked."""

    def __init__(self, script: str, *arguments: str, python: str = sys.executable, **variables: str) -> None:
        # Answers have a pipe of their own, since the vendor's package prints on import.
        reading, writing = os.pipe()
        self._answers = os.fdopen(reading)
        self._process = subprocess.Popen(
            [python, script, "--serve", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            text=True,
            pass_fds=[writing],
            env=os.environ | variables | {"ANSWERS": str(writing)},
        )
        os.close(writing)

    def ask(self, request: str) -> float:
        self.tell(request)
        return self.answer(request)

    def tell(self, request: str) -> None:
        print(request, file=self._process.stdin, flush=True)

    def answer(self, request: str) -> float:
        answer = self._answers.readline()
        if not answer:
            raise SystemExit(f"a contestant ended with status {self._process.wait()} during {request!r}")
        return float(answer)

    def close(self) -> None:
        self._process.communicate()
        self._answers.close()


@contextlib.contextmanager
def started(contestants: Mapping[Any, Contestant]) -> Iterator[Mapping[Any, Contestant]]:
    try:
        yield contestants
    finally:
        for contestant in contestants.values():
            contestant.close()


def take_turns(contestants: Mapping[Any, Contestant], workload: str, rounds: int) -> dict[Any, list[float]]:
    """Each contestant's seconds in each round, after two rounds to warm up."""
    times: dict[Any, list[float]] = {name: [] for name in contestants}
    for _ in range(2 + rounds):
        for name, contestant in contestants.items():
            times[name].append(contestant.ask(workload))
    return {name: seconds[2:] for name, seconds in times.items()}


def median_ratio(ours: list[float], theirs: list[float]) -> float:
    """Round by round, since the machine's speed drifts."""
    return statistics.median(a / b for a, b in zip(ours, theirs, strict=True))


def serve(prepare: Callable[[str], Workload], finish: Callable[[], object]) -> None:
    """The contestant's side. Each timing runs up to `finish`. "peak" asks for resident bytes since set-up."""
    answers = int(os.environ["ANSWERS"])
    current = ""
    for request in map(str.strip, sys.stdin):
        if request == "peak":
            answer = 1024.0 * int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0])
        else:
            if request != current:
                current, workload = request, prepare(request)
                finish()
                gc.collect()
                gc.freeze()  # or a collection now and then would cost more than a round
                Path("/proc/self/clear_refs").write_text("5")
            start = time.perf_counter()
            workload()
            finish()
            answer = time.perf_counter() - start
        os.write(answers, f"{answer}\n".encode())
