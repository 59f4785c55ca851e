"""What `selftest` checks besides operators. A check raises, or returns why it does not apply."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import torch
from torch.testing import assert_close

from torch_npu import npu

CHECKS: dict[str, Callable[[], str | None]] = {}


def check(function: Callable[[], str | None]) -> None:
    CHECKS[f"runtime::{function.__name__}"] = function


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)


@check
def copies() -> None:
    for size in (1, 31, 4097, 8 << 20):
        data = torch.randint(256, (size + 1,), dtype=torch.uint8)[1:]
        expect(torch.equal(data.to("npu").cpu(), data), f"{size} bytes came back changed")
        landing = torch.zeros_like(data).pin_memory()
        landing.copy_(data.pin_memory().to("npu", non_blocking=True).clone(), non_blocking=True)
        npu.synchronize()
        expect(torch.equal(landing, data), f"{size} bytes came back changed from an asynchronous copy")


@check
def memory() -> None:
    before = npu.memory_allocated()
    blocks = [torch.full((size,), float(size)).to("npu") for size in (1, 100, 5000, 300_000, 6_000_000)]
    expect(all(block.cpu().eq(len(block)).all() for block in blocks), "blocks overlap")
    expect(npu.memory_allocated() - before >= sum(block.nbytes for block in blocks), "too little is counted")
    del blocks
    expect(npu.memory_allocated() == before, "freed memory is still counted")
    reserved = npu.memory_reserved()
    npu.empty_cache()
    expect(npu.memory_reserved() < reserved, "emptying the cache returned nothing")


@check
def out_of_memory() -> None:
    try:
        torch.empty(2 * npu.mem_get_info()[1], dtype=torch.uint8, device="npu")
    except torch.OutOfMemoryError:
        return expect(torch.ones(2).to("npu").tolist() == [1, 1], "the device is unusable afterwards")
    raise AssertionError("twice the device's memory was handed out")


@check
def streams_and_events() -> None:
    producer, consumer = npu.Stream(), npu.Stream()
    start, end = npu.Event(enable_timing=True), npu.Event(enable_timing=True)
    with producer:
        total = torch.zeros(1 << 20).to("npu")
        start.record()
        for _ in range(100):
            total += 1
        end.record()
    consumer.wait_event(end)
    with consumer:
        expect(total.cpu().eq(100).all(), "a stream did not wait for another's event")
    expect(end.query() and 0 < start.elapsed_time(end) < 60_000, "the time between two events makes no sense")


@check
def plans() -> None:
    """Replays that are queued together, each with other addresses."""
    given = [torch.randn(2, 300) for _ in range(200)]
    on_device = [one.to("npu") for one in given]
    results = [one[0] * one[1] for one in on_device]
    assert_close([result.cpu() for result in results], [one[0] * one[1] for one in given])


@check
def graphs() -> None:
    given, graph = torch.zeros(300).to("npu"), npu.NPUGraph()
    with npu.graph(graph, stream=npu.Stream()):
        result, noise = given * given, torch.rand(64, device="npu")
    drawn = []
    for value in (2, 3):
        given.copy_(torch.full((300,), value))
        graph.replay()
        expect(result.cpu().eq(value * value).all(), "a replayed graph did not compute from its new input")
        drawn.append(noise.tolist())
    expect(drawn[0] != drawn[1], "each replay of a graph draws the same random numbers")


@check
def threads() -> None:
    device = npu.current_device()

    def count(step: int) -> list[float]:
        with npu.device(device), npu.Stream():
            total = torch.zeros(2).to("npu")
            for _ in range(100):
                total = total + step
            return total.tolist()

    with ThreadPoolExecutor(4) as pool:
        assert_close(list(pool.map(count, range(4))), [[100.0 * step] * 2 for step in range(4)])


@check
def seeds() -> None:
    def draw() -> list[float]:
        return torch.rand(64, device="npu").tolist()

    npu.manual_seed(5)
    first, state, second = draw(), npu.get_rng_state(), draw()
    expect(first != second, "two draws are the same")
    npu.set_rng_state(state)
    expect(draw() == second, "a restored state gives other numbers")
    npu.manual_seed(5)
    expect(draw() == first, "the same seed gives other numbers")


@check
def two_devices() -> str | None:
    if npu.device_count() < 2:
        return "only one device is visible"
    data, other = torch.randn(100_003), f"npu:{(npu.current_device() + 1) % npu.device_count()}"
    assert_close((data.to("npu").to(other) * 2).to("npu").cpu(), data * 2)
    return None


@check
def training() -> None:
    def losses(device: str) -> list[float]:
        torch.manual_seed(0)
        model = torch.nn.Sequential(torch.nn.Linear(16, 32), torch.nn.GELU(), torch.nn.Linear(32, 4)).to(
            device
        )
        inputs, labels = torch.randn(64, 16).to(device), torch.randint(4, (64,)).to(device)
        history = []
        for _ in range(10):
            with torch.autocast(device, torch.float16, enabled=device == "npu"):
                loss = torch.nn.functional.cross_entropy(model(inputs), labels)
            gradients = torch.autograd.grad(loss, list(model.parameters()))
            torch._foreach_sub_([one.data for one in model.parameters()], gradients)
            history.append(loss.item())
        return history

    assert_close(losses("npu"), losses("cpu"), rtol=0.02, atol=0)
