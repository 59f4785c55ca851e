"""Operators along one dimension of a tensor with more than CANN's eight: those on either side are merged."""

import functools
import math
from typing import Any

import torch
from torch import Tensor
from torch._ops import OpOverload
from torch.utils._pytree import tree_map

from torch_npu._decompositions._table import aten, decomposes

MOST_DIMENSIONS = 8


def merged(op: OpOverload, *args: Any, **kwargs: Any) -> Any:
    arguments = dict(zip((declared.name for declared in op._schema.arguments), args, strict=False)) | kwargs
    x = arguments.pop("self")
    if x.dim() <= MOST_DIMENSIONS or x.numel() == 0:
        return NotImplemented
    dim = range(x.dim())[arguments["dim"]]
    before, after = x.shape[:dim], x.shape[dim + 1 :]
    results = op(x.reshape(math.prod(before), -1, math.prod(after)), **arguments | {"dim": 1})
    return tree_map(lambda result: result.reshape(*before, result.size(1), *after), results)


for _op in (
    *(aten._softmax.default, aten._log_softmax.default, aten.cumsum.default),
    *(aten.sort.stable, aten.topk.default, aten.index_select.default),
):
    decomposes(_op)(functools.partial(merged, _op))


# Also for the chips that have no kernel.
@decomposes(aten.flip.default)
def flip(x: Tensor, dims: list[int]) -> Tensor:
    for dim in dims:
        x = x.index_select(dim, torch.arange(x.size(dim) - 1, -1, -1, device=x.device))
    return x
