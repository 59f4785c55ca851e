"""Capture and replay, as far as the vendor's package does the same."""

import torch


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
