"""Arithmetic on sizes, by names that a file may use, and the conditions under which a graph is right.

A formula is a number, `["size" | "stride", value, dim]`, `["offset" | "value", value]` with the index of one
of the call's values, or `[name, *formulas]`.
"""

import ast
import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

import torch

_OPERATORS = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.FloorDiv: "floordiv",
    ast.Mod: "mod", ast.Pow: "pow", ast.USub: "neg", ast.BitAnd: "and_", ast.BitOr: "or_", ast.BitXor: "xor",
    ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge", ast.Not: "not_",
    ast.LShift: "lshift", ast.RShift: "rshift", ast.UAdd: "pos",
}  # fmt: skip
_SYMBOLIC = ("sym_max", "sym_min", "sym_not", "sym_int", "sym_float", "sym_ite", "sym_sum", "_sym_sqrt")

FUNCTIONS: dict[str, Callable[..., Any]] = {
    **{name: getattr(operator, name) for name in (*_OPERATORS.values(), "getitem", "abs")},
    **{name: getattr(math, name) for name in ("floor", "ceil", "trunc", "sqrt", "log2")},
    **{name: getattr(torch, name) for name in _SYMBOLIC},
    **{function.__name__: function for function in (min, max, round, int, float)},
}


class Inexpressible(Exception):
    """Something in a traced call has no form as data."""


def formula(node: ast.expr, index_of: Callable[[ast.expr], int]) -> Any:
    """From a guard of Dynamo's. `index_of` numbers the expressions that fetch a tensor or an integer."""

    def of(*nodes: ast.expr) -> list[Any]:
        return [formula(each, index_of) for each in nodes]

    match node:
        case ast.Constant(value=int() | float() as value):
            return value
        case ast.Subscript(ast.Call(ast.Attribute(base, "size" | "stride" as name), []), ast.Constant(dim)):
            return [name, index_of(base), dim]
        case ast.Call(ast.Attribute(base, "storage_offset"), []):
            return ["offset", index_of(base)]
        case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
            return [_OPERATORS[type(op)], *of(left, right)]
        case ast.UnaryOp(op, operand) if type(op) in _OPERATORS:
            return [_OPERATORS[type(op)], *of(operand)]
        case ast.BoolOp(op, values):
            return ["all" if isinstance(op, ast.And) else "any", *of(*values)]
        case ast.Compare(left, ops, rest) if all(type(op) in _OPERATORS for op in ops):
            terms = of(left, *rest)
            steps = [[_OPERATORS[type(op)], *terms[at : at + 2]] for at, op in enumerate(ops)]
            return steps[0] if len(steps) == 1 else ["all", *steps]
        case ast.IfExp(test, body, otherwise):
            return ["sym_ite", ["ne", *of(test), 0], *of(body, otherwise)]
        case ast.Call(ast.Name(name) | ast.Attribute(ast.Name("math" | "torch"), name), args) if (
            name in FUNCTIONS
        ):
            return [name, *of(*args)]
    return ["value", index_of(node)]


def evaluate(formula: Any, values: Sequence[Any]) -> Any:
    if type(formula) is not list:
        return formula
    name, first = formula[:2]
    if name == "size":
        return values[first].shape[formula[2]]
    if name == "stride":
        return values[first].stride(formula[2])
    if name == "offset":
        return values[first].storage_offset()
    if name == "value":
        return values[first]
    operands = (evaluate(each, values) for each in formula[1:])
    if name in ("all", "any"):
        return all(operands) if name == "all" else any(operands)
    return FUNCTIONS[name](*operands)


def check(formula: Any, count: int) -> None:
    """That a formula from a file is one, over `count` values."""
    match formula:
        case int() | float():
            return
        case ["size" | "stride", int(index), int()] | ["offset" | "value", int(index)] if 0 <= index < count:
            return
        case [str(name), *operands] if operands and (name in FUNCTIONS or name in ("all", "any")):
            for each in operands:
                check(each, count)
            return
    raise ValueError(f"{formula!r} is no formula")


_SIGNS = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%", "eq": "=="}
_SIGNS |= {"ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">=", "all": "and", "any": "or"}


def describe(formula: Any, names: Sequence[str]) -> str:
    match formula:
        case ["size" | "stride" as name, index, dim]:
            return f"{names[index]}.{name}({dim})"
        case ["offset", index]:
            return f"{names[index]}.storage_offset()"
        case ["value", index]:
            return names[index]
        case [name, *operands]:
            parts = [describe(each, names) for each in operands]
            return f"({f' {_SIGNS[name]} '.join(parts)})" if name in _SIGNS else f"{name}({', '.join(parts)})"
    return str(formula)
