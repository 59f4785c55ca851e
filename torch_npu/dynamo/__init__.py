"""The backends of torch.compile. See docs/graph-mode.md.

This file imports no compiler: Dynamo takes seconds to load.
"""

from torch_npu import _lazy

__getattr__ = _lazy.submodules(__name__, "torchair")
