import pytest
import torch
from support import run

pytestmark = pytest.mark.sim


@pytest.mark.parametrize(
    ("function", "code", "name"),
    [
        ("aclInit", 500000, "ACL_ERROR_INTERNAL_ERROR"),
        ("aclrtSetDevice", 507033, "ACL_ERROR_RT_DEV_SETUP_ERROR"),
        ("aclrtMalloc", 507899, "ACL_ERROR_RT_DRV_INTERNAL_ERROR"),
        ("aclrtMemcpy", 507013, "ACL_ERROR_RT_SYS_DMA"),
        ("aclnnAddGetWorkspaceSize", 161002, "ACLNN_ERR_PARAM_INVALID"),
    ],
)
def test_a_failed_call_raises_with_its_name_code_and_message_and_work_goes_on(function, code, name):
    program = f"""
        def compute():
            x = torch.ones(4).npu()
            return (x + x).tolist()

        with pytest.raises(RuntimeError, match=r"{function} failed with {name} \\({code}\\).*fault injected"):
            compute()
        assert compute() == [2] * 4
    """
    run(program, ASCEND_SIM_FAULTS=f"{function}:1:{code}")


def test_a_kernels_fault_surfaces_at_the_next_synchronization():
    program = """
        x = torch.ones(4, device="npu")
        y = x.neg()
        with pytest.raises(RuntimeError, match="ACL_ERROR_RT_AICORE_EXCEPTION.*aclnnNeg"):
            torch.npu.synchronize()
        assert x.neg().tolist() == [-1] * 4
    """
    run(program, ASCEND_SIM_FAULTS="aclnnNeg:1:507015")


def test_launch_blocking_raises_at_the_faulty_call():
    program = """
        table = torch.ones(4, 3, device="npu")
        for _ in range(4):
            with pytest.raises(RuntimeError, match="index 4 is out of range"):
                torch.nn.functional.embedding(torch.tensor([1, 4], device="npu"), table)
    """
    run(program, ASCEND_LAUNCH_BLOCKING=1)


@pytest.mark.parametrize(
    "use",
    [
        lambda x, i: x[i],
        lambda x, i: x.index_put_([i], x[0].clone()),
        lambda x, i: x.index_select(0, i),
        lambda x, i: x.index_add_(0, i, x[:1].clone()),
        lambda x, i: x.gather(0, i[None]),
        lambda x, i: x.scatter_(0, i[None], 1.0),
        lambda x, i: torch.nn.functional.nll_loss(x[:1], i),
    ],
)
def test_an_index_out_of_range_is_an_error(use):
    with pytest.raises(RuntimeError, match=r"out of (range|bounds)"):
        use(torch.ones(4, 3, device="npu"), torch.tensor([1000], device="npu"))
        torch.npu.synchronize()


@pytest.mark.parametrize(
    "setting",
    [
        "ASCEND_LAUNCH_BLOCKING=yes",
        "TORCH_NPU_FALLBACK_CPU_DISABLE=true",
        "TASK_QUEUE_ENABLE=3",
        "ASCEND_SIM_MEMORY=lots",
        "ASCEND_SIM_SOC=H100",
        "ASCEND_SIM_FAULTS=aclrtMalloc",
    ],
)
def test_a_meaningless_setting_is_refused_by_name(setting):
    name, value = setting.split("=")
    run(f"with pytest.raises(Exception, match='{setting}: expected'): torch.ones(1).npu()", **{name: value})


def test_a_tensor_whose_storage_was_taken_away_is_refused():
    x = torch.ones(8, device="npu")
    x.untyped_storage().resize_(0)
    with pytest.raises(RuntimeError, match="not allocated"):
        x + 1
