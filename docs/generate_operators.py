"""Writes operators.md from the registrations: `python docs/generate_operators.py`."""

import collections
import os
import textwrap
from pathlib import Path

os.environ["TORCH_NPU_RUNTIME"] = "sim"  # with a GPU the backend would otherwise stand aside

import torch

from torch_npu._decompositions import _forms

PAGE = Path(__file__).with_name("operators.md")
INTRODUCTION = """\
# ATen operators

Written from the registrations by `docs/generate_operators.py`. [Kernels and the fallback](kernels.md)
explains the three ways of serving an operator. In-place and `out=` forms go with the functional one; an
overload is named only where it is served differently from the rest.
"""
SECTIONS = {
    "Native": "Kernels in C++ on CANN's operators, and views. A call that one does not take, such as a dtype "
    "that the chip lacks, is decomposed where the name has a star, and otherwise falls back.",
    "Decomposed": "Composed of other operators on the device. A call that one does not take falls back.",
    "Fallback": "Computed on the CPU, with a warning. Sparse, nested and quantized results raise.",
    "Composed by PyTorch": "PyTorch builds these from the operators above, on any device.",
}


def way_of(name: str, overload: str) -> str | None:
    """None for an operator that the CPU lacks too, as those of other devices and layouts."""

    def has(key: str) -> bool:
        return torch._C._dispatch_has_kernel_for_dispatch_key(".".join(filter(None, [name, overload])), key)

    if has("PrivateUse1"):
        return "Native"
    if any(
        has(f"Composite{kind}")
        for kind in ("ImplicitAutograd", "ExplicitAutograd", "ExplicitAutogradNonFunctional")
    ):
        return "Composed by PyTorch"
    if found := _forms.find(name, overload):
        return "Native" if found[1] is found[2] else "Decomposed"
    return "Fallback" if has("CPU") else None


def page() -> str:
    overloads: dict[str, dict[str, str]] = collections.defaultdict(dict)
    starred = set()
    for full_name in torch._C._dispatch_get_all_op_names():
        name, _, overload = full_name.partition(".")
        if name.startswith("aten::") and (way := way_of(name, overload)):
            short = name.removeprefix("aten::")
            family = short if short.endswith("__") else short.removesuffix("_")
            overloads[family][full_name.removeprefix("aten::")] = way
            if way == "Native" and (found := _forms.find(name, overload)) and found[1] is not found[2]:
                starred.add(family)

    listed = collections.defaultdict(list)
    for family, ways in sorted(overloads.items(), key=lambda item: (item[0].lstrip("_"), item[0])):
        # What PyTorch composes for some overloads leads to the others.
        main = next(section for section in SECTIONS if section in ways.values())
        listed[main].append(f"`{family}`" + "\\*" * (family in starred))
        for full_name, way in sorted(ways.items()):
            if way not in (main, "Composed by PyTorch"):
                listed[way].append(f"`{full_name}`")

    parts = [INTRODUCTION]
    for section, meaning in SECTIONS.items():
        paragraphs = (
            textwrap.fill(text, 120, break_long_words=False) for text in (meaning, ", ".join(listed[section]))
        )
        parts.append(f"## {section} ({len(listed[section])})\n\n" + "\n\n".join(paragraphs) + "\n")
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page())
