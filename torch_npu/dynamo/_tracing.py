"""From an ATen graph to the graph IR, for one set of shapes.

Note [Traced launches]
The graph runs through the ordinary kernels, whose launches are written down in place of being made. So each
operator that has a kernel or a decomposition compiles, with eager's dtype rules, layouts and errors, and
there is no second set of kernels to keep in step.
"""

import bisect
import functools
from collections.abc import Sequence
from typing import Any

import torch
from torch import fx
from torch.utils._pytree import tree_leaves

from torch_npu import _C
from torch_npu._graph.ir import Graph, Launch, Node, Target
from torch_npu._graph.tensors import Buffer, Dtype, Scalar, Tensor
from torch_npu.dynamo import _aliases, _converters, _fitness
from torch_npu.dynamo._pieces import Unfit, launches_nothing

_BASE_ALIGNMENT = 32  # as graph::Slot asks


@functools.cache
def _target() -> Target:
    return Target(_C.soc_name(), functools.cache(_C.operator_dtypes))


def obstacle_of(node: fx.Node) -> str | None:
    """Why a program cannot hold the node, beyond the reasons why a capture could not."""
    op = node.target
    if not node.op.startswith("call_") or launches_nothing(node):
        return None
    if not isinstance(op, torch._ops.OpOverload):
        is_arithmetic = getattr(op, "__module__", None) in ("_operator", "math", "builtins")
        return None if is_arithmetic or op in (torch.sym_max, torch.sym_min) else "it is no operator"
    if op.namespace not in ("aten", "prims", "npu") or any(
        each.name == "hcom" for each in op._schema.arguments
    ):
        return "its kernel may do more than launch"
    if torch.Tag.inplace_view in op.tags:
        return "it changes the shape or the storage of a tensor"
    # Attention draws none without dropout. With it, the trace finds out.
    if torch.Tag.nondeterministic_seeded in op.tags and "attention" not in op._opname:
        return "it draws random numbers"
    if not (op._schema.returns or op._schema.is_mutable or op._opname == "_assert_tensor_metadata"):
        return "it is there for its effect"
    return None


def unfit_nodes(graph: fx.Graph) -> dict[fx.Node, str]:
    own = {node: reason for node in graph.nodes if (reason := obstacle_of(node))}
    return _fitness.unfit_nodes(graph) | own


@functools.cache
def _changed_by(op: torch._ops.OpOverload) -> set[str]:
    """Also the running statistics of a batch norm, which its schema does not mark."""
    info = torch._C._SchemaInfo(op._schema)
    return {argument.name for argument in op._schema.arguments if info.is_mutable(argument.name)}


def _kind(node: fx.Node) -> Any:
    return node.target, [
        (tensor.dtype, tensor.device) for tensor in _fitness.tensors_of(*node.all_input_nodes)
    ]


class _OutOfReach(Exception):
    pass


class Tracing(fx.Interpreter):
    """`arguments` are those of the placeholders, and then whatever the graph has as attributes."""

    def __init__(self, gm: fx.GraphModule, arguments: tuple[Any, ...]) -> None:
        super().__init__(gm)
        self.extra_traceback = False
        self.ir = Graph(_target())
        self.device: int | None = None
        self.sources: list[int] = []  # the argument that gives each input its address
        self.returned: dict[fx.Node, Any] = {}
        self._spans: list[tuple[int, int]] = []  # of each input: its first byte and its base
        self._allocations: dict[int, Buffer] = {}
        self._writable: set[Buffer] = set()
        self._unwritten: set[Buffer] = set()
        self._nodes: list[Node] = []
        for index, begin, end, leader in _C.extents_of(arguments):
            if index == leader:
                self.sources.append(index)
                self._spans.append((begin, begin - begin % _BASE_ALIGNMENT))
                self.ir.inputs.append(Buffer(0))
            self.ir.inputs[-1].size = max(self.ir.inputs[-1].size, end - self._spans[-1][1])

    def run_node(self, node: fx.Node) -> Any:
        if node.op == "output":
            self.returned = {each: self.env[each] for each in node.all_input_nodes}
        if not node.op.startswith("call_"):
            return super().run_node(node)
        try:
            result, deed = self._trace(node)
        except _OutOfReach:
            raise Unfit({node: "it has memory that is neither an argument's nor its own"}) from None
        if deed is not None:
            # Those like it will do the same, and finding them one by one would take a trace each.
            like = self.graph.find_nodes(op="call_function", target=node.target)
            raise Unfit({each: f"it {deed}" for each in like if _kind(each) == _kind(node)})
        if self._nodes:
            self._note_device(node, result)
        for made in _converters.merge(self._nodes):
            made.name = node.name
            self.ir.nodes.append(made)
        return result

    def _trace(self, node: fx.Node) -> tuple[Any, str | None]:
        self._nodes, self._writable = [], set()
        if isinstance(node.target, torch._ops.OpOverload) and (names := _changed_by(node.target)):
            changed = [value for declared, value in _aliases.arguments(node) if declared.name in names]
            tensors = tree_leaves([self.env[each] for each in _aliases.nodes_in(changed)])
            if not all(tensor.device.type == "npu" for tensor in tensors):
                return None, "writes to a tensor of the host"
            self._writable.update(self.locate(tensor).buffer for tensor in tensors)
        return _C.trace_launches(functools.partial(super().run_node, node), self)

    def _note_device(self, node: fx.Node, result: Any) -> None:
        for value in tree_leaves([result, [self.env[each] for each in node.all_input_nodes]]):
            if isinstance(value, torch.Tensor) and value.device.type == "npu":
                if self.device not in (None, value.device.index):
                    raise Unfit({node: "the graph goes on to another device"})
                self.device = value.device.index

    def locate(self, value: torch.Tensor) -> Tensor:
        """Of an NPU tensor that is alive."""
        dtype = Dtype.__members__.get(str(value.dtype).removeprefix("torch."))
        if dtype is None:
            raise _OutOfReach
        address, offset = value.untyped_storage().data_ptr(), int(value.storage_offset())
        return self.tensor(address, dtype.value, tuple(value.shape), value.stride(), offset)

    def result(self, node: fx.Node, value: torch.Tensor) -> Tensor:
        if value.is_conj() or value.is_neg() or value._is_zerotensor() or value.device.index != self.device:
            raise Unfit({node: "its result is more than a view of this device's memory"})
        try:
            return self.locate(value)
        except _OutOfReach:
            raise Unfit({node: "its result has memory that is neither an argument's nor its own"}) from None

    # What `trace_launches` calls.

    def allocated(self, address: int, size: int) -> None:
        buffer = self._allocations[address] = Buffer(size)
        self._writable.add(buffer)
        self._unwritten.add(buffer)

    def launched(self, operator: str, arguments: tuple[Any, ...]) -> None:
        node = _converters.convert(Launch(operator, arguments), self._writable, self._unwritten)
        self._unwritten.difference_update(node.writes())
        self._nodes.append(node)

    def scalar(self, code: int, data: bytes) -> Scalar:
        return Scalar(Dtype(code), data)

    def tensor(
        self, address: int, code: int, shape: tuple[int, ...], strides: Sequence[int], offset: int
    ) -> Tensor:
        dtype = Dtype(code)
        if 0 in shape:
            return Tensor(Buffer(0), dtype, shape, tuple(strides))
        if (buffer := self._allocations.get(address)) is not None:
            return Tensor(buffer, dtype, shape, tuple(strides), offset)
        first = address + offset * dtype.itemsize
        index = bisect.bisect_right(self._spans, first, key=lambda span: span[0]) - 1
        if index < 0:
            raise _OutOfReach
        buffer, (offset, rest) = self.ir.inputs[index], divmod(first - self._spans[index][1], dtype.itemsize)
        last = offset + sum((size - 1) * stride for size, stride in zip(shape, strides, strict=True))
        if rest or (last + 1) * dtype.itemsize > buffer.size:
            raise _OutOfReach
        return Tensor(buffer, dtype, shape, tuple(strides), offset)
