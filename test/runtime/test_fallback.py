import pytest
import torch
from support import calls, run
from torch.testing import assert_close

from torch_npu import _fallback_ops

pytestmark = [pytest.mark.falls_back, pytest.mark.filterwarnings("ignore:.*fall back")]


def test_a_fallback_warns_once_and_is_counted():
    run("""
        x = torch.linspace(1, 2, 4)
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            results = [torch.special.i1e(x.npu(1)) for _ in range(4)]
        assert len(caught) == 1 and "aten::special_i1e" in str(caught[0].message)
        assert list(torch.npu.fallback_counts().values()) == [4]
        assert results[3].device.index == 1 and torch.equal(results[3].cpu(), torch.special.i1e(x))
    """)


def test_the_fallback_can_be_forbidden():
    program = """
        x = torch.ones(2, 2, device="npu")
        with pytest.raises(RuntimeError, match="aten::special_i1e.*TORCH_NPU_FALLBACK_CPU_DISABLE"):
            torch.special.i1e(x)
        with pytest.raises(RuntimeError, match="aten::mm.*does not take this dtype"):
            x.double() @ x.double()
    """
    run(program, TORCH_NPU_FALLBACK_CPU_DISABLE=1)


def test_a_result_is_on_the_device_though_the_first_operand_is_a_host_scalar():
    x = torch.tensor([2.0, 3.0])
    result = torch.special.zeta(torch.tensor(2.0), x.npu(1))
    assert result.device == torch.device("npu:1")
    assert_close(result.cpu(), torch.special.zeta(torch.tensor(2.0), x))


def test_float64_modules_keep_their_precision_and_their_running_statistics():
    def work(device):
        torch.manual_seed(0)
        model = torch.nn.Sequential(torch.nn.Conv2d(2, 3, 3), torch.nn.BatchNorm2d(3), torch.nn.GELU())
        model.to(device, torch.float64)
        for _ in range(3):
            model(torch.randn(4, 2, 5, 5, dtype=torch.float64).to(device)).square().sum().backward()
        return model.state_dict(), [parameter.grad for parameter in model.parameters()]

    assert_close(work("npu"), work("cpu"), rtol=1e-11, atol=1e-11, check_device=False)


@pytest.mark.sim
@pytest.mark.parametrize("soc", ["Ascend910A", "Ascend910_9391", "Ascend950PR_9599"])
def test_each_family_of_chips_gives_the_cpus_results(soc):
    program = f"""
        assert torch.npu.get_device_name() == "{soc}"
        assert torch.npu.is_bf16_supported() == {soc != "Ascend910A"}
        nn = torch.nn

        def work(device, dtype):
            torch.manual_seed(0)
            model = nn.Sequential(
                nn.Conv2d(2, 4, 3), nn.BatchNorm2d(4), nn.ReLU(), nn.MaxPool2d(2),
                nn.Flatten(), nn.Linear(16, 5),
            ).to(device, dtype)
            x = torch.randn(4, 2, 6, 6).to(device, dtype)
            loss = nn.functional.cross_entropy(model(x.cos().exp()).float(), torch.arange(4, device=device))
            loss.backward()
            return loss, model[5].weight.grad, model[1].weight.grad, model[1].running_var

        for dtype, tolerance in ((torch.float32, 1e-4), (torch.bfloat16, 5e-2)):
            got, want = work("npu", dtype), work("cpu", dtype)
            torch.testing.assert_close(got, want, rtol=tolerance, atol=tolerance, check_device=False)
    """
    run(program, ASCEND_SIM_SOC=soc)


@pytest.mark.sim
def test_named_operators_never_reach_their_kernels(tmp_path):
    run(
        """
        import torch.nn.functional as F

        def program(device):
            torch.manual_seed(0)
            x = torch.randn(2, 4, 8, 8).to(device).requires_grad_()
            y = F.conv2d(F.logsigmoid(x).exp(), torch.randn(4, 4, 1, 1).to(device)).tanh().neg().tanh_()
            y = torch_npu.npu_swiglu(F.scaled_dot_product_attention(y, y, y)).sin()
            return y.cpu(), torch.autograd.grad(y.sum(), x)[0].cpu(), torch.exp(x.data, out=x.data).cpu()

        with pytest.warns(UserWarning, match=r"aten::exp will fall back to the CPU \\(TORCH_NPU_FALLBACK"):
            for _ in range(3):  # the third would be replayed
                torch.testing.assert_close(program("npu"), program("cpu"), atol=1e-4, rtol=1e-4)
        counts = torch.npu.fallback_counts()
        assert [counts[f"aten::{name}"] for name in ("exp", "exp.out", "tanh_", "sin")] == [3] * 4
        """,
        TORCH_NPU_FALLBACK_OPS="exp, aten::tanh.out,aclnnSin,torch.ops.aten.log_sigmoid_backward.default,"
        "torch_npu.npu_swiglu,convolution_overrideable,scaled_dot_product_attention,",
        ASCEND_SIM_TRACE=tmp_path / "calls",
    )
    launched = set(calls(tmp_path / "calls"))
    assert {"aclnnCos", "aclnnTanhBackward"} <= launched
    named = ("Exp", "Tanh", "Sin", "LogSigmoidBackward", "SwiGlu", "Convolution", "FlashAttentionScore")
    assert not launched & {f"aclnn{name}" for name in named}


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("aten::expp", "there is no operator aten::expp. Close names: exp"),
        ("add.Nothing", "there is no operator add.Nothing"),
        ("softmax", "softmax has no kernel of its own.*_softmax"),
        ("copy_", "copy_ has no fallback"),
        ("*", r"there is no operator \*"),
    ],
)
def test_a_name_that_cannot_be_sent_to_the_fallback_is_refused(name, complaint):
    with pytest.raises(ValueError, match=f"TORCH_NPU_FALLBACK_OPS: {complaint}"):
        _fallback_ops.apply(f"exp,{name}")
    assert torch.ones(2, device="npu").exp().sum() > 0  # and nothing was applied, or this would fall back
