"""Each device's default generator. Seeding one does not start the runtime."""

from collections.abc import Iterable, Sequence
from typing import Any

import torch

from torch_npu import _C
from torch_npu.npu._availability import device_count
from torch_npu.npu._devices import _counted
from torch_npu.npu._utils import DeviceLike


class _DefaultGenerators(Sequence[torch.Generator]):
    """Like a tuple, but counts the devices when it is asked, and not on import."""

    def __len__(self) -> int:
        return device_count()

    def __getitem__(self, index: Any) -> Any:
        return tuple(map(_C.default_generator, range(len(self))))[index]


default_generators = _DefaultGenerators()


def _generator(device: DeviceLike = None) -> torch.Generator:
    return _C.default_generator(_counted(device))


def manual_seed(seed: int) -> None:
    """Seeds the current device's generator. Harmless without an NPU."""
    _C.default_generator(_C.current_device()).manual_seed(int(seed))


def manual_seed_all(seed: int) -> None:
    """Seeds every device's generator. Harmless without an NPU."""
    # A CPU generator gives torch's own range check and its reading of negative seeds.
    _C.seed_default_generators(torch.Generator().manual_seed(int(seed)).initial_seed())


def seed() -> None:
    """Gives the current device's generator a random seed."""
    _C.default_generator(_C.current_device()).seed()


def seed_all() -> None:
    """Gives every device's generator the same random seed."""
    manual_seed_all(torch.Generator().seed())


def initial_seed() -> int:
    """The current device's seed."""
    return _generator().initial_seed()


def get_rng_state(device: DeviceLike = "npu") -> torch.Tensor:
    """Sixteen bytes: the seed, then the offset."""
    return _generator(device).get_state()


def get_rng_state_all() -> list[torch.Tensor]:
    """The state of each device."""
    return [generator.get_state() for generator in default_generators]


def set_rng_state(new_state: torch.Tensor, device: DeviceLike = "npu") -> None:
    """Restores what `get_rng_state` returned."""
    _generator(device).set_state(new_state.cpu().contiguous())


def set_rng_state_all(new_states: Iterable[torch.Tensor]) -> None:
    """Restores what `get_rng_state_all` returned."""
    for index, state in enumerate(new_states):
        set_rng_state(state, index)
