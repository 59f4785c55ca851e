"""From the launches of an ATen operator to nodes of the graph IR, one for each.

A launch that a fusion may look for gets its name from `_graph.ops`. Any other is opaque, and is taken to
write all that it could.
"""

import struct
from collections.abc import Callable, Collection
from typing import Any

from torch_npu._graph.ir import Launch, Node
from torch_npu._graph.tensors import Buffer, Dtype, Scalar, Tensor

_FORMATS = {Dtype.bool: "?", Dtype.int64: "q", Dtype.float32: "f", Dtype.float64: "d"}

Converter = Callable[..., Node | None]


def _node(op: str, inputs: Any, *outputs: Tensor, **attributes: Any) -> Node | None:
    """None if there is a scalar that no fusion would understand."""
    if any(type(each) is Scalar and each.dtype not in _FORMATS for each in inputs):
        return None
    return Node(op, list(map(_operand, inputs)), list(outputs), attributes=attributes)


def _operand(value: Any) -> Any:
    if type(value) is Scalar and value.dtype in _FORMATS:
        return struct.unpack(_FORMATS[value.dtype], value.data)[0]
    return value


def _plain(op: str) -> Converter:
    return lambda *arguments: _node(op, arguments[:-1], arguments[-1])


def _unscaled(op: str) -> Converter:
    return lambda x, y, alpha, out: _node(op if _operand(alpha) == 1 else f"scaled_{op}", [x, y], out)


def _reduction(op: str) -> Converter:
    def convert(x: Tensor, dims: tuple[int, ...], *rest: Any) -> Node | None:
        return _node(op, [x], rest[-1], dims=tuple(sorted(dim % max(x.rank, 1) for dim in dims)))

    return convert


def _product(left: Tensor, right: Tensor, out: Tensor, cube_math: int) -> Node | None:
    return _node("matmul", [left, right], out)


def _attention(*arguments: Any) -> Node | None:
    reads, writes = (Launch("", part).tensors() for part in (arguments[:-4], arguments[-4:]))
    return _node("attention", list(reads), *writes)


_SAME_NAME = "Neg Exp Log Sqrt Rsqrt Tanh Sigmoid Silu Relu Maximum Minimum Mul Div"
_CONVERTERS: dict[str, Converter] = {
    **{name: _plain(name.lower()) for name in _SAME_NAME.split()},
    "Muls": _plain("mul"),
    "Divs": _plain("div"),
    "PowTensorScalar": _plain("pow"),
    "SWhere": _plain("where"),
    **{name: _unscaled(name[:3].lower()) for name in ("Add", "Adds", "Sub", "Subs")},
    "ReduceSum": _reduction("sum"),
    "Mean": _reduction("mean"),
    "Amax": _reduction("amax"),
    "Mm": _product,
    "BatchMatMul": _product,
    "Addmm": lambda bias, left, right, beta, alpha, out, cube_math: _node("addmm", [bias, left, right], out),
    "InplaceCopy": lambda out, x: _node("copy" if x.dtype is out.dtype else "cast", [x], out),
    "InplaceFillScalar": lambda out, value: _node("fill", [value], out),
    "InplaceMaskedFillScalar": lambda out, mask, value: _node("masked_fill", [mask, value, out], out),
    "Softmax": lambda x, dim, out: _node("softmax", [x], out, dim=dim % max(x.rank, 1)),
    "Cat": lambda parts, dim, out: _node("concat", parts, out, dim=dim % out.rank),
    "RmsNorm": lambda x, gamma, epsilon, y, rstd: _node("rms_norm", [x, gamma], y, rstd, epsilon=epsilon),
    **{f"FlashAttentionScore{version}": _attention for version in ("", "V2", "V4")},
}


def convert(launch: Launch, writable: Collection[Buffer], unwritten: Collection[Buffer]) -> Node:
    """`writable` has what the ATen operator allocated and what its schema lets it change."""
    name = launch.operator.removeprefix("aclnn")
    node = _CONVERTERS[name](*launch.arguments) if name in _CONVERTERS else None
    if node is None:
        tensors = list(launch.tensors())
        writes = tensors[:1] if name.startswith("Inplace") else tensors
        reads: Any = [tensor for tensor in tensors if tensor.buffer not in unwritten]
        node = Node(name, reads, [tensor for tensor in writes if tensor.buffer in writable])
    node.launches = [launch]
    return node


def merge(nodes: list[Node]) -> list[Node]:
    """The nodes of one ATen operator, with a masked fill of a fresh copy as the `where` that it is."""
    match nodes:
        case [*first, Node(op="copy") as copy, Node(op="masked_fill") as fill] if (
            copy.outputs == fill.outputs and fill.outputs[0].buffer not in {*copy.reads(), *fill.reads()[:1]}
        ):
            inputs = [*fill.inputs[:2], *copy.inputs]
            return [*first, Node("where", inputs, fill.outputs, copy.launches + fill.launches)]
    return nodes
