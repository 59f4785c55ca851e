// npu_fused_infer_attention_score, for the calls that CANN's FusedInferAttentionScore takes.
//
// CANN has several kernels behind it, each with limits of its own: one for a single query of each sequence,
// one for prompts, one for packed sequences, and one for latent attention.
#include "ops/attention_fused.h"
#include "runtime/task_groups.h"

namespace npu {
namespace {

// The first phase that CANN has for graphs, which gives the workspace that suffices for any lengths.
template <class... Parameters, class... Arguments>
uint64_t largest_workspace(const acl::Typed<aclnnStatus(Parameters...)>& op, const Arguments&... arguments) {
  static const auto measure = reinterpret_cast<aclnnStatus (*)(Parameters...)>(
      acl::require_symbol(acl::Library::kOperators, c10::str(op.name(), "GetMaxWorkspaceSize").c_str()));
  using Tuple = std::tuple<Parameters...>;
  const auto launch = begin_launch(op);
  [&]<size_t... i>(std::index_sequence<i...>) {
    launch->planned(std::apply(
        measure, Tuple{convert(acl::ToParameter<std::tuple_element_t<i, Tuple>>{}, *launch, arguments)...,
                       launch->workspace_size_slot(), launch->executor_slot()}));
  }(std::index_sequence_for<Arguments...>{});
  return launch->workspace_size();
}

class InferenceCall {
 public:
  // `others` counts the tensors among the arguments that are not the operator's inputs.
  explicit InferenceCall(const NamedArguments& a, size_t others = 0)
      : q_(a.tensor("query")),
        k_(a.tensor("key")),
        v_(a.tensor("value")),
        shift_(a.tensor("pse_shift")),
        mask_(a.tensor("atten_mask")),
        table_(a.tensor("block_table")),
        q_rope_(a.tensor("query_rope")),
        k_rope_(a.tensor("key_rope")),
        q_lengths_(a.ints("actual_seq_lengths")),
        k_lengths_(a.ints("actual_seq_lengths_kv")),
        layouts_{a["input_layout"].toStringRef()},
        heads_(a.integer("num_heads")),
        key_heads_(a.integer("num_key_value_heads")),
        before_(token_limit(a.integer("pre_tokens"))),
        after_(token_limit(a.integer("next_tokens"))),
        mode_(a.integer("sparse_mode")),
        precise_(a.integer("inner_precise")),
        block_(a.integer("block_size")),
        scale_(a["scale"].toDouble()),
        wants_lse_(a["softmax_lse_flag"].toBool()) {
    const std::array known{&q_, &k_, &v_, &shift_, &mask_, &table_, &q_rope_, &k_rope_};
    only_if(supports(acl::op::FusedInferAttentionScoreV3, q_.scalar_type()) &&
            std::cmp_equal(a.count_tensors() - others, std::ranges::count_if(known, &Tensor::defined)) &&
            a.ints("actual_shared_prefix_len").empty() && a.integer("antiquant_mode") == 0 &&
            a.integer("key_antiquant_mode") == 0 && a.integer("value_antiquant_mode") == 0 && precise_ >= 0 &&
            precise_ <= 3);
    measure();
    count_tokens();
    check_mode();
    if (q_rope_.defined() && width_ == 512) {
      check_latent();
    } else if (in_.is_packed()) {
      check_packed();
    } else {
      check_padded();
    }
  }

  std::array<Tensor, 2> run(In target = {}, In workspace = {}) const {
    const Tensor out =
        target.defined() && target.is_contiguous() && (is_direct() || in_.letters == out_.letters)
            ? target
            : empty(kernel_shape(), q_.scalar_type());
    const Tensor lse = new_lse();
    with_arguments(out, lse, [&](const auto&... all) {
      auto launch = plan(all...);
      if (!workspace.defined()) return npu::run(std::move(launch));
      TORCH_CHECK_VALUE(workspace.device() == q_.device() && workspace.is_contiguous() &&
                            workspace.nbytes() >= launch->workspace_size(),
                        "workspace must be a contiguous tensor on ", q_.device(), " of at least ",
                        launch->workspace_size(), " bytes");
      run_in(std::move(launch), workspace.mutable_data_ptr());
    });
    if (mends()) {
      const Tensor blind = lse.lt(-1e11);  // its hidden scores are -1e12
      out.view({batch_, heads_, 1, value_width_}).masked_fill_(blind, 0);
      if (wants_lse_) lse.masked_fill_(blind, INFINITY);
    }
    return {is_direct() ? out : rearranged(out), wants_lse_ || !mends() ? lse : empty(0, at::kFloat)};
  }

  void run_into(const std::vector<Tensor>& targets, In workspace) const {
    const auto fits = [&](In target, IntArrayRef shape, ScalarType dtype) {
      return is_like(target, shape, dtype) && target.device() == q_.device();
    };
    only_if(targets.size() == 2 &&
            fits(targets[0], out_.shape(batch_, heads_, rows_, value_width_), q_.scalar_type()) &&
            (!wants_lse_ || fits(targets[1], lse_shape(), at::kFloat)));
    const auto [out, lse] = run(targets[0], workspace);
    if (!out.is_same(targets[0])) targets[0].copy_(out);
    if (wants_lse_) targets[1].copy_(lse);
  }

  // Never empty, which is the composition's answer.
  Tensor new_workspace() const {
    int64_t bytes = 0;
    with_arguments(empty(kernel_shape(), q_.scalar_type()), new_lse(),
                   [&](const auto&... all) { bytes = largest_workspace(all...); });
    return empty(std::max<int64_t>(bytes, 1), at::kByte);
  }

 private:
  bool decodes() const { return !in_.is_packed() && rows_ == 1; }
  bool is_direct() const {
    return layouts_.letters == "NTD_TND" || (layouts_.letters == "BNSD_BSND" && !decodes());
  }
  // The kernel for a single query cannot mend a row that sees nothing, but its log-sum-exp shows one. In a
  // task group, an update may bring such a row.
  bool mends() const {
    return decodes() && !q_rope_.defined() &&
           (mask_.defined() || std::ranges::min(widths_) == 0 || is_in_task_group());
  }
  at::DimVector kernel_shape() const {
    return (is_direct() ? out_ : in_).shape(batch_, heads_, rows_, value_width_);
  }
  at::DimVector lse_shape() const {
    return AttentionLayout{in_.is_packed() ? "TND" : "BNSD"}.shape(batch_, heads_, rows_, 1);
  }
  Tensor new_lse() const { return empty(wants_lse_ || mends() ? lse_shape() : at::DimVector{0}, at::kFloat); }

  // The dense copies live only until `first_phase` returns.
  template <class FirstPhase>
  void with_arguments(In out, In lse, FirstPhase first_phase) const {
    const std::nullptr_t none = nullptr;
    first_phase(acl::op::FusedInferAttentionScoreV3, dense(q_), at::TensorList(dense(k_)),
                at::TensorList(dense(v_)), dense_if_given(shift_), dense_if_given(mask_),
                IntsOrNull{q_lengths_}, IntsOrNull{k_lengths_}, none, none, none, none, none, none, none,
                table_.defined() ? dense(cast(table_, at::kInt)) : table_, none, none, none, none, none, none,
                none, none, none, dense_if_given(q_rope_), dense_if_given(k_rope_), none, heads_, scale_,
                before_, after_, (is_direct() ? layouts_ : in_).letters.c_str(), key_heads_, mode_, precise_,
                block_, 0, lse.numel() > 0, 0, 0, out, lse);
  }

  Tensor rearranged(In out) const {
    if (in_.letters == out_.letters) return out;
    const AttentionLayout split{in_.letters == "BSH" ? "BSND" : in_.letters};
    at::DimVector order;
    for (const char axis : out_.letters) order.push_back(split.letters.find(axis));
    return dense(out.view(split.shape(batch_, heads_, rows_, value_width_)).permute(order));
  }

  void measure() {
    only_if(layouts_.is_one_of({"BSH", "BSND", "BNSD", "TND", "BNSD_BSND", "BSH_BNSD", "BSND_BNSD",
                                "BSH_NBSD", "BSND_NBSD", "BNSD_NBSD", "NTD_TND", "TND_NTD"}));
    const std::string& letters = layouts_.letters;
    in_ = {letters.substr(0, letters.find('_'))};
    out_ = {letters.substr(letters.find('_') + 1)};
    // In a cache, blocks take the place of the batch.
    const AttentionLayout cache = table_.defined() ? AttentionLayout{k_.dim() == 3 ? "BSH" : "BNSD"} : in_;
    if (key_heads_ == 0) key_heads_ = heads_;
    batch_ = in_.batch(q_);
    rows_ = in_.length(q_);
    columns_ = cache.length(k_);
    width_ = in_.width(q_, heads_);
    value_width_ = cache.width(v_, key_heads_);
    const int64_t stored = table_.defined() ? k_.size(0) : batch_;
    const ScalarType dtype = q_.scalar_type();
    const auto fit = [&](In q, In k, int64_t width) {
      return is_like(q, in_.shape(batch_, heads_, rows_, width), dtype) &&
             is_like(k, cache.shape(stored, key_heads_, columns_, width), dtype);
    };
    only_if(q_.numel() > 0 && v_.numel() > 0 && heads_ <= 256 && heads_ % key_heads_ == 0 && width_ <= 512 &&
            batch_ <= 65536 && std::max(rows_, columns_) <= 1 << 20 && fit(q_, k_, width_) &&
            is_like(v_, cache.shape(stored, key_heads_, columns_, value_width_), dtype) &&
            (q_rope_.defined() ? fit(q_rope_, k_rope_, 64) : !k_rope_.defined()));
    if (!table_.defined()) return;
    const int64_t unit = decodes() || (width_ == 512 && q_rope_.defined()) ? 16 : 128;
    only_if(table_.dim() == 2 && holds_indices(table_) && table_.numel() > 0 && block_ == columns_ &&
            block_ <= 512 && block_ % unit == 0 && !k_lengths_.empty() &&
            (k_.dim() == 3 ? k_.size(2) <= 65535 : !in_.is_one_of({"BSH", "BSND"})));
    columns_ = table_.size(1) * block_;
  }

  // One length stands for all, and those past the batch are passed over.
  static at::DimVector spread(IntArrayRef lengths, size_t count, int64_t most) {
    only_if(lengths.size() <= 1 || lengths.size() >= count);
    at::DimVector each(count, lengths.empty() ? most : lengths[0]);
    if (lengths.size() > 1) std::copy_n(lengths.begin(), count, each.begin());
    only_if(std::ranges::min(each) >= 0 && std::ranges::max(each) <= most);
    return each;
  }

  void count_tokens() {
    const bool packed = in_.is_packed();
    heights_ = packed ? packed_lengths(q_lengths_, rows_) : spread(q_lengths_, batch_, rows_);
    only_if(!packed || (k_lengths_.size() == heights_.size() && heights_.size() <= 4096));
    widths_ = packed && !table_.defined() ? packed_lengths(k_lengths_, columns_)
                                          : spread(k_lengths_, heights_.size(), columns_);
    // For a single query CANN does not look at its length.
    only_if(!decodes() || (std::ranges::min(heights_) == 1 && columns_ <= 262144));
    if (!table_.defined()) return;
    int64_t blocks = 0;
    for (const int64_t width : widths_) blocks += (width + block_ - 1) / block_;
    only_if(table_.size(0) == std::ssize(heights_) && blocks <= k_.size(0));
  }

  void check_mode() {
    only_if(mode_ >= kDefaultMask && mode_ <= kBandMask && before_ + after_ >= 0);
    if (!mask_.defined()) return only_if(mode_ == kDefaultMask);
    const ScalarType dtype = mask_.scalar_type();
    only_if((dtype == at::kBool || dtype == at::kByte || dtype == at::kChar) && mask_.dim() >= 2 &&
            mask_.dim() <= 4);
    if (mode_ < kTopLeftCausal) return;
    only_if(mask_.size(-1) == kTriangleSide && mask_.size(-2) == kTriangleSide &&
            mask_.numel() == kTriangleSide * kTriangleSide);
    mask_ = mask_.view({kTriangleSide, kTriangleSide});
    if (!decodes()) return;
    // For a single query CANN knows no patterns, and this one shows it every key.
    only_if(mode_ == kBottomRightCausal);
    mode_ = kDefaultMask;
    mask_.reset();
  }

  void check_latent() {
    const int64_t longest = std::ranges::max(heights_);
    only_if(in_.letters != "NTD" && layouts_.letters != "BNSD_BSND" && table_.defined() &&
            (block_ == 16 || block_ == 128) && key_heads_ == 1 && heads_ <= 128 &&
            std::has_single_bit<uint64_t>(heads_) && value_width_ == 512 &&
            (in_.is_packed() ? heads_ >= 32 : q_lengths_.empty()) && !wants_lse_ && !shift_.defined() &&
            longest <= 16 && (mask_.defined() ? mode_ == kBottomRightCausal : longest == 1));
    precise_ &= 1;
  }

  void check_packed() const {
    const bool ropes = q_rope_.defined();
    const bool narrow = width_ == value_width_ && (width_ == 128 || (width_ == 64 && !ropes));
    const bool wide = width_ == 192 && !ropes &&
                      (value_width_ == 128 || (value_width_ == 192 && heads_ == key_heads_ &&
                                               in_.letters == "TND" && mode_ != kBandMask));
    only_if((narrow || wide) && heads_ / key_heads_ <= 64 && q_.scalar_type() == at::kBFloat16 &&
            !shift_.defined() && (!mask_.defined() || mode_ >= kBottomRightCausal));
    for (size_t i = 0; i < heights_.size(); ++i) {
      if (mode_ == kBottomRightCausal) only_if(heights_[i] <= widths_[i]);
      if (mode_ == kBandMask) only_if(before_ >= -heights_[i] && after_ >= -widths_[i]);
    }
  }

  // As batch, head, query, key, each in full or shared. CANN takes more queries and keys than there are.
  Tensor covering(In tensor, int64_t batch, int64_t heads) const {
    only_if(tensor.dim() == 4 && (tensor.size(0) == 1 || tensor.size(0) == batch_) &&
            (tensor.size(1) == 1 || tensor.size(1) == heads) &&
            (tensor.size(2) == 1 || tensor.size(2) >= rows_) && tensor.size(3) >= columns_);
    return (decodes() ? tensor.narrow(2, 0, 1) : tensor)
        .expand({batch, heads, tensor.size(2) == 1 ? rows_ : -1, -1});
  }

  void check_padded() {
    only_if(!q_rope_.defined() && width_ == value_width_ && heads_ / key_heads_ <= 64 &&
            (width_ % 16 == 0 || (decodes() && !shift_.defined())));
    if (shift_.defined()) {
      only_if(shift_.scalar_type() == q_.scalar_type());
      shift_ = covering(shift_, -1, heads_);
    }
    if (mask_.defined() && mode_ <= kWholeMask) {
      // Of two axes, the first is the batch for a single query, and else the queries.
      const Tensor matrices = mask_.dim() == 2 ? mask_.unsqueeze(decodes() ? 1 : 0) : mask_;
      mask_ = covering(matrices.dim() == 3 ? matrices.unsqueeze(1) : matrices, decodes() ? batch_ : -1, 1);
      precise_ |= kMendBlindRows;
    }
    if (decodes()) precise_ &= 1;
  }

  Tensor q_, k_, v_, shift_, mask_, table_, q_rope_, k_rope_;
  at::DimVector q_lengths_, k_lengths_;
  AttentionLayout layouts_, in_, out_;
  int64_t heads_, key_heads_, before_, after_, mode_, precise_, block_;
  double scale_;
  bool wants_lse_;
  int64_t batch_, rows_, columns_, width_, value_width_;
  at::DimVector heights_, widths_;  // how many queries and keys each sequence has
};

void infer_attention(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  const NamedArguments arguments(op, *stack);
  arguments.replace_with(arguments.serve(+[](const NamedArguments& a) { return InferenceCall(a).run(); }));
}

// Without plans: these are for graphs, whose updates seldom repeat their lengths.
template <void (*kernel)(const NamedArguments&)>
void unplanned(const c10::OperatorHandle& op, torch::jit::Stack* stack) {
  const NamedArguments arguments(op, *stack);
  const c10::impl::ExcludeDispatchKeyGuard below_autocast(c10::DispatchKey::AutocastPrivateUse1);
  try {
    const Tensor query = arguments.tensor("query");
    only_if(query.is_privateuseone());
    const DeviceScope scope(query.get_device());
    kernel(arguments);
  } catch (const acl::Unsupported&) {
    op.callBoxedForDispatchKey(c10::DispatchKey::CompositeExplicitAutograd, *stack);
  }
}

void infer_attention_into(const NamedArguments& a) {
  const std::vector<Tensor> targets = a["out"].toTensorVector();
  const Tensor workspace = a.tensor("workspace");
  InferenceCall(a, workspace.defined()).run_into(targets, workspace);
  a.replace_with(std::array{targets[0], targets[1]});
}

void infer_attention_workspace(const NamedArguments& a) {
  a.replace_with(std::array{InferenceCall(a).new_workspace()});
}

[[maybe_unused]] const bool infer_attention_forms_registered =
    register_fused("npu_fused_infer_attention_score.out",
                   torch::CppFunction::makeFromBoxedFunction<unplanned<infer_attention_into>>()) &&
    register_fused("_npu_fused_infer_attention_score_get_max_workspace",
                   torch::CppFunction::makeFromBoxedFunction<unplanned<infer_attention_workspace>>());
[[maybe_unused]] const bool infer_attention_registered = register_fused(
    "npu_fused_infer_attention_score", torch::CppFunction::makeFromBoxedFunction<infer_attention>());

}  // namespace
}  // namespace npu
