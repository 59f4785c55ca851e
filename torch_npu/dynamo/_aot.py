"""From a graph of Dynamo's to ATen graphs, for inference or for a forward and a backward pass."""

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch
from torch import fx
from torch._dynamo.backends.common import aot_autograd
from torch._functorch._aot_autograd.schemas import OutputType
from torch._functorch.partitioners import default_partition
from torch.utils.checkpoint import CheckpointPolicy

from torch_npu.dynamo import _aliases
from torch_npu.dynamo._pieces import Runner

Compiler = Callable[[fx.GraphModule, Sequence[Any]], Runner]

# Keys of `meta`. The pieces of a graph inherit the first two.
ROLE = "npu_role"  # of a module: "inference", "forward" or "backward"
STATIC = "npu_static"  # of a node: its memory is a parameter's, a buffer's or under `mark_static_address`
REMADE = "npu_remade"  # of the output node: the results that AOTAutograd replaces with views of the inputs


def compile_graph(
    gm: fx.GraphModule,
    example_inputs: Sequence[Any],
    compiler: Compiler,
    decompositions: Mapping[Any, Callable[..., Any]] | None = None,
    *,
    keep_input_mutations: bool = True,
) -> Runner:
    """What a backend returns for `gm`.

    `compiler(graph, example_inputs)` returns a callable like `graph`, which is functional but for a last
    `copy_` into each input that is written to. It is for the compiler to run `_passes.optimize`. A backward
    graph is compiled when it is first needed.
    """
    static_names: set[str] = set()

    def compiler_of(role: str) -> Compiler:
        def compile_one(graph: fx.GraphModule, inputs: Sequence[Any]) -> Runner:
            graph.meta[ROLE] = role
            if role == "backward":
                # What the forward pass saves keeps its name.
                placeholders = graph.graph.find_nodes(op="placeholder")
                mark_static(graph, [node for node in placeholders if node.name in static_names])
            else:
                describe_forward(graph)
                static_names.update(node.name for node in graph.graph.nodes if node.meta.get(STATIC))
            return _boxed(compiler(graph, inputs))

        return compile_one

    return aot_autograd(
        fw_compiler=compiler_of("forward"),
        bw_compiler=compiler_of("backward"),
        inference_compiler=compiler_of("inference"),
        partition_fn=_partition,
        decompositions=dict(decompositions or {}),
        keep_inference_input_mutations=keep_input_mutations,
    )(gm, example_inputs)


def _partition(joint: fx.GraphModule, *args: Any, **kwargs: Any) -> tuple[fx.GraphModule, fx.GraphModule]:
    """Activation checkpointing keeps what is random: torch can draw it again only on devices of its own."""
    for node in joint.graph.nodes:
        if torch.Tag.nondeterministic_seeded in getattr(node.target, "tags", ()) and "recompute" in node.meta:
            for each in (node, *(user for user in node.users if user.target is operator.getitem)):
                each.meta["recompute"] = CheckpointPolicy.MUST_SAVE
    return default_partition(joint, *args, **kwargs)


def describe_forward(gm: fx.GraphModule) -> None:
    """Notes on the nodes what AOTAutograd knows of the graph that it is handing to a compiler, if it is."""
    known = getattr(torch._guards.TracingContext.try_get(), "fw_metadata", None)
    if known is None:
        return
    static = set(known.static_input_indices)
    mark_static(gm, [node for at, node in enumerate(gm.graph.find_nodes(op="placeholder")) if at in static])
    first = known.num_mutated_inp_runtime_indices + len(known.tokens)
    gm.graph.output_node().meta[REMADE] = {
        at
        for at, output in enumerate(known.output_info, first)
        if output.output_type in (OutputType.is_input, OutputType.alias_of_input)
    }


def describe_foreign(gm: fx.GraphModule) -> None:
    """The same, and the role, for a graph that somebody else's call of AOTAutograd is handing over."""
    context = torch._guards.TracingContext.try_get()
    name = (getattr(context, "aot_graph_name", None) or [""])[-1]
    gm.meta[ROLE] = next((role for role in ("forward", "backward") if name.endswith(role)), "inference")
    if gm.meta[ROLE] != "backward":
        describe_forward(gm)


def mark_static(gm: fx.GraphModule, inputs: Sequence[fx.Node]) -> None:
    """Marks these inputs and their views, and nothing else."""
    owners = set(inputs)
    for node in gm.graph.nodes:
        node.meta[STATIC] = _aliases.owner(node) in owners


def _boxed(run: Runner) -> Runner:
    def call(args: list[Any]) -> Any:
        return run(*args)

    call._boxed_call = True  # type: ignore[attr-defined]
    return call
