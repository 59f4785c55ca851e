import signal
import sys

import pytest
import torch
from support import ROOT, calls, execute, run

from torch_npu import sim

pytestmark = pytest.mark.sim


def test_a_c_program_computes_and_is_refused_what_cann_refuses(tmp_path):
    libraries = [f"-L{sim.library_folder()}", "-lascendcl", "-lnnopbase", "-lopapi"]
    flags = ["-Wall", "-Wextra", "-Werror", "-pthread", f"-I{ROOT}/third_party"]
    execute(["cc", *flags, ROOT / "test/sim/client.c", "-o", tmp_path / "client", *libraries])
    done = execute(["sh", "-c", f'eval "$({sys.executable} -m torch_npu.sim env)" && ./client'], cwd=tmp_path)
    assert done.stdout == "51 62 73 84\n101 122 143 164\n-5 -6 -7 -8\n"


def test_the_exports_go_first_and_keep_the_rest_as_text():
    script = f'eval "$({sys.executable} -m torch_npu.sim env)" && printf %s "$LD_LIBRARY_PATH"'
    path = execute(["sh", "-c", script], LD_LIBRARY_PATH="/a b/$(false)").stdout
    assert path == f"{sim.library_folder()}:/a b/$(false)"


def test_the_host_faults_on_a_device_address():
    program = "import ctypes; ctypes.string_at(torch.ones(4).npu().data_ptr(), 4)"
    run(program, status=-signal.SIGSEGV)


def test_devices_memory_and_soc_can_be_chosen():
    program = """
        assert torch.npu.device_count() == 3
        properties = torch.npu.get_device_properties(2)
        assert (properties.name, properties.total_memory) == ("Ascend910B4", 3 * 2**29)
    """
    run(program, ASCEND_SIM_DEVICES=3, ASCEND_SIM_MEMORY=" 1.5gb", ASCEND_SIM_SOC="Ascend910B4")


def test_without_kernels_nothing_is_computed_but_copies_work():
    run("x = torch.ones(3).npu(); x.add_(1); assert x.tolist() == [1, 1, 1]", ASCEND_SIM_KERNELS="off")


def test_views_and_numbers_cost_no_transfer(tmp_path):
    program = """
        x = torch.ones(4, 4, device="npu")
        torch.npu.synchronize()
        open(os.environ["ASCEND_SIM_TRACE"], "w").close()
        x.view(16)[2:].unsqueeze(0).t().detach() * 2.5
        torch.npu.current_stream().npu_stream
        os._exit(0)
    """
    run(program, ASCEND_SIM_TRACE=tmp_path / "trace")
    made = [
        name
        for name in calls(tmp_path / "trace")
        if name.startswith(("aclrt", "aclnn")) and "Context" not in name
    ]
    assert made == ["aclnnMulsGetWorkspaceSize", "aclnnMuls"]


def test_kernels_see_nothing_of_the_callers_state():
    x, whole = torch.rand(8, 8, device="npu"), torch.arange(1, 4, device="npu")
    want = (x @ x).cpu()
    torch.set_default_dtype(torch.float16)
    try:
        with (
            torch.autocast("cpu"),
            torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CPU]) as profile,
        ):
            product = x @ x
            thirds = whole.float() / 3
            torch.npu.synchronize()
    finally:
        torch.set_default_dtype(torch.float32)
    assert torch.equal(product.cpu(), want) and torch.equal(thirds.cpu(), torch.arange(1.0, 4) / 3)
    assert [event.name for event in profile.events()].count("aten::mm") == 1
