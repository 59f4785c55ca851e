"""Which runtime this process uses, decided once, on import."""

import enum
import os

import torch

from _torch_npu_autoload import Request, request


class Choice(enum.Enum):
    CANN = enum.auto()
    SIM = enum.auto()
    NONE = enum.auto()  # the process belongs to a GPU


GPU_MESSAGE = (
    "No Ascend device was found, and torch_npu leaves this process to its GPU. "
    "Set TORCH_NPU_RUNTIME=sim to use the software device instead."
)
SIM_NOTICE = (
    "torch_npu: no Ascend device was found, so 'npu' is a software device that computes on the CPU "
    "(TORCH_NPU_RUNTIME=cann turns it off; =sim hides this line).\n"
)


def _has_gpu() -> bool:
    # Through NVML, since asking the CUDA runtime would make a later fork unsafe.
    name = "PYTORCH_NVML_BASED_CUDA_CHECK"
    previous = os.environ.get(name)
    os.environ[name] = "1"
    try:
        return torch.cuda.is_available() or torch.xpu.is_available()
    finally:
        if previous is None:
            del os.environ[name]
        else:
            os.environ[name] = previous


def _choose(asked: Request) -> Choice:
    if asked is Request.INVALID:
        raise ValueError(f"TORCH_NPU_RUNTIME={os.environ['TORCH_NPU_RUNTIME']}: expected auto, cann or sim")
    if asked is Request.AUTO:
        return Choice.NONE if _has_gpu() else Choice.SIM
    return Choice[asked.name]


asked = request()
choice = _choose(asked)
