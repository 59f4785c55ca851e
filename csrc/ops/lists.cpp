#include "ops/lists.h"

namespace npu::detail {

bool goes_with(TensorList first, TensorList list) {
  if (list.size() != first.size()) return false;
  const c10::Device here(kNPU, current_device());
  for (size_t i = 0; i < list.size(); ++i) {
    const Tensor &tensor = list[i], &model = first[i];
    if (tensor.device() != here || tensor.scalar_type() != first[0].scalar_type() || tensor.numel() == 0 ||
        tensor.sizes() != model.sizes()) {
      return false;
    }
    if (tensor.is_contiguous() && model.is_contiguous()) continue;
    if (!tensor.is_non_overlapping_and_dense() || tensor.strides() != model.strides()) return false;
  }
  return true;
}

bool goes_with(TensorList, const Scalar& value) { return !value.isComplex() && !value.isBoolean(); }

bool goes_with(TensorList first, ScalarList values) {
  return values.size() == first.size() &&
         std::ranges::all_of(values, [&](const Scalar& value) { return goes_with(first, value); });
}

ListShare::ListShare(TensorList tensors) : tensors_(tensors) {
  const auto is_plain = [](In tensor) {
    return tensor.is_contiguous() && tensor.dim() <= static_cast<int64_t>(acl::kMaxRank);
  };
  if (std::ranges::all_of(tensors, is_plain)) return;
  for (In tensor : tensors)
    flat_.push_back(is_plain(tensor) ? tensor : at::native::as_strided_tensorimpl(tensor, tensor.numel(), 1));
}

std::vector<Scalar> share_of(ScalarList values, size_t start, size_t count) {
  std::vector<Scalar> share;
  for (const Scalar& value : values.slice(start, count)) share.push_back(value.toDouble());
  return share;
}

}  // namespace npu::detail
