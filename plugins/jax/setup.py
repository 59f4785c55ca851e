"""Builds the plugin with the repository's csrc/acl and csrc/graph."""

import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

HERE = Path(__file__).resolve().parent


class BuildPlugin(build_ext):
    def run(self) -> None:
        sys.path.insert(0, str(HERE.parents[1]))
        from csrc.build_plugin import build, sources

        in_place = self.inplace or self.editable_mode
        package = (HERE if in_place else Path(self.build_lib).resolve()) / "jax_npu"
        bundles = {
            "shared": sources("csrc/acl/*.cpp", "csrc/graph/*.cpp"),
            "plugin": sources("plugins/jax/csrc/*.cpp"),
        }
        flags = [f"-isystem{sysconfig.get_paths()['include']}"]
        build(package / "pjrt_c_api_npu_plugin.so", Path(self.build_temp).resolve(), bundles, flags)


if not (HERE / "../../csrc/acl").is_dir():
    raise SystemExit("jax_npu is built inside torch_npu's repository: pip install plugins/jax")
setup(
    ext_modules=[Extension("jax_npu.pjrt_c_api_npu_plugin", sources=[])],
    cmdclass={"build_ext": BuildPlugin},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
