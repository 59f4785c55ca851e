"""Runs seeded random programs on a device and saves what they compute: random_programs.py DEVICE FILE COUNT.

The few shapes and scalars make calls repeat, with other addresses and other aliasing each time.
"""

import contextlib
import random
import sys
from concurrent.futures import ThreadPoolExecutor

import torch

SCALARS = [2, 2.0, -1, 0.5, 0.0, -0.0, True]
VIEWS = [
    lambda t, n: t[: n * n].view(n, n),
    lambda t, n: t[: n * n].view(n, n).t(),
    lambda t, n: t[3 : 3 + n * n].view(n, n),
    lambda t, n: t[: 2 * n * n : 2].view(n, n),
    lambda t, n: t[-n * n :].view(n, n),
]
FUNCTIONS = [
    lambda a, b, s: a + b,
    lambda a, b, s: torch.add(a, b[0], alpha=float(s)),
    lambda a, b, s: a * s,
    lambda a, b, s: a * torch.tensor(float(s)),
    lambda a, b, s: (a.long() * s).float(),
    lambda a, b, s: a @ b,
    lambda a, b, s: torch.addmm(a[0], a, b, beta=float(s)),
    lambda a, b, s: torch.where(a > b, a, float(s)),
    lambda a, b, s: torch.cat([a, b], 1)[:, 1 : 1 + len(a)],
    lambda a, b, s: a.half() + b,
    lambda a, b, s: a.sort(0).values + b.amax(1, keepdim=True),
    lambda a, b, s: a[b.argmax(1)],
    lambda a, b, s: torch.add(a, b, out=a.new_empty(0)),
    lambda a, b, s: torch._foreach_add([a, b, a], [b, b, a], alpha=float(s))[2],
    lambda a, b, s: a.cpu().to(a.device, non_blocking=True) - b,
]
UPDATES = [
    lambda a, b, s: a.add_(b),
    lambda a, b, s: a.mul_(float(s)),
    lambda a, b, s: a.copy_(b),
    lambda a, b, s: torch.sub(b, a, out=a),
    lambda a, b, s: a.masked_fill_(b > 1, float(s)),
    lambda a, b, s: a.addcmul_(b, b, value=0.5),
    lambda a, b, s: torch._foreach_mul_([a], float(s)),
]


def program(device, seed):
    rng = random.Random(seed)
    on_npu = device == "npu"
    device = f"npu:{seed % 2}" if on_npu else device
    streams = [torch.npu.Stream(device) for _ in range(2)] if on_npu else [None, None]
    storages = [torch.tensor([rng.randint(-4, 4) for _ in range(64)]).float().to(device) for _ in range(3)]
    previous = torch.npu.current_stream(device) if on_npu else None
    results = []
    for step in range(1500):
        stream = rng.choices(streams, weights=[4, 1])[0]
        if stream != previous:
            stream.wait_stream(previous)
            previous = stream
        side = rng.choice([2, 2, 2, 2, 3, 1 + step % 5])
        i, j, view_a, view_b = rng.randrange(3), rng.randrange(3), rng.choice(VIEWS), rng.choice(VIEWS[:2])
        with stream or contextlib.nullcontext():
            a, b, scalar = view_a(storages[i], side), view_b(storages[j], side), rng.choice(SCALARS)
            if rng.random() < 0.4:
                # An operand may be the target itself, but must not overlap it partly.
                rng.choice(UPDATES)(a, a if i == j else b, scalar)
            else:
                results.append(rng.choice(FUNCTIONS)(a, b, scalar))
                view_b(storages[j], side).copy_(results[-1])
            # Small whole numbers, so that no order of summing can round.
            for storage in (storages[i], storages[j]):
                storage.floor_().remainder_(7).sub_(3)
    if on_npu:
        torch.npu.synchronize(device)
    return torch.cat([tensor.cpu().flatten() for tensor in results + storages])


if __name__ == "__main__":
    device, file, count = sys.argv[1:]
    with ThreadPoolExecutor(3) as threads:
        torch.save(list(threads.map(lambda seed: program(device, seed), range(int(count)))), file)
