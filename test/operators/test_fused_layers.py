"""The vendor's fused norms, gates and rotary embedding, against their formulas in float64."""

import math

import pytest
import torch
from fused_cases import BF16, F16, F32, F64, ON_CPU, Case, check, each, randn

NO_DOUBLE = "the vendor has no float64"


def rms(x, gamma, epsilon):
    width = x.shape[-1:] if gamma is None else gamma.shape
    rows = x.flatten(-len(width))
    rstd = 1 / torch.sqrt((rows**2).sum(-1) / math.prod(width) + epsilon)
    rstd = rstd.reshape(*rstd.shape, *[1] * len(width))
    return x * rstd * (1 if gamma is None else gamma), rstd


def rms_case(name, x, gamma, launches="RmsNorm RmsNormGrad", ours=""):
    dtypes = x().dtype, torch.promote_types(x().dtype, F32)
    make = lambda: dict(input=x(), gamma=gamma and gamma(), epsilon=0.01)  # noqa: E731
    gradients = ("input", "gamma") if gamma else ("input",)
    return Case(f"rms_norm-{name}", "npu_rms_norm", make, rms, launches, gradients, ours, dtypes)


def add_rms_case(name, dtype, gamma_dtype, launches="AddRmsNorm", ours=""):
    def make():
        x1, x2 = randn(3, 5, 32, dtype=dtype), randn(3, 5, 32, dtype=dtype)
        return dict(x1=x1, x2=x2, gamma=randn(32, dtype=gamma_dtype), epsilon=0.01)

    def reference(x1, x2, gamma, epsilon):
        y, rstd = rms(x1 + x2, gamma, epsilon)
        # Whether rstd comes from the rounded sum is not documented.
        return y, rstd if dtype == F32 else None, x1 + x2

    return Case(
        f"add_rms_norm-{name}", "npu_add_rms_norm", make, reference, launches, (), ours, (dtype, F32, dtype)
    )


def swiglu(x, dim):
    a, b = x.chunk(2, dim)
    return a / (1 + torch.exp(-a)) * b


def swiglu_case(name, x, dim, launches="SwiGlu SwiGluGrad", ours=""):
    return Case(
        f"swiglu-{name}", "npu_swiglu", lambda: dict(input=x(), dim=dim), swiglu, launches, ("input",), ours
    )


def geglu(x, dim, approximate, activate_left):
    a, b = x.chunk(2, dim)
    a, b = (b, a) if activate_left else (a, b)
    curve = (
        torch.tanh(math.sqrt(2 / math.pi) * (b + 0.044715 * b**3))
        if approximate
        else torch.erf(b / math.sqrt(2))
    )
    return a * b * (1 + curve) / 2, b * (1 + curve) / 2


def geglu_case(name, dtype, dim, approximate, left, launches="GeGluV3 GeGluV3Backward", ours=""):
    def make():
        return dict(input=randn(6, 4, 32, dtype=dtype), dim=dim, approximate=approximate, activate_left=left)

    return Case(f"geglu-{name}", "npu_geglu", make, geglu, launches, ("input",), ours)


def rotary(x, cos, sin, mode, rotate=None):
    width = x.shape[-1]
    if rotate is None:
        rotate = torch.zeros(width, width, dtype=F64)
        for pair in range(width // 2):
            a, b = (pair, pair + width // 2) if mode == "half" else (2 * pair, 2 * pair + 1)
            rotate[b, a], rotate[a, b] = -1, 1
    return x * cos + x @ rotate * sin


ROTARY = "RotaryPositionEmbedding RotaryPositionEmbeddingGrad"


def rotary_case(
    name, x, table, launches=ROTARY, ours="", mode="half", dtypes=(F32, F32), gradients=("input", "r1", "r2")
):
    def make():
        r1, r2 = (randn(*table, dtype=dtypes[1]) for _ in range(2))
        matrix = {"rotate": randn(x[-1], x[-1])} if name == "matrix" else {}
        return dict(input=randn(*x, dtype=dtypes[0]), r1=r1, r2=r2, rotary_mode=mode, **matrix)

    return Case(f"rotary_mul-{name}", "npu_rotary_mul", make, rotary, launches, gradients, ours)


CASES = [
    rms_case("float32", lambda: randn(3, 5, 32), lambda: randn(32)),
    rms_case(
        "bfloat16",
        lambda: randn(4, 32, dtype=BF16),
        lambda: randn(32, dtype=BF16),
        "RmsNorm RmsNormGrad InplaceCopy",
    ),
    rms_case("wider-gamma", lambda: randn(4, 32, dtype=F16), lambda: randn(32)),
    rms_case("two-axes-strided", lambda: randn(3, 8, 5).mT, lambda: randn(5, 8)),
    rms_case(
        "no-gamma",
        lambda: randn(4, 32),
        None,
        "InplaceFillScalar RmsNorm InplaceFillScalar RmsNormGrad",
        "the vendor needs gamma",
    ),
    rms_case("narrower-gamma", lambda: randn(4, 32), lambda: randn(32, dtype=F16), None, "CANN refuses it"),
    rms_case("vector", lambda: randn(32), lambda: randn(32), None, "CANN's gradient needs two axes"),
    rms_case("empty", lambda: randn(0, 32), lambda: randn(32), None, "not run through the wheel"),
    rms_case("float64", lambda: randn(4, 32, dtype=F64), lambda: randn(32, dtype=F64), None, NO_DOUBLE),
    add_rms_case("float32", F32, F32),
    add_rms_case("float16", F16, F16),
    add_rms_case("wider-gamma", BF16, F32, None, "CANN refuses it"),
    swiglu_case("float32", lambda: randn(3, 5, 64), -1),
    swiglu_case("bfloat16", lambda: randn(6, 32, dtype=BF16), 0),
    swiglu_case("strided", lambda: randn(4, 6, 32, dtype=F16)[:, 2:], 1),
    swiglu_case("empty", lambda: randn(0, 8), -1, None, "CANN's gradient takes no empty tensor"),
    swiglu_case("float64", lambda: randn(3, 10, dtype=F64), -1, None, NO_DOUBLE),
    geglu_case("tanh", F32, -1, 1, False),
    geglu_case("exact-left", F32, 0, 0, True),
    geglu_case("float16", F16, 1, 1, False),
    geglu_case("float64", F64, -1, 0, False, None, NO_DOUBLE),
    rotary_case("BNSD", (2, 3, 5, 32), (1, 1, 5, 32)),
    rotary_case("B1SD", (2, 3, 5, 32), (2, 1, 5, 32), dtypes=(BF16, BF16)),
    rotary_case("BSND", (2, 5, 3, 32), (1, 5, 1, 32), dtypes=(F16, F16), gradients=("input",)),
    rotary_case("SBND", (5, 2, 3, 32), (5, 1, 1, 32), mode="interleave"),
    rotary_case("one-position", (4, 8, 1, 32), (1, 1, 1, 32)),
    rotary_case("TND", (5, 3, 32), (5, 1, 32), ours="CANN's page wants four axes"),
    rotary_case("two-axes", (2, 3, 5, 32), (5, 32), ours="CANN wants four axes"),
    rotary_case(
        "wider-tables", (2, 3, 5, 32), (1, 1, 5, 32), None, "the vendor rounds them", dtypes=(BF16, F32)
    ),
    rotary_case("many-heads", (4, 8, 2, 32), (1, 1, 2, 32), None, "CANN declines it"),
    rotary_case("narrow-heads", (2, 3, 5, 6), (1, 1, 5, 6), None, "CANN declines it"),
    rotary_case("interleave-by-batch", (2, 3, 5, 32), (2, 1, 5, 32), None, "CANN refuses it", "interleave"),
    rotary_case("matrix", (2, 3, 5, 7), (1, 1, 5, 7), None, "the vendor has no gradient for it"),
]


@each(CASES)
@pytest.mark.parametrize("device", ["npu", ON_CPU])
def test_values_and_gradients(case, device):
    check(case, device)
