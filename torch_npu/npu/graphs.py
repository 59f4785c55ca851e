"""Capturing work once and replaying it, as CUDA graphs do. See docs/graph-mode.md."""

import contextlib
import gc
import os
import types
from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch.cuda.graphs import make_graphed_callables as _make_for_cuda
from torch.optim.optimizer import register_optimizer_step_pre_hook

from torch_npu import _C
from torch_npu.npu import memory, streams
from torch_npu.npu._devices import _lazy_init, synchronize
from torch_npu.npu._updates import Updates, intercepting
from torch_npu.npu.streams import is_current_stream_capturing

__all__ = [
    "NPUGraph",
    "graph",
    "graph_pool_handle",
    "graph_task_group_begin",
    "graph_task_group_end",
    "graph_task_update_begin",
    "graph_task_update_end",
    "is_current_stream_capturing",
    "make_graphed_callables",
]

_Pool = tuple[int, int]


def graph_pool_handle() -> _Pool:
    """The id of a new memory pool, for graphs to share."""
    return _C.new_pool_id()


def graph_task_group_begin(stream: torch.Stream) -> None:
    """The kernels that this thread now gives the capturing `stream` can be replaced later."""
    _C.begin_task_group(stream)


def graph_task_group_end(stream: torch.Stream) -> "_C.TaskGroup":
    """Returns the handle for `graph_task_update_begin`."""
    return _C.end_task_group(stream)


def graph_task_update_begin(stream: torch.Stream, handle: "_C.TaskGroup") -> None:
    """The kernels that this thread now gives `stream` are not run, but take the place of the group's."""
    _C.begin_task_update(stream, handle)


def graph_task_update_end(stream: torch.Stream) -> None:
    """Raises, and leaves the group as it was, unless they were the same kernels in the same order."""
    _C.end_task_update(stream)


class NPUGraph(torch._C._acceleratorGraph):
    """Device work that is captured once and replayed with one call, on the same addresses."""

    _updates: Updates | None = None

    def __new__(cls, keep_graph: bool = False) -> "NPUGraph":
        _lazy_init()
        return super().__new__(cls, keep_graph)

    def __init__(self, keep_graph: bool = False) -> None:
        super().__init__(keep_graph)

    def capture_begin(self, pool: _Pool | None = None, capture_error_mode: str = "global") -> None:  # type: ignore[override]
        """Starts to capture the current stream. `pool` is a `graph_pool_handle` or a graph's `pool`."""
        super().capture_begin(pool=pool, capture_error_mode=capture_error_mode)  # type: ignore[arg-type]

    def replay(self) -> None:
        """Queues the graph's work on the current stream."""
        if self._updates is None:
            return super().replay()
        with self._updates.replaying():
            super().replay()

    def update(self, cpu_update_input: Sequence[Mapping[str, Any]]) -> None:
        """Gives one replay's attention calls their lengths: a dict for each call, or one for all.

        It is for the replay that is waiting, or else the next. A key that is left out keeps its last value.
        """
        if self._updates is None:
            raise RuntimeError("update() needs a graph that was captured with auto_dispatch_capture=True")
        self._updates.update(cpu_update_input)

    def reset(self) -> None:
        """Waits for the replays, and frees the capture."""
        super().reset()
        self._updates = None

    def debug_dump(self, debug_path: str | os.PathLike[str]) -> None:  # type: ignore[override]
        """Has CANN write the graph's tasks as JSON."""
        super().debug_dump(os.fspath(debug_path))

    def register_generator_state(self, generator: torch.Generator) -> None:
        """Only checks its argument: a graph finds by itself the generators that it uses."""
        if generator.device.type != "npu":
            raise ValueError(f"expected an NPU generator, but got one on {generator.device}")


def _require_capturable(optimizer: torch.optim.Optimizer, *arguments: object) -> None:
    """Torch checks this only for its own devices. Every replay would repeat the step count of the capture."""
    if torch.compiler.is_compiling() or all(
        group.get("capturable", True) for group in optimizer.param_groups
    ):
        return
    if is_current_stream_capturing():
        raise RuntimeError(f"To capture step() in a graph, {type(optimizer).__name__} needs capturable=True")


class graph:
    """A context whose device work is captured into `npu_graph`, and not run."""

    def __init__(
        self,
        npu_graph: NPUGraph,
        pool: _Pool | None = None,
        stream: torch.Stream | None = None,
        auto_dispatch_capture: bool = False,
        capture_error_mode: str = "global",
    ) -> None:
        self.npu_graph = npu_graph
        self.capture_stream = streams._Reserved.CAPTURE.on() if stream is None else stream
        self.auto_dispatch_capture = auto_dispatch_capture
        self._options = pool, capture_error_mode

    def __enter__(self) -> None:
        synchronize(self.capture_stream.device)
        if torch.compiler.config.force_cudagraph_gc:
            gc.collect()
        memory.empty_cache()
        with contextlib.ExitStack() as stack:
            stack.enter_context(streams.stream(self.capture_stream))
            stack.enter_context(register_optimizer_step_pre_hook(_require_capturable))
            self.npu_graph.capture_begin(*self._options)
            self._updates = None
            if self.auto_dispatch_capture:
                self._updates = stack.enter_context(intercepting(self.capture_stream))
            self._on_stream = stack.pop_all()

    def __exit__(self, error_type: type[BaseException] | None, *error: object) -> None:
        with self._on_stream:
            updates, self._updates = self._updates, None
            if error_type:
                return self.npu_graph.reset()
            self.npu_graph.capture_end()
            if updates:
                self.npu_graph._updates = updates


class _TorchWithNpuForCuda:
    cuda = types.SimpleNamespace(
        CUDAGraph=NPUGraph, graph=graph, Stream=streams.Stream, stream=streams.stream, synchronize=synchronize
    )

    # The warm-up computes with its stand-ins for gradients, which the uninit checker would report.
    empty_like = staticmethod(torch.zeros_like)

    def is_autocast_enabled(self) -> bool:
        return torch.is_autocast_enabled("npu")

    def __getattr__(self, name: str) -> Any:
        return getattr(torch, name)


def make_graphed_callables(
    callables: Any,
    sample_args: Any,
    num_warmup_iters: int = 3,
    allow_unused_input: bool = False,
    pool: _Pool | None = None,
) -> Any:
    """As torch.cuda's: functions or modules whose forward and backward passes are graphs."""
    # Torch's own function, in which nothing but these names is particular to CUDA.
    names = {"torch": _TorchWithNpuForCuda(), "graph_pool_handle": graph_pool_handle}
    make = types.FunctionType(_make_for_cuda.__code__, _make_for_cuda.__globals__ | names)
    return make(callables, sample_args, num_warmup_iters, allow_unused_input, pool)
