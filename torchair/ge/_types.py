"""GE's numbers for dtypes and layouts."""

import enum

import torch

DataType = enum.IntEnum(  # type: ignore[misc]
    "DataType",
    {
        f"DT_{name}": number
        for number, name in enumerate(
            """FLOAT FLOAT16 INT8 INT32 UINT8 - INT16 UINT16 UINT32 INT64 UINT64 DOUBLE BOOL STRING
            DUAL_SUB_INT8 DUAL_SUB_UINT8 COMPLEX64 COMPLEX128 QINT8 QINT16 QINT32 QUINT8 QUINT16 RESOURCE
            STRING_REF DUAL VARIANT BF16 UNDEFINED INT4 UINT1 INT2 UINT2 COMPLEX32 HIFLOAT8 FLOAT8_E5M2
            FLOAT8_E4M3FN FLOAT8_E8M0 FLOAT6_E3M2 FLOAT6_E2M3 FLOAT4_E2M1 FLOAT4_E1M2 MAX""".split()  # noqa: SIM905
        )
        if name != "-"
    },
)


class Format(enum.Enum):
    """Tensors here are always in FORMAT_ND."""

    FORMAT_UNDEFINED = -1
    FORMAT_NCHW = 0
    FORMAT_NHWC = 1
    FORMAT_ND = 2
    FORMAT_NC1HWC0 = 3
    FORMAT_FRACTAL_Z = 4
    FORMAT_NC1HWC0_C04 = 12
    FORMAT_HWCN = 16
    FORMAT_NDHWC = 27
    FORMAT_FRACTAL_NZ = 29
    FORMAT_NCDHW = 30
    FORMAT_NDC1HWC0 = 32
    FORMAT_FRACTAL_Z_3D = 33
    FORMAT_NC = 35
    FORMAT_NCL = 47
    FORMAT_FRACTAL_NZ_C0_16 = 50
    FORMAT_FRACTAL_NZ_C0_2 = 52
    FORMAT_FRACTAL_NZ_C0_4 = 53
    FORMAT_FRACTAL_NZ_C0_8 = 54


_RENAMED = {"BF16": "bfloat16", "FLOAT8_E8M0": "float8_e8m0fnu"}
_TO_TORCH = {
    int(member): dtype
    for name, member in DataType.__members__.items()
    if isinstance(dtype := vars(torch).get(_RENAMED.get(name[3:], name[3:].lower())), torch.dtype)
}
_FROM_TORCH = {dtype: DataType(number) for number, dtype in _TO_TORCH.items()}


def torch_dtype(dtype: int | torch.dtype) -> torch.dtype:
    if isinstance(dtype, torch.dtype):
        return dtype
    if dtype not in _TO_TORCH:
        raise TypeError(f"{dtype!r} is no ge.DataType that torch has")
    return _TO_TORCH[dtype]


def ge_dtype(dtype: torch.dtype) -> int:
    return _FROM_TORCH.get(dtype, DataType["DT_UNDEFINED"])
