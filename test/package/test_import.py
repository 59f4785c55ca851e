"""Which runtime an import chooses. The software device's libraries, moved elsewhere, play CANN."""

import pytest
from support import run

import torch_npu.sim

pytestmark = pytest.mark.sim
SIM = torch_npu.sim.library_folder()
COMPUTES = "assert (torch.ones(2).npu() + 1).tolist() == [2, 2]\n"
UNTOUCHED = "assert not hasattr(torch, 'npu') and 'torch_npu' not in sys.modules\n"
AUTO = {"TORCH_NPU_RUNTIME": None}
ALONE = {"imports": "import sys, torch"}
WITH_GPU = "import pytest, torch; torch.cuda.is_available = lambda: True; import torch_npu"


def install(folder, without=(), renamed=None):
    folder.mkdir(parents=True)
    for library in SIM.iterdir():
        if library.name not in without:
            for name in (renamed or {}).get(library.name, [library.name]):
                (folder / name).symlink_to(library)
    return folder


def test_torch_alone_is_left_alone_without_a_sign_of_ascend():
    assert (
        run(UNTOUCHED + "assert torch.accelerator.current_accelerator() is None", **ALONE, **AUTO).stderr
        == ""
    )
    run(UNTOUCHED, **ALONE, TORCH_NPU_RUNTIME="cann")


@pytest.mark.parametrize("imports", ["import torch, torch_npu", "import torch_npu, torch"])
def test_importing_the_package_gives_the_software_device_and_says_so_once_at_first_use(imports):
    program = (
        "import sys; assert torch.npu.is_available(); print('first use', file=sys.stderr)\n" + COMPUTES * 2
    )
    done = run(program, imports=imports, **AUTO)
    marker, notice = done.stderr.splitlines()
    assert marker == "first use" and "software device" in notice and "TORCH_NPU_RUNTIME=cann" in notice
    assert done.stdout == ""


def test_asking_for_the_software_device_registers_it_with_torch_alone():
    assert (
        run(COMPUTES + "assert torch.accelerator.current_accelerator().type == 'npu'", **ALONE).stderr == ""
    )


def test_importing_calls_nothing(tmp_path):
    run("torch.manual_seed(1); assert not torch.npu.is_initialized()", ASCEND_SIM_TRACE=tmp_path / "trace")
    assert not (tmp_path / "trace").exists()


@pytest.mark.parametrize("variable", ["LD_LIBRARY_PATH", "ASCEND_HOME_PATH"])
def test_a_sign_of_ascend_registers_cann(tmp_path, variable):
    folder = install(tmp_path / "lib64")
    program = COMPUTES + "import torch_npu; assert not torch_npu.sim.is_active()"
    sign = {variable: folder if variable == "LD_LIBRARY_PATH" else tmp_path}
    assert run(program, **ALONE, **AUTO, **sign).stderr == ""


def test_the_split_libraries_of_cann_9_are_used(tmp_path):
    split = {"libascendcl.so": ["libacl_rt.so"], "libopapi.so": ["libopapi_math.so", "libopapi_nn.so"]}
    install(tmp_path / "lib64", renamed=split)
    run(COMPUTES, **ALONE, **AUTO, ASCEND_HOME_PATH=tmp_path)


@pytest.mark.parametrize("missing", ["libascendcl.so", "libopapi.so"])
def test_a_broken_cann_is_named_and_never_replaced_by_the_software_device(tmp_path, missing):
    install(tmp_path / "lib64", without=[missing])
    program = f"""
        with pytest.warns(UserWarning, match="{missing}"):
            assert not torch.npu.is_available()
        with pytest.raises(RuntimeError, match="{missing}"):
            torch.ones(1).npu()
        assert torch.ones(2, requires_grad=True).sum().backward() is None
    """
    run(program, **AUTO, ASCEND_HOME_PATH=tmp_path)


def test_cann_without_cann_has_no_device_and_says_what_is_missing():
    program = """
        assert not torch.npu.is_available() and torch.npu.device_count() == 0
        torch.manual_seed(0)
        with pytest.raises(RuntimeError, match="libascendcl.so.*set_env.sh"):
            torch.ones(1, device="npu")
    """
    assert run(program, TORCH_NPU_RUNTIME="cann").stderr == ""


def test_a_gpu_keeps_the_process():
    program = """
        assert not torch.npu.is_available() and not torch.ones(1).is_npu
        assert torch._C._get_privateuse1_backend_name() == "privateuseone"
        assert torch.accelerator.current_accelerator() is None
        assert torch_npu.npu_rms_norm(torch.full((1, 4), 2.0), None, 0)[0].tolist() == [[1] * 4]
        for use in (torch.ones(1).npu, torch.nn.Linear(1, 1).npu, torch.npu.synchronize):
            with pytest.raises(RuntimeError, match="TORCH_NPU_RUNTIME=sim"):
                use()
    """
    run(program, imports=WITH_GPU, **AUTO)


@pytest.mark.parametrize("variable", ["TORCH_NPU_RUNTIME", "TORCH_TRANSFER_TO_NPU"])
def test_a_meaningless_setting_fails_our_import_but_not_torchs(variable):
    program = f"""
        with pytest.raises(ValueError, match="{variable}=yes"):
            import torch_npu
    """
    assert f"{variable}=yes" in run(program, imports="import pytest, torch", **{variable: "yes"}).stderr


def test_another_torch_gets_a_clear_message():
    program = """
        torch.__version__ = "2.12.1+cpu"
        with pytest.raises(ImportError, match=r"needs torch 2.13.0, but torch 2.12.1\\+cpu is installed"):
            import torch_npu
    """
    run(program, imports="import pytest, torch", **AUTO)


def test_importing_after_a_backward_pass_still_lets_the_npu_train():
    program = """
        torch.ones(2, requires_grad=True).sum().backward()
        import torch_npu
        x = torch.ones(2, device="npu:1", requires_grad=True)
        (x * 2).sum().backward()
        assert x.grad.tolist() == [2, 2]
    """
    run(program, **ALONE, **AUTO)


def test_importing_replaces_nothing_of_torchs_but_the_dlpack_methods():
    program = """
        owners = (torch, torch.Tensor, torch.nn.Module, torch.UntypedStorage, torch.serialization, torch.cuda)
        before = [dict(vars(owner)) for owner in owners]
        import torch_npu
        changed = {name for o, was in zip(owners, before) for name in was if vars(o)[name] is not was[name]}
        assert changed == {"__dlpack__", "__dlpack_device__"}, changed
        late = ("torch._dynamo", "setuptools", "torch_npu.optim", "torch_npu.profiler")
        assert not any(name in sys.modules for name in late)
        assert not torch.ones(1).npu().is_cuda and not torch.cuda.is_available()
    """
    run(program, **ALONE, **AUTO)
