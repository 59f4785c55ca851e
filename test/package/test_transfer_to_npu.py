import re
import sys
from pathlib import Path

import pytest
from snippets import shell, snippets
from support import PATH, ROOT, execute, run


def test_what_cuda_code_says():
    cases = Path(__file__).with_name("transfer_cases.py")
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", cases]
    execute(command, TORCH_TRANSFER_TO_NPU=1)


def test_importing_it_late_and_twice():
    run("""
        import importlib, sys, torch._dynamo
        from torch.cuda import FloatTensor, Stream, is_available, memory_allocated
        from torch.cuda.amp import autocast
        from torch.distributed import is_nccl_available
        early = [torch.device("cuda:1")]
        assert not is_available() and not torch.ones(1).npu().is_cuda and early[0].type == "cuda"
        filters = list(warnings.filters)

        from torch_npu.contrib import transfer_to_npu
        patched = torch.Tensor.type, torch.cuda.is_available
        importlib.reload(transfer_to_npu)
        del sys.modules["torch_npu.contrib.transfer_to_npu"]
        import torch_npu.contrib.transfer_to_npu
        assert patched == (torch.Tensor.type, torch.cuda.is_available) and warnings.filters == filters

        x = FloatTensor([[1]])
        assert is_available() and Stream().device == x.device and memory_allocated() > 0
        with autocast():
            assert (x @ x).dtype == torch.float16
        there = torch.ones(1, device=early[0])
        assert there.device == x.to(early[0]).device == torch.device("npu:1") and there.to(early[0]) is there
        asks = torch.compile(lambda x: x + is_available() + x.is_cuda, backend="eager", fullgraph=True)
        assert asks(x).item() == 3
    """)


@pytest.mark.sim
def test_cuda_visible_devices():
    program = """
        import subprocess, sys
        assert "torch._dynamo" not in sys.modules and not torch.npu.is_initialized()
        assert torch.cuda.device_count() == 2 and os.environ["ASCEND_RT_VISIBLE_DEVICES"] == "1,3"
        for value, count in ("2", 1), ("", 0), ("-1", 0), ("0, 1,-1,2", 2):
            os.environ["CUDA_VISIBLE_DEVICES"] = value
            assert torch.cuda.device_count() == count
        for value, problem in ("GPU-8932f937", "names no NPU"), ("3,0", "ascending order"):
            with pytest.warns(UserWarning, match=problem):
                os.environ.update(CUDA_VISIBLE_DEVICES=value)
        assert os.environ["ASCEND_RT_VISIBLE_DEVICES"] == "0,3"

        # A launcher that gives each child a device of its own.
        child = [sys.executable, "-c", "import torch; print(torch.cuda.device_count())"]
        assert subprocess.check_output(child, env=dict(os.environ, CUDA_VISIBLE_DEVICES="0")) == b"1\\n"

        del os.environ["CUDA_VISIBLE_DEVICES"]
        assert torch.cuda.device_count() == 4
        os.environ["ASCEND_RT_VISIBLE_DEVICES"] = "0,1,2"
        os.environ["CUDA_VISIBLE_DEVICES"] = "0"
        assert torch.cuda.device_count() == 3
    """
    run(program, TORCH_TRANSFER_TO_NPU=1, ASCEND_SIM_DEVICES=4, CUDA_VISIBLE_DEVICES="1,3")


def test_a_cuda_script_trains_unchanged():
    script = ROOT / "examples" / "train_cuda_script.py"
    assert "npu" not in script.read_text().split('"""')[2]
    variables = {"TORCH_NPU_FALLBACK_CPU_DISABLE": 1, "TORCH_NPU_RUNTIME": None, "PATH": PATH}
    output = execute(shell(*snippets("cuda-scripts", "sh")), cwd=ROOT, **variables).stdout
    assert float(re.search(r"accuracy (\S+) on npu:0", output)[1]) > 0.9


def test_nccl_means_hccl(tmp_path):
    script = tmp_path / "ranks.py"
    script.write_text("""
import copy, os, torch, torch.distributed as dist
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.fsdp import FullyShardedDataParallel, fully_shard
from torch.testing import assert_close

rank = int(os.environ["LOCAL_RANK"])
torch.cuda.set_device(rank)
assert dist.is_nccl_available() and dist.is_backend_available("nccl")
dist.init_process_group(dist.Backend.NCCL, device_id=torch.device("cuda", rank))
assert dist.get_backend() == "nccl" and str(dist.get_backend()) == "hccl" and dist.get_world_size() == 2
mixed, options = dist.new_group(backend="cuda:nccl,cpu:gloo"), dist.ProcessGroupNCCL.Options()
groups = [(mixed, "cpu"), (mixed, "cuda"), (dist.new_group(backend="NCCL", pg_options=options), "cuda")]
for group, device in (*groups, (dist.new_subgroups()[0], "cuda")):
    total = torch.tensor([rank + 1.0], device=device)
    dist.all_reduce(total, group=group)
    assert total.item() == 3

torch.manual_seed(0)
model, batches = torch.nn.Linear(4, 2), torch.randn(2, 3, 4)
mesh = init_device_mesh("cuda", (2,))
wrapped = [
    torch.nn.parallel.DistributedDataParallel(copy.deepcopy(model).cuda(), [rank], f"cuda:{rank}"),
    FullyShardedDataParallel(copy.deepcopy(model), device_id=torch.cuda.current_device()),
    fully_shard(copy.deepcopy(model), mesh=mesh),
]
for each, x in (model, batches), *((each, batches[rank].cuda()) for each in wrapped):
    each(x).square().mean().backward()
    torch.optim.SGD(each.parameters(), lr=0.5).step()
for each in wrapped:
    assert_close(each(batches[0].cuda()), model(batches[0]).cuda())
dist.destroy_process_group()
""")
    launcher = [sys.executable, "-m", "torch.distributed.run", "--standalone", "--local-addr=127.0.0.1"]
    execute([*launcher, "--nproc-per-node=gpu", script], TORCH_TRANSFER_TO_NPU=1, CUDA_VISIBLE_DEVICES="0,1")
