import pytest
from support import calls, execute, run

import torch_npu.sim

pytestmark = pytest.mark.sim
THRICE = "print([torch.npu.is_available() for _ in range(3)])"


def test_the_hal_check_touches_no_runtime_function(tmp_path):
    done = run(THRICE, PYTORCH_HAL_BASED_NPU_CHECK=1, ASCEND_SIM_TRACE=tmp_path / "trace")
    assert done.stdout == "[True, True, True]\n"
    assert set(calls(tmp_path / "trace")) == {"drvGetDevNum"}


@pytest.mark.parametrize("value", [None, "true", "01"])
def test_any_other_value_asks_the_runtime_once(tmp_path, value):
    done = run(THRICE, PYTORCH_HAL_BASED_NPU_CHECK=value, ASCEND_SIM_TRACE=tmp_path / "trace")
    assert done.stdout == "[True, True, True]\n"
    assert calls(tmp_path / "trace") == ["aclrtGetDeviceCount"]


def test_zero_is_not_cached_and_a_failure_does_not_raise():
    program = """
        warnings.simplefilter("error")
        assert not torch.npu.is_available()
        os.environ["ASCEND_RT_VISIBLE_DEVICES"] = ""
        assert not torch.npu.is_available()
        os.environ["ASCEND_RT_VISIBLE_DEVICES"] = "1"
        assert torch.npu.is_available() and torch.npu.is_available is torch_npu.npu.is_available
    """
    assert (
        "ACL_ERROR_RT_DRV_INTERNAL_ERROR"
        in run(program, ASCEND_SIM_FAULTS="aclrtGetDeviceCount:1:507899").stderr
    )


@pytest.mark.parametrize("fault", ["error code", "no symbol", "no library"])
def test_a_failed_hal_probe_falls_back_to_the_runtime(tmp_path, fault):
    folder = tmp_path / "lib64"
    folder.mkdir()
    for library in torch_npu.sim.library_folder().iterdir():
        if fault == "error code" or library.name != "libascend_hal.so":
            (folder / library.name).symlink_to(library)
    if fault == "no symbol":
        execute(["cc", "-shared", "-x", "c", "/dev/null", "-o", folder / "libascend_hal.so"])
    run(
        "assert torch.npu.is_available() and torch.npu.device_count() == 2",
        TORCH_NPU_RUNTIME="cann",
        LD_LIBRARY_PATH=folder,
        PYTORCH_HAL_BASED_NPU_CHECK=1,
        ASCEND_SIM_FAULTS="drvGetDevNum:*:3",
        ASCEND_SIM_TRACE=tmp_path / "trace",
    )
    assert calls(tmp_path / "trace").count("aclrtGetDeviceCount") == 2


def test_visible_devices_are_read_as_documented_and_the_runtime_agrees():
    program = """
        import ctypes, random
        runtime = ctypes.CDLL(torch_npu.sim.library_folder() / "libascendcl.so")

        def counts(value):
            os.environ["ASCEND_RT_VISIBLE_DEVICES"] = value
            theirs = ctypes.c_uint32()
            assert runtime.aclrtGetDeviceCount(ctypes.byref(theirs)) == 0
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always")
                ours = torch.npu.device_count()
            assert ours == theirs.value, value
            return ours, " ".join(str(warning.message) for warning in caught)

        quiet = {"": 0, "0": 1, "3": 1, "0,1,2,3": 4, "1,3": 2, "0,1,": 2, "0,,1": 1, ",0": 0, "0, 1": 1,
                 " 0": 0, "1a,2": 1, "-1": 0, "0,-1,2": 1, "00,02": 2, "0;1": 1, "1,2x,0": 2, "\\u0663": 0}
        for value, count in quiet.items():
            assert counts(value) == (count, ""), value
        huge = "9" * 30
        noisy = {"1,0": (0, "ascend"), "1,1": (0, "repeats id 1"), "0,01,1": (0, "repeats id 1"),
                 "0,9,1": (0, "ascend"), "4": (0, "id 4"), "0,2,63": (2, "id 63"),
                 "1," + huge: (1, "id " + huge), "4294967296": (0, "id 4294967296")}
        for value, (count, reason) in noisy.items():
            got, warning = counts(value)
            assert got == count and reason in warning and "ASCEND_RT_VISIBLE_DEVICES" in warning, value
        rng = random.Random(0)
        parts = ["0", "0", "1", "1", "2", "2", "3", "4", "01", "", " 2", "3x"]
        lists = (",".join(rng.choices(parts, k=rng.randrange(5))) for _ in range(5000))
        assert {counts(value)[0] for value in lists} >= {0, 1, 2, 3}
    """
    run(program, ASCEND_SIM_DEVICES=4)


def test_the_list_counts_until_the_first_use_and_not_after():
    run("""
        assert torch.npu.device_count() == 2
        os.environ["ASCEND_RT_VISIBLE_DEVICES"] = "1"
        assert torch.npu.device_count() == 1
        torch.ones(1, device="npu")
        os.environ["ASCEND_RT_VISIBLE_DEVICES"] = "0,1"
        assert torch.npu.device_count() == 1
        with pytest.raises(RuntimeError, match="no npu:1"):
            torch.ones(1, device="npu:1")
    """)
