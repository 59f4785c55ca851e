"""One call that `selftest` makes on the CPU and on the device, and where plain calls come from."""

import collections
import dataclasses
import itertools
from collections.abc import Callable, Iterator
from typing import Any

import torch
from torch import Tensor
from torch._ops import OpOverload
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map, tree_map_only

from torch_npu._fallback_ops import family_of, has_kernel

# Relative to a result's largest element. Wide enough for a card's approximations and its order of summing.
TOLERANCES = {torch.float32: 1e-3, torch.float16: 1e-2, torch.bfloat16: 5e-2}
HALVES = (torch.float16, torch.bfloat16)
SHAPE = (9, 37)  # no multiple of a card's 32-byte blocks


def _copied(tree: Any, device: str) -> Any:
    """With the same strides, and by plain copies, so that no other kernel gets a check's blame."""

    def copy(value: Any) -> Any:
        if not isinstance(value, Tensor):
            return torch.device(device) if isinstance(value, torch.device) else value
        whole = value.new_empty(0).set_(value.untyped_storage()).to(device, copy=True)
        return whole.as_strided(value.shape, value.stride(), value.storage_offset())

    return tree_map(copy, tree)


def _with_gaps(tensor: Tensor) -> Tensor:
    room = tensor.new_ones((2, *tensor.shape[::-1], 2))[1, ..., 1]
    return room.permute(tuple(range(tensor.dim()))[::-1]).copy_(tensor)


@dataclasses.dataclass(frozen=True)
class Call:
    function: Callable[..., Any]
    args: tuple[Any, ...]
    kwargs: dict[str, Any] = dataclasses.field(default_factory=dict)
    reference: Callable[..., Any] | None = None  # for the CPU, if that cannot run `function`
    tolerance: float = 0
    varies: bool = True  # whether other dtypes and strides are tried too
    variant: str = ""

    def __str__(self) -> str:
        def short(value: Any) -> Any:
            return f"{str(value.dtype)[6:]}{list(value.shape)}" if isinstance(value, Tensor) else value

        args, kwargs = tree_map(short, (self.args, self.kwargs))
        words = [*map(str, args), *(f"{name}={value}" for name, value in kwargs.items())]
        return f"{self.function.__name__}({', '.join(words)})".replace("'", "") + self.variant

    def _changed(self, change: Callable[[Tensor], Tensor], variant: str = "") -> "Call":
        args, kwargs = tree_map_only(Tensor, change, (self.args, self.kwargs))
        return dataclasses.replace(self, args=args, kwargs=kwargs, variant=variant)

    def _dtypes(self) -> set[torch.dtype]:
        return {leaf.dtype for leaf in tree_leaves((self.args, self.kwargs)) if isinstance(leaf, Tensor)}

    def variants(self) -> Iterator["Call"]:
        yield self
        if not self.varies:
            return
        strided = self._changed(_with_gaps, ", strided")
        # The CPU takes it for granted that what a forward pass saved is dense, and in one case the gradient.
        name = self.function.__name__.partition(".")[0]
        if name.endswith("_backward"):
            strided = dataclasses.replace(strided, args=strided.args[:1] + self.args[1:])
        if name != "native_group_norm_backward":
            yield strided
        for half in HALVES if torch.float32 in self._dtypes() else ():
            yield self._changed(lambda t, half=half: t.to(half) if t.dtype == torch.float32 else t)  # type: ignore[misc]

    def on(self, device: str) -> list[Any]:
        """The results, and then the arguments that the operator writes, on the host."""
        function = self.reference if device == "cpu" and self.reference else self.function
        args, kwargs = _copied((self.args, self.kwargs), device)
        results = [function(*args, **kwargs)]
        if isinstance(self.function, OpOverload):
            given = zip(self.function._schema.arguments, args, strict=False)
            results += [
                value for declared, value in given if declared.alias_info and declared.alias_info.is_write
            ]
        return tree_leaves(tree_map_only(Tensor, lambda tensor: tensor.detach().cpu(), results))

    def compare(self) -> bool:
        """False if the CPU refuses the call. Three times reach a kernel, its recording and its replay."""
        half = next((dtype for dtype in HALVES if dtype in self._dtypes()), None)
        try:
            references = [self.on("cpu")]
            if half:  # the CPU's own rounding may be the worse one
                references.append(self._changed(lambda t: t.float() if t.dtype == half else t).on("cpu"))
        except (RuntimeError, TypeError, ValueError, IndexError):
            return False
        tolerance = max(self.tolerance, TOLERANCES[half or torch.float32])
        for attempt in ("", "on the second call, ", "when replayed, "):
            results = self.on("npu")
            differences = [_difference(results, wanted, tolerance, bool(half)) for wanted in references]
            if all(differences):
                raise AssertionError(f"{attempt}{differences[0]}")
        return True


def _difference(results: list[Any], expected: list[Any], tolerance: float, half: bool) -> str | None:
    if len(results) != len(expected):
        return f"{len(results)} results where the CPU has {len(expected)}"
    has_floats = any(isinstance(one, Tensor) and one.is_floating_point() for one in expected)
    for index, (got, want) in enumerate(zip(results, expected, strict=True)):
        if want is None:
            continue
        got, want = torch.as_tensor(got), torch.as_tensor(want)
        # As with CUDA, statistics of half-precision inputs may be wider than the CPU's.
        if got.shape != want.shape or (got.dtype != want.dtype and not (half and want.is_floating_point())):
            return f"result {index} is {got.dtype}{list(got.shape)}, not {want.dtype}{list(want.shape)}"
        if want.is_floating_point() or want.is_complex():
            # Outside a function's domain, chips of the first generation saturate.
            got, want = (one.to(torch.complex128)[want.isfinite()] for one in (got, want))
            error, allowed = (got - want).abs(), tolerance * want.abs().max() if want.numel() else 0
            wrong = ~(error <= allowed + 1e-6)
        elif half and has_floats:
            continue  # indices, among values that rounding has made equal
        else:
            wrong = got != want
        if wrong.any():
            first = [one[wrong][0].item() for one in (got, want)]
            shown = [f"{n.real:.6g}" if isinstance(n, complex) and not n.imag else n for n in first]
            count = f"{int(wrong.sum())} of {wrong.numel()} elements"
            return f"result {index} differs in {count}, such as {shown[0]} where the CPU has {shown[1]}"
    return None


class Recorder(TorchDispatchMode):
    """Keeps a few of the calls that a program on the CPU makes of each operator."""

    MOST = 6  # for each overload

    def __init__(self) -> None:
        super().__init__()
        self.calls: dict[str, list[Call]] = collections.defaultdict(list)
        self._seen: dict[OpOverload, set[str]] = collections.defaultdict(set)

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # or the first call would import all of it

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        call, seen = Call(op, args, kwargs or {}), self._seen[op]
        if len(seen) < self.MOST and str(call) not in seen:
            seen.add(str(call))
            args, kwargs = _copied(tree_map_only(Tensor, Tensor.detach, (args, call.kwargs)), "cpu")
            self.calls[family_of(op.name())].append(Call(op, args, kwargs))
        return op(*call.args, **call.kwargs)


_OPERANDS = (
    "self other input exponent end weight tensor1 tensor2 tensors1 tensors tensors2 weights src grad_output"
)
_SAMPLERS: list[Callable[[], Tensor]] = [
    lambda: torch.rand(SHAPE) * 0.8 + 0.1,
    lambda: torch.randn(SHAPE) * 2,
    lambda: torch.randint(1, 6, SHAPE),
]


def _argument(declared: torch.Argument, sample: Callable[[], Tensor]) -> Any:
    kind = str(declared.type)
    number = 2 if sample is _SAMPLERS[-1] else 0.75
    if kind in ("Tensor", "List[Tensor]") and declared.name in (*_OPERANDS.split(), "min", "max", "target"):
        return sample() if kind == "Tensor" else [sample(), sample()[:4].clone()]
    plain = {"number": number, "List[number]": [number, number + 1]}
    return (
        {"int": 1, "List[int]": [1], "Optional[List[int]]": [1]}[kind]
        if declared.name == "dim"
        else plain[kind]
    )


def from_schemas(overloads: list[str]) -> list[Call]:
    """Calls of those overloads that need only like operands, numbers and a dimension."""
    calls = []
    for name, sample in itertools.product(filter(has_kernel, overloads), _SAMPLERS):
        namespace, _, rest = name.partition("::")
        short, _, overload = rest.partition(".")
        op = getattr(getattr(getattr(torch.ops, namespace), short), overload or "default")
        needed = [declared for declared in op._schema.arguments if not declared.has_default_value()]
        if torch.Tag.nondeterministic_seeded in op.tags or any(one.kwarg_only for one in needed):
            continue
        try:
            arguments = tuple(_argument(declared, sample) for declared in needed)
        except KeyError:
            continue
        # Other dtypes and strides once for each kernel; the in-place forms share theirs.
        calls.append(Call(op, arguments, varies=sample is _SAMPLERS[0] and not op._schema.is_mutable))
    return calls
