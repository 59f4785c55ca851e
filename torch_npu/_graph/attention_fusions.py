"""Fusion into CANN's flash attention. For its two kinds of mask, see Note [Attention masks]."""

import math
from typing import Any

from . import layer_fusions, ops  # noqa: F401  (its softmax has to be tried first)
from .ir import Launch, Node
from .matching import Match, fusion, require
from .tensors import Dtype, Scalar, Tensor

_ALL_TOKENS = 2**31 - 1
_STATISTIC_LANES = 8
_LOWEST = {
    Dtype.float32: -3.4028234663852886e38,
    Dtype.bfloat16: -3.3895313892515355e38,
    Dtype.float16: -65504.0,
}


def _shared(m: Match, operator: str, operand: Tensor, dtype: Dtype, *arguments: Any) -> Tensor:
    """A step towards a mask. Layers have the same, so it is not held against the fusion."""
    out = Tensor.empty(operand.shape, dtype)
    reads = [each for each in (operand, *arguments) if isinstance(each, Tensor)]
    deciding = reads[operator == "aclnnSWhere"].dtype
    m.graph.add(
        "mask", reads, [out], ops.launch(m.graph, operator, deciding, operand, *arguments, out), shared=True
    )
    return out


def _as_shift(m: Match, addend: Any, shape: tuple[int, ...]) -> Tensor:
    require(isinstance(addend, Tensor) and addend.dtype in _LOWEST)
    lowest, dtype = _LOWEST[addend.dtype], addend.dtype
    own = addend.compact()
    is_hidden = _shared(m, "aclnnEqScalar", own, Dtype.bool, Scalar.of(-math.inf))
    shift = _shared(m, "aclnnClamp", own, dtype, Scalar.of(lowest / 2), None)
    fill = ops.launch(
        m.graph, "aclnnInplaceFillScalar", dtype, low := Tensor.empty([1], dtype), Scalar.of(lowest)
    )
    m.graph.add("fill", [lowest], [low], fill, shared=True)
    whole: Any = _shared(m, "aclnnSWhere", is_hidden, dtype, low, shift).broadcast_to(shape)
    batch, _, rows, _ = whole.compact().shape
    return whole.slice(2, 0, 1) if rows == 1 else whole.slice(0, 0, batch)


def _as_mask(hidden: Any, shape: tuple[int, ...]) -> Tensor:
    whole = hidden.broadcast_to(shape)
    batch, heads, _, _ = whole.compact().shape
    return whole if heads > 1 else whole.slice(0, 0, batch).slice(1, 0, 1)


def _scaled_product(m: Match, scores: Any) -> tuple[Node, float]:
    scale: Any = 1
    with m.optional():
        node = m.producer(scores, "mul", "div")
        if node.op == "mul":
            unscaled, factor = m.either(node, lambda unscaled, factor: (unscaled, m.number(factor)))
        else:
            unscaled, factor = node.inputs[0], m.number(node.inputs[1])
        require(isinstance(unscaled, Tensor) and unscaled[1:3] == scores[1:3])
        require(not isinstance(factor, complex) and 0 < factor < math.inf)
        scores, scale = unscaled, factor if node.op == "mul" else 1 / factor
    return m.reshaped(scores, "matmul"), float(scale)


def _masked_product(m: Match, scores: Any, shape: tuple[int, ...]) -> tuple[Node, float, Any, Any]:
    """The product of queries and keys, its scale, the shift and the mask."""

    def product_of(operand: Any) -> tuple[Node, float]:
        require(isinstance(operand, Tensor) and operand[1:3] == scores[1:3])
        return _scaled_product(m, operand)

    def hides(value: Any) -> bool:
        number = m.number(value)
        return not isinstance(number, complex) and number <= max(-1e9, _LOWEST[scores.dtype] / 2)

    def shifted(unshifted: Any, addend: Any) -> tuple[Node, float, Any, Any]:
        require(isinstance(addend, Tensor) and addend.dtype is scores.dtype)
        return *product_of(unshifted), _as_shift(m, addend, shape), None

    with m.optional():
        return m.either(m.producer(scores, "add"), shifted)
    with m.optional():
        condition: Any
        condition, chosen, other = m.producer(scores, "where").inputs
        with m.optional():
            require(hides(chosen))
            return *product_of(other), None, _as_mask(condition, shape)
        require(hides(other))
        hidden = _shared(m, "aclnnLogicalNot", condition.compact(), Dtype.bool)
        return *product_of(chosen), None, _as_mask(hidden, shape)
    return *product_of(scores), None, None


def _flash(m: Match, operator: str, arguments: tuple[Any, ...]) -> None:
    """Its results are the last four arguments."""
    launch = ops.launch(m.graph, operator, arguments[0].dtype, *arguments)
    reads, writes = (list(Launch(operator, part).tensors()) for part in (arguments[:-4], arguments[-4:]))
    m.graph.add("attention", reads, writes, launch)


@fusion("matmul")
def attention(m: Match, root: Node) -> None:
    weights: Any
    weights, values = root.inputs
    (out,) = root.outputs
    with m.optional():
        source: Any = m.reshaped(weights, "cast").inputs[0]
        require(source.dtype is Dtype.float32 and source.view(weights.shape))
        weights = source.view(weights.shape)
    softmax = m.reshaped(weights, "softmax")
    scores: Any = softmax.inputs[0]
    with m.optional():
        narrow: Any = m.producer(scores, "cast").inputs[0]
        require(scores.dtype is Dtype.float32 and narrow.shape == scores.shape)
        scores = narrow
    require(softmax.attributes["dim"] == scores.rank - 1 and scores.shape[-2:] == weights.shape[-2:])
    require(2 <= scores.rank <= 4 and scores.dtype is out.dtype and out.dtype in _LOWEST)
    shape = batch, heads, rows, columns = (1,) * (4 - scores.rank) + scores.shape
    product, scale, shift, mask = _masked_product(m, scores, shape)
    require(product.outputs[0].shape == weights.shape)

    def by_head(matrices: Any) -> Any:
        view = matrices.view([batch, heads, *matrices.shape[-2:]])
        require(view and view.dtype is out.dtype)
        return view

    q, k, v, y = map(by_head, [*product.inputs, values, out])
    require(heads <= 256 and batch <= 2_000_000 and min(shape) > 0 and max(rows, columns) <= 1_000_000)
    require(0 < v.shape[3] <= q.shape[3] <= 768)
    statistics = (Tensor.empty([batch, heads, rows, _STATISTIC_LANES], Dtype.float32) for _ in "ms")
    inputs = q, k.transpose(), v, shift, None, None, mask, None
    settings = scale, 1.0, _ALL_TOKENS, _ALL_TOKENS, heads, "BNSD", 0, 0
    results = *statistics, None, y
    if shift is None:
        _flash(m, "aclnnFlashAttentionScore", (*inputs, *settings, *results))
    else:  # only this version adds the shift after scaling
        _flash(m, "aclnnFlashAttentionScoreV2", (*inputs, None, None, *settings, 0, *results))


def _ungrouped(m: Match, operand: Tensor) -> Tensor:
    """The heads that the operand holds several copies of, each next to the other."""
    copy = m.reshaped(operand, "copy")
    source: Any = copy.inputs[0]
    source = source.broadcast_to(copy.outputs[0].shape)
    batch, _, length, width = operand.shape
    require(source.rank == 5 and source.strides[2] == 0 and source.shape[0] == batch)
    require(source.shape[3:] == (length, width))
    return source.slice(2, 0, 1).view([batch, source.shape[1], length, width])


@fusion("attention")
def grouped_attention(m: Match, root: Node) -> None:
    """CANN shares keys and values among heads by itself."""
    ((operator, (q, k, v, *rest)),) = root.launches
    require("BNSD" in rest)
    k, v = _ungrouped(m, k), _ungrouped(m, v)
    require(k.shape[1] == v.shape[1])
    _flash(m, operator, (q, k, v, *rest))
