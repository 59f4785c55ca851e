"""`python -m torch_npu.sim env` prints shell exports that point any CANN client at the software device."""

import argparse
import shlex
from pathlib import Path

import torch

from torch_npu.sim import library_folder


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m torch_npu.sim", description="The software Ascend device."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("env", help='print shell exports; use as: eval "$(python -m torch_npu.sim env)"')
    parser.parse_args()
    exports = shlex.quote(str(library_folder())) + '"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"'
    # The kernels look for torch beside this package, or where it was when a checkout was built. Only if it
    # is elsewhere does it go on the path, where it also replaces the torch of a client that has its own.
    torch_folder, packages = Path(torch.__file__).resolve().parent, library_folder().parents[2]
    if torch_folder.parent != packages and not (packages / "csrc").is_dir():
        exports += shlex.quote(f":{torch_folder}/lib")
    print(f"export LD_LIBRARY_PATH={exports}")


if __name__ == "__main__":
    main()
