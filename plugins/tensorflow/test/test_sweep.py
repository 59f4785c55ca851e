"""Each kernel of the NPU against the CPU's, for each dtype that it is registered for."""

import collections
import zlib

import numpy as np
import pytest
import tensorflow as tf
from sweep_cases import CASES, ChannelsLast, Random, Variable
from tensorflow.python.framework import kernels, op_def_registry

# For these the reference has the dtype itself. For the others, the CPU computes halves in float32.
EXACT = ("Bitcast", "Cast", "RandomUniform", "StatelessRandomUniformV2")
TOLERANCE = {tf.float16: 4e-3, tf.bfloat16: 3e-2, tf.float32: 2e-5, tf.complex64: 2e-5}
# The outputs that the operations' documents define.
DEFINED_OUTPUTS = 3


def registered():
    tf.config.list_logical_devices()
    found = collections.defaultdict(set)
    for kernel in kernels.get_all_registered_kernels().kernel:
        if kernel.device_type == "NPU":
            types = kernel.constraint[0].allowed_values.list.type if kernel.constraint else [tf.bool]
            found[kernel.op].update(map(tf.as_dtype, types))
    # No variable of int32 can be on the NPU, and test_devices.py has the variants.
    return {
        op: sorted(dtypes - {tf.variant} - ({tf.int32} if "VariableOp" in op else set()), key=str)
        for op, dtypes in sorted(found.items())
    }


KERNELS = registered()


@pytest.fixture(autouse=True, scope="module")
def no_fallback():
    tf.config.set_soft_device_placement(False)
    yield
    tf.config.set_soft_device_placement(True)


def evaluate(op, arguments, retype, channels_first):
    """The outputs, and then the variables' values."""
    definition, variables = op_def_registry.get(op), []
    takes_references = any(argument.is_ref for argument in definition.input_arg)

    def convert(value):
        if isinstance(value, ChannelsLast) and isinstance(value.value, list):
            first, *space, last = value.value
            return np.ravel([first, last, *space] if channels_first else value.value).tolist()
        if isinstance(value, ChannelsLast):
            return convert(np.moveaxis(value.value, -1, 1) if channels_first else value.value)
        if isinstance(value, Variable):
            with tf.device("/CPU:0"):
                initial = convert(value.value)
            make = tf.compat.v1.Variable if takes_references else tf.Variable
            variables.append(make(initial, **({"use_resource": False} if takes_references else {})))
            return variables[-1] if takes_references else variables[-1].handle
        if isinstance(value, np.ndarray):
            with tf.device("/CPU:0"):
                return tf.constant(value.astype(retype(tf.as_dtype(value.dtype)).as_numpy_dtype))
        if isinstance(value, str) and value in ("NHWC", "NDHWC") and channels_first:
            return "NC" + value[1:-1]
        return (
            [*map(convert, value)]
            if isinstance(value, list)
            else retype(value)
            if isinstance(value, tf.DType)
            else value
        )

    outputs = getattr(tf.raw_ops, op)(**{name: convert(value) for name, value in arguments.items()})
    outputs = [output for output in tf.nest.flatten(outputs) if output is not None]
    if takes_references:
        config = tf.compat.v1.ConfigProto()
        config.graph_options.rewrite_options.disable_meta_optimizer = True
        with tf.compat.v1.Session(config=config) as session:
            session.run([variable.initializer for variable in variables])
            return session.run(outputs) + session.run(variables)
    values = [
        tensor.numpy() for tensor in (outputs[:DEFINED_OUTPUTS] if "BatchNorm" in op else outputs) + variables
    ]
    if channels_first and "Filter" not in op and values[0].ndim > 1:
        values[0] = np.moveaxis(values[0], 1, -1)
    return values


def outcome(device, op, *arguments):
    is_graph = any(argument.is_ref for argument in op_def_registry.get(op).input_arg)
    try:
        with tf.Graph().as_default() if is_graph else tf.init_scope(), tf.device(device):
            return evaluate(op, *arguments)
    except tf.errors.InvalidArgumentError as error:
        if "Could not satisfy" in error.message or "Cannot assign a device" in error.message:
            raise
        return error


def compare(op, dtype, index):
    r = Random([zlib.crc32(f"{op} {dtype.name}".encode()), index], op, dtype, is_empty=index % 5 == 4)
    arguments = CASES[op](r)
    widens = dtype in (tf.float16, tf.bfloat16) and op not in EXACT
    expected = outcome("/CPU:0", op, arguments, lambda d: tf.float32 if widens and d == dtype else d, False)
    actual = outcome("/NPU:0", op, arguments, lambda d: d, "data_format" in arguments and index % 2 == 1)
    if isinstance(expected, Exception) or isinstance(actual, Exception):
        assert r.is_empty, f"the CPU gave {expected}, and the NPU {actual}"
        assert isinstance(expected, Exception), actual
        # Some of the CPU's kernels refuse an empty tensor that has a plain answer.
        assert isinstance(actual, Exception) or any(value.size == 0 for value in actual), expected
        return
    if r.is_empty and "BackpropFilter" in op:  # a sum of nothing, which the CPU may leave unwritten
        expected = [np.zeros_like(expected[0])]
    assert [np.shape(value) for value in actual] == [np.shape(value) for value in expected]
    for got, wanted in zip(map(np.asarray, actual), map(np.asarray, expected), strict=True):
        assert got.dtype == wanted.dtype or (widens and got.dtype == dtype.as_numpy_dtype)
        if op in EXACT or not (dtype.is_floating or dtype.is_complex):
            np.testing.assert_array_equal(got, wanted)
            continue
        with np.errstate(over="ignore"):
            got, wanted = got.astype("complex128"), wanted.astype(got.dtype).astype("complex128")
        tolerance = TOLERANCE.get(dtype, 1e-12)
        np.testing.assert_allclose(got, wanted, rtol=tolerance, atol=tolerance)


def test_the_sweep_has_every_kernel():
    assert len(KERNELS) > 100
    assert not KERNELS.keys() - CASES.keys()


@pytest.mark.parametrize("op", KERNELS)
def test_kernel_agrees_with_the_cpu(op, request):
    is_slow = any(
        argument.is_ref for argument in op_def_registry.get(op).input_arg
    )  # each case takes two sessions
    for place, dtype in enumerate(KERNELS[op]):
        if request.config.getoption("whole"):
            indices = range(15 if is_slow else 75)
        else:  # five in a row have both layouts and an empty tensor
            indices = (
                range(5)
                if dtype in TOLERANCE and not is_slow and "Resource" not in op
                else [place, place + 2][is_slow:]
            )
        for index in indices:
            try:
                compare(op, dtype, index)
            except Exception as error:
                raise AssertionError(f"{op}, {dtype.name}, case {index}: {error}") from error
