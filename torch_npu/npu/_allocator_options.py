"""PYTORCH_NPU_ALLOC_CONF. The options are checked here, and kept in torch's own allocator settings."""

import functools
import os
import re
import warnings
from collections.abc import Callable

import torch

from torch_npu import _C

_OPTION = re.compile(r"([^:,]*):(\[[^\]]*\]|[^,]*)(?:,+|$)")
_MOST_MIB = 2**30


def _truth(text: str) -> str:
    if text.lower() not in ("true", "false", "1", "0"):
        raise ValueError("expected True or False")
    return str(text.lower() in ("true", "1"))


def _whole(least: int, most: int = _MOST_MIB) -> Callable[[str], str]:
    def read(text: str) -> str:
        if not re.fullmatch("[0-9]{1,10}", text) or not least <= int(text) <= most:
            raise ValueError(f"expected a whole number from {least} to {most}")
        return str(int(text))

    return read


def _share(text: str) -> str:
    if not re.fullmatch(r"[0-9]+\.?[0-9]*|\.[0-9]+", text) or float(text) > 1:
        raise ValueError("expected a number from 0 to 1")
    return text


def _threshold(text: str) -> str:
    if float(_share(text)) in (0, 1):
        raise ValueError("expected a number between 0 and 1")
    return text


def _divisions(text: str) -> str:
    pair = "(>|[0-9]{1,9}):[0-9]{1,9}"
    well_formed = re.fullmatch(rf"[0-9]{{1,9}}|\[{pair}(,{pair})*\]", text)
    if not well_formed or any(int(number).bit_count() != 1 for number in re.findall("[0-9]+", text)):
        raise ValueError("expected a power of two, or a list of them such as [256:1,512:2,>:4]")
    return text


_EFFECTIVE = {
    "expandable_segments": _truth,
    "garbage_collection_threshold": _threshold,
    "large_segment_size_mb": _whole(11),
    "max_non_split_rounding_mb": _whole(11),
    "max_split_size_mb": _whole(11),
    "per_process_memory_fraction": _share,
    "pinned_max_cached_size_mb": _whole(1),
    "roundup_power2_divisions": _divisions,
    "segment_size_mb": _whole(20, 512),
}
# The vendor's and CUDA's other options, and the value of each that describes this allocator.
_WITHOUT_EFFECT: dict[str, tuple[Callable[[str], str], str | None]] = {
    "backend": (str, "native"),
    "base_addr_aligned_kb": (_whole(0, 16), "0"),
    "graph_capture_record_stream_reuse": (_truth, "False"),
    "multi_stream_lazy_reclaim": (_truth, "False"),
    "page_size": (str, None),
    "pin_memory_expandable_segments": (_truth, "False"),
    "pinned_max_round_threshold_mb": (_whole(1), None),
    "pinned_mem_register": (_truth, "False"),
    "pinned_num_register_threads": (_whole(1), "1"),
    "pinned_reserve_segment_size_mb": (_whole(0), "0"),
    "pinned_use_background_threads": (_truth, "False"),
    "pinned_use_cuda_host_register": (_truth, "False"),
    "release_lock_on_cudamalloc": (_truth, "False"),
    "release_lock_on_npumalloc": (_truth, "False"),
    "throw_on_npumalloc_oom": (_truth, "False"),
}
_READERS = _EFFECTIVE | {name: read for name, (read, _) in _WITHOUT_EFFECT.items()}


def _parse(text: str) -> dict[str, str]:
    options: dict[str, str] = {}
    # Quotes stay in the value when it comes from an env file.
    rest = "".join(text.split()).strip("\"'").strip(",")
    while rest:
        if not (match := _OPTION.match(rest)):
            raise ValueError(f"expected name:value, but got {rest.partition(',')[0]!r}")
        (name, value), rest = match.groups(), rest[match.end() :]
        if name not in _READERS:
            import difflib

            close = difflib.get_close_matches(name.lower(), _READERS, 1)
            raise ValueError(f"there is no option {name!r}" + "".join(f"; did you mean {c}?" for c in close))
        try:
            value = _READERS[name](value)
        except ValueError as error:
            raise ValueError(f"{name} cannot be {value!r}: {error}") from None
        if options.setdefault(name, value) != value:
            raise ValueError(f"{name} is given two values")

    if options.get("expandable_segments") == "True":
        for name in options.keys() & {"max_split_size_mb", "garbage_collection_threshold"}:
            raise ValueError(f"{name} cannot be used with expandable_segments")
        if "segment_size_mb" in options:
            options.setdefault("large_segment_size_mb", options.pop("segment_size_mb"))
    segment = int(options.get("large_segment_size_mb", 20))
    for name in ("max_split_size_mb", "max_non_split_rounding_mb"):
        if int(options.get(name, segment)) < segment:
            raise ValueError(f"{name} cannot be less than the {segment} MiB of a segment")
    return options


def apply(text: str, source: str) -> None:
    try:
        options = _parse(text)
    except ValueError as error:
        raise ValueError(f"{source}: {error}") from None
    for name in [name for name in options if name in _WITHOUT_EFFECT or name == "segment_size_mb"]:
        if options.pop(name) != _WITHOUT_EFFECT.get(name, (str, None))[1]:
            warnings.warn(f"{source}: {name} has no effect here", stacklevel=3)
    if fraction := options.pop("per_process_memory_fraction", None):
        for device in range(_C.count_devices()[0]):
            _C.set_memory_fraction(device, float(fraction))
    # Torch compares other sizes with the segment's as it reads them.
    ordered = sorted(options.items(), key=lambda option: option[0] != "large_segment_size_mb")
    torch._C._accelerator_setAllocatorSettings(",".join(f"{name}:{value}" for name, value in ordered))


@functools.cache
def read_environment() -> None:
    given = [name for name in ("PYTORCH_NPU_ALLOC_CONF", "PYTORCH_ALLOC_CONF") if os.environ.get(name)]
    if len(given) == 2:
        raise ValueError("PYTORCH_NPU_ALLOC_CONF and PYTORCH_ALLOC_CONF are both set; keep only one")
    for name in given:
        apply(os.environ[name], name)
    match os.environ.get("PYTORCH_NO_NPU_MEMORY_CACHING", ""):
        case "1":
            _C.set_caching(False)
        case value if value not in ("", "0"):
            raise ValueError(f"PYTORCH_NO_NPU_MEMORY_CACHING={value}: expected 0 or 1")
