"""One call of a module's method, traced whole into an ATen graph.

The graph keeps its in-place operators, so it needs none of the wrappers that AOTAutograd would run around it.
"""

import ast
import contextlib
import dataclasses
import re
import types
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import torch
from torch import fx
from torch._dispatch.python import enable_python_dispatcher
from torch._dynamo.comptime import comptime
from torch._dynamo.convert_frame import compile_lock, fullgraph_capture
from torch._dynamo.utils import dynamo_timed, get_metrics_context
from torch._dynamo.variables import ConstDictVariable, ListVariable
from torch._dynamo.variables.base import AttributeMutationNew, VariableTracker
from torch._ops import OpOverload, OpOverloadPacket
from torch.fx.experimental import _config as shape_config
from torch.fx.experimental.proxy_tensor import make_fx
from torch.fx.experimental.symbolic_shapes import PropagateUnbackedSymInts

from torch_npu.dynamo import _aliases, _aot
from torchair._files import sizes, trees
from torchair._files.facts import Recorder
from torchair._files.fingerprints import PLAIN
from torchair._files.sizes import Inexpressible

_QUESTIONS = {
    "TYPE_MATCH": "type", "SEQUENCE_LENGTH": "length", "EMPTY_NN_MODULE_HOOKS_DICT": "length",
    "DICT_KEYS_MATCH": "keys", "MAPPING_KEYS_CHECK": "keys", "DICT_VERSION": "value",
    "NOT_NONE_MATCH": "is_none", "HASATTR": "has", "NOT_PRESENT_IN_GENERIC_DICT": "owns", "NN_MODULE": "type",
    **{f"{kind}_{no}CONTAINS": "contains" for kind in ("DICT", "SET") for no in ("", "NOT_")},
    **{f"{kind}_MATCH": "value" for kind in ("BOOL", "NONE", "ID", "EQUALS", "CONSTANT")},
    "CONSTANT_SUBCLASS_MATCH": "value", "FAKE_SCRIPT_TYPE_MATCH": "type",
    **{f"{kind}_MATCH": "value" for kind in ("FUNCTION", "CLASS", "MODULE", "CLOSURE", "BUILTIN")},
}  # fmt: skip
# Guards on the tracer's own code, which a process that skips it has not imported.
_OF_THE_TRACER = (
    "G['comptime']",
    "G['_inspect']",
    "G['__import_torch_dot__dynamo",
    "torch_dot__higher_order",
)


@dataclasses.dataclass
class _Ending:
    """What Dynamo knows when the method has returned."""

    returned: list[str] = dataclasses.field(default_factory=list)  # what the result has of existing objects
    # Places that were assigned to, with the name of the new value or else the value, in a list.
    assigned: list[tuple[str, str | list[Any]]] = dataclasses.field(default_factory=list)
    lengths: dict[str, int] = dataclasses.field(default_factory=dict)  # of the containers among their owners
    changed: list[str] = dataclasses.field(default_factory=list)  # in other ways


_ending = _Ending()  # under Dynamo's lock


def _inspect(context: Any) -> None:
    global _ending
    tracer = context._i_will_not_complain_if_bc_breaks_InstructionTranslator()
    effects, _ending = tracer.output.side_effects, _Ending()

    def note(variable: Any) -> None:
        if (source := variable.realize().source) is not None:
            _ending.returned.append(source.name)

    VariableTracker.visit(note, tracer.symbolic_locals["result"], side_effects=effects)
    inputs = {id(each.fake): each.source.name for each in tracer.output.tracked_fakes}
    for variable in effects._get_modified_vars():
        if variable.source is None or isinstance(variable.mutation_type, AttributeMutationNew):
            continue
        owner = variable.source.name
        stores = {
            f"{owner}.{name}": new for name, new in effects.store_attr_mutations.get(variable, {}).items()
        }
        if isinstance(variable, ListVariable):
            stores |= {f"{owner}[{at}]": new for at, new in enumerate(variable.items)}
        elif isinstance(variable, ConstDictVariable) and all(
            k.vt.is_python_constant() for k in variable.items
        ):
            stores |= {f"{owner}[{k.vt.as_python_constant()!r}]": new for k, new in variable.items.items()}
        elif not stores or getattr(variable, "is_base_vt_modified", lambda _: False)(effects):
            _ending.changed.append(owner)
        if hasattr(variable, "items"):
            _ending.lengths[owner] = len(variable.items)
        for place, new in stores.items():
            if new.source is not None:
                _ending.assigned.append((place, new.source.name))
            elif new.is_tensor() and (name := inputs.get(id(new.as_proxy().node.meta["example_value"]))):
                _ending.assigned.append((place, name))  # as `self.count += 1` does
            elif new.is_python_constant():
                _ending.assigned.append((place, [new.as_python_constant()]))
            else:
                _ending.changed.append(place)
    if effects.tensor_hooks or tracer.debug_locals or tracer.output.random_calls:
        _ending.changed.append("Python's own state, through hooks, logging or `random`")


def _call(function: Callable[..., Any], self: Any, args: Any, kwargs: Any) -> Any:
    result = function(self, *args, **kwargs)
    comptime(_inspect)
    return result


def _plainly(source: str) -> str:
    return re.sub(r"L\['(\w+)'\]|G\['__import_(\w+)'\]", r"\1\2", source).replace("_dot_", ".")


class _Result:
    """Stands for a result of the graph while the code around the graph builds the method's result."""

    __slots__ = ()


@contextlib.contextmanager
def _settings(dynamic: bool, for_export: bool) -> Iterator[None]:
    dynamo = {"assume_static_by_default": not dynamic, "automatic_dynamic_shapes": False}
    dynamo |= {"specialize_float": True, "specialize_int": for_export, "replay_side_effects": False}
    dynamo |= {"capture_scalar_outputs": True, "capture_dynamic_output_shape_ops": True}
    with (
        compile_lock,
        torch.no_grad(),
        torch._dynamo.config.patch(dynamo),
        # An exported model cannot be traced again, so it must not take sizes of 1 for a special case.
        shape_config.patch(use_duck_shape=False, backed_size_oblivious=for_export and dynamic),  # type: ignore[attr-defined]
    ):
        yield


class Trace:
    """`graph` takes what the formulas `inputs` give, and is right while the formulas `conditions` hold. Both
    are over the values of `recorder`."""

    def __init__(
        self,
        roots: Mapping[str, Any],
        dynamic: bool,
        decompositions: Mapping[Any, Callable[..., Any]],
        prepare: Callable[[fx.GraphModule, list[Any]], None],
        for_export: bool = False,
    ) -> None:
        self._roots = roots
        with _settings(dynamic, for_export):
            with get_metrics_context(), dynamo_timed("fullgraph_capture"):
                self._capture = fullgraph_capture(_call, (), dict(roots))
            self._ending, self._output = _ending, self._capture.graph_capture_output.output_graph
            if self._capture.backend_input is None:
                raise Inexpressible("it computes nothing")
            self._source = self._capture.backend_input.graph_module
            scope = self._capture.graph_capture_output.f_globals
            # An export keeps the values themselves, so no other process need find them.
            self.recorder = Recorder({**scope, **roots} if for_export else roots, scope)
            self.recorder.step_of("L['function']")
            for place in self._changes():
                raise Inexpressible(
                    f"it assigns to {_plainly(place)}, and only a tensor's content may change"
                )
            self._lower(decompositions, prepare)
            self._find_conditions()

    def _changes(self) -> Iterator[str]:
        """The Python state that the call would leave changed. To assign what is there changes nothing."""
        recorder = self.recorder
        yield from self._ending.changed
        for owner, length in self._ending.lengths.items():
            if len(recorder.values[recorder.step_of(owner)]) != length:
                yield owner
        for place, new in self._ending.assigned:
            try:
                step = recorder.step_of(place)
            except (AttributeError, LookupError):
                yield place
                continue
            if recorder.values[step] is not (
                recorder.values[recorder.step_of(new)] if type(new) is str else new[0]
            ):
                yield place
            elif type(new) is not str:
                recorder.ask("value", step)
            elif step != recorder.step_of(new):
                recorder.distinct |= {step, recorder.step_of(new)}

    def _formula(self, text: str) -> Any:
        return sizes.formula(ast.parse(text, mode="eval").body, self.recorder.step_of)

    def _lower(self, decompositions: Mapping[Any, Any], prepare: Callable[..., None]) -> None:
        placeholders = self._source.graph.find_nodes(op="placeholder")
        fakes = [node.meta["example_value"] for node in placeholders]
        for node, fake in zip(placeholders, fakes, strict=True):
            if not isinstance(fake, torch._subclasses.FakeTensor | torch.SymInt):
                raise Inexpressible(f"{node._dynamo_source.name} is a {type(fake).__name__}")
        self.inputs = [self._formula(node._dynamo_source.name) for node in placeholders]
        mode: Any = torch._guards.detect_fake_mode(fakes) or self._capture.backend_input.fake_mode  # type: ignore[union-attr]
        with fx.traceback.preserve_node_meta(), mode, enable_python_dispatcher():
            self.graph = make_fx(PropagateUnbackedSymInts(self._source).run, dict(decompositions))(*fakes)
        inputs = self.graph.graph.find_nodes(op="placeholder")
        for node in self.graph.graph.nodes:
            if torch.Tag.inplace_view in getattr(node.target, "tags", ()) and node.args[0] in inputs:
                raise Inexpressible(f"it changes the shape of an input or a weight, with {node.target}")
        self.static = [
            at
            for at, (node, fake) in enumerate(zip(placeholders, fakes, strict=True))
            if isinstance(fake, torch.nn.Parameter)
            or node.meta.get("tensor_dict", {}).get("_dynamo_static_input_type")
        ]
        _aot.mark_static(self.graph, [inputs[at] for at in self.static])
        with mode.shape_env.ignore_fresh_unbacked_symbols():
            prepare(self.graph, fakes)
        written = _aliases.written_owners(self.graph.graph)
        self.written = [
            formula[1] for node, formula in zip(inputs, self.inputs, strict=True) if node in written
        ]
        devices = {fake.device for fake in fakes if isinstance(fake, torch.Tensor)}
        if len({device for device in devices if device.type != "cpu"}) > 1:
            raise Inexpressible("it uses several devices")
        self.device = max(devices, key=lambda device: device.type != "cpu", default=torch.device("npu"))

    def _find_conditions(self) -> None:
        shapes = self._output.shape_env
        tracked = shapes.tracked_fakes or []
        texts = shapes.produce_guards(
            [each.fake for each in tracked],
            [each.source for each in tracked],
            input_contexts=[each.symbolic_context for each in tracked],
        )
        self.conditions = list(map(self._formula, texts))
        self._layouts = {
            source.name: {
                name: [
                    each.node.maybe_as_int() if isinstance(each, torch.SymInt) else each
                    for each in layout[name]
                ]
                for name in ("size", "stride")
            }
            for source, layout in self._output.input_source_to_sizes_strides.items()
        }

    def shape_of(self, argument: torch.Tensor) -> list[int | None] | None:
        """With None for a size that may change. None if the trace never looked at the tensor."""
        for name, layout in self._layouts.items():
            is_argument = name.startswith(("L['args']", "L['kwargs']"))
            if is_argument and self.recorder.values[self.recorder.step_of(name)] is argument:
                return layout["size"]
        return None

    def result(self, number_of: Callable[[int], int | None], class_of: Callable[[type], Any]) -> Any:
        """The tree of the method's result. `number_of` tells which of a call's values a step is, if any."""
        outputs = [_Result() for _ in self._source.graph.output_node().args[0]]  # type: ignore[union-attr]
        known: dict[int, Any] = {id(output): {"result": at} for at, output in enumerate(outputs)}
        for name in self._ending.returned:
            formula = self._formula(name)
            value = sizes.evaluate(formula, self.recorder.values)
            if type(value) is int:  # it may be a symbol, and the result would have today's value of it
                self.conditions.append(["eq", formula, value])
            elif type(value) in PLAIN:
                self.recorder.ask("value", formula[1])
            elif (number := number_of(formula[1])) is not None:
                known[id(value)] = {"value": number}
                self.recorder.distinct.add(formula[1])
        scope = self._capture.graph_capture_output.f_globals
        around = self._capture.forward_callable(compiled_fn=lambda *args: outputs, extra_globals=scope)
        try:
            with torch.no_grad():
                result = around(**self._roots)
        except (AttributeError, TypeError) as error:
            raise Inexpressible(f"its result is not made of tensors and containers: {error}") from error
        return trees.encode(result, known, class_of)

    def record_guards(self) -> None:
        """Adds all else that the trace relied on to `recorder` and `conditions`."""
        recorder = self.recorder
        untraced = {id(each) for each in self._untraced_functions()}
        # Those on globals come last, since a step to one may start from a function.
        guards = sorted(self._output.guards, key=lambda guard: ("G['___unnamed" in guard.name, guard.name))
        for guard in guards:
            if not guard.name or any(each in guard.name for each in _OF_THE_TRACER):
                continue
            kind, arguments = guard.create_fn_name(), getattr(guard.create_fn, "keywords", {})
            formula = self._formula(guard.name)
            if formula[0] != "value":  # a size
                continue
            step, question = formula[1], _QUESTIONS.get(kind)
            value = recorder.values[step]
            if kind == "DUPLICATE_INPUT":
                recorder.distinct |= {step, recorder.step_of(arguments["source_b"].name)}
            elif isinstance(value, torch.Tensor) and (kind == "TENSOR_MATCH" or question == "value"):
                self._record_tensor(step, self._layouts.get(guard.name))
            elif isinstance(value, torch.distributed.ProcessGroup):
                recorder.ask("value", step)
            elif question is None:
                raise Inexpressible(f"Dynamo's guard {kind} on {guard.name} cannot be stored")
            else:
                recorder.ask(question, step, arguments.get("attr", arguments.get("key")))
                if question in ("length", "keys"):
                    recorder.ask("type", step)
            if id(value) in untraced:
                recorder.ask("untraced", step)
            if isinstance(value, torch.nn.Module):
                recorder.ask("hooks", step)

    def _record_tensor(self, step: int, layout: dict[str, list[int | None]] | None) -> None:
        self.recorder.distinct.add(step)
        if layout is None or None not in layout["size"] + layout["stride"]:
            self.recorder.ask("fixed_tensor", step)
            return
        self.recorder.ask("tensor", step)
        for name, numbers in layout.items():
            self.conditions += [
                ["eq", [name, step, dim], n] for dim, n in enumerate(numbers) if n is not None
            ]

    def _untraced_functions(self) -> Iterator[Any]:
        """Those whose operators are in the graph though Dynamo has not looked inside."""
        for part in [each for each in self._source.modules() if isinstance(each, fx.GraphModule)]:
            for target in [node.target for node in part.graph.nodes if node.op == "call_function"]:
                if isinstance(target, types.FunctionType):
                    yield target
                elif isinstance(target, OpOverload | OpOverloadPacket):
                    name = target.name() if isinstance(target, OpOverload) else target._qualified_op_name
                    if (
                        not name.startswith(("aten::", "npu::", "prims::"))
                        and torch._C._dispatch_has_kernel(name)
                        and torch._C._dispatch_has_kernel_for_dispatch_key(name, "CompositeImplicitAutograd")
                    ):
                        raise Inexpressible(f"a change to the composite operator {name} would go unnoticed")
