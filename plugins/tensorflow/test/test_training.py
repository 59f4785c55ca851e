"""Whole scripts, in processes with and without the lines that ask for the NPU."""

import numpy as np
import pytest

# With the argument "plain", no line of ours runs, and TensorFlow has no NPU.
SCRIPT = """
import json, sys
import keras, models, numpy as np, tensorflow as tf
is_plain, folder = sys.argv[1] == "plain", sys.argv[2]

if not is_plain:
    import npu_device
    npu_device.open().as_default()

result = {"npus": len(tf.config.list_logical_devices("NPU"))}
for name, make, data, optimizer, policy in [
    ("convnet", models.convnet, models.images(64), "adam", "float32"),
    ("transformer", models.transformer, models.sentences(64), "adamw", "float32"),
    ("float16", models.convnet, models.images(64), "adam", "mixed_float16"),
    ("bfloat16", models.transformer, models.sentences(64), "adamw", "mixed_bfloat16"),
][: 2 if is_plain else 4]:
    keras.utils.set_random_seed(0)
    keras.config.set_dtype_policy(policy)
    model = make()
    loss = keras.losses.SparseCategoricalCrossentropy(from_logits=True)
    model.compile(optimizer, loss, metrics=["accuracy"])
    result[name] = model.fit(*data, batch_size=16, epochs=3, verbose=0).history["loss"]
    if policy != "float32":
        continue
    if is_plain:
        predictions = [keras.saving.load_model(f"{folder}/{name}.keras")(data[0][:2])]
        exported = tf.saved_model.load(f"{folder}/{name}")
        predictions += [exported.serve(data[0][:2])]
    else:
        model.save(f"{folder}/{name}.keras")
        model.export(f"{folder}/{name}", verbose=False)
        predictions = [model(data[0][:2])] * 2
    result[f"{name} predictions"] = np.array(predictions).tolist()

v1 = tf.compat.v1
for name, uses_resources in [("session", True), ("session with references", False)]:
    (v1.enable_resource_variables if uses_resources else v1.disable_resource_variables)()
    with tf.Graph().as_default():
        v1.set_random_seed(0)
        x, y = v1.placeholder(tf.float32, [None, 12, 12, 3]), v1.placeholder(tf.int64, [None])
        filters, weights = v1.get_variable("filters", [3, 3, 3, 8]), v1.get_variable("weights", [288, 10])
        hidden = tf.nn.max_pool2d(tf.nn.relu(tf.nn.conv2d(x, filters, 1, "SAME")), 2, 2, "VALID")
        logits = tf.nn.dropout(tf.reshape(hidden, [-1, 288]), 0.2, seed=1) @ weights
        loss = v1.losses.sparse_softmax_cross_entropy(y, logits)
        train = v1.train.AdamOptimizer(0.01).minimize(loss, v1.train.get_or_create_global_step())
        config, saver = v1.ConfigProto(), v1.train.Saver()
        if not is_plain:
            from npu_bridge.npu_init import *
            custom_op = config.graph_options.rewrite_options.custom_optimizers.add()
            custom_op.name = "NpuOptimizer"
            custom_op.parameter_map["use_off_line"].b = True
            config.graph_options.rewrite_options.remapping = RewriterConfig.OFF
        with v1.Session(config=config) as session:
            session.run(v1.global_variables_initializer())
            feed, traced = dict(zip((x, y), models.images(32))), v1.RunMetadata()
            options = v1.RunOptions(output_partition_graphs=True)
            result[name] = [float(session.run([loss, train], feed, options, traced)[0]) for _ in range(6)]
            result[f"{name} on the CPU"] = sorted({
                node.op for graph in traced.partition_graphs for node in graph.node
                if "CPU" in node.device and node.op[0] != "_" and node.op not in ("Const", "Identity")
                and any(tf.as_dtype(a.type).is_floating for a in node.attr.values() if a.type)
            })
            (saver.restore if is_plain else saver.save)(session, f"{folder}/{name}")
            result[f"{name} predictions"] = session.run(weights).tolist()
    if uses_resources and not is_plain:
        import tensorflow_npu
        result["on the CPU"] = tensorflow_npu.cpu_operations()
result["imported torch"] = "torch" in sys.modules
print(json.dumps(result))
"""
IN_FLOAT32 = {"float16": "convnet", "bfloat16": "transformer"}


@pytest.fixture(scope="module")
def runs(run, tmp_path_factory):
    folder = tmp_path_factory.mktemp("models")
    npu, errors = run(SCRIPT, "npu", folder, ASCEND_SIM_CHECK="race,uninit")
    cpu, _ = run(
        SCRIPT, "plain", folder, ASCEND_RT_VISIBLE_DEVICES="", LD_LIBRARY_PATH=None, TORCH_NPU_RUNTIME=None
    )
    assert (npu["npus"], cpu["npus"]) == (1, 0)
    return npu, cpu, errors


@pytest.mark.parametrize(
    ("name", "tolerance"),
    [
        ("convnet", 1e-3),
        ("transformer", 1e-3),
        ("float16", 3e-2),
        ("bfloat16", 3e-2),
        ("session", 1e-3),
        ("session with references", 1e-3),
    ],
)
def test_losses_follow_the_cpus(runs, name, tolerance):
    npu, cpu, _ = runs
    np.testing.assert_allclose(npu[name], cpu[IN_FLOAT32.get(name, name)], rtol=tolerance)
    assert npu[name][-1] < npu[name][0]


@pytest.mark.parametrize("name", ["convnet", "transformer", "session", "session with references"])
def test_what_was_saved_loads_without_the_npu(runs, name):
    npu, cpu, _ = runs
    np.testing.assert_allclose(cpu[f"{name} predictions"], npu[f"{name} predictions"], rtol=1e-4, atol=1e-5)


def test_every_floating_point_kernel_runs_on_the_npu(runs):
    npu, cpu, _ = runs
    assert "OptionalGetValue" in npu["on the CPU"]  # Keras's input
    assert not {
        op: dtypes for op, dtypes in npu["on the CPU"].items() if any("float" in dtype for dtype in dtypes)
    }
    assert npu["session on the CPU"] == npu["session with references on the CPU"] == []
    assert "ApplyAdam" in cpu["session with references on the CPU"]


def test_no_torch_no_warning_and_no_finding_of_the_checkers(runs):
    npu, _, errors = runs
    assert not npu["imported torch"]
    assert "has no effect" not in errors
    assert "ASCEND_SIM_CHECK" not in errors
