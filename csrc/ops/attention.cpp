// scaled_dot_product_attention on CANN's flash attention. With a mask or dropout it takes torch's math path.
#include <ATen/SDPBackend.h>
#include <ATen/native/transformers/attention.h>

#include "ops/kernel.h"

namespace npu {
namespace {

constexpr int64_t kLanes = 8;  // CANN stores each statistic of a row this many times
constexpr int64_t kUnbounded = INT32_MAX;

bool suits_flash(In q, In k, In v, bool grouped) {
  if (q.is_nested() || q.dim() != 4 || k.dim() != 4 || v.dim() != 4 || q.numel() == 0 || v.numel() == 0)
    return false;
  return supports(acl::op::FlashAttentionScore, q.scalar_type()) &&
         supports(acl::op::FlashAttentionScoreGrad, q.scalar_type()) &&
         k.sizes().slice(0, 3) == v.sizes().slice(0, 3) && q.size(0) == k.size(0) && q.size(0) <= 2'000'000 &&
         q.size(1) <= 256 && (grouped ? q.size(1) % k.size(1) == 0 : q.size(1) == k.size(1)) &&
         std::max(q.size(2), k.size(2)) <= 1'000'000 && q.size(3) == k.size(3) && v.size(3) <= q.size(3) &&
         q.size(3) <= 768;
}

int64_t choose_attention(In q, In k, In v, OptionalIn mask, double dropout, bool /*causal*/,
                         std::optional<double>, bool grouped) {
  const bool flash = !is_given(mask) && dropout == 0 && at::globalContext().userEnabledOverrideableSDP() &&
                     suits_flash(q, k, v, grouped);
  return static_cast<int64_t>(flash ? at::SDPBackend::overrideable : at::SDPBackend::math);
}

// How CANN is told which keys each query sees. In its masks True hides.
struct Visibility {
  Visibility(In q, In k, bool causal) {
    if (!causal) return;
    // A triangle of this side stands for any lengths. For shorter ones CANN advises the exact mask.
    constexpr int64_t kSide = 2048;
    const bool exact = std::max(q.size(2), k.size(2)) < kSide;
    mask = full({exact ? q.size(2) : kSide, exact ? k.size(2) : kSide}, true, at::kBool);
    ACLNN(Triu, mask, 1, mask);
    ahead = 0;
    sparse_mode = exact ? 0 : 2;
  }

  Tensor mask;
  int64_t ahead = kUnbounded;
  int64_t sparse_mode = 0;
};

double scale_for(In q, std::optional<double> scale) {
  return scale.value_or(1 / std::sqrt(static_cast<double>(q.size(3))));
}

void check_flash(In q, In k, In v, OptionalIn bias, double dropout) {
  TORCH_CHECK(!is_given(bias) && dropout == 0 && q.scalar_type() == k.scalar_type() &&
                  q.scalar_type() == v.scalar_type() && suits_flash(q, k, v, true),
              "the NPU's fused attention does not take these arguments; call scaled_dot_product_attention");
}

// The output, each row's log-sum-exp, and the unused Philox pair that the schema asks for.
std::tuple<Tensor, Tensor, Tensor, Tensor> attend(const detail::KernelInfo&, In q, In k, In v, bool causal,
                                                  double scale) {
  const Visibility visible(q, k, causal);
  const std::array shape{q.size(0), q.size(1), q.size(2), v.size(3)};
  // Laid out like the query, as torch's rule for fake tensors promises.
  const Tensor out = empty_strided(shape, at::infer_dense_strides(shape, q.strides()), q.scalar_type());
  const Tensor max = empty({q.size(0), q.size(1), q.size(2), kLanes}, at::kFloat), sum = empty_as(max);
  ACLNN(FlashAttentionScore, q, k, v, nullptr, nullptr, nullptr, visible.mask, nullptr, scale, 1.0,
        kUnbounded, visible.ahead, q.size(1), "BNSD", 0, visible.sparse_mode, max, sum, nullptr, out);
  const Tensor log_sum_exp = empty(q.sizes().slice(0, 3), at::kFloat);
  ACLNN(Log, at::native::select_symint(sum, 3, 0), log_sum_exp);
  ACLNN(Add, log_sum_exp, at::native::select_symint(max, 3, 0), 1, log_sum_exp);
  return {out, log_sum_exp, empty({}, at::kLong), empty({}, at::kLong)};
}

}  // namespace

NPU_PLAIN(_fused_sdp_choice)(In q, In k, In v, OptionalIn mask, double dropout, bool causal,
                             std::optional<double> scale, bool grouped) {
  return choose_attention(q, k, v, mask, dropout, causal, scale, grouped);
}

// Its result holds integers too, so only the part that makes tensors is a kernel with plans.
NPU_PLAIN(_scaled_dot_product_fused_attention_overrideable)(In q, In k, In v, OptionalIn bias, double dropout,
                                                            bool causal, bool /*return_debug_mask*/,
                                                            std::optional<double> scale) {
  static const detail::Kernel<std::tuple<Tensor, Tensor, Tensor, Tensor>(In, In, In, bool, double)> planned(
      {"aten::_scaled_dot_product_fused_attention_overrideable", ""}, attend);
  check_flash(q, k, v, bias, dropout);
  auto [out, log_sum_exp, seed, offset] = planned(q, k, v, causal, scale_for(q, scale));
  return {std::move(out), std::move(log_sum_exp), Tensor(),          Tensor(), q.size(2),
          k.size(2),      std::move(seed),        std::move(offset), Tensor()};
}

NPU_KERNEL(_scaled_dot_product_fused_attention_overrideable_backward)(
    In grad, In q, In k, In v, In bias, std::array<bool, 4> /*wanted*/, In out, In log_sum_exp,
    In /*cum_seq_q*/, In /*cum_seq_k*/, int64_t /*max_q*/, int64_t /*max_k*/, double dropout, bool causal,
    In /*seed*/, In /*offset*/, std::optional<double> scale) {
  check_flash(q, k, v, bias, dropout);
  const Visibility visible(q, k, causal);
  // The weights are exp(score - max) / sum, which the log-sum-exp and 1 give just as well.
  const Tensor max = dense(log_sum_exp.unsqueeze(3).expand({-1, -1, -1, kLanes})),
               sum = full(max.sizes(), 1, at::kFloat);
  const Tensor dq = empty_as(q), dk = empty_as(k), dv = empty_as(v);
  ACLNN(FlashAttentionScoreGrad, q, k, v, grad, nullptr, nullptr, nullptr, visible.mask, max, sum, nullptr,
        out, nullptr, scale_for(q, scale), 1.0, kUnbounded, visible.ahead, q.size(1), "BNSD", 0,
        visible.sparse_mode, dq, dk, dv, nullptr);
  return {dq, dk, dv, Tensor()};
}

}  // namespace npu

namespace at::native {
REGISTER_PRIVATEUSE1_DISPATCH(_fused_sdp_choice_stub, &npu::choose_attention)
}
