"""`dynamo_export` and `load_exported`: a model's graph and weights in one file of plain data."""

import copy
import inspect
import os
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import torch

from torchair import _backend, _gears
from torchair._files import container, graphs, sizes, trees
from torchair._files.backends import Backend, Stored
from torchair._files.sizes import Inexpressible
from torchair._settings import settled
from torchair.configs.compiler_config import CompilerConfig
from torchair.core.utils import logger

SUFFIX = ".npumodel"

Place = tuple[Any, ...]


def _leaves(parameters: list[str], args: tuple[Any, ...], kwargs: dict[str, Any]) -> dict[Place, Any]:
    """By their places, which start with the parameter's name however the argument was given."""
    named = {parameters[at] if at < len(parameters) else f"args[{at}]": each for at, each in enumerate(args)}
    if twice := named.keys() & kwargs.keys():
        raise TypeError(f"the argument {min(twice)} was given twice")
    return dict(trees.leaves(named | kwargs))


def _name(place: Iterable[Any]) -> str:
    first, *rest = place
    return "".join([str(first), *(f"[{key!r}]" for key in rest)])


def _examples(value: Any, dynamic: bool) -> Any:
    """With each tensor a dense one of its own, as those of a loaded model will be."""

    def dense(tensor: torch.Tensor) -> torch.Tensor:
        made = tensor.detach().clone(memory_format=torch.contiguous_format)
        vars(made).update(copy.deepcopy(vars(tensor)))  # the marks of mark_dynamic and set_dim_gears
        marked = {*getattr(made, "_dynamo_dynamic_indices", ()), *_gears.of(made)}
        if dynamic:  # a size of 1 may be there to broadcast
            torch._dynamo.mark_static(
                made, [d for d, n in enumerate(made.shape) if n < 2 and d not in marked]
            )
        return made

    if (parts := trees.children(value)) is None:
        return dense(value) if isinstance(value, torch.Tensor) else value
    parts = {key: _examples(part, dynamic) for key, part in parts.items()}
    if isinstance(value, tuple):
        return getattr(value, "_make", type(value))(parts.values())
    made = copy.copy(value)
    for key, part in parts.items():
        made.__setitem__(key, part) if isinstance(value, list | dict) else object.__setattr__(made, key, part)
    return made


def _steps_in(formula: Any) -> Iterator[list[Any]]:
    if isinstance(formula, list) and formula[0] in ("size", "stride", "offset", "value"):
        yield formula
    elif isinstance(formula, list):
        for operand in formula[1:]:
            yield from _steps_in(operand)


def _describe(
    model: torch.nn.Module, args: Any, kwargs: Any, dynamic: bool, config: CompilerConfig
) -> tuple[dict[str, Any], list[torch.Tensor]]:
    from torch._decomp import get_decompositions

    from torchair._files.tracing import Trace

    declared = inspect.signature(model.forward).parameters.values()
    parameters = [each.name for each in declared if each.kind <= each.POSITIONAL_OR_KEYWORD]
    args, kwargs = _examples((args, kwargs), dynamic)
    leaves = _leaves(parameters, args, kwargs)
    for place, leaf in leaves.items():
        if not all(type(key) in (str, int) for key in place):
            raise Inexpressible(f"the keys of {_name(place)} are neither strings nor integers")
        if not isinstance(leaf, torch.Tensor):
            graphs.encode_value(leaf)
    roots = {
        "function": lambda model, /, *a, **k: model(*a, **k),
        "self": model,
        "args": args,
        "kwargs": kwargs,
    }
    # So that a model that is traced on the CPU does not keep the CPU's own attention.
    decompositions = get_decompositions([torch.ops.aten._scaled_dot_product_flash_attention_for_cpu])
    trace = Trace(roots, dynamic, decompositions, _backend.for_files(config).prepare, for_export=True)
    found = trace.recorder.values

    # A loaded model's values are the leaves of its arguments, and then the tensors of the file.
    tensors: list[torch.Tensor] = []
    numbers = {id(leaf): at for at, leaf in enumerate(leaves.values()) if isinstance(leaf, torch.Tensor)}

    def renumber(step: int) -> int:
        if not isinstance(found[step], torch.Tensor):
            raise Inexpressible(f"it depends on {trace.recorder.names[step]}, which is no tensor")
        if id(found[step]) not in numbers:
            numbers[id(found[step])] = len(leaves) + len(tensors)
            tensors.append(found[step].detach())
        return numbers[id(found[step])]

    result = trace.result(
        lambda step: renumber(step) if torch.is_tensor(found[step]) else None, lambda cls: None
    )
    # Inputs are made dense, which settles their strides.
    conditions = [f for f in trace.conditions if all(part[0] in ("size", "value") for part in _steps_in(f))]
    parts = {id(part): part for each in (*trace.inputs, *conditions) for part in _steps_in(each)}
    for formula in parts.values():
        formula[1] = renumber(formula[1])
    inputs = []
    for at, (place, leaf) in enumerate(leaves.items()):
        if not isinstance(leaf, torch.Tensor):
            inputs.append({"place": place, "equals": graphs.encode_value(leaf)})
            continue
        shape = trace.shape_of(leaf) or [None if dynamic and size > 1 else size for size in leaf.shape]
        is_written = any(found[step] is leaf for step in trace.written)
        inputs.append({"place": place, "dtype": container.name_of(leaf.dtype), "shape": shape})
        inputs[-1] |= {"written": is_written, "device": leaf.device.type}
        for dim, gears in _gears.of(leaf).items():
            conditions.append(["any", *(["eq", ["size", at, dim], gear] for gear in gears)])
    with_modules = bool(config.export.experimental.enable_record_nn_module_stack)
    data = {"parameters": parameters, "arguments": inputs, "inputs": trace.inputs, "conditions": conditions}
    data |= {"graph": graphs.encode(trace.graph, tensors, with_modules), "result": result}
    return data | {"traced_on": trace.device.type}, tensors


def dynamo_export(
    *args: Any,
    model: torch.nn.Module,
    export_path: str | os.PathLike[str] = "export_file",
    export_name: str = "export",
    dynamic: bool = False,
    config: CompilerConfig | None = None,
    **kwargs: Any,
) -> Path:
    """Traces `model(*args, **kwargs)` as one graph, without gradients, and writes it with its weights to
    `<export_path>/<export_name>.npumodel`, which it returns. That is for `load_exported`, not for GE or ATC.

    With `dynamic`, the inputs' sizes may change, but for those that are 0 or 1 in the example.
    """
    if not isinstance(model, torch.nn.Module):
        raise TypeError(f"model must be a torch.nn.Module, not {type(model).__name__}")
    if not isinstance(export_name, str) or not export_name or os.sep in export_name:
        raise ValueError(f"export_name must be the name of a file, not {export_name!r}")
    path = Path(export_path, export_name + SUFFIX)
    try:
        data, tensors = _describe(model, args, kwargs, bool(dynamic), settled(config, exports=True))
    except Inexpressible as reason:
        raise RuntimeError(f"dynamo_export cannot export {type(model).__name__}: {reason}") from None
    container.write(path, container.EXPORT, data, tensors)
    logger.info("%s was exported to %s", type(model).__name__, path)
    return path


class _Loaded:
    def __init__(self, path: Path, device: torch.device, backend: Backend, operators: set[Any]) -> None:
        contents = container.read(path, container.EXPORT)
        data = self._data = contents.description
        self._path = path

        def is_allowed(op: Any) -> bool:
            return graphs.is_harmless(op) or op in operators or op.overloadpacket in operators

        with container.understanding(path):
            # A model that was traced on the CPU moves to the device as a whole.
            self._devices = {"cpu": torch.device("cpu"), data["traced_on"]: device, "npu": device}
            self._parameters = list(map(str, data["parameters"]))
            self._arguments = {tuple(each["place"]): self._expectation(each) for each in data["arguments"]}
            self._tensors = contents.tensors(self._devices)
            count = len(self._arguments) + len(self._tensors)
            self._names = [*map(_name, self._arguments), *["a weight"] * len(self._tensors)]
            for formula in (*data["inputs"], *data["conditions"]):
                sizes.check(formula, count)
            graph = graphs.decode(
                data["graph"], self._tensors, self._devices, is_allowed, len(data["inputs"])
            )
            trees.check_plain(data["result"])
            trees.decode(data["result"], data["graph"]["outputs"], [None] * count, self._devices)
            weights = [
                at
                for at, each in enumerate(data["inputs"])
                if each[0] == "value" and each[1] >= len(self._arguments)
            ]
            self._run = Stored(graph, weights, backend)

    def _expectation(self, data: dict[str, Any]) -> dict[str, Any]:
        if "equals" in data:
            return {"equals": graphs.decode_value(data["equals"], self._devices)}
        made = {"dtype": container.dtype_named(data["dtype"]), "device": self._devices[data["device"]]}
        return made | {"shape": list(data["shape"]), "written": data["written"]}

    def _checked(self, place: Place, value: Any) -> Any:
        wanted, start = self._arguments[place], f"{self._path.name}: {_name(place)} must be"
        if "equals" in wanted:
            if repr(value) != repr(wanted["equals"]):
                raise ValueError(f"{start} {wanted['equals']!r}, as it was at the export, not {value!r}")
            return value
        if not isinstance(value, torch.Tensor) or value.dtype != wanted["dtype"]:
            raise TypeError(
                f"{start} a tensor of {wanted['dtype']}, not {getattr(value, 'dtype', type(value))}"
            )
        shape = wanted["shape"]
        if value.dim() != len(shape) or any(
            n not in (None, m) for n, m in zip(shape, value.shape, strict=True)
        ):
            shown = ", ".join("any" if size is None else str(size) for size in shape)
            raise ValueError(f"{start} of the shape [{shown}], not {list(value.shape)}")
        value = value.detach().to(wanted["device"]).contiguous()
        return value.clone() if value.storage_offset() else value

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        given = _leaves(self._parameters, args, kwargs)
        if given.keys() != self._arguments.keys():
            wanted, got = (", ".join(map(_name, each)) or "none" for each in (self._arguments, given))
            raise TypeError(f"{self._path.name} takes the inputs ({wanted}), but got ({got})")
        with torch.no_grad(), torch._C._DisableAutocast():
            values = [self._checked(place, given[place]) for place in self._arguments] + self._tensors
            for condition in self._data["conditions"]:
                if not sizes.evaluate(condition, values):
                    shapes = {self._names[at]: list(values[at].shape) for _, at, *_ in _steps_in(condition)}
                    needed = sizes.describe(condition, self._names)
                    raise ValueError(f"{self._path.name} needs {needed}, but the shapes are {shapes}")
            results = self._run([sizes.evaluate(each, values) for each in self._data["inputs"]])
            for (place, expected), value in zip(self._arguments.items(), values, strict=False):
                if expected.get("written") and value.data_ptr() != given[place].data_ptr():
                    given[place].copy_(value)
        return trees.decode(self._data["result"], results, values, self._devices)


def load_exported(
    path: str | os.PathLike[str],
    *,
    device: torch.device | str | int = "npu",
    config: CompilerConfig | None = None,
    operators: Iterable[Any] = (),
) -> Callable[..., Any]:
    """A function like the model that `dynamo_export` wrote to `path`, compiled for `device`.

    The file is only data. It may call ATen's and torch_npu's operators, and those in `operators`. One that is
    damaged, of another kind or of a newer version is a ValueError.
    """
    device = torch.device("npu", device) if isinstance(device, int) else torch.device(device)
    if device.type != "npu":
        raise ValueError(f"device must be an NPU, not {device}")
    device = torch.empty(0, device=device).device
    return _Loaded(Path(path), device, _backend.for_files(settled(config)), set(operators))
