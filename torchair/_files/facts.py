"""Dynamo's guards as data, which another process checks without Dynamo.

A step, `[kind, *arguments]`, fetches a value: an argument of the call, a module, or a part of an earlier
step's value. A fact, `[question, step, argument, answer]`, is something that the trace relied on.
"""

import ast
import operator
import sys
import types
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch

from torchair._files.fingerprints import PLAIN, Fingerprints
from torchair._files.sizes import Inexpressible

Getter = Callable[[Any], Any]

_STEPS: dict[str, Callable[..., Getter]] = {
    "root": operator.itemgetter,
    "module": lambda name: lambda roots: sys.modules[name],
    "attribute": operator.attrgetter,
    "item": operator.itemgetter,
    "own_item": lambda key: lambda mapping: dict.__getitem__(mapping, key),
    "type": lambda: type,
    "list": lambda: list,
    "keys": lambda: lambda mapping: list(dict.keys(mapping)),
    "values": lambda: lambda mapping: list(dict.values(mapping)),
}


def _value(value: Any) -> Any:
    """Quick to make, and equal to the last one only if the value's fingerprint would be."""
    kind = type(value)
    if kind in PLAIN:
        return repr(value)
    if kind is types.FunctionType:
        return value, value.__code__
    if kind in (list, tuple, dict):
        return [kind, *map(_value, value.items() if kind is dict else value)]
    return frozenset(value) if kind is set else (kind, value)


def _tensor(tensor: torch.Tensor) -> Any:
    return type(tensor), tensor.dtype, tensor.device, tensor.dim(), tensor.is_conj(), tensor.is_neg()


_QUESTIONS: dict[str, Callable[[Any], Getter]] = {
    "type": lambda _: type,
    "value": lambda _: _value,
    "untraced": lambda _: _value,
    "length": lambda _: len,
    "keys": lambda _: list,
    "is_none": lambda _: lambda value: value is None,
    "has": lambda name: lambda value: hasattr(value, name),
    "owns": lambda name: lambda value: name in getattr(value, "__dict__", ()),
    "contains": lambda key: lambda value: key in value,
    "hooks": lambda _: lambda module: len(module._forward_hooks) + len(module._forward_pre_hooks),
    "tensor": lambda _: _tensor,
    "fixed_tensor": lambda _: lambda tensor: (_tensor(tensor), tensor.shape, tensor.stride()),
}


def _answer(question: str, token: Any, fingerprints: Fingerprints) -> str:
    return Fingerprints(deep=True)(token) if question == "untraced" else fingerprints(token)


def _sharing(values: Sequence[Any], steps: Sequence[int]) -> list[int]:
    """For each of these steps, the first of them that gives the same object."""
    first: dict[int, int] = {}
    return [first.setdefault(id(values[step]), step) for step in steps]


class Recorder:
    """Turns the Python expressions by which Dynamo names values into steps. Step 0 is the roots."""

    def __init__(self, roots: Mapping[str, Any], scope: Mapping[str, Any]) -> None:
        self.values: list[Any] = [roots]
        self.names = ["call"]
        self._scope = scope
        self._steps: dict[tuple[Any, ...], int] = {}
        self._facts: dict[tuple[str, int, Any], str] = {}
        self._fingerprints = Fingerprints()
        self.distinct: set[int] = set()  # steps for which it matters which of them are one object

    def _step(self, kind: str, parent: int, *arguments: Any) -> int:
        key = (kind, parent, *arguments)
        if key not in self._steps:
            if not all(type(each) in (str, int, float, bool, type(None)) for each in arguments):
                raise Inexpressible(f"the key {arguments[0]!r} of {self.names[parent]} cannot be stored")
            self.values.append(_STEPS[kind](*arguments)(self.values[parent]))
            self.names.append(name_of(key, self.names))
            self._steps[key] = len(self._steps) + 1
        return self._steps[key]

    def _global(self, name: str) -> int:
        if name in self.values[0]:
            return self._step("root", 0, name)
        value = self._scope.get(name)
        namespace = vars(value) if isinstance(value, types.ModuleType) else value
        module = isinstance(namespace, dict) and sys.modules.get(namespace.get("__name__", ""))
        if name.startswith("__builtins_dict__") or (module and vars(module) is namespace):
            found = self._step("module", 0, module.__name__ if module else "builtins")
            return self._step("attribute", found, "__dict__") if isinstance(value, dict) else found
        # The globals of code that no module owns, as under runpy, are reached through a function of it.
        for step, each in enumerate(self.values):
            is_function = isinstance(each, types.FunctionType | types.MethodType)
            if is_function and each.__globals__ is value:
                return self._step("attribute", step, "__globals__")
        raise Inexpressible(f"another process could not find {name}")

    def step_of(self, node: ast.expr | str) -> int:
        find = self.step_of
        match node:
            case str():
                return find(ast.parse(node, mode="eval").body)
            case ast.Subscript(ast.Name("L"), ast.Constant(name)):
                return self._step("root", 0, name)
            case ast.Subscript(ast.Name("G"), ast.Constant(str(name))):
                return self._global(name)
            case ast.Call(ast.Name("__import__"), [ast.Constant(name)]):
                return self._step("module", 0, name)
            case ast.Attribute(base, name) | ast.Call(ast.Name("getattr"), [base, ast.Constant(name)]):
                return self._step("attribute", find(base), name)
            case ast.Call(ast.Attribute(ast.Name("object"), "__getattribute__"), [base, ast.Constant(name)]):
                return self._step("attribute", find(base), name)
            case ast.Subscript(base, ast.Constant() | ast.UnaryOp() as key):
                return self._step("item", find(base), ast.literal_eval(key))
            case ast.Call(ast.Attribute(ast.Name("dict"), "__getitem__"), [base, ast.Constant(key)]):
                return self._step("own_item", find(base), key)
            case ast.Subscript(base, key) | ast.Call(
                ast.Attribute(ast.Name("dict"), "__getitem__"), [base, key]
            ):
                mapping, wanted = find(base), self.values[find(key)]
                if type(wanted) in (str, int):
                    self.ask("value", find(key))
                    return self._step("own_item", mapping, wanted)
                self.ask("keys", mapping)
                return self._step(
                    "item", self._step("values", mapping), list(self.values[mapping]).index(wanted)
                )
            case ast.Call(ast.Name("list"), [ast.Call(ast.Attribute(ast.Name("dict"), "keys"), [base])]):
                return self._step("keys", find(base))
            case ast.Call(ast.Name("type" | "list" as kind), [base]):
                return self._step(kind, find(base))
            case ast.Call(ast.Name("dict"), [base]):
                return find(base)
            case ast.Call(ast.Name("___namedtuple_fields"), [base]):
                return self._step("attribute", find(base), "_fields")
            case ast.Call(ast.Name("___dataclass_fields"), [base]):
                return self._step("values", self._step("attribute", find(base), "__dataclass_fields__"))
        raise Inexpressible(f"it depends on {ast.unparse(node)}, which cannot be stored")

    def ask(self, question: str, step: int, argument: Any = None) -> None:
        if type(argument) not in (str, int, type(None)):
            question, argument = "keys", None
        if (question, step, argument) not in self._facts:
            token = _QUESTIONS[question](argument)(self.values[step])
            self._facts[question, step, argument] = _answer(question, token, self._fingerprints)

    def data(self) -> dict[str, Any]:
        distinct = sorted(self.distinct)
        return {
            "steps": list(self._steps),
            "facts": [[*key, answer] for key, answer in self._facts.items()],
            "sharing": [distinct, _sharing(self.values, distinct)],
        }


def name_of(step: Sequence[Any], names: Sequence[str]) -> str:
    match step:
        case ["root" | "module", _, name]:
            return name
        case ["attribute", parent, name]:
            return f"{names[parent]}.{name}"
        case [_, parent, key]:
            return f"{names[parent]}[{key!r}]"
    return f"{step[0]}({names[step[1]]})"


class Facts:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self._steps = [(_STEPS[kind](*rest), parent) for kind, parent, *rest in data["steps"]]
        self._facts = [(question, answer) for question, _, _, answer in data["facts"]]
        self._asking = [
            (_QUESTIONS[question](argument), step) for question, step, argument, _ in data["facts"]
        ]
        self._distinct, self._sharing = data["sharing"]
        self._tokens: list[Any] = [object()] * len(self._facts)  # the last that were found right
        self.count = len(self._steps) + 1

    def values(self, roots: Mapping[str, Any]) -> list[Any] | None:
        """Each step's, or None unless every fact holds."""
        values: list[Any] = [roots]
        try:
            for get, parent in self._steps:
                values.append(get(values[parent]))
            tokens = [ask(values[step]) for ask, step in self._asking]
            if tokens != self._tokens:
                fingerprints = Fingerprints()
                for token, last, (question, answer) in zip(tokens, self._tokens, self._facts, strict=True):
                    if token != last and _answer(question, token, fingerprints) != answer:
                        return None
                self._tokens = tokens
            return values if _sharing(values, self._distinct) == self._sharing else None
        except (AttributeError, LookupError, TypeError, ValueError, RuntimeError):
            return None
