"""JAX on Ascend NPUs. Installing this package is the whole set-up: JAX finds it by its entry point."""

from pathlib import Path

__all__ = ["__version__", "initialize", "library_path"]
__version__ = "0.1.0"


def library_path() -> str:
    """The PJRT plugin, for `PJRT_NAMES_AND_LIBRARY_PATHS=npu:<path>`."""
    return str(Path(__file__).resolve().with_name("pjrt_c_api_npu_plugin.so"))


def initialize() -> None:
    """JAX calls this when it looks for its backends."""
    from . import _discovery

    _discovery.register()
