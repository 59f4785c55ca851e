"""Which nodes of an ATen graph share memory, and which write to it, as the operators' schemas say."""

import operator
from collections.abc import Iterator
from typing import Any

import torch
from torch import fx
from torch.fx.experimental.symbolic_shapes import statically_known_true, sym_eq

# These return their argument's memory, and their schemas do not say so.
_UNDECLARED = ("aten::_unsafe_view", "aten::unsafe_split", "aten::unsafe_split_with_sizes")
_UNDECLARED += ("_c10d_functional::wait_tensor",)  # type: ignore[assignment]


def schema_of(node: fx.Node) -> torch.FunctionSchema | None:
    return node.target._schema if isinstance(node.target, torch._ops.OpOverload) else None


def arguments(node: fx.Node) -> Iterator[tuple[torch.Argument, Any]]:
    """Those that the call gives, each with its declaration."""
    schema = schema_of(node)
    for at, declared in enumerate(schema.arguments if schema else ()):
        if at < len(node.args):
            yield declared, node.args[at]
        elif declared.name in node.kwargs:
            yield declared, node.kwargs[declared.name]


def nodes_in(argument: Any) -> list[fx.Node]:
    found: list[fx.Node] = []
    fx.map_arg(argument, found.append)
    return found


def written(node: fx.Node) -> list[fx.Node]:
    """The arguments that the node writes to."""
    return nodes_in(
        [value for each, value in arguments(node) if each.alias_info and each.alias_info.is_write]
    )


def source(node: fx.Node) -> fx.Node | None:
    """The argument whose memory the node returns."""
    if node.target is operator.getitem and isinstance(whole := node.args[0], fx.Node):
        return whole if source(whole) else None
    schema = schema_of(node)
    if schema and (schema.name in _UNDECLARED or any(result.alias_info for result in schema.returns)):
        return (written(node) or node.all_input_nodes)[0]
    return None


def is_view(node: fx.Node) -> bool:
    return source(node) is not None and not written(node)


def owner(node: fx.Node) -> fx.Node:
    """The input, constant or operator that the node's memory comes from."""
    while (parent := source(node)) is not None:
        node = parent
    return node


def family(node: fx.Node) -> list[fx.Node]:
    """The node and all that return its memory, each after its source."""
    members = [node]
    for member in members:
        members += [user for user in member.users if source(user) is member]
    return members


def written_owners(graph: fx.Graph) -> set[fx.Node]:
    return {owner(target) for node in graph.nodes for target in written(node)}


def is_same(a: Any, b: Any) -> bool:
    """Whether two numbers or shapes are equal whatever their symbols stand for."""
    return statically_known_true(sym_eq(a, b))


def is_alike(a: Any, b: Any) -> bool:
    """Whether both are tensors, of one shape, dtype and device."""
    return (
        isinstance(a, torch.Tensor)
        and isinstance(b, torch.Tensor)
        and (a.dtype, a.device, a.is_conj(), a.is_neg()) == (b.dtype, b.device, b.is_conj(), b.is_neg())
        and is_same(a.shape, b.shape)
    )


def is_laid_alike(a: Any, b: Any) -> bool:
    """Whether two tensors in one storage would be the same elements in the same order."""
    return (
        is_alike(a, b)
        and is_same(a.storage_offset(), b.storage_offset())
        and all(
            is_same(n, 1) or is_same(s, t) for n, s, t in zip(a.shape, a.stride(), b.stride(), strict=True)
        )
    )
