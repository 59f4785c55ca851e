"""Undoing functionalization where it costs a copy: a cache is updated where it is."""

import functools
import operator
from collections.abc import Sequence
from typing import Any

import torch
from torch import fx
from torch._dispatch.python import enable_python_dispatcher
from torch._guards import detect_fake_mode

from torch_npu.dynamo import _aliases
from torch_npu.dynamo._aot import REMADE

aten = torch.ops.aten

# Each of these copies its first argument, and writes its second to a view of the copy.
_VIEW_OF = {
    aten.slice_scatter.default: aten.slice.Tensor,
    aten.select_scatter.default: aten.select.int,
    aten.diagonal_scatter.default: aten.diagonal.default,
    aten.as_strided_scatter.default: aten.as_strided.default,
}
# These begin with a copy too. Other operators gain nothing, unless the result goes back into an input.
_COPYING = ("index_put", "index_copy", "index_add", "index_fill", "scatter", "masked_fill", "masked_scatter")
_OVERLAPPING = (aten.expand.default, aten.unfold.default)
_CUSTOM = torch.ops.higher_order.auto_functionalized_v2


def _value(argument: Any) -> Any:
    return fx.map_arg(argument, lambda node: node.meta.get("val"))


@functools.cache
def _in_place_form(op: Any) -> Any:
    if not isinstance(op, torch._ops.OpOverload) or op.namespace != "aten" or op.is_view:
        return None
    if torch.Tag.nondeterministic_seeded in op.tags or not (forms := getattr(aten, f"{op._opname}_", None)):
        return None

    def signature(each: Any) -> list[Any]:
        return [(argument.type, argument.kwarg_only) for argument in each._schema.arguments]

    overloads = (getattr(forms, name) for name in forms.overloads())
    usable = (form for form in overloads if torch.Tag.inplace_view not in form.tags)
    return next((form for form in usable if signature(form) == signature(op)), None)


def _scattered_view(node: Any, base: torch.Tensor) -> torch.Tensor:
    return _VIEW_OF[node.target](base, *_value(node.args[2:]), **_value(node.kwargs))


class _Rewriter:
    def __init__(self, graph: fx.Graph, inputs: bool, intermediates: bool) -> None:
        self.graph, self.inputs, self.intermediates = graph, inputs, intermediates
        self.order = {node: at for at, node in enumerate(graph.nodes)}
        # The last write to each input, and all that it is computed from by writing to a copy.
        copies = graph.find_nodes(op="call_function", target=aten.copy_.default)
        self.last_copy = {node.args[0]: node for node in copies if node.args[0].op == "placeholder"}
        self.history = {node: self._history(copy.args[1]) for node, copy in self.last_copy.items()}
        self.changed_strides = False

    @staticmethod
    def _history(last: Any) -> set[fx.Node]:
        found, waiting = set(), _aliases.nodes_in(last)
        while waiting:
            if (node := waiting.pop()) not in found:
                found.add(node)
                if node.target is _CUSTOM:
                    waiting += _aliases.nodes_in(node.kwargs["_all_bases"])
                else:
                    waiting += _aliases.nodes_in(node.args[: 2 if node.target in _VIEW_OF else 1])
        return found

    def run(self) -> None:
        for node in list(self.graph.nodes):
            if node._erased:
                continue
            if node.target is _CUSTOM:
                self._rewrite_custom(node)
            elif node.target in _VIEW_OF or _in_place_form(node.target):
                self._rewrite(node)
        for target, copy in self.last_copy.items():
            if _is_same_memory(target, copy.args[1]):
                copy.replace_all_uses_with(target)
                self.graph.erase_node(copy)

    def _rewrite(self, node: Any) -> None:
        target = node.args[0] if node.args else None
        if not isinstance(target, fx.Node):
            return
        saves_a_copy = node.target in _VIEW_OF or node.target._opname.startswith(_COPYING)
        if not self._take_over(node, node, target, saves_a_copy):
            return

        if node.target is aten.copy.default and _is_same_memory(*node.args[:2]):
            return  # as `x[i] += y` ends

        # An operand in the memory that is being written is read first.
        def apart(other: fx.Node) -> fx.Node:
            overlaps = _aliases.owner(other) is _aliases.owner(target)
            return self._add(node, aten.clone.default, other) if overlaps else other

        rest, kwargs = fx.map_arg(node.args[1:], apart), fx.map_arg(node.kwargs, apart)
        if node.target in _VIEW_OF:
            view = self._add(node, _VIEW_OF[node.target], target, *rest[1:], **kwargs)
            node.target, node.args, node.kwargs = aten.copy_.default, (view, rest[0]), {}
        else:
            node.target, node.args, node.kwargs = _in_place_form(node.target), (target, *rest), kwargs
        node.meta["val"] = _value(node.args[0])

    def _rewrite_custom(self, node: Any) -> None:
        """The results of this wrapper of a custom operator end with the new values of its bases."""
        bases = node.kwargs["_all_bases"]
        first = len(node.meta["val"]) - len(bases)
        results = {user.args[1] - first: user for user in node.users if user.target is operator.getitem}
        owners = [_aliases.owner(each) for each in _aliases.nodes_in(node.kwargs)]
        node.meta["only_clone_these_tensors"] = [
            at
            for at, base in enumerate(bases)
            if at not in results
            or owners.count(_aliases.owner(base)) > 1
            or not self._take_over(node, results[at], base, True)
        ]

    def _add(self, before: fx.Node, op: Any, *args: Any, **kwargs: Any) -> fx.Node:
        with self.graph.inserting_before(before):
            node = self.graph.call_function(op, args, kwargs)
        node.meta = before.meta | {"val": op(*_value(args), **_value(kwargs))}
        node.meta.pop("unbacked_bindings", None)
        self.order[node] = self.order[before]
        return node

    def _take_over(self, node: fx.Node, result: fx.Node, target: fx.Node, saves_a_copy: bool) -> bool:
        """If `node` may compute `result` in the memory of `target`, has its users find it there."""
        owner = _aliases.owner(target)
        if owner.op == "placeholder":
            wanted = self.inputs and result in self.history.get(owner, ())
        else:
            wanted = self.intermediates and saves_a_copy and owner.op == "call_function"
        if not wanted or not _aliases.is_alike(_value(result), _value(target)) or _may_overlap(target):
            return False
        if (found := self._moved(result, target)) is None:
            return False
        moved, scatters = found
        last_copy = self.last_copy.get(owner)
        for member in _aliases.family(owner):
            for user in member.users:
                overwrites = (user is last_copy or user in scatters) and user.args[1] is not member
                if self.order[user] > self.order[node] and not (overwrites or _only_describes(user)):
                    return False
        if last_copy is not None and not self._leaves_input_free(moved, owner, last_copy):
            return False
        for member, value in moved.items():
            if isinstance(value, torch.Tensor) and not _aliases.is_same(
                value.stride(), _value(member).stride()
            ):
                self.changed_strides = True
            member.meta["val"] = value
        result.replace_all_uses_with(target)
        for scatter in scatters:
            scatter.replace_all_uses_with(scatter.args[0])  # type: ignore[arg-type]
            self.graph.erase_node(scatter)
        return True

    @staticmethod
    def _moved(result: fx.Node, target: fx.Node) -> tuple[dict[fx.Node, Any], list[fx.Node]] | None:
        """What `result` and its views would be in the memory of `target`, and the scatters that would then
        write it to where it is already. None if some view could not be made."""
        moved, scatters, waiting = {result: _value(target)}, [], [result]
        for member in waiting:
            for user in member.users:
                if _aliases.written(user):
                    if member in _aliases.written(user):
                        return None
                elif _aliases.source(user) is member:
                    is_placed = _aliases.is_laid_alike(moved[member], _value(member))
                    if user.target is aten.as_strided.default and not is_placed:
                        return None
                    try:
                        moved[user] = user.target(
                            moved[member], *_value(user.args[1:]), **_value(user.kwargs)
                        )  # type: ignore[operator]
                    except (RuntimeError, ValueError):
                        return None
                    waiting.append(user)
                elif user.target in _VIEW_OF and user.args[1] is member:
                    base: Any = user.args[0]
                    if _aliases.owner(base) is _aliases.owner(target) and _aliases.is_laid_alike(
                        _scattered_view(user, _value(base)), moved[member]
                    ):
                        moved[user] = _value(base)
                        scatters.append(user)
                        waiting.append(user)
        return moved, scatters

    def _leaves_input_free(self, moved: dict[fx.Node, Any], owner: fx.Node, last_copy: fx.Node) -> bool:
        """Whether nobody needs the moved values once the input has its last value, or the caller has it."""
        output = self.graph.output_node()
        results: Any = output.args[0]
        remade = output.meta.get(REMADE, ())
        listed = results if isinstance(results, Sequence) else [results]
        if any(
            at not in remade and each in moved for at, each in enumerate(listed) if isinstance(each, fx.Node)
        ):
            return False
        if last_copy.args[1] in moved:
            return _aliases.is_laid_alike(moved[last_copy.args[1]], _value(owner))  # type: ignore[index]
        users = (user for member in moved for user in member.users if user is not output)
        return all(self.order[user] < self.order[last_copy] for user in users)


def _is_same_memory(a: Any, b: Any) -> bool:
    return _aliases.is_laid_alike(_value(a), _value(b)) and _aliases.owner(a) is _aliases.owner(b)


def _only_describes(node: fx.Node) -> bool:
    schema = _aliases.schema_of(node)
    return _aliases.is_view(node) or (schema is not None and schema.name.startswith("aten::sym_"))


def _may_overlap(node: fx.Node | None) -> bool:
    """Whether several elements may share an address."""
    while node is not None:
        value = _value(node)
        if node.target in _OVERLAPPING or node.target is aten.as_strided.default:
            return True
        if isinstance(value, torch.Tensor) and any(_aliases.is_same(stride, 0) for stride in value.stride()):
            return True
        node = _aliases.source(node)
    return False


def loosen_views(graph: fx.Graph) -> None:
    """Lets a view that is only read be a copy, should a tensor's strides not be those that were traced."""
    exact = set()
    for node in graph.nodes:
        for each in _aliases.written(node):
            exact.update(_aliases.family(_aliases.owner(each)))
    for node in graph.nodes:
        if node.target in (aten.view.default, aten._unsafe_view.default) and node not in exact:
            node.target = aten.reshape.default


def reinplace(gm: fx.GraphModule, *, inputs: bool, intermediates: bool) -> None:
    """Makes operators write in place: to `inputs` that the graph updates, and to dead `intermediates`."""
    graph = gm.graph
    fake_mode = detect_fake_mode([node.meta.get("val") for node in graph.nodes])
    if fake_mode is None:
        return
    rewriter = _Rewriter(graph, inputs, intermediates)
    with fake_mode, enable_python_dispatcher():
        rewriter.run()
    if graph.find_nodes(op="call_function", target=_CUSTOM):
        from torch._inductor.fx_passes.post_grad import decompose_auto_functionalized
        from torch._inductor.virtualized import V

        with V.set_fake_mode(fake_mode):
            decompose_auto_functionalized(graph)
    if rewriter.changed_strides:
        loosen_views(graph)
