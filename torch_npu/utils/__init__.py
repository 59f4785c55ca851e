"""Tools around the backend, at the paths that the vendor's package has them."""

from torch_npu import _lazy

__getattr__ = _lazy.submodules(__name__, "collect_env", "cpp_extension", "storage")
