// One step of a recurrent layer, after its matrix products. Torch unrolls sequences, packed or not, into
// these.
#include "ops/kernel.h"

namespace npu {
namespace {

std::vector<Tensor> gates_of(const c10::IValue& product, const c10::IValue& bias, int64_t count) {
  const std::optional<Tensor> given = bias.toOptional<Tensor>();
  return (is_given(given) ? product.toTensor() + *given : product.toTensor()).chunk(count, 1);
}

// Torch has no forward-mode derivative for the cells, so for one they are composed above autograd. Both take
// two products, a state and two biases; their last result is a workspace for the backward pass.
void cell_above_autograd(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  const auto is_dual = [](const c10::IValue& value) {
    return value.isTensor() && value.toTensor().defined() && value.toTensor()._fw_grad(0).defined();
  };
  if (std::ranges::none_of(torch::jit::last(*stack, 5), is_dual))
    return op.callBoxedForDispatchKey(c10::DispatchKey::Autograd, *stack);
  const bool lstm = op.schema().returns().size() == 3;
  const std::vector<c10::IValue> given = torch::jit::pop(*stack, 5);
  const std::vector<Tensor> x = gates_of(given[0], given[3], lstm ? 4 : 3),
                            h = gates_of(given[1], given[4], lstm ? 4 : 3);
  const auto gate = [&](size_t i) { return (x.at(i) + h.at(i)).sigmoid(); };
  In state = given[2].toTensor();
  if (lstm) {
    const Tensor next = gate(1) * state + gate(0) * (x.at(2) + h.at(2)).tanh();
    return torch::jit::push(*stack, gate(3) * next.tanh(), next, state.new_empty(0));
  }
  const Tensor candidate = (x.at(2) + gate(0) * h.at(2)).tanh();
  torch::jit::push(*stack, candidate + gate(1) * (state - candidate), state.new_empty(0));
}

}  // namespace

TORCH_LIBRARY_IMPL(aten, AutogradPrivateUse1, library) {
  for (const char* name : {"_thnn_fused_lstm_cell", "_thnn_fused_gru_cell"})
    library.impl(name, torch::CppFunction::makeFromBoxedFunction<cell_above_autograd>());
}

NPU_KERNEL(_thnn_fused_lstm_cell)(In from_input, In from_hidden, In cell, OptionalIn input_bias,
                                  OptionalIn hidden_bias) {
  TORCH_CHECK(cell.dim() == 2 && from_input.sizes() == IntArrayRef({cell.size(0), 4 * cell.size(1)}) &&
                  from_hidden.sizes() == from_input.sizes(),
              "an LSTM cell of shape ", cell.sizes(), " does not go with gates of shapes ",
              from_input.sizes(), " and ", from_hidden.sizes());
  const ScalarType dtype = cell.scalar_type();
  const auto is_bias = [&](OptionalIn bias) {
    return is_given(bias) && bias->scalar_type() == dtype && bias->sizes() == IntArrayRef(from_input.size(1));
  };
  if (cell.numel() == 0 || from_input.scalar_type() != dtype || from_hidden.scalar_type() != dtype ||
      ((is_given(input_bias) || is_given(hidden_bias)) && !(is_bias(input_bias) && is_bias(hidden_bias)))) {
    throw acl::Unsupported{"aclnnThnnFusedLstmCell takes one dtype, and both biases or neither"};
  }
  const Tensor hidden = empty(cell.sizes(), dtype), next = empty(cell.sizes(), dtype);
  const Tensor gates = empty(from_input.sizes(), dtype);
  ACLNN(ThnnFusedLstmCell, from_input, from_hidden, cell, input_bias, hidden_bias, hidden, next, gates);
  return {hidden, next, gates};
}

NPU_KERNEL(_thnn_fused_lstm_cell_backward_impl)(OptionalIn grad_hidden, OptionalIn grad_next, In cell,
                                                In next, In gates, bool has_bias) {
  if (!is_given(grad_hidden) && !is_given(grad_next)) return {};
  const ScalarType dtype = gates.scalar_type();
  if (cell.numel() == 0) throw acl::Unsupported{"aclnnThnnFusedLstmCellBackward passes over empty tensors"};
  // The page calls both gradients optional, but CANN refuses a null one.
  const auto or_zeros = [&](OptionalIn grad) {
    return is_given(grad) ? cast(*grad, dtype) : full(cell.sizes(), 0, dtype);
  };
  const Tensor grad_gates = empty(gates.sizes(), dtype), grad_cell = empty(cell.sizes(), dtype);
  const Tensor grad_bias = empty(gates.size(1), dtype);
  ACLNN(ThnnFusedLstmCellBackward, or_zeros(grad_hidden), or_zeros(grad_next), cast(cell, dtype), next, gates,
        has_bias, grad_gates, grad_cell, grad_bias);
  return {grad_gates, grad_cell, has_bias ? grad_bias : Tensor()};
}

}  // namespace npu
