"""Runs a script of ours in a process of its own, where it may crash or hang, and passes on what it says."""

import argparse
import contextlib
import json
import os
import queue
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Generator
from pathlib import Path
from typing import Any

Message = dict[str, Any]

# Run like this, the script can say that importing the package failed, and its folder stays off the path.
_START = """
import faulthandler, json, os, runpy, signal, sys
faulthandler.enable()
faulthandler.register(signal.SIGUSR1)
pipe = os.fdopen(int(sys.argv[2]), "w", buffering=1)
os.set_inheritable(pipe.fileno(), False)
script = runpy.run_path(sys.argv[1])
script["main"](json.load(sys.stdin), lambda **message: print(json.dumps(message), file=pipe))
"""


def seconds(text: str) -> float:
    if not 0 < (value := float(text)) <= 1e6:
        raise argparse.ArgumentTypeError("expected a positive number of seconds")
    return value


def messages(script: str, request: Any, patience: float, **variables: str) -> Generator[Message, None, None]:
    """What the script's `main(request, say)` says. Unless it then exits with 0, the last message has `ended`.

    That is "crashed", or "hung" after `patience` seconds of silence, with `how` and the end of its `output`.
    A message with `allow` gives the next one that many seconds instead, if that is more.
    """
    reading, writing = os.pipe()
    lines: queue.Queue[str] = queue.Queue()

    def read() -> None:
        with open(reading) as pipe:
            for line in pipe:
                lines.put(line)
        lines.put("")

    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as output:
        given.write(json.dumps(request).encode())
        given.seek(0)
        process = subprocess.Popen(
            [sys.executable, "-c", _START, str(Path(__file__).with_name(script)), str(writing)],
            stdin=given,
            stdout=output,
            stderr=output,
            pass_fds=[writing],
            env=os.environ | variables,
        )
        os.close(writing)
        threading.Thread(target=read, daemon=True).start()
        starting = 60.0
        try:
            allowed = max(patience, starting)
            while (line := lines.get(timeout=allowed)).endswith("\n"):
                yield (message := json.loads(line))
                allowed = max(patience, message.get("allow", 0))
            if (status := process.wait(max(patience, starting))) == 0:
                return
            how = signal.strsignal(-status) if status < 0 else f"exit status {status}"
            end = {"ended": "crashed", "how": f"the process ended: {how}"}
        except (queue.Empty, subprocess.TimeoutExpired):
            process.send_signal(signal.SIGUSR1)  # for a traceback
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(0.3)
            end = {"ended": "hung", "how": f"no answer in {allowed:g} s"}
        finally:
            process.kill()
            with contextlib.suppress(subprocess.TimeoutExpired):  # a driver can hold a process beyond killing
                process.wait(10)
        output.seek(0)
        said = output.read().decode(errors="replace").splitlines()
    noise = ("USDT:", "Extension modules:")  # of torch's profiler and of faulthandler
    yield end | {"output": "\n".join([line for line in said if not line.startswith(noise)][-40:])}
