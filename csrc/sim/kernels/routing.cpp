// Sorting the tokens of a mixture of experts by expert, and putting them back.
#include "sim/kernels/kernel.h"
#include "sim/kernels/quantized.h"

using namespace sim;

namespace {

void require_routable(int64_t choices, bool padded) {
  require(!padded, "paddedMode must be false");
  require(choices > 0 && choices <= 512, "topK must be from 1 to 512");
}

// Returns the shape of the tokens once they are put back.
Shape require_unpermutable(const In& permuted, const In& places, const In& probs, bool padded) {
  const int64_t choices = probs ? probs.size(1) : 1;
  require_routable(choices, padded);
  require(!probs || probs.numel() == places.numel(), "probs must have an element for each index");
  return {places.numel() / choices, permuted.size(1)};
}

// CANN's kernels pass over a place beyond the rows, and those that are not `wanted`. A negative one would
// take them outside the tensor.
Tensor placed_rows(const Tensor& rows, const Tensor& places, const Tensor& wanted = {}) {
  const Tensor read = wanted.defined() ? (places < rows.size(0)) & wanted : places < rows.size(0);
  const Tensor safe = places.masked_fill(~read, 0);
  check_indices(safe, 0, rows.size(0));
  return rows.index_select(0, safe).to(at::kFloat).masked_fill_(~read.unsqueeze(1), 0);
}

}  // namespace

SIM_KERNEL(MoeTokenPermute, In tokens, In indices, int64_t limit, bool padded, Out permuted, Out places) {
  const int64_t all = indices.numel(), choices = indices.rank() == 2 ? indices.size(1) : 1;
  require_routable(choices, padded);
  require(tokens.size(0) == indices.size(0), "tokens and indices must have as many rows");
  require(all < 16'777'215, "indices must have fewer than 16777215 elements");
  Shape shape = tokens.dims();
  shape[0] = std::clamp<int64_t>(limit > 0 ? limit : all + limit, 0, all);
  require_shape(permuted, shape);
  require_dtype(permuted, tokens.dtype());
  require_shape(places, all);
  return Kernel([=] {
           const Tensor order = at::argsort((*indices).flatten(), /*stable=*/true, 0);
           permuted.store((*tokens).index_select(0, order.slice(0, 0, shape[0]).floor_divide(choices)));
           places.store(order.argsort());
         })
      .with_workspace();
}

SIM_KERNEL(MoeTokenPermuteGrad, In grad, In places, int64_t choices, bool padded, Out out) {
  require_routable(choices, padded);
  require(places.numel() % choices == 0, "sortedIndices must have numTopk elements for each token");
  require_shape(out, {places.numel() / choices, grad.size(1)});
  require_dtype(out, grad.dtype());
  return [=] { out.store(placed_rows(*grad, *places).unflatten(0, {out.size(0), choices}).sum(1)); };
}

// restoreShapeOptional belongs to paddedMode. The vendor's wheel passes a dummy.
SIM_KERNEL(MoeTokenUnpermute, In permuted, In places, OptionalIn probs, bool padded, OptionalIntArray,
           Out out) {
  require_shape(out, require_unpermutable(permuted, places, probs, padded));
  require_dtype(out, permuted.dtype());
  return [=] {
    if (!probs) return out.store(placed_rows(*permuted, *places));
    const Tensor rows = placed_rows(*permuted, *places, (*probs).flatten() != 0);
    out.store(rows.unflatten(0, probs.shape()).mul_((*probs).unsqueeze(2)).sum(1));
  };
}

SIM_KERNEL(MoeTokenUnpermuteGrad, In permuted, In grad, In places, OptionalIn probs, bool padded,
           OptionalIntArray, Out dpermuted, Out dprobs) {
  require_shape(grad, require_unpermutable(permuted, places, probs, padded));
  require_dtype(grad, permuted.dtype());
  require_like(dpermuted, permuted);
  if (probs) require_like(dprobs, probs);
  return [=] {
    const Tensor rows = placed_rows(*permuted, *places), kept = *places < permuted.size(0);
    Tensor spread = grad.as(at::kFloat);
    if (probs) {
      dprobs.store((rows.unflatten(0, probs.shape()) * spread.unsqueeze(1)).sum(2));
      spread = (spread.unsqueeze(1) * (*probs).unsqueeze(2)).flatten(0, 1);
    }
    // Written and not added, so rows that no index names are left as they were.
    (*dpermuted).index_copy_(0, (*places).index({kept}).to(at::kLong), spread.index({kept}).to(grad.dtype()));
  };
}

SIM_KERNEL(MoeInitRoutingV3, In x, In expert_idx, OptionalIn scale, OptionalIn offset, int64_t active,
           int64_t /*capacity*/, int64_t experts, int64_t drop_pad, int64_t count_type, bool wants_counts,
           int64_t quant_mode, IntArray range, int64_t row_idx_type, Out expanded, Out places, Out counts,
           Out expanded_scale) {
  const int64_t rows = expert_idx.numel();
  const bool pairs = count_type == 2, quantizes = quant_mode == 1;
  require(x.size(0) == expert_idx.size(0), "x and expertIdx must have as many rows");
  require(active == -1 || active == rows, "activeNum must be -1 or NUM_ROWS * K");
  require(drop_pad == 0, "dropPadMode must be 0");
  require(wants_counts && (count_type == 1 || pairs),
          "expertTokensNumFlag must be true, and expertTokensNumType 1 or 2");
  require((quant_mode == -1 || quantizes) && !offset, "quantMode must be -1 or 1, without an offset");
  require(row_idx_type == 0 || row_idx_type == 1, "rowIdxType must be 0 or 1");
  require(range.size() == 2 && 0 <= range[0] && range[0] < range[1] && range[1] <= experts &&
              experts <= (pairs ? 5120 : 10240),
          "activeExpertRangeOptional must be a range within expertNum, and that within its limit");
  const int64_t first = range[0], span = range[1] - first;
  require_shape(scale, quantizes ? Shape{span, x.size(1)} : Shape{x.size(0)});
  require_shape(expanded, {rows, x.size(1)});
  require_dtype(expanded, quantizes ? at::kChar : x.dtype());
  require_shape(places, rows);
  require_shape(counts, pairs ? Shape{experts, 2} : Shape{span});
  require_shape(expanded_scale, rows);
  // What belongs to the experts outside the range is left as it was.
  return Kernel([=] {
           const Tensor local = (*expert_idx).flatten() - first;
           const Tensor kept = ((local >= 0) & (local < span)).nonzero().flatten();
           const auto [owners, by_expert] = local.index_select(0, kept).sort(/*stable=*/true, 0, false);
           const Tensor order = kept.index_select(0, by_expert),
                        sources = order.floor_divide(expert_idx.size(1));
           const auto store_front = [](const Out& out, const Tensor& values) {
             (*out).narrow(0, 0, values.size(0)).copy_(values);
           };

           const Tensor tokens = (*x).index_select(0, sources);
           if (quantizes) {
             const auto [values, scales] = quantized_rows(
                 scale ? tokens * (*scale).index_select(0, owners) : tokens.to(at::kFloat), 127);
             store_front(expanded, values);
             store_front(expanded_scale, scales.flatten());
           } else {
             store_front(expanded, tokens);
             if (scale) store_front(expanded_scale, (*scale).index_select(0, sources));
           }

           if (row_idx_type == 1) {
             store_front(places, order);
           } else {
             (*places).fill_(-1).index_copy_(0, order, at::arange(order.size(0), at::dtype(at::kInt)));
           }

           const Tensor each = at::bincount(owners, {}, span), busy = each.nonzero().flatten();
           if (!pairs) return counts.store(each);
           store_front(counts, at::stack({busy + first, each.index_select(0, busy)}, 1));
           if (busy.size(0) < experts) (*counts).select(0, busy.size(0)).zero_();
         })
      .with_workspace();
}
