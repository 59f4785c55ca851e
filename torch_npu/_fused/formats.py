"""The vendor's private layouts. Tensors here are plain strided memory, so these only keep code running."""

import warnings

import torch
from torch import Tensor

from torch_npu._fused._define import library

_ND = 2
# aclFormat's values: those that are only a name for plain memory, and those that would rearrange it.
_PLAIN = (-1, 0, _ND, 30, 35, 47)
_PRIVATE = (1, 3, 4, 12, 16, 27, 29, 32, 33, 50, 51, 52, 53, 54)


def _format_cast(
    input: Tensor, acl_format: int, *, customize_dtype: int | None = None, input_dtype: int | None = None
) -> Tensor:
    for name, value in (("customize_dtype", customize_dtype), ("input_dtype", input_dtype)):
        if value is not None:
            raise NotImplementedError(f"npu_format_cast does not support {name}")
    if acl_format in _PRIVATE:
        warnings.warn("npu_format_cast has no effect on the layout: tensors stay in ND", stacklevel=3)
    elif acl_format not in _PLAIN:
        raise ValueError(f"acl_format={acl_format} is none of CANN's formats")
    return input.clone()


library.define(
    "npu_format_cast(Tensor input, int acl_format, *, int? customize_dtype=None, int? input_dtype=None)"
    " -> Tensor",
    tags=[torch.Tag.pt2_compliant_tag],
)
library.impl("npu_format_cast", _format_cast, "CompositeImplicitAutograd")
npu_format_cast = torch.ops.npu.npu_format_cast
npu_format_cast.__doc__ = "A copy of the tensor. `acl_format` has no effect on its layout."


# A function as well as an operator, since torch.compile cannot trace an operator that returns a number.
def get_npu_format(input: Tensor) -> int:
    """2, which is ND, for every tensor."""
    if not isinstance(input, Tensor):
        raise TypeError(f"expected a tensor, not {type(input).__name__}")
    return _ND


library.define("get_npu_format(Tensor input) -> int")
library.impl("get_npu_format", get_npu_format, "CompositeImplicitAutograd")
