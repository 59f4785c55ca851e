"""Handing a captured graph's results to the caller, with the layouts and the aliasing that eager gives."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, fx
from torch._prims_common import is_non_overlapping_and_dense_or_false

from torch_npu.dynamo import _aliases


class _Layout(NamedTuple):
    dtype: torch.dtype
    offset: int  # in bytes
    shape: Sequence[int]
    strides: Sequence[int]
    is_conj: bool
    is_neg: bool

    @staticmethod
    def of(tensor: Tensor, start: int = 0) -> "_Layout":
        offset = _offset(tensor) - start
        return _Layout(tensor.dtype, offset, tensor.shape, tensor.stride(), tensor.is_conj(), tensor.is_neg())

    def over(self, storage: torch.UntypedStorage, start: int = 0) -> Tensor:
        """Not a view in autograd's eyes, which would forbid writing to it later."""
        tensor = torch.empty(0, dtype=self.dtype, device=storage.device)
        tensor.set_(storage, (start + self.offset) // self.dtype.itemsize, self.shape, self.strides)
        torch._C._set_conj(tensor, self.is_conj)
        torch._C._set_neg(tensor, self.is_neg)
        return tensor

    def inside(self, base: Tensor) -> Tensor:
        if base.dtype != self.dtype or self.is_conj or self.is_neg or base.is_conj() or base.is_neg():
            return self.over(base.untyped_storage(), _offset(base))
        offset = base.storage_offset() + self.offset // self.dtype.itemsize
        return base.as_strided(self.shape, self.strides, offset)


def _offset(tensor: Tensor) -> int:
    return int(tensor.storage_offset()) * tensor.itemsize


def _bytes_of(storage: torch.UntypedStorage) -> Tensor:
    return torch.empty(0, dtype=torch.uint8, device=storage.device).set_(storage)


def _fills_its_storage(tensor: Tensor) -> bool:
    is_plain = not (tensor.is_conj() or tensor.is_neg())
    is_whole = tensor.nbytes == tensor.untyped_storage().nbytes()
    return is_plain and is_whole and is_non_overlapping_and_dense_or_false(tensor)


class Outputs:
    """`results` are those of the capture of `graph`, in which its placeholders had the values `inputs`."""

    def __init__(
        self, graph: fx.Graph, inputs: Mapping[fx.Node, Any], results: Sequence[Any], clones: bool
    ) -> None:
        self._take = Tensor.clone if clones else Tensor.detach
        self._constants = [None if isinstance(result, Tensor) else result for result in results]
        self._passed: list[tuple[int, int]] = []  # places among the results and the arguments
        self._views: list[tuple[int, int, _Layout]] = []
        self._whole: list[tuple[int, Tensor]] = []
        self._shared: list[tuple[Tensor, list[tuple[int, _Layout]]]] = []
        places = {node: at for at, node in enumerate(inputs)}
        by_storage: dict[int, list[int]] = {}
        returned: Any = graph.output_node().args[0]
        for at, (node, result) in enumerate(zip(returned, results, strict=True)):
            if isinstance(node, fx.Node) and node in places:
                self._passed.append((at, places[node]))
            elif isinstance(result, Tensor):
                base = inputs.get(owner := _aliases.owner(node))
                if isinstance(base, Tensor) and torch._C._is_alias_of(base, result):  # type: ignore[attr-defined]
                    self._views.append((at, places[owner], _Layout.of(result, _offset(base))))
                else:
                    by_storage.setdefault(result.untyped_storage()._cdata, []).append(at)
        for members in by_storage.values():
            first = results[members[0]]
            storage = first.untyped_storage()
            if clones and first.is_npu and storage.nbytes():
                # Borrowed, so that the pool's other graphs reuse it: it is read right after each replay.
                storage = torch._C._construct_storage_from_data_pointer(
                    storage.data_ptr(), storage.device, storage.nbytes()
                )
            if len(members) == 1 and _fills_its_storage(first):
                self._whole.append((members[0], _Layout.of(first).over(storage)))
            else:
                self._shared.append((_bytes_of(storage), [(at, _Layout.of(results[at])) for at in members]))

    def hand_over(self, args: Sequence[Any]) -> list[Any]:
        results, take = self._constants.copy(), self._take
        for at, tensor in self._whole:
            results[at] = take(tensor)
        for memory, members in self._shared:
            storage = take(memory).untyped_storage()
            for at, layout in members:
                results[at] = layout.over(storage)
        for at, index in self._passed:
            results[at] = args[index]
        for at, index, layout in self._views:
            results[at] = layout.inside(args[index])
        return results

    def fill(self, results: Sequence[Any]) -> None:
        """Puts the results of an eager run where a replay would."""
        for at, tensor in self._whole:
            tensor.copy_(results[at])
        for memory, members in self._shared:
            memory.copy_(_bytes_of(results[members[0][0]].untyped_storage()))
