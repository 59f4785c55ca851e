"""`debug.graph_dump` and `debug.fx_summary`."""

import csv
import functools
import json
import re
from collections import defaultdict
from pathlib import Path

import torch
from torch import fx

from torch_npu._graph import ir, text
from torchair._converters import converters
from torchair._dumps import outline, picture
from torchair._dumps.outline import Box
from torchair.configs.compiler_config import CompilerConfig
from torchair.core.utils import logger


def _quoted(words: str) -> str:
    return json.dumps(words, ensure_ascii=False)


def _pbtxt(boxes: list[Box]) -> str:
    """TensorFlow's GraphDef, which viewers such as Netron open."""
    lines = []
    for box in boxes:
        lines += ["node {", f"  name: {_quoted(box.name)}", f"  op: {_quoted(box.op)}"]
        lines += [f"  input: {_quoted(boxes[source].name)}" for source in box.sources]
        for key, value in ({"results": box.results} | box.details).items():
            lines.append(f"  attr {{ key: {_quoted(key)} value {{ s: {_quoted(value)} }} }}")
        lines.append("}")
    return "\n".join([*lines, ""])


def _python(boxes: list[Box]) -> str:
    inputs, outputs = ([box.name for box in boxes if box.op == kind] for kind in ("input", "output"))
    lines = [f"def graph({', '.join(['ops', *inputs])}):"]
    for box in boxes:
        operands = [boxes[source].name for source in box.sources]
        operands += [f"{key}={value!r}" for key, value in box.details.items()]
        if box.op != "input":
            op = re.sub(r"\W", "_", box.op)
            lines.append(f"    {box.name} = ops.{op}({', '.join(operands)})  # {box.results}")
    return "\n".join([*lines, f"    return [{', '.join(outputs)}]", ""])


def dump(graph: ir.Graph | fx.GraphModule, stage: str, name: str, config: CompilerConfig) -> None:
    """`stage` is "original" or "optimized"."""
    kind = config.debug.graph_dump.type.value
    if kind is None:
        return
    path = Path(config.debug.graph_dump.path.value or ".", f"dynamo_{stage}_{name}.{kind}")
    if kind == "txt":
        words = text.render(graph) if isinstance(graph, ir.Graph) else f"{graph.graph}\n"
    else:
        boxes = outline.of_ir(graph) if isinstance(graph, ir.Graph) else outline.of_fx(graph)
        words = (
            picture.draw(boxes, path.stem) if kind == "svg" else {"pbtxt": _pbtxt, "py": _python}[kind](boxes)
        )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(words, encoding="utf-8")
    logger.info("the %s graph was written to %s", stage, path)


def _service(op: object) -> str:
    if not isinstance(op, torch._ops.OpOverload):
        return "host"
    if op in converters:
        return "converter"
    if op.is_view or op._opname.startswith("sym_"):
        return "view"
    has = functools.partial(torch._C._dispatch_has_kernel_for_dispatch_key, op.name())
    if has("PrivateUse1"):
        return "npu kernel"
    if has("CPU") and has("CompositeExplicitAutogradNonFunctional"):  # it calls its `out=` form
        return "cpu fallback"
    keys = (
        "CompositeExplicitAutograd",
        "CompositeExplicitAutogradNonFunctional",
        "CompositeImplicitAutograd",
    )
    if any(map(has, keys)):
        return "composite"
    return "cpu fallback" if has("CPU") else "missing"


def summarize(gm: fx.GraphModule, name: str) -> None:
    """A row for each operator, in the working directory."""
    calls = defaultdict(list)
    for node in gm.graph.nodes:
        if node.op == "call_function":
            calls[node.target].append(node)
    path = Path(f"summary_{name}.csv")
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["operator", "served by", "calls", "inputs", "outputs"])
        for op, nodes in sorted(calls.items(), key=lambda pair: -len(pair[1])):
            inputs = (fx.map_arg(node.args, lambda each: each.meta.get("val")) for node in nodes)
            outputs = (node.meta.get("val") for node in nodes)
            seen = ("\n".join(dict.fromkeys(map(outline.shapes, each))) for each in (inputs, outputs))
            label = op if isinstance(op, torch._ops.OperatorBase) else op.__name__
            table.writerow([label, _service(op), len(nodes), *(f"({words})" for words in seen)])
    logger.info("the summary was written to %s", path)
