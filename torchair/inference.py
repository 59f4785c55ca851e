"""Faster starts for inference."""

import os
from collections.abc import Callable, Mapping
from typing import Any

from torchair import _backend
from torchair._files.cache import Cached as _Cached
from torchair._files.cache import readable_cache
from torchair._gears import set_dim_gears
from torchair._idle import has_no_effect as _has_no_effect
from torchair._settings import settled as _settled
from torchair.configs.compiler_config import CompilerConfig

__all__ = ["cache_compile", "readable_cache", "set_dim_gears"]


def cache_compile(
    func: Callable[..., Any],
    *,
    config: CompilerConfig | None = None,
    dynamic: bool = True,
    cache_dir: str | os.PathLike[str] | None = None,
    global_rank: int | None = None,
    tp_rank: int | None = None,
    pp_rank: int | None = None,
    backend: Any = None,
    custom_decompositions: Mapping[Any, Callable[..., Any]] | None = None,
    ge_cache: bool = False,
) -> Callable[..., Any]:
    """Compiles a module's bound method as one graph, without gradients, and keeps its trace in `cache_dir`,
    `$TORCHAIR_CACHE_HOME` or `.torchair_cache`, so that another process need not trace it.

    `backend`, from `get_npu_backend`, may stand for `config` and `custom_decompositions`.
    """
    if backend is not None:
        if not isinstance(backend, _backend.NpuBackend):
            raise TypeError(f"backend must come from torchair.get_npu_backend, and is {backend!r}")
        if config is not None and config != backend.config:
            raise ValueError("config differs from that of backend")
        config, custom_decompositions = backend.config, custom_decompositions or backend.decompositions
    if ge_cache:
        _has_no_effect("ge_cache", "there is no GE whose results could be kept")
    made = _backend.for_files(_settled(config), custom_decompositions)
    return _Cached(func, made, dynamic, cache_dir, global_rank=global_rank, tp_rank=tp_rank, pp_rank=pp_rank)
