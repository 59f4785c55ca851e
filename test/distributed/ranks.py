"""Running a function on several ranks. They are forked from a server that has paid for the imports once."""

import datetime
import multiprocessing
import multiprocessing.connection
import multiprocessing.forkserver
import os
import tempfile
import traceback

import pytest
import torch
import torch.distributed as dist
from support import ROOT, environment

PATIENCE = 300  # seconds, for a loaded machine
FORKED = multiprocessing.get_context("forkserver")
FORKED.set_forkserver_preload(
    [
        "pytest",
        "torch",
        "torch_npu",
        "torch._dynamo",
        *(f"torch.distributed.{name}" for name in ("checkpoint", "fsdp", "pipelining", "tensor.parallel")),
    ]
)


def _rank_main(function, arguments, rank, size, variables, init, report):
    os.environ.clear()
    os.environ.update(variables, RANK=str(rank), LOCAL_RANK=str(rank), WORLD_SIZE=str(size))
    try:
        torch.set_num_threads(1)
        torch.manual_seed(0)
        torch.npu.set_device(rank)
        if init:
            timeout = datetime.timedelta(seconds=PATIENCE)
            dist.init_process_group("hccl", store=store(), rank=rank, world_size=size, timeout=timeout)
        function(**arguments)
        if dist.is_initialized():
            dist.destroy_process_group()
        assert not getattr(torch.npu, "fallback_counts", dict)()  # the vendor's package has no count
    except BaseException:
        report.send(traceback.format_exc())


def store():
    """One that all ranks of the test share, and that outlives any of them."""
    return dist.FileStore(os.environ["STORE_OF_THE_TEST"], -1)


def meet(name):
    """A barrier that does not involve the backend."""
    shared, size = store(), int(os.environ["WORLD_SIZE"])
    shared.set(f"{name}/{os.environ['RANK']}", "")
    shared.wait([f"{name}/{rank}" for rank in range(size)], datetime.timedelta(seconds=PATIENCE))


def run_on_ranks(function, size, arguments=None, init=True, killed=(), **variables):
    """Fails with the first rank's traceback that fails. The ranks in `killed` must end by SIGKILL."""
    if os.environ["TORCH_NPU_RUNTIME"] != "sim" and torch.npu.device_count() < size:
        pytest.skip(f"needs {size} cards")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(ROOT / "test")  # at the root, our package would hide the vendor's
        multiprocessing.forkserver.ensure_running()
    with tempfile.TemporaryDirectory() as folder:
        own = {"ASCEND_SIM_DEVICES": size, "GLOO_SOCKET_IFNAME": "lo", "STORE_OF_THE_TEST": f"{folder}/store"}
        own["ASCEND_SIM_CHECK"] = "race,uninit"
        variables = environment(**own | variables)
        running, processes = {}, []
        try:
            for rank in range(size):
                hearing, report = FORKED.Pipe(duplex=False)
                settings = (function, arguments or {}, rank, size, variables, init, report)
                (process := FORKED.Process(target=_rank_main, args=settings)).start()
                processes.append(process)
                report.close()
                running[hearing] = rank
            while running:
                ready = multiprocessing.connection.wait(running, 2 * PATIENCE)
                assert ready, f"ranks {list(running.values())} hang"
                rank = running.pop(ready[0])
                try:
                    raise AssertionError(f"on rank {rank}:\n{ready[0].recv()}")
                except EOFError:
                    processes[rank].join()
                    status = processes[rank].exitcode
                    assert status == (-9 if rank in killed else 0), f"rank {rank} ended with {status}"
        finally:
            for process in processes:
                process.kill()
                process.join()
