"""What can be told of an ATen graph, before it runs, about which of its nodes a capture cannot hold."""

from typing import Any

import torch
from torch import fx
from torch.fx.experimental.symbolic_shapes import free_unbacked_symbols
from torch.utils._pytree import tree_leaves

from torch_npu.dynamo import _aliases
from torch_npu.dynamo._pieces import launches_nothing

aten = torch.ops.aten

# In a capture these draw other numbers than they do eagerly. A seed would then not repeat a run, and
# activation checkpointing would recompute with another mask.
_DRAW_OTHERWISE = ("native_dropout", "bernoulli", "randperm")
_WAIT = "_c10d_functional::wait_tensor"
_NUMBERS = (bool, int, float, *torch.types.py_sym_types)


def tensors_of(*nodes: fx.Node) -> list[torch.Tensor]:
    values = tree_leaves([node.meta.get("val") for node in nodes])
    return [value for value in values if isinstance(value, torch.Tensor)]


def npu_of(node: fx.Node) -> int | None:
    """The index of the device that the node launches on, if it launches anything."""
    if launches_nothing(node):
        return None
    tensors = tensors_of(node, *node.all_input_nodes)
    return next((tensor.device.index for tensor in tensors if tensor.device.type == "npu"), None)


def is_host_scalar(value: Any) -> bool:
    """A number, or a tensor that operators take as one. Dynamo passes a float that varies as such."""
    if isinstance(value, torch.Tensor):
        return value.is_cpu and value.dim() == 0
    return isinstance(value, _NUMBERS)


def unfit_nodes(graph: fx.Graph) -> dict[fx.Node, str]:
    changing = _aliases.written_owners(graph)
    unfit: dict[fx.Node, str] = {}
    known: set[Any] = set()  # the unbacked symbols that follow from host scalars, and so from a capture's key
    device = None
    for node in graph.nodes:
        if not node.op.startswith("call_"):
            continue
        if node.target is aten._local_scalar_dense.default and _is_on_host(node.all_input_nodes[0]):
            known.update(free_unbacked_symbols(node.meta["val"]))
        reason = _why_unfit(node, known, changing)
        if reason is None and (own := npu_of(node)) is not None:
            if device not in (None, own):
                reason = "the graph goes on to another device"
            device = own
        if reason is not None:
            unfit[node] = reason
    return unfit


def _why_unfit(node: fx.Node, known: set[Any], changing: set[fx.Node]) -> str | None:
    involved = [node, *node.all_input_nodes]
    values = tree_leaves([each.meta.get("val") for each in involved])
    tensors = tensors_of(*involved)
    if isinstance(node.target, torch._ops.HigherOrderOperator):
        return "it is control flow, or has an effect on the host"
    if any(tensor.layout != torch.strided for tensor in tensors):
        return "it has a tensor that is not strided"
    if not all(isinstance(value, (torch.Tensor, *_NUMBERS, type(None))) for value in values):
        return "it has an object of the host"
    if not known.issuperset(free_unbacked_symbols([value for value in values if value is not None])):
        return "a size or a number depends on data"
    on_host = [tensor for tensor in tensors if tensor.device.type != "npu"]
    if not all(map(is_host_scalar, on_host)):
        return "it has a CPU tensor"
    if any(_aliases.owner(each) in changing and tensors_of(each) and _is_on_host(each) for each in involved):
        return "it has a CPU tensor that is written to"
    if len({tensor.device for tensor in tensors if tensor.device.type == "npu"}) > 1:
        return "it has tensors of two devices"
    if (schema := _aliases.schema_of(node)) is None:
        return None
    op: Any = node.target
    if on_host and npu_of(node) is not None:
        if op in (aten._to_copy.default, aten.copy.default, aten.copy_.default) or _is_on_host(node):
            return "it moves a number between the host and the device"
    elif on_host and (op.namespace not in ("aten", "prims") or torch.Tag.nondeterministic_seeded in op.tags):
        return "it runs on the host"
    if torch.Tag.cudagraph_unsafe in op.tags:
        return "it is tagged cudagraph_unsafe"
    if op.namespace == "aten" and op._opname.startswith(_DRAW_OTHERWISE):
        return "a capture would change the numbers that it draws"
    if op.namespace != "aten" and not schema.returns and not _aliases.written(node):
        return "it is there for its effect on the host"
    return _why_not_joined(node)


def _is_on_host(node: fx.Node) -> bool:
    return any(tensor.device.type != "npu" for tensor in tensors_of(node))


def _is_wait(node: fx.Node) -> bool:
    return getattr(_aliases.schema_of(node), "name", "") == _WAIT


def _is_collective(node: fx.Node) -> bool:
    return getattr(node.target, "namespace", "").startswith("_c10d_functional") and not _is_wait(node)


def _why_not_joined(node: fx.Node) -> str | None:
    """A collective runs on a stream of its own, which must have joined the capture again by its end."""
    if _is_collective(node):
        results = [node] if isinstance(node.meta.get("val"), torch.Tensor) else node.users
        if not all(any(map(_is_wait, _aliases.family(result))) for result in results):
            return "its wait is in another piece"
    elif _is_wait(node) and _aliases.owner(node).op == "placeholder":
        return "its collective is in another piece"
    return None
