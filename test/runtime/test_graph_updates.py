"""Updates and external events, beyond the vendor's. See test/operators/test_graphs.py too."""

import threading

import pytest
import torch
from support import run

import torch_npu
from torch_npu import sim

attend = torch_npu.npu_fused_infer_attention_score
# CANN's kernel takes the first, and the second is composed.
DTYPES = pytest.mark.parametrize("dtype", [torch.float16, torch.float32])


class Model:
    """Two layers over a paged cache, with a query that is not contiguous."""

    def __init__(self, dtype):
        self.host = [torch.randn(2, 1, 128).to(dtype), torch.randn(4, 16, 32).to(dtype)]
        self.host.append(torch.tensor([[2, 0], [1, 3]]))
        self.tensors = [tensor.npu() for tensor in self.host]
        self.graph = torch.npu.NPUGraph()
        with torch.npu.graph(self.graph, auto_dispatch_capture=True):
            self.results = self.forward(*self.tensors, [32, 32])

    @staticmethod
    def forward(x, cache, table, lengths):
        options = {"num_key_value_heads": 1, "block_table": table, "block_size": 16}
        first, _ = attend(x[..., ::2], cache, cache, num_heads=2, actual_seq_lengths_kv=lengths, **options)
        options |= {"num_query_heads": 2, "softmax_scale": 0.1, "return_softmax_lse": True}
        return torch_npu.npu_fused_infer_attention_score_v2(
            first + 1, cache, cache, actual_seq_kvlen=lengths, **options
        )

    def update(self, lengths):
        self.graph.update([{"actual_seq_lengths_kv": lengths}, {"actual_seq_kvlen": lengths}])

    def check(self, lengths, results=None):
        expected = self.forward(*self.host, lengths)
        torch.testing.assert_close(
            results or self.results, expected, check_device=False, rtol=2e-2, atol=2e-2
        )


@DTYPES
@pytest.mark.sim
def test_each_replay_has_its_own_lengths_however_far_ahead_the_host_runs(dtype):
    model, steps = Model(dtype), [[1, 32], [0, 17], [16, 5], [9, 9], [31, 2], [3, 0]]
    kept = []
    with sim.paused(torch.npu.current_stream()):
        for lengths, first in zip(steps, [True, False, False, True, True, False], strict=True):
            if first:
                model.update([7, 7])  # the later one counts
                model.update(lengths)
            model.graph.replay()
            kept.append(tuple(result.clone() for result in model.results))
            if not first:
                model.update(lengths)
    for lengths, results in zip(steps, kept, strict=True):
        model.check(lengths, results)


@DTYPES
def test_the_host_may_wait_after_an_update_and_another_thread_may_make_it(dtype):
    model = Model(dtype)
    lengths = [4, 20]
    model.update(lengths)
    lengths[0] = 30
    torch.npu.synchronize()
    model.graph.replay()
    model.check([4, 20])
    model.graph.replay()
    thread = threading.Timer(0.05, model.update, [torch.tensor([8, 1])])
    thread.start()
    model.check([8, 1])
    thread.join()


@DTYPES
def test_a_bad_update_raises_and_a_good_one_can_follow(dtype):
    model = Model(dtype)
    for replays_first in (False, True):
        if replays_first:
            model.graph.replay()
        for inputs, error, message in [
            ({"actual_seq_kvlen": [1, 1]}, TypeError, "list of dicts"),
            ([{}] * 3, RuntimeError, "has 2 attention calls"),
            ([{"context_lens": [1, 1]}], ValueError, "context_lens"),
            ([{"actual_seq_kvlen": [33, 1]}], ValueError, "from 0 to 32"),
            ([{"actual_seq_kvlen": [5, 6]}, {"actual_seq_kvlen": [-1, 1]}], ValueError, "from 0 to 32"),
        ]:
            with pytest.raises(error, match=message):
                model.graph.update(inputs)
        model.update([5, 6])
        if not replays_first:
            model.graph.replay()
        model.check([5, 6])
    model.graph.reset()
    with pytest.raises(RuntimeError, match="auto_dispatch_capture"):
        model.update([1, 1])


def test_a_forgotten_update_is_an_error_and_not_a_hang():
    models = Model(torch.float16), Model(torch.float32)
    for model in models:
        model.graph.replay()
        with pytest.raises(RuntimeError, match="needs one update"):
            model.graph.replay()
    with pytest.raises(RuntimeError, match="needs one update"):
        models[0].results[0].cpu()
    for model in models:
        model.graph.replay()
        model.update([2, 19])
        model.check([2, 19])
        model.graph.replay()
        model.graph.reset()
    torch.npu.synchronize()


def grouped(function):
    graph = torch.npu.NPUGraph()
    with torch.npu.graph(graph):
        torch.npu.graph_task_group_begin(torch.npu.current_stream())
        function()
        return graph, torch.npu.graph_task_group_end(torch.npu.current_stream())


def updated(handle, function):
    with torch.npu.stream(side := torch.npu.Stream()):
        torch.npu.graph_task_update_begin(side, handle)
        try:
            function()
        finally:
            torch.npu.graph_task_update_end(side)


def test_any_kernels_can_be_updated_and_their_temporaries_stay_theirs():
    x, out = torch.arange(4.0, device="npu"), torch.zeros(4, device="npu")
    graph, handle = grouped(lambda: torch.add(x * 2, 1, out=out))
    for factor in (3, 3, 3, 5):  # often enough for a plan
        updated(handle, lambda factor=factor: torch.add(x * factor, 1, out=out))
        torch.npu.empty_cache()
        graph.replay()
        assert out.tolist() == [1 + factor * i for i in range(4)]
    for wrong in (lambda: x * 7, lambda: (x * 7).exp(), lambda: x * 7 + 1 + 1, x.cpu):
        with pytest.raises(RuntimeError, match=r"group has 2 \[aclnnMuls, aclnnAdds\].*unchanged"):
            updated(handle, wrong)
    graph.replay()
    assert out.tolist() == [1, 6, 11, 16]
    graph.reset()
    with pytest.raises(RuntimeError, match="has been reset"):
        updated(handle, lambda: None)


def test_misuse_of_task_groups_is_refused():
    x, stream, event = torch.ones(2, device="npu"), torch.npu.Stream(), torch.npu.ExternalEvent()
    for offence, message in [
        (lambda: torch.npu.graph_task_group_begin(stream), "being captured"),
        (lambda: torch.npu.graph_task_group_end(stream), "graph_task_group_begin"),
        (lambda: torch.npu.graph_task_update_end(stream), "graph_task_update_begin"),
        (lambda: grouped(lambda: torch.npu.graph_task_group_begin(torch.npu.current_stream())), "not ended"),
        (lambda: grouped(lambda: x.to("cpu", non_blocking=True)), "only kernels"),
        (lambda: grouped(event.wait), "only kernels"),
    ]:
        with pytest.raises(RuntimeError, match=message):
            offence()
    with pytest.raises(RuntimeError, match="wait twice"), torch.npu.graph(torch.npu.NPUGraph()):
        event.wait(), event.wait()
    assert (x + 1).tolist() == [2, 2]


def test_an_external_event_may_be_waited_for_before_it_is_recorded():
    x, event, side = torch.zeros(2, device="npu"), torch.npu.ExternalEvent(), torch.npu.Stream()
    event.record()
    event.reset()
    side.wait_event(event)
    with torch.npu.stream(side):
        doubled = x * 2
    assert not side.query()
    x.fill_(4)
    event.record()
    side.synchronize()
    assert doubled.tolist() == [8, 8] and event.query()


@pytest.mark.sim
@pytest.mark.parametrize("make", [lambda: torch.npu.Event(external=True), torch.npu.ExternalEvent])
def test_external_events_order_a_graph_and_other_streams(make):
    x, filled, added = torch.zeros(2, device="npu"), make(), make()
    graph, producer, consumer = torch.npu.NPUGraph(), torch.npu.Stream(), torch.npu.Stream()
    with torch.npu.graph(graph):
        filled.wait()
        x.add_(1)
        added.record()
    for value in (10, 20):
        with sim.paused(producer):
            with torch.npu.stream(producer):
                x.fill_(value)
                filled.record()
            graph.replay()
            with torch.npu.stream(consumer):
                added.wait()
                result = x * 2
            assert not added.query() and not consumer.query()
        torch.npu.synchronize()
        assert result.tolist() == [2 * value + 2] * 2


@pytest.mark.sim
def test_no_record_is_lost_when_replays_run_ahead_of_the_waits():
    x, event, side = torch.zeros(1, device="npu"), torch.npu.ExternalEvent(), torch.npu.Stream()
    graph, replayed = torch.npu.NPUGraph(), []
    with torch.npu.graph(graph):
        x.add_(1)
        event.record()
    with sim.paused(side):
        for _ in range(2):
            graph.replay()
            replayed.append(torch.npu.current_stream().record_event())
            side.wait_event(event)
        replayed[0].synchronize()
        assert not replayed[1].query()
    side.synchronize()
    assert x.item() == 2


@pytest.mark.sim
def test_blocking_launches_the_checkers_ctrl_c_and_exit_bear_a_replay_that_waits():
    program = """
        import signal
        x, event, graph = torch.ones(4, device="npu"), torch.npu.ExternalEvent(), torch.npu.NPUGraph()
        with torch.npu.graph(graph):
            event.wait()
            x.add_(1)
        graph.replay()
        doubled = x * 2
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.05)
            torch.npu.synchronize()
        with torch.npu.stream(torch.npu.Stream()):
            x.fill_(5)
            event.record()
        assert doubled.tolist() == [12] * 4 and x.tolist() == [6] * 4
        graph.replay()
        with pytest.raises(RuntimeError, match="CHECK=race"), torch.npu.stream(torch.npu.Stream()):
            event.record()
            x.fill_(5)
        graph.replay()
        torch.npu.ExternalEvent().wait()
    """
    assert run(program, timeout=60, ASCEND_LAUNCH_BLOCKING=1, ASCEND_SIM_CHECK="race,uninit").stderr == ""
