// Activations and their gradients. Those that only clamp are in unary.cpp.
#include <ATen/native/Gelu.h>

#include "ops/pointwise.h"

namespace npu {
namespace {

struct FloatingResult : at::TensorIteratorBase {
  void meta(In self, std::optional<double>) { build_borrowing_unary_float_op(maybe_get_output(), self); }
};

bool is_tanh(std::string_view approximate) {
  return at::native::get_gelutype_enum(approximate) == at::native::GeluType::Tanh;
}

}  // namespace

NPU_UNARY(sigmoid, Sigmoid)
NPU_UNARY(silu, Silu)
NPU_UNARY(mish, Mish)
NPU_UNARY(hardsigmoid, Hardsigmoid)
NPU_DIRECT(Threshold, threshold, threshold_, threshold_out)
NPU_DIRECT(LeakyRelu, leaky_relu, leaky_relu_, leaky_relu_out)
NPU_DIRECT(Elu, elu, elu_, elu_out)
NPU_DIRECT(Softplus, softplus, softplus_out)
NPU_DIRECT(Hardshrink, hardshrink, hardshrink_out)
NPU_DIRECT(Softshrink, softshrink, softshrink_out)
NPU_DIRECT_WITH(SameDtype, Hardswish, hardswish, hardswish_, hardswish_out)

NPU_DIRECT(TanhBackward, tanh_backward, tanh_backward_grad_input)
NPU_DIRECT(SigmoidBackward, sigmoid_backward, sigmoid_backward_grad_input)
NPU_DIRECT(SiluBackward, silu_backward, silu_backward_grad_input)
NPU_DIRECT(HardsigmoidBackward, hardsigmoid_backward)
NPU_DIRECT(ThresholdBackward, threshold_backward, threshold_backward_grad_input)
NPU_DIRECT(LeakyReluBackward, leaky_relu_backward, leaky_relu_backward_grad_input)
NPU_DIRECT(EluBackward, elu_backward)
NPU_DIRECT(SoftplusBackward, softplus_backward)
NPU_DIRECT(HardshrinkBackward, hardshrink_backward)
NPU_DIRECT(SoftshrinkBackward, softshrink_backward)
NPU_DIRECT_WITH(TwoOperands, HardtanhBackward, hardtanh_backward)
NPU_DIRECT_WITH(TwoOperands, HardswishBackward, hardswish_backward)
NPU_DIRECT_WITH(TwoOperands, MishBackward, mish_backward)

NPU_POINTWISE(gelu, gelu_, gelu_out)(In self, std::string_view approximate, Out out) {
  ACLNN(GeluV2, self, is_tanh(approximate), out);
}

NPU_POINTWISE(gelu_backward, gelu_backward_grad_input)(In grad, In self, std::string_view approximate,
                                                       Out out) {
  ACLNN(GeluBackwardV2, shaped_as(out, grad), shaped_as(out, self), is_tanh(approximate) ? "tanh" : "none",
        out);
}

// To CANN a negative epsilon means none.
NPU_POINTWISE_WITH(FloatingResult, logit, logit_, logit_out)(In self, std::optional<double> eps, Out out) {
  ACLNN(Logit, self, eps.value_or(-1), out);
}

NPU_POINTWISE(logit_backward)(In grad, In self, std::optional<double> eps, Out out) {
  ACLNN(LogitGrad, shaped_as(out, self), shaped_as(out, grad), eps.value_or(-1), out);
}

NPU_STRUCTURED(glu, glu_out)(In self, int64_t dim, Out out) { ACLNN(Glu, self, dim, out); }

NPU_KERNEL(glu_backward)(In grad, In self, int64_t dim) {
  const Tensor out = empty(self.sizes(), self.scalar_type());
  if (out.numel() > 0) ACLNN(GluBackward, grad, self, dim, out);
  return out;
}

}  // namespace npu
