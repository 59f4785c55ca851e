"""`npu_device` and `npu_bridge`."""

import warnings
from pathlib import Path

import keras
import npu_device
import numpy as np
import pytest
import tensorflow as tf
from npu_bridge import npu_init as bridge
from tensorflow_npu._options import PRECISION_MODES

v1 = tf.compat.v1
# Its product with 1 tells which dtype that was computed in.
PROBE = 1 + 2**-9 + 2**-20
PRODUCTS = {"float32": PROBE, "float16": 1 + 2**-9, "bfloat16": 1}
MODES = [
    ("precision_mode", "allow_mix_precision", "float16"),
    ("precision_mode", "allow_mix_precision_bf16", "bfloat16"),
    ("precision_mode", "allow_fp32_to_fp16", "float32"),
    ("precision_mode", "must_keep_origin_dtype", "float32"),
    ("precision_mode_v2", "mixed_float16", "float16"),
]


def probes(x):
    """A matrix product, a convolution, and a product that the cube unit has no part in."""
    image = tf.reshape(x, [1, 1, 1, 1])
    products = [x @ tf.ones([1, 1]), tf.nn.conv2d(image, tf.ones([1, 1, 1, 1]), 1, "VALID"), x * 2 - x]
    return tf.stack([tf.reshape(product, []) for product in products])


def config_with(**parameters):
    config = bridge.npu_config_proto()
    (entry,) = config.graph_options.rewrite_options.custom_optimizers
    for name, value in parameters.items():
        setattr(
            entry.parameter_map[name], *(("s", value.encode()) if isinstance(value, str) else ("b", value))
        )
    return config


@pytest.fixture
def graph():
    with tf.Graph().as_default():
        yield


@pytest.mark.parametrize(("option", "mode", "dtype"), MODES)
def test_precision_of_eager_code(option, mode, dtype):
    setattr(npu_device.global_options(), option, mode)
    try:
        assert probes(tf.constant([[PROBE]])).numpy().tolist() == [PRODUCTS[dtype], PRODUCTS[dtype], PROBE]
    finally:
        setattr(npu_device.global_options(), option, None)


def test_each_session_has_its_own_precision(graph):
    x = v1.placeholder(tf.float32, [1, 1])
    products = probes(x)
    sessions = [(v1.Session(config=config_with(**{option: mode})), dtype) for option, mode, dtype in MODES]
    for session, dtype in sessions:
        with session:
            assert session.run(products, {x: [[PROBE]]}).tolist() == [PRODUCTS[dtype], PRODUCTS[dtype], PROBE]


def test_use_off_line_false_means_the_cpu(graph):
    for is_on in (True, False):
        with v1.Session(config=config_with(use_off_line=is_on)) as session:
            assert any(device.device_type == "NPU" for device in session.list_devices()) == is_on


def test_options_of_the_graph_engine_warn_once(graph):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for _ in range(2):
            npu_device.global_options().dump_config.enable_dump = True
            npu_device.set_npu_loop_size(10)
            v1.Session(
                config=config_with(dump_path="dumps", use_off_line=True, precision_mode="force_fp16")
            ).close()
    assert [str(warning.message).split(":")[0] for warning in caught] == [
        "dump_config.enable_dump has no effect",
        "set_npu_loop_size has no effect",
        "dump_path has no effect",
        "precision_mode='force_fp16' has only part of its effect",
    ]
    assert {warning.filename for warning in caught} == {__file__}


def test_bad_options_are_named(graph):
    with pytest.raises(ValueError, match="precision_mode='fast': expected one of"):
        npu_device.global_options().precision_mode = "fast"
    with pytest.raises(ValueError, match="precision_mode='fast': expected one of"):
        v1.Session(config=config_with(precision_mode="fast"))
    with pytest.raises(ValueError, match="device_id=99: the NPUs are 0 to"):
        npu_device.open(99)


def test_the_page_lists_every_precision_mode():
    page = (Path(__file__).parents[3] / "docs/tensorflow.md").read_text()
    assert not [mode for modes in PRECISION_MODES.values() for mode in modes if f"`{mode}`" not in page]


@pytest.mark.parametrize("name", ["NPUEstimator", "NPURunConfig", "npu_run_config_init"])
def test_estimators_raise_with_the_way_forward(name):
    with pytest.raises(
        NotImplementedError, match=rf"{name} needs tf.estimator.*Session\(config=npu_config_proto"
    ):
        getattr(bridge, name)(model_dir="x")


@pytest.mark.parametrize("module", ["npu_bridge.npu_init", "npu_device.compat.v1.npu_init"])
def test_importing_everything_keeps_the_scripts_tf(module):
    with_own, without = {"tf": tf}, {}
    for names in (with_own, without):
        exec(f"from {module} import *", names)
    assert with_own["tf"] is tf
    assert without["tf"].Session is v1.Session
    assert without["npu_config_proto"] is bridge.npu_config_proto


def test_npu_config_proto_adds_one_entry():
    config = v1.ConfigProto(inter_op_parallelism_threads=3)
    assert bridge.npu_config_proto(bridge.npu_config_proto(config)) is config
    assert [entry.name for entry in config.graph_options.rewrite_options.custom_optimizers] == [
        "NpuOptimizer"
    ]
    assert (config.allow_soft_placement, config.inter_op_parallelism_threads) == (True, 3)


def test_dropout_takes_the_share_to_keep(graph):
    session, shutdown = bridge.init_resource()
    values = session.run(bridge.npu_ops.dropout(tf.ones([4000]), 0.8, seed=1))
    bridge.shutdown_resource(session, shutdown)
    bridge.close_session(session)
    assert np.unique(values).tolist() == [0, 1.25]
    assert abs((values > 0).mean() - 0.8) < 0.03


def test_collectives_serve_one_worker_and_refuse_more(monkeypatch):
    calls = [
        lambda x: npu_device.distribute.all_reduce(x, "sum"),
        lambda x: bridge.hccl_ops.allreduce(x, "sum"),
        lambda x: x * bridge.get_rank_size() + bridge.get_rank_id(),
        bridge.NPUDistributedOptimizer,
    ]
    assert [float(call(3.0)) for call in calls] == [3] * 4
    monkeypatch.setenv("RANK_SIZE", "8")
    for call in calls:
        with pytest.raises(NotImplementedError, match="RANK_SIZE=8"):
            call(3.0)


def test_loss_scale_skips_overflows_and_follows_them(graph):
    slope, weight = v1.placeholder(tf.float32, []), v1.get_variable("weight", initializer=0.0)
    manager = bridge.ExponentialUpdateLossScaleManager(8, incr_every_n_steps=2, decr_ratio=0.25)
    train = bridge.NPULossScaleOptimizer(v1.train.MomentumOptimizer(1, 0), manager).minimize(weight * slope)
    state, seen = [weight, manager.get_loss_scale()], []
    with v1.Session(config=config_with()) as session:
        session.run(v1.global_variables_initializer())
        for value in (1, 2, np.inf, 1, np.nan, 1):
            session.run(train, {slope: value})
            seen.append(tuple(session.run(state)))
    assert seen == [(-1, 8), (-3, 16), (-3, 16), (-4, 16), (-4, 4), (-5, 4)]


@pytest.mark.parametrize(("scale", "expected"), [(1, 0), (2**20, -(2**-30))])
def test_a_fixed_scale_saves_gradients_that_float16_would_lose(graph, scale, expected):
    x, weight = v1.placeholder(tf.float32, [1, 1]), v1.get_variable("weight", initializer=[[0.0]])
    optimizer = bridge.NPULossScaleOptimizer(
        v1.train.GradientDescentOptimizer(1), bridge.FixedLossScaleManager(scale)
    )
    train = optimizer.minimize(tf.reduce_sum(x @ weight) * 2**-30)
    with v1.Session(config=config_with(precision_mode="allow_mix_precision")) as session:
        session.run(v1.global_variables_initializer())
        session.run(train, {x: [[1]]})
        assert session.run(weight).item() == expected


@pytest.mark.parametrize("settings", [{}, {"dynamic": False, "initial_scale": 64}], ids=["dynamic", "fixed"])
def test_keras_loss_scale_in_both_styles(settings):
    weight = keras.Variable(0.0)
    optimizer = npu_device.train.optimizer.NpuLossScaleOptimizer(keras.optimizers.SGD(1.0), **settings)
    for unscales in (True, False, True):
        with tf.GradientTape() as tape:
            loss = optimizer.get_scaled_loss(weight * 3)
        gradients = tape.gradient(loss, [weight])
        assert gradients[0] == 3 * settings.get("initial_scale", 2**15)
        if unscales:
            gradients = optimizer.get_unscaled_gradients(gradients)
            assert gradients[0] == 3
        optimizer.apply_gradients(zip(gradients, [weight], strict=True))
    assert weight.numpy() == -9
    assert keras.optimizers.serialize(optimizer)["module"] == "keras.optimizers"
