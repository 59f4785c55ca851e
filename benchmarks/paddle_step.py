"""ResNet-18's training step: the software device beside Paddle's CPU device."""

import argparse
import os
import statistics

from race import Contestant, Workload, median_ratio, serve, started, take_turns

GOAL = 1.2


def workload(device: str, batch: int, size: int) -> Workload:
    import numpy as np
    import paddle

    paddle.set_device(device)
    rng = np.random.default_rng(0)
    images = paddle.to_tensor(rng.standard_normal((batch, 3, size, size), "float32"))
    labels = paddle.to_tensor(rng.integers(10, size=batch))
    model = paddle.vision.models.resnet18(num_classes=10)
    optimizer = paddle.optimizer.Momentum(1e-3, parameters=model.parameters())

    def step() -> None:
        paddle.nn.functional.cross_entropy(model(images), labels).backward()
        optimizer.step()
        optimizer.clear_grad()
        if device == "npu":
            paddle.device.synchronize()

    return step


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batch", type=int, default=8)
    parser.add_argument("--size", type=int, default=112)
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--serve", metavar="DEVICE", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    batch, size = arguments.batch, arguments.size
    if arguments.serve:
        return serve(lambda _: workload(arguments.serve, batch, size), lambda: None)

    # Paddle's default is one thread, and the software device follows the same variable.
    threads = os.environ.get("OMP_NUM_THREADS", "1")
    options = f"--batch={batch}", f"--size={size}"
    contestants = {
        "cpu": Contestant(__file__, "cpu", *options, OMP_NUM_THREADS=threads, CUSTOM_DEVICE_ROOT=""),
        "npu": Contestant(__file__, "npu", *options, OMP_NUM_THREADS=threads),
    }
    with started(contestants):
        times = take_turns(contestants, "step", arguments.rounds)
    print(f"ResNet-18, batch {batch} of {size}x{size}, momentum, float32, OMP_NUM_THREADS={threads}")
    for name, seconds in times.items():
        print(
            f"  {name:8}{statistics.median(seconds) * 1e3:7.0f} ms{median_ratio(seconds, times['cpu']):7.2f}x"
        )
    print(f"The goal for npu is at most {GOAL:.2f}x.")


if __name__ == "__main__":
    main()
