"""One step of an LSTM or a GRU, after its matrix products. The CPU has no such operators to fall back to.

The last result of a step is a workspace that only its backward operator reads.
"""

import torch
from torch import Tensor

from torch_npu._decompositions._table import aten, decomposes, widened


def biased(gates: Tensor, bias: Tensor | None) -> Tensor:
    return gates if bias is None else gates + bias


@decomposes(aten._thnn_fused_lstm_cell.default)
@widened
def lstm_cell(
    from_input: Tensor,
    from_hidden: Tensor,
    cell: Tensor,
    input_bias: Tensor | None,
    hidden_bias: Tensor | None,
) -> tuple[Tensor, Tensor, Tensor]:
    sums = biased(biased(from_input + from_hidden, input_bias), hidden_bias)
    gates = sums.sigmoid()
    admit, forget, candidate, emit = gates.tensor_split(4, 1)
    torch.tanh(sums.tensor_split(4, 1)[2], out=candidate)
    following = (admit * candidate).addcmul(forget, cell)
    return following.tanh().mul_(emit), following, gates


@decomposes(aten._thnn_fused_lstm_cell_backward_impl.default)
@widened
def lstm_cell_backward(
    grad_hidden: Tensor | None,
    grad_following: Tensor | None,
    cell: Tensor,
    following: Tensor,
    gates: Tensor,
    has_bias: bool,
) -> tuple[Tensor, Tensor, Tensor | None]:
    admit, forget, candidate, emit = gates.tensor_split(4, 1)
    squashed = following.tanh()
    grad_hidden = torch.zeros_like(following) if grad_hidden is None else grad_hidden
    total = biased(aten.tanh_backward(grad_hidden * emit, squashed), grad_following)
    parts = [
        aten.sigmoid_backward(total * candidate, admit),
        aten.sigmoid_backward(total * cell, forget),
        aten.tanh_backward(total * admit, candidate),
        aten.sigmoid_backward(grad_hidden * squashed, emit),
    ]
    grad_gates = torch.cat(parts, 1)
    return grad_gates, total * forget, grad_gates.sum(0) if has_bias else None


@decomposes(aten._thnn_fused_gru_cell.default)
@widened
def gru_cell(
    from_input: Tensor,
    from_hidden: Tensor,
    hidden: Tensor,
    input_bias: Tensor | None,
    hidden_bias: Tensor | None,
) -> tuple[Tensor, Tensor]:
    width = hidden.size(1)
    x_gates, x_new = biased(from_input, input_bias).split([2 * width, width], 1)
    h_gates, h_new = biased(from_hidden, hidden_bias).split([2 * width, width], 1)
    reset, keep = (x_gates + h_gates).sigmoid_().tensor_split(2, 1)
    candidate = x_new.addcmul(reset, h_new).tanh_()
    change = hidden - candidate
    return candidate.addcmul(keep, change), torch.cat([reset, keep, candidate, change, h_new], 1)


@decomposes(aten._thnn_fused_gru_cell_backward.default)
@widened
def gru_cell_backward(grad: Tensor, workspace: Tensor, has_bias: bool) -> tuple[Tensor | None, ...]:
    reset, keep, candidate, change, h_new = workspace.tensor_split(5, 1)
    grad_hidden = grad * keep
    grad_new = aten.tanh_backward(grad - grad_hidden, candidate)
    gates = [aten.sigmoid_backward(grad_new * h_new, reset), aten.sigmoid_backward(grad * change, keep)]
    grads = torch.cat([*gates, grad_new], 1), torch.cat([*gates, grad_new * reset], 1)
    return *grads, grad_hidden, *(part.sum(0) if has_bias else None for part in grads)
