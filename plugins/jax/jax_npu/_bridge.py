"""What the plugin's C++ calls (csrc/python.h). Arguments and results are bytes."""

import hashlib
import logging
import os
import traceback
from array import array
from pathlib import Path
from types import SimpleNamespace

from jax._src import compilation_cache
from jax._src.interpreters import mlir

from . import __version__, _options
from ._compiler import compile_program
from ._graph.ir import Target, Unsupported
from ._lowering import primitives
from ._stored import Stored

# PJRT's codes.
_CANCELLED, _INVALID_ARGUMENT, _UNIMPLEMENTED, _INTERNAL = 1, 3, 12, 13
_TYPES = {"bool": 1, "int8": 2, "int16": 3, "int32": 4, "int64": 5, "uint8": 6, "uint16": 7, "uint32": 8}
_TYPES |= {"uint64": 9, "float16": 10, "float32": 11, "float64": 12, "bfloat16": 13}
_TYPES |= {"complex64": 14, "complex128": 15}

# XLA-NPU's.
_WITHOUT_EFFECT = (
    "ASCEND_MLIR_PYTHON_PATH",
    "ENABLE_PRINT_IO_VALUES",
    "ENABLE_SYNC_AFTER_EXECUTE",
    "NPU_AUTO_FUSE_BACKEND",
    "NPU_AUTO_FUSE_SWITCH",
    "USE_OLD_CANN_STYLE",
    "XLA_NPU_DEVICE_ID",
    "XLA_NPU_ENABLE_DIM_SCATTER",
    "XLA_NPU_LOG_LEVEL",
    "XLA_NPU_MAX_PRINT_COUNT",
)

_target: Target
_version: str


def _join_jax_lists() -> None:
    """JAX offers donation and its persistent cache to the platforms on two lists of its own."""
    mlir._platforms_with_donation.append("npu")
    is_used = compilation_cache.is_cache_used
    listed = SimpleNamespace(platform="cpu")
    compilation_cache.is_cache_used = lambda backend: is_used(
        listed if backend.platform == "npu" else backend
    )


def _attach(soc: bytes, operators: bytes) -> list[bytes]:
    """Gives the platform's version, which is part of the persistent cache's keys."""
    global _target, _version
    dtypes = {name: int(bits) for name, bits in map(str.split, operators.decode().splitlines())}
    _target = Target(soc.decode(), lambda name: dtypes.get(name, 0))
    digest = hashlib.sha256(operators)
    for folder, _, names in sorted(os.walk(Path(__file__).parent, followlinks=True)):
        for name in sorted(name for name in names if name.endswith(".py")):
            digest.update(Path(folder, name).read_bytes())
    _version = f"jax_npu {__version__} for {_target.soc}, compiler {digest.hexdigest()[:16]}"
    _join_jax_lists()
    primitives.register()
    if ignored := [name for name in _WITHOUT_EFFECT if os.environ.get(name)]:
        logging.getLogger("jax_npu").warning("These have no effect on jax_npu: %s", ", ".join(ignored))
    return [_version.encode()]


def _check_soc() -> None:
    wanted = os.environ.get("SOC_VERSION") or _target.soc
    if wanted.lower() != _target.soc.lower():
        raise ValueError(f"SOC_VERSION={wanted} asks for another chip than the device's, {_target.soc}")


def _compile(form: bytes, code: bytes, options: bytes) -> list[bytes]:
    _check_soc()
    if form != b"mlir":
        raise NotImplementedError(f"the NPU plugin compiles StableHLO, not {form.decode()}")
    return [compile_program(code, _options.parse(options), _target).pack(_version)]


def _load(packed: bytes, serialized_options: bytes) -> list[bytes]:
    _check_soc()
    stored = Stored.unpack(packed, _version)
    device = _options.parse(serialized_options).device if serialized_options else stored.device
    numbers = [device, stored.launches, len(stored.donated), *stored.donated, len(stored.results)]
    numbers += [result[0] for result in stored.results]
    for _, dtype, shape in stored.results:
        numbers += [_TYPES[dtype], len(shape), *shape]
    fingerprint = hashlib.sha256(packed).hexdigest().encode()
    signature = array("q", numbers).tobytes()
    return [stored.name.encode(), fingerprint, _options.assignment_of(device), stored.program, signature]


_FUNCTIONS = {"attach": _attach, "compile": _compile, "load": _load}


def call(function: str, arguments: list[bytes]) -> list[bytes]:
    """A status code, and then the function's results or a message."""
    try:
        return [b"0", *_FUNCTIONS[function](*arguments)]  # type: ignore[operator]
    except KeyboardInterrupt:
        code, message = _CANCELLED, "interrupted"
    except (NotImplementedError, Unsupported) as error:
        code, message = _UNIMPLEMENTED, str(error)
    except (ValueError, OSError) as error:
        code, message = _INVALID_ARGUMENT, str(error)
    except Exception:
        code, message = _INTERNAL, f"jax_npu failed:\n{traceback.format_exc()}"
    return [b"%d" % code, message.encode(errors="replace")]
