"""The `NpuOptimizer` entry of a ConfigProto. TensorFlow passes over it, so we read it for each session."""

import functools
import os
from typing import Any

import tensorflow as tf
from tensorflow.core.protobuf.config_pb2 import ConfigProto
from tensorflow.core.protobuf.rewriter_config_pb2 import RewriterConfig
from tensorflow.python.client.session import BaseSession
from tensorflow.python.eager import context
from tensorflow_npu import _options, _runtime


def _entries(config: ConfigProto) -> list[Any]:
    return [
        entry
        for entry in config.graph_options.rewrite_options.custom_optimizers
        if entry.name == "NpuOptimizer"
    ]


def _honour(config: ConfigProto) -> None:
    uses_npu = True
    for entry in _entries(config):
        for name, value in sorted(entry.parameter_map.items()):
            if name in _options.PRECISION_MODES:
                # Kernels look here: see csrc/call.cpp.
                entry.parameter_map["_cube_dtype"].type = _options.cube_dtype(
                    name, value.s.decode()
                ).as_datatype_enum
            elif name == "use_off_line":
                uses_npu = value.b
            elif name != "_cube_dtype":
                _options.warn_of_no_effect(name)
    if not uses_npu:
        config.device_count["NPU"] = 0
        return
    _runtime.ask_for_devices()
    if "ASCEND_DEVICE_ID" in os.environ:
        _runtime.choose_device(None)
    # All that a process makes must agree on which device has which number.
    options = config.pluggable_device_options
    options.visible_device_list = (
        options.visible_device_list or context.context().config.pluggable_device_options.visible_device_list
    )
    # So that `cpu_operations` sees the smallest graphs too.
    config.graph_options.rewrite_options.min_graph_nodes = -1


def watch_sessions() -> None:
    original = BaseSession.__init__

    @functools.wraps(original)
    def __init__(self: BaseSession, target: str = "", graph: Any = None, config: Any = None) -> None:
        self._session, self._closed = None, True  # for its destructor, if the options are refused
        if isinstance(config, ConfigProto) and _entries(config):
            config = ConfigProto.FromString(config.SerializeToString())
            _honour(config)
        original(self, target, graph, config)

    BaseSession.__init__ = __init__


def npu_config_proto(config_proto: ConfigProto | None = None) -> ConfigProto:
    """Adds the `NpuOptimizer` entry if need be, allows soft placement, and turns off the GPU's rewrites."""
    config = ConfigProto() if config_proto is None else config_proto
    rewrites = config.graph_options.rewrite_options
    if not _entries(config):
        rewrites.custom_optimizers.add(name="NpuOptimizer")
    config.allow_soft_placement = True
    rewrites.remapping = RewriterConfig.OFF
    rewrites.memory_optimization = RewriterConfig.NO_MEM_OPT
    config.graph_options.optimizer_options.global_jit_level = tf.compat.v1.OptimizerOptions.OFF
    return config


def set_keras_session_npu_config(config: ConfigProto | None = None) -> tf.compat.v1.Session:
    from tensorflow.python.keras import backend

    _options.warn_once(
        "set_keras_session_npu_config has no effect on Keras 3, which uses no session and runs on the NPU "
        "without one; set options with npu_device.global_options()"
    )
    session = tf.compat.v1.Session(config=npu_config_proto(config))
    backend.set_session(session)
    return session


def init_resource(config: ConfigProto | None = None) -> tuple[tf.compat.v1.Session, tf.Operation]:
    """A session, and an operation for `shutdown_resource`, which does nothing: see `npu_ops`."""
    session = tf.compat.v1.Session(config=npu_config_proto(config))
    with session.graph.as_default():
        return session, tf.no_op("npu_shutdown")


def shutdown_resource(sess: tf.compat.v1.Session, npu_shutdown: tf.Operation) -> None:
    sess.run(npu_shutdown)


def close_session(sess: tf.compat.v1.Session) -> None:
    sess.close()
