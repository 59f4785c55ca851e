// Element-by-element functions of several operands.
#include "ops/pointwise.h"

namespace npu {
namespace {

struct Logical : at::TensorIteratorBase {
  void meta(In self, In other) { build_borrowing_comparison_op(maybe_get_output(), self, other); }
};

struct ReverseSubtraction : at::meta::structured_sub_Tensor {
  void meta(In self, In other, const Scalar& alpha) { structured_sub_Tensor::meta(other, self, alpha); }
};

struct Selection : at::TensorIteratorBase {
  void meta(In condition, In self, In other) {
    TORCH_CHECK(condition.scalar_type() == at::kBool || condition.scalar_type() == at::kByte,
                "where expected condition to be a boolean tensor, but got a tensor with dtype ",
                condition.scalar_type());
    const ScalarType dtype = at::result_type(self, other);
    const Tensor& out = maybe_get_output();
    TORCH_CHECK(!out.defined() || out.scalar_type() == dtype, "Expected out type to be ", dtype, " but got ",
                out.scalar_type());
    build(at::TensorIteratorConfig()
              .check_all_same_dtype(false)
              .check_all_same_device(false)
              .declare_static_dtype_and_device(dtype, {kNPU, current_device()})
              .add_output(out)
              .add_const_input(condition)
              .add_const_input(self)
              .add_const_input(other));
  }
};

// With some dtypes CANN broadcasts over at most five axes. Beyond that, an operand is stretched beforehand.
Tensor operand(In tensor, ScalarType dtype, Out out) {
  const Tensor moved = on_device(tensor, dtype);
  const bool limited = dtype == at::kDouble || dtype == at::kShort || at::isComplexType(dtype) ||
                       dtype == at::kUInt16 || dtype == at::kUInt64;
  return limited && out.dim() > 5 && moved.sizes() != out.sizes() ? moved.expand(out.sizes()) : moved;
}

// For an operator that takes two tensors, then its settings, then its output.
template <class Prototype, class... Settings>
void binary(const acl::Typed<Prototype>& op, In self, In other, Out out, const Settings&... settings) {
  const ScalarType dtype = (is_host_scalar(self) ? other : self).scalar_type();
  launch(op, operand(self, dtype, out), operand(other, dtype, out), settings..., out);
}

// CANN's kernels with a scalar operand compute in floating point, and so lose the low bits of large integers.
bool takes_as_scalar(In tensor, In number) {
  return is_host_scalar(number) && !is_host_scalar(tensor) && !at::isIntegralType(tensor.scalar_type(), true);
}

void subtract(In self, In other, const Scalar& alpha, Out out) {
  if (takes_as_scalar(self, other)) return ACLNN(Subs, self, other.item(), alpha, out);
  if (takes_as_scalar(other, self)) return ACLNN(Rsubs, other, self.item(), alpha, out);
  binary(acl::op::Sub, self, other, out, alpha);
}

void divide(In self, In other, std::optional<std::string_view> rounding, Out out) {
  if (!rounding)
    return takes_as_scalar(self, other) ? ACLNN(Divs, self, other.item(), out)
                                        : binary(acl::op::Div, self, other, out);
  TORCH_CHECK(out.is_floating_point() || !is_host_scalar(other) || !other.item().equal(0),
              "ZeroDivisionError");
  const int mode = *rounding == "trunc" ? 1 : 2;
  takes_as_scalar(self, other) ? ACLNN(DivMods, self, other.item(), mode, out)
                               : binary(acl::op::DivMod, self, other, out, mode);
}

template <class Prototype>
void scaled_update(const acl::Typed<Prototype>& op, In self, In tensor1, In tensor2, const Scalar& value,
                   Out out) {
  const ScalarType dtype = out.scalar_type();
  if (value.isComplex()) checked(value, dtype);
  launch(op, operand(self, dtype, out), operand(tensor1, dtype, out), operand(tensor2, dtype, out), value,
         out);
}

// CANN is exact only for counts within the dtype's width. To torch any other count shifts all bits out, which
// is a shift by one less than the width and then by one.
template <class Prototype>
void shift(const acl::Typed<Prototype>& op, In self, In count, Out out) {
  const ScalarType dtype = out.scalar_type();
  if (!supports(op, dtype)) op.refuse();
  const int64_t most = 8 * out.itemsize() - 1;
  const Tensor value = shaped_as(out, self), counts = on_device(count, dtype);
  if (is_host_scalar(count) && count.item().toLong() >= 0 && count.item().toLong() <= most)
    return launch(op, value, counts, out);
  const Tensor beyond = counts.lt(0).logical_or_(counts.gt(most)), partly = empty_as(out);
  launch(op, value, counts.masked_fill(beyond, most), partly);
  launch(op, partly, cast(beyond, dtype), out);
}

}  // namespace

NPU_POINTWISE(add_Tensor, add__Tensor, add_out)(In self, In other, const Scalar& alpha, Out out) {
  takes_as_scalar(self, other) ? ACLNN(Adds, self, other.item(), alpha, out)
                               : binary(acl::op::Add, self, other, out, alpha);
}

NPU_POINTWISE(sub_Tensor, sub__Tensor, sub_out)(In self, In other, const Scalar& alpha, Out out) {
  subtract(self, other, alpha, out);
}

NPU_POINTWISE_WITH(ReverseSubtraction, rsub_Tensor)(In self, In other, const Scalar& alpha, Out out) {
  subtract(other, self, alpha, out);
}

NPU_POINTWISE(mul_Tensor, mul__Tensor, mul_out)(In self, In other, Out out) {
  if (takes_as_scalar(self, other)) return ACLNN(Muls, self, other.item(), out);
  if (takes_as_scalar(other, self)) return ACLNN(Muls, other, self.item(), out);
  binary(acl::op::Mul, self, other, out);
}

NPU_POINTWISE(div_Tensor, div__Tensor, div_out)(In self, In other, Out out) { divide(self, other, {}, out); }

NPU_POINTWISE(div_Tensor_mode, div__Tensor_mode,
              div_out_mode)(In self, In other, std::optional<std::string_view> rounding, Out out) {
  divide(self, other, rounding, out);
}

NPU_POINTWISE_WITH(TwoOperands, floor_divide, floor_divide__Tensor, floor_divide_out)(In self, In other,
                                                                                      Out out) {
  divide(self, other, "floor", out);
}

NPU_POINTWISE(pow_Tensor_Scalar, pow__Scalar, pow_Tensor_Scalar_out)(In self, const Scalar& exponent,
                                                                     Out out) {
  ACLNN(PowTensorScalar, self, exponent, out);
}

NPU_STRUCTURED(pow_Scalar, pow_Scalar_out)(const Scalar& base, In exponent, Out out) {
  const ScalarType dtype = at::isReducedFloatingType(out.scalar_type()) ? at::kFloat : out.scalar_type();
  into(out, dtype, [&](Out result) {
    binary(acl::op::PowTensorTensor, full({}, base, dtype), cast(exponent, dtype), result);
  });
}

#define NPU_BINARY(Name, ...) \
  NPU_POINTWISE(__VA_ARGS__)(In self, In other, Out out) { binary(acl::op::Name, self, other, out); }

NPU_BINARY(PowTensorTensor, pow_Tensor_Tensor, pow__Tensor, pow_Tensor_Tensor_out)
NPU_BINARY(RemainderTensorTensor, remainder_Tensor, remainder__Tensor, remainder_Tensor_out)
NPU_BINARY(FmodTensor, fmod_Tensor, fmod__Tensor, fmod_Tensor_out)
NPU_BINARY(Atan2, atan2, atan2_, atan2_out)
NPU_BINARY(XLogYTensor, xlogy_Tensor, xlogy__Tensor, xlogy_OutTensor)
NPU_BINARY(Gcd, gcd, gcd_, gcd_out)
NPU_BINARY(Maximum, maximum, maximum_out)
NPU_BINARY(Minimum, minimum, minimum_out)
NPU_BINARY(Maximum, clamp_min_Tensor, clamp_min__Tensor, clamp_min_Tensor_out)
NPU_BINARY(Minimum, clamp_max_Tensor, clamp_max__Tensor, clamp_max_Tensor_out)
NPU_BINARY(BitwiseAndTensor, bitwise_and_Tensor, bitwise_and__Tensor, bitwise_and_Tensor_out)
NPU_BINARY(BitwiseOrTensor, bitwise_or_Tensor, bitwise_or__Tensor, bitwise_or_Tensor_out)
NPU_BINARY(BitwiseXorTensor, bitwise_xor_Tensor, bitwise_xor__Tensor, bitwise_xor_Tensor_out)

NPU_DIRECT(LogAddExp, logaddexp, logaddexp_out)
NPU_DIRECT(LogAddExp2, logaddexp2, logaddexp2_out)

NPU_POINTWISE(clamp_Tensor, clamp__Tensor, clamp_Tensor_out)(In self, OptionalIn min, OptionalIn max,
                                                             Out out) {
  if (!min || !max)
    return min ? binary(acl::op::Maximum, self, *min, out) : binary(acl::op::Minimum, self, *max, out);
  const Tensor raised = empty_as(out);
  binary(acl::op::Maximum, shaped_as(out, self), *min, raised);
  binary(acl::op::Minimum, raised, *max, out);
}

NPU_POINTWISE(bitwise_left_shift_Tensor, bitwise_left_shift__Tensor,
              bitwise_left_shift_Tensor_out)(In self, In count, Out out) {
  shift(acl::op::LeftShift, self, count, out);
}

NPU_POINTWISE(bitwise_right_shift_Tensor, bitwise_right_shift__Tensor,
              bitwise_right_shift_Tensor_out)(In self, In count, Out out) {
  shift(acl::op::RightShift, self, count, out);
}

#define NPU_LOGICAL(name, Name)                                                        \
  NPU_POINTWISE_WITH(Logical, name, name##_, name##_out)(In self, In other, Out out) { \
    binary(acl::op::Name, self, other, out);                                           \
  }

NPU_LOGICAL(logical_and, LogicalAnd)
NPU_LOGICAL(logical_or, LogicalOr)
NPU_LOGICAL(logical_xor, LogicalXor)

#define NPU_COMPARISON(name, Name)                                                                         \
  NPU_BINARY(Name##Tensor, name##_Tensor, name##__Tensor, name##_Tensor_out)                               \
  NPU_POINTWISE(name##_Scalar, name##__Scalar, name##_Scalar_out)(In self, const Scalar& other, Out out) { \
    ACLNN(Name##Scalar, self, other, out);                                                                 \
  }

NPU_COMPARISON(eq, Eq)
NPU_COMPARISON(ne, Ne)
NPU_COMPARISON(lt, Lt)
NPU_COMPARISON(le, Le)
NPU_COMPARISON(gt, Gt)
NPU_COMPARISON(ge, Ge)

NPU_POINTWISE(addcmul, addcmul_, addcmul_out)(In self, In tensor1, In tensor2, const Scalar& value, Out out) {
  scaled_update(acl::op::Addcmul, self, tensor1, tensor2, value, out);
}

NPU_POINTWISE(addcdiv, addcdiv_, addcdiv_out)(In self, In tensor1, In tensor2, const Scalar& value, Out out) {
  scaled_update(acl::op::Addcdiv, self, tensor1, tensor2, value, out);
}

NPU_POINTWISE(lerp_Scalar, lerp__Scalar, lerp_Scalar_out)(In self, In end, const Scalar& weight, Out out) {
  if (weight.isComplex()) checked(weight, out.scalar_type());
  binary(acl::op::Lerps, self, end, out, weight);
}

NPU_POINTWISE(lerp_Tensor, lerp__Tensor, lerp_Tensor_out)(In self, In end, In weight, Out out) {
  is_host_scalar(weight) ? binary(acl::op::Lerps, self, end, out, weight.item())
                         : binary(acl::op::Lerp, self, end, out, weight);
}

NPU_STRUCTURED_WITH(Selection, where_self, where_self_out)(In condition, In self, In other, Out out) {
  detail::run_promoted(out.scalar_type(), out, [&](const detail::Promotion& promote, Out result) {
    const auto branch = [&](In tensor) { return operand(promote(tensor), promote.dtype, result); };
    ACLNN(SWhere, operand(promote.flat(on_device(condition, at::kBool)), promote.dtype, result), branch(self),
          branch(other), result);
  });
}

}  // namespace npu
