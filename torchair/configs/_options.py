"""Options, which are set by assignment and read by `.value`, and groups of them."""

import copy
import difflib
import os
import re
from collections.abc import Callable, Iterator
from typing import Any

Check = Callable[[str, Any], None]


class Option:
    """`idle` says why it has no effect, if it never has. Otherwise it may have one only where graphs run in
    one `way`, or while one of the options that it `needs` is on."""

    def __init__(self, default: Any, check: Check, idle: str = "", way: str = "", needs: str = "") -> None:
        self.default = self._raw = default
        self._check, self._idle, self._way, self._needs = check, idle, way, needs.split()
        self._name, self._is_set = "", False

    @property
    def value(self) -> Any:
        """A string, with "1" and "0" for booleans. None, functions and pools are given as they were set."""
        if isinstance(self._raw, bool):
            return str(int(self._raw))
        return str(self._raw) if isinstance(self._raw, int | float | str | os.PathLike) else self._raw

    @value.setter
    def value(self, value: Any) -> None:
        value = value._raw if isinstance(value, Option) else value
        self._check(self._name, value)
        self._raw, self._is_set = value, True

    def __bool__(self) -> bool:
        return bool(self._raw)

    def __eq__(self, other: object) -> bool:
        return self.value == other.value if isinstance(other, Option) else other in (self._raw, self.value)

    def __repr__(self) -> str:
        return repr(self._raw)

    def __deepcopy__(self, memo: object) -> "Option":
        return copy.copy(self)  # a user's pass keeps its identity

    def _is_asked_for(self) -> bool:
        """Switching off what is off asks for nothing."""
        return self._is_set and bool(self._raw or self._raw != self.default)


class Group:
    """Each instance has its own copy of the options and groups that its class lists."""

    def __init__(self) -> None:
        for owner in type(self).__mro__:
            for name, member in vars(owner).items():
                if isinstance(member, Option | Group):
                    vars(self).setdefault(name, copy.deepcopy(member))
        for name, option in self._options():
            option._name = name

    def __setattr__(self, name: str, value: Any) -> None:
        member = vars(self).get(name)
        if isinstance(member, Group) and type(value) is type(member):
            vars(self)[name] = value
        elif isinstance(member, Option):
            member.value = value
        elif member is not None:
            raise ValueError(f"{name} is a group of options: set one of {', '.join(vars(member))}")
        else:
            close = difflib.get_close_matches(name, vars(self), 1)
            hint = f"did you mean {close[0]!r}?" if close else f"this group has {', '.join(vars(self))}"
            raise ValueError(f"there is no option {name!r}: {hint}")

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __repr__(self) -> str:
        changed = (f"{name}={option}" for name, option in self._options() if option._raw != option.default)
        return f"{type(self).__name__}({', '.join(changed)})"

    def _options(self, prefix: str = "") -> Iterator[tuple[str, Option]]:
        for name, member in vars(self).items():
            if isinstance(member, Group):
                yield from member._options(f"{prefix}{name}.")
            else:
                yield prefix + name, member


class _Accepts:
    """A class, and not a closure, so that a configuration can be pickled for another process."""

    def __init__(self, wanted: str, *, choices: tuple[Any, ...] = (), pattern: str = "") -> None:
        self._wanted, self._choices, self._pattern = wanted, choices, pattern

    def __call__(self, name: str, value: Any) -> None:
        matches = self._pattern and isinstance(value, str) and re.fullmatch(self._pattern, value, re.DOTALL)
        if not matches and value not in self._choices:
            raise ValueError(f"{name} must be {self._wanted}, not {value!r}")


def one_of(*choices: Any) -> Check:
    return _Accepts(" or ".join(map(repr, choices)), choices=choices)


def matching(pattern: str, example: str) -> Check:
    return _Accepts(f"a string such as {example!r}", pattern=pattern)


boolean = one_of(True, False)
text = _Accepts("a string or None", choices=(None,), pattern=".*")


def at_least(least: int, name: str, value: Any) -> None:
    if type(value) is not int or value < least:
        raise ValueError(f"{name} must be an integer of at least {least}, not {value!r}")


def steps(name: str, value: Any) -> None:
    matching(r"(\d+(-\d+)?(\||$))*", "0|2-5")(name, value)
    if any(int(first) > int(last) for first, last in re.findall(r"(\d+)-(\d+)", value)):
        raise ValueError(f"{name} must have rising ranges, such as '0|2-5', and is {value!r}")


def function(name: str, value: Any) -> None:
    if value is not None and not callable(value):
        raise ValueError(f"{name} must be a function or None, not {value!r}")


def pool(name: str, value: Any) -> None:
    if value is not None and not (isinstance(value, tuple) and list(map(type, value)) == [int, int]):
        raise ValueError(f"{name} must be None or come from torch.npu.graph_pool_handle(), not {value!r}")


def path(name: str, value: Any) -> None:
    if value is not None and not isinstance(value, str | os.PathLike):
        raise ValueError(f"{name} must be a path, not {value!r}")


def existing_file(name: str, value: Any) -> None:
    path(name, value)
    if value is not None and not os.path.isfile(value):
        raise FileNotFoundError(f"{name}: there is no file {os.fspath(value)!r}")


def existing_folder(name: str, value: Any) -> None:
    path(name, value)
    if value is None or not os.path.isdir(value):
        raise FileNotFoundError(f"{name}: there is no folder {str(value)!r}")
