"""Fused optimizer steps and GradScaler's operators, tensor by tensor. None of them waits for the device."""

import math
from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor

from torch_npu._composing import wide
from torch_npu._decompositions._table import aten, decomposes

Tensors = list[Tensor]
Rate = float | Tensor


class Step:
    """What the optimizers share: unscaling, and leaving everything as it was if `found_inf` is set."""

    def __init__(self, maximize: bool, grad_scale: Tensor | None, found_inf: Tensor | None) -> None:
        self.maximize = maximize
        self.scale = None if grad_scale is None else grad_scale.view(())
        self.skipped = None if found_inf is None else found_inf.view(()) == 1

    def store(self, target: Tensor, value: Tensor) -> None:
        target.copy_(value if self.skipped is None else torch.where(self.skipped, target, value))

    def each(self, params: Tensors, grads: Tensors, *states: Tensors) -> Iterator[tuple[int, Tensor, Tensor]]:
        """A place, and its parameter and its gradient as the formulas take them."""
        for tensors in (grads, *states):
            if [tensor.shape for tensor in tensors] != [param.shape for param in params]:
                raise RuntimeError("a fused optimizer's gradients and states must match its parameters")
        for place, (param, stored) in enumerate(zip(params, grads, strict=True)):
            grad = wide(stored)
            if self.scale is not None:
                grad = grad / self.scale
                self.store(stored, grad)
            yield place, wide(param), -grad if self.maximize else grad


def adam(
    params: Tensors,
    grads: Tensors,
    means: Tensors,
    squares: Tensors,
    max_squares: Tensors,
    counts: Tensors,
    *,
    decoupled: bool,
    lr: Rate,
    beta1: float,
    beta2: float,
    weight_decay: float,
    eps: float,
    amsgrad: bool,
    **common: Any,
) -> None:
    def correction(beta: float, count: Tensor) -> Tensor:
        exponent = count * (math.log(beta) if beta else -math.inf)
        # The subtraction would cost float32 half its digits. CANN has no expm1 for float64.
        return 1 - exponent.exp() if count.dtype == torch.float64 else -exponent.expm1()

    step = Step(**common)
    for i, param, grad in step.each(params, grads, means, squares, *[max_squares] * amsgrad):
        if weight_decay and decoupled:
            param = param * (1 - lr * weight_decay)
        elif weight_decay:
            grad = grad.add(param, alpha=weight_decay)
        mean = (wide(means[i]) * beta1).add_(grad, alpha=1 - beta1)
        square = (wide(squares[i]) * beta2).addcmul_(grad, grad, value=1 - beta2)
        step.store(means[i], mean)
        step.store(squares[i], square)
        if amsgrad:
            square = square.maximum(max_squares[i])
            step.store(max_squares[i], square)
        count = counts[i].view(()).to(param.dtype)
        spread = square.div_(correction(beta2, count)).sqrt_().add_(eps)
        step.store(params[i], param - mean.div_(spread).mul_(lr / correction(beta1, count)))


@decomposes(aten._fused_adam_.default)
def coupled_adam(*lists: Tensors, **settings: Any) -> None:
    adam(*lists, decoupled=False, **settings)


@decomposes(aten._fused_adamw_.default)
def decoupled_adam(*lists: Tensors, **settings: Any) -> None:
    adam(*lists, decoupled=True, **settings)


@decomposes(aten._fused_sgd_.default)
def sgd(
    params: Tensors,
    grads: Tensors,
    velocities: Tensors,
    *,
    weight_decay: float,
    momentum: float,
    lr: Rate,
    dampening: float,
    nesterov: bool,
    is_first_step: bool,
    **common: Any,
) -> None:
    step = Step(**common)
    for i, param, grad in step.each(params, grads, *[velocities] * bool(momentum)):
        if weight_decay:
            grad = grad.add(param, alpha=weight_decay)
        if momentum:
            if is_first_step:
                # Torch hands over uninitialized buffers, and does not repeat a first step that is skipped.
                velocities[i].zero_()
                velocity = grad
            else:
                velocity = (wide(velocities[i]) * momentum).add_(grad, alpha=1 - dampening)
            step.store(velocities[i], velocity)
            grad = grad.add(velocity, alpha=momentum) if nesterov else velocity
        step.store(params[i], param - grad * lr)


@decomposes(aten._fused_adagrad_.default)
def adagrad(
    params: Tensors,
    grads: Tensors,
    sums: Tensors,
    counts: Tensors,
    *,
    lr: Rate,
    lr_decay: float,
    weight_decay: float,
    eps: float,
    **common: Any,
) -> None:
    step = Step(**common)
    for i, param, grad in step.each(params, grads, sums):
        if weight_decay:
            grad = grad.add(param, alpha=weight_decay)
        total = wide(sums[i]).addcmul(grad, grad)
        step.store(sums[i], total)
        rate = lr / (1 + (counts[i].view(()).to(param.dtype) - 1) * lr_decay)
        step.store(params[i], param - grad / total.sqrt_().add_(eps) * rate)


def with_tensor_rate(packet: Any, composed: Any) -> None:
    @decomposes(packet.tensor_lr)
    def step(*lists: Tensors, lr: Tensor, **settings: Any) -> None:
        if lr.is_cpu:
            packet.default(*lists, lr=lr.item(), **settings)
        else:
            composed(*lists, lr=lr.view(()), **settings)


with_tensor_rate(aten._fused_adam_, coupled_adam)
with_tensor_rate(aten._fused_adamw_, decoupled_adam)
with_tensor_rate(aten._fused_sgd_, sgd)
with_tensor_rate(aten._fused_adagrad_, adagrad)


@decomposes(aten._amp_foreach_non_finite_check_and_unscale_.default)
def unscale(grads: Tensors, found_inf: Tensor, inverse_scale: Tensor) -> None:
    for grad in grads:
        found_inf.masked_fill_(grad.isfinite().all().logical_not_(), 1)
        grad.copy_(wide(grad) * inverse_scale.view(()))


@decomposes(aten._amp_update_scale_.default)
def update_scale(
    scale: Tensor, good_steps: Tensor, found_inf: Tensor, growth: float, backoff: float, interval: int
) -> Tensor:
    overflowed = found_inf.view(()) != 0
    good_steps.add_(1).masked_fill_(overflowed, 0)
    due, grown = good_steps.view(()) == interval, scale * growth
    good_steps.masked_fill_(due, 0)
    return scale.copy_(
        torch.where(overflowed, scale * backoff, torch.where(due & grown.isfinite(), grown, scale))
    )
