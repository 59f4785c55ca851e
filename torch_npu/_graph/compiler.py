"""The order of the passes."""

from dataclasses import dataclass

from . import attention_fusions, copies, fusions, optimizer_fusions, passes  # noqa: F401  (the fusions register themselves)
from .ir import Graph
from .matching import FUSIONS, fuse
from .program import encode

__all__ = ["FUSIONS", "Options", "encode", "optimize"]


@dataclass(frozen=True)
class Options:
    fusion: bool = True
    fusions_off: frozenset[str] = frozenset()  # keys of FUSIONS
    constant_folding: bool = True
    common_subexpressions: bool = True
    dead_code: bool = True
    copy_removal: bool = True


def optimize(graph: Graph, options: Options = Options()) -> None:
    def tidy() -> None:
        if options.dead_code:
            passes.remove_dead_code(graph)
        if options.common_subexpressions:
            passes.share_common_subexpressions(graph)

    tidy()
    if options.fusion:
        for name, fusion in FUSIONS.items():
            if name not in options.fusions_off:
                fuse(graph, fusion)
        tidy()
    if options.constant_folding:
        passes.fold_constants(graph)
    if options.copy_removal:
        copies.remove_copies(graph)
