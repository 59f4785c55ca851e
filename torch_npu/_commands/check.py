"""Runs a script on the software device, and tells whether it is ready for a card. See docs/checking.md."""

import argparse
import contextlib
import itertools
import json
import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from torch_npu import sim
from torch_npu._commands import check_page, check_report, check_table

# Of one device, by the first pattern that matches.
_MEMORY = {"Ascend910B4$": "32G", r"Ascend910(B\d|_93)": "64G", "Ascend950": "112G", "": "32G"}

# Has the device judge its settings before the script starts, in a process that imports nothing.
_PROBE = """
import ctypes, sys
acl, free, total = ctypes.CDLL(sys.argv[1]), ctypes.c_size_t(), ctypes.c_size_t()
acl.aclGetRecentErrMsg.restype = ctypes.c_char_p
if acl.aclInit(None) or acl.aclrtSetDevice(0) or acl.aclrtGetMemInfo(0, *map(ctypes.byref, (free, total))):
    sys.exit(acl.aclGetRecentErrMsg().decode(errors="replace").partition(": ")[2])
print(total.value)
"""


def _problems(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",") if name.strip()]
    if unknown := [name for name in names if name not in check_report.PROBLEMS]:
        raise argparse.ArgumentTypeError(f"{unknown[0]!r} is none of {', '.join(check_report.PROBLEMS)}")
    return names


def _output(text: str) -> str:
    path = Path(text)
    if path.suffix == ".py":
        raise argparse.ArgumentTypeError(f"expected a file to write, but {text} looks like the script")
    if text != "-" and (path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK)):
        raise argparse.ArgumentTypeError(f"cannot write to {text}")
    return text


def _spelled_out(words: list[str]) -> list[str]:
    """Keeps a bare --json from taking the script for its file. What follows the script is the script's."""
    words = list(words)
    for i, (word, following) in enumerate(itertools.pairwise(words)):
        if word == "-m" or word.endswith(".py"):
            break
        if word == "--json" and following.endswith(".py"):
            words[i] = "--json=-"
    return words


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    parser.usage = "python -m torch_npu check [OPTION ...] (SCRIPT | -m MODULE) [ARGUMENT ...]"
    parser.allow_abbrev = False
    parser.epilog = "The exit status is the script's own if that is not 0; else 1 if it is not ready; else 0."
    add("--soc", metavar="NAME", help="the chip; by default ASCEND_SIM_SOC, or Ascend910B1")
    add(
        "--memory",
        metavar="SIZE",
        help="of one device, such as 32G; by default ASCEND_SIM_MEMORY, or the chip's",
    )
    add(
        "--cuda",
        action=argparse.BooleanOptionalAction,
        help="whether 'cuda' means the NPU; by default it does, unless the script names only 'npu'",
    )
    add(
        "--fail-on",
        metavar="LIST",
        type=_problems,
        default="race,uninit,memory,fallback",
        help=f"what makes a script not ready, of {', '.join(check_report.PROBLEMS)} (default: %(default)s)",
    )
    add(
        "--json",
        metavar="FILE",
        nargs="?",
        const="-",
        type=_output,
        help="write JSON, to stdout without FILE",
    )
    add("--html", metavar="FILE", type=_output, help="write a page with a memory timeline")
    add("-m", dest="module", nargs=argparse.REMAINDER, help="run a module, as python -m does")
    add("script", nargs=argparse.REMAINDER, help="the script and its arguments")
    parser.set_defaults(refuse=parser.error)
    parse = parser.parse_known_args
    parser.parse_known_args = lambda words, namespace: parse(_spelled_out(words), namespace)  # type: ignore


def _command(arguments: argparse.Namespace) -> list[str]:
    if arguments.module:
        return ["-m", *arguments.module, *arguments.script]
    words: list[str] = arguments.script[1:] if arguments.script[:1] == ["--"] else arguments.script
    if not words:
        arguments.refuse("a script is needed")
    if not os.path.exists(words[0]):
        arguments.refuse(f"there is no file {words[0]}")
    return words


def _wants_shim(script: str) -> bool:
    if asked := os.environ.get("TORCH_TRANSFER_TO_NPU"):
        return asked != "0"
    source = Path(script).read_text(errors="replace") if os.path.isfile(script) else ""
    return "cuda" in source or not re.search(r"(?<![a-z])npu(?![a-z])", source)


def _capacity(arguments: argparse.Namespace, environment: dict[str, str]) -> int:
    library = str(sim.library_folder() / "libascendcl.so")
    probe = subprocess.run(
        [sys.executable, "-I", "-S", "-c", _PROBE, library], env=environment, capture_output=True, text=True
    )
    if probe.returncode != 0:
        message = probe.stderr.strip()
        for option in ("soc", "memory"):
            if getattr(arguments, option):
                message = message.replace(f"ASCEND_SIM_{option.upper()}=", f"--{option} ")
        arguments.refuse(message)
    return int(probe.stdout)


def _execute(command: list[str], environment: dict[str, str], stdout: Any) -> int:
    """Outlives the script whatever ends it, so that there is always a report."""
    with subprocess.Popen([sys.executable, *command], env=environment, stdout=stdout) as process:

        def pass_on(number: int, frame: object) -> None:
            # A terminal's Ctrl-C reaches the script by itself.
            if number != signal.SIGINT or not any(map(os.isatty, range(3))):
                process.send_signal(number)

        with contextlib.ExitStack() as handlers:
            for number in (signal.SIGINT, signal.SIGTERM):
                handlers.callback(signal.signal, number, signal.signal(number, pass_on))
            return process.wait()


def run(arguments: argparse.Namespace) -> int:
    command = _command(arguments)
    if arguments.json is not None and arguments.json == arguments.html:
        arguments.refuse("--json and --html name the same file")
    soc = (arguments.soc or os.environ.get("ASCEND_SIM_SOC") or "Ascend910B1").strip()
    usual_memory = next(size for pattern, size in _MEMORY.items() if re.match(pattern, soc))
    shim = _wants_shim(command[0]) if arguments.cuda is None else arguments.cuda
    to_stdout = "-" in (arguments.json, arguments.html)
    with tempfile.TemporaryDirectory(prefix="torch_npu_check_") as folder:
        journal = Path(folder) / "journal"
        environment = os.environ | {
            "TORCH_NPU_RUNTIME": "sim",
            "TORCH_TRANSFER_TO_NPU": str(int(shim)),
            "ASCEND_SIM_SOC": soc,
            "ASCEND_SIM_MEMORY": arguments.memory or os.environ.get("ASCEND_SIM_MEMORY") or usual_memory,
            "ASCEND_SIM_OVERCOMMIT": "1",
            "ASCEND_SIM_CHECK": "race,uninit",
            "ASCEND_SIM_JOURNAL": str(journal),
        }
        capacity = _capacity(arguments, environment)
        started = time.monotonic()
        status = _execute(command, environment, sys.stderr if to_stdout else None)
        facts = check_report.Run(command, soc, capacity, shim, status, time.monotonic() - started)
        report = check_report.make(facts, journal, arguments.fail_on)

    terminal = sys.stderr if to_stdout else sys.stdout
    terminal.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    print(check_table.render(report), file=terminal, flush=True)
    for target, render in (
        (arguments.json, lambda r: json.dumps(r, indent=1)),
        (arguments.html, check_page.render),
    ):
        if target == "-":
            print(render(report))
        elif target:
            Path(target).write_text(render(report) + "\n", encoding="utf-8", errors="backslashreplace")
    return report["exit_status"] or int(report["ready"] is False)
