"""Writes checkpoints into the current folder, with whichever torch_npu is installed: ours or the vendor's."""

import collections
import pickle

import torch

import torch_npu
from torch_npu.npu._format import Format
from torch_npu.utils.storage import _rebuild_npu_tensor

DTYPES = (torch.float16, torch.bfloat16, torch.int64, torch.bool, torch.complex64)


def tensors(device):
    whole = torch.arange(6.0).to(device)
    return {
        "whole": whole,
        "view": whole.view(2, 3).t()[1:],
        "parameter": torch.nn.Parameter(torch.ones(2).to(device)),
        "leaf": torch.tensor(3.0).to(device).requires_grad_(),
        "empty": torch.ones(0, 3).to(device),
        **{str(dtype): torch.arange(3).to(dtype).to(device) for dtype in DTYPES},
    }


class Private:
    """Pickles as a tensor did in the vendor's releases with the private form, which 2.13 only reads."""

    def __init__(self, tensor, layout):
        self.tensor, self.layout = tensor, layout

    def __reduce_ex__(self, protocol):
        tensor, hooks = self.tensor, collections.OrderedDict()
        if isinstance(tensor, torch.nn.Parameter):
            return torch._utils._rebuild_parameter, (Private(tensor.data, self.layout), True, hooks)
        view = tensor._typed_storage(), tensor.storage_offset(), tuple(tensor.shape), tensor.stride()
        return _rebuild_npu_tensor, (*view, tensor.requires_grad, hooks, self.layout)


def training():
    # The vendor packs the parameters into one buffer, where each must start at a multiple of 32 bytes.
    model = torch.nn.Linear(4, 8).npu()
    optimizer = torch_npu.optim.NpuFusedAdamW(model.parameters(), lr=0.1, amsgrad=True)
    return model, optimizer, torch.npu.amp.GradScaler()


def step(model, optimizer):
    optimizer.zero_grad()
    model(torch.arange(8.0).view(2, 4).npu()).square().mean().backward()
    optimizer.step()


def main():
    torch.save(tensors("npu:1"), "standard.pt")
    layouts = (True, 2, Format.FRACTAL_NZ)
    private = {name: Private(each, layouts[i % 3]) for i, (name, each) in enumerate(tensors("cpu").items())}
    torch.save(private, "private.pt")
    with open("plain.pickle", "wb") as file:
        pickle.dump([torch.arange(3.0).npu(), private["whole"]], file)

    torch.manual_seed(5)
    model, optimizer, _ = training()
    for _ in range(2):
        step(model, optimizer)
    torch.rand(8, device="npu")
    parts = (model, optimizer, torch.npu.amp.GradScaler(init_scale=8, dynamic=False))
    torch.save([*(part.state_dict() for part in parts), torch.npu.get_rng_state_all()], "training.pt")
    step(model, optimizer)
    torch.save(model, "one_step_later.pt")


if __name__ == "__main__":
    main()
