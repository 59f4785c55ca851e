"""The package, built from its sdist and used far from the checkout."""

import shutil
import sys
import sysconfig
import tarfile
import venv
from pathlib import Path

import ninja
import pytest
from support import ROOT, execute

pytestmark = [pytest.mark.packaging, pytest.mark.sim]

OBJECTS = ROOT / f"build/native-{sys.implementation.cache_tag}"
# It compiles one file and links every library. The other objects are those of the checkout's build.
BORROWING_COMPILER = """
for word; do [ "$previous" = -o ] && output=$word; previous=$word; done
case $output in
  acl_choice.o | *.so) exec c++ "$@" ;;
  *) exec ln -s "$OBJECTS/$output" "$output" ;;
esac
"""


@pytest.fixture(scope="module")
def dist(request, tmp_path_factory):
    """A folder with the sdist, and the wheel that was made from it. Only --whole compiles it all again."""
    folder = tmp_path_factory.mktemp("dist")
    made = shutil.ignore_patterns(".*", "build", "dist", "*.egg-info", "*.so", "__pycache__")
    checkout = shutil.copytree(ROOT, folder / "checkout", ignore=made)
    shutil.rmtree(checkout / "torch_npu/include")
    (folder / "compiler").write_text(BORROWING_COMPILER)
    whole = request.config.getoption("whole")
    variables = {"CXXFLAGS": "-O0"} if whole else {"CXX": f"sh {folder}/compiler", "OBJECTS": OBJECTS}
    # `build` makes the sdist, unpacks it, and makes the wheel from that.
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, checkout]
    execute(command, timeout=1500, **variables)
    return folder


def test_the_sdist_has_every_file_that_the_compiler_reads(dist):
    (sdist,) = dist.glob("torch_npu-2.13.0*.tar.gz")
    with tarfile.open(sdist) as archive:
        packed = {ROOT / name.partition("/")[2] for name in archive.getnames()}
    listing = execute([Path(ninja.BIN_DIR, "ninja"), "-t", "deps"], cwd=OBJECTS).stdout
    read = {(OBJECTS / line.strip()).resolve() for line in set(listing.splitlines()) if line.startswith(" ")}
    ours = {path for path in read if ROOT in path.parents and OBJECTS not in path.parents and path.exists()}
    assert {ROOT / "csrc/ops/copy.cpp", ROOT / "third_party/acl/aclnn.h"} <= ours
    assert ours - packed == set()


def test_a_wheel_built_from_the_sdist_runs_outside_the_checkout(dist, tmp_path):
    (wheel,) = dist.glob("torch_npu-2.13.0*.whl")

    # A venv of its own that borrows torch, but not the .pth files through which the checkout is installed.
    venv.create(tmp_path / "venv", symlinks=True)
    python = tmp_path / "venv/bin/python"
    execute([sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", wheel], cwd=tmp_path)
    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    (packages / "borrowed.pth").write_text(sysconfig.get_paths()["purelib"])

    program = (
        "import torch; print((torch.ones(2).npu() + 1).tolist())\n"
        "import torch_npu.contrib.transfer_to_npu; print(torch.ones(1).cuda().device, torch_npu.__file__)"
    )
    assert execute([python, "-c", program], cwd=tmp_path).stdout.splitlines() == [
        "[2.0, 2.0]",
        f"npu:0 {packages}/torch_npu/__init__.py",
    ]
    for header in ("torch_npu/cann.h", "torch_npu/csrc/core/npu/NPUStream.h", "acl/aclnn.h", "acl/export.h"):
        assert (packages / "torch_npu/include" / header).is_file()
    # A client without Python has to find torch's libraries through the exports alone.
    script = f'eval "$({python} -m torch_npu.sim env)" && ldd {packages}/torch_npu/sim/lib/libopapi.so'
    assert "not found" not in execute(["sh", "-c", script], cwd=tmp_path).stdout
