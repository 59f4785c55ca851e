"""Where XLA's semantics and the kernels' differ, other dtypes than float32, and what is refused."""

from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from comparing import check, generator, gradient, run_on
from jax import lax, random
from processes import run

INTEGERS = ["int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64"]
FLOATS = ["float16", "bfloat16", "float32", "float64"]
SPECIAL = [np.nan, -np.inf, np.inf, 0.0, -0.0, 0.5, -0.5, 1, -1, 1.5, 2.5, -2.5, 0.4999, 1e-3, 3, -7.25, 300]


@pytest.fixture
def dtype(request):
    """With 64-bit types turned on if it is one."""
    with jax.enable_x64(request.param in ("int64", "uint64", "float64", "complex128")):
        yield jnp.dtype(request.param)


def dtypes(*names):
    return pytest.mark.parametrize("dtype", names, indirect=True)


def samples(dtype):
    if dtype.kind == "b":
        return np.array([True, False, False, True, True])
    if dtype.kind not in "iu":
        return np.array(SPECIAL).astype(dtype)
    info = np.iinfo(dtype)
    ends = [info.min, info.min + 1, info.max, info.max - 1, info.max // 2 + 1, info.max // 3]
    return np.append(
        np.array(ends, dtype), np.array([0, 1, 2, -1, -2, 7, -7, info.bits - 1, info.bits]).astype(dtype)
    )


def pairs(dtype):
    return np.meshgrid(samples(dtype), samples(dtype))


def by_name(names, *arguments):
    return {name: getattr(lax, name)(*arguments) for name in names.split()}


COMPARISONS = "eq ne lt le gt ge max min"


@pytest.mark.share(2)
@dtypes(*INTEGERS)
def test_integer_arithmetic(dtype):
    binary = (
        f"add sub mul div rem {COMPARISONS} shift_left shift_right_logical shift_right_arithmetic bitwise_xor"
    )
    unary = "neg sign bitwise_not clz population_count" + " abs" * (dtype.kind == "i")

    def compute(x, y, numbers):
        with_numbers = [(by_name(binary, x[0], n), by_name(binary, n, x[0])) for n in numbers]
        folded = by_name(binary, numbers[:, None], numbers[None])
        return by_name(binary, x, y), by_name(unary, x), with_numbers, folded, x @ y, x**3

    check(compute, *pairs(dtype), constants=[samples(dtype)[[0, 2, 6, 9, 11, 14]]])


@pytest.mark.share(2)
@dtypes(*FLOATS)
def test_special_values(dtype):
    unary = "neg abs sign floor ceil round is_finite exp expm1 log log1p sqrt rsqrt cbrt tanh"
    unary += " logistic sin cos erf erfc erf_inv asin acos atan sinh cosh asinh acosh atanh"
    binary = f"add sub mul div rem pow atan2 nextafter {COMPARISONS}"

    def compute(x, y, numbers):
        with_numbers = [(by_name(binary, x[0], n), by_name(binary, n, x[0])) for n in numbers]
        results = by_name(binary, x, y), by_name(unary, x[0]), by_name(unary, numbers), with_numbers
        # The tolerance takes -0 for 0.
        signed = by_name("add sub mul div rem pow atan2", x, y), by_name(unary, x[0])
        signs = jax.tree.map(lambda each: jnp.signbit(each) & (each == 0), signed)
        return results, signs, jnp.rint(x), lax.clamp(y, x, y.T + 1)

    check(compute, *pairs(dtype), constants=[samples(dtype)[[0, 1, 3, 5]]])


@pytest.mark.share(3)
@dtypes("bool", *INTEGERS, *FLOATS)
def test_conversions(dtype):
    x = samples(dtype)
    if jnp.issubdtype(dtype, jnp.floating):
        with np.errstate(over="ignore"):
            x = np.append(
                x,
                np.array([2.0**n * s for n in (7, 8, 15, 16, 31, 32, 63, 64) for s in (1, -1)]).astype(dtype),
            )
    with jax.enable_x64():
        check(lambda x: {name: lax.convert_element_type(x, name) for name in ["bool", *INTEGERS, *FLOATS]}, x)


def test_bitcasts_and_reduced_precision():
    def compute(x):
        narrow = lax.bitcast_convert_type(x, jnp.uint8)
        again = lax.bitcast_convert_type(narrow.ravel()[1:9].reshape(2, 4), jnp.int32)
        formats = [(5, 10), (8, 7), (4, 3), (2, 0), (8, 23), (3, 23)]
        return (
            narrow,
            again,
            narrow.T[:, :2].view(jnp.uint16),
            [lax.reduce_precision(x, *each) for each in formats],
        )

    check(
        compute, np.array([*SPECIAL, 65519, 65520, 1e-5, 6.2e-5, 1.00390625, 3e38], np.float32), tolerance=0
    )


@pytest.mark.share(3)
@dtypes("bool", *INTEGERS, *FLOATS)
def test_reductions_and_order_with_ties(dtype):
    rng = generator(dtype)
    x = rng.choice(samples(dtype), (6, 9))

    def compute(x, i):
        results = [
            f(x, 1) for f in (jnp.max, jnp.min, jnp.argmax, jnp.argmin, jnp.sort, jnp.argsort, jnp.any)
        ]
        results += [jnp.argsort(x, 0, descending=True), lax.sort((x, x[::-1], x + x), num_keys=2)[:2]]
        results += [x[i], x[i, i], x.at[i].max(x), x.at[i].min(x), x.at[i[0], 2:].set(x[0, :7]), jnp.flip(x)]
        if dtype.kind != "b":
            results += [lax.top_k(x, 4), lax.cummax(x, 1), lax.cummin(x, 0, reverse=True)]
        if dtype.kind in "biu":
            results += [x @ x.T, lax.reduce_and(x, (0,))]
        if dtype.kind in "iu":
            results += [f(x, 0, dtype) for f in (jnp.sum, jnp.prod, jnp.cumsum, jnp.cumprod)]
            results += [x.at[i].add(x)]
        return results

    check(compute, x, np.array([1, 7, 1, -1, -9, 4], np.int32))


@pytest.mark.share(2)
@dtypes("float16", "bfloat16", "float64")
def test_layers_in_other_precisions(dtype):
    def layers(x, kernel):
        y = lax.conv(x, kernel, (1, 1), "SAME")
        y = lax.reduce_window(y, dtype.type(0), lax.add, (1, 1, 2, 2), (1, 1, 2, 2), "VALID")
        return jax.nn.log_softmax(jnp.tanh(y.reshape(2, -1)) @ x.reshape(-1, 12)[:12] / 4)

    def compute(x, kernel):
        wide = jnp.matmul(x, x, preferred_element_type=jnp.promote_types(dtype, jnp.float32))
        pooled = gradient(
            lambda x: lax.reduce_window(x, -np.inf, lax.max, (1, 1, 2, 2), (1,) * 4, "SAME"), [x]
        )(x)
        return layers(x, kernel), gradient(layers, [x, kernel])(x, kernel), wide, pooled

    rng = generator(dtype)
    x, kernel = (rng.uniform(-0.4, 0.4, shape).astype(dtype) for shape in ((2, 6, 4, 4), (3, 6, 3, 3)))
    check(compute, x, kernel)


@pytest.mark.share(2)
@dtypes("complex64", "complex128")
def test_complex_numbers(dtype):
    unary = "neg abs sign exp expm1 log log1p sqrt rsqrt sin cos tan tanh logistic"
    unary += " conj real imag sinh asin square"

    def compute(x, y):
        results = [
            by_name(unary, x),
            by_name("add sub mul div pow eq ne max", x, y),
            x @ y.T,
            x.sum(0),
            x.prod(1),
        ]
        results += [
            jnp.cumsum(x, 1),
            jnp.sort(x),
            x.at[jnp.argmax(y.real, 1)].add(y),
            x.T.real.astype(jnp.int32),
        ]
        return (
            results,
            jnp.linalg.qr(x),
            jnp.linalg.cholesky(x @ x.T.conj() + 9 * jnp.eye(4)),
            jnp.linalg.solve(x, y),
        )

    x, y = (generator(seed).uniform(-1.2, 1.2, (4, 4, 2)) @ np.array([1, 1j]) for seed in range(2))
    check(compute, x.astype(dtype), y.astype(dtype), tolerance=1e-4 if dtype == np.complex64 else 1e-10)


def test_constants_of_every_spelling():
    many = np.linspace(-3, 3, 300)
    constants = [np.array([np.nan, -np.inf, 0.1]), many, np.full(3, 2.3)]
    constants = [
        each.astype(dtype) for each in constants for dtype in (jnp.bfloat16, np.float16, np.complex64)
    ]
    check(
        lambda x: [jnp.where(x, each, 0) for each in [*constants, many > 1, many * 1j]], np.True_, tolerance=0
    )


def test_empty_arrays():
    def compute(x, y, i):
        results = [
            x + 1,
            x.sum(0),
            x.prod(),
            x.max(0, initial=2),
            x.T @ x,
            x @ y,
            jnp.concatenate([x, y]),
            y[i],
        ]
        results += [
            jnp.pad(x, 1, constant_values=3),
            y.at[i].set(x),
            jnp.sort(x),
            jnp.cumsum(x, 0),
            jnp.all(x > 0),
        ]
        results += [
            jnp.linalg.svd(x),
            jnp.linalg.qr(x.T, "complete"),
            jnp.linalg.eigh(x @ x.T),
            lax.top_k(y, 0),
        ]
        results += [lax.dynamic_update_slice(y, x, (1, 0)), lax.scan(lambda c, r: (c + r, r), y[0], x)]
        results += [
            lax.scan(lambda c, r: (c, r + c.sum()), x, y),
            lax.cond(y.sum() > 0, lambda: (x, 1), lambda: (x, 2)),
        ]
        return results, lax.conv(x.T[None], y[..., None], (1,), [(1, 1)]), jax.grad(lambda y: y[i].sum())(y)

    check(compute, np.zeros((0, 3), np.float32), np.eye(3, dtype=np.float32), np.zeros(0, np.int32))


@pytest.mark.share(2)
@dtypes("int8", "uint8", "int32", "uint32", "int64", "uint64")
def test_indices_at_the_ends_of_their_type(dtype):
    def compute(x, i):
        starts, numbers = i[:, None], lax.GatherDimensionNumbers((1,), (), (0,))
        results = [lax.gather(x, starts, numbers, (3,), mode=mode) for mode in ("clip", "promise_in_bounds")]
        for scatter in (lax.scatter, lax.scatter_add, lax.scatter_min):
            numbers = lax.ScatterDimensionNumbers((1,), (), (0,))
            results += [
                scatter(x, each, -jnp.ones((len(each), 3), x.dtype), numbers)
                for each in (starts, starts[2:3])
            ]
        for start in i[:4]:
            results += [lax.dynamic_slice(x, [start], [4]), lax.dynamic_update_slice(x, -x[:4], [start])]
        return results, lax.switch(i[2], [jnp.sin, jnp.abs, jnp.negative], x)

    check(compute, np.arange(100, dtype=np.float32), samples(dtype))


def test_scatters_that_skip_every_update():
    def compute(x, i, y):
        return x.at[i].set(y), x.at[i].max(y), x.at[i].mul(y, unique_indices=True), x.at[i].apply(jnp.exp)

    check(compute, np.array([np.nan, 1, -np.inf], np.float32), np.array([3, -7]), np.float32([np.inf, 2]))


def test_more_dimensions_than_the_kernels_take():
    def compute(x, i):
        ones, starts = (1,) * 7, (i[0],) * 9
        results = [f(x, 3) for f in (jnp.sort, jnp.argsort, jnp.argmax, jnp.cumsum, jnp.prod, jax.nn.softmax)]
        results += [
            x[:, i],
            x[i, :, i],
            x[(i,) * 9],
            x.at[:, i].add(1),
            x.at[i, :, i].set(0),
            x.at[i].max(x[:1]),
        ]
        results += [
            lax.dynamic_slice(x, starts, (1, 2, *ones)),
            lax.dynamic_update_slice(x, -x[:1, 1:], starts),
        ]
        pooled = gradient(
            lambda x: lax.reduce_window(x, -np.inf, lax.max, (2, 2, *ones), (1,) * 9, "SAME"), [x]
        )
        return results, lax.top_k(x, 1), pooled(x), jnp.fft.fft(x)

    check(compute, generator("rank").standard_normal((2,) * 9, np.float32), np.array([1, 0, 2], np.int32))


def test_windows_and_normalizations_of_special_values():
    def compute(x):
        pools = [
            partial(
                lax.reduce_window,
                init_value=start,
                computation=combine,
                window_dimensions=(1, 3),
                window_strides=(1, 2),
                padding="SAME",
            )
            for start, combine in ((-np.inf, lax.max), (np.inf, lax.min), (0.0, lax.add))
        ]
        functions = [*pools, jax.nn.softmax, jax.nn.log_softmax, jax.nn.standardize, jax.nn.gelu, jax.nn.silu]
        results = [f(x) for f in functions], x @ x.T, jnp.cumsum(x, 1), jnp.cumprod(x, 1)
        # Which element a window picks is open when it has NaN, or nothing above its padding.
        return results, [gradient(f, [x])(x) for f in functions[2:]]

    rows = [
        [1, np.nan, 2, 3, 0],
        [-np.inf] * 5,
        [np.inf] * 5,
        [0, -np.inf, 4, 4, -np.inf],
        [np.inf, 1, -1, 0, 9],
    ]
    check(compute, np.array(rows, np.float32))


@pytest.mark.parametrize("hidden", [-1e9, float(np.finfo(np.float32).min)])
def test_attention_with_a_query_that_sees_no_key(hidden):
    def compute(q, k, v, mask):
        scores = jnp.einsum("bqhd,bkhd->bhqk", q, k) / 4
        masked = jnp.where(mask, scores, hidden), scores + jnp.where(mask, 0, hidden)
        return [jnp.einsum("bhqk,bkhd->bqhd", jax.nn.softmax(each), v) for each in masked]

    operands = generator("attention").standard_normal((3, 2, 5, 3, 16), np.float32)
    check(compute, *operands, np.tri(5, k=-1, dtype=bool))


def test_a_checkpoint_saves_memory():
    def layer(x):
        for _ in range(8):
            x = jnp.sin(x)
        return x

    def scratch(layer):
        function = jax.jit(jax.grad(lambda x: layer(layer(layer(layer(x)))).sum()))
        return function.lower(np.ones(1 << 14, np.float32)).compile().memory_analysis().temp_size_in_bytes

    assert scratch(jax.checkpoint(layer)) < scratch(layer) / 2


def test_loops_that_swap_and_alias_their_state():
    def compute(x, y, count):
        def step(i, state):
            a, b, c, fixed = state
            return b, a.T, c[::-1].at[i].add(a[i] + fixed[0]), fixed

        state = x, y, x, y
        loops = [
            lax.fori_loop(start, stop, step, state) for start, stop in ((0, 0), (2, 3), (-2, 5), (0, count))
        ]
        nested = lax.scan(lambda c, r: (lax.fori_loop(0, count, lambda i, c: c + r * i, c), c), x[0], y)
        strided = lax.while_loop(lambda s: s[0] < 10, lambda s: (s[0] + 3, s[1] + x[s[0]]), (-1, y[0]))
        branch = lax.scan(
            lambda c, r: (lax.cond(r[0] > 0, lambda: c, lambda: c.at[1].set(r[1]) * 2), c), y[0], x
        )
        return loops, nested, strided, branch, x, y

    check(compute, *generator("loops").standard_normal((2, 3, 3), np.float32), np.int32(3))


def test_long_iotas_and_transforms():
    def compute(x):
        steps = jnp.arange(1000)
        spectra = [jnp.fft.fft(x, n) / n for n in (131, 360)]
        return (
            spectra,
            jnp.fft.irfft(x, 263),
            x[steps % 300],
            steps.astype(jnp.uint8),
            jnp.tril(jnp.outer(x, x)),
        )

    check(compute, generator("long").standard_normal(300, np.float32))


def test_factorizations_of_unfit_matrices():
    def compute(x):
        broken = x.at[0, 0].set(np.nan)
        return (
            jnp.linalg.cholesky(x),
            jnp.linalg.svdvals(broken),
            jnp.linalg.qr(x * 0),
            jnp.linalg.eigvalsh(x),
        )

    check(compute, np.array([[1, 2, 0], [2, 1, 0], [0, 0, 1]], np.float32))


@pytest.mark.parametrize("kind", ["threefry2x32", "rbg"])
def test_random_bits_are_those_of_the_cpu(kind):
    def draw(seed):
        first, second = random.split(random.fold_in(random.key(seed, impl=kind), 7))
        results = [random.bits(first, (3, 7), dtype) for dtype in ("uint8", "uint32")]
        results += [
            random.uniform(first, (301,)),
            random.randint(second, (9,), -5, 1000),
            random.key_data(second),
        ]
        return results, random.bernoulli(second, 0.3, (20,)), random.permutation(first, 20)

    check(draw, np.int32(42), tolerance=0)


@pytest.mark.share(3)
@pytest.mark.parametrize(
    "name",
    ["normal", "gumbel", "exponential", "truncated_normal", "categorical", "gamma", "poisson", "choice"],
)
def test_distributions(name):
    settings = {
        "truncated_normal": (-2, 2),
        "categorical": (np.arange(4.0),),
        "gamma": (0.7,),
        "poisson": (4.0,),
    }
    settings |= {"choice": (9,)}
    check(
        lambda seed: getattr(random, name)(random.key(seed), *settings.get(name, ()), shape=(16,)),
        np.int32(3),
    )


@pytest.mark.sim
def test_a_chip_without_a_cosine():
    program = """
        x = np.float32([0, 1e-20, np.pi / 2, -np.pi, 3e38, np.inf, np.nan, *np.linspace(-9, 9, 99)])
        with np.errstate(invalid="ignore"):
            np.testing.assert_allclose(jnp.cos(x), np.cos(np.float64(x)), rtol=1e-6)
            np.testing.assert_allclose(jnp.tan(x), np.tan(np.float64(x)), rtol=1e-6)
    """
    run(program, ASCEND_SIM_SOC="Ascend950PR_9599")


def test_a_program_for_a_mesh_of_one():
    mesh = jax.sharding.Mesh(jax.devices("npu")[:1], ("x",))
    spec = jax.sharding.PartitionSpec("x")

    def local(x):
        return lax.psum(x, "x") + lax.all_gather(x, "x", tiled=True) + lax.axis_index("x")

    def compute(x):
        x = lax.with_sharding_constraint(x, jax.sharding.NamedSharding(mesh, spec))
        return jax.shard_map(local, mesh=mesh, in_specs=spec, out_specs=spec)(x)

    assert run_on("npu", compute, np.arange(3.0)).tolist() == [0, 2, 4]


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda x: x.astype(jnp.float8_e4m3fn), "stablehlo.convert.*f8E4M3FN"),
        (lambda x: lax.rng_uniform(x[0], x[1], (2,)), r"stablehlo.rng\(float32"),
        (lambda x: jax.ffi.ffi_call("mine", jax.typeof(x))(x), "custom_call @mine"),
        (
            lambda x: lax.reduce(x, 0.0, lambda a, b: jnp.stack([a, b]).max(), (0,)),
            "reduce.*element by element",
        ),
    ],
)
def test_a_refusal_names_the_operator(function, words):
    with pytest.raises(jax.errors.JaxRuntimeError, match=words):
        run_on("npu", function, np.ones(4, np.float32))
