"""The package, built from scratch and used far from the checkout."""

import sys
import sysconfig
import venv

import pytest
from support import ROOT, execute

pytestmark = [pytest.mark.packaging, pytest.mark.sim]


def test_a_wheel_built_from_the_sdist_runs_outside_the_checkout(tmp_path):
    # `build` makes the sdist, unpacks it, and makes the wheel from that. Optimizing would only take time.
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, ROOT]
    execute(command, timeout=1500, CXXFLAGS="-O0")
    (wheel,) = tmp_path.glob("torch_npu-2.13.0*.whl")

    # A venv of its own that borrows torch, but not the .pth files through which the checkout is installed.
    venv.create(tmp_path / "venv", with_pip=True)
    python = tmp_path / "venv/bin/python"
    execute([python, "-m", "pip", "install", "--no-deps", wheel], cwd=tmp_path)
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
