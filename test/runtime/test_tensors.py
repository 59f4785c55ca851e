"""Moving, copying, viewing, printing and saving."""

import copy
import io
import itertools
import random

import pytest
import torch
from torch.testing import assert_close

CONVERTIBLE = [
    *(torch.float32, torch.float16, torch.bfloat16, torch.float64, torch.complex64, torch.complex128),
    *(
        torch.int8,
        torch.int16,
        torch.int32,
        torch.int64,
        torch.uint8,
        torch.uint16,
        torch.uint32,
        torch.uint64,
    ),
    torch.bool,
]
OPAQUE = [torch.float8_e4m3fn, torch.float8_e5m2, torch.complex32]  # CANN moves their bytes and no more
ROUTES = [("cpu", "npu"), ("npu", "cpu"), ("npu", "npu"), ("npu:0", "npu:1")]


def random_view(rng, shape, expandable):
    """A storage size, and a function that views such a storage with the given shape and odd strides."""
    strides, step = [0] * len(shape), 1
    for dim in rng.sample(range(len(shape)), len(shape)):
        if not (expandable and rng.random() < 0.2):
            step *= rng.choice([1, 1, 2])
            strides[dim], step = step, step * max(shape[dim], 1)
    offset = rng.choice([0, 1, 3])
    return step + offset, lambda storage: storage.as_strided(shape, strides, offset)


def check_copies(rng, source_dtype, target_dtype, shapes):
    for (source_device, target_device), shape in itertools.product(ROUTES, shapes):
        (source_size, read), (target_size, write) = (
            random_view(rng, shape, True),
            random_view(rng, shape, False),
        )
        source = torch.randint(0, 8, (source_size,)).float().to(source_dtype)
        target = torch.full((target_size,), 9.0).to(target_dtype)
        got = target.to(target_device, copy=True)
        write(got).copy_(read(source.to(source_device)), non_blocking=rng.random() < 0.5)
        torch.npu.synchronize()
        write(target).copy_(read(source))
        assert torch.equal(got.cpu().view(torch.uint8), target.view(torch.uint8)), (
            source_device,
            target_device,
            shape,
        )


@pytest.mark.filterwarnings("ignore:ComplexHalf")
@pytest.mark.parametrize("dtype", CONVERTIBLE + OPAQUE, ids=str)
def test_copies_write_exactly_the_view(dtype):
    check_copies(
        random.Random(0), dtype, dtype, [(), (0, 3), (5,), (2, 3), (3, 1, 4), (2, 3, 2, 2), (2,) * 10]
    )


@pytest.mark.filterwarnings("ignore:Casting complex")
@pytest.mark.parametrize("source", CONVERTIBLE, ids=str)
def test_copies_convert_between_all_dtypes(source):
    for target in CONVERTIBLE:
        check_copies(random.Random(str(target)), source, target, [(), (2, 3)])


@pytest.mark.falls_back
@pytest.mark.filterwarnings("ignore:.*fall back")
@pytest.mark.parametrize("dtype", OPAQUE[:2], ids=str)
def test_dtypes_that_cann_lacks_convert_through_the_host(dtype):
    check_copies(random.Random(0), dtype, torch.float32, [(2, 3)])
    check_copies(random.Random(0), torch.float32, dtype, [(2, 3)])


@pytest.mark.parametrize("route", ROUTES)
def test_lazy_conjugation_and_negation_are_honoured(route):
    values = torch.randn(3, 2, dtype=torch.complex64)
    for read, write in itertools.product([torch.alias_copy, torch.conj, torch._neg_view], repeat=2):
        target = write(torch.zeros_like(values, device=route[1]))
        target.copy_(read(values.to(route[0])))
        assert_close(target.cpu(), read(values))
    assert values.npu().conj()[0, 0].item() == values[0, 0].conj().item()


def test_overlapping_copies_are_refused():
    x = torch.arange(6.0, device="npu")
    with pytest.raises(RuntimeError, match="single memory location"):
        x[1:].copy_(x[:-1])
    with pytest.raises(RuntimeError, match="single memory location"):
        x[:1].expand(6).copy_(x.clone())


def test_views_share_memory():
    def work(x):
        x.view(2, 6)[1, ::2] += 100
        x.unfold(0, 3, 3)[:, 0].mul_(-1)
        x.view(torch.int32)[0] = 0x3F800000
        return x.reshape(3, 4).t()[1:].diagonal().cpu(), x.cpu()

    assert_close(work(torch.arange(12.0).npu()), work(torch.arange(12.0)))


def test_resizing_keeps_the_elements():
    x = torch.arange(4.0, device="npu:1")
    assert x.resize_(100_000)[:4].tolist() == [0, 1, 2, 3] and x.device.index == 1
    assert x.resize_(1, 2).tolist() == [[0, 1]]
    assert torch.empty(0, device="npu:1").set_(x.untyped_storage(), 1, (2,), (2,)).tolist() == [1, 3]
    assert x.set_().numel() == 0


def test_a_storage_that_starts_at_an_odd_address_works():
    x = torch.arange(32.0, device="npu")
    for start in (1, 2, 1, 2, 1, 8):
        part = torch.empty(0, device="npu").set_(x.untyped_storage()[4 * start : 4 * start + 16])
        assert (part + 1).tolist() == [start + 1, start + 2, start + 3, start + 4]


def test_tensors_modules_and_storages_move():
    x = torch.arange(3.0)
    there = x.npu()
    assert there.is_npu and not x.is_npu and not there.is_cuda and there.npu() is there
    assert there.type() == "torch.npu.FloatTensor" and isinstance(there, torch.npu.FloatTensor)
    assert x.type(torch.npu.LongTensor).device.type == torch.npu.LongTensor([1]).device.type == "npu"
    storage = x.untyped_storage().npu(1)
    assert (
        storage.is_npu
        and storage.device.index == 1
        and storage.cpu().tolist() == x.untyped_storage().tolist()
    )
    module = torch.nn.BatchNorm1d(2).npu(1)
    assert {t.device for t in copy.deepcopy(module).state_dict().values()} == {torch.device("npu:1")}


@pytest.mark.parametrize("mode", [torch.enable_grad, torch.inference_mode])
def test_moving_a_module_keeps_its_parameters_and_their_ties(mode):
    with mode():
        model = torch.nn.Sequential(torch.nn.Linear(2, 2), torch.nn.Linear(2, 2))
        weight = model[1].weight = model[0].weight
        for device in ("npu", "cpu"):
            model.to(device)
            assert model[0].weight is model[1].weight is weight and weight.device.type == device


@pytest.mark.parametrize(
    "tensor",
    [
        torch.randn(3, 2),
        torch.randn(2000) * 1e6,
        torch.tensor([torch.nan, torch.inf]),
        torch.tensor([True]),
        torch.arange(3),
    ],
)
def test_printing_matches_the_cpu(tensor):
    on_device, on_cpu = ("".join(repr(t).split()) for t in (tensor.npu(), tensor))
    assert on_device != on_cpu
    assert on_device.replace(",device='npu:0'", "") == on_cpu


@pytest.mark.parametrize(
    ("map_location", "lands"),
    [
        (None, "npu:1"),
        ("cpu", "cpu"),
        ("npu", "npu:0"),
        ({"npu:1": "npu:0"}, "npu:0"),
        (torch.device("npu:1"), "npu:1"),
    ],
)
@pytest.mark.parametrize("zipped", [True, False])
def test_saved_tensors_load_where_asked_and_keep_sharing(map_location, lands, zipped):
    x = torch.arange(6.0, device="npu:1")
    file = io.BytesIO()
    torch.save([x, x.view(2, 3).t()], file, _use_new_zipfile_serialization=zipped)
    whole, view = torch.load(io.BytesIO(file.getvalue()), map_location=map_location)
    assert whole.device == view.device == torch.device(lands)
    whole.add_(1)
    assert view.tolist() == [[1, 4], [2, 5], [3, 6]]
