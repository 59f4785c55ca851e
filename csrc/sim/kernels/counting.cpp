// Searching, counting, and finding what is distinct.
#include "sim/kernels/kernel.h"

using namespace sim;

namespace {

// `find` gives the values, where each input went, and the counts.
Kernel distinct(In self, bool inverse_wanted, bool counts_wanted, Out values, Out inverse, Out counts,
                std::function<std::tuple<Tensor, Tensor, Tensor>(const Tensor&)> find) {
  require_dtype(values, self.dtype());
  require_dtype(counts, inverse.dtype());
  require(values.numel() >= self.numel(), "valueOut must have room for every element");
  return Kernel([=] {
           const auto [found, places, repeats] = find(*self);
           values.store_with_shape(found);
           if (inverse_wanted) inverse.store_with_shape(places);
           if (counts_wanted) counts.store_with_shape(repeats);
         })
      .with_workspace()
      .unrepeatable();
}

}  // namespace

SIM_KERNEL(Unique2, In self, bool /*sorted*/, bool inverse_wanted, bool counts_wanted, Out values,
           Out inverse, Out counts) {
  require(self.is_contiguous(), "self must be contiguous");
  if (inverse_wanted) require_shape(inverse, self.shape());
  if (counts_wanted) require_shape(counts, values.shape());
  return distinct(self, inverse_wanted, counts_wanted, values, inverse, counts,
                  [](const Tensor& x) { return at::_unique2(x, true, true, true); });
}

SIM_KERNEL(UniqueDim, In self, bool /*sorted*/, bool inverse_wanted, int64_t dim, Out values, Out inverse,
           Out counts) {
  wrap_dim(dim, self);
  return distinct(self, inverse_wanted, true, values, inverse, counts,
                  [=](const Tensor& x) { return at::unique_dim(x, dim, true, true, true); });
}

SIM_KERNEL(UniqueConsecutive, In self, bool inverse_wanted, bool counts_wanted, int64_t dim, Out values,
           Out inverse, Out counts) {
  constexpr int64_t kFlattened = 1000;
  require(config().soc.family != k950 || (!inverse_wanted && dim == kFlattened), config().soc.name,
          " takes neither returnInverse nor a dim");
  const std::optional<int64_t> along = dim == kFlattened ? std::nullopt : std::optional(wrap_dim(dim, self));
  return distinct(self, inverse_wanted, counts_wanted, values, inverse, counts,
                  [=](const Tensor& x) { return at::unique_consecutive(x, true, true, along); });
}

SIM_KERNEL(SearchSorted, In sequence, In self, bool narrow, bool right, OptionalIn sorter, Out out) {
  require_shape(out, self.shape());
  require_dtype(out, narrow ? at::kInt : at::kLong);
  require_shape(sorter, sequence.shape());
  const auto leading = [](const In& tensor) {
    return tensor.shape().slice(0, std::max<int64_t>(tensor.rank() - 1, 0));
  };
  require(sequence.rank() <= 1 || leading(sequence) == leading(self),
          "sortedSequence and self differ before their last dimension");
  return [=, dtype = promoted({sequence, self})] {
    out.store(at::searchsorted(sequence.as(dtype).contiguous(), self.as(dtype).contiguous(), narrow, right,
                               {}, sorter ? (*sorter).contiguous() : Tensor()));
  };
}

SIM_KERNEL(Bincount, In self, OptionalIn weights, int64_t least_length, Out out) {
  require(self.rank() == 1 && out.rank() == 1 && out.numel() >= least_length,
          "self and out must be vectors, out of at least minlength elements");
  require_shape(weights, self.shape());
  return [=] {
    check_indices(*self, 0, out.numel());
    out.store(at::bincount(*self, *weights, out.numel()));
  };
}

SIM_KERNEL(Histc, In self, int64_t bins, Scalar min, Scalar max, Out out) {
  require(bins > 0 && min.toDouble() <= max.toDouble(), "bins must be positive, and min at most max");
  require_shape(out, bins);
  return [=] { out.store(at::histc(self.as(at::kFloat), bins, min, max)); };
}
