"""`python -m torch_npu.sim env` prints shell exports that point any CANN client at the software device."""

import argparse
import shlex

from torch_npu.sim import library_folder


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m torch_npu.sim", description="The software Ascend device."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("env", help='print shell exports; use as: eval "$(python -m torch_npu.sim env)"')
    parser.parse_args()
    folder = shlex.quote(str(library_folder()))
    print(f'export LD_LIBRARY_PATH={folder}"${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}"')


if __name__ == "__main__":
    main()
