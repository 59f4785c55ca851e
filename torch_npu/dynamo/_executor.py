"""Runs an ATen graph as compiled programs, one for each set of shapes."""

import operator
from collections import OrderedDict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import torch
from torch import fx
from torch.utils._pytree import TreeSpec, tree_leaves, tree_structure, tree_unflatten

from torch_npu import _C, npu
from torch_npu._graph import compiler, ops
from torch_npu._graph.ir import Graph
from torch_npu._graph.memory import FIRST_INPUT
from torch_npu._graph.tensors import Buffer, Dtype, Tensor
from torch_npu.dynamo import _fitness, _tracing
from torch_npu.dynamo._pieces import Unfit

_MOST_PROGRAMS = 64
# Compiling costs about as much as 30 eager calls. So after the first few, shapes have to come again before
# they get a program, and more often if that evicts another.
_COMPILED_AT_ONCE = 4
_CALLS_TO_ADD, _CALLS_TO_EVICT = 2, 16
_MOST_COUNTED = 4096


class Taps(NamedTuple):
    """Asks for tensors of the graph, which `receive` is given after each call.

    They are as the call leaves them. For an earlier value, put the node of an `ops.add_output` there.
    """

    tensors: Sequence[Tensor]
    receive: Callable[[list[torch.Tensor]], None]


@dataclass(frozen=True)
class Settings:
    options: compiler.Options = field(default_factory=compiler.Options)
    # Sees each graph twice: as "original" and as "optimized".
    observe: Callable[[str, Graph], Taps | None] = lambda stage, graph: None
    at_once: bool = False  # whether every call must run a program


class _Results:
    """The tensors that a program returns. Those of one buffer share their storage, as they do eagerly."""

    def __init__(self, graph: Graph) -> None:
        self._graph = graph
        self._homes = {buffer: buffer for buffer in graph.inputs}
        self.tensors: list[Tensor] = []

    def add(self, tensor: Tensor) -> int:
        buffer = tensor.buffer
        if buffer not in self._homes and buffer in self._graph.outputs:
            self._homes[buffer] = buffer
        elif buffer not in self._homes:
            is_copied = self._graph.target.supports("aclnnInplaceCopy", tensor.dtype)
            dtype = tensor.dtype if is_copied and buffer.size % tensor.dtype.itemsize == 0 else Dtype.uint8
            whole = Tensor(buffer, dtype, (buffer.size // dtype.itemsize,), (1,))
            self._homes[buffer] = ops.add_output(self._graph, whole).buffer
        self.tensors.append(tensor._replace(buffer=self._homes[buffer]))
        return len(self.tensors) - 1

    def described(self) -> list[Any]:
        buffers = [*self._graph.inputs, *self._graph.outputs]
        slots: dict[Buffer, int] = {buffer: slot for slot, buffer in enumerate(buffers, FIRST_INPUT)}
        return [
            (slots[buffer], getattr(torch, dtype.name), shape, strides, offset * dtype.itemsize)
            for buffer, dtype, shape, strides, offset in self.tensors
        ]


def _parameters(graph: fx.Graph) -> list[fx.Node]:
    return [*graph.find_nodes(op="placeholder"), *graph.find_nodes(op="get_attr")]


class _Program:
    """A function of a tuple like `arguments`, which has a value for each of the graph's parameters."""

    def __init__(self, tracing: _tracing.Tracing, arguments: tuple[Any, ...], settings: Settings) -> None:
        graph, results = tracing.ir, _Results(tracing.ir)
        parameters = {node: index for index, node in enumerate(_parameters(tracing.graph))}
        self._fixed: list[Any] = []

        # A place is a group and an index: among the program's results, the arguments or the fixed values.
        def place(node: Any, value: Any) -> tuple[int, int]:
            if isinstance(node, fx.Node) and node in parameters:
                return 1, parameters[node]
            if isinstance(value, torch.Tensor) and not _fitness.is_host_scalar(value):
                return 0, results.add(tracing.result(node, value))
            self._fixed.append(value.clone() if isinstance(value, torch.Tensor) else value)
            return 2, len(self._fixed) - 1

        nodes = tracing.graph.output_node().args[0]
        self._tree = tree_structure(fx.map_arg(nodes, tracing.returned.__getitem__))
        self._places = [
            place(node, value)
            for node in tree_leaves(nodes)
            for value in tree_leaves(tracing.returned[node] if isinstance(node, fx.Node) else node)
        ]
        self._is_flat = isinstance(nodes, list | tuple) and all(map(TreeSpec.is_leaf, self._tree.children()))
        tracing.returned.clear()
        tracing.env.clear()

        self._receivers = []
        for stage in ("original", "optimized"):
            if stage == "optimized":
                compiler.optimize(graph, settings.options)
            if taps := settings.observe(stage, graph):
                self._receivers.append((taps.receive, list(map(results.add, taps.tensors))))
        assert tracing.device is not None
        encoded = compiler.encode(graph)
        self._run = _C.CompiledProgram(
            encoded, tracing.device, tracing.sources, results.described(), arguments
        )

    def __call__(self, arguments: tuple[Any, ...]) -> Any:
        tensors = self._run(arguments)
        for receive, indices in self._receivers:
            receive([tensors[index] for index in indices])
        fixed = [each.clone() if isinstance(each, torch.Tensor) else each for each in self._fixed]
        groups = tensors, arguments, fixed
        leaves = [groups[group][index] for group, index in self._places]
        return tuple(leaves) if self._is_flat else tree_unflatten(leaves, self._tree)


class CompiledGraph:
    """A runner for `Pieces`."""

    def __init__(self, gm: fx.GraphModule, settings: Settings) -> None:
        if unfit := _tracing.unfit_nodes(gm.graph):
            raise Unfit(unfit)
        self._gm, self._settings = gm, settings
        constants = gm.graph.find_nodes(op="get_attr")
        self._constants = tuple(operator.attrgetter(node.target)(gm) for node in constants)
        self._programs: OrderedDict[bytes, Callable[..., Any]] = OrderedDict()
        self._calls: dict[int, int] = {}  # of the shapes that have no program

    def __call__(self, *args: Any) -> Any:
        arguments = args + self._constants
        key = _C.describe_arguments(arguments)
        # Taken out and put back, since another thread may evict it at any time.
        program = self._programs.pop(key, None)
        if program is None:
            if not self._is_worth_compiling(key, arguments):
                return self._gm.forward(*args)
            program = self._compile(args)
            if len(self._programs) >= _MOST_PROGRAMS:
                self._programs.popitem(last=False)
        self._programs[key] = program
        return program(arguments)

    def _compile(self, args: tuple[Any, ...]) -> Callable[..., Any]:
        arguments, count, gm = args + self._constants, len(args), self._gm
        tracing = _tracing.Tracing(gm, arguments)
        with torch.no_grad():
            tracing.run(*args, enable_io_processing=False)
        if tracing.device is None:  # it launches nothing
            return lambda arguments: gm.forward(*arguments[:count])
        return _Program(tracing, arguments, self._settings)

    def _is_worth_compiling(self, key: bytes, arguments: tuple[Any, ...]) -> bool:
        tensors = (each for each in arguments if isinstance(each, torch.Tensor))
        if any(type(each) not in (torch.Tensor, torch.nn.Parameter) for each in tensors):
            return False
        if npu.is_current_stream_capturing():  # compiling waits for the device
            return False
        if self._settings.at_once or len(self._programs) < _COMPILED_AT_ONCE:
            return True
        if len(self._calls) > _MOST_COUNTED:
            self._calls.clear()
        calls = self._calls.pop(hash(key), 0) + 1
        if calls >= (_CALLS_TO_ADD if len(self._programs) < _MOST_PROGRAMS else _CALLS_TO_EVICT):
            return True
        self._calls[hash(key)] = calls
        return False
