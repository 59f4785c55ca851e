"""How JAX finds the plugin, and which libraries it then runs on."""

import os
import subprocess
import sys

import jax_npu
import pytest
from processes import run
from snippets import ROOT, shell, snippets

pytestmark = pytest.mark.sim

BY_PATH = {"PJRT_NAMES_AND_LIBRARY_PATHS": f"npu:{jax_npu.library_path()}", "JAX_PLATFORMS": "npu"}
NO_SIGN = dict.fromkeys(["LD_LIBRARY_PATH", "ASCEND_HOME_PATH", "TORCH_NPU_RUNTIME"])
GELU = """
assert jax.default_backend() == "npu"
assert [(each.platform, each.id, each.device_kind) for each in jax.devices()] == [
    ("npu", id, "Ascend910B1") for id in range(2)
]
x = np.linspace(-4, 4, 33, dtype=np.float32)
expected = x / 2 * (1 + np.tanh(np.sqrt(2 / np.pi) * (x + 0.044715 * x**3)))
np.testing.assert_allclose(jax.jit(jax.nn.gelu)(x), expected, atol=1e-6)
assert "torch" not in sys.modules
"""
WITHOUT_ENTRY_POINTS = "import importlib.metadata; importlib.metadata.entry_points = lambda group: []"


def test_by_the_entry_point():
    assert run(GELU) == ""


def test_the_manual_prints_what_it_says(tmp_path):
    (program,) = snippets("jax", "python")
    _, from_elsewhere, by_path, sweep = snippets("jax", "sh")
    (tmp_path / ".venv").symlink_to(ROOT / ".venv")
    (tmp_path / "first.py").write_text(program)
    command = shell(from_elsewhere, by_path, sweep, "python first.py")
    variables = {"PATH": f"{sys.prefix}/bin:{os.environ['PATH']}"}
    printed = subprocess.check_output(command, cwd=tmp_path, env=variables, text=True, timeout=300)
    assert printed.splitlines() == [line.split("  # ")[1] for line in program.splitlines() if "#" in line]


def test_both_ways_together_with_the_vendors_variables():
    said = run(GELU, **BY_PATH, NPU_AUTO_FUSE_BACKEND=1, SOC_VERSION="Ascend910B1")
    assert said == "These have no effect on jax_npu: NPU_AUTO_FUSE_BACKEND\n"


def test_installing_it_changes_nothing_without_ascend():
    program = """
        assert jax.default_backend() == "cpu"
        with raises(RuntimeError, match="CANN was not found"):
            jax.devices("npu")
    """
    assert run(program, **NO_SIGN) == ""


def test_another_accelerator_stays_the_default():
    run("""
        from jax._src import xla_bridge
        xla_bridge.register_backend_factory("other", xla_bridge.make_cpu_client, priority=200)  # as CUDA's
        assert jax.devices()[0].client is xla_bridge.backends()["other"] and jax.devices("npu")
    """)


def test_by_path_alone_on_the_software_device_of_an_installed_torch_npu(tmp_path):
    (tmp_path / "torch_npu/sim").mkdir(parents=True)
    (tmp_path / "torch_npu/__init__.py").write_text("raise ImportError")
    (tmp_path / "torch_npu/sim/lib").symlink_to(os.environ["LD_LIBRARY_PATH"].split(":")[0])
    variables = NO_SIGN | BY_PATH | {"TORCH_NPU_RUNTIME": "sim"}
    assert run(f"sys.path.insert(0, {str(tmp_path)!r}); {WITHOUT_ENTRY_POINTS}{GELU}", **variables) == ""


def test_a_runtime_that_cannot_be_had_is_an_error(tmp_path):
    (tmp_path / "lib64").mkdir()
    (tmp_path / "lib64/libascendcl.so").touch()  # a broken CANN
    program = """
        import jax.extend
        sys.modules["torch_npu"] = None  # as if it were not installed
        errors = {"simulator": "auto, cann or sim", "sim": "needs the software device", "": "libnnopbase.so"}
        for os.environ["TORCH_NPU_RUNTIME"], message in errors.items():
            jax.extend.backend.clear_backends()
            with raises(RuntimeError, match=message):
                jax.devices()
    """
    run(program, **NO_SIGN | {"ASCEND_HOME_PATH": tmp_path})
