// Attention and rotary embeddings.
//
// Scores exist a tile at a time, in float32, so memory is linear in the sequence lengths. ATen's own flash
// kernel cannot serve the forward pass: it keeps each row's log-sum-exp, where CANN returns maximum and sum.
#include <numbers>

#include "sim/kernels/dropout.h"
#include "sim/kernels/kernel.h"

using namespace sim;

namespace {

constexpr int64_t kLanes = 8;        // each statistic of a row is stored this many times
constexpr int64_t kTriangle = 2048;  // the side of the mask that stands for any causal or band mask
constexpr int64_t kUnbounded = 1 << 30;
constexpr int64_t kTileRows = 128;
constexpr int64_t kTileScores = 1 << 18;  // stays in a core's cache
constexpr float kHidden = -std::numeric_limits<float>::infinity();
constexpr float kLowest = std::numeric_limits<float>::lowest();

enum SparseMode { kDefaultMask, kWholeMask, kTopLeftCausal, kBottomRightCausal, kBand };

bool given(const In& tensor) { return tensor && tensor.numel() > 0; }

void require_absent(std::initializer_list<In> tensors) {
  for (const In& tensor : tensors)
    require(!given(tensor), "the software device does not implement ", tensor.name());
}

void require_absent(const OptionalIntArray& array, const char* name) {
  require(!array || array->empty(), "the software device does not implement ", name);
}

struct Range {
  int64_t start, length;
  Tensor of(const Tensor& tensor, int64_t dim) const { return tensor.narrow(dim, start, length); }
};

// Every tensor here is ordered as batch, head, position, feature.
struct Tile {
  Range batches, key_heads, heads, rows, columns;

  Tensor of_queries(const Tensor& t) const { return rows.of(heads.of(batches.of(t, 0), 1), 2); }
  Tensor of_keys(const Tensor& t) const { return columns.of(key_heads.of(batches.of(t, 0), 1), 2); }
  Tensor of_scores(const Tensor& t) const { return columns.of(of_queries(t), 3); }
  // The query heads that share a key head become more rows of one matrix, so keys are never repeated.
  Tensor grouped(const Tensor& t) const {
    return t.reshape({batches.length, key_heads.length, -1, t.size(3)});
  }
  Tensor ungrouped(const Tensor& t) const { return t.view({batches.length, heads.length, rows.length, -1}); }
};

struct Arguments {
  In query, key, value, shift, drop_mask, mask;
  double scale, keep;
  int64_t before, after, heads;
  Text layout;
  int64_t inner_precise, sparse_mode;
  std::optional<std::pair<int64_t, int64_t>> seed_and_offset = {};
};

class Attention : public Arguments {
 public:
  explicit Attention(const Arguments& arguments) : Arguments(arguments) {
    measure();
    check_masks();
    // It has no effect: a row with nothing to see always gives zeros here, which a card promises only for 2.
    require(inner_precise >= 0 && inner_precise <= 2, "there is no innerPrecise ", inner_precise);
  }

  Kernel forward(Out max, Out sum, Out out) const {
    require_results(max, sum, out);
    return Kernel([=, *this] { run_forward(max, sum, out); }).with_workspace();
  }

  Kernel backward(In dy, In max, In sum, In out, Out dq, Out dk, Out dv) const {
    for (const In& saved : {max, sum, out}) {
      if (!saved) refuse(ACLNN_ERR_PARAM_NULLPTR, saved.name(), " is null");
    }
    require_results(max, sum, out);
    require_like(dy, out);
    require_like(dq, query);
    require_like(dk, key);
    require_like(dv, value);
    return Kernel([=, *this] { run_backward(dy, max, sum, out, dq, dk, dv); }).with_workspace();
  }

 private:
  // What hides, shifts or drops scores, each with the shape of all scores or undefined.
  struct Masks {
    Tensor hidden, shift, kept;
  };

  Shape laid_out(int64_t n, int64_t s, int64_t d) const {
    if (layout == "BNSD") return {batch_, n, s, d};
    if (layout == "BSND") return {batch_, s, n, d};
    return layout == "BSH" ? Shape{batch_, s, n * d} : Shape{s, batch_, n * d};
  }

  Tensor ordered(const Tensor& t, int64_t n) const {
    if (layout == "BNSD") return t;
    const Tensor split = layout == "BSND" ? t : t.unflatten(2, {n, t.size(2) / n});
    return layout == "SBH" ? split.permute({1, 2, 0, 3}) : split.transpose(1, 2);
  }

  Tensor load(const In& tensor, int64_t n) const { return ordered(tensor.as(at::kFloat), n); }
  Shape scores_shape() const { return {batch_, heads, rows_, columns_}; }

  void measure() {
    require(layout == "BNSD" || layout == "BSND" || layout == "BSH" || layout == "SBH",
            "the software device has the layouts BNSD, BSND, BSH and SBH, not ", layout);
    for (const In& tensor : {query, key, value}) {
      require(tensor.rank() == std::ssize(layout), tensor.name(), " does not have the layout ", layout);
      require_dtype(tensor, query.dtype());
    }
    require(heads >= 1 && heads <= 256, "headNum must be from 1 to 256");
    const bool packed = layout.back() == 'H';
    batch_ = query.size(layout.find('B'));
    rows_ = query.size(layout.find('S'));
    columns_ = key.size(layout.find('S'));
    width_ = query.size(-1) / (packed ? heads : 1);
    require(width_ >= 1 && width_ <= 768, "a head must have from 1 to 768 features");
    key_heads_ = packed ? key.size(-1) / width_ : key.size(layout.find('N'));
    require(key_heads_ >= 1 && heads % key_heads_ == 0, "headNum must be a multiple of the heads of key");
    value_width_ = value.size(-1) / (packed ? key_heads_ : 1);
    require(value_width_ >= 1 && value_width_ <= width_,
            "the heads of value must be no wider than those of key");
    require(batch_ <= 2 << 20 && std::max(rows_, columns_) <= 1 << 20, "the batch or a sequence is too long");
    require_shape(query, laid_out(heads, rows_, width_));
    require_shape(key, laid_out(key_heads_, columns_, width_));
    require_shape(value, laid_out(key_heads_, columns_, value_width_));
  }

  // Leaves `before` and `after` as how far a row sees from the diagonal that starts at the top left.
  void check_masks() {
    const auto is_one_of = [](const In& tensor, std::initializer_list<Shape> shapes) {
      return std::ranges::count(shapes, tensor.dims()) > 0;
    };
    require(keep > 0 && keep <= 1, "keepProb must be in (0, 1]");
    require(keep == 1 || seed_and_offset ||
                (drop_mask ? drop_mask.numel() * 8 : 0) >= c10::multiply_integers(scores_shape()),
            "with keepProb below 1, dropMaskOptional needs a bit for each score");
    if (given(shift)) {
      require_dtype(shift, query.dtype());
      require(is_one_of(shift, {scores_shape(), {batch_, heads, 1, columns_}, {1, heads, rows_, columns_}}),
              shift.name(), " has shape ", shift.shape(),
              ", not (B, N, Sq, Skv), (B, N, 1, Skv) or (1, N, Sq, Skv)");
    }
    require(sparse_mode >= kDefaultMask && sparse_mode <= kBand,
            "the software device has sparseMode 0 to 4, not ", sparse_mode);
    if (!given(mask)) sparse_mode = kWholeMask;  // CANN then computes every score, whatever the mode
    if (sparse_mode >= kTopLeftCausal) {
      require_shape(mask, {kTriangle, kTriangle});
    } else if (given(mask)) {
      require(is_one_of(
                  mask,
                  {scores_shape(), {batch_, 1, rows_, columns_}, {1, 1, rows_, columns_}, {rows_, columns_}}),
              mask.name(), " has shape ", mask.shape(),
              ", not (B, N, Sq, Skv), (B, 1, Sq, Skv), (1, 1, Sq, Skv) or (Sq, Skv)");
    }
    const bool banded = sparse_mode == kDefaultMask || sparse_mode == kBand;
    before = banded ? std::clamp(before, -kUnbounded, kUnbounded) : kUnbounded;
    after = banded ? std::clamp(after, -kUnbounded, kUnbounded) : sparse_mode == kWholeMask ? kUnbounded : 0;
    if (sparse_mode >= kBottomRightCausal) {
      before -= columns_ - rows_;
      after += columns_ - rows_;
    }
    require(!banded || (before + after >= 0 && -before < columns_ && -after < rows_),
            "preTokens and nextTokens leave nothing to see");
  }

  void require_results(const In& max, const In& sum, const In& out) const {
    for (const In& statistic : {max, sum}) require_shape(statistic, {batch_, heads, rows_, kLanes});
    require_shape(out, laid_out(heads, rows_, value_width_));
    require_dtype(out, query.dtype());
  }

  // A card gives wrong results for a mask that contradicts the mode. Here that is a fault.
  Masks load_masks() const {
    Masks masks;
    if (sparse_mode >= kTopLeftCausal) {
      const Tensor corner = (*mask).slice(0, 0, rows_).slice(1, 0, columns_).view(at::kByte);
      TORCH_CHECK(corner.equal(at::ones_like(corner).triu_(1)), "with sparseMode ", sparse_mode,
                  ", attenMaskOptional must be 1 exactly above its diagonal");
    } else if (given(mask)) {
      const Tensor hidden = mask.as(at::kBool);
      const auto shows = [&](const Tensor& part) { return part.any().item<bool>(); };
      TORCH_CHECK((after >= columns_ - 1 || !shows((~hidden).triu_(after + 1))) &&
                      (before >= rows_ - 1 || !shows((~hidden).tril_(-before - 1))),
                  "attenMaskOptional shows scores outside preTokens and nextTokens");
      masks.hidden = hidden.expand(scores_shape());
    }
    if (given(shift)) masks.shift = (*shift).expand(scores_shape());
    if (keep < 1) {
      const int64_t count = c10::multiply_integers(scores_shape());
      masks.kept = given(drop_mask) || !seed_and_offset
                       ? unpack_kept(*drop_mask, count)
                       : draw_kept(count, 1 - keep, seed_and_offset->first, seed_and_offset->second);
      masks.kept = masks.kept.view(scores_shape());
    }
    return masks;
  }

  // Leaves out the columns that no row of a tile sees, and the tiles that have none left.
  void for_each_tile(c10::function_ref<void(const Tile&)> visit) const {
    const int64_t group = heads / key_heads_;
    for (int64_t row = 0; row < rows_; row += kTileRows) {
      const Range rows{row, std::min(kTileRows, rows_ - row)};
      const int64_t first = std::max<int64_t>(row - before, 0);
      const Range columns{first, std::min(row + rows.length + after, columns_) - first};
      if (columns.length <= 0) continue;
      const int64_t fitting = std::max<int64_t>(kTileScores / (group * rows.length * columns.length), 1);
      const int64_t batch_step = std::max<int64_t>(fitting / key_heads_, 1);
      for (int64_t b = 0; b < batch_; b += batch_step) {
        for (int64_t h = 0; h < key_heads_; h += fitting) {
          const int64_t count = std::min(fitting, key_heads_ - h);
          visit(
              {{b, std::min(batch_step, batch_ - b)}, {h, count}, {h * group, count * group}, rows, columns});
        }
      }
    }
  }

  Tensor scores(const Tile& tile, const Tensor& scaled_query, const Tensor& keys, const Masks& masks) const {
    Tensor s = tile.ungrouped(at::matmul(scaled_query, keys.mT()));
    if (masks.shift.defined()) s.add_(tile.of_scores(masks.shift), scale);
    if (masks.hidden.defined()) return s.masked_fill_(tile.of_scores(masks.hidden), kHidden);
    // Only a strip at either side of a tile can lie outside the band.
    const int64_t diagonal = tile.rows.start - tile.columns.start, height = tile.rows.length;
    const auto all_of = [&](const Tensor& strip) { return at::ones({height, strip.size(3)}, at::kBool); };
    if (const int64_t from = std::max<int64_t>(diagonal + after + 1, 0); from < tile.columns.length) {
      const Tensor strip = s.slice(3, from);
      strip.masked_fill_(all_of(strip).triu_(diagonal + after + 1 - from), kHidden);
    }
    if (const int64_t to = diagonal + height - 1 - before; to > 0) {
      const Tensor strip = s.slice(3, 0, to);
      strip.masked_fill_(all_of(strip).tril_(diagonal - before - 1), kHidden);
    }
    return s;
  }

  // Through exp2, because ATen's exp takes a slow path for every hidden score.
  static Tensor exponentials(const Tensor& scores, const Tensor& max) {
    return scores.sub_(max).mul_(std::numbers::log2e).exp2_();
  }

  // A row's sum is at least 1, unless it sees nothing. Then its numerator is 0 as well.
  static Tensor divisor(const Tensor& sum) { return sum.masked_fill(sum == 0, 1); }

  void run_forward(const Out& max_out, const Out& sum_out, const Out& out) const {
    const Tensor q = load(query, heads), k = load(key, key_heads_), v = load(value, key_heads_);
    const Masks masks = load_masks();
    const Tensor max = at::full({batch_, heads, rows_, 1}, kLowest, at::kFloat), sum = at::zeros_like(max);
    const Tensor weighted = at::zeros({batch_, heads, rows_, value_width_}, at::kFloat);
    for_each_tile([&](const Tile& tile) {
      const Tensor s = scores(tile, tile.grouped(tile.of_queries(q) * scale), tile.of_keys(k), masks);
      const Tensor e = exponentials(s, tile.of_queries(max).copy_(s.amax(3, true).clamp_min_(kLowest)));
      tile.of_queries(sum).copy_(e.sum(3, true));
      if (masks.kept.defined()) e.mul_(tile.of_scores(masks.kept)).div_(keep);
      tile.of_queries(weighted).copy_(tile.ungrouped(at::matmul(tile.grouped(e), tile.of_keys(v))));
    });
    ordered(*out, heads).copy_(weighted.div_(divisor(sum)));
    (*max_out).copy_(max);
    (*sum_out).copy_(sum);
  }

  // ATen's flash kernel is faster for the backward pass of full attention and of top-left causal attention.
  bool suits_aten(const Masks& masks) const {
    return !masks.hidden.defined() && !masks.shift.defined() && !masks.kept.defined() &&
           width_ == value_width_ && before >= rows_ - 1 && (after == 0 || after >= columns_ - 1) &&
           batch_ * rows_ * columns_ > 0;
  }

  void run_backward(const In& dy_in, const In& max_in, const In& sum_in, const In& out, const Out& dq_out,
                    const Out& dk_out, const Out& dv_out) const {
    const Tensor q = load(query, heads), k = load(key, key_heads_), v = load(value, key_heads_);
    const Masks masks = load_masks();
    const Tensor max = (*max_in).narrow(3, 0, 1), sum = divisor((*sum_in).narrow(3, 0, 1));
    const auto store = [&](const Tensor& dq, const Tensor& dk, const Tensor& dv) {
      ordered(*dq_out, heads).copy_(dq);
      ordered(*dk_out, key_heads_).copy_(dk);
      ordered(*dv_out, key_heads_).copy_(dv);
    };
    if (suits_aten(masks)) {
      const auto dense = [](const Tensor& t) { return t.stride(3) == 1 ? t : t.contiguous(); };
      return std::apply(store,
                        at::_scaled_dot_product_flash_attention_for_cpu_backward(
                            dense(load(dy_in, heads)), dense(q), dense(k), dense(v), dense(load(out, heads)),
                            (max + sum.log()).squeeze(3), 0, after == 0, {}, scale));
    }
    // Dividing dy by the sums spares dividing every score by them.
    const Tensor dy = load(dy_in, heads) / sum;
    const Tensor expected = (dy * load(out, heads)).sum(3, true);
    const Tensor dq = at::zeros_like(q), dk = at::zeros_like(k), dv = at::zeros_like(v);
    for_each_tile([&](const Tile& tile) {
      const Tensor scaled = tile.grouped(tile.of_queries(q) * scale),
                   grad = tile.grouped(tile.of_queries(dy));
      const Tensor e = exponentials(scores(tile, scaled, tile.of_keys(k), masks), tile.of_queries(max));
      const Tensor de = tile.ungrouped(at::matmul(grad, tile.of_keys(v).mT()));
      Tensor kept = e;
      if (masks.kept.defined()) {
        kept = (e * tile.of_scores(masks.kept)).div_(keep);
        de.mul_(tile.of_scores(masks.kept)).div_(keep);
      }
      const Tensor ds = tile.grouped(de.sub_(tile.of_queries(expected)).mul_(e));
      tile.of_keys(dv).add_(at::matmul(tile.grouped(kept).mT(), grad));
      tile.of_keys(dk).add_(at::matmul(ds.mT(), scaled));
      tile.of_queries(dq).add_(tile.ungrouped(at::matmul(ds, tile.of_keys(k))), scale);
    });
    store(dq, dk, dv);
  }

  int64_t batch_, key_heads_, rows_, columns_, width_, value_width_;
};

void require_plain_v4(const In& shift, int64_t shift_type,
                      std::initializer_list<OptionalIntArray> sequences) {
  require(!given(shift) || shift_type == 1, "the software device has only pseType 1");
  for (const OptionalIntArray& array : sequences)
    require_absent(array, "prefixes, sequence lengths or starts");
}

// Turns each pair (a, b) of features into (-b, a). Mode 0 pairs the two halves, mode 1 neighbours.
Tensor quarter_turn(const Tensor& x, int64_t mode) {
  const int64_t half = x.size(3) / 2, dim = 3 + mode;
  const Tensor pairs = mode == 0 ? x.unflatten(3, {2, half}) : x.unflatten(3, {half, 2});
  return at::stack({-pairs.select(dim, 1), pairs.select(dim, 0)}, dim).flatten(3);
}

void require_rotary(const In& x, const In& cos, const In& sin, int64_t mode, const In& out) {
  require(mode == 0 || mode == 1, "the software device has mode 0 and 1, not ", mode);
  require(x.size(3) % 2 == 0 && x.size(3) <= (config().soc.family == k950 ? 1024 : 895),
          "the last dimension is odd or too long");
  require(cos.size(3) == x.size(3), "cos must have the last dimension of ", x.name());
  require_expandable(cos, x.shape());
  require_dtype(cos, x.dtype());
  require_like(sin, cos);
  require_like(out, x);
}

}  // namespace

// CANN reserves paddingMask, softmaxOut, softmaxIn and dpseOut, and neither reads nor writes them.
SIM_KERNEL(FlashAttentionScore, In query, In key, In value, OptionalIn shift, OptionalIn drop_mask,
           OptionalIn /*padding_mask*/, OptionalIn mask, OptionalIntArray prefix, double scale, double keep,
           int64_t before, int64_t after, int64_t heads, Text layout, int64_t precise, int64_t mode, Out max,
           Out sum, OptionalOut /*softmax*/, Out out) {
  require_absent(prefix, "prefixOptional");
  return Attention({query, key, value, shift, drop_mask, mask, scale, keep, before, after, heads, layout,
                    precise, mode})
      .forward(max, sum, out);
}

SIM_KERNEL(FlashAttentionScoreGrad, In query, In key, In value, In dy, OptionalIn shift, OptionalIn drop_mask,
           OptionalIn /*padding_mask*/, OptionalIn mask, OptionalIn max, OptionalIn sum,
           OptionalIn /*softmax*/, OptionalIn out, OptionalIntArray prefix, double scale, double keep,
           int64_t before, int64_t after, int64_t heads, Text layout, int64_t precise, int64_t mode, Out dq,
           Out dk, Out dv, OptionalOut /*dshift*/) {
  require_absent(prefix, "prefixOptional");
  return Attention({query, key, value, shift, drop_mask, mask, scale, keep, before, after, heads, layout,
                    precise, mode})
      .backward(dy, max, sum, out, dq, dk, dv);
}

// outDtype concerns only quantized inputs, and the layout of the statistics only TND. Both are refused.
SIM_KERNEL(FlashAttentionScoreV4, In query, In key, In value, OptionalIn shift, OptionalIn drop_mask,
           OptionalIn /*padding_mask*/, OptionalIn mask, OptionalIn query_rope, OptionalIn key_rope,
           OptionalIn q_scale, OptionalIn k_scale, OptionalIn v_scale, OptionalIn sink,
           OptionalIntArray prefix, OptionalIntArray q_lengths, OptionalIntArray k_lengths,
           OptionalIntArray q_start, OptionalIntArray k_start, double scale, double keep, int64_t before,
           int64_t after, int64_t heads, Text layout, int64_t precise, int64_t mode, int64_t /*out_dtype*/,
           int64_t shift_type, OptionalText /*statistics_layout*/, int64_t seed, int64_t offset, Out max,
           Out sum, OptionalOut /*softmax*/, Out out) {
  require_absent({query_rope, key_rope, q_scale, k_scale, v_scale, sink});
  require_plain_v4(shift, shift_type, {prefix, q_lengths, k_lengths, q_start, k_start});
  return Attention({query,
                    key,
                    value,
                    shift,
                    drop_mask,
                    mask,
                    scale,
                    keep,
                    before,
                    after,
                    heads,
                    layout,
                    precise,
                    mode,
                    {{seed, offset}}})
      .forward(max, sum, out);
}

SIM_KERNEL(FlashAttentionScoreGradV4, In query, In key, In value, In dy, OptionalIn shift,
           OptionalIn drop_mask, OptionalIn /*padding_mask*/, OptionalIn mask, OptionalIn max, OptionalIn sum,
           OptionalIn /*softmax*/, OptionalIn out, OptionalIn sink, OptionalIn query_rope,
           OptionalIn key_rope, OptionalIn q_scale, OptionalIn k_scale, OptionalIn v_scale,
           OptionalIn dy_scale, OptionalIn out_scale, OptionalIntArray prefix, OptionalIntArray q_lengths,
           OptionalIntArray k_lengths, OptionalIntArray q_start, OptionalIntArray k_start, double scale,
           double keep, int64_t before, int64_t after, int64_t heads, Text layout,
           OptionalText /*statistics_layout*/, int64_t precise, int64_t mode, int64_t shift_type,
           int64_t seed, int64_t offset, int64_t /*out_dtype*/, Out dq, Out dk, Out dv, OptionalOut dq_rope,
           OptionalOut dk_rope, OptionalOut /*dshift*/, OptionalOut dsink) {
  require_absent(
      {sink, query_rope, key_rope, q_scale, k_scale, v_scale, dy_scale, out_scale, dq_rope, dk_rope, dsink});
  require_plain_v4(shift, shift_type, {prefix, q_lengths, k_lengths, q_start, k_start});
  return Attention({query,
                    key,
                    value,
                    shift,
                    drop_mask,
                    mask,
                    scale,
                    keep,
                    before,
                    after,
                    heads,
                    layout,
                    precise,
                    mode,
                    {{seed, offset}}})
      .backward(dy, max, sum, out, dq, dk, dv);
}

SIM_KERNEL(RotaryPositionEmbedding, In x, In cos, In sin, int64_t mode, Out out) {
  require_rotary(x, cos, sin, mode, out);
  return [=] {
    const Tensor wide = x.as(at::kFloat);
    out.store(wide * *cos + quarter_turn(wide, mode) * *sin);
  };
}

SIM_KERNEL(RotaryPositionEmbeddingGrad, In dy, In cos, In sin, OptionalIn x, int64_t mode, Out dx,
           OptionalOut dcos, OptionalOut dsin) {
  require_rotary(dy, cos, sin, mode, dx);
  if (given(x)) {
    require_like(x, dy);
    for (const In& gradient : {dcos, dsin}) require_like(gradient, cos);
  }
  return [=] {
    const Tensor grad = dy.as(at::kFloat);
    dx.store(grad * *cos - quarter_turn(grad * *sin, mode));
    if (!given(x)) return;
    dcos.store((grad * *x).sum_to_size(cos.shape()));
    dsin.store((grad * quarter_turn(*x, mode)).sum_to_size(cos.shape()));
  };
}
