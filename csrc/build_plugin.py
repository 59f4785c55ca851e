"""Builds the library of a plugin, for its setup.py. It needs only a compiler."""

import importlib.util
import os
import shlex
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_FLAGS = ["-std=c++20", "-O1", "-DNDEBUG", "-fvisibility=hidden", "-Wall", "-Wextra"]


def sources(*globs: str) -> list[Path]:
    return [source for glob in globs for source in sorted(ROOT.glob(glob))]


def kernel_bundles(plugin: str) -> dict[str, list[Path]]:
    """Those of a plugin that registers kernels. It has no stored graphs, which acl/arguments.cpp is for."""
    return {
        "kernels": sources(f"plugins/{plugin}/csrc/kernels/*.cpp"),
        "plugin": sources(f"plugins/{plugin}/csrc/*.cpp"),
        "array": sources("csrc/array/*.cpp"),
        "acl": [source for source in sources("csrc/acl/*.cpp") if source.name != "arguments.cpp"],
    }


def folder_of(framework: str) -> Path:
    spec = importlib.util.find_spec(framework)
    if spec is None or spec.origin is None:
        raise SystemExit(f"building {framework}_npu needs the headers of {framework}: install that first")
    return Path(spec.origin).parent


def _words(variable: str, default: str = "") -> list[str]:
    return shlex.split(os.environ.get(variable, default))


def build(
    library: Path,
    work: Path,
    bundles: Mapping[str, list[Path]],
    flags: Sequence[str],
    link: Sequence[str] = (),
) -> None:
    """The sources of a bundle are compiled as one, since most of the time goes into headers."""
    compiler = [*_words("CXX", "c++"), "-pthread", "-fPIC"]
    flags = [*_FLAGS, f"-I{ROOT}/csrc", f"-I{ROOT}/third_party", *flags, *_words("CXXFLAGS")]

    def compile_bundle(name: str) -> str:
        (work / f"{name}.cpp").write_text("".join(f'#include "{source}"\n' for source in bundles[name]))
        subprocess.run([*compiler, *flags, "-c", f"{name}.cpp"], cwd=work, check=True)
        return f"{name}.o"

    work.mkdir(parents=True, exist_ok=True)
    library.parent.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(int(os.environ.get("MAX_JOBS") or len(os.sched_getaffinity(0)))) as pool:
        objects = list(pool.map(compile_bundle, bundles))
    link = ["-shared", *objects, "-o", library.name, *link, "-ldl", *_words("LDFLAGS")]
    subprocess.run([*compiler, *link], cwd=work, check=True)
    # By renaming, since a running process may have the old file mapped.
    os.replace(shutil.copy2(work / library.name, f"{library}.new"), library)
