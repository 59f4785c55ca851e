"""Small models train on the NPU as they do on the CPU.

Nothing here names torch_npu, so the vendor's wheel runs these tests too.
"""

import copy

import pytest
import torch
import torch.nn.functional as F
from torch import nn

VOCABULARY = 50


class Residual(nn.Module):
    def __init__(self, inputs, outputs, stride):
        super().__init__()
        self.body = nn.Sequential(
            nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False),
            nn.BatchNorm2d(outputs),
            nn.ReLU(inplace=True),
            nn.Conv2d(outputs, outputs, 3, 1, 1, bias=False),
            nn.BatchNorm2d(outputs),
        )
        self.shortcut = nn.Conv2d(inputs, outputs, 1, stride, bias=False)

    def forward(self, x):
        return F.relu(self.body(x) + self.shortcut(x))


class Block(nn.Module):
    def __init__(self, width, heads):
        super().__init__()
        self.heads = heads
        self.norm = nn.LayerNorm(width)
        self.qkv = nn.Linear(width, 3 * width, bias=False)
        self.out = nn.Linear(width, width)
        # The vendor's wheel computes the tanh form whichever is asked for.
        self.mlp = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, 2 * width), nn.GELU("tanh"), nn.Linear(2 * width, width)
        )

    def forward(self, x):
        q, k, v = self.qkv(self.norm(x)).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        x = x + self.out(F.scaled_dot_product_attention(q, k, v, is_causal=True).transpose(1, 2).flatten(2))
        return x + self.mlp(x)


class Transformer(nn.Module):
    def __init__(self, width=32):
        super().__init__()
        self.tokens = nn.Embedding(VOCABULARY, width)
        self.positions = nn.Embedding(16, width)
        self.body = nn.Sequential(
            Block(width, 4), Block(width, 4), nn.LayerNorm(width), nn.Linear(width, VOCABULARY)
        )

    def forward(self, ids):
        positions = torch.arange(ids.size(1), device=ids.device)
        return self.body(self.tokens(ids) + self.positions(positions)).flatten(0, 1)


def stage(inputs, outputs, stride=1):
    return nn.Sequential(nn.Conv2d(inputs, outputs, 3, stride, 1), nn.GroupNorm(2, outputs), nn.SiLU())


class UNet(nn.Module):
    def __init__(self):
        super().__init__()
        self.top, self.middle, self.bottom = stage(3, 8), stage(8, 8, 2), stage(8, 16, 2)
        self.grow = nn.ConvTranspose2d(16, 8, 4, 2, 1)
        self.join = stage(16, 8)
        self.out = nn.Conv2d(16, 3, 1)

    def forward(self, x):
        top = self.top(x)
        middle = self.middle(top)
        joined = self.join(torch.cat([self.grow(self.bottom(middle)), middle], 1))
        return self.out(torch.cat([F.interpolate(joined, scale_factor=2, mode="nearest"), top], 1))


def resnet():
    model = nn.Sequential(
        nn.Conv2d(3, 8, 3, 1, 1, bias=False),
        nn.BatchNorm2d(8),
        nn.ReLU(),
        nn.MaxPool2d(3, 2, 1),
        Residual(8, 8, 1),
        nn.AdaptiveAvgPool2d(6),
        Residual(8, 16, 2),
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
        nn.Linear(16, 10),
    )
    return model, torch.randn(4, 3, 16, 16), torch.randint(10, (4,)), F.cross_entropy


def transformer():
    return (
        Transformer(),
        torch.randint(VOCABULARY, (3, 12)),
        torch.randint(VOCABULARY, (36,)),
        F.cross_entropy,
    )


def unet():
    return UNet(), torch.randn(2, 3, 16, 16), torch.randn(2, 3, 16, 16), F.mse_loss


def sgd(parameters):
    return torch.optim.SGD(parameters, lr=0.1, momentum=0.9, weight_decay=0.01)


def adamw(parameters):
    # With the default eps, a gradient that is only rounding noise would move its weight by a whole step.
    return torch.optim.AdamW(parameters, lr=0.01, eps=1e-4)


def train(model, inputs, targets, loss_of, make_optimizer, device):
    """Everything that three steps compute, by name and on the CPU."""
    model = copy.deepcopy(model).to(device)
    inputs, targets = inputs.to(device), targets.to(device)
    optimizer = make_optimizer(model.parameters())
    seen = {}

    def note(prefix, tensors):
        for name, tensor in tensors.items():
            assert tensor.device.type == device
            seen[f"{prefix} {name}"] = tensor.detach().to("cpu", copy=True)

    for step in range(3):
        optimizer.zero_grad()
        output = model(inputs)
        loss = loss_of(output, targets)
        loss.backward()
        note(f"step {step} gradient of", {name: p.grad for name, p in model.named_parameters()})
        norm = nn.utils.clip_grad_norm_(model.parameters(), 0.25)
        optimizer.step()
        note(f"step {step}", {"output": output, "loss": loss, "norm": norm, **model.state_dict()})
    with torch.no_grad():
        note("evaluation", {"output": model.eval()(inputs)})
    return seen


@pytest.mark.parametrize("make_optimizer", [sgd, adamw])
@pytest.mark.parametrize("make_task", [resnet, transformer, unet])
def test_training_matches_the_cpu(make_task, make_optimizer):
    torch.manual_seed(0)
    task = make_task()
    expected = train(*task, make_optimizer, "cpu")
    assert expected["step 0 norm"] > 0.25, "clipping must have something to do"
    assert expected["step 2 loss"] < expected["step 0 loss"]
    torch.testing.assert_close(train(*task, make_optimizer, "npu"), expected, rtol=1e-3, atol=5e-5)
