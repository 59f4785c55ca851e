// Bags of embeddings, and limits on the norms of rows.
#include "sim/kernels/uses.h"

using namespace sim;

SIM_KERNEL(EmbeddingBag, In weight, In indices, In offsets, bool by_frequency, int64_t mode, bool sparse,
           OptionalIn sample_weights, bool has_last_offset, int64_t padding, Out out, Out bag_of, Out sizes,
           Out winners) {
  use_as(Use::kPick, weight);
  const bool newer = config().soc.family == k950, is_sum = mode == 0, is_max = mode != 0 && mode != 1;
  const int64_t bags = offsets.numel() - has_last_offset;
  require(!by_frequency && !sparse, "scaleGradByFreq and sparse must be false");
  require(indices.rank() <= 1, "the software device takes only indices of 1 dimension");
  require(!sample_weights || is_sum, "perSampleWeights goes only with the sum");
  require_shape(sample_weights, indices.numel());
  require_dtype(sample_weights, weight.dtype());
  require_shape(out, {bags, weight.size(1)});
  require(bag_of.numel() == 0 || bag_of.numel() == indices.numel(), "offset2bag must be as long as indices");
  require_shape(sizes, newer ? offsets.numel() : bags);
  if (is_max) require_shape(winners, out.shape());
  if (!is_max && !newer) require_shape(winners, bags);
  return [=] {
    if (weight.numel() == 0 || indices.numel() == 0 || bags == 0) return;
    const Tensor rows = indices.as(at::kLong).reshape(-1);
    // The last bag runs to the end of the indices, whatever the last offset says.
    const Tensor starts = offsets.as(at::kLong).reshape(-1).narrow(0, 0, bags).contiguous();
    check_indices(rows, 0, weight.size(0));
    check_indices(starts, 0, rows.numel() + 1);
    TORCH_CHECK(starts[0].item<int64_t>() == 0 && starts.diff().ge(0).all().item<bool>(),
                "offsets must start at 0 and never fall");
    const auto results =
        at::_embedding_bag(weight.as(at::kFloat), rows.contiguous(), starts.contiguous(), false,
                           is_max ? 2 : mode, false, sample_weights.as(at::kFloat), false, padding);
    const Tensor owners = at::searchsorted(starts, at::arange(rows.numel()), false, /*right=*/true) - 1;
    // Padding is not counted, and for sums nothing is.
    const Tensor counted = is_sum ? at::zeros_like(rows) : rows.ne(padding).to(at::kLong);
    const Tensor counts = at::zeros(sizes.numel(), at::kLong).index_add_(0, owners, counted);
    out.store(std::get<0>(results));
    if (bag_of.numel() > 0) bag_of.store(owners);
    sizes.store(counts);
    if (is_max) winners.store(std::get<3>(results));
    if (!is_max && !newer) winners.store(counts);
  };
}

SIM_KERNEL(EmbeddingRenorm, Out self, In indices, double max_norm, double order) {
  use_as(Use::kPick, self);
  return Kernel([=] {
           const Tensor rows = indices.as(at::kLong).reshape(-1);
           check_indices(rows, 0, self.size(0));
           (*self).index_copy_(0, rows, (*self).index_select(0, rows).renorm(order, 0, max_norm));
         })
      .with_workspace();
}

SIM_KERNEL(Renorm, In self, Scalar order, int64_t dim, Scalar max_norm, Out out) {
  require_like(out, self);
  wrap_dim(dim, self);
  require(order.toDouble() >= 0 && max_norm.toDouble() >= 0, "p and maxNorm must not be negative");
  return [=] { out.store((*self).renorm(order, dim, max_norm)); };
}

SIM_IN_PLACE(Renorm, Scalar, int64_t, Scalar)
