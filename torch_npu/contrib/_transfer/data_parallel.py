"""The copies between devices under nn.DataParallel and torch.cuda.comm, which torch has only for CUDA."""

from collections.abc import Sequence

import torch
from torch import Tensor

from torch_npu import npu

Streams = Sequence[torch.Stream | None] | None


def _device(index: int | None) -> torch.device:
    return torch.device("cpu") if index == -1 else torch.device("npu" if index is None else index)


def _broadcast(tensor: Tensor, devices: Sequence[int]) -> list[Tensor]:
    return [tensor.to(_device(index)) for index in devices]


def _broadcast_out(tensor: Tensor, out: Sequence[Tensor]) -> list[Tensor]:
    _check_shapes([tensor] * len(out), out)
    return [target.copy_(tensor) for target in out]


def _broadcast_coalesced(
    tensors: Sequence[Tensor], devices: Sequence[int], buffer_size: int
) -> list[list[Tensor]]:
    if any(tensor.device != _device(devices[0]) for tensor in tensors):
        raise RuntimeError(f"All tensors must be on devices[0]: {devices[0]}")
    copies = [[tensor.detach().to(_device(index), copy=True) for tensor in tensors] for index in devices[1:]]
    return [list(tensors), *copies]


def _scatter(
    tensor: Tensor, devices: Sequence[int], chunk_sizes: Sequence[int] | None, dim: int, streams: Streams
) -> list[Tensor]:
    if chunk_sizes is not None and len(chunk_sizes) != len(devices):
        raise RuntimeError(f"Expected a chunk size for each of {len(devices)} devices, but got {chunk_sizes}")
    chunks = tensor.chunk(len(devices), dim) if chunk_sizes is None else tensor.split(list(chunk_sizes), dim)
    results = []
    for chunk, index, stream in zip(chunks, devices, streams or [None] * len(devices), strict=False):
        with npu.stream(stream):
            results.append(chunk.to(_device(index), non_blocking=True))
    return results


def _scatter_out(tensor: Tensor, out: Sequence[Tensor], dim: int, streams: Streams) -> list[Tensor]:
    chunks = tensor.split([target.size(dim) for target in out], dim)
    _check_shapes(chunks, out)
    for chunk, target, stream in zip(chunks, out, streams or [None] * len(out), strict=True):
        with npu.stream(stream):
            target.copy_(chunk, non_blocking=True)
    return list(out)


def _gather(tensors: Sequence[Tensor], dim: int, destination: int | None) -> Tensor:
    return torch.cat([tensor.to(_device(destination)) for tensor in tensors], dim)


def _gather_out(tensors: Sequence[Tensor], out: Tensor, dim: int) -> Tensor:
    whole = torch.cat([tensor.to(out.device) for tensor in tensors], dim)
    return _broadcast_out(whole, [out])[0]


def _check_shapes(sources: Sequence[Tensor], targets: Sequence[Tensor]) -> None:
    for source, target in zip(sources, targets, strict=True):
        if source.shape != target.shape:  # which `copy_` would broadcast
            raise RuntimeError(f"Expected an output of shape {source.shape}, but got {target.shape}")


def redirect() -> None:
    copies = (_broadcast, _broadcast_out, _broadcast_coalesced, _scatter, _scatter_out, _gather, _gather_out)
    for function in copies:
        setattr(torch._C, function.__name__, function)
