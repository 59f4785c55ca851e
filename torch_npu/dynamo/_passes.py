"""The FX passes that the backends share."""

import dataclasses
import inspect
import operator
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import fx
from torch._dispatch.python import enable_python_dispatcher
from torch._guards import detect_fake_mode
from torch.fx.passes.fake_tensor_prop import FakeTensorProp

from torch_npu.dynamo import _aliases, _aot, _reinplace, _replacement

aten = torch.ops.aten
Hook = Callable[..., Any]

# Where the result is laid out as the argument is, it has the argument's values too.
_IDLE = {aten.alias.default, aten.detach.default, aten.view.default, aten._unsafe_view.default}
_IDLE |= {aten.expand.default, aten.slice.Tensor, aten.clone.default, aten._to_copy.default}


@dataclasses.dataclass(frozen=True)
class Passes:
    """A hook is called as `hook(gm, example_inputs, config)`, or, if it takes one argument as Inductor's do,
    with `gm.graph`. It edits the graph, which is still functional."""

    pre: Hook | None = None
    post: Hook | None = None
    config: Any = None
    remove_noop_ops: bool = True
    replacements: bool = True  # those of `register_replacement`
    fuse_add_rms_norm: bool = False
    reinplace_inputs: bool = True
    reinplace_intermediates: bool = False


def optimize(gm: fx.GraphModule, example_inputs: Sequence[Any], passes: Passes) -> None:
    """Edits an ATen graph from AOTAutograd."""
    graph = gm.graph
    if any("val" not in node.meta for node in graph.nodes if node.op == "call_function" and node.users):
        _infer_values(gm, example_inputs)
    static = [node for node in graph.find_nodes(op="placeholder") if node.meta.get(_aot.STATIC)]
    _call_hook(passes.pre, gm, example_inputs, passes.config)
    if passes.remove_noop_ops:
        _remove_noops(gm.graph)
    if passes.replacements:
        _replacement.apply(gm)
    if passes.fuse_add_rms_norm:
        _fuse_add_rms_norm(gm.graph)
    _call_hook(passes.post, gm, example_inputs, passes.config)
    if _is_functional(gm.graph):
        gm.graph.eliminate_dead_code(_has_effect)
        _reinplace.reinplace(gm, inputs=passes.reinplace_inputs, intermediates=passes.reinplace_intermediates)
        gm.graph.eliminate_dead_code(_has_effect)
    _aot.mark_static(gm, static)
    gm.graph.lint()
    gm.recompile()


def _has_effect(node: fx.Node) -> bool:
    # Of the operators that nobody reads, AOTAutograd has left only those that must run.
    return node.is_impure() or not (node.op == "get_attr" or _is_pure(node))


def _is_pure(node: fx.Node) -> bool:
    schema = _aliases.schema_of(node)
    if schema is None:
        return node.target is operator.getitem
    return bool(schema.returns) and schema.name.startswith(("aten::", "prims::", "npu::"))


def _is_functional(graph: fx.Graph) -> bool:
    """But for one copy into each input that is updated."""
    writes = [(node, target) for node in graph.nodes for target in _aliases.written(node)]
    is_last_copy = (node.target is aten.copy_.default and to.op == "placeholder" for node, to in writes)
    return all(is_last_copy) and len({to for _, to in writes}) == len(writes)


def _infer_values(gm: fx.GraphModule, example_inputs: Sequence[Any]) -> None:
    placeholders = gm.graph.find_nodes(op="placeholder")
    values = [node.meta.get("val", given) for node, given in zip(placeholders, example_inputs, strict=True)]
    mode = detect_fake_mode(values) or torch._subclasses.FakeTensorMode(allow_non_fake_inputs=True)
    is_real = lambda value: isinstance(value, torch.Tensor) and not mode.is_our_fake(value)  # noqa: E731
    values = [mode.from_tensor(value) if is_real(value) else value for value in values]
    with torch.no_grad(), enable_python_dispatcher():
        FakeTensorProp(gm, mode).propagate_dont_convert_inputs(*values)


def _call_hook(hook: Hook | None, gm: fx.GraphModule, example_inputs: Sequence[Any], config: Any) -> None:
    if hook is None:
        return
    gm.recompile()
    before = gm.code
    try:
        inspect.signature(hook).bind(gm, example_inputs, config)
    except TypeError:
        result = hook(gm.graph)
    else:
        result = hook(gm, example_inputs, config)
    if isinstance(result, fx.GraphModule | fx.Graph) and result not in (gm, gm.graph):
        raise TypeError("a post_grad_custom pass must edit the graph that it is given, not return another")
    gm.graph.lint()
    gm.recompile()
    if gm.code != before:
        _infer_values(gm, example_inputs)


def _remove_noops(graph: fx.Graph) -> None:
    changing = _aliases.written_owners(graph)
    returned = {_aliases.owner(node) for node in graph.output_node().all_input_nodes}
    for node in graph.nodes:
        if node.target not in _IDLE or node.kwargs.get("pin_memory"):
            continue
        source = node.args[0]
        if graph.output_node() in node.users or not _aliases.is_laid_alike(
            node.meta.get("val"), source.meta.get("val")
        ):
            continue
        # A copy stays if either side is written to, or if the caller gets it.
        if _aliases.is_view(node) or not (node in returned or {node, _aliases.owner(source)} & changing):
            node.replace_all_uses_with(source)
            graph.erase_node(node)


def _fuse_add_rms_norm(graph: fx.Graph) -> None:
    for norm in graph.find_nodes(op="call_function", target=torch.ops.npu.npu_rms_norm.default):
        add = norm.args[0]
        if add.target is not aten.add.Tensor or add.kwargs or len(add.all_input_nodes) != 2:
            continue
        total = add.meta["val"]
        if not all(_aliases.is_alike(total, each.meta["val"]) for each in add.args):
            continue
        if not total.is_contiguous() or not _is_functional(graph) or any(user < norm for user in add.users):
            continue
        if norm.all_input_nodes[1:] == []:  # the sum is the weight too
            continue
        # The fused operator has the same results, and then the sum.
        norm.target, norm.args = torch.ops.npu.npu_add_rms_norm.default, (*add.args, *norm.args[1:])
        norm.meta["val"] = (*norm.meta["val"], total)
        with graph.inserting_after(norm):
            picked = graph.call_function(operator.getitem, (norm, 2))
        add.replace_all_uses_with(picked, propagate_meta=True)
        graph.erase_node(add)
