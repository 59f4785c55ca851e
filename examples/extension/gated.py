"""Loads the operator of gated.cpp, and tells torch its output's shape and its gradient."""

import importlib.util
from typing import Any

import torch
from torch import Tensor

import torch_npu  # noqa: F401

torch.ops.load_library(importlib.util.find_spec("_gated").origin)
residual = torch.ops.gated.residual


@torch.library.register_fake("gated::residual")
def _shape(x: Tensor, gate: Tensor, update: Tensor, scale: float = 1.0) -> Tensor:
    return torch.empty_like(x)


def _save(ctx: Any, inputs: tuple[Any, ...], output: Tensor) -> None:
    _, gate, update, ctx.scale = inputs
    ctx.save_for_backward(gate, update)


def _gradients(ctx: Any, grad: Tensor) -> tuple[Tensor | None, ...]:
    gate, update = ctx.saved_tensors
    opening = gate.sigmoid()
    of_update = grad * ctx.scale * opening
    return grad, of_update * update * (1 - opening), of_update, None


torch.library.register_autograd("gated::residual", _gradients, setup_context=_save)
