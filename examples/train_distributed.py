"""Data-parallel training that resumes from its checkpoint when a rank dies.

torchrun --standalone --nproc-per-node 2 --max-restarts 3 examples/train_distributed.py checkpoint.pt

Without a card, ASCEND_SIM_DEVICES must be at least the number of ranks; it is 2 unless set.
"""

import argparse
import os
from pathlib import Path

import torch
import torch.distributed as dist
from torch import nn

import torch_npu  # noqa: F401


def batch(step: int, device: torch.device) -> tuple[torch.Tensor, torch.Tensor]:
    """Fixed by step and rank, so that a resumed run sees what an undisturbed one would."""
    generator = torch.Generator().manual_seed(step * dist.get_world_size() + dist.get_rank())
    x = torch.randn(64, 8, generator=generator)
    return x.to(device), x.sin().sum(1, keepdim=True).to(device)


def train(checkpoint: Path, steps: int) -> None:
    device = torch.device("npu", torch.npu.current_device())
    torch.manual_seed(0)
    model = nn.Sequential(nn.Linear(8, 64), nn.GELU(), nn.Linear(64, 1)).to(device)
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-2)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu")
        model.load_state_dict(saved["model"])
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["steps"]
        if dist.get_rank() == 0:
            print(f"resuming after step {done}", flush=True)

    parallel = nn.parallel.DistributedDataParallel(model, device_ids=[device])
    for step in range(done + 1, steps + 1):
        x, y = batch(step, device)
        optimizer.zero_grad()
        loss = nn.functional.mse_loss(parallel(x), y)
        loss.backward()
        optimizer.step()
        if step % 10 == 0 or step == steps:
            dist.all_reduce(loss := loss.detach(), dist.ReduceOp.AVG)
            if dist.get_rank() == 0:
                print(f"step {step}: loss {loss.item():.4f}", flush=True)
                state = {"model": model.state_dict(), "optimizer": optimizer.state_dict(), "steps": step}
                torch.save(state, f"{checkpoint}.new")
                os.replace(f"{checkpoint}.new", checkpoint)  # never half a file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--steps", type=int, default=100)
    args = parser.parse_args()
    torch.npu.set_device(int(os.environ["LOCAL_RANK"]))
    dist.init_process_group("hccl")
    train(args.checkpoint, args.steps)
    dist.destroy_process_group()


if __name__ == "__main__":
    main()
