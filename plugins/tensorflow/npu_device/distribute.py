"""Data parallelism with one worker, where it changes nothing. With more, each of these raises an error."""

from typing import Any, TypeVar

from tensorflow_npu._options import require_one_worker

__all__ = ["all_reduce", "broadcast", "npu_distributed_keras_optimizer_wrapper", "shard_and_rebatch_dataset"]

_T = TypeVar("_T")


def all_reduce(
    values: _T, reduction: str = "mean", fusion: int = 1, fusion_id: int = -1, group: str = "hccl_world_group"
) -> _T:
    require_one_worker()
    return values


def broadcast(
    values: _T, root_rank: int = 0, fusion: int = 2, fusion_id: int = 0, group: str = "hccl_world_group"
) -> _T:
    require_one_worker()
    return values


def shard_and_rebatch_dataset(dataset: _T, global_bs: int) -> tuple[_T, int]:
    require_one_worker()
    return dataset, global_bs


def npu_distributed_keras_optimizer_wrapper(optimizer: _T, *args: Any, **kwargs: Any) -> _T:
    require_one_worker()
    return optimizer
