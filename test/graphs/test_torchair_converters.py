"""`register_fx_node_ge_converter`, and GE's operator types against NumPy."""

import math

import numpy as np
import pytest
import torch
from air import CAPTURED, compiled, randn
from torch.testing import assert_close

import torchair
from torchair import ge, register_fx_node_ge_converter

library = torch.library.Library("converted", "DEF")
library.define("axpy(Tensor x, Tensor y, float alpha=2.0) -> (Tensor, Tensor)")
library.impl("axpy", lambda x, y, alpha=2.0: (torch.empty_like(x), x.new_empty(x.shape[0])), "Meta")
library.define("bump(Tensor(a!) x, Tensor y) -> ()")
library.impl("bump", lambda x, y: None, "Meta")
ops = torch.ops.converted


@pytest.fixture(autouse=True)
def has_no_converters():
    yield
    torchair._converters.converters.clear()


@pytest.mark.parametrize("mode", [{}, CAPTURED])
def test_an_operator_that_has_only_a_converter(mode):
    @register_fx_node_ge_converter(ops.axpy.default)
    def _(x: ge.Tensor, y: ge.Tensor, alpha: float, meta_outputs: list[ge.TensorSpec] | None = None):
        wide = ge.Cast(y, dst_type=meta_outputs[0].dtype)
        inputs, attrs = {"x1": x, "x2": wide}, {"alpha": ge.attr.Float(alpha)}
        total = ge.custom_op("Axpy", inputs=inputs, attrs=attrs, outputs=["y"])
        return total, ge.custom_op("ReduceSum", total * ge.Const([1.0, 2.0, 3.0]), ge.Const([1]))

    function = compiled(lambda x, y: ops.axpy(x, y), mode, dynamic=True)
    for rows in (2, 5):
        x, y = torch.randn(rows, 3), torch.randint(9, (rows, 3))
        expected = x + 2 * y, (x + 2 * y) @ torch.tensor([1.0, 2.0, 3.0])
        assert_close(function(x.npu(), y.npu()), expected, check_device=False)


def test_sizes_of_the_result_that_are_symbols():
    @register_fx_node_ge_converter(torch.ops.aten.repeat.default)
    def _(x, repeats, meta_outputs):
        return ge.custom_op("Fill", meta_outputs.size, 7.0)

    function = compiled(lambda x: x.repeat(2), dynamic=True)
    assert [function(randn(length)).tolist() for length in (2, 3)] == [[7] * 4, [7] * 6]


def test_an_operator_that_writes():
    register_fx_node_ge_converter(ops.bump)(lambda x, y: [ge.custom_op("AssignAdd", x, y), None][1])

    def program(x, y):
        before = x * 1
        ops.bump(x, y)
        return before, x * 2

    x, y = torch.tensor([1.0]).npu(), torch.tensor([3.0]).npu()
    assert [each.item() for each in (*compiled(program)(x, y), x)] == [1, 8, 4]


def test_a_converter_overrides_an_aten_operator_and_its_result_is_no_alias():
    register_fx_node_ge_converter(torch.ops.aten.sin.default)(
        lambda x: ge.custom_op("Identity", x, node_name="same")
    )
    with pytest.warns(UserWarning, match="node_name has no effect"):
        result = compiled(lambda x: x.sin())(x := randn(3))
    assert torch.equal(result, x) and result.data_ptr() != x.data_ptr()


@pytest.mark.parametrize(
    ("converter", "cause"),
    [
        (
            lambda x: ge.Cast(x, dst_type=ge.DataType.DT_INT32),
            r"gave torch.int32 \[3\], but .* torch.float32",
        ),
        (lambda x: ge.custom_op("MyKernel", x), "'MyKernel' is not supported: there is no GE here"),
        (lambda x: ge.custom_op("Muls", inputs={"x": x}, attrs={"by": 2}), "no attribute 'by', but value"),
        (lambda x: ge.custom_op("Add", x), "it needs x2"),
    ],
)
def test_a_bad_converter_is_named(converter, cause):
    register_fx_node_ge_converter(torch.ops.aten.sin.default)(converter)
    with pytest.raises(RuntimeError, match=cause):
        compiled(lambda x: x.sin())(randn(3))


A, B = np.random.default_rng(0).normal(size=(2, 4, 4)).astype("f")
P, V, MASK, INDEX = abs(A) + 0.5, B[0], A > 0, np.array([[3, 0, 1, 1]])
erf = np.vectorize(math.erf, "f")


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


def rms_norm(x):
    rstd = 1 / np.sqrt((x * x).mean(1, keepdims=True) + 0.01)
    return x * rstd * V, rstd


ROTATED = A * B + np.hstack([-A[:, 2:], A[:, :2]]) * P
SOFTMAX = np.exp(A) / np.exp(A).sum(0)
MEAN, RSTD = A.mean(1, keepdims=True), 1 / np.sqrt(A.var(1, keepdims=True) + 0.01)
UNARY = {"Neg": -A, "Abs": abs(A), "Square": A * A, "Reciprocal": 1 / A, "Sigmoid": sigmoid(A), "Erf": erf(A)}
UNARY |= {
    name: getattr(np, name.lower())(A)
    for name in ["Tanh", "Sin", "Cos", "Floor", "Ceil", "Round", "Sign", "Exp", "Tril", "Triu"]
}
UNARY |= {"Relu": A * MASK, "Softplus": np.log1p(np.exp(A)), "FastGelu": A * sigmoid(1.702 * A)}
UNARY |= {"Gelu": A * sigmoid(math.sqrt(8 / math.pi) * (A + 0.044715 * A**3)), "Swish": A * sigmoid(A)}
UNARY |= {"GeluV2": A * (1 + erf(A / math.sqrt(2))) / 2, "SwiGlu": A[:, :2] * sigmoid(A[:, :2]) * A[:, 2:]}
UNARY |= {"Identity": A, "TensorMove": A, "ZerosLike": A * 0, "OnesLike": A**0, "Shape": np.int32([4, 4])}
BINARY = {"Add": A + B, "AddV2": A + B, "Sub": A - B, "Mul": A * B, "Div": A / B, "RealDiv": A / B}
BINARY |= {"FloorDiv": A // B, "FloorMod": A % B, "Maximum": np.maximum(A, B), "Minimum": np.minimum(A, B)}
BINARY |= {"Less": A < B, "Greater": A > B, "LessEqual": A <= B, "GreaterEqual": A >= B}
BINARY |= {"Equal": A == B, "NotEqual": A != B, "Assign": B, "AssignAdd": A + B}
# The type, its inputs and then its attributes in order, and its results.
CASES = [(name, [A], result) for name, result in UNARY.items()]
CASES += [(name, [A, B], result) for name, result in BINARY.items()]
CASES += [
    (f"Reduce{name}{form}", [A, [1], True], getattr(A, name.lower())(1, keepdims=True))
    for name in ("Sum", "Max", "Min", "Mean")
    for form in ("", "D")
]
CASES += [
    ("Sqrt", [P], P**0.5), ("Rsqrt", [P], P**-0.5), ("Pow", [P, B], P**B),
    ("Log", [P, 2.0, 3.0, 1.0], np.log2(3 * P + 1)), ("Exp", [A, 2.0, 3.0, 1.0], 2 ** (3 * A + 1)),
    ("Div", [-INDEX, np.array([2])], -(INDEX // 2)), ("LogicalNot", [MASK], ~MASK),
    ("LogicalAnd", [MASK, B > 0], MASK & (B > 0)), ("LogicalOr", [MASK, B > 0], MASK | (B > 0)),
    ("Adds", [A, 2.0], A + 2), ("Muls", [A, 2.0], A * 2), ("Axpy", [A, B, 2.0], A + 2 * B),
    ("AxpyV2", [A, B, P], A + B * P), ("AddN", [[A, B, P]], A + B + P),
    ("LeakyRelu", [A, 0.5], np.maximum(A, A / 2)), ("ClipByValue", [A, -P / 2, P / 2], A.clip(-P / 2, P / 2)),
    ("Select", [MASK[0], A, B], np.where(MASK[0, :, None], A, B)),
    ("SelectV2", [MASK[0], A, B], np.where(MASK[0], A, B)),
    ("MaskedFill", [A, MASK, 2.0], np.where(MASK, 2, A)),
    ("Cast", [A, ge.DataType.DT_FLOAT16], A.astype("e")), ("Fill", [[2, 3], 2.0], np.full((2, 3), 2, "f")),
    ("Range", [1, 8, 3], np.arange(1, 8, 3)), ("Reshape", [A, [2, -1]], A.reshape(2, 8)),
    ("Flatten", [A, 0], A.reshape(1, 16)), ("Transpose", [A, [1, 0]], A.T), ("TransposeD", [A, [1, 0]], A.T),
    ("Squeeze", [INDEX], INDEX[0]), ("Unsqueeze", [A, [-1, 0]], A[None, ..., None]),
    ("ExpandDims", [A, 1], A[:, None]), ("BroadcastTo", [V, [2, 4]], np.stack([V, V])),
    ("Tile", [A, [1, 2]], np.tile(A, [1, 2])), ("Pack", [[A, B], 1], np.stack([A, B], 1)),
    *((name, [[A, B], 1], np.hstack([A, B])) for name in ("ConcatV2", "ConcatD", "ConcatV2D")),
    ("Unpack", [A, 4, 1], list(A.T)), ("Split", [1, A, 2], np.hsplit(A, 2)),
    ("SplitD", [A, 1, 2], np.hsplit(A, 2)),
    *((name, [A, [1, -1], 0, 2], [A[:1], A[1:]]) for name in ("SplitV", "SplitVD")),
    ("Slice", [A, [1, 2], [2, -1]], A[1:3, 2:]), ("GatherV2", [A, INDEX, 1], A.take(INDEX, 1)),
    ("GatherElements", [A, INDEX, 0], np.take_along_axis(A, INDEX, 0)), ("ArgMaxV2", [A, 1], A.argmax(1)),
    ("Cumsum", [A, 1, False, True], A[:, ::-1].cumsum(1)[:, ::-1]),
    ("TopKV2", [A, 2], [-np.sort(-A)[:, :2], np.argsort(-A)[:, :2].astype("i")]),
    ("MatMul", [A, B, V, True], A.T @ B + V), ("MatMulV2", [A, B, None, None, False, True], A @ B.T),
    ("BatchMatMul", [A[None], B[None], True], (A.T @ B)[None]),
    ("BatchMatMulV2", [A[None], B[None], V], (A @ B + V)[None]), ("BiasAdd", [A, V], A + V),
    ("SoftmaxV2", [A, [0]], SOFTMAX), ("LogSoftmaxV2", [A, [0]], np.log(SOFTMAX)),
    ("LayerNormV4", [A, [4], V, V, 0.01], [(A - MEAN) * RSTD * V + V, MEAN, RSTD]),
    ("RmsNorm", [A, V, 0.01], rms_norm(A)), ("AddRmsNorm", [A, B, V, 0.01], [*rms_norm(A + B), A + B]),
    ("RotaryMul", [each[None, None] for each in (A, B, P)], ROTATED[None, None]),
]  # fmt: skip


def test_each_operator_type():
    """One converter builds them all, for an operator whose results are shaped as NumPy's are."""
    assert {name for name, _, _ in CASES} == ge._table.TABLE.keys()
    flatten = torch.utils._pytree.tree_leaves
    named = [(name, torch.tensor(each.copy())) for name, _, results in CASES for each in flatten(results)]

    @torch.library.custom_op("converted::everything", mutates_args=())
    def everything(x: torch.Tensor) -> list[torch.Tensor]:
        raise AssertionError

    everything.register_fake(lambda x: [x.new_empty(each.shape, dtype=each.dtype) for _, each in named])

    @register_fx_node_ge_converter(ops.everything)
    def _(x):
        given = torch.utils._pytree.tree_map_only(
            np.ndarray, lambda v: ge.Clone(ge.Const(v)), [c[:2] for c in CASES]
        )
        return flatten([ge.custom_op(name, *args) for name, args in given])

    for (name, expected), result in zip(named, compiled(lambda x: everything(x))(randn(1)), strict=True):
        assert_close(result.cpu(), expected, msg=lambda text, name=name: f"{name}: {text}")
