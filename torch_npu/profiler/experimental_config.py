"""The vendor's options for a profile. Most ask for what only CANN's own collector on a card can give."""

import dataclasses
import warnings
from typing import Any


class ProfilerLevel:
    Level0 = "Level0"
    Level1 = "Level1"
    Level2 = "Level2"
    Level_none = "Level_none"


class AiCMetrics:
    PipeUtilization = "ACL_AICORE_PIPE_UTILIZATION"
    ArithmeticUtilization = "ACL_AICORE_ARITHMETIC_UTILIZATION"
    Memory = "ACL_AICORE_MEMORY_BANDWIDTH"
    MemoryL0 = "ACL_AICORE_L0B_AND_WIDTH"
    MemoryUB = "ACL_AICORE_MEMORY_UB"
    ResourceConflictRatio = "ACL_AICORE_RESOURCE_CONFLICT_RATIO"
    L2Cache = "ACL_AICORE_L2_CACHE"
    MemoryAccess = "ACL_AICORE_MEMORY_ACCESS"
    AiCoreNone = "ACL_AICORE_NONE"


class ExportType:
    Db = "db"
    Text = "text"


class HostSystem:
    CPU = "cpu"
    MEM = "mem"
    DISK = "disk"
    NETWORK = "network"
    OSRT = "osrt"
    NUMA = "numa"


def _values(names: type) -> set[str]:
    return {value for name, value in vars(names).items() if not name.startswith("_")}


def supported_profiler_level() -> set[str]:
    return _values(ProfilerLevel)


def supported_ai_core_metrics() -> set[str]:
    return _values(AiCMetrics)


def supported_export_type() -> set[str]:
    return _values(ExportType)


def _require_among(name: str, value: Any, names: type) -> None:
    if not isinstance(value, str) or value not in _values(names):
        raise ValueError(f"{name}={value!r}: expected one of {names.__name__}, {sorted(_values(names))}")


def _strings(name: str, values: Any) -> list[str]:
    if values is None:
        return []
    if not isinstance(values, list | tuple | set) or not all(isinstance(value, str) for value in values):
        raise TypeError(f"{name}={values!r}: expected a list of strings")
    return list(values)


def _export_types(given: Any) -> list[str]:
    types = [given] if isinstance(given, str) else _strings("export_type", given)
    for value in types:
        _require_among("export_type", value, ExportType)
    return types or [ExportType.Text]


def _warn_no_effect(options: list[str], stacklevel: int) -> None:
    if options:
        warnings.warn(
            f"No effect: {', '.join(options)}. This profiler times kernels with events and writes text "
            "files; it reads no hardware or system counters.",
            stacklevel=stacklevel + 1,
        )


@dataclasses.dataclass
class _ExperimentalConfig:
    profiler_level: str = ProfilerLevel.Level0
    aic_metrics: str = AiCMetrics.PipeUtilization
    l2_cache: bool = False
    msprof_tx: bool = False
    mstx: bool = False
    data_simplification: bool = True
    record_op_args: bool = False
    op_attr: bool = False
    gc_detect_threshold: float | None = None
    export_type: str | list[str] = ExportType.Text
    host_sys: list[str] | None = None
    mstx_domain_include: list[str] | None = None
    mstx_domain_exclude: list[str] | None = None
    sys_io: bool = False
    sys_interconnection: bool = False

    def __post_init__(self) -> None:
        _require_among("profiler_level", self.profiler_level, ProfilerLevel)
        _require_among("aic_metrics", self.aic_metrics, AiCMetrics)
        for field in dataclasses.fields(self):
            # Libraries pass None for a switch that their own user left out.
            if field.type is bool and not isinstance(value := getattr(self, field.name), bool | None):
                raise TypeError(f"{field.name}={value!r}: expected True or False")
        threshold = self.gc_detect_threshold
        if threshold is not None and not (isinstance(threshold, int | float) and threshold >= 0):
            raise ValueError(f"gc_detect_threshold={threshold!r}: expected milliseconds, 0 or more")
        self.export_type = _export_types(self.export_type)
        for value in _strings("host_sys", self.host_sys):
            _require_among("host_sys", value, HostSystem)
        self.mstx_domain_include = _strings("mstx_domain_include", self.mstx_domain_include)
        self.mstx_domain_exclude = _strings("mstx_domain_exclude", self.mstx_domain_exclude)
        if self.mstx_domain_include and self.mstx_domain_exclude:
            raise ValueError("give mstx_domain_include or mstx_domain_exclude, not both")

        detailed = self.profiler_level in (ProfilerLevel.Level1, ProfilerLevel.Level2)
        unasked = [AiCMetrics.AiCoreNone] + [AiCMetrics.PipeUtilization] * (not detailed)
        counters = ("l2_cache", "record_op_args", "op_attr", "host_sys", "sys_io", "sys_interconnection")
        idle = {
            f"profiler_level={self.profiler_level!r} (beyond Level0)": detailed,
            "aic_metrics": self.aic_metrics not in unasked,
            **{name: getattr(self, name) for name in counters},
            "gc_detect_threshold": threshold is not None,
            "export_type='db'": ExportType.Db in self.export_type,
        }
        _warn_no_effect([name for name, asked in idle.items() if asked], stacklevel=3)

    def _shows_domain(self, domain: str) -> bool:
        if self.mstx_domain_include:
            return domain in self.mstx_domain_include
        return domain not in (self.mstx_domain_exclude or ())
