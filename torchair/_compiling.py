"""From an ATen graph to a callable: the passes, and then the way that the configuration chooses."""

from collections.abc import Sequence
from typing import Any

from torch import fx

from torch_npu._graph import ir
from torch_npu.dynamo import _executor, _npugraph_ex, _passes, _reinplace
from torch_npu.dynamo._pieces import Pieces, Runner
from torchair import _converters, _settings
from torchair._dumps import data, fresh_name, graphs
from torchair.configs.compiler_config import CompilerConfig
from torchair.core.utils import logger


def prepare(config: CompilerConfig, gm: fx.GraphModule, inputs: Sequence[Any]) -> None:
    """Edits `gm`."""
    way, name = _settings.way_of(config), fresh_name()
    if config.debug.fx_summary.type:
        graphs.summarize(gm, name)
    if way != "compiled":
        graphs.dump(gm, "original", name, config)
    if not (config.debug.data_dump.type and config.dump_config.data_dump_stage == "original"):
        _passes.optimize(gm, inputs, _settings.for_passes(config))
    _converters.convert(gm, only_without_kernel=way != "compiled")
    if way != "compiled":
        graphs.dump(gm, "optimized", name, config)


def make_runner(config: CompilerConfig, gm: fx.GraphModule, is_guarded: bool = False) -> Runner:
    """`is_guarded` says that Dynamo checks each call's inputs against those that were traced."""
    way = _settings.way_of(config)
    logger.info("a graph of %d nodes will run %s", len(gm.graph.nodes), way)
    _reinplace.loosen_views(gm.graph)
    gm.recompile()
    if way == "compiled":
        return _compiled(config, gm)
    if way == "captured":
        return _npugraph_ex.runner_of(gm, _settings.for_capture(config), is_guarded)
    return data.EagerDump(gm, config) if config.debug.data_dump.type else gm.forward


def _compiled(config: CompilerConfig, gm: fx.GraphModule) -> Runner:
    dump = data.CompiledDump(gm, config) if config.dump_config.enable_dump else None
    name = ""

    def observe(stage: str, graph: ir.Graph) -> _executor.Taps | None:
        nonlocal name
        name = fresh_name() if stage == "original" else name
        graphs.dump(graph, stage, name, config)
        return dump.tap(graph) if dump and config.dump_config.data_dump_stage == stage else None

    settings = _executor.Settings(_settings.for_compiler(config), observe, at_once=dump is not None)
    run = Pieces(gm, lambda piece: _executor.CompiledGraph(piece, settings))
    return dump.counting(run) if dump else run


def compile_aten(
    config: CompilerConfig, is_guarded: bool, gm: fx.GraphModule, inputs: Sequence[Any]
) -> Runner:
    prepare(config, gm, inputs)
    return make_runner(config, gm, is_guarded)
