"""Gears: the few sizes that a dimension of an input may have."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import torch

_MARK = "_torchair_dim_gears"


def of(value: Any) -> dict[int, list[int]]:
    return getattr(value, _MARK, {})


def _check(tensor: torch.Tensor, gears: Mapping[int, Sequence[int]]) -> None:
    for dim, sizes in gears.items():
        if tensor.shape[dim] not in sizes:
            raise ValueError(f"dimension {dim} has the size {tensor.shape[dim]}, and its gears are {sizes}")


def set_dim_gears(t: torch.Tensor, dim_gears: Mapping[int, Sequence[int]]) -> None:
    """Makes these dimensions of an input dynamic. The graph that is traced with it refuses other sizes."""
    if not isinstance(t, torch.Tensor) or not isinstance(dim_gears, Mapping):
        raise TypeError("set_dim_gears takes a tensor and a dict from its dimensions to lists of sizes")
    for dim, sizes in dim_gears.items():
        if type(dim) is not int or not 0 <= dim < t.dim():
            raise ValueError(f"a tensor of the shape {list(t.shape)} has no dimension {dim!r}")
        if not isinstance(sizes, list | tuple) or not all(type(size) is int and size > 0 for size in sizes):
            raise ValueError(
                f"the gears of dimension {dim} must be a list of positive integers, not {sizes!r}"
            )
        if not 2 <= len(sizes) <= 100:
            raise ValueError(f"dimension {dim} must have from 2 to 100 gears, not {len(sizes)}")
    gears = {dim: list(sizes) for dim, sizes in dim_gears.items()}
    if of(t) not in ({}, gears):
        raise ValueError(f"the tensor already has the gears {of(t)}")
    _check(t, gears)
    setattr(t, _MARK, gears)
    torch._dynamo.maybe_mark_dynamic(t, list(gears))


def enforcing(run: Callable[..., Any], example_inputs: Sequence[Any]) -> Callable[..., Any]:
    geared = [(at, of(each)) for at, each in enumerate(example_inputs) if of(each)]

    def checked(*args: Any) -> Any:
        for at, gears in geared:
            _check(args[at], gears)
        return run(*args)

    return torch.compiler.disable(checked) if geared else run
