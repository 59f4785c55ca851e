"""Builds the plugin with the repository's csrc/acl and csrc/graph."""

import os
import shlex
import shutil
import subprocess
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
# The sources of each are compiled as one, since most of the time goes into the standard library's headers.
BUNDLES = {"shared": [ROOT / "csrc/acl", ROOT / "csrc/graph"], "plugin": [HERE / "csrc"]}


def words(variable: str, default: str = "") -> list[str]:
    return shlex.split(os.environ.get(variable, default))


def build_library(library: Path, work: Path) -> None:
    compiler = [*words("CXX", "c++"), "-pthread", "-fPIC"]
    flags = ["-std=c++20", "-O1", "-DNDEBUG", "-fvisibility=hidden", "-Wall", "-Wextra", f"-I{ROOT}/csrc"]
    flags += [f"-I{ROOT}/third_party", f"-isystem{sysconfig.get_paths()['include']}", *words("CXXFLAGS")]

    def compile_bundle(name: str) -> str:
        sources = sorted(source for folder in BUNDLES[name] for source in folder.glob("*.cpp"))
        (work / f"{name}.cpp").write_text("".join(f'#include "{source}"\n' for source in sources))
        subprocess.run([*compiler, *flags, "-c", f"{name}.cpp"], cwd=work, check=True)
        return f"{name}.o"

    work.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(int(os.environ.get("MAX_JOBS") or len(BUNDLES))) as pool:
        objects = list(pool.map(compile_bundle, BUNDLES))
    link = ["-shared", *objects, "-o", library.name, "-ldl", *words("LDFLAGS")]
    subprocess.run([*compiler, *link], cwd=work, check=True)
    # By renaming, since a running process may have the old file mapped.
    os.replace(shutil.copy2(work / library.name, f"{library}.new"), library)


class BuildPlugin(build_ext):
    def run(self) -> None:
        if not (ROOT / "csrc/acl").is_dir():
            raise SystemExit("jax_npu is built inside torch_npu's repository: pip install plugins/jax")
        in_place = self.inplace or self.editable_mode
        package = (HERE if in_place else Path(self.build_lib).resolve()) / "jax_npu"
        build_library(package / "pjrt_c_api_npu_plugin.so", Path(self.build_temp).resolve())


setup(
    ext_modules=[Extension("jax_npu.pjrt_c_api_npu_plugin", sources=[])],
    cmdclass={"build_ext": BuildPlugin},
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
