"""All of `npu_bridge`, for `from npu_bridge.npu_init import *`."""

import os
import sys
from typing import Any

import tensorflow
from tensorflow.core.protobuf import config_pb2
from tensorflow.core.protobuf.rewriter_config_pb2 import RewriterConfig
from tensorflow_npu._options import require_one_worker

from ._removed import needs_estimator
from ._sessions import (
    close_session,
    init_resource,
    npu_config_proto,
    set_keras_session_npu_config,
    shutdown_resource,
)
from .estimator import npu_ops
from .estimator.npu.npu_config import DumpConfig, NPURunConfig, ProfilingConfig
from .estimator.npu.npu_estimator import NPUEstimator, NPUEstimatorSpec
from .estimator.npu.npu_loss_scale_manager import ExponentialUpdateLossScaleManager, FixedLossScaleManager
from .estimator.npu.npu_loss_scale_optimizer import NPULossScaleOptimizer
from .estimator.npu.npu_optimizer import NPUDistributedOptimizer, npu_distributed_optimizer_wrapper
from .hccl import hccl_ops

__all__ = [
    "DumpConfig",
    "ExponentialUpdateLossScaleManager",
    "FixedLossScaleManager",
    "NPUDistributedOptimizer",
    "NPUEstimator",
    "NPUEstimatorSpec",
    "NPULossScaleOptimizer",
    "NPURunConfig",
    "ProfilingConfig",
    "RewriterConfig",
    "close_session",
    "config_pb2",
    "get_local_rank_id",
    "get_rank_id",
    "get_rank_size",
    "hccl_ops",
    "init_resource",
    "npu_config_proto",
    "npu_distributed_optimizer_wrapper",
    "npu_hooks_append",
    "npu_ops",
    "npu_run_config_init",
    "os",
    "set_keras_session_npu_config",
    "shutdown_resource",
    "tf",  # noqa: F822
]

npu_run_config_init = needs_estimator("npu_run_config_init")


def __getattr__(name: str) -> Any:
    """`tf` is TensorFlow 1's interface, unless the script has a `tf`, which `import *` must not replace."""
    if name != "tf":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return sys._getframe(1).f_globals.get("tf", tensorflow.compat.v1)


def get_rank_size(group: str = "hccl_world_group") -> int:
    require_one_worker()
    return 1


def get_rank_id(group: str = "hccl_world_group") -> int:
    require_one_worker()
    return 0


get_local_rank_id = get_rank_id


def npu_hooks_append(hooks_list: list[Any] | None = None) -> list[Any]:
    """One worker has nobody to broadcast its variables to, so no hook is added."""
    require_one_worker()
    return [] if hooks_list is None else hooks_list
