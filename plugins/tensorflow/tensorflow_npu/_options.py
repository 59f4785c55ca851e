"""The TF Adapter's options, which `npu_device` and `npu_bridge` spell alike."""

import os
import sys
import warnings
from typing import Any

from tensorflow.python.framework import dtypes

# For each mode, what convolutions and matrix products compute float32 in.
PRECISION_MODES = {
    "precision_mode": {
        "must_keep_origin_dtype": dtypes.float32,
        "force_fp32": dtypes.float32,
        "allow_fp32_to_fp16": dtypes.float32,
        "allow_fp32_to_bf16": dtypes.float32,
        "allow_mix_precision": dtypes.float16,
        "allow_mix_precision_fp16": dtypes.float16,
        "allow_mix_precision_bf16": dtypes.bfloat16,
        "force_fp16": dtypes.float16,
        "cube_fp16in_fp32out": dtypes.float16,
    },
    "precision_mode_v2": {
        "origin": dtypes.float32,
        "mixed_float16": dtypes.float16,
        "mixed_bfloat16": dtypes.bfloat16,
        "fp16": dtypes.float16,
        "cube_fp16in_fp32out": dtypes.float16,
    },
}
# The modes that ask for more than that, and what we do instead.
_PARTLY_HONOURED = {
    "force_fp32": "float16 and bfloat16 tensors are not widened",
    "force_fp16": "only convolutions and matrix products are computed in float16",
    "fp16": "only convolutions and matrix products are computed in float16",
    "cube_fp16in_fp32out": "the results of convolutions and matrix products are rounded to float16 too",
}
_OURS = ("tensorflow", "tensorflow_npu", "npu_device", "npu_bridge")
_said: set[str] = set()


def warn_once(message: str) -> None:
    if message in _said:
        return
    _said.add(message)
    level = 1
    frame: Any = sys._getframe()
    while frame.f_back and frame.f_globals.get("__name__", "").partition(".")[0] in _OURS:
        level, frame = level + 1, frame.f_back
    warnings.warn(message, stacklevel=level)


def warn_of_no_effect(option: str) -> None:
    warn_once(f"{option} has no effect: it is an option of CANN's graph engine (GE), which is not used here")


def cube_dtype(option: str, mode: str) -> dtypes.DType:
    modes = PRECISION_MODES[option]
    if mode not in modes:
        raise ValueError(f"{option}={mode!r}: expected one of {', '.join(modes)}")
    if mode in _PARTLY_HONOURED:
        warn_once(f"{option}={mode!r} has only part of its effect: {_PARTLY_HONOURED[mode]}")
    return modes[mode]


def require_one_worker() -> None:
    """With one worker, the TF Adapter's collectives change nothing. With more, that would be wrong."""
    if (size := os.environ.get("RANK_SIZE", "1")) != "1":
        raise NotImplementedError(
            f"RANK_SIZE={size}: the TensorFlow plugin has no collectives, so it trains with one worker only"
        )
