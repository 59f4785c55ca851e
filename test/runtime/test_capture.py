import copy
import json
import threading

import pytest
import torch
from support import run
from torch.utils.checkpoint import checkpoint

from torch_npu import sim

MIB = 2**20


def test_replays_draw_what_eager_calls_would():
    own = torch.Generator("npu")

    def draw():
        return torch.cat([torch.rand(5, device="npu"), torch.randn(5, device="npu", generator=own)])

    graph = torch.npu.NPUGraph()
    with torch.npu.graph(graph):
        drawn = draw()
    results = []
    for step in (draw, lambda: graph.replay() or drawn.clone()):
        torch.manual_seed(1), own.manual_seed(2)
        results.append(torch.stack([step(), step(), draw()]))
    assert torch.equal(*results)


def test_a_graph_follows_each_state_that_a_generator_had_in_the_capture():
    generator = torch.Generator("npu").manual_seed(1)
    states = [torch.Generator("npu").manual_seed(2), generator.graphsafe_get_state()]
    references = [state.clone_state() for state in states]
    graph, drawn = torch.npu.NPUGraph(), []
    with torch.npu.graph(graph):
        for state in states:
            generator.graphsafe_set_state(state)
            drawn.append(torch.rand(5, device="npu", generator=generator))
    for _ in range(2):
        graph.replay()
        assert all(
            map(torch.equal, drawn, [torch.rand(5, device="npu", generator=each) for each in references])
        )
    assert generator.get_offset() == references[1].get_offset()


def test_dropout_in_attention_and_permutations_are_fresh_too():
    q = torch.randn(1, 2, 16, 16, device="npu")
    graph = torch.npu.NPUGraph()
    with torch.npu.graph(graph):
        drawn = (
            torch.nn.functional.scaled_dot_product_attention(q, q, q, dropout_p=0.5),
            torch.randperm(50, device="npu"),
        )
    first, second = (graph.replay() or [tensor.cpu() for tensor in drawn] for _ in range(2))
    assert not any(map(torch.equal, first, second))
    assert sorted(second[1].tolist()) == list(range(50))


def test_a_recomputed_forward_pass_drops_what_the_first_did():
    x, graph = torch.ones(64, device="npu", requires_grad=True), torch.npu.NPUGraph()
    with torch.npu.graph(graph):
        dropped = checkpoint(torch.nn.functional.dropout, x, use_reentrant=False)
        (gradient,) = torch.autograd.grad(dropped.sum(), x)
    first, second = (graph.replay() or (dropped.tolist(), gradient.tolist()) for _ in range(2))
    assert first[0] == first[1] != second[0] == second[1]


@pytest.mark.parametrize("optimizer", [{"foreach": True}, {"fused": True}])
def test_a_whole_training_step_replays(optimizer):
    reference = torch.nn.Sequential(
        torch.nn.Linear(6, 8), torch.nn.LayerNorm(8), torch.nn.GELU(), torch.nn.Linear(8, 3)
    )
    model = copy.deepcopy(reference).npu()
    batches = [(torch.randn(4, 6), torch.randint(3, (4,))) for _ in range(5)]

    def step(model, optimizer, x, y):
        optimizer.zero_grad()
        torch.nn.functional.cross_entropy(model(x), y).backward()
        optimizer.step()

    plain = torch.optim.AdamW(reference.parameters(), 0.01)
    for batch in batches:
        step(reference, plain, *batch)
    capturable = torch.optim.AdamW(model.parameters(), 0.01, capturable=True, **optimizer)
    static = [tensor.npu() for tensor in batches[0]]
    step(model, capturable, *static)
    graph = torch.npu.NPUGraph()
    with torch.npu.graph(graph):
        step(model, capturable, *static)
    for batch in batches[1:]:
        for target, source in zip(static, batch, strict=True):
            target.copy_(source)
        graph.replay()
    torch.testing.assert_close(
        model.state_dict(), reference.state_dict(), check_device=False, rtol=1e-4, atol=1e-4
    )


def test_graphed_callables_have_eager_gradients():
    layers = [torch.nn.Sequential(torch.nn.Linear(4, 4), torch.nn.Tanh()) for _ in range(2)]
    samples = tuple((torch.randn(3, 4, device="npu", requires_grad=True),) for _ in layers)
    graphed = torch.npu.make_graphed_callables(tuple(copy.deepcopy(layer).npu() for layer in layers), samples)
    for _ in range(2):
        x = torch.randn(3, 4)
        results = []
        for pair, leaf in ((layers, x.clone()), (graphed, x.npu())):
            loss = pair[1](pair[0](leaf.requires_grad_())).square().sum()
            results.append([loss, *torch.autograd.grad(loss, [leaf, *pair[0].parameters()])])
        torch.testing.assert_close(*results, check_device=False)


def test_a_graph_keeps_its_memory_until_it_goes_and_graphs_can_share_it():
    x = torch.ones(MIB, device="npu")
    torch.npu.empty_cache()
    before = torch.npu.memory_reserved()
    first, second = torch.npu.NPUGraph(), torch.npu.NPUGraph()
    with torch.npu.graph(first):
        x.copy_(x * 2 + 1)
    with torch.npu.graph(second, pool=first.pool()):
        x.copy_(x * 3 + 1)
    torch.npu.empty_cache()
    assert torch.npu.memory_reserved() == before + 20 * MIB
    bystanders = [torch.zeros(MIB, device="npu") for _ in range(3)]
    first.replay()
    second.replay()
    assert x.eq(10).all() and not any(tensor.any() for tensor in bystanders)
    del first, bystanders
    second.reset()
    torch.npu.empty_cache()
    assert torch.npu.memory_reserved() == before


def test_pinned_memory_is_read_and_written_at_each_replay():
    source, target = torch.zeros(4).pin_memory(), torch.zeros(4).pin_memory()
    graph = torch.npu.NPUGraph()
    with torch.npu.graph(graph):
        constant = torch.arange(4.0).to("npu", non_blocking=True)
        target.copy_(source.to("npu", non_blocking=True) + constant, non_blocking=True)
    others = [torch.ones(4).pin_memory() for _ in range(4)]
    source.fill_(10)
    graph.replay()
    torch.npu.synchronize()
    assert target.tolist() == [10, 11, 12, 13] and others


@pytest.mark.sim
def test_replays_on_two_streams_run_in_turn():
    x, graph = torch.zeros(1, device="npu"), torch.npu.NPUGraph()
    with torch.npu.graph(graph):
        x.add_(1)
    first, second = torch.npu.Stream(), torch.npu.Stream()
    with sim.paused(first):
        for stream in (first, second):
            with torch.npu.stream(stream):
                graph.replay()
        assert not second.query()
    second.synchronize()
    assert x.item() == 2


def test_no_stream_of_the_pool_is_the_capturing_one():
    x, pool = torch.ones(1, device="npu"), [torch.npu.Stream() for _ in range(32)]
    with torch.npu.graph(torch.npu.NPUGraph()):
        x.add_(1)
        assert torch.npu.current_stream() not in pool


def leave_a_branch_open(x):
    side = torch.npu.Stream()
    side.wait_stream(torch.npu.current_stream())
    with torch.npu.stream(side):
        x.add_(1)


@pytest.mark.parametrize(
    ("offence", "message"),
    [
        (lambda x: x.sum().item(), "^aten::item, which waits"),
        (torch.nonzero, "^aten::nonzero, which waits"),
        (lambda x: x.masked_select(x > 0), "^aten::masked_select, which waits"),
        (lambda x: x[x > 0], "^aten::index, which waits"),
        (torch.unique, "^aten::_unique2, which waits"),
        (lambda x: x.cpu(), r"^aten::to .*cpu\(\)"),
        (lambda x: torch.npu.current_stream().synchronize(), "^Waiting for a stream"),
        (lambda x: torch.npu.graph_task_group_begin(torch.npu.current_stream()), "graph_task_group_end"),
        (lambda x: torch.npu.synchronize(), "whole device"),
        (lambda x: torch.npu.current_stream().record_event().query(), "recorded in a graph"),
        (lambda x: torch.npu.current_stream().wait_stream(torch.npu.default_stream()), "outside the graph"),
        (lambda x: torch.npu.default_stream().wait_stream(torch.npu.current_stream()), "default stream"),
        (lambda x: torch.npu.manual_seed(torch.npu.initial_seed() ^ 1), "generator's seed"),
        (lambda x: torch.optim.Adam([x]).step(), "Adam needs capturable=True"),
        (lambda x: x.to("npu:1"), "not permitted"),
        (torch.special.bessel_j0, "bessel_j0.*falls back"),
        (leave_a_branch_open, "UNJOINED"),
    ],
)
def test_what_cannot_be_captured_raises_and_leaves_the_device_usable(offence, message):
    x = torch.ones(4, device="npu")
    graph = torch.npu.NPUGraph()
    with pytest.raises(RuntimeError, match=message), torch.npu.graph(graph):
        x.mul_(7)
        offence(x)
    assert not torch.npu.is_current_stream_capturing()
    with pytest.raises(RuntimeError, match="without a preceding successful capture"):
        graph.replay()
    with torch.npu.graph(graph):
        assert torch.npu.is_current_stream_capturing()
        x.add_(1)
    graph.replay()
    assert x.tolist() == [2] * 4


def test_an_assertion_is_captured_and_fails_the_first_wait_after_its_replay():
    x, graph = torch.ones(1, device="npu"), torch.npu.NPUGraph()
    with torch.npu.graph(graph):
        torch._assert_async(x > 0, "x must be positive")
    for value in (1, -1, 1):
        x.fill_(value)
        graph.replay()
    with pytest.raises(RuntimeError, match="x must be positive"):
        torch.npu.synchronize()
    graph.replay()
    assert x.item() == 1


def test_misuse_is_refused():
    graph = torch.npu.NPUGraph()
    with pytest.raises(RuntimeError, match="non-default stream"):
        graph.capture_begin()
    with pytest.raises(RuntimeError, match="without capture_begin"):
        graph.capture_end()
    with (
        pytest.raises((RuntimeError, ValueError), match="sloppy"),
        torch.npu.graph(graph, capture_error_mode="sloppy"),
    ):
        pass
    with torch.npu.graph(graph):
        pass
    with pytest.raises(RuntimeError, match="already has a capture"), torch.npu.graph(graph):
        pass
    assert torch.npu.current_stream() == torch.npu.default_stream()


@pytest.mark.parametrize("mode", ["global", "thread_local"])
def test_the_mode_decides_whether_another_thread_may_copy(mode):
    x, outcomes = torch.ones(2, device="npu"), []

    def copy_to_the_host():
        try:
            outcomes.append(x.tolist())
        except RuntimeError as error:
            outcomes.append(str(error))

    try:
        with torch.npu.graph(torch.npu.NPUGraph(), capture_error_mode=mode):
            thread = threading.Thread(target=copy_to_the_host)
            thread.start()
            thread.join()
    except RuntimeError as error:
        assert mode == "global" and "INVALIDATED" in str(error) and "CAPTURE_MODE" in outcomes[0]
    else:
        assert mode == "thread_local" and outcomes == [[1, 1]]


@pytest.mark.sim
def test_torchs_own_graph_class_works_and_a_dump_lists_the_kernels(tmp_path):
    x = torch.ones(4, device="npu")
    graph = torch.accelerator.Graph()
    with torch.npu.stream(torch.npu.Stream()), graph:
        x.exp_()
    with sim.paused(torch.npu.current_stream()):
        graph.replay()  # does not wait
    assert x[0].item() == pytest.approx(2.71828)
    graph.debug_dump(str(tmp_path / "graph.json"))
    assert [task["name"] for task in json.loads((tmp_path / "graph.json").read_text())] == ["aclnnExp"]


def test_capture_works_when_launches_block_and_exit_survives_an_open_one():
    program = """
        x, graph, unfinished = torch.ones(4, device="npu"), torch.npu.NPUGraph(), torch.npu.NPUGraph()
        with torch.npu.graph(graph):
            x.add_(torch.ones(4).to("npu", non_blocking=True))
        graph.replay()
        assert x.tolist() == [2] * 4
        torch.npu.set_stream(torch.npu.Stream())
        unfinished.capture_begin()
        x.add_(1)
    """
    assert run(program, ASCEND_LAUNCH_BLOCKING=1).stderr == ""
