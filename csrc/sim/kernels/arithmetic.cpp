// Element-by-element functions of several operands.
#include "sim/kernels/pointwise.h"
#include "sim/kernels/uses.h"

using namespace sim;

namespace {

std::optional<std::string_view> rounding(int mode) {
  require(mode >= 0 && mode <= 2, "mode must be 0, 1 or 2");
  return mode == 0 ? std::nullopt : std::optional<std::string_view>(mode == 1 ? "trunc" : "floor");
}

// CANN promises nothing for a count beyond the width. Here it wraps around, as a processor's does.
Kernel shift(Binary function, In self, In counts, Out out) {
  const ScalarType dtype = promoted({self, counts});
  require(at::isIntegralType(dtype, false), "only integers can be shifted");
  const auto wrapped = [=](Tensor& y, Input x, Input by) {
    function(y, x, by.clamp_min(0) % (8 * x.element_size()));
  };
  return pointwise(dtype, wrapped, out, self, counts);
}

}  // namespace

SIM_BINARY(Mul, mul)
SIM_BINARY(PowTensorTensor, pow)
SIM_BINARY(FmodTensor, fmod)
SIM_BINARY(Maximum, maximum)
SIM_BINARY(Minimum, minimum)
SIM_BINARY(BitwiseAndTensor, bitwise_and)
SIM_BINARY(BitwiseOrTensor, bitwise_or)
SIM_BINARY(BitwiseXorTensor, bitwise_xor)

// These two limit the dtype that their operands promote to, and not each operand's.
SIM_KERNEL(RemainderTensorTensor, In self, In other, Out out) {
  const ScalarType dtype = promoted({self, other});
  require(at::isFloatingType(dtype) || dtype == at::kInt || dtype == at::kLong, "there is no kernel for ",
          dtype);
  return pointwise(dtype, Binary(at::remainder_out), out, self, other);
}

SIM_KERNEL(Gcd, In self, In other, Out out) {
  const ScalarType dtype = promoted({self, other});
  const Family family = config().soc.family;
  require(family == kAtlasTraining ? dtype == at::kInt : family == k950 || at::elementSize(dtype) > 1,
          config().soc.name, " has no kernel for ", dtype);
  return pointwise(dtype, Binary(at::gcd_out), out, self, other);
}

SIM_KERNEL(Add, In self, In other, Scalar alpha, Out out) {
  const auto add = [=](Tensor& y, Input a, Input b) { at::add_out(y, a, b, alpha); };
  return pointwise(promoted({self, other}), add, out, self, other);
}

SIM_KERNEL(Adds, In self, Scalar other, Scalar alpha, Out out) {
  const auto add = [=](Tensor& y, Input x) { at::add_out(y, x, number(other), alpha); };
  return pointwise(promoted(self.dtype(), other), add, out, self);
}

SIM_KERNEL(Sub, In self, In other, Scalar alpha, Out out) {
  const auto subtract = [=](Tensor& y, Input a, Input b) { at::sub_out(y, a, b, alpha); };
  return pointwise(promoted({self, other}), subtract, out, self, other);
}

SIM_KERNEL(Subs, In self, Scalar other, Scalar alpha, Out out) {
  const auto subtract = [=](Tensor& y, Input x) { at::sub_out(y, x, number(other), alpha); };
  return pointwise(promoted(self.dtype(), other), subtract, out, self);
}

SIM_KERNEL(Rsubs, In self, Scalar other, Scalar alpha, Out out) {
  const auto subtract = [=](Tensor& y, Input x) { at::sub_out(y, number(other), x, alpha); };
  return pointwise(promoted(self.dtype(), other), subtract, out, self);
}

SIM_KERNEL(Muls, In self, Scalar other, Out out) {
  return pointwise(
      promoted(self.dtype(), other), [=](Tensor& y, Input x) { at::mul_out(y, x, number(other)); }, out,
      self);
}

SIM_KERNEL(Divs, In self, Scalar other, Out out) {
  const auto divide = [=](Tensor& y, Input x) { at::div_out(y, x, number(other)); };
  return pointwise(floating(promoted(self.dtype(), other)), divide, out, self);
}

SIM_KERNEL(DivMod, In self, In other, int mode, Out out) {
  const auto divide = [how = rounding(mode)](Tensor& y, Input a, Input b) { at::div_out(y, a, b, how); };
  const ScalarType dtype = promoted({self, other});
  return pointwise(mode == 0 ? floating(dtype) : dtype, divide, out, self, other);
}

SIM_KERNEL(DivMods, In self, Scalar other, int mode, Out out) {
  const auto divide = [=, how = rounding(mode)](Tensor& y, Input x) {
    at::div_out(y, x, number(other), how);
  };
  const ScalarType dtype = promoted(self.dtype(), other);
  return pointwise(mode == 0 ? floating(dtype) : dtype, divide, out, self);
}

SIM_KERNEL(PowTensorScalar, In self, Scalar exponent, Out out) {
  const ScalarType dtype = promoted(self.dtype(), exponent);
  return with_scalar(dtype, dtype, at::pow_out, out, self, exponent);
}

SIM_KERNEL(Addcmul, In self, In tensor1, In tensor2, Scalar value, Out out) {
  const auto update = [=](Tensor& y, Input x, Input a, Input b) { at::addcmul_out(y, x, a, b, value); };
  return pointwise(promoted({self, tensor1, tensor2}), update, out, self, tensor1, tensor2);
}

SIM_KERNEL(Addcdiv, In self, In tensor1, In tensor2, Scalar value, Out out) {
  const auto update = [=](Tensor& y, Input x, Input a, Input b) { at::addcdiv_out(y, x, a, b, value); };
  return pointwise(floating(promoted({self, tensor1, tensor2})), update, out, self, tensor1, tensor2);
}

SIM_KERNEL(Lerp, In self, In end, In weight, Out out) {
  require_dtype(end, self.dtype());
  require_dtype(weight, self.dtype());
  const auto lerp = [](Tensor& y, Input a, Input b, Input w) { at::lerp_out(y, a, b, w); };
  return pointwise(self.dtype(), lerp, out, self, end, weight);
}

SIM_KERNEL(Lerps, In self, In end, Scalar weight, Out out) {
  require_dtype(end, self.dtype());
  return pointwise(
      self.dtype(), [=](Tensor& y, Input a, Input b) { at::lerp_out(y, a, b, weight); }, out, self, end);
}

SIM_KERNEL(SWhere, In condition, In self, In other, Out out) {
  use_as(Use::kPick, self, other);
  const ScalarType dtype = promoted({self, other});
  require_broadcast({condition, self, other}, out);
  require_castable(dtype, out);
  return [=] {
    out.write(dtype,
              [&](Tensor& y) { at::where_out(y, condition.as(at::kBool), self.as(dtype), other.as(dtype)); });
  };
}

#define SIM_PREDICATE(Name, function)                                                                      \
  SIM_KERNEL(Name, In self, In other, Out out) {                                                           \
    return pointwise_to(at::kBool, promoted({self, other}), Binary(at::function##_out), out, self, other); \
  }

#define SIM_PREDICATE_SCALAR(Name, function)                                                            \
  SIM_KERNEL(Name, In self, Scalar other, Out out) {                                                    \
    return with_scalar(at::kBool, promoted(self.dtype(), other), at::function##_out, out, self, other); \
  }

SIM_PREDICATE(EqTensor, eq)
SIM_PREDICATE(NeTensor, ne)
SIM_PREDICATE(LtTensor, lt)
SIM_PREDICATE(LeTensor, le)
SIM_PREDICATE(GtTensor, gt)
SIM_PREDICATE(GeTensor, ge)
SIM_PREDICATE(LogicalAnd, logical_and)
SIM_PREDICATE(LogicalOr, logical_or)
SIM_PREDICATE(LogicalXor, logical_xor)
SIM_PREDICATE_SCALAR(EqScalar, eq)
SIM_PREDICATE_SCALAR(NeScalar, ne)
SIM_PREDICATE_SCALAR(LtScalar, lt)
SIM_PREDICATE_SCALAR(LeScalar, le)
SIM_PREDICATE_SCALAR(GtScalar, gt)
SIM_PREDICATE_SCALAR(GeScalar, ge)

#define SIM_WITH_SCALAR(Name, function)                                     \
  SIM_KERNEL(Name, In self, Scalar other, Out out) {                        \
    const ScalarType dtype = promoted(self.dtype(), other);                 \
    return with_scalar(dtype, dtype, at::function##_out, out, self, other); \
  }

SIM_WITH_SCALAR(RemainderTensorScalar, remainder)
SIM_WITH_SCALAR(FmodScalar, fmod)
SIM_WITH_SCALAR(BitwiseAndScalar, bitwise_and)
SIM_WITH_SCALAR(BitwiseOrScalar, bitwise_or)
SIM_WITH_SCALAR(BitwiseXorScalar, bitwise_xor)
SIM_WITH_SCALAR(ClampMin, clamp_min)
SIM_WITH_SCALAR(ClampMax, clamp_max)
SIM_BINARY(ClampMinTensor, clamp_min)
SIM_BINARY(ClampMaxTensor, clamp_max)

SIM_KERNEL(Rsub, In self, In other, Scalar alpha, Out out) { return plan_Sub(other, self, alpha, out); }

SIM_KERNEL(FloorDivide, In self, In other, Out out) { return plan_DivMod(self, other, 2, out); }

SIM_KERNEL(FloorDivides, In self, Scalar other, Out out) { return plan_DivMods(self, other, 2, out); }

SIM_KERNEL(PowScalarTensor, Scalar base, In exponent, Out out) {
  const auto power = [=](Tensor& y, Input x) { at::pow_out(y, base, x); };
  return pointwise(promoted(exponent.dtype(), base), power, out, exponent);
}

SIM_KERNEL(IsClose, In self, In other, double rtol, double atol, bool equal_nan, Out out) {
  require_dtype(other, self.dtype());
  require_broadcast({self, other}, out);
  return [=] { out.store(at::isclose(*self, *other, rtol, atol, equal_nan)); };
}

SIM_KERNEL(Equal, In self, In other, Out out) {
  require_single_value(out);
  require_dtype(out, at::kBool);
  return [=, dtype = promoted({self, other})] { (*out).fill_(self.as(dtype).equal(other.as(dtype))); };
}

#define SIM_BINARY_REAL(Name, function)                                                                \
  SIM_KERNEL(Name, In self, In other, Out out) {                                                       \
    return pointwise(floating(promoted({self, other})), Binary(at::function##_out), out, self, other); \
  }

SIM_BINARY_REAL(Div, div)
SIM_BINARY_REAL(Atan2, atan2)
SIM_BINARY_REAL(LogAddExp, logaddexp)
SIM_BINARY_REAL(LogAddExp2, logaddexp2)
SIM_BINARY_REAL(XLogYTensor, xlogy)

SIM_KERNEL(LeftShift, In self, In counts, Out out) {
  return shift(at::bitwise_left_shift_out, self, counts, out);
}

SIM_KERNEL(RightShift, In self, In counts, Out out) {
  return shift(at::bitwise_right_shift_out, self, counts, out);
}

SIM_KERNEL(ClampTensor, In self, OptionalIn min, OptionalIn max, Out out) {
  if (!min && !max) refuse(ACLNN_ERR_PARAM_NULLPTR, "both bounds are null");
  if (!min || !max) return min ? plan_ClampMinTensor(self, min, out) : plan_ClampMaxTensor(self, max, out);
  const auto clamp = [](Tensor& y, Input x, Input low, Input high) { at::clamp_out(y, x, low, high); };
  return pointwise(promoted({self, min, max}), clamp, out, self, min, max);
}

SIM_IN_PLACE(Add, In, Scalar)
SIM_IN_PLACE(Adds, Scalar, Scalar)
SIM_IN_PLACE(Sub, In, Scalar)
SIM_IN_PLACE(Subs, Scalar, Scalar)
SIM_IN_PLACE(Mul, In)
SIM_IN_PLACE(Muls, Scalar)
SIM_IN_PLACE(Div, In)
SIM_IN_PLACE(Divs, Scalar)
SIM_IN_PLACE(Addcmul, In, In, Scalar)
SIM_IN_PLACE(Addcdiv, In, In, Scalar)
SIM_IN_PLACE(Lerp, In, In)
SIM_IN_PLACE(Lerps, In, Scalar)
SIM_IN_PLACE(PowTensorScalar, Scalar)
SIM_IN_PLACE(ClampMax, Scalar)
SIM_IN_PLACE(BitwiseAndTensor, In)
SIM_IN_PLACE(LogicalAnd, In)
SIM_IN_PLACE(LogicalOr, In)
SIM_IN_PLACE(BitwiseAndScalar, Scalar)
SIM_IN_PLACE(ClampMinTensor, In)
SIM_IN_PLACE(ClampMaxTensor, In)
SIM_IN_PLACE(PowTensorTensor, In)
SIM_IN_PLACE(EqTensor, In)
SIM_IN_PLACE(EqScalar, Scalar)
SIM_IN_PLACE(NeTensor, In)
SIM_IN_PLACE(NeScalar, Scalar)
SIM_IN_PLACE(LtTensor, In)
SIM_IN_PLACE(LtScalar, Scalar)
SIM_IN_PLACE(LeTensor, In)
SIM_IN_PLACE(LeScalar, Scalar)
SIM_IN_PLACE(GtTensor, In)
SIM_IN_PLACE(GtScalar, Scalar)
SIM_IN_PLACE(GeTensor, In)
SIM_IN_PLACE(GeScalar, Scalar)
