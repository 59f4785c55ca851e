import sys
from pathlib import Path

import pytest
from support import execute, run

pytestmark = pytest.mark.sim


def test_a_fault_in_any_function_ends_in_the_right_numbers_or_a_clear_error(request):
    share = [] if request.config.getoption("whole") else ["--per-function", 1]
    print(execute([sys.executable, Path(__file__).with_name("fault_sweep.py"), *share], timeout=3000).stdout)


def test_a_fault_on_another_stream_is_raised_before_its_result_is_read():
    program = """
        side = torch.npu.Stream()
        for read in (torch.Tensor.tolist, lambda _: torch.npu.current_stream().record_event().synchronize()):
            with torch.npu.stream(side):
                result = torch.ones(4, device="npu").neg()
            torch.npu.current_stream().wait_stream(side)
            with pytest.raises(RuntimeError, match="aclnnNeg"):
                read(result + 1)
            torch.npu.synchronize()
    """
    run(program, ASCEND_SIM_FAULTS="aclnnNeg:*:507015")
