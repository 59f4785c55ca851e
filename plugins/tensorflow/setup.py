"""Builds the plugin with the repository's csrc/acl and csrc/array, against TensorFlow's C headers."""

import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

HERE = Path(__file__).resolve().parent
# TensorFlow loads every library in this folder of site-packages.
LIBRARY = "tensorflow-plugins/libtensorflow_npu.so"


class BuildPlugin(build_ext):
    def run(self) -> None:
        sys.path.insert(0, str(HERE.parents[1]))
        from csrc.build_plugin import build, folder_of, kernel_bundles

        if self.inplace or self.editable_mode:
            raise SystemExit("TensorFlow finds a plugin only in site-packages, so no install is editable")
        tensorflow = folder_of("tensorflow")
        flags = [f"-I{HERE}/csrc", f"-isystem{tensorflow}/include"]
        link = [f"-L{tensorflow}", "-l:libtensorflow_framework.so.2", "-Wl,--no-undefined"]
        library, work = Path(self.build_lib).resolve() / LIBRARY, Path(self.build_temp).resolve()
        build(library, work, kernel_bundles("tensorflow"), flags, link)


if not (HERE / "../../csrc/acl").is_dir():
    raise SystemExit("tensorflow_npu is built inside torch_npu's repository: pip install plugins/tensorflow")
setup(
    ext_modules=[Extension("libtensorflow_npu", sources=[])],
    cmdclass={"build_ext": BuildPlugin},
    options={"bdist_wheel": {"py_limited_api": "cp310"}},
)
