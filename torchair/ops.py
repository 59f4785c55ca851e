"""Operators for use inside a graph. All of them also work eagerly."""

from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch import Tensor
from torch._library.effects import EffectType

import torch_npu
from torch_npu._composing import untraced
from torchair._idle import ONE_STREAM, has_no_effect

__all__ = ["npu_fused_infer_attention_score", "npu_fused_infer_attention_score_v2", "npu_print"]
__all__ += ["npu_create_tagged_event", "npu_tagged_event_record", "npu_tagged_event_wait"]
__all__ += ["npu_record_tagged_stream", "record", "wait"]

_library = torch.library.Library("air", "FRAGMENT")


def _define(schema: str, kernel: Callable[..., Any], fake: Callable[..., Any]) -> None:
    name = _library.define(schema, tags=[torch.Tag.pt2_compliant_tag])
    _library.impl(name, untraced(kernel), "CompositeExplicitAutograd")
    _library.impl(name, torch.library.fallthrough_kernel, "Autograd")
    rules = torch._library.simple_registry.singleton.find(f"air::{name}").fake_impl
    rules.register(fake, __name__, _library)


def _summary(tensor: Tensor, edge: int) -> str:
    if tensor.dim() == 0:
        value = tensor.item()
        return f"{value:.9g}" if isinstance(value, float | complex) else str(int(value))
    count = len(tensor)
    shown = range(count) if edge < 0 or count <= 2 * edge else [*range(edge), None, *range(-edge, 0)]
    parts = ("..." if index is None else _summary(tensor[index], edge) for index in shown)
    return "[" + (" " if tensor.dim() == 1 else "\n ").join(parts) + "]"


def _print(tensors: list[Tensor], words: list[str], places: list[int], edge: int, detail: bool) -> None:
    words = list(words)
    for place, tensor in zip(places, tensors, strict=True):
        values = _summary(tensor.detach().cpu(), edge)
        words[place] = (
            f"tensor({values}, shape={list(tensor.shape)}, dtype={tensor.dtype})" if detail else values
        )
    print(*words, flush=True)


_define(
    "print(Tensor[] tensors, str[] words, int[] places, int edge, bool detail) -> ()", _print, lambda *_: None
)
_library._register_effectful_op("air::print", EffectType.ORDERED)


def npu_print(*args: Tensor | str | float, summarize_size: int = 3, tensor_detail: bool = False) -> None:
    """Prints at each run of the graph, which waits for the device there. Of each dimension it shows the first
    and last `summarize_size` entries, or all for -1."""
    for each in args:
        if not isinstance(each, (Tensor, str, int, float)):
            raise TypeError(f"npu_print takes tensors, strings and numbers, not {type(each).__name__}")
    if not isinstance(summarize_size, int) or not isinstance(tensor_detail, bool):
        raise TypeError("summarize_size must be an int, and tensor_detail a bool")
    if summarize_size < 1 and summarize_size != -1:
        raise ValueError(f"summarize_size must be positive, or -1 for all, not {summarize_size}")
    places = [place for place, each in enumerate(args) if isinstance(each, Tensor)]
    if not places:
        raise ValueError("npu_print needs at least one tensor")
    words = ["" if isinstance(each, Tensor) else f"{each}" for each in args]
    torch.ops.air.print([args[place] for place in places], words, places, summarize_size, tensor_detail)


def _attention_on_device_lengths(name: str, lengths: Sequence[str]) -> None:
    """Defines `air::name`: `npu::name` with the lengths in tensors, so that new ones need no new graph."""
    host = getattr(torch.ops.npu, name).default
    schema = str(host._schema).removeprefix("npu::")
    for each in lengths:
        schema = schema.replace(f"SymInt[]? {each}=", f"Tensor? {each}=")

    def calling(read: Callable[[Tensor], list[int]]) -> Callable[..., Any]:
        def kernel(*args: Any, **kwargs: Any) -> Any:
            given = [each for each in lengths if kwargs.get(each) is not None]
            for each in given:
                if kwargs[each].dim() != 1 or kwargs[each].dtype not in (torch.int32, torch.int64):
                    raise TypeError(f"{each} must be a vector of integers")
            return host(*args, **kwargs | {each: read(kwargs[each]) for each in given})

        return kernel

    def fake(query: Tensor, key: Tensor, value: Tensor, **kwargs: Any) -> Any:
        if kwargs.get("input_layout", "").startswith(("TND", "NTD")):  # there the lengths are running totals
            totals = dict(zip(lengths, (query, key), strict=False))
            paged = kwargs.get("block_table") is not None
            for each, tensor in totals.items():
                if kwargs.get(each) is not None:
                    total = tensor.shape[kwargs["input_layout"].index("T")]
                    kwargs[each] = [1 if paged and tensor is key else total] * len(kwargs[each])
            return host(query, key, value, **kwargs)
        return calling(lambda tensor: [1])(query, key, value, **kwargs)

    _define(schema, calling(Tensor.tolist), fake)


_attention_on_device_lengths(
    "npu_fused_infer_attention_score",
    ["actual_seq_lengths", "actual_seq_lengths_kv", "actual_shared_prefix_len"],
)
_attention_on_device_lengths("npu_fused_infer_attention_score_v2", ["actual_seq_qlen", "actual_seq_kvlen"])


def npu_fused_infer_attention_score(query: Tensor, key: Tensor, value: Tensor, **kwargs: Any) -> Any:
    """torch_npu's, with the sequence lengths as tensors. CANN takes them from the host, so this waits."""
    return torch.ops.air.npu_fused_infer_attention_score(query, key, value, **kwargs)


def npu_fused_infer_attention_score_v2(query: Tensor, key: Tensor, value: Tensor, **kwargs: Any) -> Any:
    """torch_npu's, with `actual_seq_qlen` and `actual_seq_kvlen` as tensors."""
    return torch.ops.air.npu_fused_infer_attention_score_v2(query, key, value, **kwargs)


_tags: set[str] = set()


def npu_create_tagged_event(tag: str) -> Any:
    """An event that compiled code may record and wait for. Each tag can be used once."""
    if not isinstance(tag, str):
        raise TypeError(f"tag must be a string, not {type(tag).__name__}")
    if torch.compiler.is_compiling():
        return tag
    if tag in _tags:
        raise ValueError(f"there already is an event with the tag {tag!r}")
    _tags.add(tag)
    return torch_npu.npu.Event()


def npu_tagged_event_record(event: Any) -> None:
    if torch.compiler.is_compiling():
        has_no_effect("ops.npu_tagged_event_record", ONE_STREAM)
    else:
        event.record()


def npu_tagged_event_wait(event: Any) -> None:
    if torch.compiler.is_compiling():
        has_no_effect("ops.npu_tagged_event_wait", ONE_STREAM)
    else:
        event.wait()


def npu_record_tagged_stream(input: Tensor, tagged_stream: str) -> None:
    if not isinstance(input, Tensor) or not isinstance(tagged_stream, str):
        raise TypeError("npu_record_tagged_stream takes a tensor and a string")
    has_no_effect("ops.npu_record_tagged_stream", ONE_STREAM)


def record() -> Tensor:
    """An empty tensor to give to `wait`."""
    has_no_effect("ops.record", ONE_STREAM)
    return torch.empty(0, device="npu")


def wait(tensors: Sequence[Tensor]) -> None:
    if not isinstance(tensors, (list, tuple)) or not tensors or not all(map(torch.is_tensor, tensors)):
        raise ValueError("wait takes a list of at least one tensor")
    has_no_effect("ops.wait", ONE_STREAM)
