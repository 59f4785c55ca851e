"""Methods named after CUDA, the legacy tensor types, and where a checkpoint's tensors go."""

import sys
from collections.abc import Callable
from typing import Any

import torch

from torch_npu import _C, npu
from torch_npu._after_import import after_import
from torch_npu._composing import untraced
from torch_npu.contrib._transfer.patching import EitherName, translated, wrap


def _redirect_methods() -> None:
    tensor: Any = torch.Tensor
    tensor.cuda = tensor.npu
    original = tensor.type

    @untraced
    def by_name(self: torch.Tensor, dtype: Any = None, *args: Any, **kwargs: Any) -> Any:
        if dtype is None:
            name = original(self, *args, **kwargs)
            return EitherName(name) if ".npu." in name and _C.speaks_cuda(sys._getframe(1)) else name
        return original(self, translated(dtype) if isinstance(dtype, str) else dtype, *args, **kwargs)

    tensor.type = _C.type_method(original, by_name)


def _redirect_default_type() -> None:
    @wrap(torch._C, "_set_default_tensor_type")
    def _(original: Callable[..., None], tensor_type: Any) -> None:
        is_npu = isinstance(tensor_type, type(npu.FloatTensor))
        original(tensor_type.on_cpu if is_npu else tensor_type)
        _C.make_npu_the_default(is_npu)


def _redirect_map_location() -> None:
    """A file's tags may say "cuda:0" or "npu:0", and the script's map means both by the first."""

    @wrap(torch.serialization, "_get_restore_location")
    def _(original: Callable[..., Any], map_location: Any) -> Any:
        if isinstance(map_location, dict):
            map_location = {translated(tag): str(target) for tag, target in map_location.items()}
        restore = original(map_location)
        return lambda storage, tag: restore(storage, EitherName(translated(tag)))


def _teach_dynamo(variables: Any) -> None:
    """So that compiled code gets the answers that eager code does."""
    sys.modules["torch._dynamo.utils"].common_constant_types.add(EitherName)

    @wrap(variables.TensorVariable, "method_type")
    def _(original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        result = original(*args, **kwargs)
        if isinstance(result, variables.ConstantVariable) and ".npu." in result.value:
            return variables.ConstantVariable.create(EitherName(result.value))
        return result


def redirect() -> None:
    type(npu.FloatTensor).is_cuda = True  # type: ignore[attr-defined]
    _redirect_methods()
    _redirect_default_type()
    _redirect_map_location()
    after_import("torch._dynamo.variables", _teach_dynamo)
