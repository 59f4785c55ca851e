"""Capture and replay, as far as the vendor's package does the same."""

import pytest
import torch

import torch_npu


def captured(function, **options):
    graph = torch.npu.NPUGraph()
    with torch.npu.graph(graph, **options):
        result = function()
    return graph, result


def test_a_replay_reads_the_inputs_anew_and_the_capture_runs_nothing():
    layer = torch.nn.Sequential(
        torch.nn.Linear(8, 16), torch.nn.ReLU(), torch.nn.Linear(16, 4)
    ).requires_grad_(False)
    batches = torch.randn(3, 2, 8)
    expected = layer(batches)
    layer.npu()
    static, count = torch.zeros(2, 8, device="npu"), torch.zeros(1, device="npu")
    graph, (output, _) = captured(lambda: (layer(static), count.add_(1)))
    assert count.item() == 0
    for batch, wanted in zip(batches, expected, strict=True):
        static.copy_(batch)
        graph.replay()
        torch.testing.assert_close(output.cpu(), wanted)
    assert count.item() == 3


def test_side_streams_are_part_of_the_graph():
    x, side = torch.ones(64, device="npu"), torch.npu.Stream()

    def forked():
        main, doubled = torch.npu.current_stream(), x * 2
        side.wait_stream(main)
        with torch.npu.stream(side):
            branch = doubled + 1
        tripled = x * 3
        main.wait_stream(side)
        return branch * tripled

    graph, result = captured(forked)
    for value in (1, 5):
        x.fill_(value)
        graph.replay()
        assert result.cpu().eq((2 * value + 1) * 3 * value).all()


def test_each_replay_draws_fresh_numbers_that_a_seed_repeats():
    odds = torch.ones(4, 1000, device="npu")

    def draw():
        return [
            torch.empty(400, device="npu").uniform_(2, 3),
            torch.empty(400, device="npu").normal_(10, 1),
            torch.empty(400, device="npu", dtype=torch.int64).random_(0, 101),
            torch.multinomial(odds, 100, replacement=True),
            torch.nn.functional.dropout(odds, 0.5),
        ]

    graph, drawn = captured(draw)

    def replay():
        graph.replay()
        return [tensor.cpu() for tensor in drawn]

    torch.manual_seed(3)
    first, second = replay(), replay()
    assert not any(map(torch.equal, first, second))
    torch.manual_seed(3)
    assert all(map(torch.equal, first, replay()))
    means = torch.stack([tensor.float().mean() for tensor in second])
    torch.testing.assert_close(means, torch.tensor([2.5, 10, 50, 500, 1]), rtol=0.12, atol=0)


class Decoding:
    """One query for each of two sequences."""

    def __init__(self):
        self.host = [torch.randn(2, 4, length, 32).half() for length in (1, 16, 16)]
        self.tensors = [tensor.npu() for tensor in self.host]

    def options(self, lengths):
        return {"num_heads": 4, "input_layout": "BNSD", "scale": 0.2, "actual_seq_lengths_kv": lengths}

    def check(self, result, lengths, factor=1):
        q, k, v = (tensor.double() for tensor in self.host)
        shown = (torch.arange(16) < torch.tensor(lengths)[:, None])[:, None, None]
        expected = torch.nn.functional.scaled_dot_product_attention(q, k, v, shown, scale=0.2) * factor
        torch.testing.assert_close(result.cpu().double(), expected, rtol=1e-2, atol=1e-2)


ORDERS = pytest.mark.parametrize("order", [1, -1], ids=["update first", "replay first"])


@ORDERS
def test_an_update_changes_the_lengths_of_each_attention_call(order):
    case = Decoding()

    def attend():
        return 2 * torch_npu.npu_fused_infer_attention_score(*case.tensors, **case.options([16, 16]))[0]

    graph, results = captured(lambda: [attend(), attend()], auto_dispatch_capture=True)
    for lengths in ([[3, 9]], [[16, 1], [5, 6]], [[2, 2]]):
        inputs = [{"actual_seq_lengths_kv": each} for each in lengths]
        for step in (lambda inputs=inputs: graph.update(cpu_update_input=inputs), graph.replay)[::order]:
            step()
        case.check(results[0], lengths[0], 2)
        case.check(results[1], lengths[-1], 2)


@ORDERS
def test_a_task_group_is_updated_by_hand(order):
    case, event, side = Decoding(), torch.npu.ExternalEvent(), torch.npu.Stream()
    workspace = torch_npu._npu_fused_infer_attention_score_get_max_workspace(
        *case.tensors, **case.options([1, 1])
    )
    out = [torch.empty_like(case.tensors[0]), torch.empty(0, device="npu")]

    def attend(lengths):
        torch_npu.npu_fused_infer_attention_score.out(
            *case.tensors, **case.options(lengths), workspace=workspace, out=out
        )

    def capture():
        stream = torch.npu.current_stream()
        event.wait(stream)
        event.reset(stream)
        torch.npu.graph_task_group_begin(stream)
        attend([1, 1])
        return torch.npu.graph_task_group_end(stream)

    def update():
        with torch.npu.stream(side):
            torch.npu.graph_task_update_begin(side, handle)
            attend(lengths)
            torch.npu.graph_task_update_end(side)
            event.record(side)

    graph, handle = captured(capture)
    for lengths in ([4, 16], [11, 2]):
        for step in (update, graph.replay)[::order]:
            step()
        case.check(out[0], lengths)
