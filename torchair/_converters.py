"""Users' converters. Each is traced on its node's fake tensors, and the trace takes the node's place."""

import inspect
import operator
import warnings
from collections.abc import Callable
from typing import Any, TypeVar

import torch
from torch import fx
from torch._ops import OpOverload, OpOverloadPacket
from torch.utils import _pytree as pytree

from torchair import ge
from torchair.ge import _tensor

Converter = TypeVar("Converter", bound=Callable[..., Any])

converters: dict[OpOverload, Callable[..., Any]] = {}


def _has_kernel(op: OpOverload, *keys: str) -> bool:
    return any(op.has_kernel_for_dispatch_key(getattr(torch._C.DispatchKey, key)) for key in keys)


def register_fx_node_ge_converter(aten_op: OpOverload | OpOverloadPacket) -> Callable[[Converter], Converter]:
    """A decorator for the function that stands for `aten_op` in graphs that are compiled from now on.

    It takes the operator's arguments, with tensors as `ge.Tensor`, and `meta_outputs` if it declares that.
    """
    if not isinstance(aten_op, OpOverload | OpOverloadPacket):
        raise TypeError(f"expected an operator such as torch.ops.aten.add.Tensor, not {aten_op!r}")
    overloads: list[Any] = [aten_op]
    if isinstance(aten_op, OpOverloadPacket):
        overloads = [getattr(aten_op, name) for name in aten_op.overloads()]
    overloads = [op for op in overloads if torch._C._dispatch_has_kernel(op.name())]

    def register(converter: Converter) -> Converter:
        if not callable(converter):
            raise TypeError(f"the converter of {aten_op} must be a function, not {converter!r}")
        if all(_has_kernel(op, "CompositeImplicitAutograd") for op in overloads):
            message = f"the converter of {aten_op} has no effect: torch decomposes that operator as it traces"
            warnings.warn(message, stacklevel=2)
        converters.update(dict.fromkeys(overloads, converter))
        return converter

    return register


def _converter_of(op: Any, only_without_kernel: bool) -> Callable[..., Any] | None:
    if not isinstance(op, OpOverload):
        return None
    if only_without_kernel and (
        op.namespace == "aten" or _has_kernel(op, "PrivateUse1", "CompositeExplicitAutograd", "CPU")
    ):
        return None
    if op not in converters and op._opname.endswith("_"):  # as if the graph had been made functional
        packet = getattr(getattr(torch.ops, op.namespace), op._opname[:-1], None)
        return converters.get(getattr(packet, op._overloadname, op))
    return converters.get(op)


def _written(op: OpOverload, args: Any, kwargs: Any) -> list[torch.Tensor]:
    pairs = torch._library.utils.zip_schema(op._schema, args, kwargs)
    return [value for argument, value in pairs if argument.is_write and isinstance(value, torch.Tensor)]


def _conform(op: OpOverload, result: Any, meta: Any, inputs: list[torch.Tensor]) -> Any:
    """What the rest of the graph was traced with: the same structure, dtypes, sizes, strides and aliasing."""
    from torch.fx.experimental.proxy_tensor import disable_proxy_modes_tracing

    from torch_npu.dynamo._aliases import is_same

    if isinstance(meta, list | tuple):
        if not isinstance(result, list | tuple) or len(result) != len(meta):
            raise RuntimeError(f"the converter of {op} must give {len(meta)} results, but gave {result!r}")
        return [_conform(op, *pair, inputs) for pair in zip(result, meta, strict=True)]
    if meta is None:
        return None
    if not isinstance(result, ge.Tensor):
        raise RuntimeError(f"the converter of {op} must give a ge.Tensor, but gave {result!r}")
    tensor = result._traced()
    with disable_proxy_modes_tracing():  # the trace has not seen the symbols of `meta`
        fits = (tensor.dtype, tensor.shape) == (meta.dtype, meta.shape)
        is_laid_out = fits and is_same(tensor.stride(), meta.stride())
    if not fits:
        raise RuntimeError(
            f"the converter of {op} gave {tensor.dtype} {list(tensor.shape)}, but the operator's meta "
            f"function gives {meta.dtype} {list(meta.shape)}"
        )
    is_shared = not op.is_view and any(tensor.untyped_storage() is each.untyped_storage() for each in inputs)
    if is_shared or not is_laid_out:
        tensor = tensor.new_empty_strided(tensor.shape, _tensor.settled(meta.stride())).copy_(tensor)
    inputs.append(tensor)
    return tensor


def _run(converter: Callable[..., Any], op: OpOverload, args: Any, kwargs: Any, meta: Any) -> Any:
    inputs = [leaf for leaf in pytree.tree_leaves((args, kwargs)) if isinstance(leaf, torch.Tensor)]
    written = _written(op, args, kwargs)
    ge_args, ge_kwargs = pytree.tree_map_only(torch.Tensor, ge.Tensor, (args, dict(kwargs)))
    parameters = list(inspect.signature(converter).parameters.values())
    # The graph leaves defaults out, and a converter need not repeat them.
    for position, argument in list(enumerate(op._schema.arguments))[len(args) :]:
        named = [each for each in parameters if each.name == argument.name] or parameters[position:][:1]
        for each in named:
            is_needed = each.default is each.empty and each.kind not in (
                each.VAR_POSITIONAL,
                each.VAR_KEYWORD,
            )
            if is_needed and each.name != "meta_outputs" and argument.name not in kwargs:
                ge_kwargs[each.name] = argument.default_value
    if any(each.name == "meta_outputs" for each in parameters):
        specs = pytree.tree_map_only(torch.Tensor, ge.TensorSpec, meta)
        ge_kwargs["meta_outputs"] = list(specs) if isinstance(specs, tuple) else specs
    result = converter(*ge_args, **ge_kwargs)
    returns = op._schema.returns
    if written and len(returns) == 1 and returns[0].alias_info is not None:
        is_done = isinstance(result, ge.Tensor) and result._traced() is written[0]
        return written[0] if is_done else written[0].copy_(_conform(op, result, meta, []))
    return _conform(op, result, meta, inputs)


def _trace(converter: Callable[..., Any], node: fx.Node) -> fx.GraphModule:
    from torch._dispatch.python import enable_python_dispatcher
    from torch._guards import detect_fake_mode
    from torch.fx.experimental.proxy_tensor import make_fx

    op: Any = node.target
    meta = node.meta.get("val") if op._schema.returns else None
    values = [each.meta["val"] for each in node.all_input_nodes]
    tensors = [leaf for leaf in pytree.tree_leaves([meta, values]) if isinstance(leaf, torch.Tensor)]

    def call(*given: Any) -> Any:
        by_node = dict(zip(node.all_input_nodes, given, strict=True))
        return _run(converter, op, *fx.map_arg((node.args, node.kwargs), by_node.__getitem__), meta)

    mode: Any = detect_fake_mode(tensors)
    token = _tensor.device.set(tensors[0].device if tensors else torch.device("npu"))
    try:
        with mode, enable_python_dispatcher(), torch.no_grad(), torch._C._DisableAutocast():
            # Two nodes may share one fake tensor, which the trace would take for one input.
            values = pytree.tree_map_only(torch.Tensor, torch.Tensor.detach, values)
            trace = make_fx(call)(*values)
    finally:
        _tensor.device.reset(token)
    inputs = dict(zip(node.all_input_nodes, trace.graph.find_nodes(op="placeholder"), strict=True))
    for argument, value in torch._library.utils.zip_schema(op._schema, node.args, node.kwargs):
        if (
            argument.is_write
            and isinstance(value, fx.Node)
            and not any(
                isinstance(user.target, OpOverload) and user.target._schema.is_mutable
                for user in inputs[value].users
            )
        ):
            raise RuntimeError(f"the converter of {op} does not write {argument.name}: use Assign on it")
    return trace


def _inline(gm: fx.GraphModule, node: fx.Node, trace: fx.GraphModule) -> None:
    copies = dict(zip(trace.graph.find_nodes(op="placeholder"), node.all_input_nodes, strict=True))
    for index, constant in enumerate(trace.graph.find_nodes(op="get_attr")):
        value = getattr(trace, constant.target)
        constant.target = f"{node.name}_constant{index}"
        gm.register_buffer(constant.target, value)
    with gm.graph.inserting_before(node):
        result: Any = gm.graph.graph_copy(trace.graph, copies)
    for copy in set(copies.values()) - set(node.all_input_nodes):
        copy.meta |= {key: node.meta[key] for key in ("custom", "nn_module_stack") if key in node.meta}
    if isinstance(result, list | tuple):
        for user in [user for user in node.users if user.target is operator.getitem]:
            user.replace_all_uses_with(result[user.args[1]])  # type: ignore[index]
            gm.graph.erase_node(user)
    node.replace_all_uses_with(result)
    gm.graph.erase_node(node)


def convert(gm: fx.GraphModule, only_without_kernel: bool = False) -> None:
    """Applies the converters, in place."""
    if not converters:
        return
    wrappers = (torch.ops.higher_order.auto_functionalized, torch.ops.higher_order.auto_functionalized_v2)
    for part in [part for part in gm.modules() if isinstance(part, fx.GraphModule)]:
        nodes = part.graph.nodes
        if any(
            node.target in wrappers and _converter_of(node.args[0], only_without_kernel) for node in nodes
        ):
            from torch._guards import detect_fake_mode
            from torch._inductor.fx_passes.post_grad import decompose_auto_functionalized
            from torch._inductor.virtualized import V

            with V.set_fake_mode(detect_fake_mode([node.meta.get("val") for node in nodes])):
                decompose_auto_functionalized(part.graph)
        for node in list(nodes):
            if converter := _converter_of(node.target, only_without_kernel):
                _inline(part, node, _trace(converter, node))
        part.recompile()
