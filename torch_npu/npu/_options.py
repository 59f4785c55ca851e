"""The vendor's switches. Only HF32 has an effect here; the others say so when they are asked for one."""

import difflib
import re
import warnings
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, NoReturn

from torch_npu import _C
from torch_npu.npu._availability import device_count

_NO_COMPILER = "operators run CANN's prebuilt aclnn kernels, and none is compiled or tuned"
_PLAIN_LAYOUT = "tensors always stay in plain strided layout"
_PRECISION = "operators keep their dtype, unless allow_hf32 is set"
_NO_DUMPS = "operators are neither dumped nor hooked"
_SWITCH = "enable|disable"


class _Idle(NamedTuple):
    """An option without an effect. Both `values` and `met`, those that ask for nothing new, are patterns."""

    reason: str
    values: str = ".*"
    met: str = "disable|"


_IDLE = {
    "jitCompile": _Idle(_NO_COMPILER, _SWITCH),
    "autotune": _Idle(_NO_COMPILER, _SWITCH),
    "autotunegraphdumppath": _Idle(_NO_COMPILER),
    "ACL_AICORE_NUM": _Idle(_NO_COMPILER, "[1-9]|[12][0-9]|3[0-2]"),
    "ACL_DEBUG_DIR": _Idle(_NO_COMPILER),
    "ACL_OP_COMPILER_CACHE_DIR": _Idle(_NO_COMPILER),
    "ACL_OP_COMPILER_CACHE_MODE": _Idle(_NO_COMPILER, f"{_SWITCH}|force"),
    "ACL_OP_DEBUG_LEVEL": _Idle(_NO_COMPILER, "[0-4]", "0"),
    "ACL_OP_DEBUG_OPTION": _Idle(_NO_COMPILER),
    "ACL_OP_SELECT_IMPL_MODE": _Idle(_NO_COMPILER, "high_performance|high_precision"),
    "ACL_OPTYPELIST_FOR_IMPLMODE": _Idle(_NO_COMPILER),
    "FORCE_ACLNN_OP_LIST": _Idle(_NO_COMPILER, met=".*"),
    "NPU_FUZZY_COMPILE_BLACKLIST": _Idle(_NO_COMPILER),
    "ALLOW_INTERNAL_FORMAT": _Idle(_PLAIN_LAYOUT, _SWITCH),
    "MM_BMM_ND_ENABLE": _Idle(_PLAIN_LAYOUT, _SWITCH, "enable"),
    "ACL_PRECISION_MODE": _Idle(
        _PRECISION, "allow_fp32_to_fp16|must_keep_origin_dtype", "must_keep_origin_dtype"
    ),
    "CUBE_MATH_TYPE": _Idle(_PRECISION, "[0-4]", "0"),
    "STRONG_CONSISTENCY": _Idle("CANN's kernels keep their default order of summation", _SWITCH),
    "OP_HOOK_ENABLE": _Idle(_NO_DUMPS, _SWITCH),
    "mdldumpconfigpath": _Idle(_NO_DUMPS),
    "mdldumpswitch": _Idle(_NO_DUMPS, _SWITCH),
}
_HF32 = {"ALLOW_MATMUL_HF32": _C.Cube.MATMUL, "ALLOW_CONV_HF32": _C.Cube.CONVOLUTION}

_values: dict[str, str] = {}
_said: set[str] = set()


def _refuse(error: type[Exception], owner: str, name: str, known: Iterable[str]) -> NoReturn:
    close = difflib.get_close_matches(str(name), known, n=1)
    raise error(f"{owner} has no option {name!r}" + (f"; did you mean {close[0]!r}?" if close else ""))


def _set(name: str, value: str, spelling: str) -> None:
    _values[name] = value
    if name in _HF32:
        _C.allow_hf32(_HF32[name], value == "enable")
        is_idle = value == "enable" and device_count() > 0 and not _C.has_hf32()
        reason = "this chip has no HF32"
    else:
        is_idle, reason = not re.fullmatch(_IDLE[name].met, value, re.S), _IDLE[name].reason
    if is_idle and name not in _said:
        _said.add(name)
        warnings.warn(f"{spelling} has no effect: {reason}", stacklevel=3)


def set_option(option: Mapping[str, Any]) -> None:
    """Sets the vendor's options by name. If a name or a value is wrong, none is set."""
    if not isinstance(option, Mapping):
        raise TypeError(f"set_option takes a dict, not {type(option).__name__}")
    for name, value in option.items():
        if name not in _IDLE and name not in _HF32:
            _refuse(ValueError, "torch.npu.set_option", name, [*_IDLE, *_HF32])
        values = _IDLE[name].values if name in _IDLE else _SWITCH
        if not re.fullmatch(values, str(value), re.S):
            raise ValueError(f"{name}={value}: expected {values}")
    for name, value in option.items():
        _set(name, str(value), f"{name}={value}")


def set_compile_mode(jit_compile: bool = False) -> None:
    """Has no effect: no operator is ever compiled, as with `jit_compile=False`."""
    _set("jitCompile", "enable" if jit_compile else "disable", "set_compile_mode(jit_compile=True)")


def is_tf32_supported() -> bool:
    """Whether the chip has HF32, which is to it what TF32 is to a GPU. See `matmul.allow_hf32`."""
    return device_count() > 0 and _C.has_hf32()


class _Flags:
    """Options as attributes that are False at first, in the manner of `torch.backends`."""

    def __init__(self, name: str, **options: str) -> None:
        vars(self).update(_name=f"torch.npu.{name}", _options=options)

    def __dir__(self) -> list[str]:
        return list(self._options)

    def _option(self, attribute: str) -> str:
        if attribute not in self._options:
            _refuse(AttributeError, self._name, attribute, self._options)
        return self._options[attribute]

    def __getattr__(self, attribute: str) -> Any:
        if attribute.startswith("_"):
            raise AttributeError(attribute)
        return _values.get(self._option(attribute)) == "enable"

    def __setattr__(self, attribute: str, value: bool) -> None:
        option, spelling = self._option(attribute), f"{self._name}.{attribute}"
        if not isinstance(value, int):
            raise TypeError(f"{spelling} must be a bool, not {type(value).__name__}")
        _set(option, "enable" if value else "disable", f"{spelling} = True")


config = _Flags("config", allow_internal_format="ALLOW_INTERNAL_FORMAT")
conv = _Flags("conv", allow_hf32="ALLOW_CONV_HF32")
matmul = _Flags("matmul", allow_hf32="ALLOW_MATMUL_HF32")
