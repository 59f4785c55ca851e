"""Bugs, each with its mended twin, and programs that only look wrong. test_checkers.py runs this with
ASCEND_SIM_CHECK set. A finding must name each line that ends in `# <-`."""

import contextlib
import ctypes
import inspect
import json
import sys
import threading
import time
import warnings

import torch
from torch import npu

import torch_npu.sim

ROUNDS = 10
BUGS, SOUND = {}, {}
dawdles = False


def bug(checker, *words):
    return lambda function: BUGS.setdefault(function.__name__, (function, checker, words))


def sound(function):
    SOUND[function.__name__] = function


def meanwhile():
    """In every other round, queued work has time to end."""
    time.sleep(0.002 * dawdles)


def ones(*shape, device="npu"):
    """Ready for any stream."""
    tensor = torch.ones(*shape, device=device)
    npu.synchronize(device)
    return tensor


def empty(*shape, **options):
    """In a block that has been written before."""
    torch.ones(*shape, device="npu", **options)
    return torch.empty(*shape, device="npu", **options)


def acl(name, *arguments):
    assert getattr(ctypes.CDLL(str(torch_npu.sim.library_folder() / "libascendcl.so")), name)(*arguments) == 0


@bug("race", "aclnnMuls writes", "aclnnReduceSum reads", "stream 0 of npu:0", "wait_stream")
def read_after_write(mended):
    x, side = ones(64), npu.Stream()
    with npu.stream(side):
        torch.mul(x, 2, out=x)  # <-
    meanwhile()
    if mended:
        npu.current_stream().wait_stream(side)
    x.sum()  # <-


@bug("race", "wait_stream")
def write_after_read(mended):
    x, side = ones(64), npu.Stream()
    x.exp()  # <-
    meanwhile()
    if mended:
        side.wait_event(npu.current_stream().record_event())
    with npu.stream(side):
        x.zero_()  # <-


@bug("race")
def event_recorded_too_early(mended):
    x, side = ones(64), npu.Stream()
    with npu.stream(side):
        event = side.record_event()
        x.fill_(2)  # <-
        if mended:
            event.record()
    event.synchronize()
    meanwhile()
    x.fill_(3)  # <-


@bug("race")
def chain_with_a_link_missing(mended):
    x, first, second = ones(64), npu.Stream(), npu.Stream()
    with npu.stream(first):
        x.neg_()  # <-
    if mended:
        second.wait_stream(first)
    npu.current_stream().wait_stream(second)
    x.abs()  # <-


@bug("race")
def query_that_is_not_repeated(mended):
    x, side = ones(64), npu.Stream()
    with torch_npu.sim.paused(side), npu.stream(side):
        x.neg_()  # <-
        event = side.record_event()
        assert not event.query()
    while mended and not (event if dawdles else side).query():
        pass
    meanwhile()
    x.abs()  # <-


@bug("race", "aclrtMemcpy reads")
def fetch_on_another_stream(mended):
    x, side = ones(64), npu.Stream()
    with npu.stream(side):
        x.neg_()  # <-
    meanwhile()
    if mended:
        side.synchronize()
    x.cpu()  # <-


@bug("race")
def slices_that_share_a_column(mended):
    x, side = ones(8, 8), npu.Stream()
    with npu.stream(side):
        x[:, ::2].neg_()  # <-
    x[:, 1 :: 2 if mended else 3].neg_()  # <-


@bug("race", "handed out again", "record_stream")
def block_reused_without_record_stream(mended):
    x, other, side = ones(70_000), ones(64), npu.Stream()
    with npu.stream(side):
        x.exp()  # <-
    # The allocator's own look at this event may find that the stream is done. That is only luck.
    for tensor in (other, x)[: 1 + mended]:
        tensor.record_stream(side)
    del x, other, tensor
    meanwhile()
    return [torch.zeros(70_000, device="npu") for _ in range(2)]  # <-


@bug("race", "handed out again", "wait_stream")
def new_tensor_used_on_another_stream(mended):
    side = npu.Stream()
    torch.ones(70_000, device="npu")  # <-
    x = torch.empty(70_000, device="npu")  # <-
    if mended:
        side.wait_stream(npu.current_stream())
    with npu.stream(side):
        x.zero_()  # <-


@bug("race")
def two_threads(mended):
    x = ones(64)

    def work():
        with npu.stream(npu.Stream()):
            x.neg_()  # <-
            if mended:
                npu.current_stream().synchronize()

    thread = threading.Thread(target=work)
    thread.start()
    thread.join()
    x.abs()  # <-


@bug("race", "of npu:1")
def copy_from_another_device(mended):
    x, side = ones(64, device="npu:1"), npu.Stream(1)
    with npu.stream(side):
        x.neg_()  # <-
    if mended:
        npu.current_stream(0).wait_stream(side)
    x.to("npu:0")  # <-


@bug("race", "in the backward pass: SinBackward0")
def backward_reads_what_another_stream_writes(mended):
    x, side = ones(64).requires_grad_(), npu.Stream()
    y = x.sin()  # <-
    loss = y.sum()
    npu.synchronize()
    with npu.stream(side):
        x.data.neg_()  # <-
    if mended:
        npu.current_stream().wait_stream(side)
    loss.backward()


@bug("race", "aclnnExp reads")
def input_of_a_graph_written_during_its_replay(mended):
    x, graph, side = ones(64), npu.NPUGraph(), npu.Stream()
    with npu.graph(graph):
        y = x.exp().sin()
    graph.replay()  # <-
    if mended:
        side.wait_stream(npu.current_stream())
    with npu.stream(side):
        x.zero_()  # <-
    return y.sum(), graph


@bug("race", "the host writes the pinned buffer", "synchronize")
def pinned_buffer_refilled_under_a_copy(mended):
    batch = torch.ones(100).pin_memory()
    batch.to("npu", non_blocking=True)  # <-
    assert batch.sum() == 100
    meanwhile()
    if mended:
        npu.current_stream().synchronize()
    batch.numpy()[99] = 2  # <-


@bug("race", "aclrtMemcpyAsync writes", "the host uses the pinned buffer")
def result_read_before_it_has_arrived(mended):
    result = ones(5000).to("cpu", non_blocking=True)  # <-
    meanwhile()
    if mended:
        npu.current_stream().record_event().synchronize()
    result[4000:].tolist()  # <-


@bug("race", "aclrtFreeHost")
def pinned_buffer_freed_under_a_copy(mended):
    x, buffer, size = ones(64), ctypes.c_void_p(), ctypes.c_size_t(256)
    stream = ctypes.c_void_p(npu.current_stream().npu_stream)
    acl("aclrtMallocHost", ctypes.byref(buffer), size)
    # Held back, the copy finds its buffer gone, which is a fault besides.
    with contextlib.nullcontext() if mended or dawdles else torch_npu.sim.paused(npu.current_stream()):
        acl("aclrtMemcpyAsync", ctypes.c_void_p(x.data_ptr()), size, buffer, size, 1, stream)
        time.sleep(0.01)
        if mended:
            npu.synchronize()
        acl("aclrtFreeHost", buffer)


@bug("race", "pinned buffer is handed out again")
def pinned_buffer_handed_out_under_a_copy(mended):
    x, buffer, size = ones(64), torch.ones(3000).pin_memory(), ctypes.c_size_t(256)
    addresses = (ctypes.c_void_p(tensor.data_ptr()) for tensor in (x, buffer))
    stream = ctypes.c_void_p(npu.current_stream().npu_stream)
    if mended:
        x.copy_(buffer[:64], non_blocking=True)  # which tells the allocator
    else:
        acl("aclrtMemcpyAsync", next(addresses), size, next(addresses), size, 1, stream)
    del buffer, addresses
    meanwhile()
    return [torch.empty(3000, pin_memory=True).zero_() for _ in range(3)]  # <-


@bug("uninit", "aclnnReduceSum reads self", "zeros")
def sum_of_a_reused_block(mended):
    torch.ones(64, device="npu")
    x = (torch.zeros if mended else torch.empty)(64, device="npu")  # <-
    x.sum()  # <-


@bug("uninit", "part of which")
def last_element_left_out(mended):
    x = empty(100_000)
    x[: None if mended else -1] = 1
    x.exp()  # <-


@bug("uninit")
def accumulating_in_place(mended):
    x = empty(64).zero_() if mended else empty(64)
    x.tanh_()  # <-


@bug("uninit")
def accumulating_by_index(mended):
    x = empty(64).zero_() if mended else empty(64)
    x.index_add_(0, torch.arange(4, device="npu"), ones(4))  # <-


@bug("uninit", "aclrtMemcpy reads")
def fetched_to_the_host(mended):
    x = empty(64).normal_() if mended else empty(64)
    x.cpu()  # <-


@bug("uninit")
def unwritten_part_of_a_copy(mended):
    x = empty(8, 6)
    x[:, :4] = 1
    copy = x.t().contiguous().half().to("npu:1")
    copy[: 4 if mended else 5].sum()  # <-


@bug("uninit", "aclnnAddmm")
def bias_never_initialized(mended):
    torch.addmm(empty(4), ones(4, 4), ones(4, 4), beta=0 if mended else 1)  # <-


@bug("uninit", "torch.nn.functional.linear")
def parameters_never_loaded(mended):
    layer = torch.nn.Linear(4, 4, device="meta").to_empty(device="npu")
    if mended:
        layer.reset_parameters()
    torch.nn.functional.linear(ones(2, 4), layer.weight)  # <-


@bug("uninit")
def input_of_a_fallback(mended):
    x = empty(3, 3).normal_() if mended else empty(3, 3)
    torch.linalg.eigvals(x)  # <-


@sound
def many_streams_read_one_model():
    model = torch.nn.Sequential(torch.nn.Linear(4, 4), torch.nn.BatchNorm1d(4)).npu().eval()
    x = ones(3, 4)
    for _ in range(3):
        with npu.stream(npu.Stream()), torch.no_grad():
            model(x)


@sound
def halves_of_a_pinned_buffer_take_turns():
    for length in (2048, 100):
        buffer, x = torch.zeros(2, length).pin_memory(), empty(length)
        x.copy_(buffer[0], non_blocking=True)
        buffer[1].fill_(1)
        npu.synchronize()


@sound
def pinned_buffers_come_and_go():
    for step in range(20):
        x = torch.full((100,), step).pin_memory().to("npu", non_blocking=True)
    back = x.to("cpu", non_blocking=True)
    assert back.to("npu", non_blocking=True).sum().item() == 1900 == back.sum()


@sound
def a_cache_is_filled_and_read_by_index():
    cache, places = empty(16, 4), torch.arange(3, device="npu")
    cache[:3] = 1
    assert cache[places].sum() == cache.index_select(0, places).sum() == cache.cpu()[:3].sum() == 12
    for fill in (
        lambda x: x.index_copy_(0, places, places),
        lambda x: x.scatter_(0, places, places),
        lambda x: x.index_put_((places,), places),
        lambda x: x.masked_fill_(places >= 0, 1),
        lambda x: x.index_fill_(0, places, 1),
    ):
        assert fill(empty(3, dtype=torch.long)).sum() == 3


@sound
def memory_is_moved_and_never_used():
    empty(4, 4).t().contiguous().half().clone().resize_(100)
    torch.baddbmm(empty(2, 3, 3), ones(2, 3, 3), ones(2, 3, 3), beta=0).sum().item()


@sound
def a_fallback_fills_its_output():
    matrix = torch.eye(3, device="npu")
    assert torch.linalg.eigvals(matrix, out=empty(3, dtype=torch.cfloat)).sum() == 3


@sound
def a_training_step_on_a_side_stream():
    model, side = torch.nn.TransformerEncoderLayer(16, 2, 32).npu(), npu.Stream()
    optimizer = torch.optim.AdamW(model.parameters())
    side.wait_stream(npu.current_stream())
    with npu.stream(side):
        loss = model(torch.randn(5, 2, 16, device="npu")).sum()
        loss.backward()
    npu.current_stream().wait_stream(side)
    optimizer.step()


def outcome(function, *arguments):
    """The error's text, or None."""
    kept = None
    try:
        kept = function(*arguments)
        npu.synchronize(0)
    except RuntimeError as error:
        return str(error)
    finally:
        for device in range(2):
            npu.synchronize(device)
        del kept
        npu.empty_cache()


def marked_lines(function):
    lines, first = inspect.getsourcelines(function)
    return [f"{__file__}:{first + i}: " for i, line in enumerate(lines) if line.endswith("# <-\n")]


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    results = {name: {"mended": [outcome(function)]} for name, function in SOUND.items()}
    for name, (function, _, _) in BUGS.items():
        results[name] = {"planted": [], "mended": []}
        for number in range(ROUNDS):
            dawdles = number % 2
            results[name]["planted"].append(outcome(function, False))
            results[name]["mended"].append(outcome(function, True))
    json.dump(results, sys.stdout)
