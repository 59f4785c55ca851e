"""Faster starts for inference. The files are those of `torchair.inference`."""

import os
from collections.abc import Callable, Mapping
from typing import Any

from torch_npu.dynamo._options import CompilerConfig, settle

__all__ = ["cache_compile", "readable_cache"]


def cache_compile(
    func: Callable[..., Any],
    *,
    options: Mapping[str, Any] | None = None,
    dynamic: bool = True,
    cache_dir: str | os.PathLike[str] | None = None,
    global_rank: int | None = None,
    tp_rank: int | None = None,
    pp_rank: int | None = None,
) -> Callable[..., Any]:
    """Compiles a module's bound method as one graph, without gradients, and keeps its trace in `cache_dir`,
    `$TORCHAIR_CACHE_HOME` or `.torchair_cache`, so that another process need not trace it."""
    from torch_npu.dynamo import _npugraph_ex
    from torchair._files.backends import Backend
    from torchair._files.cache import Cached

    config = settle(options)
    # A pool's number differs between processes, and decides nothing that is stored.
    names = sorted(CompilerConfig.__annotations__.keys() - {"use_graph_pool"})
    backend = Backend(
        lambda: [(name, getattr(config, name)) for name in names],
        lambda gm, inputs: _npugraph_ex.prepare(gm, inputs, config),
        lambda gm: _npugraph_ex.runner_of(gm, config),
        lambda gm, inputs: _npugraph_ex.compile_dynamo_graph(gm, inputs, config),
    )
    return Cached(
        func, backend, dynamic, cache_dir, global_rank=global_rank, tp_rank=tp_rank, pp_rank=pp_rank
    )


def readable_cache(
    cache_bin: str | os.PathLike[str], print_output: bool = True, file: str | os.PathLike[str] | None = None
) -> str:
    """A cached trace as text: its graph and the sizes that it is right for. `file` gets the text too."""
    from torchair._files import cache

    return cache.readable_cache(cache_bin, print_output, file)
