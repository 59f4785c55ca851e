"""ATen operators composed of others, for those that have no kernel and for calls that a kernel refuses.

The native code imports this package when it first meets one. It records what a decomposition launches, so a
repeated call does not come here: like a kernel, a decomposition may depend only on layouts and scalars, or
else must read a value from the device.
"""

import importlib
import pkgutil

from torch_npu._decompositions._forms import run

for _family in pkgutil.iter_modules(__path__):
    importlib.import_module(f"{__name__}.{_family.name}")

__all__ = ["run"]
