"""Eager code, functions, gradients, variables and memory."""

import gc
import threading
import warnings

import keras
import numpy as np
import pytest
import tensorflow as tf
import tensorflow_npu
from tensorflow.python.grappler import tf_optimizer

RANDOM = np.random.default_rng(0)


def normal(*shape):
    return RANDOM.normal(size=shape).astype("float32")


def in_use():
    return tf.config.experimental.get_memory_info("NPU:0")["current"]


def on_both(function, *arguments, tolerance=1e-4):
    """Checks that the NPU, where TensorFlow puts things unasked, gives the CPU's results."""
    with tf.device("/CPU:0"):
        expected = function(*arguments)
    actual = function(*arguments)
    for got, wanted in zip(tf.nest.flatten(actual), tf.nest.flatten(expected), strict=True):
        np.testing.assert_allclose(got, wanted, rtol=tolerance, atol=tolerance)
    return actual


@pytest.mark.sim
def test_devices_are_listed():
    devices = tf.config.list_physical_devices("NPU")
    assert len(tf.config.list_logical_devices("NPU")) == 2
    assert [device.name for device in devices] == ["/physical_device:NPU:0", "/physical_device:NPU:1"]
    assert tf.config.experimental.get_device_details(devices[1])["device_name"] == "Ascend910B1"


@pytest.mark.parametrize("wrap", [lambda function: function, tf.function], ids=["eager", "function"])
def test_values_and_gradients(wrap):
    def loss_and_gradients(x, w, filters):
        with tf.GradientTape() as tape:
            tape.watch([w, filters])
            y = tf.nn.convolution(x, filters, padding="SAME", dilations=2)
            y = tf.nn.avg_pool2d(tf.nn.gelu(y), 2, 2, "SAME")[:, ::-1, 1:]
            loss = tf.reduce_logsumexp(tf.einsum("nhwc,cd->nd", y, w)) + tf.norm(w)
        return loss, tape.gradient(loss, [w, filters])

    arguments = [tf.constant(value) for value in (normal(2, 7, 7, 3), normal(4, 5), normal(3, 3, 3, 4))]
    loss, gradients = on_both(lambda *values: wrap(loss_and_gradients)(*values), *arguments)
    assert all(tensor.device.endswith("NPU:0") for tensor in (loss, *gradients))


def test_loops_and_their_gradients():
    @tf.function
    def scan(xs):
        with tf.GradientTape() as tape:
            tape.watch(xs)
            states, state = tf.TensorArray(tf.float32, 6, element_shape=[3]), xs[0]
            for i in tf.range(5):  # which leaves one element to be filled with zeros
                state = tf.tanh(state + state) + xs[i] if state[0] > 0 else state * xs[i]
                states = states.write(i, state)
            loss = tf.reduce_sum(states.stack() ** 2) + tf.reduce_sum(states.read(2))
            loss += tf.reduce_sum(tf.map_fn(tf.sin, xs))
        return states.stack(), tape.gradient(loss, xs)

    xs = tf.constant(normal(5, 3))
    on_both(scan, xs)
    before = in_use()
    for _ in range(50):
        scan(xs)
    assert in_use() < before + 50 * 512  # less than a block for each run


def test_what_a_rewrite_leaves_on_the_npu_without_a_kernel_goes_to_the_cpu():
    with tf.Graph().as_default() as graph, tf.device("/device:NPU:0"):
        for dtype in (tf.uint8, tf.float32):
            x, y = (tf.compat.v1.placeholder(dtype) for _ in range(2))
            graph.add_to_collection("train_op", tf.multiply(x, y, name=dtype.name))
        exported = tf.compat.v1.train.export_meta_graph()
    devices = {
        node.name: node.device
        for node in tf_optimizer.OptimizeGraph(tf.compat.v1.ConfigProto(), exported).node
    }
    assert (devices["uint8"], devices["float32"]) == ("/device:CPU:0", "/device:NPU:0")


def test_a_recurrent_layer_trains():
    def train(x, y):
        keras.utils.set_random_seed(0)
        model = keras.Sequential([keras.Input((4, 3)), keras.layers.LSTM(5), keras.layers.Dense(1)])
        model.compile("sgd", "mse")
        return [model.train_on_batch(x, y) for _ in range(2)]

    on_both(train, normal(6, 4, 3), normal(6, 1))


def test_dropout_gives_the_cpus_masks():
    def masks():
        tf.random.set_seed(3)
        return [tf.nn.dropout(tf.ones([5, 7]), 0.5, seed=1) for _ in range(3)]

    first, second, _ = on_both(masks, tolerance=0)
    assert (first.numpy() != second.numpy()).any()
    tf.random.set_seed(None)
    unseeded = [tf.random.uniform([4000]).numpy() for _ in range(2)]
    assert (unseeded[0] != unseeded[1]).any()
    assert abs(unseeded[0].mean() - 0.5) < 0.05


def generator_numbers(x):
    generator = tf.random.Generator.from_seed(1)
    return generator.uniform([5]), generator.normal([5]), generator.state.read_value()


def list_operations(x):
    array = tf.TensorArray(tf.float32, 2, infer_shape=False)
    return array.split(x, [1, 3]).concat(), tf.TensorArray(tf.float32, 4).scatter([3, 1, 0, 2], x).gather(
        [1, 3]
    )


# These have kernels of TensorFlow's own for any device, some of which would read device memory on the host.
BUILT_IN = {
    "generator": generator_numbers,
    "range": lambda x: (
        tf.range(x[0, 0], 9.0),
        tf.range(tf.cast(x[0, 0], tf.int64), 9),
        tf.linspace(x[0, 0], 9, 3),
    ),
    "int32": lambda x: [like(tf.cast(x, tf.int32)) for like in (tf.zeros_like, tf.ones_like)],
    "unique": lambda x: tuple(tf.unique(x[0])),
    "unstack": lambda x: tf.unstack(tf.cast(x * 9, tf.int64) + 1),
    "stitch": lambda x: tf.raw_ops.ParallelDynamicStitch(indices=[[1, 0, 3, 2]], data=[x]),
    "lists": tf.function(list_operations),
    "python": tf.function(lambda x: tf.py_function(lambda y: y * 2, [x + 1], tf.float32) + 1),
    "mask": lambda x: tf.boolean_mask(x, x > 0),
}


@pytest.mark.parametrize("name", BUILT_IN)
def test_tensorflows_own_kernels_meet_device_memory(name):
    on_both(lambda x: BUILT_IN[name](tf.identity(x) * 2), normal(4, 3))


def test_checkpoints(tmp_path):
    variable = tf.Variable(tf.ones([4, 3]))
    path = tf.train.Checkpoint(variable=variable).write(str(tmp_path / "saved"))
    variable.scatter_add(tf.IndexedSlices(tf.gather(variable, [0]), [1]))
    tf.train.Checkpoint(variable=variable).read(path)
    assert np.unique(variable).tolist() == [1]


def test_jit_compile_says_that_it_has_no_effect():
    with pytest.warns(UserWarning, match="jit_compile=True has no effect"):
        double = tf.function(lambda x: x * 2, jit_compile=True)
    assert double(tf.constant(2.0)) == 4
    with tf.device("/CPU:0"), warnings.catch_warnings():
        warnings.simplefilter("error")
        compiled = tf.function(lambda x: x * 2, jit_compile=True)
        assert "HloModule" in compiled.experimental_get_compiler_ir(tf.constant(2.0))()


def test_the_report_names_what_ran_on_the_cpu():
    assert not {"MatrixDeterminant", "Cholesky"} & tensorflow_npu.cpu_operations().keys()
    matrix = tf.constant([[4.0, 0], [0, 9]])
    assert tf.linalg.det(matrix) == 36
    assert tf.function(lambda x: tf.linalg.cholesky(x) + x)(matrix)[1, 1] == 12
    report = tensorflow_npu.cpu_operations()
    assert (report["MatrixDeterminant"], report["Cholesky"]) == ([], ["float32"])


def test_updating_a_variable_changes_no_other_tensor():
    whole = tf.ones([32, 16]) * 2
    variable = tf.Variable(whole[:16])  # a slice shares its memory
    before, rows = variable.read_value(), tf.gather(variable, [1, 1])
    variable.assign_add(tf.ones([16, 16]))
    middle = variable.read_value()
    variable.scatter_sub(tf.IndexedSlices(rows, [0, 0]))
    assert variable.device.endswith("NPU:0")
    assert [np.unique(x).tolist() for x in (whole, before, rows, middle, variable)] == [
        [2],
        [2],
        [2],
        [3],
        [-1, 3],
    ]
    assert np.unique(variable.assign(tf.zeros([16, 16]))).tolist() == [0]


def test_threads_share_a_variable():
    total = tf.Variable(tf.zeros([64]))
    threads = [
        threading.Thread(target=lambda: [total.assign_add(tf.ones([64]) * 2) for _ in range(50)])
        for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert np.unique(total).tolist() == [400]


@pytest.mark.sim
def test_copies_between_devices():
    values = normal(5_000_000)  # more than the pinned memory that uploads pass through
    with tf.device("/NPU:0"):
        first = tf.identity(values) + 1
    with tf.device("/NPU:1"):
        second = first * 2
    assert second.device.endswith("NPU:1")
    np.testing.assert_array_equal(second, (values + 1) * 2)


def test_memory_statistics():
    def peak():
        return tf.config.experimental.get_memory_info("NPU:0")["peak"]

    gc.collect()
    before, block = in_use(), tf.fill([2**20], 1.0)
    assert in_use() >= before + 2**22
    del block
    assert in_use() < before + 2**20 < peak()
    tf.config.experimental.reset_memory_stats("NPU:0")
    assert peak() < before + 2**20


def test_out_of_memory_raises_and_work_goes_on():
    with pytest.raises(tf.errors.ResourceExhaustedError, match="NPU 0 is out of memory"):
        tf.fill([2**20, 2**20], 1.0)
    with pytest.raises(tf.errors.ResourceExhaustedError):
        tf.function(lambda x: x[:, None] * x)(tf.ones([2**20]))
    assert tf.reduce_sum(tf.ones([8])) == 8


def ones(*shape):
    return tf.ones(shape)


BAD_INPUTS = {
    "Incompatible shapes": lambda: ones(2) + ones(3),
    "cannot be multiplied": lambda: ones(2, 3) @ ones(2, 3),
    r"indices\[1\] = 5 is not in \[0, 3\)": lambda: tf.gather(tf.Variable(ones(3)), [0, 5]),
    r"-1 is not in \[0, 3\)": lambda: tf.Variable(ones(3)).scatter_add(tf.IndexedSlices(ones(1), [-1])),
    "does not index into": lambda: tf.gather_nd(ones(2, 2), [[0, 2]]),
    "label 3 is outside": lambda: tf.nn.sparse_softmax_cross_entropy_with_logits([3], ones(1, 3)),
    "axis 2 is out of range": lambda: tf.reduce_sum(ones(2, 2), 2),
    "name one twice": lambda: tf.reduce_sum(ones(2, 2), [1, -1]),
    "is empty": lambda: tf.argmax(ones(0)),
    "negative size": lambda: tf.fill([-1], 1.0),
    "too many elements": lambda: tf.fill(tf.constant([0, 2**62, 2**62]), 1.0),
    "cannot be joined": lambda: tf.concat([ones(2, 2), ones(2)], 0),
    "cannot be split": lambda: tf.split(ones(5), 2),
    "not a permutation": lambda: tf.transpose(ones(2, 2), [0, 0]),
    "are out of range in axis": lambda: tf.slice(ones(3), [2], [2]),
    "out of bounds": lambda: ones(3)[3],
    "too many indices": lambda: ones(3)[0, 0],
    "are negative": lambda: tf.pad(ones(3), [[-1, 0]]),
    "does not suit an image": lambda: tf.nn.conv2d(ones(1, 4, 4, 3), ones(1, 1, 2, 2), 1, "SAME"),
    "does not fit": lambda: tf.nn.conv2d(ones(1, 2, 2, 1), ones(5, 5, 1, 1), 1, "VALID"),
    "the gradient has shape": lambda: tf.nn.conv2d_transpose(
        ones(1, 2, 2, 1), ones(1, 1, 1, 1), [1, 9, 9, 1], 1
    ),
    "disagree on the size": lambda: tf.einsum("ab,bc->ac", ones(2, 3), ones(2, 3)),
    "vector for the channels": lambda: tf.nn.bias_add(ones(2, 3), ones(2)),
    "Cannot update variable": lambda: tf.Variable(ones(3)).assign_add(ones(2)),
}


@pytest.mark.parametrize("message", BAD_INPUTS)
def test_bad_input_is_named(message):
    with pytest.raises(tf.errors.InvalidArgumentError, match=message):
        BAD_INPUTS[message]()


def test_a_variable_that_does_not_exist_is_an_error():
    handle = tf.raw_ops.VarHandleOp(dtype=tf.float32, shape=[], shared_name="never_assigned")
    with pytest.raises(tf.errors.OpError):
        tf.raw_ops.AssignAddVariableOp(resource=handle, value=1.0)
