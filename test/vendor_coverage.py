"""Fails unless every aclnn operator that both the software device and the vendor's wheel have was launched.

python test/vendor_coverage.py FOLDER_OF_THE_SOFTWARE_DEVICE VENV_OF_THE_WHEEL FILE_OF_ASCEND_SIM_TRACE
"""

import re
import sys
from pathlib import Path

# Why the wheel cannot be made to launch an operator that it names.
UNREACHED = {"it only checks that the symbol exists, and launches another": "LogSigmoid GroupedMatmulV4"}


def operators(library):
    return {name.decode() for name in re.findall(rb"aclnn(\w+)GetWorkspaceSize\0", library.read_bytes())}


def main(device, venv, trace):
    [wheel] = venv.glob("lib/*/site-packages/torch_npu/lib/libtorch_npu.so")
    shared = operators(device / "libopapi.so") & operators(wheel)
    with trace.open() as lines:
        launched = shared & {line.split()[0].removeprefix("aclnn") for line in lines}
    print(
        f"The vendor's wheel launched {len(launched)} of the {len(shared)} operators that it shares with us."
    )
    excused = {name for names in UNREACHED.values() for name in names.split()}
    if missed := shared - launched - excused:
        sys.exit(f"No test makes it launch: {' '.join(sorted(missed))}")
    if stale := excused - (shared - launched):
        sys.exit(f"Listed as unreached, but launched or gone: {' '.join(sorted(stale))}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
