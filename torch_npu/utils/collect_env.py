"""What is installed."""

from torch_npu import _C, _runtime

__all__ = ["get_cann_version"]


def get_cann_version() -> str:
    """The version of the CANN in use, such as 8.5.0. Does not start the runtime.

    Without a CANN, or with one that cannot tell, it is 0.0.0: libraries read digits from it unchecked.
    """
    known = _C.cann_version() if _runtime.choice is not _runtime.Choice.NONE else ""
    return known or "0.0.0"
