"""The functions of the sweep. Each has a maker for every argument, which takes a random generator."""

from functools import partial
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax, nn


class Case(NamedTuple):
    function: object
    makers: tuple
    has_gradient: bool
    tolerance: float | None


CASES = {}

# Patterns of tests, with why each is refused. Any other difference fails the sweep.
REFUSED = {
    "jnp.linalg.eigvals/*": "JAX has eig only for the CPU and for GPUs",
}
# JAX itself, or its CPU backend, has none for these.
WITHOUT_BFLOAT16 = r"linalg\.(?!norm|matrix_power|triangular_solve)|\.rfft|angle"


def normal(*shape):
    return lambda rng: rng.standard_normal(shape, np.float32)


def between(low, high, shape=(3, 5)):
    return lambda rng: rng.uniform(low, high, shape).astype(np.float32)


def integers(low, high, *shape):
    return lambda rng: rng.integers(low, high, shape, np.int32)


def definite(rng):
    root = rng.standard_normal((5, 5), np.float32)
    return root @ root.T + np.diag(np.arange(1, 6, dtype=np.float32))


def ascending(rng):
    return np.sort(rng.standard_normal(9, np.float32))


def flags(rng):
    return rng.random((3, 5)) < 0.5


M, V, T, IMAGES = normal(3, 5), normal(7), normal(2, 3, 4), normal(2, 7, 6, 4)
POSITIVE, UNIT, INTS, COUNTS = (
    between(0.2, 4),
    between(-0.9, 0.9),
    integers(-50, 50, 3, 5),
    integers(1, 9, 3, 5),
)
MODULES = {"jnp": jnp, "lax": lax, "nn": nn, "jax": jax}


def case(name, function, *makers, grad=True, tolerance=None):
    assert name not in CASES
    CASES[name] = Case(function, makers, grad, tolerance)


def each(
    module,
    names,
    *makers,
    grad=True,
    tolerance=None,
    call=lambda function, *values: function(*values),
    **settings,
):
    for name in names.split():
        function = MODULES[module.split(".")[0]]
        for part in [*module.split(".")[1:], name]:
            function = getattr(function, part)
        bound = partial(call, partial(function, **settings))
        case(f"{module}.{name}", bound, *makers, grad=grad, tolerance=tolerance)


def given(*more):
    """For `each`: further positional arguments."""
    return lambda function, *values: function(*values, *more)


def listed(function, *values):
    return function(values)


# Element by element.
each(
    "jnp", "abs negative exp exp2 expm1 sin cos tanh sinh cosh arctan arcsinh square sinc cbrt deg2rad i0", M
)
each("jnp", "floor ceil round trunc sign nan_to_num", between(-4, 4))
each("jnp", "log log2 log10 log1p sqrt reciprocal", POSITIVE)
each("jnp", "arcsin arccos arctanh tan", UNIT)
each("jnp", "arccosh", between(1.1, 5))
each("jnp", "isnan isinf isfinite signbit frexp spacing", M, grad=False)
each("jnp", "add subtract multiply maximum minimum fmax arctan2 hypot logaddexp logaddexp2 copysign", M, M)
each("jnp", "divide remainder fmod floor_divide heaviside", M, POSITIVE)
each("jnp", "power float_power", POSITIVE, M)
each(
    "jnp",
    "equal not_equal less less_equal greater greater_equal isclose allclose nextafter",
    M,
    M,
    grad=False,
)
each("jnp", "logical_and logical_or logical_xor", flags, flags, grad=False)
each(
    "jnp",
    "bitwise_and bitwise_or bitwise_xor left_shift right_shift gcd lcm divmod",
    INTS,
    COUNTS,
    grad=False,
)
each("jnp", "invert bitwise_count", INTS, grad=False)
each("jnp", "ldexp", M, COUNTS)
each("jnp", "where", flags, M, M)
each("jnp", "clip", M, min=-0.5, max=0.7)
each("lax", "erf erfc logistic bessel_i0e bessel_i1e", M)
each("lax", "erf_inv", UNIT)
each("lax", "rsqrt lgamma digamma", POSITIVE)
each("lax", "igamma igammac", POSITIVE, POSITIVE, tolerance=1e-4)
each("lax", "zeta", between(1.5, 4), POSITIVE, grad=False)
each("lax", "betainc", POSITIVE, POSITIVE, between(0.1, 0.9), grad=False, tolerance=1e-4)
each("lax", "integer_pow", POSITIVE, y=-3)
each("lax", "round", between(-4, 4))
each("lax", "clamp", between(-1, 0), M, between(0, 1))
each("lax", "select_n", integers(0, 3, 3, 5), M, M, M)
each("lax", "div rem shift_right_logical", INTS, COUNTS, grad=False)
each("lax", "clz population_count", INTS, grad=False)
each("lax", "reduce_precision", M, exponent_bits=5, mantissa_bits=4)
each("lax", "convert_element_type", between(-99, 99), new_dtype=jnp.int8, grad=False)
each("lax", "bitcast_convert_type", M, new_dtype=jnp.uint8, grad=False)
each("lax", "optimization_barrier", M)
each(
    "nn",
    "relu relu6 sigmoid softplus sparse_plus sparse_sigmoid soft_sign silu mish log_sigmoid leaky_relu",
    between(-7, 7),
)
each("nn", "hard_sigmoid hard_silu hard_tanh elu celu selu gelu squareplus", between(-4, 4))
each("nn", "softmax log_softmax logsumexp standardize glu", T)
each("nn", "one_hot", integers(-1, 6, 7), num_classes=5, grad=False)
each(
    "nn", "dot_product_attention", normal(2, 5, 4, 8), normal(2, 5, 2, 8), normal(2, 5, 2, 8), is_causal=True
)
case("nn.gelu-exact", partial(nn.gelu, approximate=False), between(-4, 4))
case("nn.softmax-masked", lambda x, mask: nn.softmax(x, 0, where=mask), M, flags)

# Reductions and order.
each("jnp", "sum prod mean max min var std ptp nansum nanmax nanmean median", T, axis=(0, 2))
each("jnp", "argmax argmin nanargmax count_nonzero argsort", T, axis=1, grad=False)
each("jnp", "any all packbits", flags, axis=0, grad=False)
each("jnp", "cumsum cumprod nancumsum sort diff gradient average", T, axis=1)
each("jnp", "cov corrcoef trapezoid unwrap", M)
each("jnp", "quantile percentile", M, q=np.float32([0.3, 0.8]), axis=1)
each("jnp", "partition", M, kth=2)
each("jnp", "lexsort", integers(0, 3, 3, 9), grad=False)
each("jnp", "unique", integers(0, 6, 12), size=7, return_counts=True, return_inverse=True, grad=False)
each("jnp", "nonzero argwhere", flags, size=9, grad=False)
each("jnp", "bincount", integers(0, 6, 7), V, length=5)
each("jnp", "histogram", normal(40), bins=5, grad=False)
each("jnp", "searchsorted", ascending, V, grad=False)
each("jnp", "digitize", V, ascending, grad=False)
each("jnp", "interp", V, ascending, normal(9), tolerance=1e-4)
each("jnp", "isin", COUNTS, integers(1, 9, 4), grad=False)
each("lax", "cummax cummin cumlogsumexp cumsum", T, axis=2, reverse=True)
each("lax", "top_k approx_max_k", M, k=2)
each("lax", "sort_key_val", COUNTS, M)
each("lax", "reduce_xor reduce_or", INTS, axes=(1,), grad=False)
case("lax.sort", lambda *values: lax.sort(values, 0, num_keys=2), integers(0, 2, 3, 5), M, M)
case("lax.reduce", lambda x: lax.reduce(x, x.dtype.type(0), lambda a, b: a + b + a * b, (0, 1)), UNIT)
case("lax.associative_scan", partial(lax.associative_scan, jnp.matmul), normal(5, 2, 2))

# Products.
each("jnp", "matmul dot", T, normal(4, 5))
each("jnp", "inner vdot outer kron vecdot", M, M)
each("jnp", "tensordot", T, normal(4, 2, 5), axes=((0, 2), (1, 0)))
each("jnp", "cross", normal(4, 3), normal(4, 3))
each("jnp", "convolve correlate polyval polymul", normal(4), V)
each("lax", "batch_matmul", T, normal(2, 4, 3))
case("jnp.einsum", partial(jnp.einsum, "bqhd,bkhd,k->bhq"), normal(2, 3, 4, 5), normal(2, 7, 4, 5), V)
case(
    "lax.dot_general",
    partial(lax.dot_general, dimension_numbers=(([0], [2]), ([2], [0]))),
    T,
    normal(4, 5, 2),
)
each("lax", "ragged_dot", normal(5, 3), T, integers(1, 3, 2))
each("lax", "conv", normal(2, 3, 8), normal(4, 3, 3), window_strides=(2,), padding="SAME")
each("lax", "conv_transpose", IMAGES, normal(3, 2, 4, 3), strides=(2, 2), padding="SAME")
each(
    "lax",
    "conv_general_dilated_patches",
    normal(2, 2, 5, 4),
    filter_shape=(2, 3),
    window_strides=(1, 1),
    padding="VALID",
)
each(
    "lax", "conv_general_dilated", IMAGES, normal(3, 3, 2, 6),
    window_strides=(1, 1), padding="SAME", feature_group_count=2, dimension_numbers=("NHWC", "HWIO", "NHWC"),
)  # fmt: skip
for pool, start, combine in (("max", -np.inf, lax.max), ("min", np.inf, lax.min), ("sum", 0.0, lax.add)):
    window = {"window_dimensions": (1, 3, 2, 1), "window_strides": (1, 2, 2, 1), "padding": "SAME"}
    case(
        f"lax.reduce_window-{pool}",
        partial(lax.reduce_window, init_value=start, computation=combine, **window),
        IMAGES,
    )

# Shapes and indices.
each("jnp", "transpose ravel flip rot90 tril triu diagonal trace diag fliplr", M)
each("jnp", "vander diagflat", normal(4))
each("jnp", "concatenate stack hstack dstack", M, M, call=listed)
each("jnp", "meshgrid append", V, V)
each(
    "jnp",
    "reshape broadcast_to resize tile",
    normal(1, 6),
    call=lambda f, x: f(x, (2, 6) if f.func is not jnp.reshape else (2, 3)),
)
each("jnp", "swapaxes moveaxis roll repeat", T, call=given(2, 1))
each("jnp", "split", T, call=given(2, 2))
each("jnp", "delete", M, call=given(1, 1))
each("jnp", "insert", M, call=given(1, 2.5, 1))
each("jnp", "take", T, integers(-4, 4, 2, 3), axis=2)
each("jnp", "take_along_axis", M, integers(0, 5, 3, 2), axis=1)
each("jnp", "put_along_axis", M, integers(0, 5, 3, 1), normal(3, 1), axis=1, inplace=False)
each("jnp", "choose", integers(0, 3, 5), M, mode="clip")
each("jnp", "compress", lambda rng: rng.random(7) < 0.5, V, size=4)
each("jnp", "unravel_index", integers(0, 24, 5), shape=(2, 3, 4), grad=False)
each("jnp", "linspace", normal(), normal(), num=6)
for mode in ("constant", "edge", "reflect", "wrap", "mean"):
    case(f"jnp.pad-{mode}", partial(jnp.pad, pad_width=((1, 2), (3, 0)), mode=mode), M)
each("lax", "pad", M, normal(), padding_config=((1, -1, 2), (-2, 3, 1)))
each("lax", "slice", T, call=given((0, 1, 0), (2, 3, 4), (1, 1, 3)))
each("lax", "rev", T, dimensions=(0, 2))
each("lax", "dynamic_slice", T, integers(-1, 4, 3), slice_sizes=(1, 2, 2))
each("lax", "dynamic_update_slice", T, normal(1, 2, 2), integers(-1, 4, 3))
each("lax", "dynamic_index_in_dim", T, integers(0, 3), axis=1)
case(
    "jnp.ndarray.at.get",
    lambda x, i, j: x.at[i, :, j].get(mode="fill", fill_value=9),
    T,
    *[integers(-3, 5, 6)] * 2,
)
for how in ("set", "add", "subtract", "multiply", "min", "max"):
    # With repeated indices, `set` may keep any update, and JAX cannot differentiate `multiply`.
    is_unique = how in ("set", "multiply")
    case(
        f"jnp.ndarray.at.{how}",
        lambda x, i, y, how=how, is_unique=is_unique: getattr(x.at[:, i], how)(y, unique_indices=is_unique),
        M,
        (lambda rng: rng.permutation(7)[:4].astype(np.int32)) if is_unique else integers(-2, 7, 4),
        normal(3, 4),
    )
case("jnp.ndarray.at.apply", lambda x, i: x.at[i].apply(jnp.sin), V, integers(0, 9, 8), grad=False)
each("jax.ops", "segment_sum segment_max", normal(7, 2), integers(0, 4, 7), num_segments=3)

# Control flow.
case("lax.scan", partial(lax.scan, lambda c, x: (jnp.tanh(c * x + 1), c.sum()), reverse=True), normal(5), M)
case("lax.map", partial(lax.map, jnp.cumsum), M)
case(
    "lax.fori_loop", partial(lax.fori_loop, 1, 4, lambda i, x: x.at[i].mul(x[i - 1], unique_indices=True)), V
)
case(
    "lax.while_loop",
    partial(lax.while_loop, lambda x: x.sum() < 200, lambda x: x * 1.5),
    POSITIVE,
    grad=False,
)
case("lax.cond", lambda x: lax.cond(x.sum() > 0, jnp.sin, lambda x: x[::-1], x), M)
case("lax.switch", lambda i, x: lax.switch(i, [jnp.exp, lambda x: x, jnp.zeros_like], x), integers(-1, 4), M)
case("jax.checkpoint", jax.checkpoint(lambda x: jnp.sin(x @ x.T)), M)

# Transforms and linear algebra.
each("jnp.fft", "fft ifft rfft irfft fft2 rfftn hfft", normal(3, 6))
each("jnp.linalg", "norm qr svdvals pinv", M, tolerance=1e-4)
each("jnp.linalg", "cholesky inv det slogdet eigvalsh cond", definite, tolerance=2e-4)
each("jnp.linalg", "solve", definite, normal(5, 2), tolerance=1e-4)
each("jnp.linalg", "matrix_power", normal(3, 3), n=3)
each("jnp.linalg", "eigvals", definite, grad=False)
each("lax.linalg", "lu", normal(4, 4), tolerance=1e-4)
each("lax.linalg", "triangular_solve", definite, M, lower=True, transpose_a=True)
# The sign of each vector is arbitrary.
case(
    "jnp.linalg.svd",
    lambda x: jax.tree.map(jnp.abs, jnp.linalg.svd(x, full_matrices=False)),
    M,
    tolerance=1e-3,
)
case("jnp.linalg.eigh", lambda x: jax.tree.map(jnp.abs, jnp.linalg.eigh(x)), definite, tolerance=1e-3)
case("jnp.angle", lambda x, y: jnp.angle(jnp.exp(lax.complex(x, y)) + 2), M, M)
