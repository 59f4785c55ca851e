"""`cache_compile`: the traces of a method on disk, each with the facts under which it is right.

The weights are not stored. Each call fetches them from the module, as it does its arguments.
"""

import contextlib
import copy
import functools
import os
import re
import sys
import threading
import types
import warnings
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import torch

import torch_npu
from torchair._files import container, facts, graphs, sizes, trees
from torchair._files.backends import Backend, Stored
from torchair._files.fingerprints import Fingerprints
from torchair._files.sizes import Inexpressible
from torchair.core.utils import logger

MOST_TRACES = 32  # of one method: on disk, and made by one process
_FILE = "compiled_module"
_MOST_REFUSALS = 3  # a first call may only be setting things up


def _state() -> tuple[Any, ...]:
    """What changes a trace and is no part of the module or the call."""
    attention = torch._C
    return (
        torch.is_autocast_enabled("npu") and torch.get_autocast_dtype("npu"),
        torch.is_autocast_enabled("cpu") and torch.get_autocast_dtype("cpu"),
        torch.get_default_dtype(),
        torch.get_default_device(),
        torch.are_deterministic_algorithms_enabled(),
        attention._get_flash_sdp_enabled(),
        attention._get_math_sdp_enabled(),
        attention._get_overrideable_sdp_enabled(),
    )


class _Entry:
    def __init__(self, contents: container.Contents, backend: Backend) -> None:
        data = self._data = contents.description
        self._contents, self._backend = contents, backend
        self._facts, self._state = facts.Facts(data), data["state"]
        for formula in (*data["inputs"], *data["conditions"]):
            sizes.check(formula, self._facts.count)
        self._devices = {"cpu": torch.device("cpu"), "npu": torch.device("npu", data["device"])}
        self._run: Stored | None = None

    def values(self, roots: Mapping[str, Any], state: str) -> list[Any] | None:
        """None unless it is right for this call."""
        values = self._facts.values(roots) if state == self._state else None
        holds = values is not None and all(sizes.evaluate(each, values) for each in self._data["conditions"])
        return values if holds else None

    def build(self, path: Path) -> None:
        if self._run is None:
            with container.understanding(path):
                tensors, count = self._contents.tensors(self._devices), len(self._data["inputs"])

                def is_allowed(op: Any) -> bool:
                    return op.namespace != "aten" or graphs.is_harmless(op)

                graph = graphs.decode(self._data["graph"], tensors, self._devices, is_allowed, count)
                self._run = Stored(graph, self._data["static"], self._backend)

    def __call__(self, values: list[Any]) -> Any:
        assert self._run is not None
        results = self._run([sizes.evaluate(each, values) for each in self._data["inputs"]])
        return trees.decode(self._data["result"], results, values, self._devices)


class Cached:
    """A callable like the method. `ranks` tell the processes of one job apart."""

    def __init__(
        self,
        func: Callable[..., Any],
        backend: Backend,
        dynamic: bool,
        cache_dir: str | os.PathLike[str] | None,
        **ranks: int | None,
    ) -> None:
        if not (isinstance(func, types.MethodType) and isinstance(func.__self__, torch.nn.Module)):
            raise ValueError(f"cache_compile takes a bound method of a torch.nn.Module, not {func!r}")
        for name, rank in ranks.items():
            if rank is not None and (type(rank) is not int or rank < 0):
                raise ValueError(f"{name} must be None or an integer of at least 0, not {rank!r}")
        self._home = Path(cache_dir or os.environ.get("TORCHAIR_CACHE_HOME") or ".torchair_cache").absolute()
        self._func, self._backend, self._dynamic, self._ranks = func, backend, bool(dynamic), ranks
        self._entries: dict[Path, _Entry] = {}
        self._folder: Path | None = None
        self._traces = self._refusals = 0
        self._lock = threading.RLock()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Cached":
        """A module may hold this, and its copy must run on the copy's weights."""
        func = copy.deepcopy(self._func, memo)
        return Cached(func, self._backend, self._dynamic, self._home, **self._ranks)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        if torch.compiler.is_compiling():
            return self._func(*args, **kwargs)
        roots = {"function": self._func.__func__, "self": self._func.__self__, "args": args, "kwargs": kwargs}
        state = repr(_state())
        with self._lock:
            found = self._find(roots, state) or self._read_again(roots, state) or self._trace(roots, state)
        if found:
            return found[0](found[1])
        with torch.no_grad():
            return self._uncached(*args, **kwargs)

    @functools.cached_property
    def _uncached(self) -> Callable[..., Any]:
        return torch.compile(self._func, backend=self._backend.uncached, dynamic=self._dynamic)

    def _place(self) -> Path:
        """Decided at the first call: the model may be built before the process group is."""
        if self._folder is None:
            chip = torch_npu.npu.get_device_name() if torch_npu.npu.is_available() else None
            versions = (torch.__version__, torch_npu.__version__, sys.implementation.cache_tag, chip)
            key = Fingerprints(deep=True)((versions, self._backend.key(), self._backend.decompositions))
            ranks = dict(self._ranks)
            if torch.distributed.is_initialized() and torch.distributed.get_world_size() > 1:
                if ranks.get("global_rank") is None:
                    ranks["global_rank"] = torch.distributed.get_rank()
                ranks = {"world": torch.distributed.get_world_size()} | ranks
            parts = [
                f"{type(self._func.__self__).__name__}_{'dynamic' if self._dynamic else 'static'}_{key}",
                "".join(f"{name}{rank}" for name, rank in ranks.items() if rank is not None),
                getattr(self._func, "__name__", "method"),
            ]
            self._folder = self._home.joinpath(*(re.sub(r"\W", "_", part) for part in parts))
        return self._folder

    def _slots(self) -> list[Path]:
        return [self._place() / (_FILE + f".{number}" * bool(number)) for number in range(MOST_TRACES)]

    def _find(self, roots: Mapping[str, Any], state: str) -> tuple[_Entry, list[Any]] | None:
        for path, entry in reversed(list(self._entries.items())):
            if (values := entry.values(roots, state)) is not None:
                try:
                    entry.build(path)
                except container.BadFile as error:
                    self._discard(path, error)
                    continue
                self._entries[path] = self._entries.pop(path)  # the next call will try it first
                return entry, values
        return None

    def _discard(self, path: Path, error: Exception) -> None:
        warnings.warn(f"cache_compile compiles again: {error}", stacklevel=1)
        self._entries.pop(path, None)
        with contextlib.suppress(OSError):
            path.unlink()

    def _read_again(self, roots: Mapping[str, Any], state: str) -> tuple[_Entry, list[Any]] | None:
        if self._refusals >= _MOST_REFUSALS:
            return None
        for path in self._slots():
            if path not in self._entries and os.path.isfile(path):
                try:
                    contents = container.read(path, container.CACHE)
                    with container.understanding(path):
                        self._entries[path] = _Entry(contents, self._backend)
                except (container.BadFile, OSError) as error:
                    self._discard(path, error)
        if found := self._find(roots, state):
            logger.info("%s was loaded from %s", self._func.__qualname__, next(reversed(self._entries)))
        return found

    def _trace(self, roots: Mapping[str, Any], state: str) -> tuple[_Entry, list[Any]] | None:
        if self._refusals >= _MOST_REFUSALS:
            return None
        try:
            if self._traces >= MOST_TRACES:
                raise Inexpressible(f"it has been traced {MOST_TRACES} times")
            data, tensors = _describe(roots, self._dynamic, self._backend)
        except Inexpressible as reason:
            self._refusals += 1
            name = self._func.__qualname__
            warnings.warn(f"cache_compile runs {name} under torch.compile, uncached: {reason}", stacklevel=3)
            return None
        self._traces += 1
        data |= {"method": self._func.__qualname__, "state": state}
        free = [path for path in self._slots() if path not in self._entries]
        path = next((path for path in free if not os.path.exists(path)), None) or next(
            iter(free or self._entries)
        )
        try:
            container.write(path, container.CACHE, data, tensors)
            logger.info("%s was saved to %s", self._func.__qualname__, path)
        except OSError as error:
            warnings.warn(f"cache_compile cannot write {path}: {error}", stacklevel=3)
        entry = _Entry(container.contents(data, tensors), self._backend)
        self._entries.pop(path, None)
        self._entries[path] = entry
        if not (found := self._find(roots, state)):
            self._refusals += 1
            name = self._func.__qualname__
            warnings.warn(f"cache_compile cannot cache {name}: what it reads keeps changing", stacklevel=3)
        return found


def _describe(
    roots: Mapping[str, Any], dynamic: bool, backend: Backend
) -> tuple[dict[str, Any], list[torch.Tensor]]:
    from torchair._files.tracing import Trace

    trace = Trace(roots, dynamic, backend.decompositions, backend.prepare)
    trace.record_guards()

    def class_of(cls: type) -> Any:
        with contextlib.suppress(KeyError, AttributeError):
            if trees.class_named(cls.__module__, cls.__qualname__) is cls:
                return [cls.__module__, cls.__qualname__]
        for step, value in enumerate(trace.recorder.values):
            if value is cls:
                return step
        raise Inexpressible(f"another process could not find the class {cls.__qualname__} of its result")

    tensors: list[torch.Tensor] = []
    data = {"graph": graphs.encode(trace.graph, tensors), "result": trace.result(lambda step: step, class_of)}
    data |= {"inputs": trace.inputs, "static": trace.static, "conditions": trace.conditions}
    return data | trace.recorder.data() | {"device": trace.device.index or 0}, tensors


def readable_cache(
    cache_bin: str | os.PathLike[str], print_output: bool = True, file: str | os.PathLike[str] | None = None
) -> str:
    """A cached trace as text: its graph and the sizes that it is right for. `file` gets the text too."""
    path = Path(cache_bin)
    if not path.is_file():
        raise ValueError(f"there is no cache file {path}")
    data = container.read(path, container.CACHE).description
    with container.understanding(path):
        names = ["call"]
        for step in data["steps"]:
            names.append(facts.name_of(step, names))
        lines = [f"# {data['method']}: version {container.VERSION}, {len(data['facts'])} facts to check"]
        lines += [f"# if {sizes.describe(each, names)}" for each in data["conditions"]]
        lines += graphs.describe(data["graph"], [sizes.describe(each, names) for each in data["inputs"]])
    text = "\n".join(lines) + "\n"
    if file is not None:
        Path(file).write_text(text, encoding="utf-8")
    if print_output:
        print(text, end="")
    return text
