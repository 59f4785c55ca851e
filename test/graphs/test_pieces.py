"""Splitting a graph around the nodes that a runner refuses."""

import weakref

import torch
from torch.fx.experimental.proxy_tensor import make_fx
from torch.testing import assert_close

from torch_npu.dynamo._pieces import Pieces, Unfit

aten = torch.ops.aten


def refusing(target, calls, when=lambda *args: True):
    def make_runner(gm):
        def run(*args):
            if (nodes := gm.graph.find_nodes(op="call_function", target=target)) and when(*args):
                raise Unfit(dict.fromkeys(nodes, "refused"))
            calls.append(gm)
            return gm(*args)

        return run

    return make_runner


def test_sizes_views_and_writes_cross_pieces():
    def program(x):
        rows = x.shape[0] * 2
        values, indices = (x + torch.tensor([1.0, 2.0])).max(1)
        row = x[0]
        waves = x.sin()
        row.add_(1)
        return values * rows, None, indices, waves + x, rows

    gm = make_fx(program, tracing_mode="symbolic")(torch.randn(3, 2))
    calls = []
    pieces = Pieces(gm, refusing(aten.sin.default, calls, lambda x: len(x) > 3))
    for rows, count in [(3, 1), (4, 2), (3, 2)]:
        calls.clear()
        x = torch.randn(rows, 2)
        twin = x.clone()
        assert_close((pieces(x), x), (program(twin), twin))
        assert len(calls) == count


def test_a_value_is_dropped_after_its_last_use():
    gm = make_fx(lambda x: (x + 1).sin().cos().sin().exp())(torch.ones(2))
    made, alive = [], []

    def make_runner(gm):
        if nodes := gm.graph.find_nodes(op="call_function", target=aten.sin.default):
            raise Unfit(dict.fromkeys(nodes, "refused"))

        def run(*args):
            alive.append(sum(each() is not None for each in made))
            results = gm(*args)
            made.extend(map(weakref.ref, results))
            return results

        return run

    assert_close(Pieces(gm, make_runner)(torch.ones(2)), gm(torch.ones(2)))
    assert alive == [0, 0, 0]
