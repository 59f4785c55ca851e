"""`global_options()`."""

from typing import Any

import tensorflow as tf
from tensorflow_npu import _options
from tensorflow_npu._library import library

_GROUPS = ("aoe_config", "dump_config", "experimental", "memory_config", "profiling_config")


class _Options:
    """An option takes effect, or warns that it has none, when it is set. Until then it reads as None."""

    def __init__(self, path: str = "") -> None:
        self.__dict__["_path"] = path

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name in _GROUPS or (self._path == "experimental." and name.endswith("_config")):
            return self.__dict__.setdefault(name, _Options(f"{self._path}{name}."))
        return None

    def __setattr__(self, name: str, value: Any) -> None:
        if (option := self._path + name) in _options.PRECISION_MODES:
            dtype = tf.float32 if value is None else _options.cube_dtype(option, value)
            library.npu_tf_set_cube_dtype(dtype.as_datatype_enum)
        else:
            _options.warn_of_no_effect(option)
        self.__dict__[name] = value


_GLOBAL = _Options()


def global_options() -> _Options:
    return _GLOBAL


def set_npu_loop_size(loop_size: int) -> None:
    _options.warn_of_no_effect("set_npu_loop_size")
