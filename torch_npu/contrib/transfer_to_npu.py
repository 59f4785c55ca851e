"""Importing this makes "cuda" mean the NPU, for the whole process and for good. See docs/cuda-scripts.md.

Devices are redirected natively (Note [Redirecting CUDA] in csrc/python/cuda_redirect.cpp), so no list of
functions that take one is kept. `_transfer` has the rest: the Python that reads the word for itself.
"""

import warnings

from torch_npu import _C, _runtime
from torch_npu.contrib import _transfer

__all__: list[str] = []

if _runtime.choice is _runtime.Choice.NONE:
    warnings.warn(f"transfer_to_npu has no effect. {_runtime.GPU_MESSAGE}", stacklevel=2)
elif not _C.cuda_is_redirected():
    _transfer.install()
