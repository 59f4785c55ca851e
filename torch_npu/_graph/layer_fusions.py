"""Layer norm, GELU and softmax with their gradients, for programs that spell them out, as JAX's do."""

import math
from collections.abc import Callable, Iterable
from typing import Any

from . import ops
from .algebra import Expansion, Polynomial, nearby
from .ir import Launch, Node
from .matching import Match, NoMatch, fusion, require
from .tensors import Dtype, Scalar, Tensor

_CUBIC, _SLOPE = 0.044715, math.sqrt(2 / math.pi)


def _with_any(m: Match, candidates: Iterable[Any], rewrite: Callable[[Any], None]) -> None:
    for candidate in dict.fromkeys(candidates):
        with m.optional():
            return rewrite(candidate)
    raise NoMatch


def _call(m: Match, op: str, operator: str, outputs: list[Any], *arguments: Any, **attributes: Any) -> None:
    """`outputs` are the last arguments. The first is like the first two operands, if those are tensors."""
    require(all(each[1:3] == outputs[0][1:3] for each in arguments[:2] if isinstance(each, Tensor)))
    launch = ops.launch(m.graph, operator, arguments[0].dtype, *arguments, *outputs)
    reads = list(Launch(operator, arguments).tensors())
    m.graph.add(op, reads, [each for each in outputs if each], launch, **attributes)


def _write(m: Match, e: Expansion, rest: Polynomial, out: Tensor, produce: Callable[[Tensor], None]) -> None:
    """`out` is what `produce` writes, plus the rest: autodiff adds other gradients in among the terms."""
    if not rest.terms and out.dtype is e.dtype:
        return produce(out)
    other, *_ = e.tensors(rest) or [out]
    require(not rest.terms or e.equal(rest, e.tensor(other)))
    produce(part := Tensor.empty(out.shape, e.dtype))
    if rest.terms:
        terms = [ops.cast(m.graph, each, out.dtype) for each in (other, part)]
        m.graph.add(
            "add", terms, [out], ops.launch(m.graph, "aclnnAdd", out.dtype, *terms, Scalar.of(1), out)
        )
    else:
        ops.copy(m.graph, part, out)


def _as_row(operand: Any, x: Tensor) -> Tensor | None:
    """The one row that the operand repeats."""
    wide = operand.broadcast_to(x.shape) if isinstance(operand, Tensor) else None
    return wide.compact().view(x.shape[-1:]) if wide and wide.strides[-1] and wide.dtype is x.dtype else None


def _is_square(node: Node) -> bool:
    return node.op in ("mul", "pow") and node.inputs[1] in (node.inputs[0], 2 if node.op == "pow" else None)


def _variance(e: Expansion) -> Polynomial:
    return e.mean(e.x * e.x) - e.mean(e.x) * e.mean(e.x)


def _around_variance(m: Match, x: Tensor, out: Tensor) -> Expansion:
    """Flax keeps the variance from being rounded to below 0. That, and its derivative, change nothing."""
    e = Expansion(m, x, out)
    require(e.width > 1)
    e.is_never_negative = lambda polynomial: e.equal(polynomial, _variance(e))

    def compared(operand: Any, numbers: list[float]) -> list[Any]:
        condition, *values = m.reshaped(operand, "where").inputs
        require(values == numbers)
        return m.reshaped(condition, "eq").inputs

    def is_derivative(node: Node) -> bool:
        with m.optional():
            require(node.op == "div")
            (raw, kept), (zero, same) = compared(node.inputs[0], [1, 0]), compared(node.inputs[1], [2, 1])
            require(isinstance(raw, Tensor) and zero == 0 and kept == same)
            require(raw.is_same(m.producer(kept, "relu").inputs[0]))
            return e.is_never_negative(e.of(raw.view([*x.shape[:-1], 1]) or raw))
        return False

    e.is_one = is_derivative
    return e


@fusion("add", "mul", "div")
def layer_norm(m: Match, root: Node) -> None:
    (out,) = root.outputs

    def rewrite(x: Tensor) -> None:
        e = _around_variance(m, x, out)
        y = e.result(root)
        spread, *_ = e.arguments(y, "") or [y]
        epsilon = float(spread.constant())
        require(epsilon > 0 and e.equal(spread, _variance(e) + epsilon))
        normalized = (e.x - e.mean(e.x)) * e.power(spread, -0.5)
        rows = [None, *(_as_row(each, x) for each in e.tensors(y)[:2])]
        for weight, bias in ((weight, bias) for weight in rows for bias in rows):
            if e.equal(y, normalized * (e.tensor(weight) if weight else 1) + (e.tensor(bias) if bias else 0)):
                break
        else:
            raise NoMatch
        # The next node may make more of it.
        awaited = None if bias else "add" if weight else "mul"
        later = (reader for reader in m.readers(out) if reader.op == awaited)
        require(not any(_as_row(each, x) for reader in later for each in reader.inputs))
        statistics = [Tensor.empty([*x.shape[:-1], 1], Dtype.float32) for _ in ("mean", "rstd")]
        arguments = x, [e.width], weight, bias, epsilon
        # It may save nothing until the gradient, which shares its statistics, has been fused too.
        _call(m, "layer_norm", "aclnnLayerNorm", [out, *statistics], *arguments, shared=True)

    def is_promising(x: Any) -> bool:
        """Spares the many nodes of a gradient, and RMS norms, an expansion."""
        if x.shape != out.shape or any(_is_square(node) for node in m.writers(x.buffer)):
            return False
        is_done = any(node.op == "layer_norm" for node in m.readers(x))
        return not is_done or (root.op == "add" and any(_as_row(each, x) for each in root.inputs))

    roots = [node for node in nearby(m, root, 4) if node.op in ("rsqrt", "sqrt")]
    summed = (node.inputs[0] for each in roots for node in nearby(m, each, 8) if node.op in ("sum", "mean"))
    _with_any(m, filter(is_promising, summed), rewrite)


def _column_sums(m: Match, e: Expansion, gradient: Tensor, wanted: Polynomial) -> Tensor | None:
    """The output of an earlier node that sums `wanted` over all rows, if the fusion may write it instead."""
    level = m.readers(gradient)
    for _ in range(3):
        for node in (node for node in level if node.op == "sum" and m.can_postpone(node)):
            with m.optional():
                whole: Any = node.inputs[0]
                row = node.outputs[0].view([e.width])
                require(
                    row and whole.shape == gradient.shape and whole.rank - 1 not in node.attributes["dims"]
                )
                require(m.writer(row, "sum") and whole.dtype is e.dtype and e.equal(e.of(whole), wanted))  # type: ignore[arg-type]
                return row
        level = {reader for node in level if node.op == "mul" for reader in m.readers(node.outputs[0])}
    return None


@fusion("add", "sub")
def layer_norm_backward(m: Match, root: Node) -> None:
    (out,) = root.outputs

    def rewrite(forward: Node) -> None:
        require(m.precedes(forward))
        x, sizes, weight, bias, epsilon, _, mean, rstd = forward.launches[0].arguments
        m.writer(mean, "layer_norm")
        e = _around_variance(m, x, out)
        found, scale = e.result(root), e.power(_variance(e) + epsilon, -0.5)
        normalized = (e.x - e.mean(e.x)) * scale
        # Where the weight comes last, the gradient that we see has been multiplied by it already.
        weight = weight if weight and any(each.buffer is weight.buffer for each in e.tensors(found)) else None

        def with_gradient(gradient: Tensor) -> None:
            g = e.tensor(gradient)
            h = g * e.tensor(weight) if weight else g
            rest = e.difference(found, (h - e.mean(h) - normalized * e.mean(h * normalized)) * scale)
            require(len(rest.terms) <= 1)
            by_weight = _column_sums(m, e, gradient, g * normalized) if weight else None
            by_bias = _column_sums(m, e, gradient, g) if weight and bias else None
            arguments = gradient, x, sizes, mean, rstd, weight, bias, (True, bool(by_weight), bool(by_bias))

            def produce(by_x: Tensor) -> None:
                outputs = [by_x, by_weight, by_bias]
                _call(m, "layer_norm_backward", "aclnnLayerNormBackward", outputs, *arguments)

            _write(m, e, rest, out, produce)

        _with_any(m, e.tensors(found), with_gradient)

    operands = (each for node in nearby(m, root, 9) for each in node.inputs if isinstance(each, Tensor))
    readers = (reader for each in operands if each.shape == out.shape for reader in m.readers(each))
    _with_any(m, (node for node in readers if node.op == "layer_norm" and node.attributes), rewrite)


def _gelu_forms(e: Expansion) -> dict[str, tuple[Polynomial, Polynomial]]:
    """The function and its derivative, by the name of the approximation."""
    x = e.x
    tanh = e.function("tanh", (x + x * x * x * _CUBIC) * _SLOPE)
    slope = (tanh * tanh - 1) * (x * x * 3 * _CUBIC + 1) * -_SLOPE
    erfc, bell = e.function("erfc", x * -math.sqrt(0.5)), e.function("exp", x * x * -0.5)
    return {
        "tanh": (x * (tanh + 1) * 0.5, (tanh + 1 + x * slope) * 0.5),
        "none": (x * erfc * 0.5, (erfc + x * bell * _SLOPE) * 0.5),
    }


def _gelu_operands(m: Match, root: Node, depth: int) -> list[Any]:
    curves = [node for node in nearby(m, root, depth) if node.op in ("tanh", "erfc")]
    return [each for curve in curves for node in nearby(m, curve, 4) for each in node.inputs]


@fusion("add", "sub")
def gelu_backward(m: Match, root: Node) -> None:
    (out,) = root.outputs

    def rewrite(x: Tensor) -> None:
        e = Expansion(m, x, out)
        found = e.result(root)
        gradients = e.tensors(found)
        require(1 <= len(gradients) <= 2)
        for form, (_, derivative) in _gelu_forms(e).items():
            for gradient in gradients:
                with m.optional():

                    def produce(by_x: Tensor, gradient: Tensor = gradient, form: str = form) -> None:
                        _call(m, "gelu_backward", "aclnnGeluBackwardV2", [by_x], gradient, x, form)

                    return _write(m, e, e.difference(found, derivative * e.tensor(gradient)), out, produce)
        raise NoMatch

    _with_any(m, _gelu_operands(m, root, 7), rewrite)


@fusion("mul", "div")
def gelu(m: Match, root: Node) -> None:
    def rewrite(x: Tensor) -> None:
        e = Expansion(m, x, root.outputs[0])
        found = e.result(root)
        forms = [form for form, (value, _) in _gelu_forms(e).items() if e.equal(found, value)]
        require(forms)
        _call(m, "gelu", "aclnnGeluV2", root.outputs, x, int(forms[0] == "tanh"))

    _with_any(m, _gelu_operands(m, root, 5), rewrite)


def _sum_behind(m: Match, total: Any) -> tuple[Node, Any]:
    """The node, and what it sums. JAX sums half precision in float32."""
    with m.optional():
        narrowed = m.writer(total, "cast")
        wide: Any = narrowed.inputs[0]
        require(wide.dtype is Dtype.float32 and wide.is_contiguous() and wide.fills_buffer())
        require(narrowed.outputs[0].is_contiguous() and wide.shape == narrowed.outputs[0].shape)
        summed = m.reduced(total._replace(buffer=wide.buffer, dtype=wide.dtype), "sum")
        return summed, m.producer(summed.inputs[0], "cast").inputs[0]
    summed = m.reduced(total, "sum")
    return summed, summed.inputs[0]


def _softmax_of(m: Match, powers: Any, total: Any) -> tuple[Tensor, int]:
    """The operand and the dimension, given the exponentials and their sums."""
    summed, terms = _sum_behind(m, total)
    x: Any
    x, peak = m.producer(m.producer(powers, "exp").inputs[0], "sub").inputs
    highest = m.reduced(peak, "amax")
    require(powers.is_same(terms) and isinstance(x, Tensor) and x.is_same(highest.inputs[0]))
    dims = summed.attributes["dims"]
    require(len(dims) == 1 and dims == highest.attributes["dims"] and x[1:3] == powers[1:3])
    return x, dims[0]


@fusion("mul")
def softmax_backward(m: Match, root: Node) -> None:
    (out,) = root.outputs

    def rewrite(powers: Any, _: Any) -> None:
        m.producer(powers, "exp")
        e = Expansion(m, powers, out)
        found, y = e.result(root), e.x * e.power(e.sum(e.x), -1)
        gradient, *_ = e.tensors(found) or [out]
        g = e.tensor(gradient)
        require(e.equal(found, y * (g - e.sum(y * g))))

        def with_forward(forward: Node) -> None:
            (output,) = forward.outputs
            require(m.precedes(forward) and output.shape == out.shape and e.equal(e.of(output), y))
            _call(m, "softmax_backward", "aclnnSoftmaxBackward", [out], gradient, output, out.rank - 1)

        _with_any(m, (node for node in m.readers(powers) if node.op == "div"), with_forward)

    m.either(root, rewrite)


@fusion("div")
def softmax(m: Match, root: Node) -> None:
    x, dim = _softmax_of(m, *root.inputs)
    require(x.shape == root.outputs[0].shape)
    _call(m, "softmax", "aclnnSoftmax", root.outputs, x, dim, dim=dim)


@fusion("sub")
def log_softmax(m: Match, root: Node) -> None:
    shifted: Any
    shifted, logarithm = root.inputs
    total: Any = m.producer(logarithm, "log").inputs[0]
    _, powers = _sum_behind(m, total)
    x, dim = _softmax_of(m, powers, total)
    require(x.shape == root.outputs[0].shape and len(m.readers(powers)) == 1)  # a gradient needs them too
    require(isinstance(shifted, Tensor) and shifted.is_same(m.producer(powers, "exp").inputs[0]))
    _call(m, "log_softmax", "aclnnLogSoftmax", root.outputs, x, dim)
