"""RMS normalization."""

from torch import Tensor

from torch_npu._composing import wide
from torch_npu._fused._define import Gradient, check_floating, operator


def _normalized_axes(x: Tensor, gamma: Tensor | None) -> list[int]:
    count = 1 if gamma is None else gamma.dim()
    if not 0 < count <= x.dim() or (gamma is not None and gamma.shape != x.shape[-count:]):
        shape = None if gamma is None else list(gamma.shape)
        raise ValueError(f"gamma must cover the last axes of the input {list(x.shape)}, but is {shape}")
    return list(range(-count, 0))


def _rms_norm(x: Tensor, gamma: Tensor | None, epsilon: float) -> tuple[Tensor, Tensor]:
    check_floating(input=x, gamma=gamma)
    if epsilon < 0:
        raise ValueError(f"epsilon must not be negative, but is {epsilon}")
    y = wide(x)
    rstd = ((y * y).mean(_normalized_axes(x, gamma), keepdim=True) + epsilon).rsqrt()
    y = y * rstd
    return (y if gamma is None else y * gamma).to(x.dtype), rstd


@operator("(Tensor dy, Tensor input, Tensor? gamma, Tensor rstd) -> (Tensor, Tensor)")
def npu_rms_norm_backward(
    dy: Tensor, input: Tensor, gamma: Tensor | None, rstd: Tensor
) -> tuple[Tensor, Tensor]:
    axes = _normalized_axes(input, gamma)
    unit, dy = input * rstd, wide(dy)
    scaled = dy if gamma is None else dy * gamma
    dx = (scaled - unit * (scaled * unit).mean(axes, keepdim=True)) * rstd
    return dx.to(input.dtype), (dy * unit).sum_to_size(input.shape[-len(axes) :])


@operator(
    "(Tensor input, Tensor? gamma, float epsilon=1e-06) -> (Tensor, Tensor)",
    gradient=Gradient(npu_rms_norm_backward, of=("input", "gamma"), given={"dy": "grad", "rstd": "result1"}),
)
def npu_rms_norm(input: Tensor, gamma: Tensor | None, epsilon: float) -> tuple[Tensor, Tensor]:
    """`input * rstd * gamma`, and `rstd = rsqrt(mean(input ** 2) + epsilon)` over the axes that gamma covers.

    `gamma=None` stands for ones over the last axis.
    """
    return _rms_norm(input, gamma, epsilon)


@operator("(Tensor x1, Tensor x2, Tensor gamma, float epsilon=1e-06) -> (Tensor, Tensor, Tensor)")
def npu_add_rms_norm(x1: Tensor, x2: Tensor, gamma: Tensor, epsilon: float) -> tuple[Tensor, Tensor, Tensor]:
    """The two results of `npu_rms_norm(x1 + x2, gamma, epsilon)`, and then that sum. It has no gradient."""
    if (x1.shape, x1.dtype) != (x2.shape, x2.dtype):
        raise ValueError(
            f"x1 and x2 must be alike, but are {x1.dtype} {list(x1.shape)} and {x2.dtype} {list(x2.shape)}"
        )
    x = x1 + x2
    return *_rms_norm(x, gamma, epsilon), x
