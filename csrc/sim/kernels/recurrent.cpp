// One step of an LSTM. The gates are in torch's order: input, forget, candidate, output. The page lists
// another, but CANN's kernel reads this one.
#include "sim/kernels/kernel.h"

using namespace sim;

namespace {

void require_lstm(const In& cell, std::initializer_list<In> states, std::initializer_list<In> gates,
                  std::initializer_list<In> biases) {
  require(cell.rank() == 2, cell.name(), " must have 2 dimensions");
  for (const In& state : states) require_shape(state, cell.shape());
  for (const In& four : gates) require_shape(four, {cell.size(0), 4 * cell.size(1)});
  for (const In& bias : biases) require_shape(bias, 4 * cell.size(1));
  for (const auto& group : {states, gates, biases}) {
    for (const In& tensor : group) require_dtype(tensor, cell.dtype());
  }
}

}  // namespace

SIM_KERNEL(ThnnFusedLstmCell, In from_input, In from_hidden, In cell, OptionalIn input_bias,
           OptionalIn hidden_bias, Out hidden, Out next, Out storage) {
  require_lstm(cell, {hidden, next}, {from_input, from_hidden, storage}, {input_bias, hidden_bias});
  require(!input_bias == !hidden_bias, "both biases must be given, or neither");
  return [=] {
    Tensor sums = from_input.as(at::kFloat) + *from_hidden;
    if (input_bias) sums.add_(*input_bias).add_(*hidden_bias);
    const std::vector<Tensor> gates = sums.tensor_split(4, 1);
    const Tensor state = gates[1].sigmoid_() * *cell + gates[0].sigmoid_() * gates[2].tanh_();
    hidden.store(gates[3].sigmoid_() * state.tanh());
    next.store(state);
    storage.store(sums);
  };
}

// The page calls the first two optional; CANN's source refuses them if they are null.
SIM_KERNEL(ThnnFusedLstmCellBackward, In grad_hidden, In grad_next, In cell, In next, In storage,
           bool has_bias, Out grad_gates, Out grad_cell, Out grad_bias) {
  require_lstm(cell, {grad_hidden, grad_next, next, grad_cell}, {storage, grad_gates}, {grad_bias});
  return [=] {
    if (cell.numel() == 0) return;
    const std::vector<Tensor> gates = storage.as(at::kFloat).tensor_split(4, 1);
    const Tensor dh = grad_hidden.as(at::kFloat), squashed = next.as(at::kFloat).tanh();
    const Tensor dc = at::tanh_backward(dh * gates[3], squashed) + *grad_next;
    const Tensor all =
        at::cat({at::sigmoid_backward(dc * gates[2], gates[0]), at::sigmoid_backward(dc * *cell, gates[1]),
                 at::tanh_backward(dc * gates[0], gates[2]), at::sigmoid_backward(dh * squashed, gates[3])},
                1);
    grad_gates.store(all);
    grad_cell.store(dc * gates[1]);
    if (has_bias) grad_bias.store(all.sum(0));
  };
}
