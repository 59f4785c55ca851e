"""What TensorFlow has placed on the CPU."""

import re

from tensorflow.python.eager import context
from tensorflow.python.framework import dtypes, op_def_registry

from ._library import library

# These hand tensors on, or steer, and compute nothing.
_PLUMBING = re.compile(
    r"_.*|Const|Identity|IdentityN|NoOp|Placeholder.*|(Ref)?(Enter|Exit|Merge|Switch|NextIteration)|LoopCond"
    r"|(Stateful)?PartitionedCall"
)
# TensorFlow runs an eager operation as a function, which it names after the operation and the device.
_EAGER_ON_CPU = re.compile(r"__wrapped__([A-Za-z0-9]+)_.*device:CPU:\d+")


def cpu_operations() -> dict[str, list[str]]:
    """The operations that this process has run on the CPU, each with the names of the dtypes in its graphs.

    Eager operations are there too, but add no dtype. A graph with no node on an NPU, such as a function of
    `tf.data`, is left out.
    """
    found: dict[str, set[str]] = {}
    for line in library.npu_tf_cpu_nodes().decode().splitlines():
        name, *numbers = line.split()
        found.setdefault(name, set()).update(
            dtypes.as_dtype(int(number)).base_dtype.name for number in numbers
        )
    state = context.context()
    for function in state.list_function_names() if state._context_handle is not None else ():
        if match := _EAGER_ON_CPU.fullmatch(function):
            found.setdefault(match[1], set())
    return {
        name: sorted(found[name])
        for name in sorted(found)
        if not _PLUMBING.fullmatch(name) and op_def_registry.get(name) is not None
    }
