"""Mixed precision under the vendor's names. These are torch.amp's, with the device filled in."""

from collections.abc import Callable
from typing import Any

import torch

from torch_npu.npu._availability import is_available

__all__ = ["GradScaler", "amp_definitely_not_available", "autocast", "custom_bwd", "custom_fwd"]


def amp_definitely_not_available() -> bool:
    """Whether there is no NPU to use mixed precision on."""
    return not is_available()


def is_autocast_enabled() -> bool:
    """`torch.is_autocast_enabled("npu")`."""
    return torch.is_autocast_enabled("npu")


def set_autocast_enabled(enable: bool) -> None:
    """`torch.set_autocast_enabled` for the NPU."""
    torch.set_autocast_enabled("npu", enable)


def get_autocast_dtype() -> torch.dtype:
    """`torch.get_autocast_dtype("npu")`."""
    return torch.get_autocast_dtype("npu")


def set_autocast_dtype(dtype: torch.dtype) -> None:
    """`torch.set_autocast_dtype` for the NPU."""
    torch.set_autocast_dtype("npu", dtype)


class autocast(torch.amp.autocast):
    """`torch.autocast("npu")`."""

    def __init__(
        self, enabled: bool = True, dtype: torch.dtype = torch.float16, cache_enabled: bool = True
    ) -> None:
        super().__init__("npu", dtype=dtype, enabled=enabled, cache_enabled=cache_enabled)


class GradScaler(torch.amp.GradScaler):
    """`torch.amp.GradScaler("npu")`. Without `dynamic` the scale stays where it starts."""

    def __init__(
        self,
        init_scale: float = 2.0**16,
        growth_factor: float = 2.0,
        backoff_factor: float = 0.5,
        growth_interval: int = 2000,
        dynamic: bool = True,
        enabled: bool = True,
    ) -> None:
        super().__init__("npu", init_scale, growth_factor, backoff_factor, growth_interval, enabled)
        if not dynamic:
            self._hold_the_scale()

    def _hold_the_scale(self) -> None:
        self.set_growth_factor(1.0)
        self.set_backoff_factor(1.0)

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        super().load_state_dict(state_dict)
        if not state_dict.get("dynamic", True):  # as the vendor's class saves it
            self._hold_the_scale()


def custom_fwd(fwd: Callable[..., Any] | None = None, *, cast_inputs: torch.dtype | None = None) -> Any:
    """`torch.amp.custom_fwd` for the NPU."""
    return torch.amp.custom_fwd(fwd, device_type="npu", cast_inputs=cast_inputs)


def custom_bwd(bwd: Callable[..., Any]) -> Any:
    """`torch.amp.custom_bwd` for the NPU."""
    return torch.amp.custom_bwd(bwd, device_type="npu")
