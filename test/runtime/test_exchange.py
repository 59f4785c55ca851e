"""Tensors that pass through copies, pickles, DLPack and other processes, and the kinds that the NPU lacks."""

import copy
import multiprocessing
import pickle

import numpy
import pytest
import torch
from torch.utils.data import DataLoader, TensorDataset

import torch_npu.sim


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"num_workers": 2, "multiprocessing_context": "fork"},
        {"num_workers": 1, "multiprocessing_context": "fork", "persistent_workers": True},
        {"num_workers": 1, "multiprocessing_context": "spawn", "persistent_workers": True},
    ],
)
def test_a_loader_pins_its_batches_while_the_device_is_in_use(options):
    rows = torch.arange(40.0).view(20, 2)
    total = torch.zeros(2, device="npu")
    loader = DataLoader(
        TensorDataset(rows), 4, shuffle=True, pin_memory=True, timeout=120 * bool(options), **options
    )
    for _ in range(2):
        for (batch,) in loader:
            assert batch.is_pinned()
            total += batch.npu(non_blocking=True).sum(0)
    assert total.tolist() == (2 * rows.sum(0)).tolist()


def test_a_forked_worker_that_uses_the_device_is_told_to_spawn():
    loader = DataLoader(
        TensorDataset(torch.ones(4).npu()), num_workers=1, multiprocessing_context="fork", timeout=60
    )
    with pytest.raises(RuntimeError, match="spawn"):
        next(iter(loader))


def test_sharing_with_another_process_is_refused_and_leaves_no_reader_waiting():
    message = "cannot be shared between processes"
    reader, writer = multiprocessing.Pipe(duplex=False)
    with pytest.raises(NotImplementedError, match=message):
        writer.send(torch.nn.Linear(2, 2).npu())
    writer.send(torch.ones(2))
    assert reader.recv().is_shared()
    queue = multiprocessing.Queue()
    queue.put({"result": torch.ones(2).npu()})
    with pytest.raises(NotImplementedError, match=message):
        queue.get(timeout=60)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_copies_keep_their_device_and_layout_and_are_their_own(duplicate):
    x = torch.arange(6.0, device="npu:1").view(2, 3)
    layer = torch.nn.Linear(3, 3).npu(1)
    generator = torch.Generator("npu:1").manual_seed(3)
    view, twin, same_generator = duplicate([x.t()[1:], layer, generator])
    assert (view.device, view.stride(), view.storage_offset()) == (x.device, (1, 3), 1)
    assert torch.equal(twin(x), layer(x)) and isinstance(twin.weight, torch.nn.Parameter)
    x.zero_()
    assert view.tolist() == [[1, 4], [2, 5]]
    assert torch.equal(*(torch.rand(3, device="npu:1", generator=g) for g in (generator, same_generator)))


@pytest.mark.parametrize("device", ["npu:0", "npu:1"])
@pytest.mark.parametrize(
    "write", [lambda x: x.add_(1), lambda x: torch.add(x, 1, out=x), lambda x: x.copy_(x + 1)]
)
def test_a_lazy_clone_is_independent_of_its_source(device, write):
    for _ in range(4):  # until the call has a plan
        x = torch.arange(3.0, device=device)
        clone = x._lazy_clone()
        assert (clone * 2).tolist() == [0, 2, 4]
        write(clone)
        assert (clone.tolist(), x.tolist(), clone.device) == ([1, 2, 3], [0, 1, 2], x.device)


@pytest.mark.parametrize("export", [lambda x: x, torch.to_dlpack])
def test_dlpack_shares_memory(export):
    x = torch.arange(12.0, device="npu:1").view(3, 4)
    view = torch.from_dlpack(export(x[1:, 1::2]))
    assert view.device == x.device and view.stride() == (4, 2)
    view.neg_()
    assert x[2].tolist() == [8, -9, 10, -11]
    del x
    torch.zeros(12, device="npu:1")
    assert view.tolist() == [[-5, -7], [-9, -11]]


def test_dlpack_copies_when_asked_and_never_hands_the_host_a_device_address():
    x = torch.arange(3.0).npu()
    assert torch.from_dlpack(x, copy=True).data_ptr() != x.data_ptr()
    assert torch.from_dlpack(numpy.arange(3), device="npu").is_npu
    assert (
        numpy.from_dlpack(x, device="cpu").tolist()
        == torch.from_dlpack(x, device="cpu").tolist()
        == [0, 1, 2]
    )
    with pytest.raises((BufferError, RuntimeError), match="device"):
        numpy.from_dlpack(x)


@pytest.mark.sim
def test_dlpack_orders_the_consumers_stream():
    x, side = torch.zeros(2).npu(), torch.npu.Stream()
    torch.npu.synchronize()
    with torch.npu.stream(side), torch_npu.sim.paused(side):
        x.add_(1).__dlpack__(stream=None)
        assert not torch.npu.default_stream().query()


@pytest.mark.parametrize(
    ("kind", "make"),
    [
        ("Sparse", lambda: torch.eye(2).to_sparse().npu()),
        ("Sparse", lambda: torch.eye(2).to_sparse_csr().npu().cpu()),
        ("Sparse", lambda: torch.eye(2).npu().to_sparse()),
        ("Sparse", lambda: torch.eye(2).npu().to_sparse_csr() @ torch.eye(2).npu()),
        ("Sparse", lambda: torch.sparse_coo_tensor([[0]], [1.0], (2,), device="npu")),
        (
            "Sparse",
            lambda: torch.nn.Embedding(2, 2, sparse=True).npu()(torch.tensor([1]).npu()).sum().backward(),
        ),
        ("Nested", lambda: torch.nested.nested_tensor([torch.ones(1), torch.ones(2)], device="npu") * 2),
        ("Quantized", lambda: torch.quantize_per_tensor(torch.ones(2), 0.1, 0, torch.qint8).npu()),
        ("Quantized", lambda: torch.quantize_per_tensor(torch.ones(2).npu(), 0.1, 0, torch.qint8)),
    ],
)
@pytest.mark.falls_back
@pytest.mark.filterwarnings("ignore")
def test_other_kinds_of_tensor_are_refused_in_plain_words(kind, make):
    with pytest.raises(NotImplementedError, match=f"^{kind} tensors .*not supported on the NPU"):
        make()
