"""The replacements that users register for the whole process. Importing this loads no compiler."""

import inspect
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from torch import fx
from torch._guards import detect_fake_mode

_replacements: list[Any] = []  # Inductor's PatternMatcherPass, once there is one: it is slow to import


def apply(gm: fx.GraphModule) -> None:
    if not _replacements:
        return
    from torch._inductor.virtualized import V

    with V.set_fake_mode(detect_fake_mode([node.meta.get("val") for node in gm.graph.nodes])):
        _replacements[0].apply(gm)


def register_replacement(
    search_fn: Callable[..., Any],
    replace_fn: Callable[..., Any],
    example_inputs: Iterable[Any],
    trace_fn: Callable[..., fx.GraphModule] | None = None,
    extra_check: Callable[[Any], bool] | None = None,
    search_fn_pattern: Any = None,
    scalar_workaround: dict[str, float | int] | None = None,
    skip_duplicates: bool = False,
) -> bool:
    """From now on, what `search_fn` computes in a graph of any NPU backend is computed by `replace_fn`.

    The matcher and the arguments are Inductor's, and `trace_fn` is its `fwd_only` unless given. Returns
    False for a duplicate that is skipped.
    """
    from torch._inductor import pattern_matcher

    trace: Any = trace_fn or pattern_matcher.fwd_only
    if trace is pattern_matcher.joint_fwd_bwd:
        raise NotImplementedError(
            "replacements apply to the forward and the backward graph apart, so joint_fwd_bwd cannot match"
        )
    takes_table = "get_decomp_fn" in inspect.signature(trace).parameters

    # Not with Inductor's decompositions, which our graphs have not been through.
    def traced(function: Callable[..., Any], args: Sequence[Any], **_: Any) -> fx.GraphModule:
        return trace(function, args, get_decomp_fn=dict) if takes_table else trace(function, args)

    if not _replacements:
        _replacements.append(pattern_matcher.PatternMatcherPass(pass_name="npu_replacements"))
    added = pattern_matcher.register_replacement(
        search_fn,
        replace_fn,
        list(example_inputs),
        traced,  # type: ignore[arg-type]
        _replacements[0],
        extra_check or (lambda match: True),
        scalar_workaround,
        search_fn_pattern=search_fn_pattern,
        skip_duplicates=skip_duplicates,
    )
    return added is not False
