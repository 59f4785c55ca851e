"""Builds the plugin with the repository's csrc/acl and csrc/array, against TensorFlow's C headers."""

import importlib.util
import os
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
# TensorFlow loads every library in this folder of site-packages.
LIBRARY = "tensorflow-plugins/libtensorflow_npu.so"
# The sources of each are compiled as one, since most of the time goes into the standard library's headers.
# acl/arguments.cpp is for stored graphs.
BUNDLES = {
    "kernels": sorted(HERE.glob("csrc/kernels/*.cpp")),
    "array": sorted(ROOT.glob("csrc/array/*.cpp")),
    "plugin": sorted(HERE.glob("csrc/*.cpp")),
    "acl": sorted(set(ROOT.glob("csrc/acl/*.cpp")) - {ROOT / "csrc/acl/arguments.cpp"}),
}


def words(variable: str, default: str = "") -> list[str]:
    return shlex.split(os.environ.get(variable, default))


def tensorflow_folder() -> Path:
    spec = importlib.util.find_spec("tensorflow")
    if spec is None or spec.origin is None:
        raise SystemExit("building tensorflow_npu needs TensorFlow's headers: install TensorFlow first")
    return Path(spec.origin).parent


def build_library(library: Path, work: Path) -> None:
    tensorflow = tensorflow_folder()
    compiler = [*words("CXX", "c++"), "-pthread", "-fPIC"]
    flags = ["-std=c++20", "-O1", "-DNDEBUG", "-fvisibility=hidden", "-Wall", "-Wextra", f"-I{HERE}/csrc"]
    flags += [f"-I{ROOT}/csrc", f"-I{ROOT}/third_party", f"-isystem{tensorflow}/include", *words("CXXFLAGS")]

    def compile_bundle(name: str) -> str:
        (work / f"{name}.cpp").write_text("".join(f'#include "{source}"\n' for source in BUNDLES[name]))
        subprocess.run([*compiler, *flags, "-c", f"{name}.cpp"], cwd=work, check=True)
        return f"{name}.o"

    work.mkdir(parents=True, exist_ok=True)
    library.parent.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(int(os.environ.get("MAX_JOBS") or len(os.sched_getaffinity(0)))) as pool:
        objects = list(pool.map(compile_bundle, BUNDLES))
    link = ["-shared", *objects, "-o", str(library), f"-L{tensorflow}", "-l:libtensorflow_framework.so.2"]
    subprocess.run([*compiler, *link, "-ldl", "-Wl,--no-undefined", *words("LDFLAGS")], cwd=work, check=True)


class BuildPlugin(build_ext):
    def run(self) -> None:
        if not (ROOT / "csrc/acl").is_dir():
            raise SystemExit(
                "tensorflow_npu is built inside torch_npu's repository: pip install plugins/tensorflow"
            )
        if self.inplace or self.editable_mode:
            raise SystemExit(
                "TensorFlow finds a plugin only in site-packages, so the install cannot be editable"
            )
        build_library(Path(self.build_lib).resolve() / LIBRARY, Path(self.build_temp).resolve())


setup(
    ext_modules=[Extension("libtensorflow_npu", sources=[])],
    cmdclass={"build_ext": BuildPlugin},
    options={"bdist_wheel": {"py_limited_api": "cp310"}},
)
