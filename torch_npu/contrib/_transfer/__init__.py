"""The parts of transfer_to_npu, a file for each topic."""

from torch_npu import _C
from torch_npu.contrib._transfer import (
    data_parallel,
    distributed,
    kernels,
    namespace,
    patching,
    profiler,
    settings,
    tensors,
)

# The parts of torch that ask "is this CUDA?" on a script's behalf. See Note [Who is asking].
_PROXIES = frozenset(
    {
        "torch._dynamo.variables.base",
        "torch._dynamo.variables.constant",
        "torch._dynamo.variables.tensor:method_attr_is_cuda",
        "torch._dynamo.variables.torch",
        "torch.amp.autocast_mode",
        "torch.amp.grad_scaler",
        "torch.cuda._utils",
        "torch.cuda.amp.common",
        "torch.distributed.distributed_c10d:_check_single_backend_availability",
        "torch.distributed.distributed_c10d:new_subgroups",
        "torch.distributed.run",
        "torch.nn.utils.rnn",
        "torch.serialization:_validate_device",
        "torch.storage",
    }
)


def install() -> None:
    _C.redirect_cuda(patching.EitherName("npu"), _PROXIES)
    for topic in (settings, namespace, tensors, data_parallel, profiler, distributed, kernels):
        topic.redirect()
    patching.update_earlier_imports()
