// FlashAttentionScore in its many versions, and their gradients.
#include "sim/kernels/attention.h"
#include "sim/kernels/dropout.h"
#include "sim/kernels/kernel.h"

using namespace sim;

namespace sim::attention {
namespace {

constexpr int64_t kLanes = 8;  // each statistic of a row is stored this many times

struct FlashArguments {
  In query, key, value, shift, drop_mask, mask;
  OptionalIntArray prefix;
  double scale, keep;
  int64_t before, after, heads;
  Layout layout;
  int64_t inner_precise, mode;
};

// What only some versions take.
struct FlashExtras {
  bool only_packed = false;
  OptionalIntArray q_ends = {}, k_ends = {};
  OptionalText statistics_layout = {};
  OptionalIntArray q_start = {}, k_start = {};
  int64_t shift_type = 1;  // 0 adds the shift after scaling, 1 before
  std::optional<std::pair<int64_t, int64_t>> philox = {};
};

class Flash : FlashArguments, FlashExtras {
 public:
  Flash(const FlashArguments& arguments, const FlashExtras& extras)
      : FlashArguments(arguments), FlashExtras(extras) {
    require(inner_precise >= 0 && inner_precise <= 2, "there is no innerPrecise ", inner_precise);
    require(!given(q_start) && !given(k_start), "the software device does not implement qStartIdxOptional");
    require(mode >= kDefaultMask && mode <= (layout.is_packed() ? kFirstIsBand : kCompressedPrefix) &&
                !(layout.is_packed() && mode == kPrefix),
            "there is no sparseMode ", mode, " for the layout ", layout.letters);
    if (!given(mask)) mode = kWholeMask;  // CANN then computes every score, whatever the mode
    measure();
    layout.is_packed() ? split_packed() : split_padded();
    check_masks();
  }

  Kernel forward(Out max, Out sum, Out out) const {
    require_results(max, sum, out);
    return with_workspace([=, *this] {
      const Tensor all_max = at::zeros(max.shape(), at::kFloat), all_sum = at::zeros_like(all_max);
      for_each_part([&](const Part& part, const Attention& attention) {
        const auto [result, part_max, part_sum] = attention.forward();
        of_queries(part, *out).copy_(result);
        of_statistic(part, all_max).copy_(part_max);
        of_statistic(part, all_sum).copy_(part_sum);
      });
      max.store(all_max);
      sum.store(all_sum);
    });
  }

  Kernel backward(In dy, In max, In sum, In out, Out dq, Out dk, Out dv) const {
    for (const In& saved : {max, sum, out}) {
      if (!saved) refuse(ACLNN_ERR_PARAM_NULLPTR, saved.name(), " is null");
    }
    require(!layout.is_packed() || width_ <= 512, "a head of packed sequences has at most 512 features");
    require_results(max, sum, out);
    require_like(dy, out);
    require_like(dq, query);
    require_like(dk, key);
    require_like(dv, value);
    return with_workspace([=, *this] {
      const Tensor all_max = (*max).contiguous(), all_sum = (*sum).contiguous();
      for_each_part([&](const Part& part, const Attention& attention) {
        const auto [q, k, v] = attention.backward(
            of_queries(part, *dy).to(at::kFloat), of_statistic(part, all_max).narrow(3, 0, 1),
            of_statistic(part, all_sum).narrow(3, 0, 1), of_queries(part, *out).to(at::kFloat));
        of_queries(part, *dq).copy_(q);
        of_keys(part, *dk).copy_(k);
        of_keys(part, *dv).copy_(v);
      });
    });
  }

 private:
  // Sequences with the same lengths and the same band.
  struct Part {
    Range batches, rows, columns;
    Band band;
  };

  Tensor of_queries(const Part& part, const Tensor& t) const {
    return part.rows.of(part.batches.of(layout.ordered(t, heads), 0), 2);
  }
  Tensor of_keys(const Part& part, const Tensor& t) const {
    return part.columns.of(part.batches.of(layout.ordered(t, key_heads_), 0), 2);
  }
  // Whatever their shape says, the statistics of each packed sequence lie head by head unless asked
  // otherwise.
  Tensor of_statistic(const Part& part, const Tensor& t) const {
    if (!layout.is_packed()) return part.batches.of(t, 0);
    if (statistics_layout == "same_as_input") return of_queries(part, t);
    return part.rows.of(t, 0).view({1, heads, part.rows.length, kLanes});
  }
  Shape shape_of_scores(const Part& part) const {
    return {part.batches.length, heads, part.rows.length, part.columns.length};
  }
  int64_t count_scores() const {
    int64_t count = 0;
    for (const Part& part : parts_) count += c10::multiply_integers(shape_of_scores(part));
    return count;
  }

  void measure() {
    const Text& letters = layout.letters;
    require(letters == "TND" || (!only_packed && (letters == "BNSD" || letters == "BSND" ||
                                                  letters == "BSH" || letters == "SBH")),
            "this operator has no layout ", letters);
    require(given(q_ends) == layout.is_packed() && given(k_ends) == layout.is_packed(),
            "sequence lengths go with the layout TND, and with no other");
    require(statistics_layout.value_or("").empty() || statistics_layout == "same_as_input",
            "the layout of the statistics must be empty or same_as_input");
    require(heads >= 1 && heads <= 256, "headNum must be from 1 to 256");
    batch_ = layout.batch(query);
    rows_ = layout.length(query);
    columns_ = layout.length(key);
    width_ = layout.width(query, heads);
    require(width_ >= 1 && width_ <= 768, "a head must have from 1 to 768 features");
    key_heads_ = letters.back() == 'H' ? key.size(-1) / width_ : layout.size(key, 'N');
    require(key_heads_ >= 1 && heads % key_heads_ == 0, "headNum must be a multiple of the heads of key");
    value_width_ = layout.width(value, key_heads_);
    require(value_width_ >= 1 && value_width_ <= width_,
            "the heads of value must be no wider than those of key");
    require(batch_ <= 2 << 20 && std::max(rows_, columns_) <= 1 << 20, "the batch or a sequence is too long");
    require_shape(query, layout.shape(batch_, heads, rows_, width_));
    require_shape(key, layout.shape(batch_, key_heads_, columns_, width_));
    require_shape(value, layout.shape(batch_, key_heads_, columns_, value_width_));
    for (const In& tensor : {key, value}) require_dtype(tensor, query.dtype());
  }

  // Gives each sequence its prefix, if every one has one that reaches its first row's diagonal.
  bool add_prefixes(std::vector<Part> sequences) {
    if (!prefix || prefix->size() != sequences.size()) return false;
    require(std::ssize(sequences) <= (layout.is_packed() ? 1024 : 2048), "there are too many prefixes");
    for (size_t i = 0; Part& part : sequences) {
      part.band = Band::of(mode, before, after, part.rows.length, part.columns.length);
      part.band.prefix = (*prefix)[i++];
      if (part.band.prefix < std::max<int64_t>(part.band.after, 0) || part.band.prefix > part.columns.length)
        return false;
    }
    parts_ = std::move(sequences);
    return true;
  }

  void split_padded() {
    if (mode == kPrefix || mode == kCompressedPrefix) {
      std::vector<Part> sequences;
      for (int64_t b = 0; b < batch_; ++b) sequences.push_back({{b, 1}, {0, rows_}, {0, columns_}, {}});
      if (add_prefixes(std::move(sequences))) return;
      require(mode == kPrefix, "prefixOptional needs a value from Skv - Sq to Skv for each sequence");
      mode = kWholeMask;  // the mask says it all, so CANN only loses a shortcut
    }
    const Band band = Band::of(mode, before, after, rows_, columns_);
    require((mode != kDefaultMask && mode != kBand) ||
                (band.before + band.after >= 0 && -band.before < columns_ && -band.after < rows_),
            "preTokens and nextTokens leave nothing to see");
    parts_.push_back({{0, batch_}, {0, rows_}, {0, columns_}, band});
  }

  void split_packed() {
    require(q_ends->size() == k_ends->size() && q_ends->size() <= 2048,
            "there must be as many sequences of keys as of queries, and at most 2048");
    const std::vector<Range> rows = unpack_sequences(*q_ends), columns = unpack_sequences(*k_ends);
    require(rows.back().end() <= rows_ && columns.back().end() <= columns_,
            "the sequences are longer than query or key");
    const auto is_used = [](const Range& range) { return range.length > 0; };
    const auto first = std::ranges::find_if(rows, is_used) - rows.begin();
    const auto last = rows.rend() - std::find_if(rows.rbegin(), rows.rend(), is_used) - 1;
    for (int64_t i = 0; i < std::ssize(rows); ++i) {
      const int64_t height = rows[i].length, width = columns[i].length;
      const int64_t own = mode == kLastIsBand    ? (i == last ? kBand : kBottomRightCausal)
                          : mode == kFirstIsBand ? (i == first ? kBand : kTopLeftCausal)
                                                 : static_cast<SparseMode>(mode);
      const Band band = Band::of(own, before, after, height, width);
      parts_.push_back({{0, 1}, rows[i], columns[i], band});
      if (height == 0 || width == 0 || mode == kCompressedPrefix) continue;
      require(band.after >= 0 && band.before + band.after >= 0 && width + band.before >= height &&
                  (own != kBand || before >= (mode == kBand ? 0 : width)) &&
                  (mode != kLastIsBand || after <= 0),
              "sparseMode, preTokens and nextTokens leave a row of sequence ", i, " nothing to see");
    }
    require(mode != kCompressedPrefix || add_prefixes(parts_),
            "prefixOptional needs a value from Skv - Sq to Skv for each sequence");
  }

  bool is_compressed() const { return mode >= kTopLeftCausal && mode != kPrefix; }

  void check_masks() {
    require(keep > 0 && keep <= 1, "keepProb must be in (0, 1]");
    require(keep == 1 || (philox && !given(drop_mask)) ||
                (drop_mask ? drop_mask.numel() * 8 : 0) >= count_scores(),
            "with keepProb below 1, dropMaskOptional needs a bit for each score");
    require(shift_type == 1 || (shift_type == 0 && given(shift)),
            "the software device has pseType 0 and 1, and without a shift CANN has only 1");
    const Shape all{batch_, heads, rows_, columns_};
    if (given(shift)) {
      require(!layout.is_packed(), "the software device does not implement ", shift.name(), " with TND");
      require_dtype(shift, query.dtype());
      require_shape_among(shift, {all, {batch_, heads, 1, columns_}, {1, heads, rows_, columns_}});
    }
    for (const Part& part : parts_) {
      most_rows_ = std::max(most_rows_, part.rows.length);
      most_columns_ = std::max(most_columns_, part.columns.length);
    }
    if (!given(mask)) return;
    if (is_compressed()) {
      require_shape(mask, {mode == kCompressedPrefix ? kTriangle * 3 / 2 : kTriangle, kTriangle});
    } else if (layout.is_packed()) {
      require_shape(mask, {most_rows_, most_columns_});
    } else if (mode == kPrefix && batch_ != 1) {
      require_shape_among(mask, {all, {batch_, 1, rows_, columns_}});
    } else {
      require_shape_among(mask,
                          {all, {batch_, 1, rows_, columns_}, {1, 1, rows_, columns_}, {rows_, columns_}});
    }
  }

  void require_results(const In& max, const In& sum, const In& out) const {
    const Layout statistics{layout.is_packed() ? "TND" : "BNSD"};
    for (const In& statistic : {max, sum})
      require_shape(statistic, statistics.shape(batch_, heads, rows_, kLanes));
    require_shape(out, layout.shape(batch_, heads, rows_, value_width_));
    require_dtype(out, query.dtype());
  }

  // CANN makes a contiguous copy of a mask there, so a client that broadcasts one pays for all of it.
  Kernel with_workspace(Kernel kernel) const {
    kernel = std::move(kernel).with_workspace();
    for (const In& tensor : {shift, mask}) {
      if (given(tensor) && !tensor.is_contiguous())
        kernel.workspace += tensor.numel() * c10::elementSize(tensor.dtype());
    }
    return kernel;
  }

  void check_compressed_mask() const {
    check_triangle(*mask, most_rows_, most_columns_);
    if (mode != kCompressedPrefix) return;
    const Tensor below = (*mask).slice(0, kTriangle).view(at::kByte);
    TORCH_CHECK(
        below.ne(0).eq(at::arange(kTriangle).ge(kTriangle / 2)).all().item<bool>(),
        "with sparseMode 6, the last 1024 rows of attenMaskOptional must be 1 in their right half only");
  }

  void for_each_part(c10::function_ref<void(const Part&, const Attention&)> visit) const {
    if (is_compressed()) check_compressed_mask();
    const Tensor kept = keep == 1 ? Tensor()
                        : given(drop_mask) || !philox
                            ? unpack_kept(*drop_mask, count_scores())
                            : draw_kept(count_scores(), 1 - keep, philox->first, philox->second);
    Range bits{0, 0};
    for (const Part& part : parts_) {
      const Shape shape = shape_of_scores(part);
      const auto own = [&](const Tensor& t) {
        return t.dim() == 4 && t.size(0) > 1 ? part.batches.of(t, 0) : t;
      };
      Attention attention{of_queries(part, *query).to(at::kFloat),
                          of_keys(part, *key).to(at::kFloat),
                          of_keys(part, *value).to(at::kFloat),
                          scale,
                          part.band,
                          inner_precise == 2};
      if (given(mask) && !is_compressed()) {
        const Tensor hidden = own(*mask).slice(-2, 0, shape[2]).slice(-1, 0, shape[3]).to(at::kBool);
        check_agreement(hidden, part.band);
        attention.hidden = hidden.expand(shape);
      }
      if (given(shift)) attention.shift = own(*shift).expand(shape);
      attention.shift_scale = shift_type == 1 ? scale : 1;
      bits = {bits.end(), c10::multiply_integers(shape)};
      if (kept.defined()) attention.kept = bits.of(kept, 0).view(shape);
      attention.keep = keep;
      visit(part, attention);
    }
  }

  int64_t batch_, key_heads_, rows_, columns_, width_, value_width_, most_rows_ = 0, most_columns_ = 0;
  std::vector<Part> parts_;
};

}  // namespace
}  // namespace sim::attention

// The runs of parameters that the versions share. CANN reserves paddingMask, softmaxOut, softmaxIn and
// dpseOut, and neither reads nor writes them.
#define MASKS OptionalIn shift, OptionalIn drop_mask, OptionalIn /*padding_mask*/, OptionalIn mask
#define INPUTS In query, In key, In value, MASKS
#define GRAD_INPUTS                                                                                 \
  In query, In key, In value, In dy, MASKS, OptionalIn max, OptionalIn sum, OptionalIn /*softmax*/, \
      OptionalIn out
#define ROPES_AND_SCALES \
  OptionalIn query_rope, OptionalIn key_rope, OptionalIn q_scale, OptionalIn k_scale, OptionalIn v_scale
#define PREFIX OptionalIntArray prefix
#define ENDS OptionalIntArray q_ends, OptionalIntArray k_ends
#define STARTS OptionalIntArray q_start, OptionalIntArray k_start
#define SETTINGS double scale, double keep, int64_t before, int64_t after, int64_t heads, Text layout
#define MODES int64_t precise, int64_t mode
#define OUTPUTS Out max, Out sum, OptionalOut /*softmax*/, Out out
#define GRAD_OUTPUTS Out dq, Out dk, Out dv, OptionalOut /*dshift*/

// Both take the members of FlashExtras.
#define FLASH(...)             \
  attention::Flash({query,     \
                    key,       \
                    value,     \
                    shift,     \
                    drop_mask, \
                    mask,      \
                    prefix,    \
                    scale,     \
                    keep,      \
                    before,    \
                    after,     \
                    heads,     \
                    {layout},  \
                    precise,   \
                    mode},     \
                   {__VA_ARGS__})
#define FORWARD(...) FLASH(__VA_ARGS__).forward(max, sum, out)
#define BACKWARD(...) FLASH(__VA_ARGS__).backward(dy, max, sum, out, dq, dk, dv)

SIM_KERNEL(FlashAttentionScore, INPUTS, PREFIX, SETTINGS, MODES, OUTPUTS) { return FORWARD(); }

SIM_KERNEL(FlashAttentionScoreGrad, GRAD_INPUTS, PREFIX, SETTINGS, MODES, GRAD_OUTPUTS) { return BACKWARD(); }

SIM_KERNEL(FlashAttentionScoreV2, INPUTS, PREFIX, STARTS, SETTINGS, MODES, int64_t shift_type, OUTPUTS) {
  return FORWARD(.q_start = q_start, .k_start = k_start, .shift_type = shift_type);
}

SIM_KERNEL(FlashAttentionScoreGradV2, GRAD_INPUTS, PREFIX, STARTS, SETTINGS, MODES, int64_t shift_type,
           GRAD_OUTPUTS) {
  return BACKWARD(.q_start = q_start, .k_start = k_start, .shift_type = shift_type);
}

SIM_KERNEL(FlashAttentionVarLenScore, INPUTS, PREFIX, ENDS, SETTINGS, MODES, OUTPUTS) {
  return FORWARD(true, q_ends, k_ends);
}

SIM_KERNEL(FlashAttentionUnpaddingScoreGrad, GRAD_INPUTS, PREFIX, ENDS, SETTINGS, MODES, GRAD_OUTPUTS) {
  return BACKWARD(true, q_ends, k_ends);
}

SIM_KERNEL(FlashAttentionVarLenScoreV4, INPUTS, PREFIX, ENDS, SETTINGS, MODES, OptionalText statistics,
           OUTPUTS) {
  return FORWARD(true, q_ends, k_ends, statistics);
}

SIM_KERNEL(FlashAttentionUnpaddingScoreGradV4, GRAD_INPUTS, PREFIX, ENDS, SETTINGS, MODES, GRAD_OUTPUTS,
           OptionalText statistics) {
  return BACKWARD(true, q_ends, k_ends, statistics);
}

// outDtype concerns only quantized inputs, which are refused.
SIM_KERNEL(FlashAttentionScoreV4, INPUTS, ROPES_AND_SCALES, OptionalIn sink, PREFIX, ENDS, STARTS, SETTINGS,
           MODES, int64_t /*out_dtype*/, int64_t shift_type, OptionalText statistics, int64_t seed,
           int64_t offset, OUTPUTS) {
  attention::require_absent({query_rope, key_rope, q_scale, k_scale, v_scale, sink});
  return FORWARD(false, q_ends, k_ends, statistics, q_start, k_start, shift_type, std::pair(seed, offset));
}

SIM_KERNEL(FlashAttentionScoreGradV4, GRAD_INPUTS, OptionalIn sink, ROPES_AND_SCALES, OptionalIn dy_scale,
           OptionalIn out_scale, PREFIX, ENDS, STARTS, SETTINGS, OptionalText statistics, MODES,
           int64_t shift_type, int64_t seed, int64_t offset, int64_t /*out_dtype*/, Out dq, Out dk, Out dv,
           OptionalOut dq_rope, OptionalOut dk_rope, OptionalOut /*dshift*/, OptionalOut dsink) {
  attention::require_absent(
      {sink, query_rope, key_rope, q_scale, k_scale, v_scale, dy_scale, out_scale, dq_rope, dk_rope, dsink});
  return BACKWARD(false, q_ends, k_ends, statistics, q_start, k_start, shift_type, std::pair(seed, offset));
}

#undef MASKS
#undef INPUTS
#undef GRAD_INPUTS
#undef ROPES_AND_SCALES
#undef PREFIX
#undef ENDS
#undef STARTS
#undef SETTINGS
#undef MODES
#undef OUTPUTS
#undef GRAD_OUTPUTS
#undef FLASH
#undef FORWARD
#undef BACKWARD
