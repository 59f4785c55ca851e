"""Building C++ extensions that call CANN. See docs/extensions.md."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import setuptools
from torch.utils import cpp_extension
from torch.utils.cpp_extension import BuildExtension

__all__ = ["BuildExtension", "NpuExtension", "include_paths", "load"]


def include_paths() -> list[str]:
    """The folders with this package's headers. Torch's own function of this name gives torch's."""
    return [str(Path(__file__).resolve().parents[1] / "include")]


def NpuExtension(name: str, sources: Sequence[str], *args: Any, **kwargs: Any) -> setuptools.Extension:
    """Torch's `CppExtension`, with our headers. There is no library of ours to link with."""
    kwargs["include_dirs"] = [*(kwargs.get("include_dirs") or ()), *include_paths()]
    return cpp_extension.CppExtension(name, sources, *args, **kwargs)


def load(name: str, sources: str | list[str], **kwargs: Any) -> Any:
    """Torch's `load`, with our headers: builds the sources if they have changed, and loads the result."""
    kwargs["extra_include_paths"] = [*(kwargs.get("extra_include_paths") or ()), *include_paths()]
    return cpp_extension.load(name, sources, **kwargs)
