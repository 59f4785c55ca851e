"""`debug.data_dump`, of a graph that runs eagerly, and `dump_config`, of a compiled one."""

import csv
import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy
import torch
from torch import fx

from torch_npu._graph import ir, ops
from torch_npu._graph.tensors import Tensor
from torch_npu.dynamo._executor import Taps
from torch_npu.dynamo._pieces import Runner
from torch_npu.dynamo._tensor_dump import TensorDump
from torchair import scope
from torchair._dumps import fresh_name
from torchair._idle import has_no_effect
from torchair.configs.compiler_config import CompilerConfig

_COLUMNS = ["tensor", "dtype", "shape", "min", "max", "mean", "nan", "inf"]


class EagerDump(TensorDump):
    def __init__(self, gm: fx.GraphModule, config: CompilerConfig) -> None:
        super().__init__(gm, config.debug.data_dump.path.value or ".")
        chooses = config.debug.data_dump.filter.value
        self._chosen = {node for node in gm.graph.nodes if chooses is None or chooses(node)}

    def run_node(self, node: fx.Node) -> Any:
        return super().run_node(node) if node in self._chosen else fx.Interpreter.run_node(self, node)


def _statistics(values: numpy.ndarray) -> list[Any]:
    """Of the finite elements, and then the counts of the others."""
    values = abs(values) if values.dtype.kind == "c" else values
    finite = values[numpy.isfinite(values)]
    summary = [finite.min(), finite.max(), finite.mean(dtype=float)] if finite.size else [""] * 3
    return [*summary, numpy.isnan(values).sum(), numpy.isinf(values).sum()]


class CompiledDump:
    """A step is a call of the graph, whatever its shapes and pieces."""

    def __init__(self, gm: fx.GraphModule, config: CompilerConfig) -> None:
        self._options = options = config.dump_config
        self._folder = Path(options.dump_path.value, fresh_name()).absolute()
        layers = options.dump_layer.value.split()
        for name in set(layers) - {node.name for node in gm.graph.nodes}:
            has_no_effect(f"{name!r} in dump_layer", "a graph has no node of that name; see debug.graph_dump")
        marked = [node.name for node in gm.graph.nodes if scope._DUMP in node.meta.get("custom", ())]
        self._names = {*layers, *marked}
        spans = [part.split("-") for part in options.dump_step.value.split("|") if part]
        self._steps = [range(int(span[0]), int(span[-1]) + 1) for span in spans]
        self._step, self._order = -1, itertools.count()

    def counting(self, run: Runner) -> Runner:
        def step(*args: Any) -> Any:
            self._step, self._order = self._step + 1, itertools.count()
            return run(*args)

        return step

    def tap(self, graph: ir.Graph) -> Taps:
        """Copies the chosen operands where they are used, since a later node may write over them."""
        labels: list[str] = []
        copies: list[Tensor] = []

        def keep(node: ir.Node, side: str, operands: Sequence[ir.Operand]) -> None:
            is_chosen = node.name in self._names or not self._names
            for at, each in enumerate(
                operands if is_chosen and self._options.dump_mode in ("all", side) else ()
            ):
                if isinstance(each, Tensor):
                    labels.append(f"{node.name}.{node.op}.{side}{at}")
                    copies.append(ops.copy(graph, each, Tensor.empty(each.shape, each.dtype)))

        for part in (graph.setup, graph.nodes):
            with graph.block() as nodes:
                for node in part:
                    keep(node, "input", node.inputs)
                    nodes.append(node)
                    keep(node, "output", node.outputs)
            part[:] = nodes
        return Taps(copies, lambda tensors: self._write(labels, tensors))

    def _write(self, labels: list[str], tensors: Sequence[torch.Tensor]) -> None:
        if self._steps and not any(self._step in steps for steps in self._steps):
            return
        folder = self._folder / f"step_{self._step}"
        folder.mkdir(parents=True, exist_ok=True)
        rows = []
        for label, tensor in zip(labels, tensors, strict=True):
            name, host = f"{next(self._order):04}_{label}", tensor.cpu()
            values = (host.float() if host.dtype == torch.bfloat16 else host).numpy()
            if self._options.dump_data == "stats":
                rows.append([name, tensor.dtype, list(tensor.shape), *_statistics(values)])
            else:
                numpy.save(folder / f"{name}.npy", values)
        if rows:
            with (folder / "statistics.csv").open("a", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows([_COLUMNS] * (file.tell() == 0) + rows)
