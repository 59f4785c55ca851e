"""Discovery, memory, streams, fallback and failures."""

import re

import numpy as np
import paddle
import paddle.nn.functional as F
import pytest
from paddle_custom_device import npu
from snippets import snippets


def test_device_type_and_version(capsys):
    assert paddle.device.get_all_custom_device_type() == ["npu"]
    facts = npu.version()
    assert re.fullmatch(
        r"version: \d+\.\d+\.\d+\ncommit: ([0-9a-f]{40}|unknown)\ncann: \d+\.\d+.*\n", capsys.readouterr().out
    )
    assert list(facts) == ["version", "commit", "cann"]


@pytest.mark.sim
@pytest.mark.parametrize(
    ("runtime", "complaint"),
    [
        (None, None),
        pytest.param("sim", "needs the software device", marks=pytest.mark.whole),
        pytest.param("cann", "CANN", marks=pytest.mark.whole),
        pytest.param("gpu", "expected auto, cann or sim", marks=pytest.mark.whole),
    ],
)
def test_without_a_runtime_paddle_stays_on_the_cpu(run, runtime, complaint):
    program = """
        import paddle, pytest
        from paddle_custom_device import npu
        paddle.seed(0)
        assert (paddle.ones([2]) * 2).tolist() == [2, 2] and paddle.get_device() == "cpu"
        assert npu.kernels() == npu.fallbacks() == {}
        assert "libascend" not in open("/proc/self/maps").read()
        with pytest.raises(ValueError):
            paddle.set_device("npu")
        """
    said = run(program, LD_LIBRARY_PATH=None, TORCH_NPU_RUNTIME=runtime).stderr
    assert re.search(f"paddle_npu: .*{complaint}", said) if complaint else "paddle_npu:" not in said


def test_memory_statistics_follow_tensors():
    device = paddle.device
    before = device.memory_allocated()
    x = paddle.ones([1 << 24]) * 2
    assert 4 << 24 <= device.memory_allocated() - before < 5 << 24
    assert device.max_memory_allocated() >= 8 << 24
    del x
    assert device.memory_allocated() == before
    reserved = device.memory_reserved()
    device.empty_cache()
    assert device.memory_reserved() <= reserved - (8 << 24)


def test_streams_and_events():
    x, side = paddle.ones([256, 256]), paddle.device.Stream()
    side.wait_stream(paddle.device.current_stream())
    with paddle.device.stream_guard(side):
        y = x @ x
        done = side.record_event()
    paddle.device.current_stream().wait_event(done)
    z = y + 1
    done.synchronize()
    paddle.device.synchronize()
    assert done.query() and side.query()
    assert (z.numpy() == 257).all()


def test_second_device():
    if paddle.device.device_count() < 2:
        pytest.skip("needs two devices")
    x = (paddle.to_tensor([1.0, 2.0]) * 2).to("npu:1")
    with pytest.raises(ValueError, match="on npu:1 and on npu:0"):
        x + paddle.ones([2])
    y = x * x
    assert y.place.custom_device_id() == 1 and y.to("npu:0").tolist() == [4, 16]


def set_rows(x):
    x[paddle.to_tensor([0, 2])] = 0.25


def set_masked(x):
    x[x > 0.5] = 0.25


@pytest.mark.parametrize(
    "view", [lambda x: x, lambda x: x.reshape([-1]), lambda x: x[1], lambda x: x[:, 1], lambda x: x.T]
)
@pytest.mark.parametrize("change", [paddle.asin_, lambda x: x.cumprod_(0), set_rows, set_masked])
def test_an_in_place_operation_on_the_cpu_reaches_every_view(view, change):
    if change is set_rows and not view(paddle.empty([3, 4])).is_contiguous():
        pytest.skip("this corrupts the heap in plain Paddle too")

    def changed(device):
        paddle.set_device(device)
        base = paddle.to_tensor(np.linspace(0.1, 0.9, 12, dtype="float32").reshape(3, 4))
        row, target = base[1], view(base)
        change(target)
        target.scale_(2)  # it is still a view
        return [tensor.numpy() for tensor in (base, row, target)]

    for ours, expected in zip(changed("npu"), changed("cpu"), strict=True):
        np.testing.assert_allclose(ours, expected, rtol=1e-6)


@pytest.mark.parametrize(
    "change",
    [
        lambda x, y: x.set_(y),
        lambda x, y: x.set_(y, [2, 2], [1, 3], 4),
        lambda x, y: x.set_(),
        lambda x, y: x.resize_([2, 2]),
        lambda x, y: x.resize_([3, 3], fill_zero=True),
    ],
)
def test_set_and_resize_change_which_memory_a_tensor_views(change):
    def changed(device):
        paddle.set_device(device)
        x, y = (paddle.arange(start, start + 6.0).reshape([2, 3]) for start in (0.0, 10.0))
        row = x[1]
        kept = row.tolist()
        change(x, y)
        y.scale_(2)
        return x.tolist(), y.tolist(), row.tolist() == kept

    assert changed("npu") == changed("cpu")


def test_resize_grows_the_memory_and_keeps_the_values():
    x = paddle.arange(6.0).resize_([1000])
    x[6:] = 1
    assert x.tolist() == [*range(6), *[1] * 994]


def doubled_acos(x):
    return paddle.acos(x) * 2


def test_fallbacks_are_listed_and_tensors_on_the_cpu_are_not():
    x = paddle.to_tensor([0.5, 0.25])
    paddle.lgamma(x.cpu())
    assert npu.fallbacks() == {}
    y = paddle.asin(x)
    np.testing.assert_allclose(y.numpy(), np.arcsin([0.5, 0.25]), rtol=1e-6)
    paddle.jit.to_static(doubled_acos, full_graph=True, backend=None)(x)
    assert npu.fallbacks(clear=True) == {"acos": ["float32"], "asin": ["float32"]}
    assert npu.fallbacks() == {}


@pytest.mark.parametrize("name", ["Adagrad", "Adamax", "Lamb", "Adadelta"])
def test_optimizer_without_a_kernel_falls_back(name):
    def trained(device):
        paddle.set_device(device)
        weight = paddle.base.framework.EagerParamBase.from_tensor(paddle.to_tensor([1.0, -2.0]))
        optimizer = getattr(paddle.optimizer, name)(0.1, parameters=[weight])
        for _ in range(3):
            weight.square().sum().backward()
            optimizer.step()
            optimizer.clear_grad()
        return weight.numpy()

    np.testing.assert_allclose(trained("npu"), trained("cpu"), rtol=1e-5)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x, i: F.embedding(i, x), r"7 is not in \[0, 2\)"),
        (lambda x, i: x.gather(i), r"7 is not in \[0, 2\)"),
        (lambda x, i: F.cross_entropy(x, i), "the label 7"),
        (lambda x, i: F.one_hot(i, 3), r"7 is not in \[0, 3\)"),
    ],
)
def test_bad_input_raises(call, message):
    with pytest.raises(ValueError, match=message):
        call(paddle.ones([2, 3]), paddle.to_tensor([0, 7]))


@pytest.mark.sim
def test_failures_raise_and_work_goes_on_with_no_alarm_from_the_checkers(run):
    program = """
        import sys, paddle, pytest, models
        with pytest.raises(OSError, match="uninit"):  # so the checkers are on
            (paddle.empty([4]) * 2).numpy()
        x = paddle.ones([4])
        with pytest.raises(MemoryError):
            paddle.ones([1 << 28])
        for megabytes in (200, 300, 400):  # each fits only once the last has left the cache
            assert paddle.ones([megabytes << 18])[-1].item() == 1
        with pytest.raises(OSError, match="aclnnSinGetWorkspaceSize"):
            x.sin()
        with pytest.raises(OSError, match="507015|aclnnCos"):
            x.cos().numpy()
        assert x.sin().tolist() == pytest.approx([0.841471] * 4)
        assert x.cos().tolist() == pytest.approx([0.540302] * 4)
        models.train(*models.resnet(), steps=2)
        models.train(*models.encoder(0.1), steps=2, amp=("O2", "float16"))
        assert "torch" not in sys.modules
        """
    faults = "aclnnSinGetWorkspaceSize:1:561103,aclnnCos:1:507015"
    result = run(program, ASCEND_SIM_MEMORY="512M", ASCEND_SIM_FAULTS=faults, ASCEND_SIM_CHECK="race,uninit")
    assert "ASCEND_SIM_CHECK" not in result.stderr


def test_the_snippets_of_the_manual_run():
    exec("\n".join(snippets("paddle", "python")), {})
    assert npu.fallbacks() == {"asin": ["float32"]}
