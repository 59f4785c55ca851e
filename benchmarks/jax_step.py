"""A transformer's training step: the software device beside JAX's CPU backend, and what fusion saves."""

import argparse
import statistics
from typing import Any

import jax
import numpy as np
import optax
from jax_models import Transformer, training_step
from race import Contestant, Workload, median_ratio, serve, started, take_turns

MODEL = Transformer(vocabulary=1024, length=128, width=256, heads=8, layers=4)
BATCH = 8
OPTIMIZER = optax.adamw(1e-3)
TOKENS = np.random.default_rng(0).integers(MODEL.vocabulary, size=(BATCH, MODEL.length + 1), dtype=np.int32)


def compiled_step(**options: bool) -> Any:
    parameters = jax.eval_shape(MODEL.init, jax.random.key(0), TOKENS[:, :-1])
    arguments = parameters, jax.eval_shape(OPTIMIZER.init, parameters), TOKENS[:, :-1], TOKENS[:, 1:]
    return jax.jit(training_step(MODEL, OPTIMIZER), donate_argnums=(0, 1)).lower(*arguments).compile(options)


def workload(**options: bool) -> Workload:
    step, parameters = compiled_step(**options), jax.jit(MODEL.init)(jax.random.key(0), TOKENS[:, :-1])
    carried = [parameters, jax.jit(OPTIMIZER.init)(parameters)]

    def run() -> None:
        *carried[:], _ = jax.block_until_ready(step(*carried, TOKENS[:, :-1], TOKENS[:, 1:]))

    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--serve", metavar="NAME", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.serve:
        options = {"npu_fusion": False} if arguments.serve == "unfused" else {}
        return serve(lambda _: workload(**options), lambda: None)

    with jax.default_device(jax.devices("npu")[0]):
        fused, plain = (compiled_step(npu_fusion=on).cost_analysis()["launches"] for on in (True, False))
    platforms = {"cpu": "cpu", "npu": "npu", "unfused": "npu"}
    with started(
        {name: Contestant(__file__, name, JAX_PLATFORMS=on) for name, on in platforms.items()}
    ) as all:
        times = take_turns(all, "step", arguments.rounds)

    print(f"{MODEL.layers} layers of width {MODEL.width}, {BATCH} x {MODEL.length} tokens, AdamW, float32")
    for name, seconds in times.items():
        print(
            f"  {name:8}{statistics.median(seconds) * 1e3:7.0f} ms{median_ratio(seconds, times['cpu']):7.2f}x"
        )
    print("The goal for npu is at most 1.50x.")
    print(f"Launches: {fused:.0f}, and {plain:.0f} unfused: {1 - fused / plain:.0%} fewer; the goal is 30%.")


if __name__ == "__main__":
    main()
