"""From a StableHLO portable artifact to a program for csrc/graph."""

import datetime
import os
import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jax._src.interpreters import mlir
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

from . import _donation
from ._graph import compiler, text
from ._graph.ir import Target
from ._lowering import lower
from ._options import Options
from ._stored import Stored


def _artifact_writer(name: str) -> Callable[[str, Callable[[], str]], object]:
    root = os.environ.get("NPU_AUTO_FUSE_COMPILE_ARTIFACT_ROOT_DIR")
    if not root:
        return lambda file, render: None
    prefix = f"{datetime.datetime.now():%Y%m%d_%H%M%S_%f}_{re.sub(r'[^A-Za-z0-9]', '_', name)[:64]}_"
    try:
        os.makedirs(root, exist_ok=True)
        folder = Path(tempfile.mkdtemp(prefix=prefix, dir=root))
    except OSError as error:
        raise OSError(f"NPU_AUTO_FUSE_COMPILE_ARTIFACT_ROOT_DIR cannot be written to: {error}") from error
    return lambda file, render: (folder / file).write_text(render(), encoding="utf-8")


def _donations(module: Any) -> dict[int, int | None]:
    """Each donated parameter, with the result that JAX would like in its place."""
    attributes = ir.SymbolTable(module.operation)["main"].attributes
    found: dict[int, int | None] = {}
    for index, each in enumerate(attributes["arg_attrs"] if "arg_attrs" in attributes else ()):  # noqa: SIM401
        if "tf.aliasing_output" in each:
            found[index] = each["tf.aliasing_output"].value
        elif "jax.buffer_donor" in each and each["jax.buffer_donor"].value:
            found[index] = None
    return found


def compile_program(artifact: bytes, options: Options, target: Target) -> Stored:
    with mlir.make_ir_context() as context, ir.Location.unknown():
        module = stablehlo.deserialize_portable_artifact(context, artifact)
        attributes = module.operation.attributes
        name = attributes["sym_name"].value if "sym_name" in attributes else "main"
        write = _artifact_writer(name)
        write("program.mlir", lambda: module.operation.get_asm(large_elements_limit=64))
        donations = _donations(module)
        lowered = lower(module, target)
    graph = lowered.graph
    write("before_fusion.txt", lambda: text.render(graph))
    with _donation.reusing(graph, donations) as homes:
        compiler.optimize(graph, compiler.Options(fusion=options.fusion))
    write("after_fusion.txt", lambda: text.render(graph))

    positions = {buffer: position for position, buffer in enumerate(graph.inputs + graph.outputs)}
    results = [
        (positions[home], dtype.name, list(shape))
        for home, (shape, dtype) in zip(homes, lowered.results, strict=True)
    ]
    return Stored(
        name, options.device, len(graph.launches()), list(donations), results, compiler.encode(graph)
    )
