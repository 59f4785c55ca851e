"""The vendor's private layouts. Tensors here are plain strided memory, so these only keep code running."""

import warnings

import torch
from torch import Tensor

from torch_npu._fused._define import library
from torch_npu.npu._format import Format

# The formats that are only a name for plain memory. The others would rearrange it.
_PLAIN = (Format.UNDEFINED, Format.NCHW, Format.ND, Format.NCDHW, Format.NC, Format.NCL)


def _format_cast(
    input: Tensor, acl_format: int, *, customize_dtype: int | None = None, input_dtype: int | None = None
) -> Tensor:
    for name, value in (("customize_dtype", customize_dtype), ("input_dtype", input_dtype)):
        if value is not None:
            raise NotImplementedError(f"npu_format_cast does not support {name}")
    if acl_format not in list(Format):
        raise ValueError(f"acl_format={acl_format} is none of CANN's formats")
    if acl_format not in _PLAIN:
        warnings.warn("npu_format_cast has no effect on the layout: tensors stay in ND", stacklevel=3)
    return input.clone()


def _format_cast_as(input: Tensor, dst: Tensor, **dtypes: int | None) -> Tensor:
    return _format_cast(input, get_npu_format(dst), **dtypes)


for _name, _target, _kernel in (
    ("npu_format_cast", "int acl_format", _format_cast),
    ("npu_format_cast.Tensor", "Tensor dst", _format_cast_as),
):
    library.define(
        f"{_name}(Tensor input, {_target}, *, int? customize_dtype=None, int? input_dtype=None) -> Tensor",
        tags=[torch.Tag.pt2_compliant_tag],
    )
    library.impl(_name, _kernel, "CompositeImplicitAutograd")
npu_format_cast = torch.ops.npu.npu_format_cast
npu_format_cast.__doc__ = "A copy of the tensor. Neither `acl_format` nor `dst` has an effect on its layout."


# A function as well as an operator, since torch.compile cannot trace an operator that returns a number.
def get_npu_format(input: Tensor) -> Format:
    """ND, which is 2, for every tensor."""
    if not isinstance(input, Tensor):
        raise TypeError(f"expected a tensor, not {type(input).__name__}")
    return Format.ND


library.define("get_npu_format(Tensor input) -> int")
library.impl("get_npu_format", get_npu_format, "CompositeImplicitAutograd")
