// Chooses among the versions of FlashAttentionScore, and spells out their arguments.
#include "ops/attention.h"

namespace npu {
namespace {

// The Ascend 950 has only this version, which also draws its own dropout.
bool has_flash_v4(ScalarType dtype) { return supports(acl::op::FlashAttentionScoreV4, dtype); }

Tensor dropout_bits(const FlashCall& call) {
  if (call.dropout.keep == 1) return {};
  FlashDropout dropout = call.dropout;
  if (!has_flash_v4(call.q.scalar_type())) dropout.draw();
  return dropout.bits;
}

// Launches `op` with the members of the tuples as its arguments.
void launch_runs(const auto& op, const auto&... runs) {
  std::apply([&](const auto&... arguments) { launch(op, arguments...); }, std::tuple_cat(runs...));
}

template <size_t count>
constexpr std::array<std::nullptr_t, count> kAbsent{};

// The runs of arguments that the versions share.
struct FlashRuns {
  explicit FlashRuns(const FlashCall& c)
      : bits(dropout_bits(c)),
        masks(c.shift, bits, nullptr, c.hidden),
        prefix(IntsOrNull{c.prefix}),
        ends(IntsOrNull{c.q_ends}, IntsOrNull{c.k_ends}),
        settings(c.scale, c.dropout.keep, c.before, c.after, c.heads, c.layout),
        modes(c.inner_precise, c.sparse_mode),
        shift_type(c.shifts_after_scaling ? 0 : 1),
        statistics(c.statistics_by_token ? "same_as_input" : ""),
        philox(c.dropout.seed, c.dropout.offset) {}

  Tensor bits;
  std::tuple<In, In, std::nullptr_t, In> masks;
  std::tuple<IntsOrNull> prefix;
  std::tuple<IntsOrNull, IntsOrNull> ends;
  std::tuple<double, double, int64_t, int64_t, int64_t, const char*> settings;
  std::tuple<int64_t, int64_t> modes;
  std::tuple<int64_t> shift_type, out_dtype{0};
  std::tuple<const char*> statistics;
  std::tuple<int64_t, int64_t> philox;
};

}  // namespace

void FlashDropout::draw() {
  if (keep == 1 || bits.defined()) return;
  bits = empty((scores + 127) / 128 * 16, at::kByte);
  ACLNN(DropoutGenMask, IntArrayRef(scores), 1 - keep, seed, offset, bits);
}

bool has_flash(ScalarType dtype) {
  using namespace acl::op;
  return (supports(FlashAttentionScore, dtype) && supports(FlashAttentionScoreGrad, dtype)) ||
         (has_flash_v4(dtype) && supports(FlashAttentionScoreGradV4, dtype));
}

void FlashCall::forward(Out max, Out sum, Out out) const {
  using namespace acl::op;
  const FlashRuns r(*this);
  const auto inputs = std::tuple_cat(std::tie(q, k, v), r.masks);
  const std::tuple<Out, Out, std::nullptr_t, Out> outputs(max, sum, nullptr, out);
  if (has_flash_v4(q.scalar_type())) {
    launch_runs(FlashAttentionScoreV4, inputs, kAbsent<6>, r.prefix, r.ends, kAbsent<2>, r.settings, r.modes,
                r.out_dtype, r.shift_type, r.statistics, r.philox, outputs);
  } else if (statistics_by_token) {
    launch_runs(FlashAttentionVarLenScoreV4, inputs, r.prefix, r.ends, r.settings, r.modes, r.statistics,
                outputs);
  } else if (!q_ends.empty()) {
    launch_runs(FlashAttentionVarLenScore, inputs, r.prefix, r.ends, r.settings, r.modes, outputs);
  } else if (shifts_after_scaling) {
    launch_runs(FlashAttentionScoreV2, inputs, r.prefix, kAbsent<2>, r.settings, r.modes, r.shift_type,
                outputs);
  } else {
    launch_runs(FlashAttentionScore, inputs, r.prefix, r.settings, r.modes, outputs);
  }
}

void FlashCall::backward(In dy, In max, In sum, In out, Out dq, Out dk, Out dv) const {
  using namespace acl::op;
  const FlashRuns r(*this);
  const auto inputs =
      std::tuple_cat(std::tie(q, k, v, dy), r.masks, std::tie(max, sum), kAbsent<1>, std::tie(out));
  const auto outputs = std::tuple_cat(std::tie(dq, dk, dv), kAbsent<1>);
  if (has_flash_v4(q.scalar_type())) {
    launch_runs(FlashAttentionScoreGradV4, inputs, kAbsent<8>, r.prefix, r.ends, kAbsent<2>, r.settings,
                r.statistics, r.modes, r.shift_type, r.philox, r.out_dtype, outputs, kAbsent<3>);
  } else if (statistics_by_token) {
    launch_runs(FlashAttentionUnpaddingScoreGradV4, inputs, r.prefix, r.ends, r.settings, r.modes, outputs,
                r.statistics);
  } else if (!q_ends.empty()) {
    launch_runs(FlashAttentionUnpaddingScoreGrad, inputs, r.prefix, r.ends, r.settings, r.modes, outputs);
  } else if (shifts_after_scaling) {
    launch_runs(FlashAttentionScoreGradV2, inputs, r.prefix, kAbsent<2>, r.settings, r.modes, r.shift_type,
                outputs);
  } else {
    launch_runs(FlashAttentionScoreGrad, inputs, r.prefix, r.settings, r.modes, outputs);
  }
}

}  // namespace npu
