"""A file of ours: a fixed preamble, a JSON description, and the bytes of the tensors that it lists."""

import contextlib
import hashlib
import json
import os
import struct
import uuid
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch

VERSION = 1
# The kind, the version, the lengths of the description and of the whole file, and the SHA-256 of the rest.
_PREAMBLE = struct.Struct("<8sIQQ32s")


class Kind(NamedTuple):
    magic: bytes
    name: str


EXPORT = Kind(b"NPUMODEL", "a model from torch_npu's dynamo_export")
CACHE = Kind(b"NPUCACHE", "a cache from torch_npu's cache_compile")


class BadFile(ValueError):
    pass


@contextlib.contextmanager
def understanding(path: Path) -> Iterator[None]:
    """For code that takes a description apart: whatever goes wrong there is the file's fault."""
    try:
        yield
    except BadFile as error:
        raise BadFile(f"{path} {error}") from None
    except torch.OutOfMemoryError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError, RuntimeError, ArithmeticError) as error:
        raise BadFile(f"{path} is malformed: {type(error).__name__}: {error}") from error


def dtype_named(name: str) -> torch.dtype:
    if not isinstance(dtype := vars(torch).get(name), torch.dtype):
        raise BadFile(f"names the unknown dtype {name!r}")
    return dtype


def name_of(constant: Any) -> str:
    return str(constant).removeprefix("torch.")


def _bytes_of(storage: torch.UntypedStorage) -> torch.Tensor:
    return torch.empty(0, dtype=torch.uint8, device=storage.device).set_(storage)


def _lay_out(
    description: dict[str, Any], tensors: Sequence[torch.Tensor]
) -> tuple[bytes, list[torch.Tensor]]:
    """Tensors that share memory will again."""
    tensors = [each.resolve_conj().resolve_neg() for each in tensors]
    storages = {each.untyped_storage()._cdata: each.untyped_storage() for each in tensors}
    numbers = {key: number for number, key in enumerate(storages)}
    views = [
        [numbers[t.untyped_storage()._cdata], name_of(t.dtype), t.storage_offset(), t.shape, t.stride()]
        for t in tensors
    ]
    sizes = [[each.nbytes(), each.device.type] for each in storages.values()]
    text = json.dumps(description | {"storages": sizes, "tensors": views}, separators=(",", ":"))
    return text.encode(), list(map(_bytes_of, storages.values()))


def write(path: Path, kind: Kind, description: dict[str, Any], tensors: Sequence[torch.Tensor]) -> None:
    """A reader sees the old file or the new one, and never a part."""
    text, blocks = _lay_out(description, tensors)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with draft.open("xb") as file:
            digest = hashlib.sha256(text)
            file.write(bytes(_PREAMBLE.size) + text)
            for block in blocks:
                data = block.cpu().numpy().data
                digest.update(data)
                file.write(data)
            length = file.tell()
            file.seek(0)
            file.write(_PREAMBLE.pack(kind.magic, VERSION, len(text), length, digest.digest()))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class Contents(NamedTuple):
    description: dict[str, Any]
    data: torch.Tensor

    def tensors(self, devices: dict[str, torch.device]) -> list[torch.Tensor]:
        sizes = [size for size, _ in self.description["storages"]]
        parts = zip(self.data.split(sizes) if sizes else (), self.description["storages"], strict=True)
        storages = [part.to(devices[where], copy=True).untyped_storage() for part, (_, where) in parts]
        made = []
        for number, name, offset, shape, strides in self.description["tensors"]:
            whole, dtype = _bytes_of(storages[number]), dtype_named(name)
            # as_strided refuses a view that leaves the storage.
            typed = whole[: len(whole) - len(whole) % dtype.itemsize].view(dtype)
            made.append(typed.as_strided(shape, strides, offset))
        return made


def contents(description: dict[str, Any], tensors: Sequence[torch.Tensor]) -> Contents:
    """What `read` would give after `write`."""
    text, blocks = _lay_out(description, tensors)
    empty = torch.empty(0, dtype=torch.uint8, device="cpu")
    return Contents(json.loads(text), torch.cat([empty, *(block.cpu() for block in blocks)]))


def read(path: Path, kind: Kind) -> Contents:
    with path.open("rb") as file, understanding(path):
        start, size = file.read(_PREAMBLE.size), os.fstat(file.fileno()).st_size
        if not kind.magic.startswith(start[:8]):
            raise BadFile(f"is not {kind.name}")
        if len(start) < _PREAMBLE.size:
            raise BadFile(f"is truncated: it has only {size} bytes")
        _, version, text_length, length, expected = _PREAMBLE.unpack(start)
        if version != VERSION:
            raise BadFile(
                f"has version {version} of the format, and this torch_npu reads version {VERSION}: "
                "a newer release wrote it, or it is damaged"
            )
        if size != length or text_length > size - len(start):
            raise BadFile(
                f"is {'truncated' if size < length else 'damaged'}: it has {size} bytes of {length}"
            )
        text = file.read(text_length)
        data = torch.empty(size - file.tell(), dtype=torch.uint8, device="cpu")
        file.readinto(data.numpy().data)
        digest = hashlib.sha256(text)
        digest.update(data.numpy().data)
        if digest.digest() != expected:
            raise BadFile("is damaged: its checksum is wrong")
        return Contents(dict(json.loads(text)), data)
