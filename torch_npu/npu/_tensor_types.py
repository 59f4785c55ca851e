"""`torch.npu.FloatTensor` and its kind, for constructing, `isinstance` and `Tensor.type`."""

from typing import Any

import torch


class _TensorType(type):
    on_cpu: Any
    dtype: torch.dtype

    def __call__(cls, *args: Any, device: Any = "npu") -> torch.Tensor:
        if len(args) == 1 and isinstance(args[0], torch.Tensor):
            return args[0].to(device, cls.dtype)
        return cls.on_cpu(*args).to(device)

    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, torch.Tensor) and value.device.type == "npu" and value.dtype == cls.dtype


def _twin_of(on_cpu: Any) -> _TensorType:
    # Tensor.type reads the device and the dtype from this name.
    return _TensorType(f"torch.npu.{on_cpu.__name__}", (), {"on_cpu": on_cpu, "dtype": on_cpu.dtype})


BFloat16Tensor = _twin_of(torch.BFloat16Tensor)
BoolTensor = _twin_of(torch.BoolTensor)
ByteTensor = _twin_of(torch.ByteTensor)
CharTensor = _twin_of(torch.CharTensor)
DoubleTensor = _twin_of(torch.DoubleTensor)
FloatTensor = _twin_of(torch.FloatTensor)
HalfTensor = _twin_of(torch.HalfTensor)
IntTensor = _twin_of(torch.IntTensor)
LongTensor = _twin_of(torch.LongTensor)
ShortTensor = _twin_of(torch.ShortTensor)
