"""The backend, and the compiler for AOTAutograd. Dynamo is imported only when they are used."""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from torch import fx

from torchair import _converters, _gears
from torchair._files.backends import Backend, Runner
from torchair._idle import has_no_effect
from torchair._settings import settled
from torchair.configs.compiler_config import CompilerConfig

Decompositions = Mapping[Any, Callable[..., Any]]


class NpuBackend:
    __name__ = "torchair"

    def __init__(self, config: CompilerConfig | None, decompositions: Decompositions | None) -> None:
        self.config, self.decompositions = config, dict(decompositions or {})

    def __call__(self, gm: fx.GraphModule, example_inputs: Sequence[Any], **others: Any) -> Runner:
        from torch_npu.dynamo import _aot
        from torchair import _compiling

        for name in others:
            has_no_effect(f"`{name}` of torch.compile", "this backend takes a CompilerConfig")
        config = settled(self.config)
        compiler = functools.partial(_compiling.compile_aten, config, "dynamo_compile_id" in gm.meta)
        keeps = bool(config.experimental_config.keep_inference_input_mutations)
        run = _aot.compile_graph(
            gm, example_inputs, compiler, self.decompositions, keep_input_mutations=keeps
        )
        return _gears.enforcing(run, example_inputs)


def get_npu_backend(
    *, compiler_config: CompilerConfig | None = None, custom_decompositions: Decompositions | None = None
) -> Callable[..., Runner]:
    """A backend for `torch.compile`. It reads the configuration whenever it compiles a graph."""
    settled(compiler_config)  # so that a mistake shows now
    return NpuBackend(compiler_config, custom_decompositions)


def get_compiler(compiler_config: CompilerConfig | None = None) -> Callable[..., Runner]:
    """A compiler of ATen graphs, such as AOTAutograd's `fw_compiler` and `bw_compiler`."""
    config = settled(compiler_config)

    def compiler(gm: fx.GraphModule, example_inputs: Sequence[Any]) -> Runner:
        from torch_npu.dynamo import _aot
        from torchair import _compiling

        _aot.describe_foreign(gm)
        return _compiling.compile_aten(config, False, gm, example_inputs)

    return compiler


def for_files(config: CompilerConfig, decompositions: Decompositions | None = None) -> Backend:
    """`config` is settled."""

    def key() -> Any:
        return [(name, option._raw) for name, option in config._options()], _converters.converters

    def prepare(gm: fx.GraphModule, inputs: Sequence[Any]) -> None:
        from torchair import _compiling

        _compiling.prepare(config, gm, inputs)

    def make_runner(gm: fx.GraphModule) -> Runner:
        from torchair import _compiling

        return _compiling.make_runner(config, gm)

    return Backend(key, prepare, make_runner, NpuBackend(config, decompositions), decompositions or {})
