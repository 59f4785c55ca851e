"""PyTorch on Ascend NPUs. Importing this registers the `npu` device; it starts nothing."""

import sys

if sys.argv[:1] == ["-m"]:  # as it is only while Python looks for the module to run
    from torch_npu._commands import run_before_importing

    run_before_importing()

import torch

from torch_npu.version import __version__

# Before the native code is loaded, which with another torch would fail on a mangled symbol.
_built_for = __version__.partition(".post")[0]
if torch.__version__.partition("+")[0] != _built_for:
    raise ImportError(
        f"torch_npu {__version__} needs torch {_built_for}, but torch {torch.__version__} is installed. "
        f"Run: pip install torch=={_built_for}"
    )

from torch_npu import _fused, _lazy, _registration, distributed, npu  # noqa: E402
from torch_npu._fused import *  # noqa: E402, F403
from torch_npu._fused.attention_forms import (  # noqa: E402, F401
    _npu_fused_infer_attention_score_get_max_workspace,
    _npu_fused_infer_attention_score_v2_get_max_workspace,
)
from torch_npu.npu._format import Format  # noqa: E402

__all__ = ["Format", "__version__", "distributed", "npu", *_fused.__all__]
__getattr__ = _lazy.submodules(__name__, "contrib", "dynamo", "optim", "profiler")

_registration.register()
