// Functions of one tensor, activations and their gradients.
#include <ATen/native/Gelu.h>

#include "ops/structured.h"

namespace npu {
namespace {

struct SameDtype : at::TensorIteratorBase {
  template <class... Settings>
  void meta(In self, const Settings&...) {
    build_borrowing_unary_op(maybe_get_output(), self);
  }
};

struct Gradient : at::TensorIteratorBase {
  template <class... Settings>
  void meta(In grad, In self, const Settings&...) {
    build_borrowing_binary_op(maybe_get_output(), grad, self);
  }
};

struct Absolute : at::TensorIteratorBase {
  void meta(In self) {
    if (self.is_complex()) throw acl::Unsupported{"aclnnAbs does not take this dtype"};
    build_borrowing_unary_op(maybe_get_output(), self);
  }
};

struct Negation : at::TensorIteratorBase {
  void meta(In self) { build_borrowing_comparison_op(maybe_get_output(), self, self); }
};

// Rounding leaves integers as they are.
template <class Prototype>
void round_with(const acl::Typed<Prototype>& op, In self, Out out) {
  self.is_floating_point() ? launch(op, self, out) : assign(out, self);
}

void clamp(In self, const std::optional<Scalar>& min, const std::optional<Scalar>& max, Out out) {
  const auto is_nan = [](const std::optional<Scalar>& bound) {
    return bound && bound->isFloatingPoint() && std::isnan(bound->toDouble());
  };
  if (is_nan(min) || is_nan(max)) return fill_with(out, NAN);
  for (const std::optional<Scalar>& bound : {min, max}) checked(bound.value_or(0), self.scalar_type());
  ACLNN(Clamp, self, min, max, out);
}

// Some of CANN's kernels take both operands only in the result's shape.
Tensor like(Out out, In tensor) {
  const Tensor moved = on_device(tensor, out.scalar_type());
  return moved.sizes() == out.sizes() ? moved : moved.expand(out.sizes());
}

}  // namespace

NPU_UNARY(neg, Neg)
NPU_UNARY(sign, Sign)
NPU_UNARY(sgn, Sign)
NPU_UNARY(exp, Exp)
NPU_UNARY(expm1, Expm1)
NPU_UNARY(log, Log)
NPU_UNARY(log2, Log2)
NPU_UNARY(log10, Log10)
NPU_UNARY(log1p, Log1p)
NPU_UNARY(sqrt, Sqrt)
NPU_UNARY(rsqrt, Rsqrt)
NPU_UNARY(reciprocal, Reciprocal)
NPU_UNARY(sin, Sin)
NPU_UNARY(cos, Cos)
NPU_UNARY(tan, Tan)
NPU_UNARY(tanh, Tanh)
NPU_UNARY(erf, Erf)
NPU_UNARY(sigmoid, Sigmoid)
NPU_UNARY(silu, Silu)
NPU_UNARY(bitwise_not, BitwiseNot)

NPU_POINTWISE(floor, floor_, floor_out)(In self, Out out) { round_with(acl::op::Floor, self, out); }
NPU_POINTWISE(ceil, ceil_, ceil_out)(In self, Out out) { round_with(acl::op::Ceil, self, out); }
NPU_POINTWISE(round, round_, round_out)(In self, Out out) { round_with(acl::op::Round, self, out); }
NPU_POINTWISE(trunc, trunc_, trunc_out)(In self, Out out) { round_with(acl::op::Trunc, self, out); }

NPU_POINTWISE_WITH(Absolute, abs, abs_out)(In self, Out out) { ACLNN(Abs, self, out); }
NPU_POINTWISE_WITH(Negation, logical_not, logical_not_, logical_not_out)(In self, Out out) {
  ACLNN(LogicalNot, self, out);
}
NPU_POINTWISE_WITH(Negation, isnan)(In self, Out out) { ACLNN(NeTensor, self, self, out); }

NPU_STRUCTURED(isposinf, isposinf_out)(In self, Out out) {
  self.is_floating_point() ? ACLNN(EqScalar, self, INFINITY, out) : fill_with(out, false);
}

NPU_STRUCTURED(isneginf, isneginf_out)(In self, Out out) {
  self.is_floating_point() ? ACLNN(EqScalar, self, -INFINITY, out) : fill_with(out, false);
}

NPU_POINTWISE(clamp, clamp_, clamp_out)(In self, const std::optional<Scalar>& min,
                                        const std::optional<Scalar>& max, Out out) {
  clamp(self, min, max, out);
}
NPU_POINTWISE(clamp_min, clamp_min_, clamp_min_out)(In self, const Scalar& min, Out out) {
  clamp(self, min, {}, out);
}
NPU_POINTWISE(clamp_max, clamp_max_, clamp_max_out)(In self, const Scalar& max, Out out) {
  clamp(self, {}, max, out);
}

NPU_POINTWISE_WITH(SameDtype, relu, relu_)(In self, Out out) {
  TORCH_CHECK(self.scalar_type() != at::kBool, "Boolean inputs not supported for relu");
  supports(acl::op::Relu, self.scalar_type()) ? ACLNN(Relu, self, out) : clamp(self, 0, {}, out);
}

NPU_POINTWISE_WITH(SameDtype, hardtanh, hardtanh_, hardtanh_out)(In self, const Scalar& min,
                                                                 const Scalar& max, Out out) {
  if (!self.is_floating_point()) throw acl::Unsupported{"it has no NPU kernel for this dtype"};
  clamp(self, min, max, out);
}

NPU_POINTWISE_WITH(Gradient, hardtanh_backward)(In grad, In self, const Scalar& min, const Scalar& max,
                                                Out out) {
  ACLNN(HardtanhBackward, like(out, grad), like(out, self), min, max, out);
}

NPU_POINTWISE(threshold, threshold_, threshold_out)(In self, const Scalar& threshold, const Scalar& value,
                                                    Out out) {
  ACLNN(Threshold, self, threshold, value, out);
}

NPU_POINTWISE(threshold_backward, threshold_backward_grad_input)(In grad, In self, const Scalar& threshold,
                                                                 Out out) {
  ACLNN(ThresholdBackward, like(out, grad), like(out, self), threshold, out);
}

NPU_POINTWISE(leaky_relu, leaky_relu_, leaky_relu_out)(In self, const Scalar& slope, Out out) {
  ACLNN(LeakyRelu, self, slope, out);
}

NPU_POINTWISE(leaky_relu_backward, leaky_relu_backward_grad_input)(In grad, In self, const Scalar& slope,
                                                                   bool self_is_result, Out out) {
  ACLNN(LeakyReluBackward, like(out, grad), like(out, self), slope, self_is_result, out);
}

NPU_POINTWISE(gelu, gelu_, gelu_out)(In self, std::string_view approximate, Out out) {
  ACLNN(GeluV2, self, at::native::get_gelutype_enum(approximate) == at::native::GeluType::Tanh, out);
}

NPU_POINTWISE(gelu_backward, gelu_backward_grad_input)(In grad, In self, std::string_view approximate,
                                                       Out out) {
  const bool tanh = at::native::get_gelutype_enum(approximate) == at::native::GeluType::Tanh;
  ACLNN(GeluBackwardV2, like(out, grad), like(out, self), tanh ? "tanh" : "none", out);
}

NPU_POINTWISE(silu_backward, silu_backward_grad_input)(In grad, In self, Out out) {
  ACLNN(SiluBackward, like(out, grad), like(out, self), out);
}

NPU_POINTWISE(tanh_backward, tanh_backward_grad_input)(In grad, In output, Out out) {
  ACLNN(TanhBackward, like(out, grad), like(out, output), out);
}

NPU_POINTWISE(sigmoid_backward, sigmoid_backward_grad_input)(In grad, In output, Out out) {
  ACLNN(SigmoidBackward, like(out, grad), like(out, output), out);
}

}  // namespace npu
