"""The gated activations and the rotary embedding."""

import torch
from torch import Tensor
from torch.nn import functional

from torch_npu._composing import wide
from torch_npu._fused._define import Gradient, check_choice, check_floating, operator

aten = torch.ops.aten


def _halves(x: Tensor, dim: int) -> tuple[Tensor, Tensor]:
    check_floating(input=x)
    half, odd = x.size(dim) // 2, x.size(dim) % 2
    if odd:
        raise ValueError(f"axis {dim} of the input {list(x.shape)} must have an even size")
    x = wide(x)
    return x.narrow(dim, 0, half), x.narrow(dim, half, half)


@operator("(Tensor grad_output, Tensor input, int dim=-1) -> Tensor")
def npu_swiglu_backward(grad_output: Tensor, input: Tensor, dim: int) -> Tensor:
    (gate, value), grad = _halves(input, dim), wide(grad_output)
    return torch.cat([aten.silu_backward(grad * value, gate), grad * functional.silu(gate)], dim).to(
        input.dtype
    )


@operator(
    "(Tensor input, int dim=-1) -> Tensor",
    gradient=Gradient(npu_swiglu_backward, of=["input"], given={"grad_output": "grad"}),
)
def npu_swiglu(input: Tensor, dim: int) -> Tensor:
    """`silu(a) * b`, where a and b are the halves along `dim`."""
    gate, value = _halves(input, dim)
    return (functional.silu(gate) * value).to(input.dtype)


def _gelu_form(approximate: int) -> str:
    check_choice("approximate", approximate, 0, 1)
    return "tanh" if approximate else "none"


@operator(
    "(Tensor grad_output, Tensor input, Tensor gelu, int dim=-1, int approximate=1, bool activate_left=False)"
    " -> Tensor"
)
def npu_geglu_grad(
    grad_output: Tensor, input: Tensor, gelu: Tensor, dim: int, approximate: int, activate_left: bool
) -> Tensor:
    order = 1 if activate_left else -1
    (gate, value), grad = _halves(input, dim)[::order], wide(grad_output)
    parts = [aten.gelu_backward(grad * value, gate, approximate=_gelu_form(approximate)), grad * gelu]
    return torch.cat(parts[::order], dim).to(input.dtype)


@operator(
    "(Tensor input, int dim=-1, int approximate=1, bool activate_left=False) -> (Tensor, Tensor)",
    gradient=Gradient(npu_geglu_grad, of=["input"], given={"grad_output": "grad", "gelu": "result1"}),
)
def npu_geglu(input: Tensor, dim: int, approximate: int, activate_left: bool) -> tuple[Tensor, Tensor]:
    """`a * gelu(b)` and `gelu(b)`, where a and b are the halves along `dim`, swapped by `activate_left`.

    `approximate=1` is the tanh form, and 0 the exact one.
    """
    gate, value = _halves(input, dim)[:: 1 if activate_left else -1]
    gelu = functional.gelu(gate, approximate=_gelu_form(approximate))
    return (gelu * value).to(input.dtype), gelu.to(input.dtype)


def _turned(x: Tensor, mode: str) -> Tensor:
    """A quarter turn of each pair of features."""
    if mode == "half":
        first, second = _halves(x, -1)
        return torch.cat([-second, first], -1)
    return torch.stack([-x[..., 1::2], x[..., ::2]], -1).flatten(-2)


@operator(
    "(Tensor grad, Tensor input, Tensor r1, Tensor r2, str rotary_mode, Tensor? rotate, bool[3] wanted)"
    " -> (Tensor, Tensor, Tensor)"
)
def _npu_rotary_mul_backward(
    grad: Tensor,
    input: Tensor,
    r1: Tensor,
    r2: Tensor,
    rotary_mode: str,
    rotate: Tensor | None,
    wanted: list[bool],
) -> tuple[Tensor, Tensor, Tensor]:
    grad, x = wide(grad), wide(input)
    back = (
        -_turned(grad * r2, rotary_mode) if rotate is None else (grad * r2).to(x.dtype) @ rotate.to(x.dtype).T
    )
    dx = (grad * r1 + back).to(input.dtype)
    if not any(wanted[1:]):
        return dx, r1.new_empty(0), r2.new_empty(0)
    turned = _turned(x, rotary_mode) if rotate is None else x @ rotate.to(x.dtype)
    return (
        dx,
        (grad * x).sum_to_size(r1.shape).to(r1.dtype),
        (grad * turned).sum_to_size(r2.shape).to(r2.dtype),
    )


@operator(
    "(Tensor input, Tensor r1, Tensor r2, str rotary_mode='half', Tensor? rotate=None) -> Tensor",
    gradient=Gradient(_npu_rotary_mul_backward, of=["input", "r1", "r2"]),
)
def npu_rotary_mul(input: Tensor, r1: Tensor, r2: Tensor, rotary_mode: str, rotate: Tensor | None) -> Tensor:
    """`input * r1 + turn(input) * r2`, where r1 and r2 are the cosines and sines, as wide as a head.

    `turn` pairs each feature with the one half a head away ("half") or with its neighbour ("interleave").
    A matrix `rotate` takes the place of either: `turn(x) = x @ rotate`.
    """
    check_floating(input=input, r1=r1, r2=r2)
    check_choice("rotary_mode", rotary_mode, "half", "interleave")
    width = input.size(-1)
    for name, table in (("r1", r1), ("r2", r2)):
        pairs = zip(reversed(table.shape), reversed(input.shape), strict=False)
        if (
            not 0 < table.dim() <= input.dim()
            or table.size(-1) != width
            or any(a != b and a != 1 for a, b in pairs)
        ):
            raise ValueError(
                f"{name} must broadcast to the input {list(input.shape)} and have its whole last axis, "
                f"but is {list(table.shape)}"
            )
    if rotate is None and width % 2:
        raise ValueError(f"the last axis of the input {list(input.shape)} must have an even size")
    if rotate is not None and rotate.shape != (width, width):
        raise ValueError(f"rotate must have the shape {[width, width]}, but is {list(rotate.shape)}")
    x = wide(input)
    turned = _turned(x, rotary_mode) if rotate is None else x @ rotate.to(x.dtype)
    return (x * r1 + turned * r2).to(input.dtype)
