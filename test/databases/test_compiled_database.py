"""OpInfo entries and their gradients through the graph compiler, against eager mode on the device."""

import pytest
import torch
from comparison import assert_close, each_tensor, moved, spread
from entries import ENTRIES, RESIZING, UNINITIALIZED, arguments, samples_of
from torch.fx.experimental.proxy_tensor import make_fx
from torch.utils._pytree import tree_flatten, tree_leaves, tree_unflatten

from torch_npu.dynamo._executor import CompiledGraph, Settings
from torch_npu.dynamo._pieces import Pieces

pytestmark = [pytest.mark.falls_back, pytest.mark.filterwarnings("ignore"), pytest.mark.share(16)]

LEFT_OUT = {*UNINITIALIZED, *RESIZING}


def with_gradients(op, tree, leaves):
    def function(*tensors):
        given = iter(tensors)
        args, kwargs = tree_unflatten([next(given) if torch.is_tensor(x) else x for x in leaves], tree)
        results = [each for each in tree_leaves(op(*args, **kwargs)) if torch.is_tensor(each)]
        outputs = [each for each in results if each.requires_grad]
        inputs = [each for each in tensors if each.requires_grad]
        if inputs and outputs:
            weights = [torch.ones_like(each) for each in outputs]
            results += torch.autograd.grad(outputs, inputs, weights, allow_unused=True)
        return results

    return function


@pytest.mark.parametrize(
    "op",
    [
        pytest.param(op, id=name)
        for name, op in ENTRIES.items()
        if torch.float32 in op.supported_dtypes("cpu") and op.name not in LEFT_OUT
    ],
)
def test_compiled(op):
    def seeded(function, tensors):
        torch.manual_seed(42)  # as the database does around a random operator
        return each_tensor(lambda result: result.detach().cpu(), list(function(*tensors)))

    compared = 0
    for sample in spread(samples_of(op, torch.float32), 2):
        leaves, tree = tree_flatten(arguments(op, sample), lambda each: isinstance(each, torch.Size))
        tensors = list(filter(torch.is_tensor, leaves))
        try:
            gm = make_fx(with_gradients(op, tree, moved(leaves, "npu")), tracing_mode="fake")(
                *moved(tensors, "npu")
            )
            with torch.no_grad():
                want = seeded(gm, moved(tensors, "npu"))
        except Exception:
            continue  # it cannot be traced
        with torch.no_grad():
            got = seeded(Pieces(gm, lambda piece: CompiledGraph(piece, Settings())), moved(tensors, "npu"))
        assert_close(got, want)
        compared += 1
    if not compared:
        pytest.skip("it cannot be traced")
