// Functions of one tensor, activations and their gradients.
#include "sim/kernels/pointwise.h"

using namespace sim;

namespace {

Shape halved(const In& self, int64_t dim) {
  Shape shape = self.dims();
  require(self.rank() > 0 && self.size(wrap_dim(dim, self)) % 2 == 0, "dimension ", dim, " cannot be halved");
  shape[wrap_dim(dim, self)] /= 2;
  return shape;
}

}  // namespace

SIM_UNARY(Neg, neg)
SIM_UNARY(Sign, sgn)
SIM_UNARY(Floor, floor)
SIM_UNARY(Ceil, ceil)
SIM_UNARY(Round, round)
SIM_UNARY(Trunc, trunc)
SIM_UNARY(BitwiseNot, bitwise_not)
SIM_UNARY_REAL(Exp, exp)
SIM_UNARY_REAL(Expm1, expm1)
SIM_UNARY_REAL(Log, log)
SIM_UNARY_REAL(Log2, log2)
SIM_UNARY_REAL(Log10, log10)
SIM_UNARY_REAL(Log1p, log1p)
SIM_UNARY_REAL(Sqrt, sqrt)
SIM_UNARY_REAL(Rsqrt, rsqrt)
SIM_UNARY_REAL(Reciprocal, reciprocal)
SIM_UNARY_REAL(Sin, sin)
SIM_UNARY_REAL(Cos, cos)
SIM_UNARY_REAL(Tan, tan)
SIM_UNARY_REAL(Tanh, tanh)
SIM_UNARY_REAL(Erf, erf)
SIM_UNARY_REAL(Asin, asin)
SIM_UNARY_REAL(Acos, acos)
SIM_UNARY_REAL(Atan, atan)
SIM_UNARY_REAL(Sinh, sinh)
SIM_UNARY_REAL(Cosh, cosh)
SIM_UNARY_REAL(Asinh, asinh)
SIM_UNARY_REAL(Acosh, acosh)
SIM_UNARY_REAL(Atanh, atanh)
SIM_UNARY_REAL(Sinc, sinc)
SIM_UNARY_REAL(Erfc, erfc)
SIM_UNARY_REAL(Erfinv, erfinv)
SIM_UNARY_REAL(Exp2, exp2)
SIM_UNARY_REAL(Lgamma, lgamma)
SIM_UNARY_REAL(Mish, mish)
SIM_UNARY_REAL(Sigmoid, sigmoid)
SIM_UNARY_REAL(Silu, silu)
SIM_BINARY(TanhBackward, tanh_backward)
SIM_BINARY(SigmoidBackward, sigmoid_backward)
SIM_BINARY(SiluBackward, silu_backward)

SIM_KERNEL(Abs, In self, Out out) {
  const auto abs = [](Tensor& y, const Tensor& x) {
    x.scalar_type() == at::kBool ? y.copy_(x) : at::abs_out(y, x);
  };
  return pointwise_to(c10::toRealValueType(self.dtype()), self.dtype(), abs, out, self);
}

SIM_KERNEL(LogicalNot, In self, Out out) {
  return pointwise_to(at::kBool, self.dtype(), Unary(at::logical_not_out), out, self);
}

SIM_KERNEL(Relu, In self, Out out) {
  return with_scalar(self.dtype(), self.dtype(), at::clamp_min_out, out, self, 0);
}

SIM_KERNEL(LeakyRelu, In self, Scalar slope, Out out) {
  return with_scalar(self.dtype(), self.dtype(), at::leaky_relu_out, out, self, slope);
}

SIM_KERNEL(LeakyReluBackward, In grad, In self, Scalar slope, bool self_is_result, Out out) {
  const auto backward = [=](Tensor& dx, const Tensor& dy, const Tensor& x) {
    at::leaky_relu_backward_out(dx, dy, x, slope, self_is_result);
  };
  return pointwise(promoted({grad, self}), backward, out, grad, self);
}

SIM_KERNEL(Threshold, In self, Scalar threshold, Scalar value, Out out) {
  return pointwise(
      self.dtype(), [=](Tensor& y, const Tensor& x) { at::threshold_out(y, x, threshold, value); }, out,
      self);
}

SIM_KERNEL(ThresholdBackward, In grad, In self, Scalar threshold, Out out) {
  const auto backward = [=](Tensor& dx, const Tensor& dy, const Tensor& x) {
    at::threshold_backward_out(dx, dy, x, threshold);
  };
  return pointwise(promoted({grad, self}), backward, out, grad, self);
}

SIM_KERNEL(HardtanhBackward, In grad, In self, Scalar min, Scalar max, Out out) {
  const auto backward = [=](Tensor& dx, const Tensor& dy, const Tensor& x) {
    at::hardtanh_backward_out(dx, dy, x, min, max);
  };
  return pointwise(promoted({grad, self}), backward, out, grad, self);
}

SIM_KERNEL(GeluV2, In self, int64_t approximate, Out out) {
  require(approximate == 0 || approximate == 1, "approximate must be 0 or 1");
  const auto gelu = [form = approximate ? "tanh" : "none"](Tensor& y, const Tensor& x) {
    // ATen's kernel writes as if the output were contiguous.
    y.is_contiguous() ? at::gelu_out(y, x, form) : y.copy_(at::gelu(x, form));
  };
  return pointwise(self.dtype(), gelu, out, self);
}

SIM_KERNEL(GeluBackwardV2, In grad, In self, Text approximate, Out out) {
  require(approximate == "none" || approximate == "tanh", "approximate must be none or tanh");
  const auto backward = [=](Tensor& dx, const Tensor& dy, const Tensor& x) {
    at::gelu_backward_out(dx, dy, x, approximate);
  };
  return pointwise(promoted({grad, self}), backward, out, grad, self);
}

SIM_KERNEL(Clamp, In self, OptionalScalar min, OptionalScalar max, Out out) {
  if (!min && !max) refuse(ACLNN_ERR_PARAM_NULLPTR, "both bounds are null");
  const ScalarType dtype = promoted(promoted(self.dtype(), min.value_or(false)), max.value_or(false));
  return pointwise(dtype, [=](Tensor& y, const Tensor& x) { at::clamp_out(y, x, min, max); }, out, self);
}

// The page gives the tanh approximation as the formula of these two, and CANN's kernels compute it.
SIM_KERNEL(Gelu, In self, Out out) {
  require_dtype(out, self.dtype());
  return plan_GeluV2(self, 1, out);
}

SIM_KERNEL(GeluBackward, In grad, In self, Out out) { return plan_GeluBackwardV2(grad, self, "tanh", out); }

SIM_KERNEL(Hardtanh, In self, Scalar min, Scalar max, Out out) { return plan_Clamp(self, min, max, out); }

SIM_KERNEL(Softplus, In self, Scalar beta, Scalar threshold, Out out) {
  const auto softplus = [=](Tensor& y, const Tensor& x) { at::softplus_out(y, x, beta, threshold); };
  return pointwise(self.dtype(), softplus, out, self);
}

SIM_KERNEL(SoftplusBackward, In grad, In self, Scalar beta, Scalar threshold, Out out) {
  const auto backward = [=](Tensor& dx, const Tensor& dy, const Tensor& x) {
    at::softplus_backward_out(dx, dy, x, beta, threshold);
  };
  return pointwise(promoted({grad, self}), backward, out, grad, self);
}

SIM_KERNEL(NanToNum, In self, float nan, float high, float low, Out out) {
  const auto replace = [=](Tensor& y, const Tensor& x) { at::nan_to_num_out(y, x, nan, high, low); };
  return pointwise(self.dtype(), replace, out, self);
}

SIM_KERNEL(IsFinite, In self, Out out) {
  require_shape(out, self.shape());
  return [=] { out.store(at::isfinite(*self)); };
}

SIM_KERNEL(IsPosInf, In self, Out out) {
  return pointwise_to(at::kBool, self.dtype(), Unary(at::isposinf_out), out, self);
}

SIM_KERNEL(IsNegInf, In self, Out out) {
  return pointwise_to(at::kBool, self.dtype(), Unary(at::isneginf_out), out, self);
}

SIM_UNARY_REAL(Hardsigmoid, hardsigmoid)
SIM_UNARY_REAL(Hardswish, hardswish)
SIM_BINARY(HardsigmoidBackward, hardsigmoid_backward)
SIM_BINARY(HardswishBackward, hardswish_backward)

SIM_KERNEL(Elu, In self, Scalar alpha, Scalar scale, Scalar input_scale, Out out) {
  const auto elu = [=](Tensor& y, const Tensor& x) { at::elu_out(y, x, alpha, scale, input_scale); };
  return pointwise(self.dtype(), elu, out, self);
}

SIM_KERNEL(EluBackward, In grad, Scalar alpha, Scalar scale, Scalar input_scale, bool is_result, In saved,
           Out out) {
  const auto backward = [=](Tensor& dx, const Tensor& dy, const Tensor& x) {
    at::elu_backward_out(dx, dy, alpha, scale, input_scale, is_result, x);
  };
  return pointwise(promoted({grad, saved}), backward, out, grad, saved);
}

// The tables have no dtypes for it; its page lists these.
SIM_KERNEL(Digamma, In self, Out out) {
  require(at::isFloatingType(self.dtype()) && self.dtype() != at::kBFloat16,
          "self must be float, float16 or double");
  return pointwise(self.dtype(), Unary(at::digamma_out), out, self);
}

SIM_KERNEL(Frac, In self, Out out) {
  const auto frac = [](Tensor& y, Input x) { x.is_floating_point() ? at::frac_out(y, x) : y.zero_(); };
  return pointwise(self.dtype(), frac, out, self);
}

SIM_KERNEL(RoundDecimals, In self, int64_t decimals, Out out) {
  require_dtype(out, self.dtype());
  const auto round = [=](Tensor& y, Input x) {
    y.copy_(at::round(x.is_floating_point() ? x : x.to(at::kDouble), decimals));
  };
  return pointwise(self.dtype(), round, out, self);
}

SIM_KERNEL(Signbit, In self, Out out) {
  return pointwise_to(at::kBool, self.dtype(), Unary(at::signbit_out), out, self);
}

SIM_KERNEL(MishBackward, In grad, In self, Out out) {
  const auto backward = [](Tensor& dx, Input dy, Input x) { dx.copy_(at::mish_backward(dy, x)); };
  return pointwise(promoted({grad, self}), backward, out, grad, self);
}

SIM_KERNEL(Hardshrink, In self, Scalar bound, Out out) {
  return with_scalar(self.dtype(), self.dtype(), at::hardshrink_out, out, self, bound);
}

SIM_KERNEL(Softshrink, In self, Scalar bound, Out out) {
  require(bound.toDouble() >= 0, "lambd is negative");
  return with_scalar(self.dtype(), self.dtype(), at::softshrink_out, out, self, bound);
}

SIM_KERNEL(HardshrinkBackward, In grad, In self, Scalar bound, Out out) {
  const auto backward = [=](Tensor& dx, Input dy, Input x) { at::hardshrink_backward_out(dx, dy, x, bound); };
  return pointwise(promoted({grad, self}), backward, out, grad, self);
}

SIM_KERNEL(SoftshrinkBackward, In grad, In self, Scalar bound, Out out) {
  return plan_HardshrinkBackward(grad, self, bound, out);
}

SIM_KERNEL(Logit, In self, double eps, Out out) {
  require_like(out, self);
  return [=] { out.store(at::logit(*self, eps)); };
}

SIM_KERNEL(LogitGrad, In self, In grad, double eps, Out out) {
  for (const In& tensor : {grad, In(out)}) require_like(tensor, self);
  return [=] { out.store(at::logit_backward(*grad, *self, eps)); };
}

SIM_KERNEL(Glu, In self, int64_t dim, Out out) {
  require_shape(out, halved(self, dim));
  require_dtype(out, self.dtype());
  return [=] { out.store(at::glu(*self, dim)); };
}

SIM_KERNEL(GluBackward, In grad, In self, int64_t dim, Out out) {
  require_shape(grad, halved(self, dim));
  require_dtype(grad, self.dtype());
  require_like(out, self);
  return [=] { out.store(at::glu_backward(*grad, *self, dim)); };
}

SIM_IN_PLACE(Exp)
SIM_IN_PLACE(Log)
SIM_IN_PLACE(Sqrt)
SIM_IN_PLACE(Rsqrt)
SIM_IN_PLACE(Reciprocal)
SIM_IN_PLACE(Floor)
SIM_IN_PLACE(Ceil)
SIM_IN_PLACE(Expm1)
SIM_IN_PLACE(Log2)
SIM_IN_PLACE(Log10)
SIM_IN_PLACE(Log1p)
SIM_IN_PLACE(Sin)
SIM_IN_PLACE(Cos)
SIM_IN_PLACE(Tan)
SIM_IN_PLACE(Erf)
SIM_IN_PLACE(Threshold, Scalar, Scalar)
SIM_IN_PLACE(Tanh)
SIM_IN_PLACE(Sigmoid)
SIM_IN_PLACE(Relu)
SIM_IN_PLACE(LogicalNot)
SIM_IN_PLACE(LeakyRelu, Scalar)
SIM_IN_PLACE(Hardtanh, Scalar, Scalar)

SIM_KERNEL(LogSigmoid, In self, Out out) {
  require_shape(out, self.shape());
  return [=] { out.store(at::log_sigmoid(*self)); };
}

// CANN does not use the buffer of these two.
SIM_KERNEL(LogSigmoidForward, In self, Out out, OptionalOut /*buffer*/) { return plan_LogSigmoid(self, out); }

SIM_KERNEL(LogSigmoidBackward, In grad, In self, OptionalIn /*buffer*/, Out out) {
  const auto backward = [](Tensor& dx, const Tensor& dy, const Tensor& x) {
    at::mul_out(dx, dy, at::sigmoid(-x));
  };
  return pointwise(promoted({grad, self}), backward, out, grad, self);
}
