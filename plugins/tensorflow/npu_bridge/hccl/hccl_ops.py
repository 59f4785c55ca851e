"""Collectives with one worker, where they change nothing. With more, each raises an error."""

from typing import Any

import tensorflow as tf
from tensorflow_npu._options import require_one_worker

__all__ = ["allgather", "allreduce", "broadcast"]


def allreduce(
    tensor: Any, reduction: str, fusion: int = 1, fusion_id: int = -1, group: str = "hccl_world_group"
) -> tf.Tensor:
    require_one_worker()
    return tf.identity(tensor)


def allgather(tensor: Any, rank_size: int, group: str = "hccl_world_group") -> tf.Tensor:
    require_one_worker()
    if rank_size != 1:
        raise ValueError(f"rank_size={rank_size}, but there is one worker")
    return tf.identity(tensor)


def broadcast(
    tensor: list[Any], root_rank: int, fusion: int = 2, fusion_id: int = 0, group: str = "hccl_world_group"
) -> list[tf.Tensor]:
    require_one_worker()
    return [tf.identity(each) for each in tensor]
