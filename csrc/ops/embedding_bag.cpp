// Sums, means and maxima of bags of embeddings, and limits on the norms of rows.
#include "ops/structured.h"

namespace npu {
namespace {

constexpr int64_t kSumOfBag = 0, kMaxOfBag = 2;

std::tuple<Tensor, Tensor, Tensor, Tensor> pool_bags(In weight, In indices, In offsets, bool /*by_frequency*/,
                                                     int64_t mode, bool /*sparse*/, OptionalIn sample_weights,
                                                     bool has_last_offset, int64_t padding) {
  TORCH_CHECK(indices.dim() == 1 || indices.dim() == 2,
              "input has to be a 1D or 2D Tensor, but got Tensor of dimension ", indices.dim());
  TORCH_CHECK(offsets.dim() == 1, "offsets has to be a 1D Tensor, but got Tensor of dimension ",
              offsets.dim());
  TORCH_CHECK(weight.dim() == 2, "weight has to be a 2D Tensor, but got Tensor of dimension ", weight.dim());
  const ScalarType dtype = weight.scalar_type();
  const ScalarType index = c10::promoteTypes(indices.scalar_type(), offsets.scalar_type());
  TORCH_CHECK(index == at::kInt || index == at::kLong, "embedding_bag takes int32 or int64 indices, not ",
              index);
  TORCH_CHECK(!has_last_offset || offsets.numel() > 0,
              "include_last_offset: number of offset should be at least 1");
  if (is_given(sample_weights)) {
    TORCH_CHECK(mode == kSumOfBag, "embedding_bag: per_sample_weights only supported with mode='sum'");
    TORCH_CHECK(
        sample_weights->scalar_type() == dtype && sample_weights->sizes() == IntArrayRef(indices.numel()),
        "embedding_bag: expected per_sample_weights to have the dtype of weight and a value for each index");
  }
  if (!supports(acl::op::EmbeddingBag, dtype)) acl::op::EmbeddingBag.refuse();

  const int64_t bags = offsets.numel() - has_last_offset;
  const bool newer = acl::soc_family() == acl::k950;
  const Tensor out = empty({bags, weight.size(1)}, dtype), bag_of = empty(indices.numel(), index);
  const Tensor sizes = empty(newer ? offsets.numel() : bags, index);
  const Tensor winners = mode == kMaxOfBag ? empty(out.sizes(), index) : empty(newer ? 0 : bags, index);
  if (weight.numel() == 0 || indices.numel() == 0 || bags == 0) {
    for (In result : {out, bag_of, sizes, winners}) fill_with(result, 0);
  } else {
    // CANN takes neither flag, and only the backward pass depends on them.
    ACLNN(EmbeddingBag, weight, cast(indices.reshape(-1), index), cast(offsets, index), false, mode, false,
          sample_weights, has_last_offset, padding, out, bag_of, sizes, winners);
  }
  return {out, bag_of, sizes, winners};
}

}  // namespace

[[maybe_unused]] static const bool bags_registered =
    detail::add_kernel({at::_ops::_embedding_bag::name, ""}, pool_bags) &&
    detail::add_kernel({at::_ops::_embedding_bag_forward_only::name, ""}, pool_bags);

NPU_KERNEL(embedding_renorm_)(Tensor& self, In indices, double max_norm, double order) {
  TORCH_CHECK(self.dim() == 2, "embedding_renorm_ expects a 2-dimensional weight, but got ", self.dim());
  TORCH_CHECK(indices.scalar_type() == at::kInt || indices.scalar_type() == at::kLong,
              "embedding_renorm_ takes int32 or int64 indices, not ", indices.scalar_type());
  if (order <= 0 || max_norm < 0) throw acl::Unsupported{"CANN limits norms only of positive orders"};
  if (self.numel() > 0 && indices.numel() > 0)
    ACLNN(EmbeddingRenorm, self, on_device(indices, indices.scalar_type()), max_norm, order);
  return self;
}

NPU_STRUCTURED(renorm, renorm_, renorm_out)(In self, const Scalar& order, int64_t dim, const Scalar& max_norm,
                                            Out out) {
  ACLNN(Renorm, self, Scalar(order.toDouble()), dim, Scalar(max_norm.toDouble()), out);
}

}  // namespace npu
