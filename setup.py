"""Hooks csrc/build.py into setuptools. The metadata is in pyproject.toml."""

import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent


class BuildWithNinja(build_ext):
    def run(self) -> None:
        sys.path.insert(0, str(ROOT))
        from csrc.build import build

        in_place = self.inplace or self.editable_mode
        build((ROOT if in_place else Path(self.build_lib).resolve()) / "torch_npu")


setup(ext_modules=[Extension("torch_npu._C", sources=[])], cmdclass={"build_ext": BuildWithNinja})
