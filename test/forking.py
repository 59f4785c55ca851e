"""Python programs in processes that are forked from one that has imported torch, but not torch_npu.

Importing torch is most of what a short program costs. Each child still loads the package for itself, with its
own variables, and exits as Python does.
"""

import atexit
import contextlib
import functools
import gc
import multiprocessing.connection
import os
import signal
import subprocess
import sys
import tempfile
import threading
import types
from pathlib import Path

AT_START = dict(os.environ)  # before any test has patched it
ONE_AT_A_TIME = threading.Lock()


@functools.cache
def _server():
    ours, theirs = multiprocessing.connection.Pipe()
    with theirs:
        process = subprocess.Popen(
            [sys.executable, __file__, str(theirs.fileno())],
            env=AT_START | {"TORCH_DEVICE_BACKEND_AUTOLOAD": "0"},
            stdin=subprocess.DEVNULL,
            pass_fds=[theirs.fileno()],
        )
    atexit.register(lambda: (process.kill(), process.wait()))
    return ours


def run_forked(source, env, cwd, timeout):
    """As subprocess.run of `python -c source`, with the output captured as text."""
    with ONE_AT_A_TIME, tempfile.TemporaryDirectory() as folder:
        server, outputs = _server(), [Path(folder, name) for name in ("stdout", "stderr")]
        server.send((source, env, os.path.abspath(cwd or "."), outputs))
        child = server.recv()
        try:
            in_time = server.poll(timeout)
        finally:
            if not server.poll():
                with contextlib.suppress(ProcessLookupError):
                    os.kill(child, signal.SIGKILL)
            status = server.recv()
        printed = [path.read_text() for path in outputs]
    if not in_time:
        raise subprocess.TimeoutExpired(source, timeout, *printed)
    return subprocess.CompletedProcess(source, status, *printed)


def _serve(client):
    """Returns only in a child, with what that is to run."""
    while True:
        try:
            request = client.recv()
        except EOFError:
            sys.exit()
        if not (child := os.fork()):
            client.close()
            return request
        client.send(child)
        client.send(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]))


def _main():
    gc.disable()
    import pytest  # noqa: F401
    import torch

    gc.freeze()  # or else each child would walk all of torch as it exits
    gc.enable()
    source, env, cwd, outputs = _serve(multiprocessing.connection.Connection(int(sys.argv[1])))

    for descriptor, path in enumerate(outputs, start=1):
        with path.open("w") as file:
            os.dup2(file.fileno(), descriptor)
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.argv[:], sys.path[0] = ["-c"], ""
    sys.path_importer_cache.clear()
    sys.modules["__main__"] = program = types.ModuleType("__main__")
    torch.default_generator.seed()
    if torch._is_device_backend_autoload_enabled():
        torch._import_device_backends()
    exec(compile(source, "<string>", "exec"), vars(program))


if __name__ == "__main__":
    _main()
