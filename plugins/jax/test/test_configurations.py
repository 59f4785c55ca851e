"""Seeded configurations of the operators with the most settings, against the CPU backend."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from comparing import check, generator, gradient
from jax import lax

seeds = pytest.mark.parametrize("seed", range(120))
pytestmark = pytest.mark.share(12)


def data(rng, shape, dtype=np.float32):
    """Small whole numbers: there are ties, and no sum is rounded."""
    return rng.integers(-4, 5, tuple(shape)).astype(dtype)


def ints(rng, low, high, count):
    return tuple(rng.integers(low, high, count).tolist())


def some(rng, items, count=None):
    return tuple(
        rng.permutation(list(items))[: rng.integers(len(items) + 1) if count is None else count].tolist()
    )


def with_gradient(function, *arguments):
    if arguments[0].dtype != np.float32:
        return check(function, *arguments)
    return check(lambda *x: (function(*x), gradient(function, arguments)(*x)), *arguments, tolerance=2e-4)


def indexing(rng):
    """An operand's shape, starts (some out of range), dimension numbers, slice sizes, the windows' shape."""
    shape = ints(rng, 1, 6, rng.integers(1, 5))
    batching = tuple(sorted(some(rng, range(len(shape)), rng.integers(min(len(shape), 3)))))
    free = [dim for dim in range(len(shape)) if dim not in batching]
    indexed, collapsed = some(rng, free, rng.integers(1, len(free) + 1)), tuple(sorted(some(rng, free)))
    sizes = [
        1 if dim in batching + collapsed else int(rng.integers(1, size + 1)) for dim, size in enumerate(shape)
    ]
    batch = list(ints(rng, 1, 5, len(batching) + rng.integers(3)))
    paired = some(rng, range(len(batch)), len(batching))
    for dim, own in zip(batching, paired, strict=True):
        batch[own] = shape[dim]
    starts = rng.integers(-1, [shape[dim] - sizes[dim] + 2 for dim in indexed], (*batch, len(indexed)))
    window = [sizes[dim] for dim in free if dim not in collapsed]
    offsets = tuple(sorted(some(rng, range(len(batch) + len(window)), len(window))))
    result = [(window if dim in offsets else batch).pop(0) for dim in range(len(batch) + len(window))]
    starts = starts.astype(rng.choice(["int32", "int32", "int8", "uint32"]))
    return shape, starts, (offsets, collapsed, indexed, batching, paired), sizes, result


@seeds
def test_gather(seed):
    rng = generator(seed)
    shape, starts, numbers, sizes, _ = indexing(rng)
    mode, is_constant = rng.choice(["clip", "fill", "promise_in_bounds"]), seed % 4 == 0

    def gather(x, given):
        return lax.gather(
            x, starts if is_constant else given, lax.GatherDimensionNumbers(*numbers), sizes, mode=mode
        )

    with_gradient(
        gather, data(rng, shape, rng.choice(["float32", "float32", "uint32", "complex64", "bool"])), starts
    )


@seeds
def test_scatter(seed):
    rng = generator(("scatter", seed))
    shape, starts, numbers, _, windows = indexing(rng)
    scatter = [lax.scatter, lax.scatter_add, lax.scatter_mul, lax.scatter_min, lax.scatter_max][seed % 5]
    dtype, is_constant = rng.choice(["float32", "int32", "uint16"]), seed % 4 == 0
    # Which of several updates of one place stays is open, so they are all alike.
    updates = np.full(windows, 9, dtype) if scatter is lax.scatter else data(rng, windows, dtype)

    def scattered(x, given, y):
        return scatter(
            x, starts if is_constant else given, y, lax.ScatterDimensionNumbers(*numbers), mode="drop"
        )

    check(scattered, data(rng, shape, dtype), starts, updates)


@seeds
def test_convolution(seed):
    rng = generator(("convolution", seed))
    count, (features, batches) = rng.choice([0, 1, 1, 2, 2, 2, 3]), [(1, 1), (1, 1), (2, 1), (1, 2)][seed % 4]
    inputs, outputs, batch = ints(rng, 1, 4, 3)
    lhs = [batch * batches, inputs * features, *ints(rng, 4, 8, count)]
    rhs = [outputs * features * batches, inputs, *ints(rng, 1, 4, count)]
    orders = [some(rng, range(count + 2), count + 2) for _ in range(3)]
    strides, spreads, dilations = (ints(rng, 1, rng.choice([2, 4]), count) for _ in range(3))
    edges = [ints(rng, -1, 4, 2) for _ in range(count)]
    dtype = "int32" if seed % 7 == 0 else "float32"

    def convolve(x, kernel):
        numbers = lax.ConvDimensionNumbers(*orders)
        return lax.conv_general_dilated(
            x, kernel, strides, edges, spreads, dilations, numbers, features, batches
        )

    shapes = (
        [shape[order.index(dim)] for dim in range(count + 2)]
        for shape, order in zip((lhs, rhs), orders, strict=False)
    )
    with_gradient(convolve, *(data(rng, shape, dtype) for shape in shapes))


@seeds
def test_window(seed):
    rng = generator(("window", seed))
    rank, is_plain = rng.integers(1, 5), seed % 3 > 0
    sizes, strides = ints(rng, 1, 4, rank), ints(rng, 1, 3, rank)
    spreads, dilations = (ints(rng, 1, 2 if is_plain else 3, rank) for _ in range(2))
    edges = [ints(rng, 0, size, 2) if is_plain else ints(rng, -1, 3, 2) for size in sizes]
    start, combine = [
        (0, lax.add),
        (-np.inf, lax.max),
        (np.inf, lax.min),
        (1, lax.mul),
        (0, lambda a, b: a + b),
    ][seed % 5]

    def pool(x):
        return lax.reduce_window(x, np.float32(start), combine, sizes, strides, edges, spreads, dilations)

    (with_gradient if is_plain and seed % 5 < 3 else check)(pool, data(rng, ints(rng, 3, 7, rank)))


@seeds
def test_views_and_products(seed):
    """Operands in any layout, with broadcast dimensions and with more than CANN's 8."""
    rng = generator(("views", seed))
    rank = rng.choice([2, 3, 4, 6, 10])
    shape, order = ints(rng, 1 + (rank > 4), 5 if rank <= 4 else 3, rank), some(rng, range(rank), rank)
    dims, dtype = some(rng, range(rank)), rng.choice(["float32", "int16", "complex64", "uint32", "bfloat16"])
    edges = [(*ints(rng, -1, 2, 1), *ints(rng, 0, 2, 2)) if dim < 3 else (0, 0, 0) for dim in range(rank)]
    inner = some(rng, dims)
    batch = tuple(dim for dim in range(rank) if dim not in dims)

    def combine(x, y, z):
        x = x.transpose(np.argsort(order))
        mixed, wide = x * y + z, jnp.broadcast_to(y, shape)
        results = [mixed.sum(dims, dtype), jnp.flip(mixed, dims), jnp.concatenate([x, wide], order[0])]
        results += [wide.sum(dims, dtype), lax.pad(x, z.ravel()[0], edges), x.reshape(shape[::-1])]
        return [*results, lax.dot_general(x, wide, ((inner, inner), (batch, batch)))]

    thin = [[size if rng.random() < 0.6 else 1 for size in shape] for _ in range(2)]
    dtype = jax.dtypes.canonicalize_dtype(jnp.dtype(dtype))
    arguments = [data(rng, each, dtype) for each in ([shape[dim] for dim in order], *thin)]
    check(combine, *(np.sign(x) if dtype == jnp.bfloat16 else x for x in arguments))
