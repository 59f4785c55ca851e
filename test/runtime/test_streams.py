"""Order is shown by pausing a stream, never by sleeping."""

import pytest
import torch
from support import run

from torch_npu import sim


def test_stream_contexts_nest_and_restore_the_device():
    first, second = torch.npu.Stream(), torch.npu.Stream(device=1)
    default = torch.npu.default_stream()
    with torch.npu.stream(first), torch.npu.stream(None):
        with torch.npu.stream(second):
            assert (torch.npu.current_device(), torch.npu.current_stream()) == (1, second)
            assert torch.npu.current_stream(0) == first
        assert (torch.npu.current_device(), torch.accelerator.current_stream()) == (0, first)
    with first:
        assert torch.npu.current_stream() == first != default
    assert (torch.npu.current_stream(), torch.npu.current_stream(1)) == (default, torch.npu.default_stream(1))


@pytest.mark.parametrize(("value", "size"), [(None, 32), (8, 8), (5, 32)])
def test_streams_come_from_a_pool(value, size):
    program = f"""
        handles = [torch.npu.Stream().npu_stream for _ in range(100)]
        assert len(set(handles)) == {size} and torch.npu.default_stream().npu_stream not in handles
    """
    assert ("STREAMS_PER_DEVICE=5" in run(program, STREAMS_PER_DEVICE=value).stderr) == (value == 5)


@pytest.mark.sim
@pytest.mark.hazardous
def test_streams_run_apart():
    side = torch.npu.Stream()
    x = torch.zeros(4, device="npu")
    side.wait_stream(torch.npu.current_stream())
    with sim.paused(side):
        with torch.npu.stream(side):
            x.add_(1)
        done = side.record_event()
        assert x.tolist() == [0] * 4
        assert not side.query() and not done.query()
    done.synchronize()
    assert side.query() and done.query() and x.tolist() == [1] * 4


@pytest.mark.sim
def test_a_wait_holds_the_stream_and_not_the_host_and_keeps_the_record_it_saw():
    producer, consumer = torch.npu.Stream(), torch.npu.Stream()
    x = torch.zeros(4, device="npu")
    event = torch.npu.Event()
    torch.npu.synchronize()
    with sim.paused(producer):
        with torch.npu.stream(producer):
            x.add_(1)
            event.record()
        event.wait(consumer)
        event.record()  # on the idle default stream
        event.synchronize()
        with torch.npu.stream(consumer):
            doubled = x * 2
        assert not consumer.query()
    consumer.synchronize()
    assert doubled.tolist() == [2] * 4


def test_a_stream_can_wait_for_another_device():
    x = torch.randn(256, 256, device="npu:1")
    done = torch.npu.current_stream(1).record_event()
    torch.npu.current_stream(0).wait_event(done)
    torch.npu.current_stream(0).synchronize()
    assert done.query() and done.device == x.device
    with pytest.raises(RuntimeError, match="does not match"):
        done.record(torch.npu.current_stream(0))


def test_events_time_the_work_between_them():
    start, end, untimed = (torch.npu.Event(enable_timing=timed) for timed in (True, True, False))
    assert start.query()
    with pytest.raises((RuntimeError, ValueError), match="must be recorded"):
        start.elapsed_time(end)
    x = torch.randn(256, 256, device="npu")
    start.record()
    x @ x
    end.record()
    untimed.record()
    torch.npu.synchronize()
    assert start.elapsed_time(end) > 0
    with pytest.raises((RuntimeError, ValueError), match="enable_timing"):
        start.elapsed_time(untimed)


@pytest.mark.sim
def test_backward_runs_on_the_stream_of_the_forward_pass():
    side = torch.npu.Stream()
    weight = torch.ones(4, device="npu", requires_grad=True)
    side.wait_stream(torch.npu.current_stream())
    with torch.npu.stream(side):
        loss = (weight * 3).sum()
    torch.npu.current_stream().wait_stream(side)
    with sim.paused(side):
        loss.backward()
        assert not torch.npu.current_stream().query()
    assert weight.grad.tolist() == [3] * 4
