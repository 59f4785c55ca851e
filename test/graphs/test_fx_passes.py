"""The passes that the backends share, on graphs that then run eagerly on the CPU."""

import random

import pytest
import torch
from torch.testing import assert_close

from torch_npu.dynamo import _aot, _passes
from torch_npu.dynamo._replacement import register_replacement

aten = torch.ops.aten


@torch.library.custom_op("passes::put", mutates_args=["cache"])
def put(cache: torch.Tensor, row: torch.Tensor) -> None:
    cache[0] += row


def optimized(program, *args, dynamic=False, **passes):
    """Checks the results and the inputs against eager's, and returns the operators that ran."""
    graphs = []

    def compiler(gm, inputs):
        _passes.optimize(gm, inputs, _passes.Passes(reinplace_intermediates=True, **passes))
        graphs.append(gm)
        return gm

    torch.compiler.reset()
    compiled = torch.compile(
        program, backend=lambda *given: _aot.compile_graph(*given, compiler), dynamic=dynamic, fullgraph=True
    )
    twins = [each.clone() if isinstance(each, torch.Tensor) else each for each in args]
    got, wanted = (
        [function(*own) for _ in range(2)] for function, own in [(compiled, args), (program, twins)]
    )
    assert_close((got, args), (wanted, twins))
    return [node for node in graphs[0].graph.nodes if node.op == "call_function"]


@pytest.mark.parametrize("dynamic", [False, True])
def test_a_cache_is_written_where_it_is(dynamic):
    def program(cache, row, index, at):
        old = cache[1, 2].clone()
        cache.index_copy_(2, index, row.expand(2, 5, 1, 3))
        cache[0].index_put_((index,), row)
        cache[1, 1:, at] = row
        cache[0, :, at : at + 1] += row
        cache.view(-1, 3).index_add_(0, index, row[None])
        cache.transpose(0, 1)[2, 0] = cache[1, 4]
        put(cache[1], row)
        return cache, cache[0], cache.sum(0), old + 1

    cache = torch.randn(2, 5, 7, 3)
    for node in optimized(program, cache, torch.randn(3), torch.tensor([4]), 2, dynamic=dynamic):
        value = node.meta.get("val")
        if isinstance(value, torch.Tensor) and not node.target._schema.returns[0].alias_info:
            assert value.dim() < 3 or node.target in (aten.sum.dim_IntList, aten.add.Tensor), node


STEPS = [
    "{a}.add_({b}.clone())",
    "{a}.copy_({b}.t() + 1)",
    "{a}[1:] = {b}[:-1].clone()",
    "{a}[0] = {b}[1]",
    "{a}[:, 1].mul_(2)",
    "{a}.index_fill_(0, index, 3)",
    "{a}.t().index_add_(0, index, {b}[:1] * 2)",
    "put({a}, {b}[1].clone())",
    "{t} = {a}.clone()",
    "{t} = {a}.t()",
    "{t} = {a}.index_put((index,), {b}[0])",
    "{t} = {a}.select_scatter({b}[0] + 1, 0, 0)",
    "{t} = {a}.slice_scatter({a}[:1].index_fill(1, index, 5), 0, 0, 1)",
    "total = total + {a}",
]


def check_random_program(seed):
    pick = random.Random(seed).choice
    lines = [pick(STEPS).format(a=pick("xxyuv"), b=pick("xyuv"), t=pick("uv")) for _ in range(8)]
    body = ["u, v, total = x * 2, y.clone(), 0", *lines, f"return total + {pick('xyuv')}, {pick('xyuv')}"]
    names = {"put": put}
    exec("def program(x, y, index):\n " + "\n ".join(body), names)
    args = torch.randn(3, 3), torch.randn(3, 3), torch.tensor([2])
    try:
        names["program"](*(each.clone() for each in args))
    except RuntimeError:  # operands that overlap
        return
    optimized(names["program"], *args)


@pytest.mark.parametrize("seed", range(10))
def test_random_programs_that_write(seed):
    check_random_program(seed)


def test_hooks_see_the_graph_before_and_after_the_replacements():
    def search(x, y):
        return torch.hypot(x, y).square()

    def replace(x, y):
        return x * x + y * y

    example = torch.empty(2, device="meta"), torch.empty(2, device="meta")
    assert register_replacement(search, replace, example)
    assert not register_replacement(search, replace, example, skip_duplicates=True)
    seen = []

    def look(graph):
        seen.append(len(graph.find_nodes(op="call_function", target=aten.hypot.default)))

    def pre(gm, example_inputs, config):
        look(gm.graph)
        [node] = gm.graph.find_nodes(op="call_function", target=aten.neg.default)
        with gm.graph.inserting_after(node):
            node.replace_all_uses_with(gm.graph.call_function(aten.mul.Tensor, (node.args[0], -1)))

    nodes = optimized(lambda x, y: -search(x, y), *torch.randn(2, 4, 3), pre=pre, post=look, dynamic=True)
    assert seen == [1, 0]
    assert {node.target for node in nodes} == {aten.mul.Tensor, aten.add.Tensor}
