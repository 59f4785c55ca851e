"""The package `torchair`, under the name that it has in the vendor's wheel."""

import sys

import torchair  # noqa: F401

# So that an import of a submodule by this name finds it, and does not run it a second time.
for _name, _module in list(sys.modules.items()):
    if _name.partition(".")[0] == "torchair":
        sys.modules[f"torch_npu.dynamo.{_name}"] = _module
