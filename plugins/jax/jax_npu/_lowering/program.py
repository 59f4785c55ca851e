"""Reads a module into plain objects. Calls are inlined, so that a pattern can be matched across them."""

import re
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from jaxlib.mlir import ir

from .._graph.ir import Unsupported
from .._graph.tensors import Dtype, Tensor
from .values import NUMPY, PARTS, expand, literal

_DTYPES = {"i1": Dtype.bool, "bf16": Dtype.bfloat16}
_DTYPES |= {f"f{bits}": Dtype[f"float{bits}"] for bits in (16, 32, 64)}
_DTYPES |= {f"{u}i{bits}": Dtype[f"{u}int{bits}"] for u in ("", "u") for bits in (8, 16, 32, 64)}
_DTYPES |= {"complex<f32>": Dtype.complex64, "complex<f64>": Dtype.complex128}

# On one device, these give their operands back.
_FORWARDING = {"sdy.sharding_constraint", "sdy.reshard", "sdy.propagation_barrier"}
_FORWARDING |= {"@Sharding", "@SPMDFullToShardShape", "@SPMDShardToFullShape", "@LayoutConstraint"}
_FORWARDING |= {"@xla.sdy.FuncResultSharding", "@annotate_device_placement", "sdy.sharding_group"}


@dataclass(eq=False, slots=True)
class Value:
    shape: tuple[int, ...]
    dtype: Dtype
    op: "Op | None" = None  # that computes it
    users: list["Op | None"] = field(default_factory=list)  # None where a region returns it


@dataclass(eq=False, slots=True)
class Region:
    arguments: list[Value]
    ops: list["Op"]
    results: list[Value]


@dataclass(eq=False, slots=True)
class Op:
    """`name` has no "stablehlo." in front. That of a custom call is "@" and its target."""

    name: str
    source: Any
    operands: list[Value]
    results: list[Value] = field(default_factory=list)
    regions: list[Region] = field(default_factory=list)

    @property
    def shape(self) -> tuple[int, ...]:
        return self.results[0].shape

    @property
    def dtype(self) -> Dtype:
        return self.results[0].dtype

    def __getitem__(self, name: str) -> Any:
        return self.source.attributes[name]

    def has(self, name: str) -> bool:
        return name in self.source.attributes

    def value(self, name: str, default: Any = None) -> Any:
        return self[name].value if self.has(name) else default

    def ints(self, name: str, default: Any = None) -> list[int]:
        return list(self[name]) if self.has(name) else default

    def word(self, name: str) -> str:
        """The case of an enumeration."""
        return str(self[name]).split()[-1].rstrip(">") if self.has(name) else ""

    def padding(self, count: int) -> list[tuple[int, int]]:
        if not self.has("padding") or not count:
            return [(0, 0)] * count
        return [(low, high) for low, high in np.array(self["padding"]).tolist()]


def constant(op: Op) -> Tensor:
    if op.dtype is Dtype.bfloat16 or op.dtype in PARTS:
        array = _printed_elements(op)
        return expand(literal(array.reshape(op.shape if array.size > 1 else ())), op.shape)
    elements = op["value"]
    array = np.asarray(elements)
    return expand(literal(array[(0,) * array.ndim] if elements.is_splat else array), op.shape)


def _printed_elements(op: Op) -> Any:
    """The bindings have no other way to the elements of a dtype that Python's buffers lack."""
    text = op.source.get_asm(use_local_scope=True, assume_verified=True)
    text = text[text.index("dense<") + 6 :].partition(">")[0]
    if text.startswith('"'):
        return np.frombuffer(bytes.fromhex(text[3:-1]), NUMPY[op.dtype])
    part = NUMPY[PARTS.get(op.dtype, op.dtype)]

    def element(word: str) -> Any:
        is_bits = word.startswith("0x")
        return np.array(int(word, 16), f"u{part.itemsize}").view(part) if is_bits else float(word)

    return np.array([element(word) for word in re.findall(r"[^][(), ]+", text)], part).view(NUMPY[op.dtype])


class _Reader:
    def __init__(self, module: Any) -> None:
        self.functions = ir.SymbolTable(module.operation)
        self.types: dict[Any, tuple[tuple[int, ...], Dtype]] = {}

    def value(self, source: Any, where: str, op: Op | None = None) -> Value:
        kind = source.type
        if kind not in self.types:
            is_static = isinstance(kind, ir.RankedTensorType) and kind.has_static_shape
            if not is_static or str(kind.element_type) not in _DTYPES:
                raise Unsupported(f"{where} has the type {kind}, which the NPU does not support")
            self.types[kind] = tuple(kind.shape), _DTYPES[str(kind.element_type)]
        return Value(*self.types[kind], op)

    def body(self, symbol: str) -> Any:
        return self.functions[symbol].regions[0].blocks[0]

    def region(self, block: Any, scope: dict[Any, Value], where: str) -> Region:
        region = Region([self.value(each, f"an argument of {where}") for each in block.arguments], [], [])
        region.results = self.inline(block, region.arguments, scope, region.ops)
        for result in region.results:
            result.users.append(None)
        return region

    def inline(
        self, block: Any, arguments: list[Value], scope: dict[Any, Value], ops: list[Op]
    ) -> list[Value]:
        scope.update(zip(block.arguments, arguments, strict=True))
        *body, last = (each.operation for each in block.operations)
        for source in body:
            results = self.operation(source, [scope[each] for each in source.operands], scope, ops)
            scope.update(zip(source.results, results, strict=False))
        return [scope[each] for each in last.operands]

    def operation(self, source: Any, operands: list[Value], scope: dict[Any, Value], ops: list[Op]) -> Any:
        op = Op(source.name.removeprefix("stablehlo."), source, operands)
        if op.name == "custom_call":
            op.name = "@" + op.value("call_target_name")
        if op.name in _FORWARDING:
            return operands
        if op.name == "func.call":
            return self.inline(self.body(op.value("callee")), operands, {}, ops)
        if op.name in ("sdy.manual_computation", "sdy.named_computation"):
            return self.inline(source.regions[0].blocks[0], operands, scope, ops)
        where = spelled(op)
        op.results = [self.value(each, f"a result of {where}", op) for each in source.results]
        op.regions = [self.region(each.blocks[0], scope, where) for each in source.regions]
        if op.name == "composite":
            op.regions = [self.region(self.body(op.value("decomposition")), {}, where)]
        elif op.name[0] == "@" and op.has("called_computations"):
            op.regions = [self.region(self.body(each.value), {}, where) for each in op["called_computations"]]
        for operand in operands:
            operand.users.append(op)
        ops.append(op)
        return op.results


def spelled(op: Op) -> str:
    """As a user finds it in the text of the program."""
    return op.source.name + (f" {op.name}" if op.name[0] == "@" else "")


def read(module: Any) -> Region:
    reader = _Reader(module)
    return reader.region(reader.body("main"), {}, "the program")
