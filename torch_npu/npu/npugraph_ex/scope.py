"""Scopes around parts of a model. They trace under `fullgraph=True`, and warn that they have no effect."""

from contextlib import nullcontext

import torch

from torch_npu.dynamo._options import has_no_effect

__all__ = ["deterministic", "limit_core_num"]


def limit_core_num(
    op_aicore_num: int, op_vectorcore_num: int, stream: torch.Stream | None = None
) -> nullcontext[None]:
    if not all(isinstance(count, int) and count >= 0 for count in (op_aicore_num, op_vectorcore_num)):
        raise ValueError("a number of cores must be an integer, and cannot be negative")
    has_no_effect("scope.limit_core_num", "every kernel may use all cores")
    return nullcontext()


def deterministic(level: int) -> nullcontext[None]:
    if level not in (0, 1, 2, 3):
        raise ValueError(f"level must be 0, 1, 2 or 3, not {level!r}")
    has_no_effect("scope.deterministic", "CANN's deterministic mode is not set for single operators")
    return nullcontext()
