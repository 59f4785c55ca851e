"""What the tests of torchair share."""

import functools
import re

import torch
from torch import nn

import torchair

CAPTURED = {"mode": "reduce-overhead"}


def config_of(options):
    """From dotted names, as `{"debug.graph_dump.type": "txt"}`."""
    config = torchair.CompilerConfig()
    for name, value in options.items():
        *groups, last = name.split(".")
        setattr(functools.reduce(getattr, groups, config), last, value)
    return config


def compiled(function, options=None, dynamic=False, **others):
    backend = torchair.get_npu_backend(compiler_config=config_of(options or {}), **others)
    return torch.compile(function, backend=backend, fullgraph=True, dynamic=dynamic)


def dumping(folder, kind="txt"):
    return {"debug.graph_dump.type": kind, "debug.graph_dump.path": folder}


def launches(folder):
    """The kernels of each call, in the one optimized graph that was dumped as text."""
    (dump,) = folder.glob("dynamo_optimized_*.txt")
    return re.findall(r"aclnn(\w+)", dump.read_text().partition("each call:")[2])


def randn(*shape):
    return torch.randn(shape).npu()


class Block(nn.Module):
    """A transformer's feed-forward half, written out as models do."""

    def __init__(self):
        super().__init__()
        self.weight = nn.Parameter(torch.rand(16) + 0.5)
        self.gate, self.up = nn.Linear(16, 32, bias=False), nn.Linear(16, 32, bias=False)
        self.down = nn.Linear(32, 16)

    def forward(self, x):
        normal = self.weight * (x * torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + 1e-6))
        return x + self.down(nn.functional.silu(self.gate(normal)) * self.up(normal))
