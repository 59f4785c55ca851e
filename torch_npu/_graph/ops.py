"""Adding nodes, with the names and operands that the passes and the fusions know.

| op | inputs | attributes |
|---|---|---|
| `copy`, `cast` | a tensor that broadcasts to the output; only `cast` changes the dtype | |
| `fill` | a number | |
| the names in POINTWISE | tensors that broadcast, and numbers; `where` has its condition first | |
| `sum`, `mean`, `amax` | a tensor; the output may keep the dimensions or not | `dims`, sorted, not negative |
| `matmul` | two matrices, or two batches of them | |
| `softmax` | a tensor | `dim`, not negative |
| `concat` | tensors | `dim`, not negative |

Any other name is opaque.
"""

from collections.abc import Sequence
from typing import Any

from .ir import Graph, Launch, Operand, Unsupported
from .tensors import Dtype, Number, Scalar, Tensor

MAX_RANK = 8
KEEP_DTYPE = 0  # cubeMathType

# Each element of the output depends on the same element of the inputs alone.
POINTWISE = {"add", "sub", "mul", "div", "pow", "neg", "exp", "log", "sqrt", "rsqrt", "tanh", "sigmoid"}
POINTWISE |= {"silu", "relu", "maximum", "minimum", "where"}


def launch(graph: Graph, operator: str, dtype: Dtype, *arguments: Any) -> Launch:
    """Raises Unsupported unless the chip has the operator for `dtype`, as operators.def means that."""
    made = Launch(operator, tuple(tuple(each) if type(each) is list else each for each in arguments))
    if not graph.target.supports(operator, dtype):
        raise Unsupported(f"{graph.target.soc} has no {operator} for {dtype.name}")
    if any(tensor.rank > MAX_RANK for tensor in made.tensors()):
        raise Unsupported(f"{operator} takes at most {MAX_RANK} dimensions")
    return made


def copy(graph: Graph, source: Tensor, out: Tensor) -> Tensor:
    op = "copy" if source.dtype is out.dtype else "cast"
    graph.add(op, [source], [out], launch(graph, "aclnnInplaceCopy", out.dtype, out, source))
    return out


def cast(graph: Graph, tensor: Tensor, dtype: Dtype) -> Tensor:
    return tensor if tensor.dtype is dtype else copy(graph, tensor, Tensor.empty(tensor.shape, dtype))


def contiguous(graph: Graph, tensor: Tensor) -> Tensor:
    return tensor if tensor.is_contiguous() else copy(graph, tensor, Tensor.empty(tensor.shape, tensor.dtype))


def reshape(graph: Graph, tensor: Tensor, shape: Sequence[int]) -> Tensor:
    viewed = tensor.view(shape) or contiguous(graph, tensor).view(shape)
    if viewed is None:
        raise ValueError(f"cannot reshape {tensor.shape} to {tuple(shape)}")
    return viewed


def fill(graph: Graph, value: Number, out: Tensor) -> Tensor:
    graph.add(
        "fill", [value], [out], launch(graph, "aclnnInplaceFillScalar", out.dtype, out, Scalar.of(value))
    )
    return out


def control(graph: Graph, op: str, inputs: Sequence[Operand], *blocks: Any, **attributes: Any) -> None:
    """Adds `while`, `repeat` or `case`, with blocks that `Graph.block` has collected."""
    graph.add(op, inputs, [], **attributes).blocks = list(blocks)


def add_input(graph: Graph, shape: Sequence[int], dtype: Dtype) -> Tensor:
    tensor = Tensor.empty(shape, dtype)
    graph.inputs.append(tensor.buffer)
    return tensor


def add_output(graph: Graph, tensor: Tensor) -> Tensor:
    """A contiguous copy in a buffer of its own. The passes remove the copy where they can."""
    out = copy(graph, tensor, Tensor.empty(tensor.shape, tensor.dtype))
    graph.outputs.append(out.buffer)
    return out
