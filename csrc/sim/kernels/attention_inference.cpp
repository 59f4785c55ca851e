// FusedInferAttentionScore. CANN has several kernels behind it, each with limits of its own: one for a single
// query of each sequence, one for prompts, one for packed sequences, and one for latent attention.
#include "sim/kernels/attention.h"
#include "sim/kernels/uses.h"

using namespace sim;

namespace sim::attention {
namespace {

struct InferenceArguments {
  In query, key, value, shift, mask, table, query_rope, key_rope;
  OptionalIntArray q_lengths, k_lengths;
  int64_t heads, key_heads;
  double scale;
  int64_t before, after;
  Text layouts;
  int64_t mode, inner_precise, block;
  bool wants_lse;
  Out out, lse;
};

class Inference : InferenceArguments {
 public:
  explicit Inference(const InferenceArguments& arguments) : InferenceArguments(arguments) {
    require(mode >= kDefaultMask && mode <= kBand, "there is no sparseMode ", mode);
    require(inner_precise >= 0 && inner_precise <= 3, "there is no innerPrecise ", inner_precise);
    measure();
    split();
    if (given(table)) check_pages();
    if (given(query_rope) && width_ == 512) {
      check_latent();
    } else if (in_.is_packed()) {
      check_packed();
    } else {
      check_padded();
    }
    if (mode >= kTopLeftCausal) {
      require(given(mask), "sparseMode ", mode, " needs attenMaskOptional");
      require_shape_among(mask,
                          {{kTriangle, kTriangle}, {1, kTriangle, kTriangle}, {1, 1, kTriangle, kTriangle}});
    }
  }

  void operator()() const {
    const Tensor result = out_.ordered((*out).zero_(), heads);
    const Tensor all_lse = wants_lse ? statistics().ordered((*lse).fill_(INFINITY), heads) : Tensor();
    for (int64_t i = 0; const Sequence& sequence : sequences_) {
      const auto of_queries = [&](const Tensor& t) {
        return sequence.rows.of(t.narrow(0, sequence.batch, 1), 2);
      };
      const auto [attended, max, sum] = prepare(i++, of_queries).forward();
      of_queries(result).copy_(attended);
      if (!wants_lse) continue;
      of_queries(all_lse).copy_(max + sum.log());
      if (!decodes()) of_queries(all_lse).masked_fill_(max == kLowest, INFINITY);
    }
  }

 private:
  struct Sequence {
    int64_t batch;
    Range rows, columns;
  };

  bool decodes() const { return !in_.is_packed() && rows_ == 1; }
  Layout statistics() const { return {in_.is_packed() ? "TND" : "BNSD"}; }
  bool has_layout(std::initializer_list<std::string_view> among) const {
    return std::ranges::count(among, layouts) > 0;
  }

  void measure() {
    require(has_layout({"BSH", "BSND", "BNSD", "BNSD_BSND", "TND", "NTD_TND", "TND_NTD", "BSH_NBSD",
                        "BSND_NBSD", "BNSD_NBSD"}),
            "the software device has no layout ", layouts);
    in_ = {layouts.substr(0, layouts.find('_'))};
    out_ = {layouts.substr(layouts.find('_') + 1)};
    // In a cache, blocks take the place of the batch.
    cache_ = !given(table) ? in_ : Layout{key.rank() == 3 ? "BSH" : "BNSD"};
    if (key_heads == 0) key_heads = heads;
    require(heads >= 1 && heads <= 256 && key_heads >= 1 && heads % key_heads == 0,
            "numHeads must be from 1 to 256, and a multiple of numKeyValueHeads");
    require(query.dtype() != at::kChar && key.dtype() == query.dtype() && value.dtype() == query.dtype(),
            "the software device does not implement quantized attention");
    batch_ = in_.batch(query);
    rows_ = in_.length(query);
    width_ = in_.width(query, heads);
    value_width_ = cache_.width(value, key_heads);
    columns_ = cache_.length(key);
    require(width_ >= 1 && width_ <= 512 && batch_ <= 65536, "the heads are too wide or the batch too large");
    const auto require_pair = [&](const In& q, const In& k, int64_t width) {
      require_shape(q, in_.shape(batch_, heads, rows_, width));
      require_shape(k, cache_.shape(given(table) ? key.size(0) : batch_, key_heads, columns_, width));
      for (const In& tensor : {q, k}) require_dtype(tensor, query.dtype());
    };
    require_pair(query, key, width_);
    require(given(query_rope) == given(key_rope), "queryRopeOptional and keyRopeOptional go together");
    if (given(query_rope)) require_pair(query_rope, key_rope, 64);
    require_shape(value, cache_.shape(cache_.batch(key), key_heads, columns_, value_width_));
    require_shape(out, out_.shape(batch_, heads, rows_, value_width_));
    require_dtype(out, query.dtype());
    if (wants_lse && !lse) refuse(ACLNN_ERR_PARAM_NULLPTR, "softmaxLse is null");
    if (wants_lse) require_shape(lse, statistics().shape(batch_, heads, rows_, 1));
    if (!given(table)) return;
    require(columns_ == block && given(k_lengths), "a paged cache needs its blockSize and the keys' lengths");
    columns_ = table.size(1) * block;
  }

  // One length stands for all, and those past the batch are passed over.
  static std::vector<Range> spread(const OptionalIntArray& lengths, int64_t count, int64_t most) {
    std::vector<Range> ranges(count, {0, most});
    if (!given(lengths)) return ranges;
    require(lengths->size() == 1 || std::ssize(*lengths) >= count, "there are too few sequence lengths");
    for (int64_t i = 0; i < count; ++i) {
      ranges[i].length = (*lengths)[lengths->size() == 1 ? 0 : i];
      require(ranges[i].length >= 0 && ranges[i].length <= most, "a sequence length is outside 0 to ", most);
    }
    return ranges;
  }

  static std::vector<Range> unpack(const OptionalIntArray& ends, int64_t total) {
    require(given(ends) && ends->size() <= 4096 && std::ranges::is_sorted(*ends) && ends->back() == total &&
                total <= 1 << 20,
            "packed sequences need up to 4096 running totals that end at the number of tokens");
    return unpack_sequences(*ends);
  }

  void split() {
    const bool packed = in_.is_packed();
    const auto rows =
        packed ? unpack(q_lengths, rows_) : spread(decodes() ? std::nullopt : q_lengths, batch_, rows_);
    require(!packed || (k_lengths && k_lengths->size() == rows.size()),
            "there must be as many sequences of keys as of queries");
    const auto columns =
        packed && !given(table) ? unpack(k_lengths, columns_) : spread(k_lengths, rows.size(), columns_);
    for (int64_t i = 0; i < std::ssize(rows); ++i)
      sequences_.push_back({packed ? 0 : i, rows[i], columns[i]});
  }

  int64_t longest(Range Sequence::* side) const {
    int64_t most = 0;
    for (const Sequence& sequence : sequences_) most = std::max(most, (sequence.*side).length);
    return most;
  }

  int64_t blocks_of(const Sequence& sequence) const { return (sequence.columns.length + block - 1) / block; }

  void check_pages() const {
    const int64_t unit = decodes() || (width_ == 512 && given(query_rope)) ? 16 : 128;
    require(block > 0 && block <= 512 && block % unit == 0, "blockSize must be a multiple of ", unit,
            " up to 512");
    require(table.size(0) == std::ssize(sequences_), table.name(), " must have a row for each sequence");
    require(key.rank() == 3 ? key.size(2) <= 65535 : in_.letters != "BSH" && in_.letters != "BSND",
            "the cache's layout does not suit this query");
    int64_t needed = 0;
    for (const Sequence& sequence : sequences_) needed += blocks_of(sequence);
    require(needed <= key.size(0), "the cache has fewer blocks than the sequences need");
  }

  void check_latent() const {
    require(!has_layout({"BNSD_BSND", "NTD_TND"}) && given(table) && (block == 16 || block == 128) &&
                key_heads == 1 && heads <= 128 && std::has_single_bit<uint64_t>(heads) &&
                value_width_ == 512 && (!in_.is_packed() || heads >= 32) && !wants_lse && !given(shift) &&
                (in_.is_packed() || decodes() || !given(q_lengths)),
            "these are not the heads, layout, blocks and options of latent attention");
    const int64_t most = longest(&Sequence::rows);
    require(most <= 16 &&
                (mode == kDefaultMask ? most <= 1 && !given(mask) : mode == kBottomRightCausal && !decodes()),
            "latent attention takes one query without a mask, or up to 16 with sparseMode 3");
  }

  void check_packed() const {
    const bool narrow = width_ == value_width_ && (width_ == 128 || (width_ == 64 && !given(query_rope)));
    const bool wide = width_ == 192 && !given(query_rope) &&
                      (value_width_ == 128 ||
                       (value_width_ == 192 && heads == key_heads && layouts == "TND" && mode != kBand));
    require(has_layout({"TND", "NTD_TND"}) && (narrow || wide) && heads / key_heads <= 64,
            "packed sequences cannot have these heads");
    require(query.dtype() == at::kBFloat16 && !given(shift), "packed sequences take bfloat16, and no shift");
    require(mode == kDefaultMask ? !given(mask) : mode >= kBottomRightCausal,
            "packed sequences take sparseMode 0 without a mask, 3 or 4");
    for (const auto& [_, rows, columns] : sequences_) {
      const Band band = Band::of(kDefaultMask, before, after, 0, 0);
      require(mode != kBottomRightCausal || rows.length <= columns.length,
              "with sparseMode 3, a packed sequence has no more queries than keys");
      require(mode != kBand || (band.before >= -rows.length && band.after >= -columns.length &&
                                band.before + band.after >= 0),
              "preTokens and nextTokens leave nothing to see");
    }
  }

  void check_padded() {
    require(has_layout({"BSH", "BSND", "BNSD"}) || (layouts == "BNSD_BSND" && !decodes()), "the layout ",
            layouts, " does not suit these queries");
    require(!given(query_rope), "with ropes, a head has 512 features, or 128 if sequences are packed");
    require(width_ == value_width_ && heads / key_heads <= 64,
            "key and value must be alike, and serve at most 64 heads with each of theirs");
    require(width_ % 16 == 0 || (decodes() && !given(shift)), "a head must have a multiple of 16 features");
    if (given(shift)) {
      require_dtype(shift, query.dtype());
      require((shift.size(0) == 1 || shift.size(0) == batch_) && shift.size(1) == heads &&
                  (decodes() ? shift.size(2) == 1 : shift.size(2) >= rows_) && shift.size(3) >= columns_,
              shift.name(), " does not cover the scores");
    }
    if (decodes()) {
      require(inner_precise <= 1, "for a single query, innerPrecise must be 0 or 1");
      if (!given(mask) || mode <= kTopLeftCausal) mode = kWholeMask;
      require(!given(mask) || mode != kWholeMask ||
                  (mask.size(0) == batch_ && mask.numel() == batch_ * mask.size(-1) &&
                   mask.size(-1) >= (given(table) ? columns_ : longest(&Sequence::columns))),
              mask.name(), " must have a row for each sequence, over all of its keys");
      return;
    }
    require(given(mask) || mode == kDefaultMask, "sparseMode ", mode, " needs attenMaskOptional");
    if (!given(mask)) mode = kWholeMask;
    const Band band = Band::of(mode, before, after, 0, 0);
    require(band.before + band.after >= 0, "preTokens and nextTokens leave nothing to see");
    if (!given(mask) || mode > kWholeMask) return;
    const int64_t matrices = mask.numel() / (mask.size(-2) * mask.size(-1));
    require((matrices == 1 || (matrices == batch_ && mask.size(0) == batch_)) && mask.size(-2) >= rows_ &&
                mask.size(-1) >= columns_,
            mask.name(), " does not cover the scores of one head");
  }

  // A card reads whatever lies at a bad block. Here that is a fault.
  Tensor of_keys(int64_t i, const In& tensor) const {
    const Sequence& sequence = sequences_[i];
    const Tensor all = cache_.ordered(*tensor, key_heads);
    if (!given(table)) return sequence.columns.of(all.narrow(0, sequence.batch, 1), 2).to(at::kFloat);
    const Tensor blocks = (*table)[i].narrow(0, 0, blocks_of(sequence));
    check_indices(blocks, 0, all.size(0));
    const Tensor gathered = all.index_select(0, blocks).transpose(0, 1).flatten(1, 2).unsqueeze(0);
    return sequence.columns.of(gathered, 2).to(at::kFloat);
  }

  Attention prepare(int64_t i, c10::function_ref<Tensor(const Tensor&)> of_queries) const {
    const int64_t rows = sequences_[i].rows.length, columns = sequences_[i].columns.length;
    const auto load = [&](const In& q) { return of_queries(in_.ordered(*q, heads)).to(at::kFloat); };
    // Without a mask, CANN passes over the token limits.
    const Band band = given(mask) ? Band::of(mode, before, after, rows, columns) : Band{};
    Attention attention{load(query), of_keys(i, key), of_keys(i, value), scale, band, inner_precise >= 2};
    if (given(query_rope)) {
      attention.q = at::cat({attention.q, load(query_rope)}, 3);
      attention.k = at::cat({attention.k, of_keys(i, key_rope)}, 3);
    }
    const auto own = [&](const Tensor& t) {
      return t[t.size(0) > 1 ? i : 0].slice(-2, 0, rows).slice(-1, 0, columns);
    };
    const Shape shape{1, heads, rows, columns};
    // Unlike that of the operators for training, this shift is added after scaling.
    if (given(shift)) attention.shift = own(*shift).expand(shape);
    if (mode >= kTopLeftCausal) {
      check_triangle(*mask, rows, columns);
    } else if (given(mask)) {
      const Tensor hidden =
          own((*mask).view({-1, decodes() ? 1 : mask.size(-2), mask.size(-1)})).to(at::kBool);
      check_agreement(hidden, band);
      attention.hidden = hidden.expand(shape);
    }
    return attention;
  }

  Layout in_, out_, cache_;
  int64_t batch_, rows_, columns_, width_, value_width_;
  std::vector<Sequence> sequences_;
};

}  // namespace
}  // namespace sim::attention

// The three antiquant modes concern only quantized keys and values, which are refused.
SIM_KERNEL(FusedInferAttentionScoreV3, In query, InList keys, InList values, OptionalIn shift,
           OptionalIn mask, OptionalIntArray q_lengths, OptionalIntArray k_lengths, OptionalIn dequant1,
           OptionalIn quant1, OptionalIn dequant2, OptionalIn quant2, OptionalIn offset2, OptionalIn kv_scale,
           OptionalIn kv_offset, OptionalIn table, OptionalIn q_padding, OptionalIn k_padding,
           OptionalIn k_scale, OptionalIn k_offset, OptionalIn v_scale, OptionalIn v_offset,
           OptionalIn k_prefix, OptionalIn v_prefix, OptionalIntArray /*prefix_length*/,
           OptionalIn query_rope, OptionalIn key_rope, OptionalIn rope_scale, int64_t heads, double scale,
           int64_t before, int64_t after, Text layouts, int64_t key_heads, int64_t mode, int64_t precise,
           int64_t block, int64_t /*kv_mode*/, bool wants_lse, int64_t /*k_mode*/, int64_t /*v_mode*/,
           Out out, OptionalOut lse) {
  use_as(Use::kPick, keys, values, key_rope, table, mask, shift);
  attention::require_absent({dequant1, quant1, dequant2, quant2, offset2, kv_scale, kv_offset, q_padding,
                             k_padding, k_scale, k_offset, v_scale, v_offset, k_prefix, v_prefix,
                             rope_scale});
  require(keys.size() == 1 && values.size() == 1,
          "the software device takes one tensor of keys and of values");
  return Kernel(attention::Inference({query,      keys[0],   values[0], shift,     mask,  table,
                                      query_rope, key_rope,  q_lengths, k_lengths, heads, key_heads,
                                      scale,      before,    after,     layouts,   mode,  precise,
                                      block,      wants_lse, out,       lse}))
      .with_workspace();
}

// CANN exports this without declaring it. Here the lengths have no say in the workspace, but must be valid.
extern "C" ACL_EXPORT aclnnStatus aclnnFusedInferAttentionScoreV3GetMaxWorkspaceSize(
    SIM_EACH_42(SIM_PARAMETER, FusedInferAttentionScoreV3), uint64_t* size, aclOpExecutor** executor) {
  static Site site(__func__);
  return plan(site, launch_of_FusedInferAttentionScoreV3(), limits::FusedInferAttentionScoreV3,
              plan_FusedInferAttentionScoreV3, size, executor, SIM_EACH_42(SIM_ARGUMENT, ));
}
