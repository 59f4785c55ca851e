"""Adam and AdamW, as Optax writes them, in one launch for each parameter."""

from typing import Any, NamedTuple

from . import ops
from .ir import Node
from .matching import Match, fusion, require
from .tensors import Dtype, Scalar, Tensor

# The kernel takes 1 - beta from a float32 beta. This is by how much that may differ from the program's.
_ROUNDING = 1e-4


class _Moment(NamedTuple):
    old: Tensor
    new: Tensor
    beta: float
    sample: Tensor
    step: Tensor  # counted from 1


def _scaled(m: Match, operand: Any) -> tuple[Tensor, float]:
    tensor, factor = m.either(m.producer(operand, "mul"), lambda tensor, factor: (tensor, m.number(factor)))
    require(isinstance(tensor, Tensor) and tensor[1:3] == operand[1:3])
    return tensor, factor


def _moment(m: Match, corrected: Any) -> _Moment:
    """From (beta * old + (1 - beta) * sample) / (1 - beta ** step)."""
    new: Any
    correction: Any
    new, correction = m.producer(corrected, "div").inputs
    require(isinstance(correction, Tensor) and correction.compact().numel == 1)
    one, power = m.producer(correction, "sub").inputs
    step: Any
    base, step = m.producer(power, "pow").inputs
    beta: Any = m.number(base)
    require(m.number(one) == 1 and isinstance(step, Tensor) and 0 < beta < 1)

    def follow(fresh: Any, kept: Any) -> _Moment:
        (sample, share), (old, decay) = _scaled(m, fresh), _scaled(m, kept)
        require(decay == beta and abs(share - (1 - beta)) <= _ROUNDING * share)
        require(all(each[1:3] == corrected[1:3] for each in (new, old, sample)) and new.fills_buffer())
        return _Moment(old, new, beta, sample, step)

    moment: _Moment = m.either(m.producer(new, "add"), follow)
    return moment


def _add_step(m: Match, direction: Node, weight: Tensor, rate: float, decay: float) -> None:
    """Updates `weight` in place. `direction` divides the mean by the root of the mean square."""
    require(weight.dtype is Dtype.float32 and weight[1:3] == direction.outputs[0][1:3])
    spread = m.producer(direction.inputs[1], "add")
    root, epsilon = m.either(spread, lambda root, epsilon: (root, m.number(epsilon)))
    mean, square = _moment(m, direction.inputs[0]), _moment(m, m.producer(root, "sqrt").inputs[0])
    gradient = mean.sample
    require(all(map(gradient.is_same, m.producer(square.sample, "mul").inputs)))
    require(
        mean.step.is_same(square.step) and mean.new[1:3] == square.new[1:3] == weight[1:3] and epsilon > 0
    )

    done, one = Tensor.empty([1], Dtype.float32), Scalar.of(1)  # the kernel wants the steps before this one
    step: Any = mean.step.compact().view([1])
    m.graph.add(
        "sub",
        [step, 1],
        [done],
        ops.launch(m.graph, "aclnnSubs", step.dtype, step, one, one, done),
        shared=True,
    )
    updated = [weight, *(ops.copy(m.graph, each.old, each.new) for each in (mean, square))]
    settings = rate, mean.beta, square.beta, decay, float(epsilon), False, False
    views = [each.view(weight.shape or [1]) for each in (*updated, gradient)]
    launch = ops.launch(
        m.graph, "aclnnApplyAdamWV2", weight.dtype, *views[:3], None, views[3], done, *settings
    )
    m.graph.add("adam", [*updated, gradient, done], updated, launch)


@fusion("add")
def adam(m: Match, root: Node) -> None:
    (out,) = root.outputs

    def rewrite(weight: Any, update: Any) -> None:
        require(out.dtype is Dtype.float32 and isinstance(weight, Tensor) and weight[1:3] == out[1:3])
        (direction, factor), decay = _scaled(m, update), 0.0

        def decayed(direction: Any, share: Any) -> tuple[Any, float]:
            same, decay = _scaled(m, share)
            require(weight.is_same(same) and decay > 0)
            return direction, decay

        with m.optional():
            direction, decay = m.either(m.producer(direction, "add"), decayed)
        require(factor < 0)
        _add_step(
            m, m.producer(direction, "div"), ops.copy(m.graph, weight, out), -float(factor), float(decay)
        )

    m.either(root, rewrite)


@fusion("div")
def adam_direction(m: Match, root: Node) -> None:
    """The kernel's rate is a constant. For a schedule, a step of 1 from 0 gives what the program scales."""
    (out,) = root.outputs
    m.producer(root.inputs[0], "div")
    moved = ops.fill(m.graph, 0, Tensor.empty(out.shape, out.dtype))
    _add_step(m, root, moved, 1.0, 0.0)
    m.graph.add("neg", [moved], [out], ops.launch(m.graph, "aclnnNeg", out.dtype, moved, out))
