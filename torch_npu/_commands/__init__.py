"""`python -m torch_npu COMMAND`. Each is a module here with `configure(parser)` and `run(arguments)`."""

import argparse
import importlib
import sys

COMMANDS: dict[str, str] = {
    "doctor": "tell whether the install works, and if not, why and how to mend it",
    "check": "run a script on the software device, and tell whether it is ready for a card",
    "selftest": "check the runtime and each native operator against the CPU, and write a report",
    # The name of the module, and what it does in a line.
}


def run_before_importing() -> None:
    """Runs the commands that need neither torch nor the package, whose import may be what is broken."""
    is_ours = sys.orig_argv[-len(sys.argv)] in ("torch_npu", "-mtorch_npu")
    if is_ours and sys.argv[1:2] in (["doctor"], ["selftest"]):
        sys.exit(main(sys.argv[1:]))


def main(words: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="python -m torch_npu", description="PyTorch on Ascend NPUs.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        own = commands.add_parser(name, help=summary, description=summary)
        # Only the one that was asked for is imported, since `doctor` must run where the others cannot.
        if words[:1] == [name]:
            module = importlib.import_module(f"{__name__}.{name}")
            module.configure(own)
    arguments = parser.parse_args(words)
    try:
        return int(module.run(arguments))
    except KeyboardInterrupt:
        print("interrupted", file=sys.stderr)
        return 130
