"""The vendor's switches and queries, and its small classes."""

import copy
import pickle

import pytest
import torch
from support import execute, run
from torch.testing import assert_close

import torch_npu
import torch_npu.sim

# Stands before the software device's libopapi.so, and prints the cubeMathType that an operator is given.
SPY = r"""
#include <dlfcn.h>
#include <stdio.h>
#define SPY(name, parameters, ...) int name parameters { \
  printf("%d", math); fflush(stdout); return ((int (*) parameters)dlsym(RTLD_NEXT, #name))(__VA_ARGS__); }
typedef void* P;
SPY(aclnnMmGetWorkspaceSize, (P a, P b, P c, char math, P y, P z), a, b, c, math, y, z)
SPY(aclnnConvolutionGetWorkspaceSize, (P a, P b, P c, P d, P e, P f, P g, P h, P i, P j, char math, P y, P z),
    a, b, c, d, e, f, g, h, i, j, math, y, z)
"""


@pytest.mark.sim
def test_allowing_hf32_reaches_cann_in_spite_of_plans_and_spares_decompositions(tmp_path):
    sim, folder = torch_npu.sim.library_folder(), tmp_path / "lib64"
    folder.mkdir()
    for library in sim.iterdir():
        if library.name != "libopapi.so":
            (folder / library.name).symlink_to(library)
    (tmp_path / "spy.c").write_text(SPY)
    link = ["-Wl,--no-as-needed", sim / "libopapi.so", f"-Wl,-rpath,{sim}", "-ldl"]
    execute(
        ["cc", "-shared", "-fPIC", "-D_GNU_SOURCE", "-o", folder / "libopapi.so", "spy.c", *link],
        cwd=tmp_path,
    )
    program = """
        x, half, image = torch.ones(4, 4).npu(), torch.ones(4, 4).half().npu(), torch.ones(1, 1, 2, 2).npu()
        works = [lambda: x @ x, lambda: half @ half, lambda: torch.conv2d(image, image)]
        works.append(lambda: torch.fft.rfft(x))
        for torch.npu.matmul.allow_hf32, torch.npu.conv.allow_hf32 in ((0, 0), (1, 0), (0, 1)):
            for work in works:
                for _ in range(4):
                    work()
                print(end=" ", flush=True)
    """
    output = run(program, TORCH_NPU_RUNTIME="cann", ASCEND_HOME_PATH=tmp_path).stdout
    assert ["".join(set(modes)) for modes in output.split()] == list("0000" + "3000" + "0030")


def test_hf32_is_off_at_first_and_has_two_spellings():
    assert torch.npu.matmul.allow_hf32 is False and torch.npu.conv.allow_hf32 is False
    torch.npu.set_option({"ALLOW_CONV_HF32": "enable"})
    assert torch.npu.conv.allow_hf32 is True and torch.npu.matmul.allow_hf32 is False
    torch.npu.conv.allow_hf32 = False
    assert torch.npu.conv.allow_hf32 is False


@pytest.mark.sim
def test_on_an_older_chip_switches_say_once_that_they_have_no_effect_and_nothing_starts():
    run(
        """
        def switch(on):
            torch.npu.set_compile_mode(jit_compile=on)
            torch.npu.config.allow_internal_format = torch.npu.matmul.allow_hf32 = on
            torch.npu.set_option({"ACL_OP_DEBUG_LEVEL": int(on), "NPU_FUZZY_COMPILE_BLACKLIST": "Tril" * on})
        with warnings.catch_warnings(record=True) as said:
            warnings.simplefilter("always")
            switch(False)
            assert said == []
            switch(True), switch(True)
        assert len(said) == 5
        assert all("no effect" in str(s.message) and s.filename == "<string>" for s in said)
        assert torch.npu.config.allow_internal_format is True and not torch.npu.is_tf32_supported()
        assert torch.npu.get_soc_version() == 102
        assert torch_npu.utils.collect_env.get_cann_version() == "8.5.0"
        assert not torch.npu.is_initialized()
        assert (torch.ones(2, 2).npu() @ torch.ones(2, 2).npu()).tolist() == [[2, 2], [2, 2]]
        """,
        ASCEND_SIM_SOC="Ascend910A",
    )


def test_a_wrong_switch_is_refused_by_name_and_sets_nothing():
    with pytest.raises(ValueError, match="'ACL_PRECISON_MODE'; did you mean 'ACL_PRECISION_MODE'"):
        torch.npu.set_option({"ALLOW_MATMUL_HF32": "enable", "ACL_PRECISON_MODE": "must_keep_origin_dtype"})
    with pytest.raises(ValueError, match="ACL_AICORE_NUM=33"):
        torch.npu.set_option({"ACL_AICORE_NUM": 33})
    with pytest.raises(TypeError, match="dict"):
        torch.npu.set_option("jitCompile")
    with pytest.raises(AttributeError, match="'allow_tf32'; did you mean 'allow_hf32'"):
        torch.npu.matmul.allow_tf32 = True
    with pytest.raises(TypeError, match="bool"):
        torch.npu.matmul.allow_hf32 = "False"
    assert not torch.npu.matmul.allow_hf32


@pytest.mark.parametrize(
    ("chip", "number"),
    [("Ascend910B", 104), ("Ascend910B3", 223), ("Ascend910_9391", 250), ("Ascend950PR_9599", 260)],
)
def test_chips_have_the_vendors_numbers(monkeypatch, chip, number):
    monkeypatch.setattr(torch_npu._C, "soc_name", lambda: chip)
    assert torch.npu.get_soc_version() == torch.npu._backends.get_soc_version() == number


def test_the_first_use_makes_lazy_calls_in_order_with_seeds_and_names_idle_variables():
    program = """
        done = []
        torch.npu._lazy_call(lambda: done.append(torch.ones(1).npu().item()))
        torch.npu._lazy_call(lambda: torch.npu.default_generators[0].manual_seed(1))
        torch.npu._lazy_call(lambda: done.append(torch.npu.initial_seed()))
        torch.manual_seed(2)
        assert done == [] and not torch.npu.is_initialized()
        torch.empty(1, device="npu")
        assert done == [1, 1] and torch.npu.initial_seed() == 2
        torch.npu._lazy_call(done.clear)
        assert done == []
    """
    said = run(program, INF_NAN_MODE_ENABLE=0, CPU_AFFINITY_CONF=0).stderr
    assert said.count("INF_NAN_MODE_ENABLE=0 has no effect") == 1 and "CPU_AFFINITY_CONF" not in said


@pytest.mark.sim
def test_utilization_is_of_the_device_that_has_work():
    x = torch.ones(2).npu()
    torch.npu.synchronize(0), torch.npu.synchronize(1)
    assert torch.npu.utilization() == 0
    with torch_npu.sim.paused(torch.npu.current_stream()):
        x.add_(1)
        assert torch.npu.current_stream().npu_stream
        assert (torch.npu.utilization("npu:0"), torch.npu.utilization(1)) == (100, 0)
    assert torch.npu.memory_reserved() <= torch.npu.device_memory_used() < torch.npu.mem_get_info()[1]


@pytest.mark.filterwarnings("ignore:TypedStorage is deprecated")
@pytest.mark.parametrize("name", [name for name in torch.cuda.__all__ if name.endswith("Storage")])
def test_storage_classes(name):
    kind, on_cpu = getattr(torch.npu, name), getattr(torch, name)
    storage = kind([1, 0, 1])
    assert storage.is_npu and storage.dtype == kind.dtype == on_cpu.dtype and storage.tolist() == [1, 0, 1]
    assert isinstance(storage, kind) and not isinstance(storage, on_cpu) and not isinstance(on_cpu(1), kind)
    assert torch.ones(1, dtype=kind.dtype).npu().storage_type() is kind and len(kind(5)) == 5
    assert storage.type() == f"torch.npu.{name}"
    assert pickle.loads(pickle.dumps(storage)).is_npu


def test_the_use_count_of_a_storage_follows_its_views():
    x = torch.ones(2).npu()
    storage = x.untyped_storage()
    alone = torch_npu._C._storage_Use_Count(storage._cdata)
    view = x[1:]
    assert torch_npu._C._storage_Use_Count(view.untyped_storage()._cdata) == alone + 1


def test_formats():
    x = torch.arange(3.0).npu().requires_grad_()
    assert torch_npu.get_npu_format(x) is torch_npu.Format.ND and str(torch_npu.Format(29)) == "FRACTAL_NZ"
    cast = torch_npu.npu_format_cast(x, torch.ones(2).npu())
    assert cast.tolist() == [0, 1, 2] and cast.requires_grad


@pytest.mark.parametrize("amsgrad", [False, True])
def test_the_fused_adamw_follows_torchs_on_the_cpu(amsgrad):
    want = torch.nn.Linear(4, 3)
    got = copy.deepcopy(want).npu()
    theirs = torch.optim.AdamW(want.parameters(), 0.1, (0.8, 0.9), 1e-3, 0.2, amsgrad)
    ours = torch_npu.optim.NpuFusedAdamW(got.parameters(), 0.1, (0.8, 0.9), 1e-3, 0.2, amsgrad)
    for x in torch.randn(3, 2, 4):
        want(x).square().sum().backward(), got(x.npu()).square().sum().backward()
        assert_close(
            ours.clip_grad_norm_fused_(0.5).cpu(), torch.nn.utils.clip_grad_norm_(want.parameters(), 0.5)
        )
        for optimizer in (theirs, ours):
            optimizer.step(), optimizer.zero_grad()
    assert_close(got.state_dict(), want.state_dict(), check_device=False)
    assert not got.weight.grad.any()
