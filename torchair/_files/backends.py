"""What `cache_compile` and `dynamo_export` need of a backend."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import fx

Runner = Callable[..., Any]


class Backend(NamedTuple):
    key: Callable[[], Any]  # gives all that `prepare` and `decompositions` depend on: options and functions
    prepare: Callable[[fx.GraphModule, list[Any]], None]  # edits an ATen graph before it is stored
    make_runner: Callable[[fx.GraphModule], Runner]  # for a graph with values, its static inputs marked
    uncached: Runner  # for torch.compile, when a call cannot be stored
    decompositions: Mapping[Any, Runner] = {}


class Stored:
    """Runs a graph from a file. Its nodes have no values, so it is compiled when there are inputs to infer
    them from. `static` numbers the inputs that stay where they are."""

    def __init__(self, gm: fx.GraphModule, static: Sequence[int], backend: Backend) -> None:
        self._gm, self._backend = gm, backend
        inputs = gm.graph.find_nodes(op="placeholder")
        self._static = [inputs[at] for at in static]
        self._run: Runner | None = None
        self._lock = threading.Lock()

    def __call__(self, args: Sequence[Any]) -> Any:
        with torch.no_grad(), torch._C._DisableAutocast():
            with self._lock:
                self._run = self._run or self._compile(args)
            return self._run(*args)

    def _compile(self, args: Sequence[Any]) -> Runner:
        from torch._dispatch.python import enable_python_dispatcher
        from torch.fx.experimental.symbolic_shapes import ShapeEnv
        from torch.fx.passes.fake_tensor_prop import FakeTensorProp

        from torch_npu.dynamo import _aot

        mode = torch._subclasses.FakeTensorMode(
            allow_non_fake_inputs=True, shape_env=ShapeEnv(), static_shapes=True
        )
        with enable_python_dispatcher():
            FakeTensorProp(self._gm, mode).propagate(*args)
        _aot.mark_static(self._gm, self._static)
        return self._backend.make_runner(self._gm)
