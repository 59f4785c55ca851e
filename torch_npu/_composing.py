"""What the decompositions and the fused operators' compositions share."""

from collections.abc import Callable
from typing import Any, TypeVar

import torch
from torch import Tensor
from torch._C._dynamo import eval_frame

Function = TypeVar("Function", bound=Callable[..., Any])


def wide(tensor: Tensor) -> Tensor:
    """In float32 at least."""
    return tensor.to(torch.promote_types(tensor.dtype, torch.float32))


def untraced(function: Function) -> Function:
    """For the inside of an operator, which torch.compile must not trace when it runs between graphs."""
    skip = eval_frame._FrameAction.SKIP
    eval_frame.set_code_exec_strategy(function.__code__, eval_frame._FrameExecStrategy(skip, skip))
    return function
