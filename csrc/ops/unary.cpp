// Functions of one tensor.
#include "ops/pointwise.h"

namespace npu {
namespace {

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
NPU_UNARY(asin, Asin)
NPU_UNARY(acos, Acos)
NPU_UNARY(atan, Atan)
NPU_UNARY(sinh, Sinh)
NPU_UNARY(cosh, Cosh)
NPU_UNARY(asinh, Asinh)
NPU_UNARY(acosh, Acosh)
NPU_UNARY(atanh, Atanh)
NPU_UNARY(sinc, Sinc)
NPU_UNARY(erfc, Erfc)
NPU_UNARY(erfinv, Erfinv)
NPU_UNARY(exp2, Exp2)
NPU_UNARY(lgamma, Lgamma)
NPU_UNARY(digamma, Digamma)
NPU_UNARY(bitwise_not, BitwiseNot)

NPU_POINTWISE(floor, floor_, floor_out)(In self, Out out) { round_with(acl::op::Floor, self, out); }
NPU_POINTWISE(ceil, ceil_, ceil_out)(In self, Out out) { round_with(acl::op::Ceil, self, out); }
NPU_POINTWISE(round, round_, round_out)(In self, Out out) { round_with(acl::op::Round, self, out); }
NPU_POINTWISE(trunc, trunc_, trunc_out)(In self, Out out) { round_with(acl::op::Trunc, self, out); }

NPU_DIRECT(RoundDecimals, round_decimals, round__decimals, round_decimals_out)
NPU_UNARY(frac, Frac)

NPU_POINTWISE_WITH(Absolute, abs, abs_out)(In self, Out out) { ACLNN(Abs, self, out); }
NPU_POINTWISE_WITH(Negation, logical_not, logical_not_, logical_not_out)(In self, Out out) {
  ACLNN(LogicalNot, self, out);
}
NPU_POINTWISE_WITH(Negation, isnan)(In self, Out out) { ACLNN(NeTensor, self, self, out); }

NPU_POINTWISE(signbit, signbit_out)(In self, Out out) { ACLNN(Signbit, self, out); }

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

NPU_STRUCTURED_WITH(SameDtype, nan_to_num, nan_to_num_, nan_to_num_out)(In self, std::optional<double> nan,
                                                                        std::optional<double> high,
                                                                        std::optional<double> low, Out out) {
  if (self.is_complex()) acl::op::NanToNum.refuse();
  if (!self.is_floating_point()) return assign(out, self);
  const double largest = AT_DISPATCH_FLOATING_TYPES_AND2(
      at::kHalf, at::kBFloat16, self.scalar_type(), "nan_to_num",
      [] { return static_cast<double>(std::numeric_limits<scalar_t>::max()); });
  ACLNN(NanToNum, self, nan.value_or(0), high.value_or(largest), low.value_or(-largest), out);
}

}  // namespace npu
