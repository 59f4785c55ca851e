// npu_fusion_attention and its gradient, for the calls that CANN's flash attention takes.
#include <ATen/ExpandUtils.h>

#include "ops/attention_fused.h"
#include "runtime/generator.h"

namespace npu {
namespace {

AttentionLayout fusion_layout(const NamedArguments& arguments) {
  AttentionLayout layout{arguments["input_layout"].toStringRef()};
  for (char& letter : layout.letters) letter = std::toupper(static_cast<unsigned char>(letter));
  return layout;
}

// Zero for arguments that the composition is going to refuse. A total that falls stands for an empty
// sequence.
int64_t count_fusion_scores(const NamedArguments& arguments) {
  const AttentionLayout layout = fusion_layout(arguments);
  const Tensor q = arguments.tensor("query"), k = arguments.tensor("key");
  if (!layout.is_one_of({"BSH", "SBH", "BSND", "BNSD", "TND"}) || q.dim() != std::ssize(layout.letters) ||
      k.dim() != q.dim())
    return 0;
  const int64_t heads = arguments.integer("head_num");
  if (!layout.is_packed()) return layout.batch(q) * heads * layout.length(q) * layout.length(k);
  const at::DimVector q_ends = arguments.ints("actual_seq_qlen"), k_ends = arguments.ints("actual_seq_kvlen");
  if (q_ends.empty() || q_ends.size() != k_ends.size()) return 0;
  int64_t count = q_ends[0] * k_ends[0];
  for (size_t i = 1; i < q_ends.size(); ++i)
    count +=
        std::max<int64_t>(q_ends[i] - q_ends[i - 1], 0) * std::max<int64_t>(k_ends[i] - k_ends[i - 1], 0);
  return heads * count;
}

// Both passes decide alike, since the composition draws other dropout from a seed than CANN does.
class FusionCall {
 public:
  FusionCall(const NamedArguments& a, std::string_view scale)
      : q_(a.tensor("query")),
        k_(a.tensor("key")),
        v_(a.tensor("value")),
        layout_(fusion_layout(a)),
        prefix_(a.ints("prefix")),
        q_ends_(a.ints("actual_seq_qlen")),
        k_ends_(a.ints("actual_seq_kvlen")),
        call{q_, k_, v_, layout_.letters.c_str(), a.integer("head_num"), a[scale].toDouble()} {
    const std::string_view statistics = a["softmax_layout"].toStringView();
    call.statistics_by_token = statistics == "TND";
    call.sparse_mode = a.integer("sparse_mode");
    call.before = token_limit(a.integer("pre_tockens"));
    call.after = token_limit(a.integer("next_tockens"));
    call.prefix = prefix_;
    call.q_ends = q_ends_;
    call.k_ends = k_ends_;
    const int64_t precise = a.integer("inner_precise");
    only_if(has_flash(q_.scalar_type()) && a["sink"].isNone() && a["padding_mask"].isNone() && precise >= 0 &&
            precise <= 2 && (statistics.empty() || (call.statistics_by_token && layout_.is_packed())));
    measure();
    layout_.is_packed() ? check_packed() : check_padded();
    check_prefix();
    add_mask(a.tensor("atten_mask"));
    add_shift(a.tensor("pse"));
    add_dropout(a);
  }

  at::DimVector shape_of_result() const { return layout_.shape(batch_, call.heads, rows_, value_width_); }
  at::DimVector shape_of_statistic() const {
    return AttentionLayout{layout_.is_packed() ? "TND" : "BNSD"}.shape(batch_, call.heads, rows_,
                                                                       kStatisticLanes);
  }

 private:
  void measure() {
    only_if(layout_.is_one_of({"BSH", "SBH", "BSND", "BNSD", "TND"}));
    batch_ = layout_.batch(q_);
    rows_ = layout_.length(q_);
    columns_ = layout_.length(k_);
    width_ = layout_.width(q_, call.heads);
    const int64_t key_heads =
        layout_.letters.back() == 'H' ? layout_.width(k_, width_) : layout_.size(k_, 'N');
    value_width_ = layout_.width(v_, key_heads);
    const ScalarType dtype = q_.scalar_type();
    only_if(within_flash_limits(batch_, call.heads, rows_, columns_, width_, value_width_) &&
            call.heads % key_heads == 0 &&
            is_like(q_, layout_.shape(batch_, call.heads, rows_, width_), dtype) &&
            is_like(k_, layout_.shape(batch_, key_heads, columns_, width_), dtype) &&
            is_like(v_, layout_.shape(batch_, key_heads, columns_, value_width_), dtype));
  }

  void check_padded() {
    const int64_t mode = call.sparse_mode, offset = mode == kBandMask ? columns_ - rows_ : 0;
    only_if(q_ends_.empty() && k_ends_.empty() && mode >= kDefaultMask && mode <= kCompressedPrefix);
    only_if(
        (mode != kDefaultMask && mode != kBandMask) ||
        (call.before + call.after >= 0 && offset - call.before < columns_ && -call.after - offset < rows_));
    heights_ = {rows_};
    widths_ = {columns_};
  }

  // CANN refuses a pattern that leaves a row of a packed sequence nothing to see.
  void check_packed() {
    const int64_t mode = call.sparse_mode, before = call.before, after = call.after;
    heights_ = packed_lengths(q_ends_, rows_);
    widths_ = packed_lengths(k_ends_, columns_);
    only_if(heights_.size() == widths_.size() && heights_.size() <= 2048 && width_ <= 512 &&
            mode >= kDefaultMask && mode <= kFirstIsBand && mode != kPrefixMask);
    for (size_t i = 0; i < heights_.size(); ++i) {
      const int64_t height = heights_[i], width = widths_[i];
      only_if((height == 0) == (width == 0));
      if (height == 0) continue;
      const bool is_last = q_ends_[i] == rows_, is_first = q_ends_[i] == height;
      if (mode == kDefaultMask) only_if(after >= 0 && before + after >= 0 && width + before >= height);
      if (mode == kBottomRightCausal || mode == kLastIsBand) only_if(height <= width);
      if (mode == kBandMask || (mode == kLastIsBand && is_last) || (mode == kFirstIsBand && is_first)) {
        only_if(before >= (mode == kBandMask ? 0 : width) && before + after >= 0 && height - after <= width &&
                (mode != kLastIsBand || after <= 0));
      }
    }
  }

  void check_prefix() const {
    if (call.sparse_mode != kPrefixMask && call.sparse_mode != kCompressedPrefix)
      return only_if(prefix_.empty());
    const bool packed = layout_.is_packed();
    only_if(std::ssize(prefix_) == (packed ? std::ssize(heights_) : batch_) && prefix_.size() <= 1024);
    for (size_t i = 0; i < prefix_.size(); ++i) {
      const int64_t height = heights_[packed ? i : 0], width = widths_[packed ? i : 0];
      only_if(prefix_[i] >= std::max<int64_t>(width - height, 0) && prefix_[i] <= width);
    }
  }

  Tensor as_scores(Tensor tensor) const {
    only_if(at::is_expandable_to(tensor.sizes(), {batch_, call.heads, rows_, columns_}));
    while (tensor.dim() < 4) tensor = tensor.unsqueeze(0);
    return tensor;
  }

  void add_mask(In mask) {
    const int64_t mode = call.sparse_mode;
    if (!mask.defined()) return only_if(mode == kDefaultMask);
    only_if(mask.scalar_type() == at::kBool || mask.scalar_type() == at::kByte);
    if (mode >= kTopLeftCausal && mode != kPrefixMask) {
      const int64_t height = mode == kCompressedPrefix ? kTriangleSide * 3 / 2 : kTriangleSide;
      only_if(mask.sizes() == IntArrayRef{height, kTriangleSide});
      call.hidden = mask;
      return;
    }
    call.inner_precise = kMendBlindRows;
    if (layout_.is_packed()) {
      const int64_t height = std::ranges::max(heights_), width = std::ranges::max(widths_);
      only_if(mask.dim() == 2 && mask.size(0) >= height && mask.size(1) >= width);
      call.hidden = mask.narrow(0, 0, height).narrow(1, 0, width);
    } else {
      const Tensor whole = as_scores(mask);
      call.hidden =
          whole.expand({whole.size(1) > 1 || mode == kPrefixMask ? batch_ : -1, -1, rows_, columns_});
    }
  }

  void add_shift(In shift) {
    if (!shift.defined()) return;
    only_if(!layout_.is_packed() && shift.scalar_type() == q_.scalar_type());
    const Tensor whole = as_scores(shift);
    call.shift = whole.expand({whole.size(2) == rows_ ? -1 : batch_, call.heads, -1, columns_});
  }

  void add_dropout(const NamedArguments& a) {
    FlashDropout& dropout = call.dropout;
    dropout = {a["keep_prob"].toDouble(), a.integer("seed"), a.integer("offset"), count_fusion_scores(a),
               a.tensor("dropout_mask")};
    only_if(dropout.keep > 0 && dropout.keep <= 1 && dropout.offset >= 0 && dropout.offset % 4 == 0);
    only_if(!dropout.bits.defined() || (dropout.bits.scalar_type() == at::kByte && dropout.bits.dim() == 1 &&
                                        dropout.bits.numel() * 8 >= dropout.scores));
    // The composition finds the shift's gradient, and must be able to see what was dropped.
    if (call.shift.defined()) dropout.draw();
  }

  const Tensor q_, k_, v_;
  const AttentionLayout layout_;
  const at::DimVector prefix_, q_ends_, k_ends_;
  int64_t batch_, rows_, columns_, width_, value_width_;
  at::DimVector heights_, widths_;  // of each packed sequence, or of all padded ones

 public:
  FlashCall call;
};

std::array<Tensor, 4> fusion_forward(const NamedArguments& arguments) {
  const FusionCall fusion(arguments, "scale");
  const ScalarType dtype = fusion.call.q.scalar_type();
  const Tensor out = empty(fusion.shape_of_result(), dtype);
  const Tensor max = empty(fusion.shape_of_statistic(), at::kFloat), sum = empty_as(max);
  fusion.call.forward(max, sum, out);
  return {out, max, sum, empty(0, dtype)};
}

std::array<Tensor, 5> fusion_backward(const NamedArguments& arguments) {
  const FusionCall fusion(arguments, "scale_value");
  const FlashCall& call = fusion.call;
  // CANN gives the shift no gradient.
  const c10::IValue& wanted = arguments["wanted"];
  if (!wanted.isNone() && wanted.toListRef().size() > 3 && wanted.toListRef()[3].toBool()) {
    if (call.dropout.bits.defined()) arguments["dropout_mask"] = call.dropout.bits;
    only_if(false);
  }
  const ScalarType dtype = call.q.scalar_type();
  const Tensor dy = arguments.tensor("dy"), out = arguments.tensor("attention_in");
  const Tensor max = arguments.tensor("softmax_max"), sum = arguments.tensor("softmax_sum");
  only_if(is_like(dy, fusion.shape_of_result(), dtype) && is_like(out, dy.sizes(), dtype) &&
          is_like(max, fusion.shape_of_statistic(), at::kFloat) && is_like(sum, max.sizes(), at::kFloat));
  const Tensor dq = empty(call.q.sizes(), dtype), dk = empty(call.k.sizes(), dtype),
               dv = empty(call.v.sizes(), dtype);
  call.backward(dy, max, sum, out, dq, dk, dv);
  return {dq, dk, dv, empty(0, dtype), empty(0, dtype)};
}

void fusion_attention(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  const NamedArguments arguments(op, *stack);
  int64_t seed = arguments.integer("seed"), offset = arguments.integer("offset");
  const int64_t scores = count_fusion_scores(arguments);
  // Two zeros ask for a draw, so they must not be the answer too.
  const bool draws = arguments["keep_prob"].toDouble() < 1 && arguments["dropout_mask"].isNone();
  while (draws && seed == 0 && offset == 0) {
    const Tensor query = arguments.tensor("query");
    const Philox philox =
        next_philox(default_generator(query.is_cpu() ? current_device() : query.get_device()), scores);
    arguments["seed"] = seed = philox.seed;
    arguments["offset"] = offset = philox.offset;
  }
  arguments.replace_with(arguments.serve(fusion_forward));
  torch::jit::push(*stack, seed, offset, scores);
}

void fusion_attention_grad(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  const NamedArguments arguments(op, *stack);
  arguments.replace_with(arguments.serve(fusion_backward));
}

[[maybe_unused]] const bool fusion_attention_registered =
    register_fused("npu_fusion_attention", torch::CppFunction::makeFromBoxedFunction<fusion_attention>()) &&
    register_fused("npu_fusion_attention_grad",
                   torch::CppFunction::makeFromBoxedFunction<fusion_attention_grad>());

}  // namespace
}  // namespace npu
