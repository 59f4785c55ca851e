"""An ATen-level FX graph as data, and back.

FX turns a graph into Python source, so nothing that `decode` gives it is text from the file: operators and
keywords are the registry's own objects, nodes get fresh names, and strings become attributes of the module.
"""

import operator
from collections.abc import Callable
from typing import Any

import torch
from torch import fx
from torch._ops import OpOverload

from torchair._files.container import BadFile, dtype_named, name_of
from torchair._files.sizes import FUNCTIONS, Inexpressible

_NAMESPACES = ("aten", "prims", "npu", "air", "_c10d_functional")
# Those that reach files or standard output, or point a tensor at other memory.
_BARRED = ("from_file", "_print", "set", "set_", "set_data", "resize_", "_reshape_alias", "_resize_output_")
_FUNCTION_NAMES = {function: name for name, function in FUNCTIONS.items()}


def is_harmless(op: OpOverload) -> bool:
    return op.namespace in _NAMESPACES and op._opname not in _BARRED


def encode_value(value: Any) -> Any:
    match value:
        case None | bool() | int() | float() | str():
            return value
        case complex():
            return {"complex": [value.real, value.imag]}
        case torch.dtype():
            return {"dtype": name_of(value)}
        case torch.layout() | torch.memory_format():
            return {"constant": name_of(value)}
        case torch.device():
            return {"device": value.type}
    raise Inexpressible(f"a {type(value).__name__} cannot be stored")


def decode_value(data: Any, devices: dict[str, torch.device]) -> Any:
    match data:
        case None | bool() | int() | float() | str():
            return data
        case {"complex": [real, imaginary]}:
            return complex(float(real), float(imaginary))
        case {"dtype": name}:
            return dtype_named(name)
        case {"constant": name} if isinstance(vars(torch).get(name), torch.layout | torch.memory_format):
            return vars(torch)[name]
        case {"device": name}:
            return devices[name]
    raise ValueError(f"{data!r} is no value")


def encode(gm: fx.GraphModule, tensors: list[torch.Tensor], with_modules: bool = False) -> dict[str, Any]:
    """Appends the graph's constants to `tensors`. Nodes are numbered from the inputs on."""
    numbers = {node: number for number, node in enumerate(gm.graph.find_nodes(op="placeholder"))}
    inputs, nodes = len(numbers), []

    def argument(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return list(map(argument, value))
        return {"node": numbers[value]} if isinstance(value, fx.Node) else encode_value(value)

    for node in gm.graph.nodes:
        if node.op == "get_attr":
            constant = operator.attrgetter(node.target)(gm)
            if not isinstance(constant, torch.Tensor):
                kind = "control flow" if isinstance(constant, fx.GraphModule) else type(constant).__name__
                raise Inexpressible(f"{kind} ({node.name}) cannot be stored")
            made: dict[str, Any] = {"tensor": len(tensors)}
            tensors.append(constant)
        elif node.op == "call_function":
            if not isinstance(node.target, OpOverload) and node.target not in _FUNCTION_NAMES:
                raise Inexpressible(f"{node.target} is no operator, and cannot be stored")
            made = {"op": _FUNCTION_NAMES.get(node.target, str(node.target)), "args": argument(node.args)}
            if node.kwargs:
                made["kwargs"] = {name: argument(value) for name, value in node.kwargs.items()}
            if with_modules and (stack := node.meta.get("nn_module_stack")):
                made["module"] = [*stack.values()][-1][0].removeprefix("L['self']").lstrip(".")
            if marks := [name for name, value in node.meta.get("custom", {}).items() if value is True]:
                made["marks"] = marks
        else:
            continue
        numbers[node] = len(numbers)
        nodes.append(made)
    return {"inputs": inputs, "nodes": nodes, "outputs": argument(gm.graph.output_node().args[0])}


def _operator(name: str, is_allowed: Callable[[OpOverload], bool]) -> OpOverload:
    namespace, packet, overload = name.split(".")
    # The dispatcher's registry leaves out TorchScript's builtins, such as aten::save.
    if not torch._C._dispatch_has_kernel(f"{namespace}::{packet}.{overload}".removesuffix(".default")):
        raise BadFile(f"needs the operator {name!r}, which is not registered in this process")
    op = getattr(getattr(getattr(torch.ops, namespace), packet), overload)
    if not isinstance(op, OpOverload) or not is_allowed(op):
        raise BadFile(f"calls {name!r}, which is not known to be harmless. If it is, list it in `operators`")
    return op


def decode(
    data: dict[str, Any],
    tensors: list[torch.Tensor],
    devices: dict[str, torch.device],
    is_allowed: Callable[[OpOverload], bool],
    inputs: int,
) -> fx.GraphModule:
    if data["inputs"] != inputs:
        raise ValueError(f"the graph takes {data['inputs']} inputs, but is given {inputs}")
    graph = fx.Graph()
    attributes: dict[str, Any] = {}
    nodes = [graph.placeholder(f"input_{number}") for number in range(inputs)]

    def attribute(value: Any) -> fx.Node:
        name = f"constant_{len(attributes)}"
        attributes[name] = value
        return graph.create_node("get_attr", name)

    def argument(value: Any) -> Any:
        match value:
            case list():
                return list(map(argument, value))
            case {"node": int(number)}:
                return nodes[number]
            case str():
                return attribute(value)
        return decode_value(value, devices)

    for node in data["nodes"]:
        if "tensor" in node:
            nodes.append(attribute(tensors[node["tensor"]]))
            continue
        target = FUNCTIONS.get(node["op"]) or _operator(node["op"], is_allowed)
        known = [each.name for each in target._schema.arguments] if isinstance(target, OpOverload) else []
        kwargs = {known[known.index(name)]: argument(value) for name, value in node.get("kwargs", {}).items()}
        nodes.append(graph.call_function(target, tuple(argument(list(node["args"]))), kwargs))
        if "marks" in node:
            nodes[-1].meta["custom"] = dict.fromkeys(node["marks"], True)
    graph.output(tuple(argument(list(data["outputs"]))))
    return fx.GraphModule(attributes, graph)


def describe(data: dict[str, Any], inputs: list[str]) -> list[str]:
    """Lines for people to read."""

    def show(value: Any) -> str:
        match value:
            case list():
                return f"[{', '.join(map(show, value))}]"
            case {"node": number}:
                return f"v{number}"
            case dict():
                return str(*value.values())
        return repr(value)

    lines = [f"v{number} = {name}" for number, name in enumerate(inputs)]
    for number, node in enumerate(data["nodes"], len(inputs)):
        words = [*map(show, node.get("args", []))]
        words += [f"{name}={show(value)}" for name, value in node.get("kwargs", {}).items()]
        lines.append(f"v{number} = {node.get('op', 'constant')}({', '.join(words)})")
    return [*lines, f"return {show(data['outputs'])}"]
