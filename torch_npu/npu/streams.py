"""Streams and events. torch.Stream and torch.Event do the work; these add torch.cuda's spelling."""

import warnings
from typing import Any

import torch

from torch_npu import _C
from torch_npu.npu._devices import _existing, _lazy_init, current_device, set_device
from torch_npu.npu._utils import DeviceLike

_NPU = torch._C._autograd.DeviceType.PrivateUse1.value


class Event(torch.Event):
    """A point in a stream, for ordering other streams after it, waiting for it, and timing."""

    def __new__(
        cls, enable_timing: bool = False, blocking: bool = False, interprocess: bool = False
    ) -> "Event":
        if interprocess:
            raise NotImplementedError("NPU events cannot be shared between processes")
        if blocking:
            warnings.warn("Event(blocking=True) has no effect on the NPU", stacklevel=2)
        _lazy_init()
        return super().__new__(cls, "npu", enable_timing=enable_timing)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        pass

    def elapsed_time(self, end_event: torch.Event) -> float:
        """The milliseconds from this event to `end_event`. Both must be timed and complete."""
        return _C.elapsed_time(self, end_event)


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

    @property
    def npu_stream(self) -> int:
        """The aclrtStream. All that was queued before this is read has reached CANN."""
        return self.native_handle  # type: ignore[attr-defined]

    def record_event(self, event: torch.Event | None = None) -> torch.Event:
        """Records `event`, or a new one, at the end of this stream."""
        event = Event() if event is None else event
        event.record(self)
        return event

    def __repr__(self) -> str:
        return f"<torch.npu.Stream device={self.device} stream_id={self.stream_id}>"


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
    """False: graphs cannot be captured on the NPU."""
    return False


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
