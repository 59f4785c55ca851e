"""The software device's libhccl.so through its C ABI, for what no backend would ask of it."""

import ctypes
import os
import time
from concurrent.futures import ThreadPoolExecutor
from ctypes import byref, c_uint64, c_void_p
from pathlib import Path

import pytest
import torch
import torch.distributed as dist
from ranks import PATIENCE, run_on_ranks

import torch_npu

pytestmark = pytest.mark.sim
OK, PARA, PTR, NOT_SUPPORT, NOT_FOUND = 0, 1, 2, 5, 6
SUM, PROD = 0, 1
TYPES = {"int8": 0, "int16": 1, "int32": 2, "float16": 3, "float32": 4, "int64": 5, "uint64": 6, "uint8": 7}
TYPES |= {"float64": 10, "bfloat16": 11, "float8": 15}
FLOAT = TYPES["float32"]


def call(name, *arguments):
    library = ctypes.CDLL(torch_npu.sim.library_folder() / "libhccl.so")
    words = [c_void_p(word.data_ptr()) if torch.is_tensor(word) else word for word in arguments]
    return getattr(library, name)(*words)


def last_message():
    function = ctypes.CDLL(torch_npu.sim.library_folder() / "libascendcl.so").aclGetRecentErrMsg
    function.restype = ctypes.c_char_p
    return function().decode()


def communicator_and_stream():
    handle = dist.group.WORLD._get_backend(torch.device("npu")).get_hccl_comm(0)
    return c_void_p(handle), c_void_p(torch.npu.current_stream().npu_stream)


def root_info():
    info = ctypes.create_string_buffer(4108)
    assert call("HcclGetRootInfo", info) == OK
    return info


def check_types(sums, products, moves):
    x, where = torch.zeros(2, device="npu"), communicator_and_stream()

    def taken(name, *arguments):
        results = {
            dtype: call(name, *arguments[:-1], c_uint64(1), code, arguments[-1], *where)
            for dtype, code in TYPES.items()
        }
        assert set(results.values()) <= {OK, NOT_SUPPORT}
        return {dtype for dtype, result in results.items() if result == OK}

    assert taken("HcclAllReduce", x, x, SUM) == sums
    assert taken("HcclAllReduce", x, x, PROD) == products
    assert taken("HcclBroadcast", x, 0) == moves
    torch.npu.synchronize()


BASIC = {"int8", "int32", "int64", "float16", "float32"}
NARROW, WIDE = {"int16", "bfloat16"}, {"uint64", "float64"}


@pytest.mark.parametrize(
    ("chip", "sums", "products", "unmoved"),
    [
        ("Ascend910A", BASIC, BASIC, {"bfloat16", "float8"}),
        ("Ascend910B1", BASIC | NARROW, BASIC, {"float8"}),
        ("Ascend950PR_9599", BASIC | NARROW | WIDE, BASIC | WIDE, set()),
    ],
)
def test_each_chip_takes_its_documented_types(chip, sums, products, unmoved):
    arguments = {"sums": sums, "products": products, "moves": set(TYPES) - unmoved}
    run_on_ranks(check_types, 1, arguments, ASCEND_SIM_SOC=chip)


@pytest.mark.ranks(1)
def test_bad_arguments_are_refused():
    x, one = torch.zeros(4, device="npu"), c_uint64(1)
    comm, stream = where = communicator_and_stream()
    refusals = [
        (PTR, "sendBuf is null", "HcclAllReduce", None, x, one, FLOAT, SUM, *where),
        (PTR, "stream is null", "HcclAllReduce", x, x, one, FLOAT, SUM, comm, None),
        (PARA, "not a live communicator", "HcclAllReduce", x, x, one, FLOAT, SUM, stream, stream),
        (PARA, "not memory of device 0", "HcclAllReduce", x.cpu(), x, one, FLOAT, SUM, *where),
        (PARA, "not aligned", "HcclAllReduce", x.view(torch.uint8)[1:], x, one, FLOAT, SUM, *where),
        (PARA, "too many", "HcclAllReduce", x, x, c_uint64(1 << 62), FLOAT, SUM, *where),
        (NOT_SUPPORT, "no reduction 4", "HcclAllReduce", x, x, one, FLOAT, 4, *where),
        (PARA, "root is 1", "HcclBroadcast", x, one, FLOAT, 1, *where),
        (NOT_SUPPORT, "peer is this rank", "HcclSend", x, one, FLOAT, 0, *where),
        (PARA, "must not be the same", "HcclAlltoAll", x, one, FLOAT, x, one, FLOAT, *where),
        (PARA, "not made by", "HcclCommInitRootInfo", 1, bytes(4108), 0, byref(c_void_p())),
        (PARA, "no rank 1 among 1", "HcclCommInitRootInfo", 1, root_info(), 1, byref(c_void_p())),
        (
            PARA,
            "initialized",
            "HcclCommInitRootInfoConfig",
            1,
            root_info(),
            0,
            bytes(2232),
            byref(c_void_p()),
        ),
    ]
    for code, text, *arguments in refusals:
        assert call(*arguments) == code, text
        assert text in last_message()
    assert call("HcclBroadcast", x, c_uint64(1 << 30), FLOAT, 0, *where) != OK
    assert "out of range" in last_message()


@pytest.mark.ranks(2)
def test_the_calls_that_our_backend_does_not_make():
    rank, where = dist.get_rank(), communicator_and_stream()
    counts, starts = (c_uint64 * 2)(1, 2), (c_uint64 * 2)(2, 0)
    mine, out = torch.tensor([1.0, 2.0, 3.0]).npu() * (rank + 1), torch.zeros(4, 3, device="npu")
    one, own = c_uint64(1), c_uint64(rank + 1)
    items = [(0, mine[0], 1 - rank), (0, mine[1], 1 - rank), (0, mine[2], rank)]
    items += [(1, out[3, 0], 1 - rank), (1, out[3, 1], 1 - rank), (1, out[3, 2], rank)]
    words = [word for way, x, peer in items for word in (way, x.data_ptr(), 1, FLOAT | peer << 32)]
    torch.npu.synchronize()
    assert call("HcclAllGatherV", mine, own, out[0], counts, starts, FLOAT, *where) == OK
    assert call("HcclReduceScatterV", mine, counts, starts, out[1], own, FLOAT, SUM, *where) == OK
    assert call("HcclAlltoAll", mine, one, FLOAT, out[2], one, FLOAT, *where) == OK
    assert call("HcclBatchSendRecv", (c_uint64 * len(words))(*words), len(items), *where) == OK
    assert (
        out.tolist()
        == [
            [[2, 4, 1], [9, 0, 0], [1, 2, 0], [2, 4, 3]],
            [[2, 4, 1], [3, 6, 0], [2, 4, 0], [1, 2, 6]],
        ][rank]
    )


@pytest.mark.ranks(2)
def test_a_rank_that_exits_at_once_has_done_its_part():
    x = torch.ones(2, device="npu")
    dist.all_reduce(x)
    assert x.tolist() == [2, 2]
    if dist.get_rank() == 1:
        dist.send(x, 0)
        torch.npu.synchronize()
        return
    # The network's thread runs only while no other has work, so the exit overtakes what it has left to do.
    core = {min(os.sched_getaffinity(0))}
    threads = {int(task.name): (task / "comm").read_text() for task in Path("/proc/self/task").iterdir()}
    for thread in threads:
        os.sched_setaffinity(thread, core)
    (network,) = (thread for thread, name in threads.items() if name.startswith("TP_UV"))
    os.sched_setscheduler(network, os.SCHED_IDLE, os.sched_param(0))
    dist.recv(x, 1)
    torch.npu.synchronize()
    os._exit(0)


@pytest.mark.ranks(1, init=False)
def test_callers_that_disagree_on_the_communicator():
    def join(info, size, rank):
        torch.npu.set_device(0)
        return call("HcclCommInitRootInfo", size, info, rank, byref(c_void_p())), last_message()

    for sizes, ranks, text in (
        ((2, 3), (0, 1), "disagree on nRanks"),
        ((2, 2), (1, 1), "two callers are rank 1"),
    ):
        with ThreadPoolExecutor() as pool:
            results = list(pool.map(join, [root_info()] * 2, sizes, ranks))
        assert all(code == PARA and text in message for code, message in results), results


def listening_addresses():
    """Of this process's IPv4 and IPv6 sockets, as the kernel prints them."""
    links = {os.path.realpath(link).rpartition("/")[2] for link in Path("/proc/self/fd").iterdir()}
    tables = Path("/proc/self/net").glob("tcp*")
    rows = [line.split() for table in tables for line in table.read_text().splitlines()]
    return [row[1].split(":")[0] for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in links]


@pytest.mark.ranks(1, init=False)
def test_it_listens_on_loopback_and_only_until_all_have_come():
    info = root_info()
    assert listening_addresses() == ["0100007F"]
    assert call("HcclCommInitRootInfo", 1, info, 0, byref(c_void_p())) == OK
    deadline = time.monotonic() + PATIENCE
    while listening_addresses():  # the network's thread closes them
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.mark.ranks(1, init=False)
def test_variables_outside_their_ranges_are_refused():
    info = root_info()
    for name, value, code in (
        ("HCCL_SOCKET_IFNAME", "=l", NOT_FOUND),
        ("HCCL_IF_IP", "0.0.0.0", PARA),
        ("HCCL_CONNECT_TIMEOUT", "119", PARA),
        ("HCCL_EXEC_TIMEOUT", "soon", PARA),
        ("HCCL_SOCKET_IFNAME", "nothing,l", OK),
    ):
        os.environ[name] = value
        assert call("HcclCommInitRootInfo", 1, info, 0, byref(c_void_p())) == code
        assert code == OK or f"{name}={value}" in last_message()
        del os.environ[name]
