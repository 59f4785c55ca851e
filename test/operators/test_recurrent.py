"""Recurrent layers and their cells."""

import copy

import pytest
import torch
from torch import nn
from torch.nn.utils import rnn
from torch.testing import assert_close

TOLERANCES = {torch.float32: 1e-5, torch.float16: 1e-2, torch.bfloat16: 8e-2}
LAYERS = {
    "lstm": (nn.LSTM, {}),
    "lstm-projected": (nn.LSTM, {"proj_size": 3, "bias": False}),
    "gru": (nn.GRU, {}),
    "gru-unbiased": (nn.GRU, {"bias": False}),
    "rnn": (nn.RNN, {}),
}


def with_gradients(outputs, leaves, **options):
    loss = sum(output.square().sum() for output in outputs)
    return *outputs, *torch.autograd.grad(loss, leaves, **options)


@pytest.mark.parametrize("bias", [True, False])
def test_lstm_cell(bias):
    cell, inputs = nn.LSTMCell(4, 5, bias), [torch.randn(3, width) for width in (4, 5, 5)]

    def work(device):
        twin = copy.deepcopy(cell).to(device)
        x, *state = leaves = [t.to(device, copy=True).requires_grad_() for t in inputs]
        if device == "cpu":
            outputs = twin(x, state)
        else:  # by name, since the wheel's LSTMCell needs the operator compiler
            gates = x @ twin.weight_ih.T, state[0] @ twin.weight_hh.T
            outputs = torch.ops.aten._thnn_fused_lstm_cell(*gates, state[1], twin.bias_ih, twin.bias_hh)[:2]
        return with_gradients(outputs, [*leaves, *twin.parameters()])

    assert_close(work("npu"), work("cpu"), check_device=False)


@pytest.mark.ours("the wheel calls an operator for the whole sequence, which the software device lacks")
@pytest.mark.filterwarnings("ignore:LSTM with projections")
@pytest.mark.parametrize("packed", [False, True], ids=["padded", "packed"])
@pytest.mark.parametrize("dtype", TOLERANCES, ids=str)
@pytest.mark.parametrize("name", LAYERS)
def test_layers(name, dtype, packed):
    layer, options = LAYERS[name]
    model = layer(4, 5, num_layers=2, bidirectional=True, **options).to(dtype)
    x = torch.randn(4, 3, 4).to(dtype)

    def work(device, dtype):
        twin, leaf = copy.deepcopy(model).to(device, dtype), x.to(device, dtype, copy=True).requires_grad_()
        output, state = twin(
            rnn.pack_padded_sequence(leaf, [2, 4, 1], enforce_sorted=False) if packed else leaf
        )
        outputs = [rnn.pad_packed_sequence(output)[0] if packed else output, state[0]]
        return with_gradients(outputs, [leaf, *twin.parameters()])

    actual, tolerance = work("npu", dtype), TOLERANCES[dtype]
    assert {tensor.dtype for tensor in actual} == {dtype}
    expected = [tensor.to(dtype) for tensor in work("cpu", torch.float32)]
    assert_close(list(actual), expected, rtol=tolerance, atol=tolerance, check_device=False)


@pytest.mark.ours
@pytest.mark.parametrize("layer", [nn.LSTM, nn.GRU])
def test_second_derivatives_inference_and_autocast(layer):
    model, x = layer(4, 5), torch.randn(3, 2, 4)

    def work(device):
        twin, leaf = copy.deepcopy(model).to(device), x.to(device, copy=True).requires_grad_()
        output, grad = with_gradients([twin(leaf)[0]], [leaf], create_graph=True)
        with torch.inference_mode():
            assert_close(twin(leaf)[0], output)
        return with_gradients([grad], list(twin.parameters()))

    assert_close(work("npu"), work("cpu"), check_device=False)
    expected = with_gradients([model(x)[0]], list(model.parameters()))
    with torch.autocast("npu"):
        output = model.npu()(x.npu())[0]
    actual = with_gradients([output.float()], list(model.parameters()))
    assert_close(actual, expected, rtol=1e-2, atol=1e-2, check_device=False)
