"""An ordinary CUDA training script, which knows nothing of the NPU. Run it on one with

    TORCH_TRANSFER_TO_NPU=1 python examples/train_cuda_script.py

It learns to tell which way the stripes in a noisy picture run.
"""

import tempfile
from pathlib import Path

import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset


def stripes(count: int) -> TensorDataset:
    labels = torch.randint(4, (count,))
    angle = (labels * torch.pi / 4)[:, None, None]
    rows, columns = torch.meshgrid(torch.arange(16.0), torch.arange(16.0), indexing="ij")
    images = torch.sin(rows * angle.cos() + columns * angle.sin() + 6.28 * torch.rand(count, 1, 1))
    return TensorDataset((images + torch.randn_like(images))[:, None], labels)


def network() -> nn.Module:
    return nn.Sequential(
        *(nn.Conv2d(1, 8, 3, padding=1), nn.BatchNorm2d(8), nn.ReLU(), nn.MaxPool2d(2)),
        *(nn.Conv2d(8, 16, 3, padding=1), nn.BatchNorm2d(16), nn.ReLU(), nn.AdaptiveAvgPool2d(1)),
        *(nn.Flatten(), nn.Dropout(0.1), nn.Linear(16, 4)),
    )


def main() -> None:
    assert torch.cuda.is_available(), "this script needs CUDA"
    torch.manual_seed(0)
    torch.cuda.manual_seed_all(0)
    torch.backends.cudnn.benchmark = True
    device = torch.device("cuda:0")
    torch.cuda.set_device(device)

    loader = DataLoader(stripes(512), batch_size=32, shuffle=True, pin_memory=True)
    model = network().cuda()
    optimizer = torch.optim.AdamW(model.parameters(), lr=1e-2)
    scaler = torch.amp.GradScaler("cuda")
    start, end = torch.cuda.Event(enable_timing=True), torch.cuda.Event(enable_timing=True)

    start.record()
    for epoch in range(4):
        total = torch.zeros((), device="cuda")
        for images, labels in loader:
            images, labels = images.to(device, non_blocking=True), labels.cuda(non_blocking=True)
            with torch.autocast("cuda", dtype=torch.float16):
                loss = nn.functional.cross_entropy(model(images), labels)
            optimizer.zero_grad()
            scaler.scale(loss).backward()
            scaler.unscale_(optimizer)
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            scaler.step(optimizer)
            scaler.update()
            total += loss.detach()
        print(f"epoch {epoch}: loss {total.item() / len(loader):.4f}")
    end.record()
    torch.cuda.synchronize()

    with tempfile.TemporaryDirectory() as folder:
        torch.save(model.state_dict(), Path(folder) / "cuda_model.pt")
        restored = network().to("cuda").eval()
        restored.load_state_dict(torch.load(Path(folder) / "cuda_model.pt", map_location="cuda"))
    images, labels = (tensor.cuda() for tensor in stripes(256).tensors)
    with torch.no_grad():
        accuracy = (restored(images).argmax(1) == labels).float().mean().item()
    print(f"accuracy {accuracy:.3f} on {images.device} ({torch.cuda.get_device_name()})")
    print(f"{start.elapsed_time(end):.0f} ms, at most {torch.cuda.max_memory_allocated() / 2**20:.1f} MiB")


if __name__ == "__main__":
    main()
