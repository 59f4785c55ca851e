// Sorting, searching and counting.
#include <ATen/native/BucketizationUtils.h>
#include <ATen/native/Resize.h>

#include "ops/structured.h"

namespace npu {
namespace {

using Distinct = std::tuple<Tensor, Tensor, Tensor>;  // values, where each input went, and counts

// Compares with a bounded number of test elements at a time, so that memory does not grow with their product.
void is_in(In elements, In tests, bool invert, Out out) {
  const ScalarType dtype = at::result_type(elements, tests);
  const Tensor column = cast(on_device(elements, dtype), dtype).unsqueeze(-1),
               row = cast(on_device(tests, dtype), dtype).reshape(-1);
  Tensor found = full(out.sizes(), false, at::kBool);
  for (const Tensor& some : row.split(std::max<int64_t>((1 << 24) / out.numel(), 1)))
    found.logical_or_(column.eq(some).any(-1));
  assign(out, invert ? found.logical_not_() : found);
}

// `start(self, values, inverse, counts)` plans an operator that fills as much of them as it needs, and
// afterwards reports the shape of its values. CANN tells 0.0 from -0.0, and torch does not.
Distinct distinct(In self, std::optional<int64_t> dim, bool inverse_wanted, bool counts_wanted,
                  c10::function_ref<std::unique_ptr<acl::Launch>(In, Out, Out, Out)> start) {
  if (self.numel() == 0) {
    TORCH_CHECK(!dim || (self.size(*dim) == 0 && std::ranges::count(self.sizes(), 0) == 1),
                "There are 0 sized dimensions, and they aren't selected, so unique cannot be applied");
    return {dim ? empty_as(self) : empty(0, self.scalar_type()),
            inverse_wanted && !dim ? empty_as(self, at::kLong) : empty(0, at::kLong), empty(0, at::kLong)};
  }
  const Tensor input = dim ? self : self.reshape(-1);
  const int64_t length = input.size(dim.value_or(0));
  const Tensor values = empty(input.sizes(), self.scalar_type());
  const Tensor inverse = empty(length, at::kLong), counts = empty(length, at::kLong);
  const std::vector<int64_t> shape =
      run_for_shape(start(dense(input.is_floating_point() ? input + 0 : input), values, inverse, counts), 1);
  return {values.view(-1).narrow(0, 0, c10::multiply_integers(shape)).view(shape).clone(),
          !inverse_wanted ? empty(0, at::kLong)
          : dim           ? inverse
                          : inverse.view(self.sizes()),
          counts.narrow(0, 0, counts_wanted ? shape.at(dim.value_or(0)) : 0).clone()};
}

}  // namespace

NPU_STRUCTURED(sort_stable, sort_values_stable)(In self, std::optional<bool> stable, int64_t dim,
                                                bool descending, Out values, Out indices) {
  if (self.dim() > 0) return ACLNN(Sort, self, stable.value_or(false), dim, descending, values, indices);
  assign(values, self);
  fill_with(indices, 0);
}

NPU_STRUCTURED(topk, topk_values)(In self, int64_t k, int64_t dim, bool largest, bool sorted, Out values,
                                  Out indices) {
  if (self.dim() > 0) {
    const bool widens = self.scalar_type() == at::kFloat && !supports(acl::op::Topk, at::kFloat);
    const ScalarType dtype = widens ? at::kDouble : self.scalar_type();
    return into(values, dtype,
                [&](Out out) { ACLNN(Topk, cast(self, dtype), k, dim, largest, sorted, out, indices); });
  }
  assign(values, self);
  fill_with(indices, 0);
}

NPU_STRUCTURED(isin_Tensor_Tensor, isin_Tensor_Tensor_out)(In elements, In tests, bool /*assume_unique*/,
                                                           bool invert, Out out) {
  is_in(elements, tests, invert, out);
}

NPU_STRUCTURED(isin_Tensor_Scalar, isin_Tensor_Scalar_out)(In elements, const Scalar& test,
                                                           bool /*assume_unique*/, bool invert, Out out) {
  assign(out, invert ? elements.ne(test) : elements.eq(test));
}

NPU_KERNEL(kthvalue_values)(In self, int64_t k, int64_t dim, bool keepdim, Tensor& values, Tensor& indices) {
  dim = at::maybe_wrap_dim(dim, self.dim());
  const Tensor rows = self.dim() == 0 ? self.view({1}) : self;
  TORCH_CHECK_INDEX(rows.size(dim) > 0, "kthvalue(): Expected reduction dim ", dim,
                    " to have non-zero size.");
  TORCH_CHECK(k >= 1 && k <= rows.size(dim), "kthvalue(): selected number k out of range for dimension ",
              dim);
  TORCH_CHECK(values.scalar_type() == self.scalar_type() && indices.scalar_type() == at::kLong,
              "kthvalue(): expected outputs of dtypes ", self.scalar_type(), " and Long");
  at::assert_no_overlap(self, values);
  std::vector<int64_t> shape = self.sizes().vec();
  if (self.dim() > 0) keepdim ? void(shape[dim] = 1) : void(shape.erase(shape.begin() + dim));
  for (Out out : {values, indices}) at::native::resize_output(out, shape);
  const auto kept = [&](Out out) { return out.dim() < rows.dim() ? out.unsqueeze(dim) : out; };
  if (self.numel() > 0) ACLNN(Kthvalue, rows, k, dim, true, kept(values), kept(indices));
  return {values, indices};
}

// Like CUDA's, these two always sort.
NPU_KERNEL(_unique2)(In self, bool /*sorted*/, bool inverse_wanted, bool counts_wanted) {
  return distinct(self, {}, inverse_wanted || counts_wanted, counts_wanted,
                  [&](In input, Out values, Out inverse, Out counts) {
                    return plan(acl::op::Unique2, input, true, true, counts_wanted, values, inverse, counts);
                  });
}

NPU_KERNEL(unique_dim)(In self, int64_t dim, bool /*sorted*/, bool, bool) {
  TORCH_CHECK_INDEX(self.dim() > 0, "Dimension specified as ", dim, " but tensor has no dimensions");
  dim = at::maybe_wrap_dim(dim, self.dim());
  return distinct(self, dim, true, true, [&](In input, Out values, Out inverse, Out counts) {
    return plan(acl::op::UniqueDim, input, true, true, dim, values, inverse, counts);
  });
}

NPU_KERNEL(unique_consecutive)(In self, bool inverse_wanted, bool counts_wanted, std::optional<int64_t> dim) {
  if (dim) dim = at::maybe_wrap_dim(*dim, self.dim());
  if (self.dim() <= 1) dim.reset();
  inverse_wanted |= dim.has_value(), counts_wanted |= dim.has_value();
  return distinct(self, dim, inverse_wanted, counts_wanted,
                  [&](In input, Out values, Out inverse, Out counts) {
                    return plan(acl::op::UniqueConsecutive, input, inverse_wanted, counts_wanted,
                                dim.value_or(0), values, inverse, counts);
                  });
}

NPU_KERNEL(searchsorted_Tensor)(In sequence, In self, bool narrow, bool right,
                                std::optional<std::string_view> side, OptionalIn sorter) {
  const Tensor out = empty(self.sizes(), narrow ? at::kInt : at::kLong),
               values = on_device(self, self.scalar_type());
  at::native::searchsorted_pre_check(sequence, values, out, narrow, right, side, sorter.value_or(Tensor()));
  if (sequence.numel() == 0 || out.numel() == 0) return out.zero_();
  ScalarType dtype = at::result_type(sequence, self);
  if (dtype == at::kBFloat16) dtype = at::kFloat;
  ACLNN(SearchSorted, cast(sequence, dtype), cast(values, dtype), narrow, right || side == "right", sorter,
        out);
  return out;
}

NPU_KERNEL(bincount)(In self, OptionalIn weights, int64_t least_length) {
  TORCH_CHECK(least_length >= 0, "minlength should be >= 0");
  if (self.dim() == 1 && self.numel() == 0) return full(least_length, 0, at::kLong);
  if (!supports(acl::op::Bincount, self.scalar_type())) acl::op::Bincount.refuse();
  const Tensor range = self.dim() == 1 ? at::stack({self.amin(), self.amax()}).cpu() : Tensor();
  TORCH_CHECK(range.defined() && range[0].item<int64_t>() >= 0,
              "bincount only supports 1-d non-negative integral inputs.");
  TORCH_CHECK(!is_given(weights) || weights->sizes() == self.sizes(),
              "weights should be 1-d and have the same length as input");
  TORCH_CHECK(range[1].item<int64_t>() < INT64_MAX, "maximum value of input overflowed");
  const ScalarType dtype = !is_given(weights)                     ? at::kLong
                           : weights->scalar_type() == at::kFloat ? at::kFloat
                                                                  : at::kDouble;
  const Tensor out = empty(std::max(range[1].item<int64_t>() + 1, least_length), dtype);
  ACLNN(Bincount, self, cast(weights.value_or(Tensor()), dtype), least_length, out);
  return out;
}

NPU_KERNEL(histc)(In self, int64_t bins, const Scalar& min, const Scalar& max) {
  const double low = min.toDouble(), high = max.toDouble();
  TORCH_CHECK(bins > 0, "bins must be > 0, but got ", bins, " for dimension 0");
  TORCH_CHECK(std::isfinite(low) && std::isfinite(high), "torch.histc: range of [", low, ", ", high,
              "] is not finite");
  TORCH_CHECK(low <= high, "torch.histc: max must be larger than min");
  const Tensor out = empty(bins, self.scalar_type());
  if (self.numel() == 0) return out.zero_();
  // Half precision cannot count far.
  const ScalarType dtype = at::isReducedFloatingType(self.scalar_type()) ? at::kFloat : self.scalar_type();
  into(out, dtype, [&](Out result) { ACLNN(Histc, cast(self, dtype), bins, min, max, result); });
  return out;
}

}  // namespace npu
