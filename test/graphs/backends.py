"""The two ways to compile, for tests that hold of both."""

import pytest
import torch

each_backend = pytest.mark.parametrize("backend", ["npugraph_ex", "max-autotune"])


def compiled(function, backend, **options):
    if backend == "max-autotune":
        import torchair

        backend = torchair.get_npu_backend(compiler_config=torchair.CompilerConfig())
    return torch.compile(function, backend=backend, fullgraph=True, **options)
