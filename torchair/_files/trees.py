"""Nested arguments and results as data."""

import dataclasses
import enum
import functools
import sys
import types
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from torchair._files import graphs
from torchair._files.sizes import Inexpressible


class Record(dict[str, Any]):
    """Stands for a result whose class is the model's. It is read by key, attribute or position."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def __missing__(self, key: Any) -> Any:
        if not isinstance(key, int | slice):
            raise KeyError(key)
        return tuple(self.values())[key]


class Row(tuple[Any, ...]):
    """Stands for a named tuple, whose fields are its attributes."""


def _attributes(value: Any) -> dict[str, Any]:
    slots = [name for owner in type(value).__mro__ for name in vars(owner).get("__slots__", ())]
    own = {name: getattr(value, name) for name in slots if name[:2] != "__" and hasattr(value, name)}
    return own | getattr(value, "__dict__", {})


def children(value: Any) -> dict[Any, Any] | None:
    """By index, key or field. None for a leaf."""
    if isinstance(value, list | tuple):
        return dict(enumerate(value))
    if isinstance(value, Mapping):
        return dict(value)
    is_record = dataclasses.is_dataclass(value) or isinstance(value, types.SimpleNamespace)
    return _attributes(value) if is_record and not isinstance(value, type) else None


def leaves(value: Any, path: tuple[Any, ...] = ()) -> Iterator[tuple[tuple[Any, ...], Any]]:
    if (parts := children(value)) is None:
        yield path, value
    else:
        for key, part in parts.items():
            yield from leaves(part, (*path, key))


def encode(value: Any, known: Mapping[int, Any], class_of: Callable[[type], Any]) -> Any:
    """`known` has, by id, the objects that each call supplies. `class_of` says how to find a class again."""
    if id(value) in known:
        return known[id(value)]
    kind = type(value)

    def inner(part: Any) -> Any:
        return encode(part, known, class_of)

    data: dict[str, Any] = {}
    if isinstance(value, list | tuple):
        data["list" if isinstance(value, list) else "tuple"] = list(map(inner, value))
        if fields := getattr(value, "_fields", None) or getattr(value, "__match_args__", None):
            data["fields"] = list(fields)
    elif isinstance(value, dict):
        data["dict"] = [[inner(key), inner(part)] for key, part in value.items()]
    elif callable(value) or hasattr(value, "__torch_function__") or not _attributes(value):
        return graphs.encode_value(value)
    if kind not in (list, tuple, dict):
        if isinstance(value, enum.Enum):
            raise Inexpressible(f"{value} cannot be stored")
        data["class"] = class_of(kind)
        data["attributes"] = {name: inner(part) for name, part in _attributes(value).items()}
    return data


def check_plain(data: Any) -> None:
    """That a tree names no class, so that decoding it makes only containers."""
    if isinstance(data, dict) and data.get("class") is not None and "attributes" in data:
        raise ValueError("the result names a class")
    for part in (children(data) or {}).values():
        check_plain(part)


def class_named(module: str, name: str) -> type:
    return functools.reduce(getattr, name.split("."), sys.modules[module])  # type: ignore[return-value]


def _instance(cls: Any, content: Any) -> Any:
    """Made without its constructor, as `copy` does."""
    if isinstance(content, tuple):
        return (
            tuple.__new__(cls, content)
            if "_make" in dir(cls) or cls.__new__ is tuple.__new__
            else cls(content)
        )
    made = next(each for each in cls.__mro__ if each.__module__ in ("builtins", "types")).__new__(cls)
    if isinstance(content, list):
        list.extend(made, content)
    elif content:
        base = next(each for each in cls.__mro__ if each.__module__ in ("builtins", "collections"))
        for key, part in content.items():
            base.__setitem__(made, key, part)
    return made


def decode(data: Any, results: Sequence[Any], values: Sequence[Any], devices: dict[str, Any]) -> Any:
    def inner(part: Any) -> Any:
        return decode(part, results, values, devices)

    content: Any
    match data:
        case {"result": index}:
            return results[index]
        case {"value": index}:
            return values[index]
        case {"tuple": parts}:
            content = tuple(map(inner, parts))
        case {"list": parts}:
            content = list(map(inner, parts))
        case {"dict": pairs}:
            content = {inner(key): inner(part) for key, part in pairs}
        case {"class": _}:
            content = None
        case _:
            return graphs.decode_value(data, devices)
    if "class" not in data:
        return content
    attributes = {name: inner(part) for name, part in data["attributes"].items()}
    match data["class"], content:
        case None, tuple():
            made: Any = Row(content)
            vars(made).update(zip(data.get("fields", ()), content, strict=False))
            return made
        case None, _:
            return (
                content if isinstance(content, list) else Record(attributes if content is None else content)
            )
        case [module, name], _:
            made = _instance(class_named(module, name), content)
        case step, _:
            made = _instance(values[step], content)
    for name, part in attributes.items():
        object.__setattr__(made, name, part)
    return made
