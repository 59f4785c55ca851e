"""Running a function through the graph compiler without Dynamo, whose tracing costs far more."""

import torch
from torch.fx.experimental.proxy_tensor import make_fx
from torch.utils._pytree import tree_map_only

from torch_npu._graph import compiler
from torch_npu.dynamo._executor import CompiledGraph, Settings
from torch_npu.dynamo._pieces import Pieces


def to(device, values):
    return tree_map_only(torch.Tensor, lambda tensor: tensor.to(device, copy=True), values)


class Program:
    def __init__(self, function, arguments, tracing_mode="fake", **options):
        self.graphs = []  # as optimized

        def observe(stage, graph):
            self.graphs += [graph] * (stage == "optimized")

        settings = Settings(compiler.Options(**options), observe)
        gm = make_fx(lambda *all: function(*all), tracing_mode=tracing_mode, _allow_non_fake_inputs=True)(
            *arguments
        )
        self._run = Pieces(gm, lambda piece: CompiledGraph(piece, settings))

    def __call__(self, *arguments):
        return self._run(*arguments)

    @property
    def launches(self):
        return [each.operator.removeprefix("aclnn") for graph in self.graphs for each in graph.launches()]


def check(function, *arguments, calls=3, tolerance=None, **options):
    """Compares results and arguments with the CPU's, in a plain run, a capture and a replay."""
    ours, theirs = to("npu", arguments), to("cpu", arguments)
    program = Program(function, ours, **options)
    for _ in range(calls):
        actual, expected = to("cpu", (program(*ours), ours)), (function(*theirs), theirs)
        torch.testing.assert_close(actual, expected, equal_nan=True, rtol=tolerance, atol=tolerance)
    return program
