"""`python -m torch_npu doctor`, on installs of CANN that are made of the software device's libraries."""

import json
import os
import shutil
import sys

import pytest
from support import execute

import torch_npu

pytestmark = pytest.mark.sim
DOCTOR = [sys.executable, "-m", "torch_npu", "doctor"]


class Install:
    """A toolkit in a home folder, and a driver beside it."""

    def __init__(self, home):
        self.home, self.toolkit, self.driver = home, home / "Ascend/cann", home / "driver/lib64"
        self.libraries = self.toolkit / "lib64"
        for folder in (self.libraries, self.driver):
            folder.mkdir(parents=True)
        for library in torch_npu.sim.library_folder().glob("*.so"):
            ((self.driver if "_hal" in library.name else self.libraries) / library.name).symlink_to(library)
        (self.toolkit / "set_env.sh").touch()
        (self.toolkit / "ascend_toolkit_install.info").write_text("package_name=toolkit\nversion=8.5.0\n")
        (home / "driver/version.info").write_text("Version=25.3.1\n")
        self.sourced = {
            "ASCEND_HOME_PATH": self.toolkit,
            "ASCEND_OPP_PATH": self.toolkit / "opp",
            "LD_LIBRARY_PATH": f"{self.libraries}:{self.driver}",
        }

    def rename_symbol(self, library, name):
        file = self.libraries / library
        changed = file.read_bytes().replace(name.encode() + b"\0", name[:-1].encode() + b"_\0")
        file.unlink()
        file.write_bytes(changed)

    def doctor(self, *options, status=1, **variables):
        given = {"HOME": self.home, "TORCH_NPU_RUNTIME": None} | self.sourced | variables
        return execute([*DOCTOR, *options], status=status, **given).stdout

    def problems(self, **variables):
        report = json.loads(self.doctor("--json", **variables))
        return [f"{problem['cause']} -> {problem['cure']}" for problem in report["problems"]]


@pytest.fixture
def install(tmp_path):
    return Install(tmp_path)


def test_a_whole_install_is_described_with_the_operators_that_it_lacks(install):
    install.rename_symbol("libopapi.so", "aclnnTanGetWorkspaceSize")
    said = install.doctor(status=0, ASCEND_RT_VISIBLE_DEVICES="1", ASCEND_SIM_MEMORY="2G")
    for part in ("CANN, because ASCEND_HOME_PATH is set", f"8.5.0 in {install.libraries}", "25.3.1"):
        assert part in said
    assert "on the CPU: aclnnTan\n" in said
    assert "npu:0      Ascend910B1, 2.0 of 2.0 GiB free" in said and "npu:1" not in said
    assert said.endswith("No problem found.\n")


def test_set_env_not_sourced(install):
    (problem,) = install.problems(**dict.fromkeys(install.sourced))
    assert "has not been sourced" in problem and f"source {install.toolkit}/set_env.sh" in problem


def test_no_driver_and_a_bad_list_of_devices(install):
    shutil.rmtree(install.driver)
    driver, devices = install.problems(ASCEND_RT_VISIBLE_DEVICES="1,0")
    assert "No driver was found" in driver and "Install the driver" in driver
    assert "does not ascend from 1 to 0" in devices and "Unset ASCEND_RT_VISIBLE_DEVICES" in devices


def test_a_missing_library(install):
    (install.libraries / "libopapi.so").unlink()
    (problem,) = install.problems()
    assert (
        f"libopapi.so is missing from {install.libraries}" in problem and "kernels (ops) package" in problem
    )


def test_a_missing_symbol_and_a_bad_value_that_is_read_late(install):
    install.rename_symbol("libascendcl.so", "aclrtCreateEventExWithFlag")
    variable, symbol = install.problems(STREAMS_PER_DEVICE=5)
    assert "STREAMS_PER_DEVICE=5" in variable and "Correct or unset STREAMS_PER_DEVICE" in variable
    assert "has no function aclrtCreateEventExWithFlag" in symbol and "too old" in symbol


def test_a_package_that_cannot_be_imported_with_the_vendors_beside_it(install, tmp_path):
    record = tmp_path / "site/torch_npu-2.9.0.dist-info/RECORD"
    record.parent.mkdir(parents=True)
    record.write_text("torch_npu/lib/libtorch_npu.so,,\n")
    record.with_name("METADATA").write_text("Name: torch_npu\nVersion: 2.9.0\n")
    path = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), str(tmp_path / "site")]))
    vendor, variable = install.problems(TORCH_NPU_RUNTIME="card", PYTHONPATH=path)
    assert "vendor's torch_npu is mixed in with this one: version 2.9.0" in vendor
    assert "TORCH_NPU_RUNTIME=card: expected" in variable and "Correct or unset TORCH_NPU_RUNTIME" in variable


def test_a_crash_on_import_is_survived(install, tmp_path):
    (tmp_path / "torch.py").write_text("import os; os.abort()")
    said = install.doctor(PYTHONPATH=os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")]))
    assert "While importing torch and torch_npu: the process ended: Aborted" in said


def test_a_plugin_whose_framework_crashes_is_named(install, tmp_path):
    (tmp_path / "jax_npu-1.2.dist-info").mkdir()
    (tmp_path / "jax_npu-1.2.dist-info/METADATA").write_text("Name: jax_npu\nVersion: 1.2\n")
    (tmp_path / "jax.py").write_text("import os; os.abort()")
    said = install.doctor(PYTHONPATH=os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")]))
    assert "jax_npu 1.2 fails" in said and "While trying JAX: the process ended: Aborted" in said
    assert "paddle_npu is not installed here" in said and said.endswith("1 problem found.\n")
