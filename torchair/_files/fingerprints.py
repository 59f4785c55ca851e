"""Python values and code as text that is the same in another process unless they have changed."""

import dataclasses
import enum
import functools
import hashlib
import re
import sys
import sysconfig
import types
from typing import Any

import numpy
import torch

PLAIN = frozenset({type(None), bool, int, float, complex, str, bytes, range, slice})
PLAIN |= {torch.dtype, torch.device, torch.layout, torch.memory_format, torch.Size}
_INSTALLED = tuple(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib"))
# The versions of these are part of every key.
_VERSIONED = {"torch", "torch_npu", "torchair", *sys.stdlib_module_names} - {"__main__"}


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:32]


def _is_versioned(module: object) -> bool:
    return isinstance(module, str) and module.partition(".")[0] in _VERSIONED


def _names_in(code: types.CodeType) -> set[str]:
    inner = (_names_in(each) for each in code.co_consts if isinstance(each, types.CodeType))
    return set(code.co_names).union(*inner)


def _cells(function: types.FunctionType) -> list[Any]:
    return [cell.cell_contents for cell in function.__closure__ or () if cell != types.CellType()]


class Fingerprints:
    """For one look at things: it remembers what it has seen.

    Dynamo guards what a traced function reads, so of such a function the code is enough. Of one that it has
    not traced, such as a converter, `deep` also follows the closure and the globals that the code names.
    """

    def __init__(self, deep: bool = False) -> None:
        self._deep = deep
        self._seen: dict[int, tuple[Any, str]] = {}

    def __call__(self, value: Any) -> str:
        if type(value) in PLAIN:
            return repr(value)
        if id(value) not in self._seen:
            self._seen[id(value)] = value, "..."
            depth = len(self._seen)
            text = digest(repr(self._parts(value)))
            # What is in a cycle would otherwise depend on where that was entered.
            while not self._deep and len(self._seen) > depth:
                self._seen.popitem()
            self._seen[id(value)] = value, text
        return self._seen[id(value)][1]

    def _function(self, function: types.FunctionType) -> list[Any]:
        parts: list[Any] = [function.__code__]
        defaults = [*(function.__defaults__ or ()), *(function.__kwdefaults__ or {}).values()]
        if not self._deep or function.__code__.co_filename.startswith(_INSTALLED):
            # A decorator's closure has the function that it wraps.
            parts += [each for each in _cells(function) if isinstance(each, types.FunctionType)]
            return parts + [each for each in defaults if type(each) in PLAIN]
        if _is_versioned(function.__globals__.get("__name__")):
            return parts + _cells(function)
        names = sorted(_names_in(function.__code__))
        used = [function.__globals__[name] for name in names if name in function.__globals__]
        for module in [each for each in used if isinstance(each, types.ModuleType)]:
            if not _is_versioned(module.__name__):
                used += [vars(module)[name] for name in names if name in vars(module)]
        return parts + defaults + _cells(function) + used

    def _class(self, cls: type) -> list[Any]:
        parts: list[Any] = [getattr(cls, "_fields", None)]
        for owner in cls.__mro__:
            parts += [owner.__module__, owner.__qualname__]
            for name, member in () if _is_versioned(owner.__module__) else sorted(vars(owner).items()):
                member = member.fget if isinstance(member, property) else member
                member = member.__func__ if isinstance(member, staticmethod | classmethod) else member
                if isinstance(member, types.FunctionType) or (self._deep and type(member) in PLAIN):
                    parts += [name, member]
        return parts

    def _parts(self, value: Any) -> list[str]:
        parts: list[Any]
        match value:
            case types.CodeType():
                parts = [value.co_code, value.co_consts, value.co_names, value.co_varnames, value.co_freevars]
                parts += [value.co_argcount, value.co_kwonlyargcount, getattr(value, "co_exceptiontable", 0)]
            case types.FunctionType():
                parts = self._function(value)
            case types.MethodType():
                parts = [value.__func__, value.__self__ if self._deep else None]
            case type():
                parts = self._class(value)
            case types.ModuleType():
                parts = [value.__name__]
            case functools.partial():
                parts = [value.func, value.args, value.keywords]
            case enum.Enum():
                parts = [type(value), value.name, value.value]
            case list() | tuple():
                parts = [type(value), *value]
            case set() | frozenset():
                return sorted(map(self, value))
            case dict():
                parts = [*value.items()]
            case numpy.ndarray() | numpy.generic():
                parts = [str(value.dtype), value.shape, value.tobytes()]
            case torch.Tensor():
                parts = [value.dtype, value.shape, value.tolist()]
            case torch.distributed.ProcessGroup():
                parts = [value.group_name, value.rank(), value.size()]
            case _:
                parts = [type(value), re.sub(r"0x[0-9a-f]+", "", repr(value))]
                state = getattr(value, "__dict__", {})
                is_data = self._deep and not _is_versioned(type(value).__module__)
                if is_data or dataclasses.is_dataclass(value) or isinstance(value, types.SimpleNamespace):
                    parts.append(dict(state))
                elif "__wrapped__" in state:
                    parts.append(state["__wrapped__"])
        return list(map(self, parts))
