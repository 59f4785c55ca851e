"""Another name for `npu_bridge.npu_init`."""

import sys

from npu_bridge import npu_init

sys.modules[__name__] = npu_init
