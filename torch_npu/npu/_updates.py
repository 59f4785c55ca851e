"""`auto_dispatch_capture` and `NPUGraph.update`: attention whose lengths change between replays.

In the graph each call waits for an event, which its update records. A call that CANN's kernel takes is a task
group. Any other is a composition whose launches depend on the lengths, so the graph leaves a gap for it, and
the update runs it there, on another stream.
"""

import contextlib
import functools
import threading
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import torch
from torch import Tensor

from torch_npu import _C
from torch_npu._fused import attention_forms as attention
from torch_npu.npu import streams

_PACKET = attention.npu_fused_infer_attention_score
_KEYS = {each.name for each in _PACKET.default._schema.arguments if each.kwarg_only}


def _frozen(name: str, value: Any) -> Any:
    """So that the caller may go on to change its list, or its tensor's shape."""
    if name.startswith("actual_") and hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, list | tuple):
        return [_frozen("", each) for each in value]
    return value.detach() if isinstance(value, Tensor) else value


class _Call:
    def __init__(self, arguments: dict[str, Any], stream: streams.Stream, is_fused: bool) -> None:
        self.arguments = arguments
        self.updated = _C.Baton()
        self.reached = None if is_fused else _C.Baton()
        if self.reached:
            # The gap's writes are queued after the replay's reads, which the uninit checker would report.
            for tensor in arguments["out"][: 1 + arguments.get("softmax_lse_flag", False)]:
                tensor.zero_()
            self.reached.record(stream)
        self.updated.wait(stream)
        if is_fused:
            _C.begin_task_group(stream)
            _PACKET.out(**arguments)
            self.group = _C.end_task_group(stream)

    def update(self, changes: dict[str, Any], stream: streams.Stream) -> bool:
        """False if it has to be called again, once its replay has been queued."""
        arguments = self.arguments | changes
        if not self.reached:
            _C.begin_task_update(stream, self.group)
            try:
                _PACKET.out(**arguments)
                _C.end_task_update(stream)
            finally:
                _C.cancel_task_update()
        elif self.updated.is_awaited():
            if self.reached.is_recorded():
                self.reached.wait(stream)
            _PACKET.out(**arguments)
        else:
            attention.check_lengths(arguments)
            self.arguments = arguments
            return False
        self.arguments = arguments
        self.updated.record(stream)
        return True


class Updates:
    """The attention calls of one graph."""

    def __init__(self, device: int) -> None:
        self._stream = streams._Reserved.UPDATE.on(device)
        self._calls: list[_Call] = []
        self._deferred: list[_Call] = []
        self._workspaces: dict[streams.Stream, Tensor] = {}
        self._lock = threading.RLock()
        self.is_capturing_a_call = False

    def capture(self, arguments: dict[str, Any], stream: streams.Stream) -> tuple[Tensor, ...]:
        out, workspace = arguments.pop("out", None), arguments.pop("workspace", None)
        attention.check_lengths(arguments)
        out = out or attention.new_results(arguments)
        largest = attention._npu_fused_infer_attention_score_get_max_workspace(**arguments)
        if workspace is None:
            # A stream's calls run one after another, so they can share it.
            workspace = max(self._workspaces.get(stream, largest), largest, key=len)
            self._workspaces[stream] = workspace
        arguments |= {"out": out, "workspace": workspace}
        self._calls.append(_Call({k: _frozen(k, v) for k, v in arguments.items()}, stream, len(largest) > 0))
        return tuple(out)

    def update(self, inputs: Sequence[Mapping[str, Any]]) -> None:
        if not isinstance(inputs, Sequence) or not all(isinstance(each, Mapping) for each in inputs):
            raise TypeError("cpu_update_input must be a list of dicts")
        if len(inputs) not in (1, len(self._calls)):
            raise RuntimeError(
                f"The graph has {len(self._calls)} attention calls, so cpu_update_input needs that many "
                f"dicts or one for all, but has {len(inputs)}"
            )
        changes = [{attention.V2_NAMES.get(k, k): _frozen(k, v) for k, v in each.items()} for each in inputs]
        if unknown := {key for each in changes for key in each} - _KEYS:
            raise ValueError(f"attention has no argument {', '.join(sorted(map(repr, unknown)))} to update")
        with self._lock:
            work = list(zip(self._calls, changes * len(self._calls) if len(changes) == 1 else changes))  # noqa: B905
            # After an update that failed half way, only the later calls still hold the replay up.
            self._issue([pair for pair in work if pair[0].updated.is_awaited()] or work)

    @contextlib.contextmanager
    def replaying(self) -> Iterator[None]:
        with self._lock:
            if self._calls and self._calls[-1].updated.is_awaited():
                raise RuntimeError("The graph's last replay is still waiting: each replay needs one update()")
            for call in self._calls:
                if call.reached:  # left recorded if the last replay went on without its update
                    call.reached.reset(streams.current_stream(self._stream.device))
            yield
            if self._deferred:
                self._issue([(call, {}) for call in self._deferred])

    def _issue(self, work: list[tuple[_Call, dict[str, Any]]]) -> None:
        if not all(call.updated.is_awaited() for call, _ in work):
            for call in self._calls:  # so that no replay takes half of an update that fails
                call.updated.reset(self._stream)
        self._deferred = []
        with streams.stream(self._stream), torch.inference_mode():
            self._deferred = [call for call, changes in work if not call.update(changes, self._stream)]


_under_way: dict[int, Updates] = {}  # by capture
_interception = contextlib.ExitStack()
_interception_lock = threading.Lock()


def _intercept(operator: Any, keys: Any, query: Tensor, key: Tensor, value: Tensor, **kwargs: Any) -> Any:
    stream = streams.current_stream(query.device) if query.device.type == "npu" else None
    updates = None if stream is None else _under_way.get(_C.capture_of(stream))
    if stream is None or updates is None or updates.is_capturing_a_call:
        below = keys.remove(torch.DispatchKey.BackendSelect)
        return operator.redispatch(below, query, key, value, **kwargs)
    updates.is_capturing_a_call = True
    try:
        return updates.capture({"query": query, "key": key, "value": value, **kwargs}, stream)
    finally:
        updates.is_capturing_a_call = False


@contextlib.contextmanager
def intercepting(stream: torch.Stream) -> Iterator[Updates]:
    """Takes the attention calls of the capture that `stream` is in.

    With a kernel and not a dispatch mode, which would miss calls inside other operators, slow all the rest,
    and keep torch.compile from running.
    """
    capture = _C.capture_of(stream)
    with _interception_lock:
        if not _under_way:
            library = _interception.enter_context(torch.library._scoped_library("npu", "IMPL"))
            for operator in (_PACKET.default, _PACKET.out):
                library.impl(
                    operator, functools.partial(_intercept, operator), "BackendSelect", with_keyset=True
                )
        updates = _under_way[capture] = Updates(stream.device_index)
    try:
        yield updates
    finally:
        with _interception_lock:
            del _under_way[capture]
            if not _under_way:
                _interception.close()
