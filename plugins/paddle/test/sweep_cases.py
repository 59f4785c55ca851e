"""The cases of the sweep: a function, and a shape or an array for each of its arguments."""

import numpy as np
import paddle
import paddle.nn.functional as F

CASES = {}
X, IMAGE = (3, 4, 5), (2, 4, 7, 6)


def case(name, function, *arguments, positive=False, integers=False, gradients=True):
    """`integers` says that it runs on int32 and int64 too."""
    assert name not in CASES
    CASES[name] = function, arguments, positive, integers, gradients


def indices(*values):
    return np.array(values, dtype="int64")


for name in ["exp", "sin", "cos", "tanh"]:
    case(name, getattr(paddle, name), X)
for name in ["log", "sqrt", "rsqrt", "reciprocal"]:
    case(name, getattr(paddle, name), X, positive=True)
for name in ["abs", "square"]:
    case(name, getattr(paddle, name), X, integers=True)
for name in ["floor", "ceil"]:
    case(name, getattr(paddle, name), X, gradients=False)
for name in ["relu", "relu6", "leaky_relu", "sigmoid", "hardswish", "hardsigmoid", "silu", "swish", "gelu"]:
    case(name, lambda x, name=name: getattr(F, name)(x * 4), X)
case("gelu by tanh", lambda x: F.gelu(x, approximate=True), X)
case("pow", lambda x: (x**2.5, x**0), X, positive=True)
case("tensor pow", paddle.pow, X, (5,), positive=True, gradients=False)
case("clip", lambda x: (x.clip(-1, 1), x.clip(min=0)), X, integers=True)
case("scale", lambda x: (x * 3, paddle.scale(x, 2, 1), paddle.scale(x, 2, 1, False)), X, integers=True)
case("cast", lambda x: [x.cast(dtype) for dtype in ("float16", "float32", "int32", "bool")], X, integers=True)
case(
    "infinities",
    lambda x: [
        f(x / x.floor().abs().clip(0, 1) * x.ceil()) for f in (paddle.isnan, paddle.isinf, paddle.isfinite)
    ],
    X,
    gradients=False,
)

for shapes in [(X, X), ((3, 1, 5), (4, 1)), ((), X), ((0, 5), (5,))]:
    for name in ["add", "subtract", "multiply", "maximum", "minimum"]:
        case(f"{name} {shapes}", getattr(paddle, name), *shapes, integers=True)
    case(f"divide {shapes}", paddle.divide, *shapes, positive=True)
case(
    "ties",
    lambda x, y: (paddle.maximum(x, y), paddle.minimum(x, y)),
    np.float32([1, 2, 3]),
    np.float32([1, 3, 2]),
)
case("tied maxima", lambda x: (x.max(), x.min()), np.float32([1, 3, 3, 1, 2]))
for name in ["equal", "not_equal", "less_than", "less_equal", "greater_than", "greater_equal"]:
    case(name, getattr(paddle, name), X, (5,), integers=True)
case(
    "logic",
    lambda x, y: (
        paddle.logical_and(x > 0, y > 0),
        paddle.logical_or(x > 0, y > 0),
        paddle.logical_not(x > 0),
        (x > 0) | (y > 0),
    ),
    X,
    X,
)
case("where", lambda x, y: paddle.where(x > y, x, y), X, (4, 5), integers=True)
case("masked_fill", lambda x, y: x.masked_fill(y > 0, -3), X, (4, 5), integers=True)
case("add_n", lambda *terms: paddle.add_n(list(terms)), X, X, X, integers=True)
case("in place", lambda x, y: (x * 1).add_(y).scale_(2), X, (5,))

for shapes in [
    ((4, 5), (5, 3)),
    (X, (5, 2)),
    ((2, 1, 4, 5), (1, 3, 5, 2)),
    ((5,), (5,)),
    (X, (5,)),
    ((4,), X),
]:
    case(f"matmul {shapes}", paddle.matmul, *shapes)
case("matmul transposed", lambda x, y: paddle.matmul(x, y, True, True), X, (3, 2, 4))
case("matmul by a transposed weight", lambda x, y: paddle.matmul(x, y, False, True), X, (2, 5))
case("bmm", paddle.bmm, X, (3, 5, 2))
case("linear", F.linear, X, (5, 2), (2,))

for axis in [None, 1, (0, -1)]:
    for name in ["sum", "mean", "max", "min"]:
        case(
            f"{name} over {axis}",
            lambda x, name=name, axis=axis: getattr(paddle, name)(x, axis, keepdim=axis == 1),
            X,
            integers=name != "mean",
        )
    case(
        f"all and any over {axis}",
        lambda x, axis=axis: ((x > -1).all(axis), (x > 1).any(axis), (x > 0).sum(axis)),
        X,
    )
case("reductions of a scalar", lambda x: (x.sum(), x.mean(0), x.max(-1), F.softmax(x)), ())
case("mean_all", paddle._C_ops.mean_all, X)
case("squared_l2_norm", paddle._C_ops.squared_l2_norm, X, gradients=False)
case("positions", lambda x: (x.argmax(1), x.argmin(), x.argmax(-1, True, "int32")), X)
case("softmax", lambda x: (F.softmax(x, 1), F.log_softmax(x)), X)
case("cumsum", lambda x: (x.cumsum(1), x.cumsum()), X, integers=True, gradients=False)
case("topk", lambda x: (*x.topk(2), *x.topk(3, 1, largest=False)), X, gradients=False)

case("shapes", lambda x: (x.reshape([4, -1]), x.flatten(1), x.unsqueeze(1).squeeze(1)), X, integers=True)
case("transpose", lambda x: x.transpose([2, 0, 1]) * 2, X, integers=True)
case("slice", lambda x: (x[1:, 2] * 2, x[:, -3:9] * 2), X, integers=True)
case("expand", lambda x: x.expand([2, 3, 4, 5]), (3, 1, 5), integers=True)
case("tile", lambda x: (x.tile([2, 1, 1, 3]), x.tile([2])), X, integers=True, gradients=False)
case("concat", lambda x, y: paddle.concat([x, y, x], -2), X, (3, 2, 5), integers=True)
case("split", lambda x: (*x.split([1, -1, 2], 2), *x.split(2, 1)), X, integers=True)
case("stack", lambda x, y: paddle.stack([x, y], -1), X, X, integers=True)
case("triangles", lambda x: (x.tril(1), x.triu(-1)), X, integers=True)
case("gather", lambda x, i: (x.gather(i, 1), x.index_select(i, 2)), X, indices(3, 0, 3), integers=True)
case("embedding", lambda i, w: (F.embedding(i, w), F.embedding(i, w, 2)), indices([1, 2], [4, 1]), (5, 3))
case("one_hot", lambda i: F.one_hot(i, 5), indices([1, 2], [4, 1]))
case(
    "full",
    lambda x: (paddle.full([2, 3], -7, x.dtype), paddle.ones_like(x), x.clone().fill_(3)),
    X,
    integers=True,
    gradients=False,
)

for options in [
    {},
    {"stride": 2, "padding": [1, 2]},
    {"padding": "SAME", "stride": 2},
    {"padding": [0, 1, 2, 1], "dilation": 2},
]:
    case(
        f"conv2d {options}",
        lambda x, w, b, options=options: F.conv2d(x, w, b, **options),
        IMAGE,
        (6, 4, 3, 2),
        (6,),
    )
case("conv2d in groups", lambda x, w: F.conv2d(x, w, groups=2), IMAGE, (6, 2, 3, 3))
case(
    "conv2d with channels last",
    lambda x, w: F.conv2d(x, w, padding=1, data_format="NHWC"),
    IMAGE,
    (3, 6, 3, 3),
)
case(
    "depthwise",
    lambda x, w: paddle._C_ops.depthwise_conv2d(x, w, [1, 1], [1, 1], "EXPLICIT", 4, [1, 1], "NCHW"),
    IMAGE,
    (4, 1, 3, 3),
)
case("conv1d", F.conv1d, X, (2, 4, 3))
case("conv3d", lambda x, w: F.conv3d(x, w, padding=1), (1, 2, 3, 4, 5), (3, 2, 2, 3, 3))
case(
    "conv2d_transpose",
    lambda x, w: F.conv2d_transpose(x, w, stride=2, padding=1, output_padding=1),
    IMAGE,
    (4, 3, 3, 3),
)
for options in [
    {"kernel_size": 2},
    {"kernel_size": 3, "stride": 2, "padding": 1},
    {"kernel_size": 3, "stride": 2, "padding": 1, "ceil_mode": True},
    {"kernel_size": 3, "stride": 2, "padding": "SAME", "data_format": "NHWC"},
]:
    case(f"max_pool2d {options}", lambda x, options=options: F.max_pool2d(x, **options), IMAGE)
    for exclusive in (True, False):
        case(
            f"avg_pool2d {options} {exclusive}",
            lambda x, options=options, exclusive=exclusive: F.avg_pool2d(x, exclusive=exclusive, **options),
            IMAGE,
        )
case("adaptive pooling", lambda x: (F.adaptive_avg_pool2d(x, 1), F.adaptive_avg_pool2d(x, (3, 4))), IMAGE)


def batch_norm(x, scale, bias, **options):
    mean, variance = paddle.full([4], 0.5), paddle.full([4], 2.0)
    return (
        F.batch_norm(x, mean, variance, scale.cast("float32"), bias.cast("float32"), **options),
        mean,
        variance,
    )


for shape, options in [
    (IMAGE, {"training": True}),
    (IMAGE, {}),
    ((6, 4), {"training": True}),
    ((2, 3, 5, 4), {"training": True, "data_format": "NHWC"}),
]:
    case(
        f"batch_norm {shape} {options}",
        lambda *arguments, options=options: batch_norm(*arguments, **options),
        shape,
        (4,),
        (4,),
    )
case("layer_norm", lambda x, w, b: F.layer_norm(x, [4, 5], w, b), X, (20,), (20,))
case("bare layer_norm", lambda x: F.layer_norm(x, 5), X)
case("group_norm", lambda x, w, b: F.group_norm(x, 2, weight=w, bias=b), IMAGE, (4,), (4,))
case(
    "group_norm with channels last",
    lambda x, w, b: F.group_norm(x, 3, weight=w, bias=b, data_format="NHWC"),
    IMAGE,
    (6,),
    (6,),
)

case("cross_entropy", F.cross_entropy, (4, 5), indices(1, 0, 4, 4))
case("ignored labels", lambda x, y: F.cross_entropy(x, y, ignore_index=4), (4, 5), indices(1, 0, 4, 4))
case("padded labels", F.cross_entropy, (4, 5), indices(1, -100, 4, 4))
case(
    "classes in the middle",
    lambda x, y: F.cross_entropy(x, y, axis=1, reduction="none"),
    (2, 5, 2),
    indices([1, 0], [4, 4]),
)
case("soft labels", lambda x, y: F.cross_entropy(x, F.softmax(y.detach()), soft_label=True), (4, 5), (4, 5))
case(
    "probabilities",
    lambda x, y: F.cross_entropy(F.softmax(x), y, use_softmax=False),
    (4, 5),
    indices(1, 0, 4, 4),
)
case(
    "dropout at inference",
    lambda x: F.dropout(x, 0.25, training=False, mode="downscale_in_infer"),
    X,
    gradients=False,
)
case("attention", F.scaled_dot_product_attention, (2, 3, 2, 8), (2, 5, 2, 8), (2, 5, 2, 8))
case(
    "masked attention",
    lambda q, k, v, mask: F.scaled_dot_product_attention(q, k, v, mask.detach()),
    (2, 3, 2, 8),
    (2, 5, 2, 8),
    (2, 5, 2, 8),
    (2, 1, 3, 5),
)
case(
    "causal attention in groups",
    lambda q, k, v: F.scaled_dot_product_attention(q, k, v, is_causal=True, enable_gqa=True),
    (2, 3, 4, 8),
    (2, 3, 2, 8),
    (2, 3, 2, 8),
)
