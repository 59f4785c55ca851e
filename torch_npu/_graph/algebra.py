"""Recognizes a formula however it is written, which matters most for what autodiff has made of one.

The nodes behind a tensor are multiplied out into a polynomial. Its factors are tensors, sums along the last
dimension, and functions of other polynomials. Casts between floating-point dtypes are overlooked.
"""

import math
from collections.abc import Callable, Iterator
from typing import Any

from .ir import Node, Operand
from .matching import Match, NoMatch, require
from .tensors import Dtype, Tensor

Monomial = frozenset[tuple[int, float]]  # the number of each factor, and its power

_ARITHMETIC = ("add", "sub", "mul", "div", "neg", "pow", "sqrt", "rsqrt", "sum", "mean", "cast")
_FUNCTIONS = ("tanh", "erfc", "exp", "relu")
_MOST_TERMS, _DEEPEST = 64, 40
# Relative. A program has its constants rounded to its dtype.
_ROUNDING = {Dtype.float32: 1e-6, Dtype.float16: 1e-3, Dtype.bfloat16: 5e-3}


class Polynomial:
    def __init__(self, terms: dict[Monomial, float]) -> None:
        require(len(terms) <= _MOST_TERMS)
        self.terms = terms

    @staticmethod
    def of(value: "Polynomial | float") -> "Polynomial":
        if isinstance(value, Polynomial):
            return value
        require(isinstance(value, int | float) and math.isfinite(value))
        return Polynomial({frozenset(): value} if value else {})

    def plus(self, other: "Polynomial", rounding: float = 1e-12) -> "Polynomial":
        terms = dict(self.terms)
        for monomial, weight in other.terms.items():
            terms[monomial] = terms.get(monomial, 0) + weight
            if abs(terms[monomial]) <= rounding * abs(weight):
                del terms[monomial]
        return Polynomial(terms)

    def __add__(self, other: "Polynomial | float") -> "Polynomial":
        return self.plus(Polynomial.of(other))

    def __sub__(self, other: "Polynomial | float") -> "Polynomial":
        return self + other * -1

    def __mul__(self, other: "Polynomial | float") -> "Polynomial":
        total = Polynomial({})
        for factor, scale in Polynomial.of(other).terms.items():
            total += Polynomial({_product(each, factor): scale * own for each, own in self.terms.items()})
        return total

    def constant(self) -> float:
        return self.terms.get(frozenset(), 0.0)


def _product(first: Monomial, second: Monomial) -> Monomial:
    powers = dict(first)
    for factor, power in second:
        powers[factor] = powers.get(factor, 0) + power
    return frozenset(each for each in powers.items() if each[1])


def nearby(m: Match, root: Node, depth: int) -> Iterator[Node]:
    """The root and the arithmetic behind it, the nearest first: where to look for a formula's operand."""
    level, seen = [root], {root}
    for _ in range(depth):
        yield from level
        behind = (writer for node in level for buffer in node.reads() for writer in m.writers(buffer))
        level = [node for node in dict.fromkeys(behind) if node.op in _ARITHMETIC + _FUNCTIONS]
        level = [node for node in level if node not in seen]
        seen.update(level)


def _spread(tensor: Any, shape: tuple[int, ...]) -> Tensor:
    """Broadcast, and such that equal views compare equal."""
    wide = tensor.broadcast_to(shape)
    require(wide)
    strides = (stride if size > 1 else 0 for size, stride in zip(shape, wide.strides, strict=True))
    return Tensor(wide.buffer, wide.dtype, shape, tuple(strides), wide.offset)


class Expansion:
    """Multiplies out what has been computed from `x`. Other tensors stay factors, and so does the sum of one
    with a function of `x` alone, which is a residual connection."""

    def __init__(self, m: Match, x: Any, out: Tensor) -> None:
        require(isinstance(x, Tensor) and x.shape == out.shape and x.dtype in _ROUNDING and x.numel > 1)
        self.m, self.dtype, self.rounding, self.width = m, x.dtype, _ROUNDING[x.dtype], x.shape[-1]
        self.is_one: Callable[[Node], bool] = lambda node: False
        self.is_never_negative: Callable[[Polynomial], bool] = lambda polynomial: False
        self._x = _spread(x, x.shape)
        self._factors: list[Any] = []  # a tensor, or a name and a polynomial
        self._fixed_in_row: set[int] = set()
        self._of_x: set[int] = {0}
        self._foreign: set[int] = set()
        self.x = self._factor(self._x)
        self._known = {self._x: self.x}

    def equal(self, first: Polynomial, second: Polynomial) -> bool:
        return not self.difference(first, second).terms

    def difference(self, first: Polynomial, second: Polynomial) -> Polynomial:
        return first.plus(second * -1, self.rounding)

    def _factor(self, factor: Any, power: float = 1) -> Polynomial:
        def is_it(known: Any) -> bool:
            if isinstance(factor, Tensor) or isinstance(known, Tensor):
                return known == factor
            return known[0] == factor[0] and self.equal(known[1], factor[1])

        number = next((number for number, known in enumerate(self._factors) if is_it(known)), -1)
        if number < 0:
            number = len(self._factors)
            self._factors.append(factor)
            if isinstance(factor, Tensor):
                is_fixed, is_of_x, is_foreign = not factor.strides[-1], number == 0, number > 0
            else:
                inner = self._numbers(factor[1])
                is_fixed = factor[0] == "sum" or inner <= self._fixed_in_row
                is_of_x, is_foreign = bool(inner & self._of_x), bool(inner & self._foreign)
            for holds, kind in (
                (is_fixed, self._fixed_in_row),
                (is_of_x, self._of_x),
                (is_foreign, self._foreign),
            ):
                kind.update([number] * holds)
        return Polynomial({frozenset([(number, power)]): 1})

    @staticmethod
    def _numbers(polynomial: Polynomial) -> set[int]:
        return {number for monomial in polynomial.terms for number, _ in monomial}

    def tensor(self, tensor: Tensor) -> Polynomial:
        """As a factor, whatever it was computed from."""
        return self._factor(_spread(tensor, self._x.shape))

    def tensors(self, polynomial: Polynomial) -> list[Tensor]:
        """Its factors that are tensors, but for `x`."""
        factors = (self._factors[number] for number in sorted(self._numbers(polynomial) - {0}))
        return [each for each in factors if isinstance(each, Tensor)]

    def arguments(self, polynomial: Polynomial, name: str) -> list[Polynomial]:
        """Of its factors that are this function, where "" is a power."""
        factors = (self._factors[number] for number in sorted(self._numbers(polynomial)))
        return [each[1] for each in factors if not isinstance(each, Tensor) and each[0] == name]

    def function(self, name: str, argument: Polynomial) -> Polynomial:
        return self._factor((name, argument))

    def power(self, base: Polynomial, exponent: Any) -> Polynomial:
        if exponent in (2, 3):
            return base * base if exponent == 2 else base * base * base
        if exponent != -1 or len(base.terms) != 1:
            return self._factor(("", base), exponent)
        ((monomial, weight),) = base.terms.items()
        return Polynomial({frozenset((factor, -power) for factor, power in monomial): 1 / weight})

    def sum(self, polynomial: Polynomial) -> Polynomial:
        total = Polynomial({})
        for monomial, weight in polynomial.terms.items():
            fixed = frozenset(each for each in monomial if each[0] in self._fixed_in_row)
            rest = monomial - fixed
            summed = self.function("sum", Polynomial({rest: 1})) if rest else self.width
            total += Polynomial({fixed: weight}) * summed
        return total

    def mean(self, polynomial: Polynomial) -> Polynomial:
        return self.sum(polynomial) * (1 / self.width)

    def result(self, node: Node) -> Polynomial:
        """Of a node whose output has the shape of `x`."""
        return self._computed(node, _spread(node.outputs[0], self._x.shape), 0)

    def of(self, operand: Operand, depth: int = 0) -> Polynomial:
        if not isinstance(operand, Tensor):
            return Polynomial.of(operand)  # type: ignore[arg-type]
        view = _spread(operand, self._x.shape)
        require(view.dtype in _ROUNDING)
        if view not in self._known:
            try:
                node = self.m.writer(view, "fill", *_ARITHMETIC, *_FUNCTIONS)
                require(depth < _DEEPEST)
                self._known[view] = self._computed(node, view, depth + 1)
            except NoMatch:
                self._known[view] = self._factor(view)
        return self._known[view]

    def _operands(self, node: Node, view: Tensor) -> Iterator[Operand]:
        """Its inputs, lined up with a view of its output."""
        (out,) = node.outputs
        whole: Any = node.inputs[0]
        if is_reduction := node.op in ("sum", "mean"):
            dim, *more = node.attributes["dims"] or [None]
            require(dim is not None and not more and whole.shape[dim] == self.width and not view.strides[-1])
            kept = out.view([1 if each == dim else size for each, size in enumerate(whole.shape)])
            require(kept)
            out = kept  # type: ignore[assignment]
        own = {step: dim for dim, step in enumerate(zip(out.shape, out.strides, strict=True)) if step[0] > 1}
        dims = [own.pop(step, None) if step[1] else -1 for step in zip(view.shape, view.strides, strict=True)]
        require(not own and None not in dims and (view.dtype, view.offset) == (out.dtype, out.offset))
        if is_reduction:
            dims[-1] = dim
        for operand in node.inputs:
            if isinstance(operand, Tensor):
                strides = (*_spread(operand, whole.shape if is_reduction else out.shape).strides, 0)
                operand = operand._replace(shape=view.shape, strides=tuple(strides[dim] for dim in dims))  # type: ignore[index]
            yield operand

    def _computed(self, node: Node, view: Tensor, depth: int) -> Polynomial:
        require(view.dtype in _ROUNDING)
        if node.op == "fill":
            return self.of(self.m.number(view))
        if self.is_one(node):
            return Polynomial.of(1)
        require(not node.attributes or node.op in ("sum", "mean"))
        inputs = [self.of(operand, depth) for operand in self._operands(node, view)]
        factors = [self._numbers(each) for each in inputs]
        is_mixed = any(each & self._of_x and each & self._foreign for each in factors)
        is_foreign = any(each & self._foreign for each in factors)
        require(any(each & self._of_x for each in factors))
        require(not is_foreign or node.op in ("mul", "div") or (is_mixed and node.op in _ARITHMETIC))
        first, last = inputs[0], inputs[-1]
        match node.op:
            case "add":
                return first + last
            case "sub":
                return first - last
            case "mul":
                return first * last
            case "div":
                return first * self.power(last, -1)
            case "cast":
                return first
            case "neg":
                return first * -1
            case "pow":
                require(not factors[1] and last.terms)
                return self.power(first, last.constant())
            case "sqrt" | "rsqrt":
                return self.power(first, 0.5 if node.op == "sqrt" else -0.5)
            case "sum" | "mean":
                return self.sum(first) if node.op == "sum" else self.mean(first)
            case "relu" if self.is_never_negative(first):
                return first
        return self.function(node.op, first)
