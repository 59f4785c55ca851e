"""Builds the native libraries with ninja.

setup.py calls this. In a checkout, `python csrc/build.py [LIBRARY ...]` builds in place. With SANITIZE set to
`address` or `thread`, it builds into that folder of build/.
"""

import importlib.util
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import ninja
import pybind11
from ninja.ninja_syntax import Writer, escape

ROOT = Path(__file__).resolve().parents[1]
SANITIZE = os.environ.get("SANITIZE", "")
SANITIZER_FLAGS = {
    "": [],
    "address": ["-fsanitize=address,undefined", "-fno-sanitize=vptr", "-O0", "-g1"],
    "thread": ["-fsanitize=thread", "-O1", "-g1"],
}[SANITIZE]
# Where the threads meet. ThreadSanitizer's build takes the rest from the ordinary one.
THREADED = ("runtime", "graph", "acl", "sim/core", "sim/abi")
ORDINARY_WORK = ROOT / "build" / f"native-{sys.implementation.cache_tag}"
WORK = ORDINARY_WORK.with_name(ORDINARY_WORK.name + SANITIZE)
IN_PLACE = (ROOT / "build" / SANITIZE if SANITIZE else ROOT) / "torch_npu"
SIM = "sim/lib/"
BACKEND = "_C" + sysconfig.get_config_var("EXT_SUFFIX")
TORCH_LIBRARIES = ["-lc10", "-ltorch_cpu"]


@dataclass
class Library:
    path: str  # inside the package
    sources: list[str]  # globs inside csrc/
    needs: list[str] = field(default_factory=list)  # libraries in the same folder
    torch: list[str] = field(default_factory=list)


CORE = "libascend_sim.so"
LIBRARIES = [
    Library(
        BACKEND,
        ["python/*.cpp", "ops/*.cpp", "distributed/*.cpp", "runtime/*.cpp", "graph/*.cpp", "acl/*.cpp"],
        torch=[*TORCH_LIBRARIES, "-ltorch_python"],
    ),
    Library("libnpu_choice.so", ["acl/choice.cpp"]),
    Library(SIM + CORE, ["sim/core/*.cpp"]),
    Library(SIM + "libascendcl.so", ["sim/abi/runtime_*.cpp"], [CORE]),
    Library(SIM + "libnnopbase.so", ["sim/abi/nnopbase.cpp"], [CORE]),
    Library(SIM + "libascend_hal.so", ["sim/abi/hal.cpp"], [CORE]),
    Library(SIM + "libhccl.so", ["sim/hccl/*.cpp"], [CORE], TORCH_LIBRARIES),
    Library(SIM + "libacl_op_compiler.so", ["sim/abi/op_compiler.cpp"], [CORE, "libascendcl.so"]),
    # Empty: the vendor's wheel links to these, and calls nothing in them in eager mode.
    *(Library(f"{SIM}lib{name}.so", [], [CORE]) for name in ("ge_runner", "graph", "acl_tdt_channel")),
    Library(SIM + "libopapi.so", ["sim/kernels/*.cpp"], [CORE, "libnnopbase.so"], TORCH_LIBRARIES),
]
# Torch's headers cost a translation unit about 5 s even when precompiled. So in the folders that use them,
# this many sources are compiled as one: few enough that an edit still rebuilds in under a minute.
BUNDLED = {"python": 3, "ops": 4, "distributed": 16, "runtime": 16, "sim/hccl": 16, "sim/kernels": 6}


def torch_folder() -> Path:
    spec = importlib.util.find_spec("torch")
    if spec is None or spec.origin is None:
        raise SystemExit("building torch_npu needs torch==2.13.0")
    return Path(spec.origin).parent


def command(*parts: object) -> str:
    return escape(shlex.join(map(str, parts)))


def translation_units(glob: str) -> Iterator[tuple[Path, str, str]]:
    """Each file to compile, what to call it, and its own flags."""
    folder = os.path.dirname(glob)
    sources = sorted((ROOT / "csrc").glob(glob))
    if folder not in BUNDLED:
        yield from ((source, f"{folder}/{source.stem}", "") for source in sources)
        return
    # ATen does the work of the software device's kernels, so little is gained by optimizing them.
    lightly = folder == "sim/kernels" and "-O" not in os.environ.get("CXXFLAGS", "") and not SANITIZE
    flags = "$torch -include precompiled.h" + " -O1" * lightly
    for start in range(0, len(sources), BUNDLED[folder]):
        members = sources[start : start + BUNDLED[folder]]
        bundle = WORK / f"{folder.replace('/', '_')}_{start}.cpp"
        text = "".join(f'#include "{folder}/{member.name}"\n' for member in members)
        if not bundle.exists() or bundle.read_text() != text:
            bundle.write_text(text)
        yield bundle, f"{folder}/{{{','.join(member.stem for member in members)}}}", flags


def write_rules(out: Writer, in_place: bool) -> None:
    torch = torch_folder()
    compiler = shlex.split(os.environ.get("CXX", "c++"))
    flags = ["-std=c++20", "-O2", "-DNDEBUG", "-fPIC", "-fvisibility=hidden", "-fvisibility-inlines-hidden"]
    flags += ["-pthread", "-Wall", "-Wextra", f"-ffile-prefix-map={ROOT}/=", f"-I{ROOT}/csrc"]
    flags += [f"-I{ROOT}/third_party", *shlex.split(os.environ.get("CXXFLAGS", "")), *SANITIZER_FLAGS]
    folders = (torch / "include", pybind11.get_include(), sysconfig.get_paths()["include"])
    out.variable("torch", command(*(f"-isystem{folder}" for folder in folders)))
    out.rule(
        "compile",
        command(*compiler, *flags) + " $flags -MMD -MF $out.d -c $in -o $out",
        "compiling $name",
        depfile="$out.d",
        deps="gcc",
    )
    link_flags = ["-shared", "-pthread", *shlex.split(os.environ.get("LDFLAGS", "")), *SANITIZER_FLAGS]
    out.rule("link", command(*compiler, *link_flags) + " $in -o $out $flags -ldl", "linking $out")

    header = ROOT / "csrc/precompiled.h"
    variables = {"flags": "$torch -x c++-header", "name": "torch's headers"}
    out.build(["precompiled.h.gch"], "compile", [str(header)], variables=variables)
    shutil.copy2(header, WORK)  # the compiler looks for the .gch beside the header that it is given

    compiled: set[str] = set()
    for library in LIBRARIES:
        objects = []
        for unit, name, unit_flags in (unit for glob in library.sources for unit in translation_units(glob)):
            objects.append(re.sub(r"\W", "_", name) + ".o")
            if SANITIZE == "thread" and not name.startswith(THREADED):
                objects[-1] = str(ORDINARY_WORK / objects[-1])
            elif name not in compiled:
                compiled.add(name)
                after = ["precompiled.h.gch"] if unit_flags else []
                out.build(
                    objects[-1:], "compile", [str(unit)], after, variables={"flags": unit_flags, "name": name}
                )
        path = Path(library.path)
        options = [f"-Wl,-soname,{path.name}", "-Wl,-rpath,$ORIGIN", "-Wl,--no-as-needed"]
        needs = [str(path.with_name(name)) for name in library.needs]
        if library.torch:
            options += [f"-Wl,-rpath,$ORIGIN/{'../' * len(path.parts)}torch/lib", f"-L{torch}/lib"]
            options += [f"-Wl,-rpath,{torch}/lib"] * in_place
        flags_of_link = command(*options, *needs, *library.torch)
        out.build([library.path], "link", objects, needs, variables={"flags": flags_of_link})


def install_headers(folder: Path) -> None:
    """What extensions compile against: see docs/extensions.md."""
    shutil.copytree(ROOT / "csrc/include", folder, dirs_exist_ok=True)
    (folder / "acl").mkdir(exist_ok=True)
    for header in (ROOT / "third_party/acl").glob("*.h"):
        shutil.copy2(header, folder / "acl")


def build(package: Path, only: list[str] | None = None) -> None:
    """Builds the libraries, or those whose path starts with one of `only`, into the package's folder."""
    WORK.mkdir(parents=True, exist_ok=True)
    with (WORK / "build.ninja").open("w") as file:
        writer = Writer(file, width=10_000)  # type: ignore[arg-type]
        write_rules(writer, in_place=package == IN_PLACE)
    paths = [library.path for library in LIBRARIES if library.path.startswith(tuple(only or [""]))]
    jobs = os.environ.get("MAX_JOBS") or str(len(os.sched_getaffinity(0)))
    program = shutil.which("ninja", path=ninja.BIN_DIR or None) or "ninja"
    subprocess.run([program, "-j", jobs, "-k", "0", *paths], cwd=WORK, check=True)
    for path in paths:
        target = package / path
        target.parent.mkdir(parents=True, exist_ok=True)
        # By renaming, since a running process may have the old file mapped.
        os.replace(shutil.copy2(WORK / path, f"{target}.new"), target)
    install_headers(package / "include")


if __name__ == "__main__":
    try:
        build(IN_PLACE, sys.argv[1:])
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
