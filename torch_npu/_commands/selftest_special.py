"""Calls that cannot be compared as they are: the CPU has another operator, or more than one answer is right.

Each comes with the operators that it checks. Whether it really reaches them is seen when it runs.
"""

import functools
from collections.abc import Callable, Iterator
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, randint, randn
from torch.utils._pytree import tree_leaves, tree_map_only

from torch_npu._commands.selftest_calls import Call

Cases = Iterator[tuple[str, Call]]
aten, fused = torch.ops.aten, torch.ops.npu


def named(name: str, function: Callable[..., Any], *args: Any, **options: Any) -> Call:
    def call(*arguments: Any) -> Any:
        return function(*arguments)

    call.__name__ = name
    return Call(call, args, **options)


def with_gradients(name: str, function: Callable[..., Any], *args: Any, **options: Any) -> Call:
    """The first result, and its gradients for every floating-point argument."""

    def both(*arguments: Any) -> Any:
        leaves = [
            one.requires_grad_() for one in arguments if isinstance(one, Tensor) and one.is_floating_point()
        ]
        result = function(*arguments)
        result = result if isinstance(result, Tensor) else result[0]
        weights = torch.linspace(-1, 2, result.numel()).cos().view(result.shape).to(result.dtype)
        return result, torch.autograd.grad(result, leaves, weights.to(result.device))

    return named(name, both, *args, **options)


def random_numbers() -> Cases:
    def distribution(name: str, draw: Callable[[Tensor], Tensor]) -> tuple[str, Call]:
        def moments(empty: Tensor) -> Tensor:
            values = draw(empty).cpu().double()
            return torch.stack([values.mean(), values.std()])

        return name, named(name, moments, torch.zeros(100_003), tolerance=0.03, varies=False)

    yield distribution("uniform", lambda t: t.uniform_(-1, 3))
    yield distribution("normal", lambda t: t.normal_(1, 2))
    yield distribution("bernoulli", lambda t: t.bernoulli_(0.3))
    yield distribution("bernoulli", lambda t: torch.bernoulli(t.cpu().fill_(0.3).to(t.device)))
    yield distribution("random", lambda t: t.random_(3, 11))
    yield distribution("exponential", lambda t: t.exponential_(2))
    yield distribution("geometric", lambda t: t.geometric_(0.3))
    yield distribution("log_normal", lambda t: t.log_normal_(0.5, 0.25))
    yield distribution("cauchy", lambda t: t.cauchy_(1, 2).cpu().atan())
    yield distribution("multinomial", lambda t: torch.arange(5.0).to(t.device).multinomial(len(t), True))
    yield distribution(
        "native_dropout", lambda t: torch.native_dropout(t.cpu().add(1).to(t.device), 0.3, True)[0]
    )

    def shuffle(like: Tensor) -> Any:
        order = torch.randperm(1000, device=like.device).cpu()
        return order.sort().values, (order != torch.arange(1000)).sum() > 900

    yield "randperm", named("randperm", shuffle, randn(1), varies=False)


def plumbing() -> Cases:
    def case(name: str, function: Callable[[Tensor], Any], **options: Any) -> tuple[str, Call]:
        return name, named(name, function, randn(6, 8), varies=False, **options)

    def layout(tensor: Tensor) -> Any:
        return [*tensor.shape, *tensor.stride()]

    def recorded(t: Tensor) -> Tensor:
        t.record_stream(torch.Stream(t.device))
        return t

    yield case("empty", lambda t: layout(torch.empty(2, 3, device=t.device)))
    yield case("empty_strided", lambda t: layout(torch.empty_strided((2, 3), (1, 4), device=t.device)))
    yield case("_efficientzerotensor", lambda t: torch._efficientzerotensor(6, 8, device=t.device) + t)
    yield case("resize", lambda t: t.clone().resize_(500)[:48])
    yield case("set is_set_to", lambda t: (same := aten.set_(t.new_empty(0), t), same.is_set_to(t)))
    yield case("as_strided", lambda t: t.as_strided((3, 4), (2, 7), 5))
    yield case("view unfold", lambda t: t.view(4, 12).unfold(1, 3, 2))
    yield case("_reshape_alias", lambda t: aten._reshape_alias(t, (12, 4), (4, 1)))
    yield case(
        "view_as_complex view_as_real", lambda t: torch.view_as_real(torch.view_as_complex(t.view(-1, 2)))
    )
    yield case("_local_scalar_dense", lambda t: t[2, 3].item())
    yield case("record_stream", recorded, reference=lambda t: t)
    yield case("_has_compatible_shallow_copy_type", lambda t: aten._has_compatible_shallow_copy_type(t, t))
    yield case("_copy_from", lambda t: aten._copy_from(t, torch.empty_like(t)), reference=torch.clone)
    yield case(
        "_copy_from_and_resize",
        lambda t: aten._copy_from_and_resize(t, t.new_empty(0)),
        reference=torch.clone,
    )
    for dtype in (torch.float32, torch.float16, torch.int32, torch.bool):
        yield "copy", Call(aten.copy_.default, (torch.zeros(9, 37, dtype=dtype), randn(37, 9).T * 5))
    # The device has no nested tensors, and says so with this answer.
    aligned = "_nested_tensor_from_mask_left_aligned"
    yield case(
        aligned, lambda t: getattr(aten, aligned)(t[None], t[None, :, 0] > 0), reference=lambda t: False
    )


def _synchronized_norm(x: Tensor, grad: Tensor, weight: Tensor, bias: Tensor) -> Any:
    mean, invstd = (one[None] for one in torch.batch_norm_stats(x, 1e-5))
    count = torch.tensor([x.numel() / x.size(1)]).to(x.device)
    running = torch.zeros_like(bias), torch.ones_like(bias)
    stats = torch.batch_norm_gather_stats_with_counts(x, mean, invstd, *running, 0.1, 1e-5, count)
    *sums, grad_weight, grad_bias = torch.batch_norm_backward_reduce(
        grad, x, *stats, weight, True, True, True
    )
    grad_input = torch.batch_norm_backward_elemt(grad, x, *stats, weight, sums[0], sums[1], count.int())
    return torch.batch_norm_elemt(x, weight, bias, *stats, 1e-5), grad_input, grad_weight, grad_bias


def _plain_norm(x: Tensor, grad: Tensor, weight: Tensor, bias: Tensor) -> Any:
    leaves = [one.requires_grad_() for one in (x, weight, bias)]
    out = F.batch_norm(x, None, None, weight, bias, training=True)
    return out, *torch.autograd.grad(out, leaves, grad)


def layers() -> Cases:
    names = "convolution_overrideable convolution_backward_overrideable"
    for rank in (1, 2, 3):
        data, weight = randn(2, 4, *(7, 9, 8)[:rank]), randn(4, 2, *[3] * rank)
        for kind in (f"conv{rank}d", f"conv_transpose{rank}d"):
            convolve = functools.partial(getattr(F, kind), stride=2, padding=1, groups=2)
            yield names, with_gradients(kind, convolve, data, weight, randn(4))
    steps = ("stats", "gather_stats_with_counts", "elemt", "backward_reduce", "backward_elemt")
    arguments = randn(5, 3, 4, 7), randn(5, 3, 4, 7), randn(3), randn(3)
    call = Call(_synchronized_norm, arguments, reference=_plain_norm, varies=False)
    yield " ".join(f"batch_norm_{step}" for step in steps), call

    def cell(x: Tensor, h: Tensor, c: Tensor, *weights: Tensor) -> Any:
        return torch.lstm_cell(x, (h, c), *weights)

    state = randn(3, 7), randn(3, 5), randn(3, 5), randn(20, 7), randn(20, 5), randn(20), randn(20)
    yield (
        "_thnn_fused_lstm_cell _thnn_fused_lstm_cell_backward_impl",
        with_gradients("lstm_cell", cell, *state),
    )
    call = with_gradients("rms_norm", lambda x, w: F.rms_norm(x, [37], w, 1e-6), randn(9, 37), randn(37))
    yield "_fused_rms_norm _fused_rms_norm_backward", call

    flash = "_scaled_dot_product_fused_attention_overrideable"
    heads = [randn(2, 3, 19, 32) for _ in range(3)]
    for extra in ((None, 0.0, True), ((torch.rand(19, 19) < 0.5) | torch.eye(19, dtype=torch.bool),)):
        call = with_gradients("attention", F.scaled_dot_product_attention, *heads, *extra)
        yield f"scaled_dot_product_attention {flash} {flash}_backward", call

    def dropped(zeros: Tensor, ones: Tensor) -> Tensor:
        out = F.scaled_dot_product_attention(zeros, zeros, ones, dropout_p=0.5).cpu().double()
        return torch.stack([out.mean(), 8 * out.std()])

    flat = torch.zeros(8, 16, 64, 16), torch.ones(8, 16, 64, 16)
    yield flash, Call(dropped, flat, tolerance=0.05, varies=False)
    backends = [
        one.value for one in torch.nn.attention.SDPBackend.__members__.values() if one.name != "ERROR"
    ]
    yield "_fused_sdp_choice", named("choice", lambda *t: torch._fused_sdp_choice(*t) in backends, *heads)

    def infer(layer: torch.nn.Module, *arguments: Any) -> Any:
        with torch.no_grad():
            return layer.eval().to(arguments[0].device)(*arguments)

    tokens = randn(2, 5, 16)
    attention = torch.nn.MultiheadAttention(16, 2, batch_first=True)
    encoder = torch.nn.TransformerEncoderLayer(16, 2, 32, batch_first=True)
    yield (
        "_native_multi_head_attention",
        named("attend", lambda t: infer(attention, t, t, t), tokens, varies=False),
    )
    yield "_transformer_encoder_layer_fwd", named("encode", lambda t: infer(encoder, t), tokens, varies=False)

    bags = randint(9, (12,)), torch.tensor([0, 3, 8])
    for name in ("_embedding_bag", "_embedding_bag_forward_only"):
        for mode in range(3):
            bag = functools.partial(getattr(aten, name), mode=mode)
            # The CPU takes it for granted that the indices are dense.
            yield (
                name,
                named(
                    name, lambda w, *t, bag=bag: bag(w, *map(Tensor.contiguous, t))[0], randn(9, 37), *bags
                ),
            )
    scores, targets = randn(12, 2, 5).log_softmax(2), randint(1, 5, (2, 4))
    call = with_gradients("ctc_loss", aten._ctc_loss, scores, targets, [12, 10], [4, 3], varies=False)
    yield "_ctc_loss _ctc_loss_backward", call


def several_answers() -> Cases:
    def qr(a: Tensor) -> Any:
        q, r = (factor.cpu() for factor in torch.linalg.qr(a))
        return q @ r, r.abs()

    def svd(a: Tensor) -> Any:
        u, s, vh = (factor.cpu() for factor in torch.linalg.svd(a, full_matrices=False))
        return u * s @ vh, s

    yield "linalg_qr", Call(qr, (randn(7, 5),))
    yield "_linalg_svd", Call(svd, (randn(7, 5),))
    yield "log_sigmoid_forward", Call(aten.log_sigmoid.default, (randn(9, 37),))
    yield "_cummax_helper", Call(aten.cummax.default, (randn(9, 37), 1))
    yield "_cummin_helper", Call(aten.cummin.default, (randn(9, 37), 1))
    yield "mode", named("mode", lambda t: t.mode(1).values, randint(5, (9, 37)).float())


def optimizers() -> Cases:
    def tensors() -> list[Tensor]:
        return [torch.rand(9, 37), torch.rand(5)]

    shared = {"lr": 0.1, "weight_decay": 0.1, "maximize": False}
    for name in ("_fused_adam", "_fused_adamw"):
        steps = [torch.tensor(3.0), torch.tensor(3.0)]
        options = shared | {"beta1": 0.9, "beta2": 0.99, "eps": 1e-8, "amsgrad": False}
        lists: tuple[list[Tensor], ...] = (tensors(), tensors(), tensors(), tensors(), [], steps)
        yield name, Call(getattr(aten, f"{name}_").default, lists, options, varies=False)
    options = shared | {"momentum": 0.9, "dampening": 0.0, "nesterov": False, "is_first_step": False}
    yield (
        "_fused_sgd",
        Call(aten._fused_sgd_.default, (tensors(), tensors(), tensors()), options, varies=False),
    )


def _attention_in_a_workspace(query: Tensor, key: Tensor, value: Tensor) -> Tensor:
    options = {"num_heads": 3, "input_layout": "BNSD", "scale": 0.2}
    workspace = torch.ops.npu._npu_fused_infer_attention_score_get_max_workspace(query, key, value, **options)
    out = [query.new_empty(query.shape), query.new_empty(0, dtype=torch.float32)]
    torch.ops.npu.npu_fused_infer_attention_score.out(
        query, key, value, workspace=workspace, out=out, **options
    )
    return out[0]


def fused_operators() -> Cases:
    """On the CPU each of these is a composition of ordinary operators."""

    def case(names: str, *args: Any, back: bool = False, results: int | None = None, **kwargs: Any) -> Any:
        name = names.split()[0]

        def function(*arguments: Any) -> Any:
            device = next(one.device for one in tree_leaves(arguments) if isinstance(one, Tensor))
            returned = getattr(fused, name)(
                *arguments, **tree_map_only(Tensor, lambda t: t.to(device), kwargs)
            )
            return returned[:results] if results else returned

        call = (with_gradients if back else named)(name, function, *args)
        return " ".join(f"npu::{one}" for one in names.split()), call

    def small(*shape: int) -> Tensor:
        return randint(-5, 6, shape, dtype=torch.int8)

    yield case("npu_rms_norm npu_rms_norm_backward", randn(9, 64), randn(64), back=True)
    yield case("npu_add_rms_norm", randn(9, 64), randn(9, 64), randn(64))
    yield case("npu_swiglu npu_swiglu_backward", randn(9, 64), back=True)
    yield case("npu_geglu npu_geglu_grad", randn(9, 64), back=True)
    angles = randn(1, 5, 1, 64), randn(1, 5, 1, 64)
    yield case("npu_rotary_mul _npu_rotary_mul_backward", randn(2, 5, 3, 64), *angles, back=True)
    heads = [randn(2, 3, 19, 32) for _ in range(3)]
    yield case("npu_fusion_attention npu_fusion_attention_grad", *heads, 3, "BNSD", scale=0.2, back=True)
    packed = [randn(19, 3, 32) for _ in range(3)]
    ends: dict[str, Any] = {"actual_seq_qlen": [7, 19], "actual_seq_kvlen": [7, 19]}
    yield case(
        "npu_fusion_attention npu_fusion_attention_grad", *packed, 3, "TND", scale=0.2, back=True, **ends
    )
    options: dict[str, Any] = {"num_heads": 3, "input_layout": "BNSD", "scale": 0.2}
    yield case("npu_fused_infer_attention_score", *heads, results=1, **options)
    yield (
        "npu::npu_fused_infer_attention_score npu::_npu_fused_infer_attention_score_get_max_workspace",
        named("npu_fused_infer_attention_score.out", _attention_in_a_workspace, *heads),
    )
    options = {"group_list": torch.tensor([4, 9]), "split_item": 3, "group_type": 0}
    yield case("npu_grouped_matmul", [randn(9, 32)], [randn(2, 32, 16)], **options)
    yield case("npu_trans_quant_param", torch.rand(16))
    yield case("npu_quant_matmul", small(9, 32), small(32, 16), torch.rand(16), output_dtype=torch.float16)
    experts, order = torch.rand(9, 4).argsort(1)[:, :2].int(), torch.randperm(18).int()
    yield case("npu_moe_token_permute _npu_moe_token_permute_backward", randn(9, 32), experts, back=True)
    names = "npu_moe_token_unpermute _npu_moe_token_unpermute_backward"
    yield case(names, randn(18, 32), order, torch.rand(9, 2), back=True)
    options = {"expert_num": 4, "active_expert_range": [0, 4], "expert_tokens_num_flag": True}
    yield case(
        "npu_moe_init_routing_v2", randn(9, 32), experts, expert_tokens_num_type=1, results=3, **options
    )

    def restored(tensor: Tensor) -> Tensor:
        numbers, scale = fused.npu_dynamic_quant(tensor)
        return numbers.cpu() * scale.cpu()[:, None]

    yield "npu::npu_dynamic_quant", named("npu_dynamic_quant", restored, randn(9, 64), tolerance=0.02)


def calls() -> Cases:
    for group in (random_numbers, plumbing, layers, several_answers, optimizers, fused_operators):
        yield from group()
