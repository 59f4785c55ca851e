// Fused layers that torch.nn calls on any accelerator, composed here of ordinary operators.
#include "ops/structured.h"

namespace npu {

// nn.TransformerEncoder asks this to decide whether to go on with nested tensors, which the NPU does not
// have.
NPU_PLAIN(_nested_tensor_from_mask_left_aligned)(In, In) { return false; }

// What nn.MultiheadAttention and nn.TransformerEncoderLayer call when no gradient is needed.
NPU_PLAIN(_native_multi_head_attention)(In query, In key, In value, int64_t /*width*/, int64_t heads,
                                        In weight, In bias, In out_weight, In out_bias, OptionalIn mask,
                                        bool need_weights, bool average, std::optional<int64_t> mask_type) {
  const std::vector<Tensor> weights = weight.chunk(3), biases = bias.chunk(3);
  const auto project = [&](In x, int i) {
    return at::linear(x, weights.at(i), biases.at(i)).unflatten(2, {heads, -1}).transpose(1, 2);
  };
  const Tensor q = project(query, 0);
  Tensor scores = at::matmul(q / std::sqrt(static_cast<double>(q.size(3))), project(key, 1).mT());
  if (is_given(mask)) {
    const Tensor hidden = mask->to(at::kBool);
    scores.masked_fill_(mask_type == 1 ? hidden.unsqueeze(1).unsqueeze(1) : hidden,
                        -INFINITY);  // 1: by batch and key
  }
  scores = scores.softmax(-1);
  const Tensor out =
      at::linear(at::matmul(scores, project(value, 2)).transpose(1, 2).flatten(2), out_weight, out_bias);
  return {out, !need_weights ? Tensor() : average ? scores.mean(1) : scores};
}

[[maybe_unused]] static const bool encoder_layer_registered =
    register_plain<at::_ops::_transformer_encoder_layer_fwd>(at::native::transformer_encoder_layer_forward);

NPU_KERNEL(_addmm_activation)(In self, In mat1, In mat2, const Scalar& beta, const Scalar& alpha,
                              bool use_gelu) {
  Tensor out = at::addmm(self, mat1, mat2, beta, alpha);
  return use_gelu ? at::gelu_(out) : out.relu_();
}

// The second result is a buffer that only the CPU's backward pass reads.
NPU_KERNEL(log_sigmoid_forward)(In self) {
  TORCH_CHECK(self.is_floating_point(), "log_sigmoid is not implemented for ", self.scalar_type());
  const Tensor x = cast(self, c10::promoteTypes(self.scalar_type(), at::kFloat));
  return {cast(x.clamp_max(0).sub_(x.abs().neg_().exp_().log1p_()), self.scalar_type()),
          empty(0, self.scalar_type())};
}

NPU_KERNEL(log_sigmoid_backward)(In grad, In self, In /*buffer*/) { return grad * self.neg().sigmoid_(); }

}  // namespace npu
