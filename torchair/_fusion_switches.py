"""The file of `fusion_config.fusion_switch_file`."""

import json
from collections.abc import Collection
from pathlib import Path
from typing import Any

from torchair._idle import has_no_effect

_VENDORS = {"MatMulBiasAddFusionPass": "matmul_bias"}


def _plain(name: str) -> str:
    """So that `AddRmsNormFusionPass`, in the style of CANN's names, is `add_rms_norm`."""
    return _VENDORS.get(name, name).lower().replace("_", "").removesuffix("pass").removesuffix("fusion")


def _agreeing(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    made = dict(pairs)
    for name, value in pairs:
        if made[name] != value:
            raise ValueError(f"{name!r} is given twice")
    return made


def _section(value: Any, name: str, keys: Collection[str] = ()) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"{name} must be a JSON object, not {value!r}")
    if keys and (unknown := value.keys() - keys):
        raise ValueError(f"{name} has {min(unknown)!r}, and may have only {' and '.join(keys)}")
    return value


def switched_off(path: str, fusions: Collection[str]) -> frozenset[str]:
    """A pass's own switch counts before that of `ALL`."""
    try:
        whole = json.loads(Path(path).read_bytes(), object_pairs_hook=_agreeing)
        if "Switch" not in _section(whole, "the file"):
            raise ValueError("it has no 'Switch'")
        sections = _section(whole["Switch"], "Switch", ("GraphFusion", "UBFusion"))
        for title, section in sections.items():
            for name, state in _section(section, title).items():
                if state not in ("on", "off"):
                    raise ValueError(f'{name} must be "on" or "off", not {state!r}')
    except ValueError as error:
        raise ValueError(f"fusion_switch_file {path}: {error}") from None
    if sections.get("UBFusion"):
        has_no_effect("UBFusion in fusion_switch_file", "only GE fuses in the unified buffer")
    given = dict(sections.get("GraphFusion", {}))
    states = dict.fromkeys(fusions, given.pop("ALL", "on"))
    ours = {_plain(name): name for name in fusions}
    for name, state in given.items():
        if _plain(name) in ours:
            states[ours[_plain(name)]] = state
        else:
            has_no_effect(f"the fusion switch {name!r}", f"the passes here are {', '.join(fusions)}")
    return frozenset(name for name, state in states.items() if state == "off")
