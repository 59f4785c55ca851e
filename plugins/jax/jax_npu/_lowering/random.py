"""rng_bit_generator, for JAX's "rbg" keys. The default keys need nothing but integer arithmetic."""

import math

from .._graph.ir import Unsupported
from .._graph.tensors import Dtype, Tensor
from .builder import Builder
from .conversions import bitcast, convert
from .program import Op
from .rules import rule
from .values import INTEGERS, at, common_shape, expand, unsqueeze

# Of Philox 4x32 (Salmon and others, 2011).
_MULTIPLIERS = 0xD2511F53, 0xCD9E8D57
_KEY_STEPS = 0x9E3779B9, 0xBB67AE85
_ROUNDS = 10


def _halves(b: Builder, x: Tensor) -> list[Tensor]:
    """The low one first."""
    return [at(bitcast(b, x, Dtype.uint32), -1, half) for half in (0, 1)]


@rule("rng_bit_generator")
def _rng_bit_generator(b: Builder, op: Op, state: Tensor) -> list[Tensor]:
    """Takes its key and its counters from the state as XLA's CPU backend does."""
    shape, dtype = op.results[1].shape, op.results[1].dtype
    if op.word("rng_algorithm") == "THREE_FRY" or state.shape != (2,) or dtype not in INTEGERS:
        raise Unsupported("there is only Philox, for integers, with a state of two words")
    seed, start = state.slice(0, 0, 1), state.slice(0, 1, 2)
    words = math.prod(shape) * (2 if dtype.itemsize == 8 else 1)
    count = -(-words // 4)
    if not count:
        return [state, Tensor.empty(shape, dtype)]
    low = b.add(start, b.iota([count], 0, Dtype.uint64))
    high = b.add(seed, b.cast(b.compare("lt", low, start), Dtype.uint64))
    x, keys = [*_halves(b, low), *_halves(b, high)], _halves(b, seed)
    for _ in range(_ROUNDS):
        first, second = (_halves(b, b.mul(b.cast(x[2 * i], Dtype.uint64), _MULTIPLIERS[i])) for i in (0, 1))
        mixed = [
            b.binary("xor", b.binary("xor", top[1], x[2 * i + 1]), keys[i])
            for i, top in enumerate((second, first))
        ]
        x = [mixed[0], second[0], mixed[1], first[0]]
        keys = [b.add(key, step) for key, step in zip(keys, _KEY_STEPS, strict=True)]
    blocks = b.concat([unsqueeze(expand(each, common_shape(x)), -1) for each in x], -1)
    stream = b.reshape(blocks, [4 * count]).slice(0, 0, words)
    stream = (
        bitcast(b, b.reshape(stream, [words // 2, 2]), dtype)
        if dtype.itemsize == 8
        else convert(b, stream, dtype)
    )
    return [b.concat([seed, b.add(start, count)], 0), b.reshape(stream, shape)]
