"""Adds nodes for kernels as they are, within their limits on dtypes and ranks. What depends only on small
literals is computed on the host instead, so that it can be passed as a number."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np

from .._graph import ops
from .._graph.ir import Graph, Launch, Operand, Unsupported
from .._graph.tensors import Dtype, Scalar, Tensor, dense_strides
from . import values
from .values import NUMPY, PARTS, at, common_shape, expand, host, is_literal, literal, number, resized

MOST_FOLDED = 256  # elements


class _Kernel(NamedTuple):
    operator: str
    host: Callable[..., Any] | None = None
    with_second: str = ""  # the operator for a number as the second operand
    with_first: str = ""  # and as the first, which it takes after the tensor
    extra: tuple[Any, ...] = ()
    label: str = ""


_ONE = (Scalar.of(1),)
_COMPARISONS = {"eq": np.equal, "ne": np.not_equal, "lt": np.less, "le": np.less_equal}
_COMPARISONS |= {"gt": np.greater, "ge": np.greater_equal}
_MIRRORED = {"lt": "gt", "le": "ge", "gt": "lt", "ge": "le"}
_FUNCTIONS = "abs floor ceil round exp expm1 log log1p sqrt sin cos tan tanh sign signbit"
_DEVICE_FUNCTIONS = "rsqrt sigmoid erf erfc asin acos sinh cosh asinh acosh atanh"

KERNELS = {
    "add": _Kernel("Add", np.add, "Adds", "Adds", _ONE),
    "sub": _Kernel("Sub", np.subtract, "Subs", "Rsubs", _ONE),
    "mul": _Kernel("Mul", np.multiply, "Muls", "Muls"),
    "div": _Kernel("Div", np.divide, "Divs"),
    "pow": _Kernel("PowTensorTensor", np.power, "PowTensorScalar"),
    "tensor_pow": _Kernel("PowTensorTensor", label="pow"),
    "quotient": _Kernel("DivMod", lambda x, y: (x - np.fmod(x, y)) // y, extra=(1,)),
    "fmod": _Kernel("FmodTensor", np.fmod),
    "atan2": _Kernel("Atan2", np.arctan2),
    "maximum": _Kernel("Maximum", np.maximum),
    "minimum": _Kernel("Minimum", np.minimum),
    "relu": _Kernel("Relu", lambda x: np.maximum(x, 0)),
    "neg": _Kernel("Neg", np.negative),
    "and": _Kernel("BitwiseAndTensor", np.bitwise_and),
    "or": _Kernel("BitwiseOrTensor", np.bitwise_or),
    "xor": _Kernel("BitwiseXorTensor", np.bitwise_xor),
    "not": _Kernel("BitwiseNot", np.invert),
    "shift_left": _Kernel("LeftShift", np.left_shift),
    "shift_right": _Kernel("RightShift", np.right_shift),
    "where": _Kernel("SWhere", np.where),
    **{name: _Kernel(name.capitalize(), getattr(np, name)) for name in _FUNCTIONS.split()},
    **{name: _Kernel(name.title()) for name in _DEVICE_FUNCTIONS.split()},
    **{
        name: _Kernel(
            f"{name.title()}Tensor",
            test,
            f"{name.title()}Scalar",
            f"{_MIRRORED.get(name, name).title()}Scalar",
        )
        for name, test in _COMPARISONS.items()
    },
}

# The next dtype that holds every value of each.
_WIDER = dict.fromkeys([Dtype.bool, Dtype.int8, Dtype.uint8, Dtype.int16, Dtype.uint16], Dtype.int32)
_WIDER |= {Dtype.int32: Dtype.int64, Dtype.uint32: Dtype.int64}
_WIDER |= {Dtype.float16: Dtype.float32, Dtype.bfloat16: Dtype.float32}

# With these dtypes, CANN broadcasts over at most so many dimensions.
_FEW = 5
_FEW_AXES = {Dtype.float64, Dtype.int16, Dtype.uint16, Dtype.uint64, *PARTS}


def _memory_order(tensor: Tensor) -> list[int]:
    return sorted(
        (dim for dim in range(tensor.rank) if tensor.shape[dim] != 1), key=lambda d: -tensor.strides[d]
    )


def _empty_like(operands: Sequence[Tensor], shape: Sequence[int], dtype: Dtype) -> Tensor:
    """Laid out as the operands are if they agree, so that a transposition stays a view."""
    out = Tensor.empty(shape, dtype)
    orders = (
        {tuple(_memory_order(each)) for each in operands if each.shape == shape} if len(shape) > 1 else ()
    )
    if len(orders) != 1 or list(order := next(iter(orders))) == sorted(order):
        return out
    return values.place(Tensor.empty([shape[dim] for dim in order], dtype), order, len(shape))


def _pieces(out: Tensor, operands: Sequence[Tensor]) -> Iterator[list[Tensor]]:
    """`out` and the operands of each launch of an elementwise kernel: in the order of out's memory, and in
    as few dimensions as the kernel needs."""
    most = _FEW if any(each.dtype in _FEW_AXES for each in operands) else ops.MAX_RANK
    order = _memory_order(out)
    if out.rank <= most and order == sorted(order):
        yield [out, *operands]
        return
    group = [expand(each, out.shape).permute(order) for each in (out, *operands)]
    shape: list[int] = []
    for dim, size in enumerate(group[0].shape):
        if dim and all(each.strides[dim - 1] == each.strides[dim] * size for each in group):
            shape[-1] *= size
        else:
            shape.append(size)
    group = [each.view(shape) or each for each in group]
    if len(shape) <= most:
        yield [group[0], *(each.compact() for each in group[1:])]
        return
    dim = shape.index(min(shape))
    for position in range(shape[dim]):
        yield from _pieces(at(group[0], dim, position), [at(each, dim, position) for each in group[1:]])


class Emitter:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph

    def supports(self, operator: str, dtype: Dtype) -> bool:
        return self.graph.target.supports("aclnn" + operator, dtype)

    def served(self, operator: str, dtype: Dtype) -> Dtype | None:
        """`dtype`, or else the narrowest that loses nothing of it, if the operator takes one."""
        wide: Dtype | None = dtype
        while wide and not self.supports(operator, wide):
            wide = _WIDER.get(wide)
        return wide

    def widen(self, operator: str, tensor: Tensor) -> Tensor:
        if not (dtype := self.served(operator, tensor.dtype)):
            raise Unsupported(f"{self.graph.target.soc} has no aclnn{operator} for {tensor.dtype.name}")
        return self.cast(tensor, dtype)

    def call(
        self, operator: str, outputs: Sequence[Tensor], *arguments: Any, op: str = "", **facts: Any
    ) -> Tensor:
        """A node of one launch. Returns the first of `outputs`, which are among the arguments too."""
        made = Launch("", tuple(tuple(each) if type(each) is list else each for each in arguments))
        tensors = list(made.tensors())
        inputs = [each for each in tensors if all(each is not out for out in outputs)]
        launch = ops.launch(self.graph, "aclnn" + operator, tensors[0].dtype, *arguments)
        self.graph.add(op or operator, inputs, outputs, launch, **facts)
        return outputs[0]

    def update(self, operator: str, target: Tensor, *arguments: Any) -> None:
        """As `call`, for a kernel that works in place on its first argument."""
        self.call(operator, [target], target, *arguments)
        self.graph.nodes[-1].inputs.insert(0, target)

    def map(self, name: str, *given: Tensor) -> Tensor:
        """One of KERNELS, on operands that broadcast. It computes nothing twice."""
        kernel, dtype, whole = KERNELS[name], given[-1].dtype, common_shape(given)
        result = Dtype.bool if name in _COMPARISONS or name == "signbit" else dtype
        operands = [each.compact() for each in given]
        shape = common_shape(operands)
        if kernel.host and math.prod(shape) <= MOST_FOLDED and all(map(is_literal, operands)):
            with np.errstate(all="ignore"):
                folded = np.asarray(kernel.host(*map(host, operands))).astype(NUMPY[result])
            return expand(literal(folded), whole)
        if not self.supports(kernel.operator, dtype):
            wide = [self.widen(kernel.operator, each) if each.dtype is dtype else each for each in given]
            return self.cast(self.map(name, *wide), result)

        operator, inputs, scalars = kernel.operator, list[Operand](operands), []
        numbers = [number(each) for each in operands]
        if None in numbers:
            inputs = [each if value is None else value for each, value in zip(operands, numbers, strict=True)]
            # A number that has to go as a tensor belongs to this node alone.
            operands = [
                x if value is None else literal(host(x)) for x, value in zip(operands, numbers, strict=True)
            ]
            for position, form in enumerate((kernel.with_first, kernel.with_second)):
                if form and numbers[position] is not None and self.supports(form, dtype):
                    operator, scalars = form, [Scalar.of(numbers[position])]
                    operands = [expand(operands[1 - position], shape)]
        out = _empty_like(operands, shape, result)
        launches = (
            ops.launch(self.graph, "aclnn" + operator, dtype, *tensors, *scalars, *kernel.extra, target)
            for target, *tensors in _pieces(out, operands)
        )
        self.graph.add(kernel.label or name, inputs, [out], *launches)
        return expand(out, whole)

    def is_plain(self, tensor: Tensor) -> bool:
        """Whether a single launch can copy it."""
        return tensor.rank <= ops.MAX_RANK

    def copying(self, source: Tensor, out: Tensor) -> list[Launch]:
        # A complex target must be contiguous, which its pieces may not be.
        if {source.dtype, out.dtype} <= PARTS.keys() and (out.rank > _FEW or not out.is_contiguous()):
            source, out = (values.split_elements(each, PARTS[each.dtype]) for each in (source, out))
        return [
            ops.launch(self.graph, "aclnnInplaceCopy", out.dtype, *each) for each in _pieces(out, [source])
        ]

    def copy(self, source: Tensor, out: Tensor | None = None) -> Tensor:
        """Into `out`, or else into a new contiguous tensor."""
        out = out or Tensor.empty(source.shape, source.dtype)
        if out.numel:
            op = "copy" if source.dtype is out.dtype else "cast"
            self.graph.add(op, [source], [out], *self.copying(source, out))
        return out

    def cast(self, tensor: Tensor, dtype: Dtype) -> Tensor:
        """Only for values that `dtype` can hold or round, and for integers, which wrap around."""
        if tensor.dtype is dtype:
            return tensor
        small = tensor.compact()
        if is_literal(small) and small.numel <= MOST_FOLDED:
            with np.errstate(all="ignore"):
                return expand(literal(host(small).astype(NUMPY[dtype])), tensor.shape)
        out = Tensor.empty(small.shape, dtype) if dtype in PARTS else _empty_like([small], small.shape, dtype)
        return expand(self.copy(small, out), tensor.shape)

    def contiguous(self, tensor: Tensor) -> Tensor:
        if tensor.is_contiguous():
            return tensor._replace(strides=dense_strides(tensor.shape))
        return (
            literal(host(tensor)) if is_literal(tensor) and tensor.numel <= MOST_FOLDED else self.copy(tensor)
        )

    def reshape(self, tensor: Tensor, shape: Sequence[int]) -> Tensor:
        return tensor.view(shape) or ops.reshape(self.graph, self.contiguous(tensor), shape)

    def around(self, tensor: Tensor, dim: int) -> Tensor:
        """In three dimensions, with `dim` in the middle."""
        shape = tensor.shape
        return self.reshape(tensor, [math.prod(shape[:dim]), shape[dim], math.prod(shape[dim + 1 :])])

    def concat(self, tensors: Sequence[Tensor], dim: int) -> Tensor:
        dtype, dim = tensors[0].dtype, dim % tensors[0].rank
        shape = resized(tensors[0].shape, dim, sum(each.shape[dim] for each in tensors))
        tensors = [values.signed(each) for each in tensors if each.numel]
        if len(tensors) <= 1:
            return values.viewed(tensors[0], dtype) if tensors else Tensor.empty(shape, dtype)
        if math.prod(shape) <= MOST_FOLDED and all(map(is_literal, tensors)):
            return values.viewed(literal(np.concatenate([host(each) for each in tensors], dim)), dtype)
        out = Tensor.empty(shape, tensors[0].dtype)
        if self.is_plain(out) and self.supports("Cat", out.dtype):
            return values.viewed(self.call("Cat", [out], tensors, dim, out, op="concat", dim=dim), dtype)
        launches, start = [], 0
        for each in tensors:
            launches += self.copying(each, out.slice(dim, start, start := start + each.shape[dim]))
        self.graph.add("concat", tensors, [out], *launches, dim=dim)
        return values.viewed(out, dtype)
