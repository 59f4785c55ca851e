// Filling, joining and rearranging.
#include <ATen/WrapDimUtilsMulti.h>
#include <ATen/native/RangeUtils.h>

#include "ops/structured.h"

namespace npu {
namespace {

void check_mask(In self, In mask) {
  TORCH_CHECK(mask.scalar_type() == at::kBool,
              "masked_fill_ only supports boolean masks, but got mask with dtype ", mask.dtype());
  if (!at::is_expandable_to(mask.sizes(), self.sizes()))
    mask.expand(self.sizes());  // raises with torch's message
  at::assert_no_partial_overlap(self, mask);
}

void select_into(Tensor& self, In mask, In value) { at::where_out(self, mask, value, self); }

}  // namespace

NPU_KERNEL(fill__Scalar)(Tensor& self, const Scalar& value) {
  fill_with(self, checked(value, self.scalar_type()));
  return self;
}

NPU_MIXED_KERNEL(fill__Tensor)(Tensor& self, In value) {
  TORCH_CHECK(value.dim() == 0, "fill_ only supports 0-dimension value tensor but got tensor with ",
              value.dim(), " dimensions.");
  if (value.device() != self.device()) return self.fill_(value.item());
  assign(self, value.is_alias_of(self) ? value.clone() : value);
  return self;
}

NPU_KERNEL(zero_)(Tensor& self) {
  fill_with(self, 0);
  return self;
}

NPU_KERNEL(masked_fill__Scalar)(Tensor& self, In mask, const Scalar& value) {
  check_mask(self, mask);
  checked(value, self.scalar_type());
  if (self.numel() == 0) return self;
  supports(acl::op::InplaceMaskedFillScalar, self.scalar_type()) &&
          self.dim() <= static_cast<int64_t>(acl::kMaxRank)
      ? ACLNN(InplaceMaskedFillScalar, self, on_device(mask, at::kBool), value)
      : select_into(self, mask, full({}, value, self.scalar_type()));
  return self;
}

NPU_KERNEL(masked_fill__Tensor)(Tensor& self, In mask, In value) {
  TORCH_CHECK(value.dim() == 0,
              "masked_fill_ only supports a 0-dimensional value tensor, but got tensor with ", value.dim(),
              " dimension(s).");
  if (is_host_scalar(value) || value.is_complex() > self.is_complex())
    return self.masked_fill_(mask, value.item());
  check_mask(self, mask);
  select_into(self, mask, cast(value, self.scalar_type()));
  return self;
}

NPU_KERNEL(arange_start_out)(const Scalar& start, const Scalar& end, const Scalar& step, Tensor& out) {
  const ScalarType dtype = out.scalar_type();
  if (dtype == at::kBool || out.is_complex()) throw acl::Unsupported{"aclnnArange does not take this dtype"};
  const auto is_whole = [](const Scalar& value) { return std::fmod(value.toDouble(), 1) == 0; };
  if (!out.is_floating_point() && !(is_whole(start) && is_whole(step)))
    throw acl::Unsupported{"aclnnArange does not round a fractional start or step as ATen does"};
  const int64_t length = dtype == at::kLong ? at::native::compute_arange_size<int64_t>(start, end, step)
                                            : at::native::compute_arange_size<double>(start, end, step);
  if (out.numel() != length) out.resize_({length});
  if (length == 0) return out;
  const ScalarType computed = out.is_floating_point() || dtype == at::kInt ? dtype : at::kLong;
  const Tensor values = out.dim() == 1 && dtype == computed ? out : empty({length}, computed);
  ACLNN(Arange, start, end, step, values);
  if (!values.is_same(out)) assign(out, values.view(out.sizes()));
  return out;
}

NPU_KERNEL(linspace_out)(const Scalar& start, const Scalar& end, int64_t steps, Tensor& out) {
  TORCH_CHECK(steps >= 0, "number of steps must be non-negative");
  if (!out.is_floating_point() || start.isComplex() || end.isComplex())
    throw acl::Unsupported{"aclnnLinspace does not round to integers as ATen does"};
  const Tensor values = empty(steps, out.scalar_type());
  if (steps > 0) ACLNN(Linspace, start.toDouble(), end.toDouble(), steps, values);
  if (out.numel() != steps) out.resize_({steps});
  assign(out, values.view(out.sizes()));
  return out;
}

NPU_KERNEL(eye_m_out)(int64_t rows, int64_t columns, Tensor& out) {
  TORCH_CHECK(rows >= 0, "n must be greater or equal to 0, got ", rows);
  TORCH_CHECK(columns >= 0, "m must be greater or equal to 0, got ", columns);
  fill_with(out.resize_({rows, columns}), 0);
  fill_with(out.diagonal(), 1);
  return out;
}

NPU_PLAIN(eye_out)(int64_t size, Tensor& out) { return at::eye_out(out, size, size); }

NPU_STRUCTURED(cat, cat_out)(const at::ITensorListRef& tensors, int64_t dim, Out out) {
  dim = at::maybe_wrap_dim(dim, out.dim());
  c10::SmallVector<Tensor, 8> parts;
  bool plain = supports(acl::op::Cat, out.scalar_type()) && out.dim() <= static_cast<int64_t>(acl::kMaxRank);
  for (const Tensor& tensor : tensors) {
    if (tensor.numel() == 0) continue;
    parts.push_back(tensor);
    plain &= tensor.scalar_type() == out.scalar_type();
  }
  if (plain) return ACLNN(Cat, at::TensorList(parts), dim, out);
  int64_t start = 0;
  for (const Tensor& part : parts)
    assign(out.narrow(dim, std::exchange(start, start + part.size(dim)), part.size(dim)), part);
}

NPU_STRUCTURED(tril, tril_, tril_out)(In self, int64_t diagonal, Out out) {
  ACLNN(Tril, self, diagonal, out);
}

NPU_STRUCTURED(triu, triu_, triu_out)(In self, int64_t diagonal, Out out) {
  ACLNN(Triu, self, diagonal, out);
}

NPU_KERNEL(flip)(In self, IntArrayRef dims) {
  at::dim_list_to_bitset(dims, self.dim());
  const Tensor out = empty_as(self);
  self.numel() <= 1 || dims.empty() ? assign(out, self) : ACLNN(Flip, self, dims, out);
  return out;
}

// ATen's is made of slices and cat.
NPU_KERNEL(roll)(In self, IntArrayRef shifts, IntArrayRef dims) {
  return at::native::roll(self, shifts, dims);
}

}  // namespace npu
