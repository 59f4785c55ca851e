"""A CUDA script that runs, and has the flaws that `python -m torch_npu check` is for."""

import torch

model = torch.nn.Linear(1024, 1024).cuda()
copier = torch.cuda.Stream()
for batch in torch.randn(3, 4096, 1024).pin_memory():
    with torch.cuda.stream(copier):
        x = batch.cuda(non_blocking=True)
    loss = model(x).square().mean()
    print(f"loss {loss.item():.3f}")
spectrum = torch.linalg.eigvals(model.weight[:8, :8])
