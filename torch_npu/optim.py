"""The vendor's optimizer that libraries ask for by name."""

from typing import Any

import torch
from torch.optim.optimizer import ParamsT

__all__ = ["NpuFusedAdamW"]


class NpuFusedAdamW(torch.optim.AdamW):
    """`torch.optim.AdamW(fused=True)`, with the vendor's signature and methods."""

    def __init__(
        self,
        params: ParamsT,
        lr: float = 1e-3,
        betas: tuple[float, float] = (0.9, 0.999),
        eps: float = 1e-8,
        weight_decay: float = 1e-2,
        amsgrad: bool = False,
    ) -> None:
        super().__init__(params, lr, betas, eps, weight_decay, amsgrad, fused=True)

    def __setstate__(self, state: dict[str, Any]) -> None:
        # A state that the vendor's class saved has no such key, and would go on unfused.
        for group in state["param_groups"]:
            group.setdefault("fused", True)
        super().__setstate__(state)

    def zero_grad(self, set_to_none: bool = False) -> None:
        """Unlike torch's, this keeps the gradients and fills them with zeros unless told otherwise."""
        super().zero_grad(set_to_none)

    def clip_grad_norm_fused_(self, max_norm: float, norm_type: float = 2) -> torch.Tensor:
        """`torch.nn.utils.clip_grad_norm_` over all of this optimizer's parameters."""
        parameters = [parameter for group in self.param_groups for parameter in group["params"]]
        return torch.nn.utils.clip_grad_norm_(parameters, max_norm, norm_type)
