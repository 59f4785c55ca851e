"""The `torch.backends` entry point. It runs inside every `import torch`, so it is small and never raises.

Registering `npu` makes it the process's accelerator for good. So `import torch` alone does that only where
there is an Ascend machine or the user asked for it; otherwise this does not even import the package.
"""

import ctypes
import enum
import importlib.util
import os
import warnings


class Request(enum.IntEnum):
    """As acl::Request in csrc/acl/choice.h."""

    AUTO = 0
    CANN = 1
    SIM = 2
    INVALID = 3


def _library() -> ctypes.CDLL:
    spec = importlib.util.find_spec("torch_npu")
    if spec is None or spec.origin is None:
        raise ImportError("the torch_npu package is missing")
    return ctypes.CDLL(os.path.join(os.path.dirname(spec.origin), "libnpu_choice.so"))


def request() -> Request:
    """TORCH_NPU_RUNTIME, with `auto` turned into CANN where there is a sign of Ascend."""
    return Request(_library().npu_runtime_choice())


def autoload() -> None:
    try:
        asked = request()
        # Asking for CANN where there is none leaves `import torch` alone.
        wanted = _library().npu_cann_is_present() if asked is Request.CANN else asked is not Request.AUTO
        if wanted or os.environ.get("TORCH_TRANSFER_TO_NPU", "0") not in ("", "0"):
            import torch_npu  # noqa: F401
    except Exception as error:
        warnings.warn(f"torch_npu was not loaded: {error}", stacklevel=2)
