"""What holds for every fused operator: which kernels it launches, tracing, and its errors."""

import pytest
import test_fused_layers
import test_fused_matmul
import test_fused_routing
import torch
from fused_cases import F16, F64, I8, I32, assert_near, each
from support import ROOT, calls, run
from torch.utils._pytree import tree_leaves

import torch_npu

CASES = [*test_fused_layers.CASES, *test_fused_matmul.CASES, *test_fused_routing.CASES]
BY_NAME = {case.name: case for case in CASES}
# A call of each operator that leaves no result undefined.
TRACED = "rms_norm-no-gamma add_rms_norm-float32 swiglu-strided geglu-tanh rotary_mul-BSND permute-first-rows"
TRACED += " unpermute-wider-probs init_routing-dynamic dynamic_quant-groups trans_quant_param-offset"
TRACED += " quant_matmul-int8 grouped_matmul-totals"
IMPORTS = f"""
import sys; sys.path += {[str(ROOT / "test"), str(ROOT / "test/operators")]}
from fused_cases import check
from test_fused_operators import BY_NAME, CASES
"""

pytestmark = pytest.mark.ours("about this package's own mechanism")


@pytest.mark.sim
def test_calls_that_cann_takes_launch_its_kernel_and_are_replayed(tmp_path):
    trace = tmp_path / "trace"
    program = """
        def turn():
            torch.npu.synchronize()
            torch.npu.can_device_access_peer(0, 1)  # a mark in the trace

        def three_times(function, make):
            for _ in range(3):
                arguments, leaves = make()
                turn()
                out = function(arguments)
                if leaves:
                    torch.autograd.grad(out, leaves, out.detach())
                turn()

        def leaves_of(case):
            _, arguments = case.arguments("npu")
            return arguments, [arguments[name] for name in case.gradients]

        for case in filter(lambda case: case.launches, CASES):
            three_times(lambda arguments: case.call(arguments)[0], lambda: leaves_of(case))
        norm, x = torch.nn.RMSNorm((4, 8)).npu(), torch.randn(3, 4, 8).npu().requires_grad_()
        three_times(norm, lambda: (x, [x, norm.weight]))
    """
    run(program, prelude=IMPORTS, ASCEND_SIM_TRACE=trace)
    turns = " ".join(calls(trace)).split("aclrtDeviceCanAccessPeer")[1::2]
    expected = {case.name: case.launches for case in CASES if case.launches} | {
        "nn.RMSNorm": "RmsNorm RmsNormGrad"
    }
    for (name, launches), replay in zip(expected.items(), turns[2::3], strict=True):
        # A first phase among them would show that the call was not replayed.
        launched = [call.removeprefix("aclnn") for call in replay.split() if call.startswith("aclnn")]
        assert launched == launches.split(), name


@pytest.mark.parametrize(("shape", "dtype"), [((3, 8), F16), ((3, 8), F64), ((8,), F16), ((0, 8), F16)])
@pytest.mark.parametrize("weighted", [False, True])
def test_rms_norm_of_torch_with_and_without_a_kernel(shape, dtype, weighted):
    leaves = [torch.randn(size).to(dtype) for size in (shape, (8,))[: 1 + weighted]]

    def results(device, dtype):
        x, *weight = inputs = [leaf.to(device, dtype, copy=True).requires_grad_() for leaf in leaves]
        y = torch.rms_norm(x, (8,), *weight, eps=0.1)
        return y, *torch.autograd.grad(y, inputs, x.detach())

    for found, expected in zip(results("npu", dtype), results("cpu", F64), strict=True):
        assert_near(found, expected)


@pytest.mark.sim
def test_a_chip_without_the_kernels_composes_them():
    program = """
        names = "rms_norm-wider-gamma add_rms_norm-float16 swiglu-strided geglu-tanh rotary_mul-BSND"
        names += " permute-first-rows init_routing-dynamic dynamic_quant-groups grouped_matmul-many-weights"
        for name in names.split():
            check(BY_NAME[name], "npu")
    """
    run(program, prelude=IMPORTS, ASCEND_SIM_SOC="Ascend910A", TORCH_NPU_FALLBACK_CPU_DISABLE=1)


@each([BY_NAME[name] for name in TRACED.split()])
@pytest.mark.parametrize("device", ["npu", "cpu"])
def test_opcheck(case, device):
    operator = getattr(torch.ops.npu, case.operator).default
    _, arguments = case.arguments(device)
    positional = [
        arguments.pop(a.name) for a in operator._schema.arguments if a.name in arguments and not a.kwarg_only
    ]
    # Torch's check of the autograd registration knows only its own devices.
    on_npu = "test_schema", "test_faketensor", "test_aot_dispatch_dynamic"
    checks = on_npu if device == "npu" else ("test_schema", "test_faketensor", "test_autograd_registration")
    torch.library.opcheck(operator, tuple(positional), arguments, test_utils=checks)


def test_compile_a_block_of_experts():
    def block(x, gamma, cos, sin, experts, weight):
        assert torch_npu.get_npu_format(x) == 2
        x = torch_npu.npu_rotary_mul(torch_npu.npu_rms_norm(x, gamma)[0], cos, sin)
        rows, places = torch_npu.npu_moe_token_permute(x, experts)
        rows = torch_npu.npu_swiglu(rows @ torch_npu.npu_format_cast(weight, 2))
        return torch_npu.npu_moe_token_unpermute(rows, places, x[:, :2])

    compiled = torch.compile(block, backend="aot_eager", fullgraph=True, dynamic=True)
    for tokens in (5, 9):
        x, gamma, cos, sin, weight = (
            torch.randn(shape, device="npu", requires_grad=True)
            for shape in ((tokens, 16), 16, 16, 16, (16, 12))
        )
        arguments = x, gamma, cos, sin, torch.randint(4, (tokens, 2), device="npu"), weight
        results = [function(*arguments) for function in (compiled, block)]
        torch.testing.assert_close(
            *([y, torch.autograd.grad(y.sum(), (x, gamma, sin, weight))] for y in results)
        )


def test_meta_tensors_get_the_shapes_and_dtypes():
    for case in CASES:
        if case.traceable:
            made, _ = case.arguments("cpu")
            meta = torch.utils._pytree.tree_map_only(torch.Tensor, lambda tensor: tensor.to("meta"), made)
            found, expected = ([(t.shape, t.dtype) for t in case.call(given)] for given in (meta, made))
            assert found == expected, case.name


def test_autocast_does_not_reach_inside_a_composition():
    case = BY_NAME["grouped_matmul-totals"]
    made, _ = case.arguments("cpu")
    with torch.autocast("cpu"):
        inside = case.call(made)
    assert torch.equal(inside[0], case.call(made)[0])


def ones(*shape, dtype=torch.float32):
    return torch.ones(shape, dtype=dtype)


MISTAKES = [
    ("rms_norm-float32", dict(gamma=ones(31)), "gamma must cover"),
    ("rms_norm-float32", dict(input=ones(2, 32, dtype=I32)), "floating-point"),
    ("rms_norm-float32", dict(epsilon=-1.0), "epsilon"),
    ("add_rms_norm-float32", dict(x2=ones(32)), "must be alike"),
    ("swiglu-float32", dict(dim=1), "even size"),
    ("swiglu-float32", dict(dim=3), "out of range"),
    ("geglu-tanh", dict(approximate=2), "approximate must be 0 or 1"),
    ("rotary_mul-BNSD", dict(rotary_mode="quarter"), "rotary_mode"),
    ("rotary_mul-BNSD", dict(r1=ones(1, 1, 5, 16), r2=ones(1, 1, 5, 16)), "r1 must broadcast"),
    ("rotary_mul-BNSD", dict(r2=ones(4, 32)), "r2 must broadcast"),
    ("permute-float32", dict(padded_mode=True), "does not support padded_mode"),
    ("permute-float32", dict(indices=ones(6, 3, dtype=I32)), "7 tokens, but experts for 6"),
    ("permute-float32", dict(indices=ones(7, 3)), "int32 or int64"),
    ("unpermute-float32", dict(restore_shape=[7, 16]), "does not support restore_shape"),
    ("unpermute-float32", dict(probs=ones(7, 2)), "probs must have"),
    ("init_routing-counts", dict(expert_num=4), "expert_num=4"),
    ("init_routing-counts", dict(quant_mode=2), "quant_mode"),
    ("init_routing-counts", dict(offset=ones(1)), "offset is only"),
    ("init_routing-counts", dict(drop_pad_mode=1), "expert_capacity"),
    ("init_routing-counts", dict(x_dtype=I8), "does not support x_dtype"),
    ("init_routing-dynamic", dict(scale=ones(5, 16)), "scale must have the shape"),
    ("dynamic_quant-float16", dict(quant_mode="pertensor"), "does not support quant_mode"),
    ("dynamic_quant-float16", dict(dst_type=torch.int16), "dst_type"),
    ("dynamic_quant-groups", dict(smooth_scales=None), "needs smooth_scales"),
    ("trans_quant_param-offset", dict(round_mode=1), "does not support round_mode"),
    ("trans_quant_param-offset", dict(offset=ones(3)), "offset must have the shape"),
    ("quant_matmul-per-token", dict(x2=ones(32, 16, dtype=I32)), "supports int8"),
    ("quant_matmul-per-token", dict(x2=ones(31, 16, dtype=I8)), "not matrices that multiply"),
    ("quant_matmul-per-token", dict(pertoken_scale=ones(9)), "pertoken_scale must have"),
    ("quant_matmul-per-token", dict(output_dtype=I32), "an int32 result takes no"),
    ("quant_matmul-per-token", dict(group_sizes=[1, 1, 32]), "does not support group_sizes"),
    ("grouped_matmul-totals", dict(act_type=1), "does not support act_type"),
    ("grouped_matmul-totals", dict(offset=[ones(4, 16)]), "does not support offset"),
    ("grouped_matmul-totals", dict(group_type=1), "group_type"),
    ("grouped_matmul-totals", dict(group_list=torch.tensor([3, 10])), "group_list must have the shape"),
    ("grouped_matmul-totals", dict(group_list=[3, 2, 8, 10]), "does not share 10"),
    ("grouped_matmul-totals", dict(scale=[ones(4, 16)]), "for an int8 x"),
    ("grouped_matmul-totals", dict(weight=[]), "empty list"),
    ("grouped_matmul-float64", dict(group_list=torch.tensor([[4, 10]])), "does not share 10"),
    ("grouped_matmul-weight-only", dict(antiquant_scale=None), "antiquant_scale"),
]


@pytest.mark.parametrize("device", ["npu", "cpu"])
@pytest.mark.parametrize(("name", "changes", "message"), MISTAKES)
def test_bad_input_says_what_is_wrong(name, changes, message, device):
    case = BY_NAME[name]
    arguments = torch.utils._pytree.tree_map_only(torch.Tensor, lambda t: t.to(device), case.make() | changes)
    with pytest.raises((ValueError, TypeError, IndexError, NotImplementedError), match=message):
        case.call(arguments)


def test_tensors_on_two_devices_are_refused():
    with pytest.raises(RuntimeError, match="same device"):
        torch_npu.npu_rms_norm(ones(2, 8).npu(), ones(8))


@pytest.mark.sim
def test_a_bad_group_list_on_the_device_is_a_fault_and_not_a_crash():
    program = """
        x, weight, totals = torch.ones(4, 8).npu(), torch.ones(2, 8, 8).npu(), torch.tensor([3, 9]).npu()
        with pytest.raises(RuntimeError, match="does not share 4"):
            torch_npu.npu_grouped_matmul([x], [weight], group_list=totals, split_item=2)[0].cpu()
    """
    run(program)


@pytest.mark.parametrize("device", ["npu", "cpu"])
def test_a_missing_derivative_raises_rather_than_giving_none(device):
    x, gamma = (torch.ones(shape, device=device, requires_grad=True) for shape in ((2, 8), 8))
    for result in tree_leaves(torch_npu.npu_add_rms_norm(x, x, gamma)):
        with pytest.raises(
            NotImplementedError, match="npu_add_rms_norm has no derivative with respect to x1"
        ):
            result.sum().backward()
    with pytest.raises(NotImplementedError, match="with respect to rotate"):
        torch_npu.npu_rotary_mul(x, gamma, gamma, rotate=gamma.expand(8, 8)).sum().backward()
    (first,) = torch.autograd.grad(torch_npu.npu_swiglu(x).sum(), x, create_graph=True)
    with pytest.raises(NotImplementedError, match="npu_swiglu_backward has no derivative"):
        first.sum().backward()
    with pytest.raises(NotImplementedError, match="forward-mode"):
        torch.func.jvp(torch_npu.npu_swiglu, (x,), (x,))


def test_saved_tensors_are_guarded_and_released():
    x = torch.ones(2, 8, device="npu", requires_grad=True)
    y = torch_npu.npu_swiglu(hidden := x * 2).sum()
    y.backward(retain_graph=True)
    hidden.add_(1)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        y.backward()
    y = torch_npu.npu_swiglu(x)
    y.backward(y)
    with pytest.raises(RuntimeError, match="a second time"):
        y.backward(y)


@pytest.mark.parametrize("device", ["npu", "cpu"])
def test_format_cast_copies_and_says_that_the_layout_stays(device):
    x = torch.randn(4, 6, device=device).T.requires_grad_()
    with pytest.warns(UserWarning, match="no effect on the layout"):
        y = torch_npu.npu_format_cast(x, 29)
    assert torch.equal(y, x) and y.stride() == x.stride() and y.data_ptr() != x.data_ptr()
    assert torch.equal(torch.autograd.grad(y, x, x)[0], x)
    assert torch_npu.get_npu_format(y) == torch.ops.npu.get_npu_format(y) == 2
    with pytest.raises(ValueError, match="acl_format=5"):
        torch_npu.npu_format_cast(x, 5)
    with pytest.raises(NotImplementedError, match="customize_dtype"):
        torch_npu.npu_format_cast(x, 29, customize_dtype=F16)
