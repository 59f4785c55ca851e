// One step of a recurrent layer, after its matrix products. Torch unrolls sequences, packed or not, into
// these.
#include "ops/kernel.h"

namespace npu {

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
