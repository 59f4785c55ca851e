"""GE's operator types, as compositions of torch's operators.

A function's positional parameters are the type's inputs and its keyword-only ones the attributes, with GE's
names and order. An input that is annotated as anything but tensors must be a constant.
"""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

import torch_npu
from torchair.ge._tensor import Constant, device
from torchair.ge._types import torch_dtype

Ints = list[int]
Function = Callable[..., Any]


class Entry(NamedTuple):
    function: Function
    outputs: list[str]


TABLE: dict[str, Entry] = {}


def _type(names: str, outputs: str = "y") -> Callable[[Function], Function]:
    def add(function: Function) -> Function:
        TABLE.update(dict.fromkeys(names.split(), Entry(function, outputs.split())))
        return function

    return add


def _only(**settings: tuple[Any, Any]) -> None:
    for name, (value, supported) in settings.items():
        if value is not supported and (isinstance(value, Tensor) or value != supported):
            raise NotImplementedError(f"{name} must be {supported!r}")


def _unary(name: str, function: Function) -> None:
    @_type(name)
    def _(x: Tensor) -> Tensor:
        return function(x)


def _binary(name: str, function: Function) -> None:
    @_type(name)
    def _(x1: Tensor, x2: Tensor) -> Tensor:
        return function(x1, x2)


def _reduction(name: str, function: Function) -> None:
    @_type(name)
    def reduce(x: Tensor, axes: Ints, *, keep_dims: bool = False) -> Tensor:
        return function(x, axes, keep_dims).to(x.dtype) if axes else x

    @_type(f"{name}D")
    def _(x: Tensor, *, axes: Ints, keep_dims: bool = False) -> Tensor:
        return reduce(x, axes, keep_dims=keep_dims)


for _name in ("Neg", "Abs", "Sqrt", "Rsqrt", "Square", "Reciprocal", "Tanh", "Sigmoid", "Relu", "Erf"):
    _unary(_name, getattr(torch, _name.lower()))
for _name in ("Sin", "Cos", "Floor", "Ceil", "Round", "Sign"):
    _unary(_name, getattr(torch, _name.lower()))
_unary("LogicalNot", torch.logical_not)
_unary("Softplus", functional.softplus)
_unary("Gelu", lambda x: functional.gelu(x, approximate="tanh"))
_unary("FastGelu", lambda x: x * torch.sigmoid(1.702 * x))
_unary("Identity", lambda x: x)
_unary("TensorMove", torch.clone)
_unary("ZerosLike", torch.zeros_like)
_unary("OnesLike", torch.ones_like)

for _name in ("Add", "Sub", "Mul", "Pow", "Maximum", "Minimum", "Less", "Greater"):
    _binary(_name, getattr(torch, _name.lower()))
_binary("AddV2", torch.add)
_binary("RealDiv", torch.div)
_binary("Div", lambda a, b: torch.div(a, b, rounding_mode=None if a.is_floating_point() else "trunc"))
_binary("FloorDiv", torch.floor_divide)
_binary("FloorMod", torch.remainder)
_binary("Equal", torch.eq)
_binary("NotEqual", torch.ne)
_binary("LessEqual", torch.le)
_binary("GreaterEqual", torch.ge)
_binary("LogicalAnd", torch.logical_and)
_binary("LogicalOr", torch.logical_or)

_reduction("ReduceSum", torch.sum)
_reduction("ReduceMax", torch.amax)
_reduction("ReduceMin", torch.amin)


@_type("ReduceMean")
def _mean(x: Tensor, axes: Ints, *, keep_dims: bool = False, noop_with_empty_axes: bool = True) -> Tensor:
    return x if noop_with_empty_axes and not axes else x.mean(axes, keep_dims)


@_type("ReduceMeanD")
def _mean_d(x: Tensor, *, axes: Ints, keep_dims: bool = False, noop_with_empty_axes: bool = False) -> Tensor:
    return _mean(x, axes, keep_dims=keep_dims, noop_with_empty_axes=noop_with_empty_axes)


@_type("Adds")
def _adds(x: Tensor, *, value: float) -> Tensor:
    return (x + value).to(x.dtype)


@_type("Muls")
def _muls(x: Tensor, *, value: float) -> Tensor:
    return (x * value).to(x.dtype)


@_type("Axpy")
def _axpy(x1: Tensor, x2: Tensor, *, alpha: float) -> Tensor:
    return torch.add(x1, x2, alpha=alpha)


@_type("AxpyV2")
def _axpy_v2(x1: Tensor, x2: Tensor, alpha: Tensor) -> Tensor:
    return x1 + x2 * alpha


@_type("AddN")
def _add_n(x: list[Tensor], *, N: int | None = None) -> Tensor:
    return sum(x[1:], x[0])


@_type("Exp")
def _exp(x: Tensor, *, base: float = -1.0, scale: float = 1.0, shift: float = 0.0) -> Tensor:
    x = x if (scale, shift) == (1, 0) else x * scale + shift
    return torch.exp(x if base == -1 else x * math.log(base))


@_type("Log")
def _log(x: Tensor, *, base: float = -1.0, scale: float = 1.0, shift: float = 0.0) -> Tensor:
    y = torch.log(x if (scale, shift) == (1, 0) else x * scale + shift)
    return y if base == -1 else y / math.log(base)


@_type("LeakyRelu")
def _leaky_relu(x: Tensor, *, negative_slope: float = 0.0) -> Tensor:
    return functional.leaky_relu(x, negative_slope)


@_type("GeluV2")
def _gelu(x: Tensor, *, approximate: str = "none") -> Tensor:
    return functional.gelu(x, approximate=approximate)


@_type("Swish")
def _swish(x: Tensor, *, scale: float = 1.0) -> Tensor:
    return functional.silu(x) if scale == 1 else x * torch.sigmoid(x * scale)


@_type("Select")
def _select(condition: Tensor, x1: Tensor, x2: Tensor) -> Tensor:
    return torch.where(condition[(..., *[None] * (x1.dim() - condition.dim()))], x1, x2)


@_type("SelectV2", "result")
def _select_v2(condition: Tensor, then: Tensor, else_: Tensor) -> Tensor:
    return torch.where(condition, then, else_)


@_type("ClipByValue")
def _clip(x: Tensor, clip_value_min: Tensor, clip_value_max: Tensor) -> Tensor:
    return torch.clamp(x, clip_value_min, clip_value_max)


@_type("MaskedFill")
def _masked_fill(x: Tensor, mask: Tensor, value: Tensor) -> Tensor:
    return torch.where(mask, value.to(x.dtype), x)


@_type("Cast")
def _cast(x: Tensor, *, dst_type: int) -> Tensor:
    return x.to(torch_dtype(dst_type))


@_type("Assign", "ref")
def _assign(ref: Tensor, value: Tensor, *, validate_shape: bool = True, use_locking: bool = False) -> Tensor:
    return ref.copy_(value)


@_type("AssignAdd", "ref")
def _assign_add(ref: Tensor, value: Tensor, *, use_locking: bool = False) -> Tensor:
    return ref.add_(value)


@_type("Fill")
def _fill(dims: Ints, value: Tensor) -> Tensor:
    return value.reshape(()).expand(dims).clone()


@_type("Range")
def _range(start: Constant, limit: Constant, delta: Constant) -> Tensor:
    return torch.arange(start._value, limit._value, delta._value, dtype=start._dtype, device=device.get())


@_type("Shape")
def _shape(x: Tensor, *, dtype: int = 3) -> Constant:
    return Constant(list(x.shape), torch_dtype(dtype))


@_type("Reshape")
def _reshape(x: Tensor, shape: Ints, *, axis: int = 0, num_axes: int = -1) -> Tensor:
    _only(axis=(axis, 0), num_axes=(num_axes, -1))
    return x.reshape(shape)


@_type("Flatten")
def _flatten(x: Tensor, *, axis: int = 1) -> Tensor:
    return x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))


@_type("Transpose")
def _transpose(x: Tensor, perm: Ints) -> Tensor:
    return x.permute(perm)


@_type("TransposeD")
def _transpose_d(x: Tensor, *, perm: Ints) -> Tensor:
    return x.permute(perm)


@_type("Squeeze")
def _squeeze(x: Tensor, *, axis: Ints | None = None) -> Tensor:
    return x.squeeze(axis) if axis else x.squeeze()


@_type("Unsqueeze")
def _unsqueeze(x: Tensor, *, axes: Ints | None = None) -> Tensor:
    added = axes or []
    for axis in sorted(axis % (x.dim() + len(added)) for axis in added):
        x = x.unsqueeze(axis)
    return x


@_type("ExpandDims")
def _expand_dims(x: Tensor, axis: int) -> Tensor:
    return x.unsqueeze(axis)


@_type("BroadcastTo")
def _broadcast_to(x: Tensor, shape: Ints) -> Tensor:
    return x.expand(shape)


@_type("Tile")
def _tile(x: Tensor, multiples: Ints) -> Tensor:
    return x.tile(multiples)


@_type("ConcatV2")
def _concat(x: list[Tensor], concat_dim: int, *, N: int = 1) -> Tensor:
    return torch.cat(x, concat_dim)


@_type("ConcatD ConcatV2D")
def _concat_d(x: list[Tensor], *, concat_dim: int, N: int = 1) -> Tensor:
    return torch.cat(x, concat_dim)


@_type("Pack")
def _pack(x: list[Tensor], *, axis: int = 0, N: int | None = None) -> Tensor:
    return torch.stack(x, axis)


@_type("Unpack")
def _unpack(x: Tensor, *, num: int, axis: int = 0) -> list[Tensor]:
    _only(num=(num, x.shape[axis]))
    return list(x.unbind(axis))


@_type("SplitVD")
def _split_vd(x: Tensor, *, size_splits: Ints, split_dim: int, num_split: int) -> list[Tensor]:
    _only(num_split=(num_split, len(size_splits)))
    rest = x.shape[split_dim] - sum(size_splits) - 1
    return list(x.split([rest if size == -1 else size for size in size_splits], split_dim))


@_type("SplitV")
def _split_v(x: Tensor, size_splits: Ints, split_dim: int, *, num_split: int) -> list[Tensor]:
    return _split_vd(x, size_splits=size_splits, split_dim=split_dim, num_split=num_split)


@_type("SplitD")
def _split_d(x: Tensor, *, split_dim: int, num_split: int) -> list[Tensor]:
    return list(x.split([x.shape[split_dim] // num_split] * num_split, split_dim))


@_type("Split")
def _split(split_dim: int, x: Tensor, *, num_split: int) -> list[Tensor]:
    return _split_d(x, split_dim=split_dim, num_split=num_split)


@_type("Slice")
def _slice(x: Tensor, offsets: Ints, size: Ints) -> Tensor:
    for dim, (start, length) in enumerate(zip(offsets, size, strict=True)):
        x = x.narrow(dim, start, x.shape[dim] - start if length == -1 else length)
    return x


@_type("GatherV2")
def _gather(
    x: Tensor, indices: Tensor, axis: int,
    *, batch_dims: int = 0, is_preprocessed: bool = False, negative_index_support: bool = False,
) -> Tensor:  # fmt: skip
    _only(batch_dims=(batch_dims, 0))
    before: list[Any] = [slice(None)] * (axis % x.dim())
    return x[(*before, indices)]


@_type("GatherElements")
def _gather_elements(x: Tensor, index: Tensor, *, dim: int = 0) -> Tensor:
    return x.gather(dim, index.long())


@_type("Tril")
def _tril(x: Tensor, *, diagonal: int = 0) -> Tensor:
    return x.tril(diagonal)


@_type("Triu")
def _triu(x: Tensor, *, diagonal: int = 0) -> Tensor:
    return x.triu(diagonal)


@_type("ArgMaxV2")
def _argmax(x: Tensor, dimension: int, *, dtype: int = 9) -> Tensor:
    return x.argmax(dimension).to(torch_dtype(dtype))


@_type("Cumsum")
def _cumsum(x: Tensor, axis: int, *, exclusive: bool = False, reverse: bool = False) -> Tensor:
    _only(exclusive=(exclusive, False))
    return x.flip(axis).cumsum(axis, dtype=x.dtype).flip(axis) if reverse else x.cumsum(axis, dtype=x.dtype)


@_type("TopKV2", "values indices")
def _topk(x: Tensor, k: int, *, sorted: bool = True, dim: int = -1, largest: bool = True) -> Any:
    values, indices = x.topk(k, dim, bool(largest), bool(sorted))
    return values, indices.int()


@_type("MatMul")
def _matmul(
    x1: Tensor, x2: Tensor, bias: Tensor | None = None,
    *, transpose_x1: bool = False, transpose_x2: bool = False,
) -> Tensor:  # fmt: skip
    product = (x1.mT if transpose_x1 else x1) @ (x2.mT if transpose_x2 else x2)
    return product if bias is None else product + bias.to(product.dtype)


@_type("MatMulV2")
def _matmul_v2(
    x1: Tensor, x2: Tensor, bias: Tensor | None = None, offset_w: Tensor | None = None,
    *, transpose_x1: bool = False, transpose_x2: bool = False, offset_x: int = 0,
) -> Tensor:  # fmt: skip
    _only(offset_w=(offset_w, None), offset_x=(offset_x, 0))
    return _matmul(x1, x2, bias, transpose_x1=transpose_x1, transpose_x2=transpose_x2)


@_type("BatchMatMul")
def _batch_matmul(x1: Tensor, x2: Tensor, *, adj_x1: bool = False, adj_x2: bool = False) -> Tensor:
    return _matmul(x1, x2, transpose_x1=adj_x1, transpose_x2=adj_x2)


@_type("BatchMatMulV2")
def _batch_matmul_v2(
    x1: Tensor, x2: Tensor, bias: Tensor | None = None, offset_w: Tensor | None = None,
    *, adj_x1: bool = False, adj_x2: bool = False, offset_x: int = 0,
) -> Tensor:  # fmt: skip
    return _matmul_v2(x1, x2, bias, offset_w, transpose_x1=adj_x1, transpose_x2=adj_x2, offset_x=offset_x)


@_type("BiasAdd")
def _bias_add(x: Tensor, bias: Tensor, *, data_format: str = "NHWC") -> Tensor:
    return x + (bias.view(-1, *[1] * (x.dim() - 2)) if data_format.startswith("NC") else bias)


def _last_unless(axes: Ints | None) -> int:
    if axes and len(axes) > 1:
        raise NotImplementedError("axes must name one axis")
    return axes[0] if axes else -1


@_type("SoftmaxV2")
def _softmax(x: Tensor, *, axes: Ints | None = None, half_to_float: bool = False) -> Tensor:
    return x.softmax(_last_unless(axes), torch.float32 if half_to_float else None)


@_type("LogSoftmaxV2", "logsoftmax")
def _log_softmax(logits: Tensor, *, axes: Ints | None = None) -> Tensor:
    return logits.log_softmax(_last_unless(axes))


@_type("LayerNormV4", "y mean rstd")
def _layer_norm(
    x: Tensor, normalized_shape: Ints, gamma: Tensor | None = None, beta: Tensor | None = None,
    *, epsilon: float = 1e-5,
) -> Any:  # fmt: skip
    return torch.native_layer_norm(x, normalized_shape, gamma, beta, epsilon)


@_type("RmsNorm", "y rstd")
def _rms_norm(x: Tensor, gamma: Tensor, *, epsilon: float = 1e-6) -> Any:
    return torch_npu.npu_rms_norm(x, gamma, epsilon)


@_type("AddRmsNorm", "y rstd x")
def _add_rms_norm(x1: Tensor, x2: Tensor, gamma: Tensor, *, epsilon: float = 1e-6) -> Any:
    return torch_npu.npu_add_rms_norm(x1, x2, gamma, epsilon)


@_type("SwiGlu")
def _swiglu(x: Tensor, *, dim: int = -1) -> Tensor:
    return torch_npu.npu_swiglu(x, dim)


@_type("RotaryMul")
def _rotary_mul(x: Tensor, r1: Tensor, r2: Tensor) -> Tensor:
    return torch_npu.npu_rotary_mul(x, r1, r2)
