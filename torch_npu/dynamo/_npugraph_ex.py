"""The `npugraph_ex` backend: the FX passes, then capture and replay of all that a capture can hold."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch import fx
from torch.utils import _pytree

from torch_npu import npu
from torch_npu.dynamo import _aliases, _aot, _capture, _fitness, _passes, _reinplace
from torch_npu.dynamo._options import CompilerConfig, has_no_effect
from torch_npu.dynamo._pieces import Pieces, Runner, Unfit
from torch_npu.dynamo._tensor_dump import TensorDump


def compile_dynamo_graph(
    gm: fx.GraphModule,
    example_inputs: Sequence[Any],
    config: CompilerConfig,
    decompositions: Mapping[Any, Callable[..., Any]] | None = None,
) -> Runner:
    is_guarded = "dynamo_compile_id" in gm.meta

    def compiler(graph: fx.GraphModule, inputs: Sequence[Any]) -> Runner:
        return _compile(graph, inputs, config, is_guarded)

    return _aot.compile_graph(gm, example_inputs, compiler, decompositions)


def compile_any_graph(
    gm: fx.GraphModule, example_inputs: Sequence[Any] | None, config: CompilerConfig
) -> Runner:
    """For a graph of Dynamo's, or one that the caller has had AOTAutograd or `make_fx` lower."""
    placeholders = gm.graph.find_nodes(op="placeholder")
    if example_inputs is None:
        example_inputs = [node.meta.get("val", node.meta.get("example_value")) for node in placeholders]
        if any(value is None for value in example_inputs):
            raise ValueError("compile_fx needs example_inputs for a graph that does not record its inputs")
    if len(example_inputs) != len(placeholders):
        raise ValueError(
            f"the graph takes {len(placeholders)} inputs, but example_inputs has {len(example_inputs)}"
        )
    gm = _copy_of(gm)
    output = gm.graph.output_node()
    results, structure = _pytree.tree_flatten(output.args[0])
    output.args = (tuple(results),)
    gm.recompile()
    is_lowered = all("val" in node.meta for node in placeholders) and not any(
        node.op in ("call_module", "call_method") or "example_value" in node.meta for node in gm.graph.nodes
    )
    if is_lowered:
        _aot.describe_foreign(gm)
        run = torch.no_grad()(_compile(gm, example_inputs, config, is_guarded=False))
    else:
        run = compile_dynamo_graph(gm, example_inputs, config)
    return lambda *args: _pytree.tree_unflatten(run(*args), structure)


def _copy_of(gm: fx.GraphModule) -> fx.GraphModule:
    graph = fx.Graph()
    graph.output(graph.graph_copy(gm.graph, {}))
    return fx.GraphModule(gm, graph)


def _compile(
    gm: fx.GraphModule, example_inputs: Sequence[Any], config: CompilerConfig, is_guarded: bool
) -> Runner:
    prepare(gm, example_inputs, config)
    return runner_of(gm, config, is_guarded)


def prepare(gm: fx.GraphModule, example_inputs: Sequence[Any], config: CompilerConfig) -> None:
    """Runs the passes that the options ask for on an ATen graph."""
    if config.dump_tensor_data and config.data_dump_stage == "original":
        return
    passes = _passes.Passes(
        pre=config.post_grad_custom_pre_pass,
        post=config.post_grad_custom_post_pass,
        config=config,
        remove_noop_ops=config.remove_noop_ops,
        replacements=config.pattern_fusion_pass,
        fuse_add_rms_norm=config.pattern_fusion_pass,
        reinplace_inputs=config.input_inplace_pass,
        reinplace_intermediates=config.inplace_pass,
    )
    _passes.optimize(gm, example_inputs, passes)
    _reinplace.loosen_views(gm.graph)
    gm.recompile()


def runner_of(gm: fx.GraphModule, config: CompilerConfig, is_guarded: bool = False) -> Runner:
    """For an ATen graph whose nodes have their values, and whose static inputs are marked."""
    if config.dump_tensor_data:
        return TensorDump(gm, config.data_dump_dir)
    if config.force_eager:
        return gm.forward

    # A piece that only reads a cache must not copy it either.
    caches = {node for node in _aliases.written_owners(gm.graph) if node.op == "placeholder"}
    for node in gm.graph.nodes:
        node.meta[_capture.OWNER] = _aliases.owner(node).name
        node.meta[_aot.STATIC] = node.meta.get(_aot.STATIC) or _aliases.owner(node) in caches
    pool = config.use_graph_pool or (npu.graph_pool_handle() if config.reuse_graph_pool_in_same_fx else None)
    is_training = gm.meta.get(_aot.ROLE, "inference") != "inference"

    def make_runner(piece: fx.GraphModule) -> Runner:
        if unfit := _fitness.unfit_nodes(piece.graph):
            raise Unfit(unfit)
        device = next((at for at in map(_fitness.npu_of, piece.graph.nodes) if at is not None), None)
        if device is None:
            return piece.forward
        clones = config.clone_output or is_training or piece is not gm
        if clones and not config.clone_output:
            has_no_effect(
                "clone_output=False", "a graph that trains or runs in pieces needs its results later"
            )
        return _capture.CapturedGraph(
            piece, device, config, _capture.Turns.of(pool, device), clones, is_guarded
        )

    return Pieces(gm, make_runner)
