"""The folder in which Paddle looks for custom devices."""

from . import npu

__all__ = ["npu"]
