"""Streams and events. torch.Stream and torch.Event do the work; these add torch.cuda's spelling."""

import enum
import warnings
from typing import Any

import torch

from torch_npu import _C
from torch_npu.npu._devices import _existing, _lazy_init, current_device, is_initialized, set_device
from torch_npu.npu._utils import DeviceLike

_NPU = torch._C._autograd.DeviceType.PrivateUse1.value


class Event(torch.Event):
    """A point in a stream, for ordering other streams after it, waiting for it, and timing."""

    def __new__(
        cls,
        enable_timing: bool = False,
        blocking: bool = False,
        interprocess: bool = False,
        external: bool = False,
    ) -> "Event":
        if external and enable_timing:
            raise NotImplementedError("an external NPU event cannot be timed")
        if interprocess:
            raise NotImplementedError("NPU events cannot be shared between processes")
        if blocking:
            warnings.warn("Event(blocking=True) has no effect on the NPU", stacklevel=2)
        _lazy_init()
        kind = _External if external and cls is Event else cls
        if external and not issubclass(kind, _External):
            raise NotImplementedError("a subclass of Event cannot be external")
        return super().__new__(kind, "npu", enable_timing=enable_timing)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        pass

    def elapsed_time(self, end_event: torch.Event) -> float:
        """The milliseconds from this event to `end_event`. Both must be timed and complete."""
        return _C.elapsed_time(self, end_event)


class _External(Event):
    """`Event(external=True)`: in a capture, its records and waits concern the work outside the graph."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._event = _C.ExternalEvent()

    def record(self, stream: torch.Stream | None = None) -> None:
        self._event.record(current_stream() if stream is None else stream)

    def wait(self, stream: torch.Stream | None = None) -> None:
        self._event.wait(current_stream() if stream is None else stream)

    def query(self) -> bool:
        return self._event.query()

    def synchronize(self) -> None:
        self._event.synchronize()


class ExternalEvent(_External):
    """An event whose wait may come first, as in a graph. Each wait takes one record."""

    _event: "_C.Baton"

    def __new__(cls) -> "ExternalEvent":
        return super().__new__(cls, external=True)  # type: ignore[return-value]

    def __init__(self) -> None:
        self._event = _C.Baton()

    def reset(self, stream: torch.Stream | None = None) -> None:
        """Drops a record that no wait has taken. A capture needs none, since a wait resets the event."""
        self._event.reset(current_stream() if stream is None else stream)


class Stream(torch.Stream):
    """A queue of work on a device, taken in turn from a pool of STREAMS_PER_DEVICE."""

    def __new__(cls, device: DeviceLike = None, priority: int = 0, **kwargs: Any) -> "Stream":
        if "stream_id" in kwargs:
            return super().__new__(cls, **kwargs)
        return super().__new__(cls, torch.device("npu", _existing(device)), priority=priority, **kwargs)

    @property
    def priority(self) -> int:
        """Always 0: CANN gives streams no priority."""
        return 0

    @staticmethod
    def priority_range() -> tuple[int, int]:
        """The least and the greatest `priority`."""
        return 0, 0

    @property
    def npu_stream(self) -> int:
        """The aclrtStream. All that was queued before this is read has reached CANN."""
        return self.native_handle  # type: ignore[attr-defined]

    def record_event(self, event: torch.Event | None = None) -> torch.Event:
        """Records `event`, or a new one, at the end of this stream."""
        event = Event() if event is None else event
        event.record(self)
        return event

    def wait_event(self, event: torch.Event) -> None:
        """Makes this stream's later work wait for `event`."""
        event.wait(self) if isinstance(event, _External) else super().wait_event(event)

    def __repr__(self) -> str:
        return f"<torch.npu.Stream device={self.device} stream_id={self.stream_id}>"


class ExternalStream(Stream):
    """An aclrtStream that another library made, and must keep alive for as long as it is used here."""

    def __new__(cls, stream_ptr: int, device: DeviceLike = None, **kwargs: Any) -> "ExternalStream":
        if stream_ptr == 0:
            raise ValueError("ExternalStream needs an aclrtStream, not null")
        index = _existing(device)
        identity = {
            "stream_id": _C.adopt_stream(index, stream_ptr),
            "device_index": index,
            "device_type": _NPU,
        }
        return super().__new__(cls, **identity, **kwargs)  # type: ignore[return-value]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        pass


class _Reserved(enum.Enum):
    """Streams that `Stream()` never hands out. See Note [Stream ids].

    All captures of a kind take the same one, since graphs that share a pool reuse blocks only on one stream.
    """

    UPDATE, CAPTURE, COMPILED_CAPTURE = range(3)

    def on(self, device: DeviceLike = None) -> Stream:
        index = _existing(device)
        return Stream(stream_id=_C.reserved_stream_id(self.value), device_index=index, device_type=_NPU)


def get_stream_from_external(data_ptr: int, device: DeviceLike = None) -> Stream:
    """`ExternalStream(data_ptr, device)`."""
    return ExternalStream(data_ptr, device)


def current_stream(device: DeviceLike = None) -> Stream:
    """This thread's current stream on a device."""
    index = _existing(device)
    return Stream(
        stream_id=torch.accelerator.current_stream(index).stream_id, device_index=index, device_type=_NPU
    )


def default_stream(device: DeviceLike = None) -> Stream:
    """The stream that is current on a device until another is set."""
    return Stream(stream_id=0, device_index=_existing(device), device_type=_NPU)


def set_stream(stream: torch.Stream | None) -> None:
    """Makes `stream` and its device the current ones. None does nothing."""
    if stream is not None:
        _existing(stream.device)
        torch.accelerator.set_stream(stream)


def is_current_stream_capturing() -> bool:
    """Whether the current stream's work is going into a graph. Does not start the runtime."""
    return is_initialized() and torch.accelerator.current_stream().is_capturing()


def set_sync_debug_mode(debug_mode: int | str) -> None:
    """With "warn" (1) or "error" (2), reports each operation that makes the host wait for a stream."""
    modes = ("default", "warn", "error")
    if debug_mode not in (*modes, 0, 1, 2):
        raise RuntimeError(f"invalid value of debug_mode, {debug_mode!r}: expected one of {', '.join(modes)}")
    _lazy_init()
    _C.set_sync_debug_mode(modes.index(debug_mode) if isinstance(debug_mode, str) else debug_mode)


def get_sync_debug_mode() -> int:
    """The number of the mode that `set_sync_debug_mode` set."""
    return _C.sync_debug_mode()


class StreamContext:
    """A context in which a stream and its device are the current ones. None does nothing."""

    def __init__(self, stream_ctx: torch.Stream | None) -> None:
        self.stream = stream_ctx
        self._previous: list[tuple[int, Stream]] = []

    def __enter__(self) -> None:
        if self.stream is not None:
            self._previous.append((current_device(), current_stream(self.stream.device)))
            set_stream(self.stream)

    def __exit__(self, *exception: object) -> None:
        if self.stream is not None:
            device, previous = self._previous.pop()
            set_stream(previous)
            set_device(device)


def stream(stream: torch.Stream | None) -> StreamContext:
    """`with torch.npu.stream(s):` queues the block's work on `s`."""
    return StreamContext(stream)
