"""What a tensor asks for, it keeps: its memory format, and the precision of float64."""

import copy

import pytest
import torch
from torch import nn
from torch.testing import assert_close

LAYERS = {
    "Conv{}d": (4, 6, 2),
    "ConvTranspose{}d": (4, 6, 2),
    "BatchNorm{}d": (4,),
    "GroupNorm": (2, 4),
    "MaxPool{}d": (2,),
    "AvgPool{}d": (2,),
    "AdaptiveAvgPool{}d": (2,),
    "Upsample": (None, 2),
    "SiLU": (),
}


@pytest.mark.parametrize(("axes", "layout"), [(2, torch.channels_last), (3, torch.channels_last_3d)])
@pytest.mark.parametrize("name", LAYERS)
def test_channels_last_gives_the_cpus_values_and_strides(name, axes, layout):
    layer = getattr(nn, name.format(axes))(*LAYERS[name]).to(memory_format=layout)
    host = torch.randn((2, 4, 6, 4, 5)[: axes + 2])

    def work(layer, x):
        y = layer(x.requires_grad_())
        y.sin().sum().backward()
        return y, x.grad, [weight.grad for weight in layer.parameters()]

    twin = copy.deepcopy(layer).npu()
    want = work(layer, host.contiguous(memory_format=layout))
    got = work(twin, host.to("npu", memory_format=layout))
    keeps_it = name.format(axes) != "AdaptiveAvgPool3d"  # the CPU's own drops the format
    assert_close(got, want, check_device=False, check_stride=keeps_it, rtol=1e-4, atol=1e-4)


@pytest.mark.falls_back
@pytest.mark.filterwarnings("ignore:.*fall back")
@pytest.mark.parametrize(
    "work",
    [
        lambda x: (x + 2.0**-40) - x,
        lambda x: torch.outer(x * 9973, 0.37**x).cos(),
        lambda x: (x / 3).cumsum(0).softmax(0),
        lambda x: torch.full_like(x, 0.1).lerp(x.sqrt(), 1 / 3).mean(),
        lambda x: torch.linspace(0, 0.1, 6, dtype=x.dtype, device=x.device) @ x.erf(),
    ],
)
def test_float64_is_never_computed_in_float32(work):
    x = torch.arange(6.0)
    assert_close(work(x.npu().double()).cpu(), work(x.double()), rtol=1e-11, atol=0)
