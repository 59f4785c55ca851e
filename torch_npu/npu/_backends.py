"""The vendor's numbers for the chips, which libraries compare with ranges."""

from torch_npu import _C
from torch_npu.npu._devices import get_device_name

# Each family counts up from its first number.
_FAMILIES = {
    100: ("910PremiumA", "910ProA", "910A", "910ProB", "910B"),
    220: ("910B1", "910B2", "910B2C", "910B3", "910B4", "910B4-1"),
    250: ("910_9391", "910_9392", "910_9381", "910_9382", "910_9372", "910_9362", "910_9363"),
}


def get_soc_version() -> int:
    """From 100 for Atlas training, 220 for A2 and 250 for A3; 260 for the 950. Does not start the runtime."""
    chip = get_device_name().removeprefix("Ascend")
    if chip.startswith("950"):
        return 260
    for first, chips in _FAMILIES.items():
        if chip in chips:
            return first + chips.index(chip)
    raise RuntimeError(f"{_C.soc_name()} has no SoC version number; use get_device_name()")
