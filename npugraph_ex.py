"""`torch.npu.npugraph_ex`, under the top-level name that the vendor's package gives it too."""

import sys

from torch_npu.npu import npugraph_ex

sys.modules[f"{__name__}.inference"] = npugraph_ex.inference
sys.modules[f"{__name__}.scope"] = npugraph_ex.scope
sys.modules[__name__] = npugraph_ex
