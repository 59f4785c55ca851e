// Sorting the tokens of a mixture of experts by expert, and putting them back.
#include "ops/fused.h"

namespace npu {
namespace {

constexpr int64_t kMostChoices = 512;  // of experts for one token

// How many experts each token has.
int64_t choices_of(In indices) {
  only_if((indices.dim() == 1 || indices.dim() == 2) && indices.numel() > 0 &&
          indices.numel() < (1 << 24) - 1);
  const int64_t choices = indices.dim() == 1 ? 1 : indices.size(1);
  only_if(choices <= kMostChoices);
  return choices;
}

// The shape of the tokens once they are put back.
std::array<int64_t, 2> unpermuted_shape(In permuted, In sorted_indices, OptionalIn probs) {
  only_if(permuted.dim() == 2 && permuted.numel() > 0 && sorted_indices.dim() == 1 &&
          sorted_indices.numel() > 0 && holds_indices(sorted_indices));
  if (!is_given(probs)) return {sorted_indices.numel(), permuted.size(1)};
  only_if(probs->dim() == 2 && probs->numel() == sorted_indices.numel() && probs->size(1) <= kMostChoices &&
          supports(acl::op::MoeTokenUnpermute, probs->scalar_type()));
  return {probs->size(0), permuted.size(1)};
}

}  // namespace

NPU_FUSED(TensorPair, npu_moe_token_permute, In tokens, In indices, std::optional<int64_t> num_out_tokens,
          bool padded_mode) {
  choices_of(indices);
  const int64_t all = indices.numel(), limit = num_out_tokens.value_or(0);
  const int64_t rows = limit > 0 ? std::min(limit, all) : all + limit;
  only_if(!padded_mode && tokens.dim() == 2 && tokens.numel() > 0 && tokens.size(0) == indices.size(0) &&
          holds_indices(indices) && rows > 0);
  const Tensor permuted = empty({rows, tokens.size(1)}, tokens.scalar_type()), places = empty(all, at::kInt);
  ACLNN(MoeTokenPermute, dense(tokens), dense(indices), rows, false, permuted, places);
  return {permuted, places};
}

NPU_FUSED(Tensor, _npu_moe_token_permute_backward, In grad, In indices, In sorted_indices) {
  const int64_t choices = choices_of(indices);
  only_if(grad.dim() == 2 && grad.numel() > 0);
  const Tensor out = empty({indices.size(0), grad.size(1)}, grad.scalar_type());
  ACLNN(MoeTokenPermuteGrad, dense(grad), dense(sorted_indices), choices, false, out);
  return out;
}

NPU_FUSED(Tensor, npu_moe_token_unpermute, In permuted, In sorted_indices, OptionalIn probs, bool padded_mode,
          at::OptionalIntArrayRef restore_shape) {
  only_if(!padded_mode && !restore_shape);
  const Tensor out = empty(unpermuted_shape(permuted, sorted_indices, probs), permuted.scalar_type());
  ACLNN(MoeTokenUnpermute, dense(permuted), dense(cast(sorted_indices, at::kInt)), dense_if_given(probs),
        false, nullptr, out);
  return out;
}

NPU_FUSED(TensorPair, _npu_moe_token_unpermute_backward, In grad, In permuted, In sorted_indices,
          OptionalIn probs) {
  // CANN writes only the rows that an index names.
  only_if(grad.sizes() == IntArrayRef(unpermuted_shape(permuted, sorted_indices, probs)) &&
          grad.scalar_type() == permuted.scalar_type() && permuted.size(0) <= sorted_indices.numel());
  const Tensor dpermuted = empty(permuted.sizes(), permuted.scalar_type());
  const Tensor dprobs = is_given(probs) ? empty(probs->sizes(), probs->scalar_type())
                                        : empty({grad.size(0), 1}, grad.scalar_type());
  ACLNN(MoeTokenUnpermuteGrad, dense(permuted), dense(grad), dense(cast(sorted_indices, at::kInt)),
        dense_if_given(probs), false, nullptr, dpermuted, dprobs);
  return {dpermuted, is_given(probs) ? dprobs : empty({0}, grad.scalar_type())};
}

using RoutedTokens = std::tuple<Tensor, Tensor, Tensor, Tensor>;

// Only the modes that CANN's page lists: no row is dropped, and quantization is dynamic.
NPU_FUSED(RoutedTokens, npu_moe_init_routing_v2, In x, In expert_idx, OptionalIn scale, OptionalIn offset,
          int64_t active_num, int64_t /*expert_capacity*/, int64_t experts, int64_t drop_pad_mode,
          int64_t count_type, bool /*wants_counts*/, int64_t quant_mode, IntArrayRef range,
          int64_t row_idx_type, std::optional<int64_t> x_dtype) {
  constexpr int64_t kTotals = 0, kCounts = 1, kPairs = 2;
  const int64_t rows = expert_idx.numel();
  only_if(x.dim() == 2 && x.numel() > 0 && expert_idx.dim() == 2 && expert_idx.size(0) == x.size(0) &&
          rows > 0 && holds_indices(expert_idx) && !is_given(offset) && !x_dtype && drop_pad_mode == 0 &&
          (active_num == -1 || active_num == 0 || active_num >= rows) && count_type >= kTotals &&
          count_type <= kPairs && (quant_mode == -1 || (quant_mode == 1 && x.is_floating_point())) &&
          (row_idx_type == 0 || row_idx_type == 1) && (range.empty() || range.size() == 2));
  const int64_t first = range.empty() ? 0 : range[0], end = range.empty() ? experts : range[1];
  only_if(0 <= first && first < end && end <= experts && experts <= (count_type == kPairs ? 5120 : 10240));
  Tensor scales;
  if (is_given(scale)) {
    const std::array each{end - first, x.size(1)}, shared{int64_t{1}, x.size(1)};
    only_if(scale->scalar_type() == at::kFloat &&
            (quant_mode == 1 ? scale->sizes() == IntArrayRef(each) || scale->sizes() == IntArrayRef(shared)
                             : scale->sizes() == IntArrayRef(x.size(0)) && x.is_floating_point()));
    scales = dense(quant_mode == 1 ? scale->expand(each) : *scale);
  }
  const Tensor expanded = empty({rows, x.size(1)}, quant_mode == 1 ? at::kChar : x.scalar_type());
  const Tensor places = empty(rows, at::kInt), expanded_scale = empty(rows, at::kFloat);
  const Tensor counts = count_type == kPairs ? empty({experts, 2}, at::kLong) : empty(end - first, at::kLong);
  ACLNN(MoeInitRoutingV3, dense(x), dense(cast(expert_idx, at::kInt)), scales, nullptr, rows, 0, experts, 0,
        count_type == kPairs ? kPairs : kCounts, true, quant_mode, IntArrayRef({first, end}), row_idx_type,
        expanded, places, counts, expanded_scale);
  return {expanded, places, count_type == kTotals ? counts.cumsum(0) : counts, expanded_scale};
}

}  // namespace npu
