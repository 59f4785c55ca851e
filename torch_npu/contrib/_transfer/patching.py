"""Translating names, and replacing torch's functions."""

import codecs
import functools
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

from torch_npu import _C
from torch_npu._composing import untraced


@untraced
def translated(name: Any) -> Any:
    """For the name of a device, a tensor type or a backend, and never for any other text."""
    if isinstance(name, tuple):
        return tuple(map(translated, name))
    return name.replace("cuda", "npu").replace("nccl", "hccl") if isinstance(name, str) else name


class EitherName(str):
    """The NPU's name for something, which comparisons also take for CUDA's."""

    __slots__ = ()
    __hash__ = str.__hash__

    @untraced
    def __eq__(self, other: object) -> bool:
        return str.__eq__(self, translated(other))

    @untraced
    def __ne__(self, other: object) -> bool:
        return str.__ne__(self, translated(other))

    @untraced
    def __contains__(self, part: Any) -> bool:
        return str.__contains__(self, translated(part))

    @untraced
    def startswith(self, prefix: Any, *bounds: Any) -> bool:
        return str.startswith(self, translated(prefix), *bounds)

    def __deepcopy__(self, memo: object) -> "EitherName":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        # A checkpoint must give back plain text, and `weights_only` allows this function but not `str`.
        return codecs.encode, (codecs.encode(self, "rot13"), "rot13")


# By the id of each original, which is kept so that the id stays its own.
_replaced: dict[int, tuple[Any, Any]] = {}


def replace(owner: Any, name: str, replacement: Any) -> None:
    original = getattr(owner, name)
    # A constant may be shared with code that has nothing to do with CUDA.
    if callable(original) and original is not replacement:
        _replaced[id(original)] = original, replacement
    setattr(owner, name, replacement)


def wrap(owner: Any, name: str) -> Callable[[Callable[..., Any]], None]:
    """Decorates the replacement of a function. It is given the original before the caller's arguments."""

    def decorate(wrapper: Callable[..., Any]) -> None:
        original = getattr(owner, name)

        @functools.wraps(original)
        def replacement(*args: Any, **kwargs: Any) -> Any:
            return wrapper(original, *args, **kwargs)

        replace(owner, name, replacement)

    return decorate


def answer_scripts(
    owner: Any, name: str, answer: Callable[..., Any], to_torch: Callable[..., Any] | None = None
) -> None:
    """Replaces a query, for all but torch itself. See Note [Who is asking]."""
    original = getattr(owner, name)
    truth = to_torch or original

    @functools.wraps(original)
    @untraced
    def query(*args: Any, **kwargs: Any) -> Any:
        return (answer if _C.speaks_cuda(sys._getframe(1)) else truth)(*args, **kwargs)

    replace(owner, name, query)


def refusal(what: str, reason: str) -> Callable[..., NoReturn]:
    def refuse(*args: Any, **kwargs: Any) -> NoReturn:
        raise NotImplementedError(f"transfer_to_npu cannot carry {what} over to the NPU: {reason}")

    return refuse


def _latest(value: Any) -> Any:
    return _latest(_replaced[id(value)][1]) if id(value) in _replaced else value


def update_earlier_imports() -> None:
    """Reaches the names that `from torch.cuda import ...` and its kind have already bound."""
    for module in list(sys.modules.values()):
        if not issubclass(type(module), ModuleType):
            continue
        names = object.__getattribute__(module, "__dict__")  # `vars` would make a lazy module load
        if str(names.get("__name__")).startswith("torch_npu."):  # a twin may be built on its original
            continue
        for name, value in list(names.items()):
            if id(value) in _replaced:
                names[name] = _latest(value)
    # Dynamo knows the queries that it can answer while compiling by identity.
    if rules := sys.modules.get("torch._dynamo.variables.torch"):
        for queries in (rules.constant_fold_functions, rules.constant_fold_functions_need_guards):
            queries.update({_latest(query): None for query in queries})
        sys.modules["torch._dynamo.trace_rules"].clear_lru_cache()
