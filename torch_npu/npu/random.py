"""Each device's default generator. Seeding one does not start the runtime."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

import torch

from torch_npu import _C
from torch_npu.npu import _deferred
from torch_npu.npu._availability import device_count
from torch_npu.npu._devices import _counted, _lazy_init
from torch_npu.npu._utils import DeviceLike


class _DefaultGenerators(Sequence[torch.Generator]):
    """Like a tuple, but counts the devices when it is asked, and not on import."""

    def __len__(self) -> int:
        return device_count()

    def __getitem__(self, index: Any) -> Any:
        return tuple(map(_C.default_generator, range(len(self))))[index]


default_generators = _DefaultGenerators()


def _generator(device: DeviceLike = None) -> torch.Generator:
    if _deferred.waiting:  # one of them may set the state
        _lazy_init()
    return _C.default_generator(_counted(device))


def manual_seed(seed: int) -> None:
    """Seeds the current device's generator. Harmless without an NPU."""
    _deferred.in_turn(partial(_C.default_generator(_C.current_device()).manual_seed, int(seed)))


def manual_seed_all(seed: int) -> None:
    """Seeds every device's generator. Harmless without an NPU."""
    # A CPU generator gives torch's own range check and its reading of negative seeds.
    checked = torch.Generator().manual_seed(int(seed)).initial_seed()
    _deferred.in_turn(partial(_C.seed_default_generators, checked))


def seed() -> None:
    """Gives the current device's generator a random seed."""
    manual_seed(torch.Generator().seed())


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
    return [get_rng_state(index) for index in range(device_count())]


def set_rng_state(new_state: torch.Tensor, device: DeviceLike = "npu") -> None:
    """Restores what `get_rng_state` returned."""
    _generator(device).set_state(new_state.cpu().contiguous())


def set_rng_state_all(new_states: Iterable[torch.Tensor]) -> None:
    """Restores what `get_rng_state_all` returned."""
    for index, state in enumerate(new_states):
        set_rng_state(state, index)
