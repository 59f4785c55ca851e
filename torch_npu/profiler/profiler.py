"""`profile`, `schedule` and the trace handler, with the vendor's signatures and folders."""

import atexit
import datetime
import gzip
import json
import os
import socket
import tempfile
import threading
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import torch
from torch.profiler import ProfilerAction, ProfilerActivity, supported_activities

from torch_npu.npu import _ranges
from torch_npu.profiler import _tables
from torch_npu.profiler.experimental_config import (
    ExportType,
    ProfilerLevel,
    _ExperimentalConfig,
    _export_types,
    _warn_no_effect,
)
from torch_npu.version import __version__

__all__ = ["analyse", "profile", "schedule", "supported_activities", "tensorboard_trace_handler"]


class schedule:
    """As `torch.profiler.schedule`, with the vendor's order of arguments."""

    def __init__(
        self,
        wait: int,
        active: int,
        warmup: int = 0,
        repeat: int = 0,
        skip_first: int = 0,
        skip_first_wait: int = 0,
    ) -> None:
        counts = {
            "wait": wait,
            "active": active,
            "warmup": warmup,
            "repeat": repeat,
            "skip_first": skip_first,
            "skip_first_wait": skip_first_wait,
        }
        for name, count in counts.items():
            if not isinstance(count, int) or count < int(name == "active"):
                raise ValueError(
                    f"{name}={count!r}: expected a whole number, at least {int(name == 'active')}"
                )
        vars(self).update(counts)
        self._action = torch.profiler.schedule(**counts)

    def __call__(self, step: int) -> ProfilerAction:
        if step < 0:
            raise ValueError(f"step={step}: expected 0 or more")
        return self._action(step)


class profile(torch.profiler.profile):
    """`torch.profiler.profile` with the vendor's arguments, so it has `key_averages()` and `events()` too."""

    def __init__(
        self,
        *,
        activities: Iterable[ProfilerActivity] | None = None,
        schedule: Callable[[int], ProfilerAction] | None = None,
        on_trace_ready: Callable[..., Any] | None = None,
        record_shapes: bool = False,
        profile_memory: bool = False,
        with_stack: bool = False,
        with_flops: bool = False,
        with_modules: bool = False,
        experimental_config: _ExperimentalConfig | None = None,
        execution_trace_observer: Any = None,
        custom_trace_id_callback: Callable[[], str] | None = None,
        use_cuda: bool | None = None,
    ) -> None:
        self._config = _ExperimentalConfig() if experimental_config is None else experimental_config
        if not isinstance(self._config, _ExperimentalConfig):
            raise TypeError(f"expected a torch_npu.profiler._ExperimentalConfig, but got {self._config!r}")
        for name, function in (("schedule", schedule), ("on_trace_ready", on_trace_ready)):
            if function is not None and not callable(function):
                raise TypeError(f"{name}={function!r}: expected something to call")
        if use_cuda is not None:
            warnings.warn("use_cuda has no effect; use activities", stacklevel=2)
        wanted: list[Any] = list(dict.fromkeys(activities or ())) or list(supported_activities())
        npu = ProfilerActivity.PrivateUse1
        if self._config.profiler_level == ProfilerLevel.Level_none:
            wanted = [{npu: ["GPU_USER_ANNOTATION"]} if one == npu else one for one in wanted]
        super().__init__(
            activities=wanted,
            schedule=schedule,
            on_trace_ready=on_trace_ready,
            record_shapes=bool(record_shapes),
            profile_memory=bool(profile_memory),
            with_stack=bool(with_stack),
            with_flops=bool(with_flops),
            with_modules=bool(with_modules),
            # Without this, `export_stacks` writes an empty file.
            experimental_config=torch.profiler._ExperimentalConfig(verbose=bool(with_stack)),
            execution_trace_observer=execution_trace_observer,
            custom_trace_id_callback=custom_trace_id_callback,
        )
        self._metadata: dict[str, Any] = {}
        self._exported: bytes | None = None
        self._running = False

    def start(self) -> None:
        super().start()
        self._running = True
        # The vendor's scripts may leave it running, and torch's profiler then crashes as the process ends.
        atexit.register(self.stop)

    def stop(self) -> None:
        if self._running:
            self._running = False
            atexit.unregister(self.stop)
            super().stop()

    def step(self) -> None:
        if self._running:
            super().step()
        else:
            warnings.warn("step() has no effect, since the profile is not running", stacklevel=2)

    def start_trace(self) -> None:
        self._exported = None
        _ranges.shows_domain = self._config._shows_domain
        super().start_trace()

    def stop_trace(self) -> None:
        _ranges.shows_domain = None
        super().stop_trace()

    def add_metadata(self, key: str, value: str) -> None:
        self.add_metadata_json(key, json.dumps(value))

    def add_metadata_json(self, key: str, value: str) -> None:
        """At any time: it goes with the present trace and with every later one."""
        self._metadata[key] = json.loads(value)

    def export_chrome_trace(self, output_path: str) -> None:  # type: ignore[override]
        """Unlike torch's, any number of times, and after a handler has saved the trace."""
        if self._exported is None:
            with tempfile.TemporaryDirectory() as folder:
                super().export_chrome_trace(saved := os.path.join(folder, "trace.json"))
                self._exported = Path(saved).read_bytes()
        # The trace is one object, and may be too large to parse for the sake of a few keys.
        keys = "".join(f"{json.dumps(key)}: {json.dumps(value)}, " for key, value in self._metadata.items())
        with (gzip.open if str(output_path).endswith(".gz") else open)(output_path, "wb") as file:
            file.write(self._exported.replace(b"{", b"{" + keys.encode(), 1))

    def export_stacks(self, output_path: str, metric: str = "self_cpu_time_total") -> None:
        if not self.with_stack:
            raise RuntimeError("export_stacks needs a profile made with with_stack=True")
        super().export_stacks(output_path, metric.replace("_npu_", "_privateuse1_"))


def tensorboard_trace_handler(
    dir_name: str | None = None,
    worker_name: str | None = None,
    analyse_flag: bool = True,
    async_mode: bool = False,
) -> Callable[[torch.profiler.profile], None]:
    """Saves each trace in a new folder, `<worker>_<pid>_<time>_ascend_pt`, and `analyse`s it.

    With `async_mode` that is done on a thread, which the process waits for at its end.
    """
    if worker_name is not None and (not isinstance(worker_name, str) or os.sep in worker_name):
        raise ValueError(f"worker_name={worker_name!r}: expected a name without {os.sep!r}")
    if not dir_name:
        work = os.environ.get("ASCEND_WORK_PATH")
        dir_name = os.path.join(work, "profiling_data") if work else "."
    root = Path(dir_name).absolute()
    if root.exists() and not root.is_dir():
        raise NotADirectoryError(f"dir_name={dir_name!r} is not a folder")

    def save(finished: torch.profiler.profile) -> None:
        while True:
            now = f"{datetime.datetime.now():%Y%m%d%H%M%S%f}"[:-3]
            folder = root / f"{worker_name or socket.gethostname()}_{os.getpid()}_{now}_ascend_pt"
            if not folder.exists():
                break
        (folder / _tables.RAW_TRACE).parent.mkdir(parents=True)
        finished.export_chrome_trace(str(folder / _tables.RAW_TRACE))
        info: dict[str, Any] = {"torch_npu_version": __version__}
        rank = ""
        if torch.distributed.is_available() and torch.distributed.is_initialized():
            info["rank_id"] = torch.distributed.get_rank()
            rank = f"_{info['rank_id']}"
        (folder / f"profiler_info{rank}.json").write_text(json.dumps(info))
        (folder / "profiler_metadata.json").write_text(json.dumps(getattr(finished, "_metadata", {})))
        if analyse_flag and async_mode:
            threading.Thread(target=_tables.write, args=(folder,), name="npu-profile-analysis").start()
        elif analyse_flag:
            _tables.write(folder)

    return save


def analyse(
    profiler_path: str, max_process_number: int = 320, export_type: str | list[str] | None = None
) -> None:
    """Writes ASCEND_PROFILER_OUTPUT for a folder of the handler's, or for each such folder in this one.

    It uses this process alone, whatever `max_process_number` allows.
    """
    if not isinstance(max_process_number, int) or max_process_number < 1:
        raise ValueError(f"max_process_number={max_process_number!r}: expected 1 or more")
    _warn_no_effect(["export_type='db'"] * (ExportType.Db in _export_types(export_type)), stacklevel=2)
    root = Path(profiler_path)
    folders = [folder for folder in (root, *sorted(root.glob("*"))) if (folder / _tables.RAW_TRACE).is_file()]
    if not folders:
        raise FileNotFoundError(f"{root} holds no trace from this package's tensorboard_trace_handler")
    for folder in folders:
        _tables.write(folder)
