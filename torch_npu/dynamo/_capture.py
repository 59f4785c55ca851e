"""Running an ATen graph by capture and replay.

The first call with a key runs eagerly, and that is its result. The graph is captured afterwards, which runs
nothing. So whatever is set up at first use is set up outside the capture, and nothing is written twice.
"""

import contextlib
import gc
import operator
import threading
import weakref
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import Any

import torch
from torch import Tensor, fx
from torch.fx.experimental.symbolic_shapes import free_symbols
from torch.multiprocessing.reductions import StorageWeakRef

from torch_npu import npu
from torch_npu.dynamo import _aliases, _aot, _fitness
from torch_npu.dynamo._lengths import Lengths
from torch_npu.dynamo._notices import warn_once
from torch_npu.dynamo._options import CompilerConfig
from torch_npu.dynamo._outputs import Outputs
from torch_npu.dynamo._pieces import Unfit
from torch_npu.npu.streams import _Reserved

OWNER = "npu_owner"  # in a node's meta: the name of its memory's owner in the whole graph

_current_stream = torch._C._accelerator_getStream
_capturing = threading.Lock()


class Turns:
    """Graphs that share memory replay one after another, from whichever threads and streams."""

    def __init__(self, pool: tuple[int, int] | None) -> None:
        self.pool = pool
        self.lock = threading.RLock()
        self.stream: torch.Stream | None = None

    def move_to(self, stream: torch.Stream) -> None:
        if self.stream is not None:
            stream.wait_stream(self.stream)
        self.stream = stream

    @staticmethod
    def of(pool: tuple[int, int] | None, device: int) -> "Turns":
        return Turns(None) if pool is None else _turns.setdefault((pool, device), Turns(pool))


_turns: "weakref.WeakValueDictionary[Hashable, Turns]" = weakref.WeakValueDictionary()


def _picker(places: Sequence[int]) -> Callable[[Sequence[Any]], Sequence[Any]]:
    if len(places) > 1:
        return operator.itemgetter(*places)
    return operator.itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


def _span(tensor: Tensor) -> Tensor:
    """All memory from the first element to the last. Unlike an expanded tensor, it can be written to."""
    last = sum((size - 1) * stride for size, stride in zip(tensor.shape, tensor.stride(), strict=True))
    return tensor.as_strided([last + 1 if tensor.numel() else 0], [1])


def _may_overlap(tensor: Tensor) -> bool:
    reach = 1
    for stride, size in sorted(zip(tensor.stride(), tensor.shape, strict=True)):
        if size > 1 and stride < reach:
            return True
        reach += (size - 1) * stride
    return False


class _Buffers:
    """Where the captures of one set of shapes read the inputs that are copied."""

    def __init__(self, places: Sequence[int], args: Sequence[Any]) -> None:
        self.tensors = {
            at: torch.empty_strided(each.shape, each.stride(), dtype=each.dtype, device=each.device)
            for at, each in zip(places, _picker(places)(args), strict=True)
        }
        plain = [at for at in places if not _may_overlap(args[at])]
        self._plain = [(at, self.tensors[at]) for at in plain]
        self._spans = [(at, _span(self.tensors[at])) for at in places if at not in plain]

    def fill(self, args: Sequence[Any]) -> None:
        for at, buffer in self._plain:
            buffer.copy_(args[at])
        for at, buffer in self._spans:
            buffer.copy_(_span(args[at]))


class _Capture:
    def __init__(
        self, graph: npu.NPUGraph, buffers: _Buffers, outputs: Outputs, used: Sequence[Tensor]
    ) -> None:
        self.graph = graph  # first, so that it goes first: that waits for its replay
        self.buffers, self.outputs = buffers, outputs
        self.replays = 0
        self._storages = [StorageWeakRef(tensor.untyped_storage()) for tensor in used]

    def is_spent(self) -> bool:
        """Whether it has served, and some tensor that it used is gone. Others hold their place, or inputs
        that are new at every call would be captured for ever."""
        return self.replays > 0 and any(storage.expired() for storage in self._storages)


class _Recorder(fx.Interpreter):
    def __init__(self, gm: fx.GraphModule) -> None:
        super().__init__(gm)
        self.extra_traceback = False
        self.refused: fx.Node | None = None

    def run_node(self, node: fx.Node) -> Any:
        self.refused = node
        result = super().run_node(node)
        self.refused = None
        return result


@contextlib.contextmanager
def _capture_into(
    graph: npu.NPUGraph, device: int, pool: Any, error_mode: str, is_updated: bool
) -> Iterator[None]:
    """`torch.npu.graph`, less its wait for the device and its emptying of the cache where that will do."""
    with _capturing, contextlib.ExitStack() as stack:
        if gc.isenabled():  # it might destroy another graph, which waits
            gc.disable()
            stack.callback(gc.enable)
        stream = _Reserved.COMPILED_CAPTURE.on(device)
        if is_updated:
            with npu.graph(graph, pool, stream, True, error_mode):
                yield
            return
        stack.enter_context(npu.stream(stream))
        graph.capture_begin(pool, error_mode)
        try:
            yield
        except BaseException:
            graph.reset()
            raise
        graph.capture_end()


class CapturedGraph:
    """A runner for `Pieces`. `gm` launches on `device` alone and returns a flat sequence.

    Parameters, buffers and inputs that are written to are used where they are, and their addresses are part
    of a capture's key, beside shapes and host scalars but for attention's lengths. Other inputs are copied.
    `is_guarded` says that each input has the shape and dtype that it was traced with, but for its symbols.
    """

    def __init__(
        self,
        gm: fx.GraphModule,
        device: int,
        config: CompilerConfig,
        turns: Turns,
        clones: bool,
        is_guarded: bool,
    ) -> None:
        self._gm, self._device, self._config, self._turns = gm, device, config, turns
        self._clones, self._is_guarded = clones, is_guarded
        self._inputs = gm.graph.find_nodes(op="placeholder")
        self._captures: dict[Hashable, _Capture] = {}
        self._buffers: weakref.WeakValueDictionary[Hashable, _Buffers] = weakref.WeakValueDictionary()
        self._unfit: dict[fx.Node, str] | None = None

        output = gm.graph.output_node()
        used = {at: node for at, node in enumerate(self._inputs) if node.users.keys() - {output}}
        values = {at: node.meta.get("val") for at, node in used.items()}
        scalars = [at for at, value in values.items() if _fitness.is_host_scalar(value)]
        integers = [at for at in scalars if isinstance(values[at], int | torch.SymInt)]
        self._lengths = Lengths(gm.graph)
        self._integers = _picker([at for at in integers if at not in self._lengths.places])
        self._other_scalars = [at for at in scalars if at not in integers]
        self._tensors = [at for at in used if at not in scalars]
        changing = {node.meta.get(OWNER) for node in _aliases.written_owners(gm.graph)}
        # `as_strided` counts from the start of the storage, which a copy does not keep.
        anchored = {
            _aliases.owner(n.args[0]) for n in gm.graph.nodes if "as_strided" in str(n.target) and n.args
        }
        self._fixed = {
            at
            for at in self._tensors
            if used[at].meta.get(_aot.STATIC) or used[at].meta.get(OWNER) in changing or used[at] in anchored
        }
        self._arrange(set() if not config.clone_input else set(self._tensors) - self._fixed)
        self._first_addresses: dict[Hashable, dict[int, int]] = {}

    def _arrange(self, copied: set[int]) -> None:
        def is_settled(at: int) -> bool:
            meta = self._inputs[at].meta
            return self._is_guarded and bool(meta.get(_aot.STATIC)) and not free_symbols(meta["val"])

        self._copied = sorted(copied)
        self._in_place = _picker([at for at in self._tensors if at not in copied])
        self._shaped = _picker([at for at in self._tensors if not is_settled(at)])

    def _key(self, args: Sequence[Any]) -> tuple[Hashable, Hashable]:
        shapes: list[Any] = [(each.shape, each.stride(), each.dtype) for each in self._shaped(args)]
        for at in self._other_scalars:  # as text, in which NaN equals itself and the zeros differ
            shapes.append(repr(args[at].item() if isinstance(args[at], Tensor) else args[at]))
        return (*shapes, *self._integers(args)), tuple(map(Tensor.data_ptr, self._in_place(args)))

    def __call__(self, *args: Any) -> Sequence[Any]:
        stream = _current_stream(self._device)
        if stream.is_capturing():  # the caller's own graph takes the work
            return self._run_eagerly(args)
        turns = self._turns
        with turns.lock:
            if turns.stream is None or stream != turns.stream:  # to torch, no stream differs from None
                turns.move_to(stream)
            key = self._key(args)
            capture = self._captures.get(key)
            if capture is None:
                return self._run_first(key, args)
            if self._config.force_recapture:
                capture = self._captures[key] = self._capture(args)
            capture.buffers.fill(args)
            if self._lengths.places:
                capture.graph.update(self._lengths.of(args))
            capture.graph.replay()
            capture.replays += 1
            return capture.outputs.hand_over(args)

    def _run_eagerly(self, args: Sequence[Any]) -> Sequence[Any]:
        with npu.device(self._device), torch._C._DisableAutocast():
            return self._gm.forward(*args)

    def _run_first(self, key: tuple[Hashable, Hashable], args: Sequence[Any]) -> Sequence[Any]:
        if self._unfit is not None:
            raise Unfit(self._unfit)
        results = self._run_eagerly(args)
        if not self._config.clone_input and self._start_copying_what_moved(key[0], args):
            key = self._key(args)
        if not self._make_room():
            return results
        try:
            capture = self._captures[key] = self._capture(args)
        except Unfit as unfit:
            self._unfit = unfit.nodes  # for the next call: this one has had its effects
            self._captures.clear()
            return results
        if self._clones:
            return results
        capture.outputs.fill(results)
        return capture.outputs.hand_over(args)

    def _start_copying_what_moved(self, shapes: Hashable, args: Sequence[Any]) -> bool:
        now = {at: args[at].data_ptr() for at in self._tensors if at not in {*self._fixed, *self._copied}}
        first = self._first_addresses.get(shapes, now)
        if len(self._first_addresses) < self._config.capture_limit:
            self._first_addresses[shapes] = first
        if moved := {at for at, address in now.items() if first[at] != address}:
            self._captures.clear()
            self._arrange({*self._copied, *moved})
        return bool(moved)

    def _make_room(self) -> bool:
        limit = self._config.capture_limit
        if len(self._captures) >= limit:
            self._captures = {key: each for key, each in self._captures.items() if not each.is_spent()}
        if len(self._captures) >= limit:
            warn_once(
                f"npugraph_ex: a graph has reached its capture_limit of {limit}. Its calls with other "
                "shapes, numbers or addresses than those captured run eagerly"
            )
        return len(self._captures) < limit

    def _capture(self, args: Sequence[Any]) -> _Capture:
        graph, recorder = npu.NPUGraph(), _Recorder(self._gm)
        # What is kept must be writable outside inference mode too.
        with torch.inference_mode(False), torch.no_grad(), torch._C._DisableAutocast():
            layouts = tuple((at, args[at].shape, args[at].stride(), args[at].dtype) for at in self._copied)
            if (buffers := self._buffers.get(layouts)) is None:
                buffers = self._buffers[layouts] = _Buffers(self._copied, args)
        inputs = [buffers.tensors.get(at, each) for at, each in enumerate(args)]
        how = self._turns.pool, self._config.capture_error_mode, bool(self._lengths.places)
        try:
            with torch._C._DisableAutocast(), _capture_into(graph, self._device, *how):
                results = recorder.run(*inputs)
        except Exception as error:  # the same call has just run eagerly, so the capture is the cause
            raise Unfit(self._blame(recorder.refused, error)) from error
        with torch.inference_mode(False), torch.no_grad():
            outputs = Outputs(
                self._gm.graph, dict(zip(self._inputs, inputs, strict=True)), results, self._clones
            )
        return _Capture(graph, buffers, outputs, self._in_place(args))

    def _blame(self, refused: fx.Node | None, error: Exception) -> dict[fx.Node, str]:
        """With the refused node go those like it, or each of them would take one more call to find."""
        reason = str(error).partition("\n")[0]
        if refused is None or isinstance(error, torch.OutOfMemoryError):
            warn_once(f"npugraph_ex: a graph runs eagerly, since its capture failed: {reason}")
            return {}

        def kind(node: fx.Node) -> Any:
            return node.target, [tensor.dtype for tensor in _fitness.tensors_of(*node.all_input_nodes)]

        return {node: reason for node in self._gm.graph.nodes if kind(node) == kind(refused)}
