"""Jobs started as users start them."""

import contextlib
import runpy
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import torch
from ranks import run_on_ranks
from support import ROOT, execute, run

EXAMPLE = ROOT / "examples/train_distributed.py"
HERE = Path(__file__).parent
TORCHRUN = [sys.executable, "-m", "torch.distributed.run"]
pytestmark = pytest.mark.sim


def torchrun(size, *arguments):
    rendezvous = ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    command = [*TORCHRUN, *rendezvous, f"--nproc-per-node={size}", *arguments]
    return execute(command, timeout=900, ASCEND_SIM_DEVICES=size).stdout


def trained(ways, ranks):
    return sorted(f"rank {rank} trained with {way}" for way in ways for rank in ranks)


def train_undisturbed(checkpoint):
    runpy.run_path(str(EXAMPLE))["train"](checkpoint, 25)


def test_a_job_whose_rank_is_killed_restarts_from_its_checkpoint(tmp_path):
    (script := tmp_path / "mortal.py").write_text(f"""
import itertools, os, runpy, signal
from torch.optim.optimizer import register_optimizer_step_pre_hook

steps = itertools.count(1)
if (os.environ["RANK"], os.environ["TORCHELASTIC_RESTART_COUNT"]) == ("1", "0"):
    # Reading a gradient waits for rank 0, which by then has saved step 10.
    register_optimizer_step_pre_hook(
        lambda optimizer, *_: next(steps) == 15
        and optimizer.param_groups[0]["params"][0].grad.sum().item()
        and os.kill(os.getpid(), signal.SIGKILL)
        or None
    )
runpy.run_path({str(EXAMPLE)!r}, run_name="__main__")
""")
    assert "resuming after step 10" in torchrun(2, "--max-restarts=1", script, tmp_path / "a", "--steps=25")
    run_on_ranks(train_undisturbed, 2, {"checkpoint": tmp_path / "b"})
    disturbed, undisturbed = (torch.load(tmp_path / name, map_location="cpu") for name in "ab")
    assert disturbed["steps"] == 25
    torch.testing.assert_close(disturbed["model"], undisturbed["model"], rtol=0, atol=0)


def test_a_process_that_exits_without_destroying_its_group_still_sends(tmp_path):
    done = run(f"""
        import time
        import torch.distributed as dist

        rank = int(os.fork() == 0)
        torch.npu.set_device(rank)
        dist.init_process_group("hccl", "file://{tmp_path}/store", rank=rank, world_size=2)
        x = torch.full((1 << 20,), 7.0 - rank, device="npu")
        for _ in range(2):
            time.sleep(rank / 2)
            (dist.recv if rank else dist.send)(x, 1 - rank)
        if rank:
            print(x[-1].item())
    """)
    assert (done.stdout, done.stderr) == ("7.0\n", "")


def test_accelerate_launches_a_trainer(tmp_path):
    pytest.importorskip("accelerate")
    # Held but not listening, so that nobody else is given the port, and torchrun can still take it.
    with socket.socket() as reserved:
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        options = ["--multi_gpu", "--num_processes=2", f"--main_process_port={reserved.getsockname()[1]}"]
        command = [
            sys.executable,
            "-m",
            "accelerate.commands.launch",
            *options,
            HERE / "trainer.py",
            tmp_path,
        ]
        done = execute(command, timeout=900, HF_HOME=tmp_path)
    assert all(line in done.stdout for line in trained(["a Trainer"], range(2)))


@pytest.mark.cluster
@pytest.mark.parametrize("size", [2, 3, 4, 8])
def test_training_under_torchrun(size):
    ways = ["ddp"] if size == 8 else ["ddp", "fsdp", "tensor_parallel", "pipeline", *["mesh"] * (size == 4)]
    assert sorted(torchrun(size, HERE / "training.py", *ways).splitlines()) == trained(ways, range(size))


@contextlib.contextmanager
def two_hosts():
    """The command prefixes of two network namespaces, joined by a cable. They end with their processes."""
    isolate = ["unshare", "--user", "--map-root-user", "--net"]
    if not all(map(shutil.which, ("unshare", "nsenter", "ip"))) or subprocess.call([*isolate, "true"]):
        pytest.skip("needs unshare, nsenter and ip, and leave to make namespaces")
    with contextlib.ExitStack() as stack:

        def host(prefix):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            keeper = stack.enter_context(subprocess.Popen([*prefix, "sh", "-c", "echo; cat"], **pipes))
            keeper.stdout.readline()
            return keeper.pid, [
                "nsenter",
                f"--target={keeper.pid}",
                "--user",
                "--net",
                "--preserve-credentials",
            ]

        _, first = host(isolate)
        pid, second = host([*first, "unshare", "--net"])
        execute([*first, *f"ip link add cable0 type veth peer name cable1 netns {pid}".split()])
        for number, prefix in enumerate((first, second)):
            for words in (
                f"address add 192.0.2.{number + 1}/24 dev cable{number}",
                f"link set cable{number} up",
                "link set lo up",
            ):
                execute([*prefix, "ip", *words.split()])
        yield first, second


@pytest.mark.cluster
@pytest.mark.parametrize("named", [True, False])
def test_two_hosts(named):
    variables = [{"HCCL_SOCKET_IFNAME": "^lo"}, {"HCCL_IF_IP": "192.0.2.2"}] if named else [{}, {}]
    with two_hosts() as hosts, ThreadPoolExecutor() as pool:

        def launch(node):
            options = ["--nnodes=2", f"--node-rank={node}", "--master-addr=192.0.2.1", "--nproc-per-node=1"]
            command = [*hosts[node], *TORCHRUN, *options, HERE / "training.py", "ddp"]
            return execute(command, status=0 if named else 1, timeout=900, **variables[node])

        done = list(pool.map(launch, range(2)))
    if named:
        assert [job.stdout.strip() for job in done] == trained(["ddp"], range(2))
    else:
        assert "cannot reach the root at 127.0.0.1" in done[1].stderr
        assert "not every rank came within HCCL_CONNECT_TIMEOUT" in done[0].stderr  # two minutes
