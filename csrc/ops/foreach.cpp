// The operators over lists of tensors that optimizers and gradient clipping are made of.
//
// A list that CANN's kernels do not take goes to ATen's loop over its tensors, which also reports bad
// arguments.
#include "ops/kernel.h"

namespace npu {
namespace {

using at::TensorList;
using Lists = std::initializer_list<TensorList>;

// The most that every chip and operator takes in one launch.
constexpr size_t kLongestList = 50;

bool fits(const acl::Operator& op, Lists lists, const Scalar& value = 0) {
  const TensorList first = *lists.begin();
  if (first.empty() || value.isComplex() || value.isBoolean() || !supports(op, first[0].scalar_type()))
    return false;
  for (const TensorList list : lists) {
    if (list.size() != first.size()) return false;
    for (size_t i = 0; i < list.size(); ++i) {
      const Tensor& tensor = list[i];
      const bool plain =
          tensor.numel() > 0 && tensor.is_contiguous() && tensor.dim() <= static_cast<int64_t>(acl::kMaxRank);
      if (!plain || tensor.device() != c10::Device(kNPU, current_device()) ||
          tensor.scalar_type() != first[0].scalar_type() || tensor.sizes() != first[i].sizes()) {
        return false;
      }
    }
  }
  return true;
}

// CANN refuses an integer scalar beside floating-point tensors.
Scalar part(const Scalar& value, size_t, size_t) { return value.toDouble(); }
TensorList part(TensorList list, size_t start, size_t count) { return list.slice(start, count); }

template <class Prototype, class... Arguments>
void launch_lists(const acl::Typed<Prototype>& op, TensorList out, const Arguments&... arguments) {
  for (size_t start = 0; start < out.size(); start += kLongestList) {
    const size_t count = std::min(kLongestList, out.size() - start);
    launch(op, part(arguments, start, count)..., out.slice(start, count));
  }
}

std::vector<Tensor> empty_list(TensorList like, bool scalars = false) {
  std::vector<Tensor> list;
  list.reserve(like.size());
  for (const Tensor& tensor : like)
    list.push_back(empty(scalars ? IntArrayRef() : tensor.sizes(), tensor.scalar_type()));
  return list;
}

// Optimizers pass a value for each tensor, and nearly always the same one.
bool is_one_value(at::ArrayRef<Scalar> values, TensorList list) {
  return !values.empty() && values.size() == list.size() &&
         std::ranges::all_of(values, [&](const Scalar& value) {
           return value.isFloatingPoint() && value.toDouble() == values[0].toDouble();
         });
}

}  // namespace

NPU_MIXED_KERNEL(_foreach_add__Scalar)(TensorList self, const Scalar& value) {
  fits(acl::op::ForeachAddScalarV2, {self}, value)
      ? launch_lists(acl::op::ForeachAddScalarV2, self, self, value)
      : at::native::foreach_tensor_add_scalar_kernel_slow_(self, value);
}

NPU_MIXED_KERNEL(_foreach_mul__Scalar)(TensorList self, const Scalar& value) {
  fits(acl::op::ForeachMulScalarV2, {self}, value)
      ? launch_lists(acl::op::ForeachMulScalarV2, self, self, value)
      : at::native::foreach_tensor_mul_scalar_kernel_slow_(self, value);
}

NPU_MIXED_KERNEL(_foreach_mul__Tensor)(TensorList self, In value) {
  at::native::foreach_tensor_mul_tensor_kernel_slow_(self, value);
}

NPU_MIXED_KERNEL(_foreach_div__ScalarList)(TensorList self, at::ArrayRef<Scalar> values) {
  is_one_value(values, self) && fits(acl::op::ForeachDivScalarV2, {self})
      ? launch_lists(acl::op::ForeachDivScalarV2, self, self, values[0])
      : at::native::foreach_tensor_div_scalarlist_kernel_slow_(self, values);
}

NPU_MIXED_KERNEL(_foreach_add__List)(TensorList self, TensorList other, const Scalar& alpha) {
  fits(acl::op::ForeachAddListV2, {self, other}, alpha)
      ? launch_lists(acl::op::ForeachAddListV2, self, self, other, alpha)
      : at::native::foreach_tensor_add_list_kernel_slow_(self, other, alpha);
}

NPU_MIXED_KERNEL(_foreach_add_List)(TensorList self, TensorList other, const Scalar& alpha) {
  if (!fits(acl::op::ForeachAddListV2, {self, other}, alpha))
    return at::native::foreach_tensor_add_list_kernel_slow(self, other, alpha);
  std::vector<Tensor> out = empty_list(self);
  launch_lists(acl::op::ForeachAddListV2, out, self, other, alpha);
  return out;
}

NPU_MIXED_KERNEL(_foreach_lerp__Scalar)(TensorList self, TensorList end, const Scalar& weight) {
  fits(acl::op::ForeachLerpScalar, {self, end}, weight)
      ? launch_lists(acl::op::ForeachLerpScalar, self, self, end, weight)
      : at::native::foreach_tensor_lerp_list_kernel_slow_(self, end, weight);
}

NPU_MIXED_KERNEL(_foreach_addcmul__Scalar)(TensorList self, TensorList a, TensorList b, const Scalar& value) {
  fits(acl::op::ForeachAddcmulScalarV2, {self, a, b}, value)
      ? launch_lists(acl::op::ForeachAddcmulScalarV2, self, self, a, b, value)
      : at::native::foreach_tensor_addcmul_scalar_slow_(self, a, b, value);
}

NPU_MIXED_KERNEL(_foreach_addcdiv__ScalarList)(TensorList self, TensorList a, TensorList b,
                                               at::ArrayRef<Scalar> values) {
  is_one_value(values, self) && fits(acl::op::ForeachAddcdivScalarV2, {self, a, b})
      ? launch_lists(acl::op::ForeachAddcdivScalarV2, self, self, a, b, values[0])
      : at::native::foreach_tensor_addcdiv_scalarlist_slow_(self, a, b, values);
}

NPU_MIXED_KERNEL(_foreach_sqrt)(TensorList self) {
  if (!fits(acl::op::ForeachSqrt, {self})) return at::native::foreach_tensor_sqrt_slow(self);
  std::vector<Tensor> out = empty_list(self);
  launch_lists(acl::op::ForeachSqrt, out, self);
  return out;
}

NPU_MIXED_KERNEL(_foreach_norm_Scalar)(TensorList self, const Scalar& order,
                                       std::optional<ScalarType> dtype) {
  if (dtype || !(order.equal(1) || order.equal(2)) || !fits(acl::op::ForeachNorm, {self}, order)) {
    return at::native::foreach_tensor_norm_slow(self, order, dtype);
  }
  std::vector<Tensor> out = empty_list(self, /*scalars=*/true);
  launch_lists(acl::op::ForeachNorm, out, self, order);
  return out;
}

}  // namespace npu
