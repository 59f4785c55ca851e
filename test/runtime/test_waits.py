"""The host's waits: reporting them, and interrupting them."""

import ctypes
import signal
import warnings

import pytest
import torch
from support import run

from torch_npu import sim


def test_the_sync_debug_mode_reports_hidden_waits():
    x = torch.ones(3, device="npu")
    try:
        torch.npu.set_sync_debug_mode("warn")
        for wait in (lambda: x.sum().item(), x.cpu, x.nonzero, lambda: x[x > 0], lambda: torch.ones(2).npu()):
            with pytest.warns(UserWarning, match="synchronizing"):
                wait()
        torch.npu.set_sync_debug_mode(2)
        assert torch.npu.get_sync_debug_mode() == 2
        with pytest.raises(RuntimeError, match="synchronizing"):
            x.tolist()
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            (x * 2).to("cpu", non_blocking=True)
            torch.npu.empty_cache()
            torch.npu.synchronize()
    finally:
        torch.npu.set_sync_debug_mode("default")
    with pytest.raises(RuntimeError, match="loud"):
        torch.npu.set_sync_debug_mode("loud")


@pytest.mark.sim
def test_an_external_stream_takes_work_in_its_own_order():
    torch.npu.set_device(0)
    handle = ctypes.c_void_p()
    assert (
        ctypes.CDLL(str(sim.library_folder() / "libascendcl.so")).aclrtCreateStream(ctypes.byref(handle)) == 0
    )
    external = torch.npu.ExternalStream(handle.value)
    assert external.npu_stream == handle.value and external == torch.npu.ExternalStream(handle.value)
    with sim.paused(external), torch.npu.stream(external):
        result = torch.ones(3, device="npu") + 1
        assert not external.query()
    torch.npu.current_stream().wait_stream(external)
    assert result.tolist() == [2, 2, 2]


@pytest.mark.sim
@pytest.mark.parametrize("queue", [0, 1])
def test_ctrl_c_interrupts_each_kind_of_wait_and_exit_does_not_wait(queue):
    program = f"""
        def press_ctrl_c():
            threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()

        def fill_the_queues():
            while True:
                x.add_(0)

        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits it ignored
        stream = torch.npu.current_stream()
        x, table = torch.zeros((), device="npu"), torch.ones(2, 2, device="npu")
        waits = [torch.npu.synchronize, stream.synchronize, x.item]
        waits.append(lambda: stream.record_event().synchronize())
        for count, wait in enumerate(waits, 1):
            with torch_npu.sim.paused(stream):
                x += 1
                with pytest.raises(KeyboardInterrupt):
                    press_ctrl_c()
                    wait()
            assert x.item() == count

        # A fault that the abandoned wait meets is not lost with it.
        for wait in waits:
            with torch_npu.sim.paused(stream):
                torch.nn.functional.embedding(x.long(), table)
                with pytest.raises(KeyboardInterrupt):
                    press_ctrl_c()
                    wait()
            with pytest.raises(RuntimeError, match="out of range"):
                x.item()

        held = torch_npu.sim.paused(stream)
        held.__enter__()
        if {queue}:
            for _ in range(66000):
                x.add_(0)
        x += 1
        print("ready", flush=True)
        press_ctrl_c()
        fill_the_queues() if {queue} else x.item()
    """
    imports = "import os, signal, threading, pytest, torch, torch_npu"
    done = run(program, imports=imports, status=-signal.SIGINT, timeout=120, TASK_QUEUE_ENABLE=queue)
    assert done.stdout == "ready\n"
