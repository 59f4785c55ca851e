"""Builds the plugin with the repository's csrc/acl and csrc/array, against the installed Paddle."""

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
# Paddle loads every library in this folder of site-packages.
LIBRARY = "paddle_custom_device/libpaddle_npu.so"
# The sources of each are compiled as one, since most of the time goes into headers. Only "plugin" has
# Paddle's, and acl/arguments.cpp is for stored graphs.
BUNDLES = {
    "kernels": sorted(HERE.glob("csrc/kernels/*.cpp")),
    "plugin": sorted(HERE.glob("csrc/*.cpp")),
    "array": sorted(ROOT.glob("csrc/array/*.cpp")),
    "acl": sorted(set(ROOT.glob("csrc/acl/*.cpp")) - {ROOT / "csrc/acl/arguments.cpp"}),
}


def words(variable: str, default: str = "") -> list[str]:
    return shlex.split(os.environ.get(variable, default))


def paddle_folder() -> Path:
    spec = importlib.util.find_spec("paddle")
    if spec is None or spec.origin is None:
        raise SystemExit("building paddle_npu needs Paddle's headers: install paddlepaddle first")
    return Path(spec.origin).parent


def commit() -> str:
    try:
        git = subprocess.run(
            ["git", "rev-parse", "HEAD"], cwd=HERE, capture_output=True, text=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        return "unknown"
    return git.stdout.strip()


def build_library(library: Path, work: Path) -> None:
    paddle = paddle_folder()
    compiler = [*words("CXX", "c++"), "-pthread", "-fPIC"]
    flags = ["-std=c++20", "-O1", "-DNDEBUG", "-fvisibility=hidden", "-Wall", "-Wextra", f"-I{HERE}/csrc"]
    flags += [f"-I{ROOT}/csrc", f"-I{ROOT}/third_party", f"-isystem{paddle}/include"]
    flags += ["-DPADDLE_WITH_CUSTOM_DEVICE", "-DPADDLE_WITH_CUSTOM_KERNEL", *words("CXXFLAGS")]

    def compile_bundle(name: str) -> str:
        (work / f"{name}.cpp").write_text("".join(f'#include "{source}"\n' for source in BUNDLES[name]))
        subprocess.run([*compiler, *flags, "-c", f"{name}.cpp"], cwd=work, check=True)
        return f"{name}.o"

    work.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(int(os.environ.get("MAX_JOBS") or len(os.sched_getaffinity(0)))) as pool:
        objects = list(pool.map(compile_bundle, BUNDLES))
    link = ["-shared", *objects, "-o", str(library), f"-L{paddle}/libs", "-lphi_core", "-lcommon", "-ldl"]
    # Paddle closes the library at exit, while its tables still point there.
    link += ["-Wl,--no-undefined,-z,nodelete", *words("LDFLAGS")]
    subprocess.run([*compiler, *link], cwd=work, check=True)


class BuildPlugin(build_ext):
    def run(self) -> None:
        if not (ROOT / "csrc/acl").is_dir():
            raise SystemExit("paddle_npu is built inside torch_npu's repository: pip install plugins/paddle")
        if self.inplace or self.editable_mode:
            raise SystemExit("Paddle finds a plugin only in site-packages, so the install cannot be editable")
        library = Path(self.build_lib).resolve() / LIBRARY
        build_library(library, Path(self.build_temp).resolve())
        (library.parent / "npu/commit.txt").write_text(commit())


setup(
    ext_modules=[Extension("libpaddle_npu", sources=[])],
    cmdclass={"build_ext": BuildPlugin},
    options={"bdist_wheel": {"py_limited_api": "cp310"}},
)
