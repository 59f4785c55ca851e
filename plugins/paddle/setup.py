"""Builds the plugin with the repository's csrc/acl and csrc/array, against the installed Paddle."""

import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

HERE = Path(__file__).resolve().parent
# Paddle loads every library in this folder of site-packages.
LIBRARY = "paddle_custom_device/libpaddle_npu.so"


def commit() -> str:
    try:
        return subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=HERE, text=True).strip()
    except (OSError, subprocess.CalledProcessError):
        return "unknown"


class BuildPlugin(build_ext):
    def run(self) -> None:
        sys.path.insert(0, str(HERE.parents[1]))
        from csrc.build_plugin import build, folder_of, kernel_bundles

        if self.inplace or self.editable_mode:
            raise SystemExit("Paddle finds a plugin only in site-packages, so no install is editable")
        paddle = folder_of("paddle")
        flags = [f"-I{HERE}/csrc", f"-isystem{paddle}/include"]
        flags += ["-DPADDLE_WITH_CUSTOM_DEVICE", "-DPADDLE_WITH_CUSTOM_KERNEL"]
        # Paddle closes the library at exit, while its tables still point there.
        link = [f"-L{paddle}/libs", "-lphi_core", "-lcommon", "-Wl,--no-undefined,-z,nodelete"]
        library, work = Path(self.build_lib).resolve() / LIBRARY, Path(self.build_temp).resolve()
        build(library, work, kernel_bundles("paddle"), flags, link)
        (library.parent / "npu/commit.txt").write_text(commit())


if not (HERE / "../../csrc/acl").is_dir():
    raise SystemExit("paddle_npu is built inside torch_npu's repository: pip install plugins/paddle")
setup(
    ext_modules=[Extension("libpaddle_npu", sources=[])],
    cmdclass={"build_ext": BuildPlugin},
    options={"bdist_wheel": {"py_limited_api": "cp310"}},
)
