"""Fusion into CANN's fused operators. Each keeps to the limits that CANN documents for its operator."""

import itertools
from dataclasses import replace
from typing import Any

from . import ops
from .ir import Launch, Node
from .matching import Match, fusion, require
from .tensors import Dtype, Scalar, Tensor


def are_like(out: Tensor, *operands: Any) -> bool:
    """Whether all are tensors of its shape and dtype."""
    return all(isinstance(each, Tensor) and each[1:3] == out[1:3] for each in operands)


def row_vector(operand: Any, width: int) -> Tensor:
    """The one row that the operand repeats."""
    row = operand.compact().view([width]) if isinstance(operand, Tensor) else None
    require(row and operand.shape[-1:] == (width,) and (width == 1 or operand.strides[-1]))
    assert row is not None
    return row


def squared(m: Match, operand: Any) -> Any:
    """What the operand is the square of."""
    square = m.producer(operand, "pow", "mul")
    base: Any = square.inputs[0]
    require(isinstance(base, Tensor) and base.shape == operand.shape)
    require(m.number(square.inputs[1]) == 2 if square.op == "pow" else base.is_same(square.inputs[1]))
    return base


def averaged(m: Match, operand: Any) -> Any:
    """What the operand is the mean of, over the last dimension."""

    def over_last(reduced: Any, op: str) -> Any:
        node = m.reduced(reduced, op)
        whole: Any = node.inputs[0]
        require(node.attributes["dims"] == (whole.rank - 1,) and whole.dtype is reduced.dtype)
        return whole

    with m.optional():
        return over_last(operand, "mean")
    total, count = m.producer(operand, "div").inputs
    whole = over_last(total, "sum")
    require(m.number(count) == whole.shape[-1])
    return whole


def offset_by(m: Match, operand: Any) -> tuple[Any, float]:
    """The tensor and the number that the operand is the sum of."""
    tensor, number = m.either(m.producer(operand, "add"), lambda tensor, number: (tensor, m.number(number)))
    require(not isinstance(number, complex) and number >= 0)
    return tensor, float(number)


@fusion("mul")
def silu(m: Match, root: Node) -> None:
    def rewrite(x: Any, gate: Any) -> None:
        (out,) = root.outputs
        require(are_like(out, x, gate) and x.is_same(m.producer(gate, "sigmoid").inputs[0]))
        m.graph.add("silu", [x], [out], ops.launch(m.graph, "aclnnSilu", out.dtype, x, out))

    m.either(root, rewrite)


def _rms_normalized(m: Match, operand: Any) -> tuple[Tensor, float]:
    node = m.producer(operand, "mul", "div")

    def follow(x: Any, factor: Any) -> tuple[Tensor, float]:
        root = m.producer(factor, "rsqrt" if node.op == "mul" else "sqrt")
        mean_square, epsilon = offset_by(m, root.inputs[0])
        wide = squared(m, averaged(m, mean_square))
        # Either side may have been widened, or neither.
        require(isinstance(x, Tensor) and (x.is_same(wide) or x.is_same(_narrow(m, wide))))
        return x, epsilon

    return m.either(node, follow) if node.op == "mul" else follow(*node.inputs)


def _narrow(m: Match, operand: Any) -> Any:
    """The half-precision tensor that a float32 operand was made from, or else the operand."""
    with m.optional():
        source: Any = m.producer(operand, "cast").inputs[0]
        require(operand.dtype is Dtype.float32 and source.dtype.is_floating and source.dtype.itemsize == 2)
        require(source.shape == operand.shape)
        return source
    return operand


@fusion("mul")
def rms_norm(m: Match, root: Node) -> None:
    def rewrite(normalized: Any, weight: Any) -> None:
        (out,) = root.outputs
        require(out.rank > 0 and out.is_contiguous() and are_like(out, normalized))
        gamma = row_vector(weight, out.shape[-1])
        x, epsilon = _rms_normalized(m, m.beneath(normalized, "cast"))
        x = x if x.dtype is out.dtype else _narrow(m, x)
        require(are_like(out, x) and gamma.dtype is out.dtype)
        rstd = Tensor.empty([*x.shape[:-1], 1], Dtype.float32)
        launch = ops.launch(m.graph, "aclnnRmsNorm", x.dtype, x, gamma, epsilon, out, rstd)
        m.graph.add("rms_norm", [x, gamma], [out, rstd], launch, epsilon=epsilon)

    m.either(root, rewrite)


@fusion("rms_norm")
def add_rms_norm(m: Match, root: Node) -> None:
    x: Any
    gamma: Any
    x, gamma = root.inputs
    add = m.producer(x, "add")
    require(are_like(x, *add.inputs, *add.outputs) and x.is_contiguous() and gamma.dtype is x.dtype)
    arguments = *add.inputs, gamma, root.attributes["epsilon"], *root.outputs, x
    launch = ops.launch(m.graph, "aclnnAddRmsNorm", x.dtype, *arguments)
    m.graph.add("add_rms_norm", [*add.inputs, gamma], [*root.outputs, x], launch, **root.attributes)


def _halves_of(gate: Tensor, value: Tensor) -> Tensor | None:
    whole = gate._replace(shape=(*gate.shape[:-1], 2 * gate.shape[-1]))
    second = whole.slice(-1, gate.shape[-1], whole.shape[-1])
    return whole if gate.strides[-1] == 1 and value.is_same(second) else None


def _stacked(m: Match, halves: list[Tensor]) -> Tensor:
    """Has the products that give the two write them one after the other."""
    whole = Tensor.empty([2, *halves[0].shape], halves[0].dtype)
    for index, half in enumerate(halves):
        product = m.reshaped(half, "matmul", "addmm")
        (out,) = product.outputs
        require(out.is_contiguous())
        moved = out._replace(buffer=whole.buffer, offset=index * out.numel)
        launches = [
            Launch(operator, tuple(moved if each == out else each for each in arguments))
            for operator, arguments in product.launches
        ]
        m.graph.nodes.append(replace(product, outputs=[moved], launches=launches))
    return whole


@fusion("mul")
def swiglu(m: Match, root: Node) -> None:
    def rewrite(activated: Any, value: Any) -> None:
        (out,) = root.outputs
        gate: Any = m.producer(activated, "silu").inputs[0]
        require(are_like(out, gate, value) and out.rank > 0 and out.is_contiguous())
        if whole := _halves_of(gate, value):
            launch = ops.launch(m.graph, "aclnnSwiGlu", out.dtype, whole, -1, out)
        else:
            whole = _stacked(m, [gate, value])
            launch = ops.launch(m.graph, "aclnnSwiGlu", out.dtype, whole, 0, out.view([1, *out.shape]))
        m.graph.add("swiglu", [whole], [out], launch)

    m.either(root, rewrite)


def _turned(m: Match, operand: Any) -> Tensor:
    """The x whose halves (a, b) the operand holds as (-b, a)."""
    concat = m.producer(operand, "concat")
    require(len(concat.inputs) == 2 and concat.attributes["dim"] == concat.outputs[0].rank - 1)
    first: Any = concat.inputs[1]
    second: Any = m.producer(concat.inputs[0], "neg").inputs[0]
    x = _halves_of(first, second)
    require(x and are_like(operand, x))
    assert x is not None
    return x


def _add_rotation(m: Match, x: Tensor, cos: Tensor, sin: Tensor, out: Tensor) -> None:
    """In CANN's layout BSND, which unlike BNSD it never declines."""
    shape = (*[1] * (4 - x.rank), *x.shape)
    require(len(shape) == 4 and shape[3] < 896 and cos.dtype is sin.dtype is x.dtype)
    views: list[Any] = [each.broadcast_to(shape) for each in (x, cos, sin, out)]
    views[1:3] = views[1].compact(), views[2].compact()
    require(views[1].shape == views[2].shape and views[1].shape[3] == shape[3])
    layouts = [[each.permute([*order, 3]) for each in views] for order in itertools.permutations(range(3))]
    for x, cos, sin, out in sorted(layouts, key=lambda layout: not layout[3].is_contiguous()):
        batch, length, heads, _ = x.shape
        if max(batch, heads) < 1000 and cos.shape[:3] in ((1, length, 1), (batch, length, 1), x.shape[:3]):
            y = out.view(out.shape) if out.is_contiguous() else Tensor.empty(out.shape, out.dtype)
            launch = ops.launch(m.graph, "aclnnRotaryPositionEmbedding", x.dtype, x, cos, sin, 0, y)
            m.graph.add("rotary", [x, cos, sin], [y], launch)
            if y.buffer is not out.buffer:
                ops.copy(m.graph, y, out)
            return
    require(False)


@fusion("add")
def rotary(m: Match, root: Node) -> None:
    def rewrite(straight: Any, crossed: Any) -> None:
        (out,) = root.outputs
        x, sin = m.either(m.producer(crossed, "mul"), lambda turned, sin: (_turned(m, turned), sin))
        first, second = m.producer(straight, "mul").inputs
        cos: Any = second if x.is_same(first) else first
        require(x.is_same(first) or x.is_same(second))
        require(are_like(out, x) and isinstance(cos, Tensor) and isinstance(sin, Tensor))
        _add_rotation(m, x, cos, sin, out)

    m.either(root, rewrite)


@fusion("add")
def matmul_bias(m: Match, root: Node) -> None:
    def rewrite(operand: Any, bias: Any) -> None:
        (out,) = root.outputs
        product = m.reshaped(operand, "matmul")
        rows = out.view(product.outputs[0].shape)
        require(are_like(out, operand) and rows and rows.rank == 2 and out.is_contiguous())
        wide = bias.broadcast_to(out.shape) if isinstance(bias, Tensor) else None
        row = row_vector(wide and wide.view(product.outputs[0].shape), product.outputs[0].shape[1])
        require(row.dtype is out.dtype and [each.operator for each in product.launches] == ["aclnnMm"])
        left, right, _, cube_math = product.launches[0].arguments
        one = Scalar.of(1)
        launch = ops.launch(m.graph, "aclnnAddmm", out.dtype, row, left, right, one, one, rows, cube_math)
        m.graph.add("addmm", [row, left, right], [rows], launch)  # type: ignore[list-item]

    m.either(root, rewrite)
