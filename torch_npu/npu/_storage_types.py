"""`torch.npu.FloatStorage` and its kind, for constructing, `isinstance` and `Tensor.storage_type`."""

from typing import Any

import torch


def _twin_of(on_cpu: Any) -> Any:
    # Torch reads the device from the module's name.
    members = {"__module__": "torch.npu", "dtype": on_cpu._dtype, "_dtype": on_cpu._dtype}
    return type(on_cpu)(on_cpu.__name__, (torch.storage._LegacyStorage,), members)


BFloat16Storage = _twin_of(torch.BFloat16Storage)
BoolStorage = _twin_of(torch.BoolStorage)
ByteStorage = _twin_of(torch.ByteStorage)
CharStorage = _twin_of(torch.CharStorage)
ComplexDoubleStorage = _twin_of(torch.ComplexDoubleStorage)
ComplexFloatStorage = _twin_of(torch.ComplexFloatStorage)
DoubleStorage = _twin_of(torch.DoubleStorage)
FloatStorage = _twin_of(torch.FloatStorage)
HalfStorage = _twin_of(torch.HalfStorage)
IntStorage = _twin_of(torch.IntStorage)
LongStorage = _twin_of(torch.LongStorage)
ShortStorage = _twin_of(torch.ShortStorage)
