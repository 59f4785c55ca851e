"""Data parallelism with one worker, where it changes nothing. With more, it raises an error."""

from npu_device.distribute import npu_distributed_keras_optimizer_wrapper

NPUDistributedOptimizer = npu_distributed_optimizer_wrapper = npu_distributed_keras_optimizer_wrapper
