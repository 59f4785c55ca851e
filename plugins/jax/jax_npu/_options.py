"""What we take from XLA's CompileOptions."""

import warnings
from typing import NamedTuple

import numpy as np
from jaxlib import xla_client


class Options(NamedTuple):
    device: int
    fusion: bool


def assignment_of(device: int) -> bytes:
    return xla_client.DeviceAssignment.create(np.array([[device]], np.int32)).serialize()


def _only_device(assignment: bytes) -> int:
    """Python has no accessor for it. The message ends in the id, as a varint that follows a length."""
    low, high = assignment[-2:]
    return low & 0x7F | high << 7 if low & 0x80 else high


def parse(serialized: bytes) -> Options:
    options = xla_client.CompileOptions.ParseFromString(serialized)
    if (count := options.num_replicas * options.num_partitions) > 1:
        raise NotImplementedError(
            f"this program spans {count} devices, but a program runs on one NPU: there is no sharding, "
            "pmap or collective. Move its arguments to one device with jax.device_put."
        )
    given = dict(options.env_option_overrides)
    fusion = given.pop("npu_fusion", True)
    if not isinstance(fusion, bool):
        raise ValueError(f"the compiler option npu_fusion must be True or False, not {fusion!r}")
    if given:
        warnings.warn(f"these compiler options have no effect on the NPU: {', '.join(given)}", stacklevel=1)
    assignment = options.device_assignment
    return Options(_only_device(assignment.serialize()) if assignment else 0, fusion)
