import functools

import numpy as np
import paddle
import pytest
from models import encoder, resnet, train
from paddle_custom_device import npu


def round_weights_between_steps(model, optimizer, dtype):
    """What level O2 does to training: the model sees its weights rounded, except in the norm layers."""
    layers = [x for x in model.sublayers() if "Norm" not in type(x).__name__]
    weights = [x for layer in layers for x in layer.parameters(include_sublayers=False)]
    masters, plain_step = [x.detach().cast(dtype).cast("float32") for x in weights], optimizer.step

    def load(dtype):
        for weight, master in zip(weights, masters, strict=True):
            weight.set_value(master.cast(dtype).cast("float32"))

    def step():
        load("float32")
        plain_step()
        masters[:] = [x.detach().clone() for x in weights]
        load(dtype)

    load(dtype)
    optimizer.step = step


@functools.cache
def on_the_cpu(make, rounding):
    """The first weights, and the losses."""
    paddle.set_device("cpu")
    paddle.seed(0)
    model, batch, optimizer = make()
    weights = {name: x.numpy().copy() for name, x in model.state_dict().items()}
    if rounding:
        round_weights_between_steps(model, optimizer, rounding)
    losses = train(model, batch, optimizer)
    paddle.set_device("npu")
    return weights, losses


def prepared(make, rounding=None):
    weights, losses = on_the_cpu(make, rounding)
    model, batch, optimizer = make()
    model.set_state_dict(weights)
    assert all(x.place.is_custom_place() for x in model.parameters())
    return model, batch, optimizer, losses


@pytest.mark.parametrize("make", [resnet, encoder])
def test_model_trains_with_the_losses_of_the_cpu(make):
    *training, expected = prepared(make)
    np.testing.assert_allclose(train(*training), expected, rtol=1e-3)
    assert expected[-1] < 0.95 * expected[0]
    assert npu.fallbacks() == {}


@pytest.mark.parametrize(
    "amp", [("O1", "float16"), ("O2", "float16"), ("O1", "bfloat16"), ("O2", "bfloat16")], ids="-".join
)
@pytest.mark.parametrize("make", [pytest.param(resnet, marks=pytest.mark.whole), encoder])
def test_model_trains_in_mixed_precision(make, amp):
    *training, expected = prepared(make, amp[1] if amp[0] == "O2" else None)
    losses = train(*training, amp=amp)
    np.testing.assert_allclose(losses, expected, rtol=0.05)
    assert losses != expected
    assert npu.fallbacks() == {}


def test_encoder_trains_with_dropout():
    paddle.seed(0)
    losses = train(*encoder(0.1), steps=8)
    assert losses[-1] < 0.8 * losses[0]
    assert npu.fallbacks() == {}


def test_static_graph_trains_with_the_losses_of_the_cpu():
    model, batch, optimizer, expected = prepared(encoder)
    static = paddle.jit.to_static(model, full_graph=True, backend=None)
    np.testing.assert_allclose(train(static, batch, optimizer), expected, rtol=1e-3)
    assert npu.fallbacks() == {}


def test_saved_models_predict_the_same_in_plain_paddle(tmp_path, run):
    predictions = {}
    for make in (resnet, encoder):
        model, batch, _, _ = prepared(make)
        model.eval()
        path = str(tmp_path / make.__name__)
        spec = paddle.static.InputSpec([None, *batch.shape[1:]], batch.dtype.name)
        eager = model(paddle.to_tensor(batch)).numpy()
        paddle.jit.save(model, path, [spec])
        np.save(f"{path}-batch", batch)
        predicted = paddle.jit.load(path)(paddle.to_tensor(batch))
        assert predicted.place.is_custom_place()
        np.testing.assert_allclose(predicted.numpy(), eager, rtol=1e-4, atol=1e-4)
        predictions[path] = predicted.numpy()
    assert [name for name, dtypes in npu.fallbacks().items() if "float" in str(dtypes)] == []
    run(
        f"""
        import numpy as np, paddle
        assert not paddle.device.get_all_custom_device_type()
        for path in {list(predictions)}:
            batch = paddle.to_tensor(np.load(path + "-batch.npy"))
            np.save(path + "-plain", paddle.jit.load(path)(batch).numpy())
        """,
        CUSTOM_DEVICE_ROOT="",
    )
    for path, predicted in predictions.items():
        np.testing.assert_allclose(predicted, np.load(f"{path}-plain.npy"), rtol=1e-4, atol=1e-4)
