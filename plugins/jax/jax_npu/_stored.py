"""A compiled program as bytes: what the persistent cache and `serialize_executable` keep."""

import hashlib
import json
from typing import NamedTuple

_MAGIC = b"jax_npu executable 1"


class Stored(NamedTuple):
    name: str
    device: int
    launches: int
    donated: list[int]  # parameters
    results: list[tuple[int, str, list[int]]]  # position among the inputs and outputs, dtype, shape
    program: bytes

    def pack(self, version: str) -> bytes:
        body = json.dumps([version, *self[:-1]]).encode() + b"\n" + self.program
        return b"\n".join([_MAGIC, hashlib.sha256(body).hexdigest().encode(), body])

    @staticmethod
    def unpack(packed: bytes, version: str) -> "Stored":
        magic, digest, body = [*packed.split(b"\n", 2), b"", b""][:3]
        if magic != _MAGIC or digest != hashlib.sha256(body).hexdigest().encode():
            raise ValueError("this is no executable of this jax_npu, or it is damaged")
        header, program = body.split(b"\n", 1)
        maker, name, device, launches, donated, results = json.loads(header)
        if maker != version:
            raise ValueError(f"{name} was compiled by {maker}, and this is {version}")
        return Stored(name, device, launches, donated, results, program)
