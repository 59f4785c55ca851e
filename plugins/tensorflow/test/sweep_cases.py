"""Random arguments for each operation that has a kernel on the NPU, as keywords of `tf.raw_ops`."""

from dataclasses import dataclass

import numpy as np
import tensorflow as tf
from tensorflow.python.framework import op_def_registry

CASES = {}


@dataclass
class Variable:
    value: np.ndarray


@dataclass
class ChannelsLast:
    """An image, or a list with an element for each of its axes, which the other layout has rearranged."""

    value: object


class Random:
    def __init__(self, seed, op, dtype, is_empty):
        self.generator, self.op, self.dtype, self.is_empty = np.random.default_rng(seed), op, dtype, is_empty
        self.inputs = [argument.name for argument in op_def_registry.get(op).input_arg]

    def int(self, least, most):
        return int(self.generator.integers(least, most + 1))

    def flag(self):
        return self.int(0, 1) == 1

    def pick(self, *choices):
        return choices[self.int(0, len(choices) - 1)]

    def sizes(self, count, least=1, most=5):
        return [self.int(least, most) for _ in range(count)]

    def shape(self, least=0, most=4):
        shape = self.sizes(self.int(max(least, self.is_empty), most))
        if self.is_empty:
            shape[self.int(0, len(shape) - 1)] = 0
        return shape

    def batch(self):
        return 0 if self.is_empty else self.int(1, 3)

    def within(self, shape):
        """A shape that broadcasts to this one."""
        return [self.pick(size, size, 1) for size in shape[self.pick(0, self.int(0, len(shape))) :]]

    def axis(self, shape):
        return self.int(-len(shape), len(shape) - 1)

    def axes(self, shape):
        return [axis - self.pick(0, len(shape)) for axis in range(len(shape)) if self.flag()]

    def tensor(self, shape, least=-3, most=3, dtype=None):
        """Eighths, which every dtype holds exactly, and which make for zeros and ties."""
        dtype = dtype or self.dtype
        values = self.generator.integers(8 * least, 8 * most + 1, shape)
        values = values > 0 if dtype.is_bool else values if dtype.is_integer else values / 8
        return np.asarray(values).astype(dtype.as_numpy_dtype)

    def indices(self, shape, limit, least=0):
        return np.asarray(self.generator.integers(least, limit, shape)).astype(self.pick("int32", "int64"))

    def arguments(self, *values, **attributes):
        return dict(zip(self.inputs, values, strict=True), **attributes)


def case(names):
    def register(function):
        CASES.update(dict.fromkeys(names.split(), function))
        return function

    return register


def ints(values):
    return np.array(values, "int32")


@case("""Abs Acos Acosh Asin Asinh Atan Atanh Ceil Cos Cosh Elu Erf Erfc Exp Expm1 Floor Inv IsFinite IsInf
      IsNan Log Log1p LogicalNot Neg Reciprocal Relu Relu6 Rint Round Rsqrt Selu Sigmoid Sign Sin Sinh
      Softplus Softsign Sqrt Square Tan Tanh OnesLike ZerosLike Snapshot""")
def unary(r):
    x = r.tensor(r.shape(), -8, 8)
    if (
        r.dtype.is_floating and x.size > 3 and (r.op, r.dtype) != ("Erf", tf.float64)
    ):  # there the CPU has NaN for inf
        x.flat[:3] = [np.inf, -np.inf, np.nan]
    return r.arguments(x)


@case("LeakyRelu")
def leaky_relu(r):
    return r.arguments(r.tensor(r.shape()), alpha=r.pick(0.2, -0.5, 2.0))


@case("""Add AddV2 Atan2 Div DivNoNan Equal FloorDiv FloorMod Greater GreaterEqual Less LessEqual LogicalAnd
      LogicalOr Maximum Minimum Mul MulNoNan NotEqual Pow RealDiv SquaredDifference Sub Xdivy Xlogy""")
def binary(r):
    shape = r.shape()
    return r.arguments(*r.pick(list, reversed)([r.tensor(shape), r.tensor(r.within(shape))]))


@case("""EluGrad LeakyReluGrad ReciprocalGrad Relu6Grad ReluGrad RsqrtGrad SeluGrad SigmoidGrad SoftplusGrad
      SoftsignGrad TanhGrad""")
def gradient(r):
    shape = r.shape()
    return r.arguments(r.tensor(shape, -7, 7), r.tensor(shape, -7, 7))


@case("SqrtGrad")
def sqrt_gradient(r):
    shape = r.shape()
    return r.arguments(r.tensor(shape, 1, 3), r.tensor(shape))


@case("AddN")
def add_n(r):
    shape = r.shape()
    return r.arguments([r.tensor(shape) for _ in range(r.int(1, 4))])


@case("ClipByValue")
def clip(r):
    shape = r.shape()
    return r.arguments(r.tensor(shape), r.tensor(r.pick([], shape), -2, 0), r.tensor(r.pick([], shape), 0, 2))


@case("Select SelectV2")
def select(r):
    shape = r.shape()
    shapes = (
        [r.pick([], shape[:1], shape), shape, shape]
        if r.op == "Select"
        else [r.within(shape), shape, r.within(shape)]
    )
    r.inputs = ["condition", "x", "y"] if r.op == "Select" else r.inputs
    return r.arguments(r.tensor(shapes[0], dtype=tf.bool), r.tensor(shapes[1]), r.tensor(shapes[2]))


@case("Cast")
def cast(r):
    others = [tf.bool, tf.int8, tf.uint8, tf.int16, tf.int32, tf.int64] if r.dtype.is_floating else []
    source = r.pick(tf.float16, tf.bfloat16, tf.float32, tf.float64, *others)
    return r.arguments(r.tensor(r.shape(), 0 if r.dtype.is_unsigned else -3, dtype=source), DstT=r.dtype)


@case("Bitcast")
def bitcast(r):
    target = r.pick(tf.uint8, tf.int16, tf.int32, tf.int64)
    return r.arguments(
        r.tensor(r.shape() + [target.size // r.dtype.size] * (target.size > r.dtype.size)), type=target
    )


@case("All Any Max Mean Min Prod Sum")
def reduction(r):
    shape = r.shape(most=2 if r.op == "Prod" else 5)
    return dict(input=r.tensor(shape, -1, 2), axis=ints(r.axes(shape)), keep_dims=r.flag())


@case("ArgMax ArgMin")
def position(r):
    shape = r.shape(1)
    return r.arguments(r.tensor(shape), ints(r.axis(shape)), output_type=r.pick(tf.int32, tf.int64))


@case("Cumsum")
def cumsum(r):
    shape = r.shape(1)
    return r.arguments(r.tensor(shape), ints(r.axis(shape)), exclusive=r.flag(), reverse=r.flag())


@case("L2Loss LogSoftmax Softmax")
def along_rows(r):
    return r.arguments(r.tensor([r.batch(), *r.sizes(r.int(0, 2))]))


@case("UnsortedSegmentSum")
def segment_sum(r):
    shape = r.shape(1)
    return r.arguments(r.tensor(shape), r.indices(shape[: r.int(1, len(shape))], 4, least=-1), ints(4))


@case("MatMul BatchMatMul BatchMatMulV2")
def product(r):
    (m, k, n), flips = r.shape(3, 3), (r.flag(), r.flag())
    batch = [] if r.op == "MatMul" else r.sizes(r.int(0, 2))
    batches = [r.within(batch), r.within(batch)] if r.op.endswith("V2") else [batch, batch]
    a, b = (
        r.tensor(b + (s[::-1] if flip else s))
        for b, s, flip in zip(batches, ([m, k], [k, n]), flips, strict=True)
    )
    names = ("transpose_a", "transpose_b") if r.op == "MatMul" else ("adj_x", "adj_y")
    return r.arguments(a, b, **dict(zip(names, flips, strict=True)))


@case("Einsum")
def einsum(r):
    sizes, batch = dict(zip("abcde", r.shape(5, 5), strict=True)), r.sizes(r.int(0, 2), most=3)
    terms = ["".join(r.pick(*"abcde") for _ in range(r.int(0, 3))) for _ in range(r.pick(1, 2, 2))]
    output = "".join(r.generator.permutation([x for x in sorted(set("".join(terms))) if r.flag()]))
    output += output[:1] * (r.int(0, 4) == 0)
    operands = [r.tensor(r.within(batch) + [sizes[x] for x in term], -1, 1) for term in terms]
    return r.arguments(operands, equation=",".join(f"...{term}" for term in terms) + f"->{output}...")


@case("SoftmaxCrossEntropyWithLogits SparseSoftmaxCrossEntropyWithLogits")
def cross_entropy(r):
    shape = [r.batch(), r.int(1, 9)]
    labels = (
        r.indices(shape[:1], shape[1])
        if "Sparse" in r.op
        else r.tensor([r.pick(shape[0], 1), shape[1]], 0, 1)
    )
    return r.arguments(r.tensor(shape), labels)


@case("OneHot")
def one_hot(r):
    shape = r.shape()
    indices = r.indices(shape, 6, least=-1)
    return r.arguments(indices, ints(r.int(0, 5)), r.tensor([]), r.tensor([]), axis=r.int(-1, len(shape)))


@case("BiasAdd BiasAddGrad")
def bias(r):
    shape = r.shape(2, 5)
    return r.arguments(
        *[ChannelsLast(r.tensor(shape)), r.tensor(shape[-1:])][: len(r.inputs)], data_format="NHWC"
    )


@case(" ".join(f"FusedBatchNorm{grad}{version}" for grad in ("", "Grad") for version in ("", "V2", "V3")))
def batch_norm(r):
    shape = [r.batch(), *r.sizes(3, least=2)]
    x, dy = r.tensor(shape), r.tensor(shape)
    scale, offset, mean, variance = (r.tensor(shape[-1:], 1, 2, tf.float32) for _ in range(4))
    attributes = dict(epsilon=0.01, is_training=r.flag(), data_format="NHWC")
    if "Grad" not in r.op:
        return r.arguments(
            ChannelsLast(x),
            scale,
            offset,
            mean,
            variance,
            exponential_avg_factor=r.pick(1.0, 0.25),
            **attributes,
        )
    if attributes["is_training"] and x.size:
        mean, variance = x.astype("float32").mean((0, 1, 2)), x.astype("float32").var((0, 1, 2))
    inputs = [ChannelsLast(dy), ChannelsLast(x), scale, mean, variance, np.zeros([], "float32")]
    return r.arguments(*inputs[: len(r.inputs)], **attributes)


def window(r, axes, sizes, strides, dilations, may_be_explicit):
    """The size of an image and of the result, and the attributes that say so."""
    if axes == 3:  # with SAME and a longer stride, the CPU's kernels for three axes pad by a negative amount
        strides = np.minimum(strides, sizes).tolist()
    reaches = [(size - 1) * dilation + 1 for size, dilation in zip(sizes, dilations, strict=True)]
    image = [reach + r.int(0, 5) for reach in reaches]
    attributes = dict(padding=r.pick("VALID", "SAME", *["EXPLICIT"] * may_be_explicit))
    attributes |= dict(strides=ChannelsLast([1, *strides, 1]), data_format="NHWC" if axes == 2 else "NDHWC")
    extra = [reach - 1 if attributes["padding"] == "SAME" else 0 for reach in reaches]
    if attributes["padding"] == "EXPLICIT":
        pairs = [r.sizes(2, 0, size - 1) for size in sizes]
        extra, attributes["explicit_paddings"] = map(sum, pairs), ChannelsLast([[0, 0], *pairs, [0, 0]])
    result = [(n + e - reach) // s + 1 for n, e, reach, s in zip(image, extra, reaches, strides, strict=True)]
    return image, result, attributes


@case("""Conv2D Conv2DBackpropFilter Conv2DBackpropInput Conv3D Conv3DBackpropFilterV2 Conv3DBackpropInputV2
      DepthwiseConv2dNative DepthwiseConv2dNativeBackpropFilter DepthwiseConv2dNativeBackpropInput""")
def convolution(r):
    axes, is_depthwise, is_plain = 3 if "3D" in r.op else 2, "Depthwise" in r.op, "Conv2D" in r.op
    # The CPU's kernels are the limit on strides, dilations and groups here.
    sizes, strides = r.sizes(axes, most=4), [r.int(1, 3)] * 2 if is_depthwise else r.sizes(axes, most=3)
    dilations = r.sizes(axes, most=2 if r.op == "Conv2D" else 1)
    image, result, attributes = window(r, axes, sizes, strides, dilations, is_plain)
    batch, (inputs, outputs), groups = r.batch(), r.sizes(2, most=3), r.int(1, 2) if r.op == "Conv2D" else 1
    x, w = (
        r.tensor([batch, *image, inputs * groups], -1, 1),
        r.tensor([*sizes, inputs, outputs * groups], -1, 1),
    )
    dy = ChannelsLast(r.tensor([batch, *result, outputs * (inputs if is_depthwise else groups)], -1, 1))
    attributes["dilations"] = ChannelsLast([1, *dilations, 1])
    if "Input" in r.op:
        return r.arguments(ChannelsLast(list(x.shape)), w, dy, **attributes)
    return r.arguments(ChannelsLast(x), *([ints(w.shape), dy] if "Filter" in r.op else [w]), **attributes)


@case("AvgPool AvgPool3D AvgPool3DGrad AvgPoolGrad MaxPool MaxPool3D MaxPool3DGrad MaxPoolGrad")
def pooling(r):
    axes = 3 if "3D" in r.op else 2
    sizes = r.sizes(axes, most=4)
    image, result, attributes = window(r, axes, sizes, r.sizes(axes, most=3), [1] * axes, r.op == "MaxPool")
    batch, channels = r.batch(), r.int(1, 3)
    x, dy = r.tensor([batch, *image, channels]), ChannelsLast(r.tensor([batch, *result, channels]))
    if r.op == "MaxPool3DGrad":  # among equal maxima the CPU's choice is its own, so no window gets any
        x[:] = np.tile(r.generator.permutation(64).reshape(4, 4, 4), (3, 3, 3))[tuple(map(slice, image))][
            ..., None
        ]
    attributes["ksize"] = ChannelsLast([1, *sizes, 1])
    if "Grad" not in r.op:
        return r.arguments(ChannelsLast(x), **attributes)
    if "Avg" in r.op:
        return r.arguments(ChannelsLast(list(x.shape)), dy, **attributes)
    with tf.device("/CPU:0"):
        y = tf.nn.max_pool(x.astype("float32"), sizes, attributes["strides"].value, attributes["padding"])
    return r.arguments(ChannelsLast(x), ChannelsLast(y.numpy().astype(x.dtype)), dy, **attributes)


@case("Fill")
def fill(r):
    return r.arguments(ints(r.shape()), r.tensor([]))


@case("BroadcastTo")
def broadcast(r):
    shape = r.shape()
    return r.arguments(r.tensor(r.within(shape)), ints(shape))


@case("Tile")
def tile(r):
    shape = r.shape()
    return r.arguments(r.tensor(shape), ints(r.sizes(len(shape), most=3)))


@case("Transpose")
def transpose(r):
    shape = r.shape(most=6)
    return r.arguments(r.tensor(shape), ints(r.generator.permutation(len(shape))))


@case("ReverseV2")
def reverse(r):
    shape = r.shape()
    return r.arguments(r.tensor(shape), ints(r.axes(shape)))


@case("ConcatV2")
def concat(r):
    shape = r.shape(1)
    axis, parts = r.axis(shape), []
    for size in r.sizes(r.int(2, 4), least=0):
        shape[axis] = size
        parts.append(r.tensor(shape))
    return r.arguments(parts, ints(axis))


@case("Pack")
def pack(r):
    shape = r.shape()
    return r.arguments([r.tensor(shape) for _ in range(r.int(1, 3))], axis=r.axis([*shape, 1]))


@case("Split SplitV Unpack")
def split(r):
    shape, count = r.shape(1), r.int(1, 3)
    axis, sizes = r.axis(shape), r.sizes(count, least=0)
    shape[axis] = {"Split": count * sizes[0], "SplitV": sum(sizes), "Unpack": count}[r.op]
    if r.op == "Unpack":
        return dict(value=r.tensor(shape), axis=axis, num=count)
    sizes[-1] = r.pick(-1, sizes[-1]) if count > 1 else sizes[-1]
    uneven = dict(size_splits=np.array(sizes, "int64")) if r.op == "SplitV" else {}
    return dict(value=r.tensor(shape), axis=ints(axis), num_split=count, **uneven)


@case("Pad PadV2")
def pad(r):
    shape = r.shape()
    return r.arguments(*[r.tensor(shape), r.indices([len(shape), 2], 3), r.tensor([])][: len(r.inputs)])


@case("BatchToSpaceND SpaceToBatchND")
def blocks(r):
    sizes = r.sizes(r.int(1, 2), most=3)
    counts, margins, rest = r.sizes(len(sizes), least=3), r.indices([len(sizes), 2], 2), r.sizes(r.int(0, 2))
    if r.op == "BatchToSpaceND":
        return r.arguments(r.tensor([r.batch() * np.prod(sizes), *counts, *rest]), ints(sizes), margins)
    return r.arguments(
        r.tensor([r.batch(), *(ints(counts) * sizes - margins.sum(1)), *rest]), ints(sizes), margins
    )


@case("MatrixBandPart")
def band(r):
    shape = r.shape(2)
    return r.arguments(r.tensor(shape), ints(r.int(-1, shape[-2])), ints(r.int(-1, shape[-1])))


@case("Slice")
def slice_(r):
    shape = r.shape()
    begin = [r.int(0, size // 2) for size in shape]
    sizes = [r.int(-1, size - start) for size, start in zip(shape, begin, strict=True)]
    return r.arguments(r.tensor(shape), ints(begin), ints(sizes))


@case("ResourceStridedSliceAssign StridedSlice StridedSliceGrad")
def strided_slice(r):
    x = r.tensor(r.shape(1))
    masks, bounds, index = dict.fromkeys(["begin", "end", "ellipsis", "new_axis", "shrink_axis"], 0), [], []
    count = r.int(1, x.ndim)
    gap = r.int(0, count + 1)  # where the ellipsis goes, if at all
    axes = (
        [*x.shape[:gap][:count], ..., *x.shape[x.ndim - (count - gap) :]] if gap <= count else x.shape[:count]
    )
    for size in [part for axis in axes for part in ([None, axis] if r.int(0, 4) == 0 else [axis])]:
        bit, (begin, end, step) = 1 << len(index), (r.int(-6, 1), r.int(0, 6), r.pick(1, 1, 2, 3))
        if size is None or size is ...:
            masks["new_axis" if size is None else "ellipsis"] |= bit
            index.append(size)
        elif size > 0 and r.int(0, 3) == 0:
            masks["shrink_axis"] |= bit
            begin, step = r.int(-size, size - 1), 1
            end = begin + 1
            index.append(begin)
        else:
            begin, end, step = (end, begin, -step) if r.flag() else (begin, end, step)
            masks["begin"] |= bit * r.flag()
            masks["end"] |= bit * r.flag()
            index.append(
                slice(None if masks["begin"] & bit else begin, None if masks["end"] & bit else end, step)
            )
        bounds.append((begin, end, step))
    first = {"StridedSlice": x, "StridedSliceGrad": ints(x.shape)}.get(r.op, Variable(x))
    inputs = [first, *ints(bounds).T, r.tensor(x[tuple(index)].shape)]
    return r.arguments(*inputs[: len(r.inputs)], **{f"{name}_mask": mask for name, mask in masks.items()})


@case("GatherV2 ResourceGather")
def gather(r):
    shape = r.sizes(r.int(1, 4))
    axis = r.int(0, len(shape) - 1)
    shared = r.int(0, axis) if r.op == "GatherV2" else axis
    x, indices = r.tensor(shape), r.indices(shape[:shared] + r.shape(most=2), shape[axis])
    if r.op == "GatherV2":
        return r.arguments(x, indices, ints(axis), batch_dims=shared)
    return r.arguments(Variable(x), indices, dtype=r.dtype, batch_dims=shared)


@case("""GatherNd ResourceGatherNd ResourceScatterNdAdd ResourceScatterNdMax ResourceScatterNdMin
      ResourceScatterNdSub ResourceScatterNdUpdate ScatterNd""")
def by_coordinates(r):
    shape, outer = r.sizes(r.int(1, 4)), r.shape(1, 2)
    depth = r.int(1, len(shape))
    x, indices, updates = (
        r.tensor(shape),
        r.indices([*outer, depth], shape[:depth]),
        r.tensor(outer + shape[depth:]),
    )
    if "Gather" in r.op:
        return (
            r.arguments(x, indices)
            if r.op == "GatherNd"
            else r.arguments(Variable(x), indices, dtype=r.dtype)
        )
    return (
        r.arguments(indices, updates, np.array(shape, indices.dtype))
        if r.op == "ScatterNd"
        else r.arguments(Variable(x), indices, updates)
    )


SCATTERS = ("Add", "Div", "Max", "Min", "Mul", "Sub", "Update")


@case(" ".join(f"{kind}Scatter{how}" for kind in ("", "Resource") for how in SCATTERS))
def scatter(r):
    shape, outer = r.sizes(r.int(1, 3), least=3), r.shape(most=1)
    updates = r.tensor(r.pick([], outer + shape[1:], outer + shape[1:]), 1, 2)
    return r.arguments(Variable(r.tensor(shape)), r.indices(outer, shape[0]), updates)


@case("Assign AssignAdd AssignAddVariableOp AssignSub AssignSubVariableOp")
def assign(r):
    shape = r.shape()
    return r.arguments(Variable(r.tensor(shape)), r.tensor(shape))


OPTIMIZERS = """AdaMax Adadelta Adagrad AdagradV2 Adam AdamWithAmsgrad CenteredRMSProp GradientDescent
    KerasMomentum Momentum RMSProp"""


@case(
    " ".join(
        f"{a}{b}Apply{name}" for a in ("", "Resource") for b in ("", "Sparse") for name in OPTIMIZERS.split()
    )
)
def optimizer(r):
    definition, is_sparse = op_def_registry.get(r.op), "Sparse" in r.op
    shape, count = (r.sizes(r.int(1, 3), least=3), 0 if r.is_empty else 4) if is_sparse else (r.shape(), None)
    rows = r.indices([count], shape[0]) if is_sparse else None
    arguments = {
        flag.name: r.flag() for flag in definition.attr if flag.name in ("use_nesterov", "update_slots")
    }
    for argument in definition.input_arg:
        if argument.is_ref or argument.type == tf.resource.as_datatype_enum:
            value = Variable(r.tensor(shape, 0, 1) if argument.name == "mg" else r.tensor(shape, 2, 3))
        elif argument.name in ("grad", "delta"):
            value = r.tensor([len(rows), *shape[1:]] if is_sparse else shape, -1, 1)
        else:
            value = rows if argument.name == "indices" else np.array(r.int(2, 7) / 8, r.dtype.as_numpy_dtype)
        arguments[argument.name] = value
    return arguments


@case("RandomUniform")
def stateful_uniform(r):
    return r.arguments(ints(r.shape()), dtype=r.dtype, seed=r.int(1, 2**62), seed2=r.int(0, 2**62))


@case("StatelessRandomUniformV2")
def stateless_uniform(r):
    key, bottom, top = r.generator.integers(2**64, size=3, dtype="uint64")
    counter = np.array([r.pick(bottom, 2**64 - 2), top], "uint64")
    return r.arguments(ints(r.shape()), np.array([key]), counter, ints(r.pick(1, 3)), dtype=r.dtype)


@case("RngReadAndSkip")
def advance_generator(r):
    state = r.generator.integers(2**62, size=3)
    state[0] = r.pick(state[0], -300)
    return r.arguments(Variable(state), ints(1), np.array(r.int(0, 99), "uint64"))
