// scaled_dot_product_attention on CANN's flash attention. What that does not take goes to torch's math path.
//
// Note [Attention masks]
// CANN has two ways to take one. Its own mask, in which True hides, has a row for each query and may be
// shared by the heads. Its shift is added to the scores, has a matrix for each head, and may be shared by the
// queries. So a bool mask with a row for each query is CANN's mask, and any other is a shift: a padding mask
// then stays linear in the sequence length.
//
// A shift must be finite, or a block of hidden scores gives NaN. So -inf becomes the dtype's lowest value,
// and finite values stop at half of that. A row's greatest score then tells whether all of it was -inf, and
// gives zeros, or only very low, and gives an average, as on the CPU.
#include "ops/attention.h"

#include <ATen/SDPBackend.h>
#include <ATen/native/transformers/attention.h>

#include "ops/kernel.h"
#include "runtime/generator.h"

namespace npu {
namespace {

using OptionalScale = std::optional<double>;

bool suits_flash_mask(In mask, In q, In k) {
  const std::array scores{q.sym_size(0), q.sym_size(1), q.sym_size(2), k.sym_size(2)};
  return (mask.scalar_type() == at::kBool || mask.scalar_type() == q.scalar_type()) &&
         mask.device() == q.device() && at::is_expandable_to(mask.sym_sizes(), scores);
}

bool suits_flash(In query, In key, In value, OptionalIn mask, double dropout, bool grouped) {
  const ScalarType dtype = query.scalar_type();
  if (query.is_nested() || query.dim() != 4 || key.dim() != 4 || value.dim() != 4) return false;
  const c10::SymIntArrayRef q = query.sym_sizes(), k = key.sym_sizes(), v = value.sym_sizes();
  return has_flash(dtype) && key.scalar_type() == dtype && value.scalar_type() == dtype &&
         within_flash_limits(q[0], q[1], q[2], k[2], q[3], v[3]) && k[0] == q[0] && v[0] == q[0] &&
         v[1] == k[1] && v[2] == k[2] && k[3] == q[3] &&
         (k[1] == q[1] || (grouped && k[1] > 0 && q[1] % k[1] == 0)) && dropout >= 0 && dropout < 1 &&
         (!is_given(mask) || suits_flash_mask(*mask, query, key));
}

// CANN's one fused kernel stands in for each of CUDA's.
bool allows_flash() {
  const at::Context& context = at::globalContext();
  return context.userEnabledFlashSDP() || context.userEnabledMemEfficientSDP() ||
         context.userEnabledCuDNNSDP() || context.userEnabledOverrideableSDP();
}

bool chooses_flash(In q, In k, In v, OptionalIn mask, double dropout, bool grouped) {
  at::Context& context = at::globalContext();
  const bool prefers_math =
      context.userEnabledMathSDP() && context.sDPPriorityOrder()[0] == at::SDPBackend::math;
  // CANN gives a mask no gradient, and torch has no rule to batch the fused operator with.
  const bool learns_mask = is_given(mask) && mask->requires_grad() && at::GradMode::is_enabled();
  return allows_flash() && !prefers_math && !learns_mask &&
         !c10::impl::tls_is_dispatch_key_included(c10::DispatchKey::FuncTorchDynamicLayerFrontMode) &&
         !c10::impl::tls_is_dispatch_key_included(c10::DispatchKey::FuncTorchDynamicLayerBackMode) &&
         suits_flash(q, k, v, mask, dropout, grouped);
}

int64_t choose_attention(In q, In k, In v, OptionalIn mask, double dropout, bool /*causal*/, OptionalScale,
                         bool grouped) {
  // A graph would freeze the seed of flash attention's dropout.
  const bool frozen = dropout > 0 && is_running() && current_stream(q.get_device()).capture != 0;
  if (!frozen && chooses_flash(q, k, v, mask, dropout, grouped))
    return static_cast<int64_t>(at::SDPBackend::overrideable);
  if (!at::globalContext().userEnabledMathSDP()) {
    TORCH_CHECK(allows_flash(), "No viable backend for scaled_dot_product_attention: all are turned off");
    // A script that names one of CUDA's kernels was written for what that kernel takes.
    TORCH_WARN_ONCE(
        "the NPU's flash attention does not take these arguments, so scaled_dot_product_attention "
        "uses the math path although that is turned off");
  }
  return static_cast<int64_t>(at::SDPBackend::math);
}

// With four dimensions, and none of them merely expanded.
Tensor compact_mask(Tensor mask) {
  while (mask.dim() < 4) mask = mask.unsqueeze(0);
  for (int64_t dim = 0; dim < 4; ++dim) {
    if (mask.sym_stride(dim) == 0 && mask.sym_size(dim) > 1) mask = mask.narrow(dim, 0, 1);
  }
  return mask;
}

// In place of torch's own composite, which would first turn a bool mask into a dense one of floats.
Tensor scaled_dot_product(In q, In k, In v, OptionalIn given_mask, double dropout, bool causal,
                          OptionalScale scale, bool grouped) {
  const auto again = [&](const auto& arrange, OptionalIn mask) {
    return scaled_dot_product(arrange(q), arrange(k), arrange(v), mask, dropout, causal, scale, grouped);
  };
  const bool masked = is_given(given_mask);
  if (q.dim() == 3 && k.dim() == 3 && v.dim() == 3 && !grouped && !q.is_nested() &&
      (!masked || given_mask->dim() <= 3)) {
    const auto one_head = [](In t) { return t.dim() == 3 ? t.unsqueeze(1) : t; };
    return again(one_head, masked ? OptionalIn(one_head(*given_mask)) : std::nullopt).squeeze(1);
  }
  // CANN wants the shift in the query's dtype, and rounding a float32 one would change the result.
  if (masked && given_mask->scalar_type() == at::kFloat && at::isReducedFloatingType(q.scalar_type()) &&
      k.scalar_type() == q.scalar_type() && v.scalar_type() == q.scalar_type())
    return again([](In t) { return t.to(at::kFloat); }, given_mask).to(q.scalar_type());
  if (!masked || !chooses_flash(q, k, v, given_mask, dropout, grouped))
    return at::native::scaled_dot_product_attention(q, k, v, given_mask, dropout, causal, scale, grouped);

  const Tensor mask = compact_mask(*given_mask);
  const c10::SymInt batch = q.sym_size(0), heads = q.sym_size(1);
  // A whole matrix of shifts can be shared only by the batch. So that is where heads go that share one.
  if (mask.is_floating_point() && mask.sym_size(2) > 1 && mask.sym_size(1) == 1 && heads > 1) {
    const auto ungrouped = [&](In t) {
      return t.unsqueeze(2).expand_symint({-1, -1, heads / t.sym_size(1), -1, -1}).flatten(1, 2);
    };
    if (mask.sym_size(0) == 1) {
      return again([&](In t) { return ungrouped(t).flatten(0, 1).unsqueeze(1); }, mask)
          .squeeze(1)
          .unflatten_symint(0, {batch, heads});
    }
    if (batch <= 256)
      return again([&](In t) { return ungrouped(t).transpose(0, 1); }, mask.transpose(0, 1)).transpose(0, 1);
  }
  return std::get<0>(
      at::_scaled_dot_product_fused_attention_overrideable(q, k, v, mask, dropout, causal, false, scale));
}

double lowest_of(ScalarType dtype) {
  return dtype == at::kHalf       ? static_cast<double>(std::numeric_limits<at::Half>::lowest())
         : dtype == at::kBFloat16 ? static_cast<double>(std::numeric_limits<at::BFloat16>::lowest())
                                  : std::numeric_limits<float>::lowest();
}

// See Note [Attention masks].
void add_flash_mask(FlashCall& call, In mask, bool causal) {
  const int64_t batch = call.q.size(0), rows = call.q.size(2), columns = call.k.size(2);
  const bool by_row = mask.size(2) == rows;
  if (mask.scalar_type() == at::kBool && by_row) {
    const Tensor visible = mask.expand({mask.size(1) > 1 ? batch : -1, -1, -1, columns});
    call.hidden = empty(visible.sizes(), at::kBool);
    ACLNN(LogicalNot, causal ? visible.tril() : visible, call.hidden);
    call.inner_precise = kMendBlindRows;
    return;
  }
  const double lowest = lowest_of(call.q.scalar_type());
  const Tensor shift = mask.is_floating_point()
                           ? mask.clamp_min(lowest / 2).masked_fill_(mask.eq(-INFINITY), lowest)
                           : full(mask.sizes(), lowest, call.q.scalar_type()).masked_fill_(mask, 0);
  call.shift = shift.expand({by_row ? -1 : batch, call.heads, -1, columns});
  call.shifts_after_scaling = true;
}

void add_flash_triangle(FlashCall& call) {
  // For short sequences CANN advises the exact mask.
  const int64_t rows = call.q.size(2), columns = call.k.size(2);
  const bool exact = std::max(rows, columns) < kTriangleSide;
  call.hidden = full({exact ? rows : kTriangleSide, exact ? columns : kTriangleSide}, true, at::kBool);
  ACLNN(Triu, call.hidden, 1, call.hidden);
  call.sparse_mode = exact ? kDefaultMask : kTopLeftCausal;
}

FlashCall describe_flash(In q, In k, In v, OptionalIn mask, double dropout, bool causal, OptionalScale scale,
                         int64_t seed, int64_t offset) {
  TORCH_CHECK(suits_flash(q, k, v, mask, dropout, true),
              "the NPU's fused attention does not take these arguments; call scaled_dot_product_attention");
  FlashCall call{q, k, v, "BNSD", q.size(1), scale.value_or(1 / std::sqrt(static_cast<double>(q.size(3))))};
  call.dropout = {1 - dropout, seed, offset, q.size(0) * q.size(1) * q.size(2) * k.size(2)};
  if (is_given(mask)) add_flash_mask(call, compact_mask(*mask), causal);
  if (causal) call.after = 0;
  if (causal && !call.hidden.defined()) add_flash_triangle(call);
  return call;
}

using FlashResults = std::tuple<Tensor, Tensor, Tensor, Tensor>;

// The output, each row's log-sum-exp, and the Philox pair that the schema asks for even without dropout.
FlashResults attend(const detail::KernelInfo&, In q, In k, In v, OptionalIn mask, double dropout, bool causal,
                    OptionalScale scale, int64_t seed, int64_t offset) {
  const FlashCall call = describe_flash(q, k, v, mask, dropout, causal, scale, seed, offset);
  const std::array shape{q.size(0), q.size(1), q.size(2), v.size(3)};
  // Laid out like the query, as torch's rule for fake tensors promises.
  const Tensor out = empty_strided(shape, at::infer_dense_strides(shape, q.strides()), q.scalar_type());
  const Tensor max = empty({q.size(0), q.size(1), q.size(2), kStatisticLanes}, at::kFloat),
               sum = empty_as(max);
  call.forward(max, sum, out);
  const Tensor log_sum_exp = empty(q.sizes().slice(0, 3), at::kFloat);
  const Tensor row_max = at::native::select_symint(max, 3, 0);
  ACLNN(Log, at::native::select_symint(sum, 3, 0), log_sum_exp);
  ACLNN(Add, log_sum_exp, row_max, 1, log_sum_exp);
  if (is_given(mask)) {
    const Tensor blind = row_max.lt(0.75 * lowest_of(call.shift.defined() ? q.scalar_type() : at::kFloat));
    // Far above all of the row's scores, so that the backward pass finds no weight in it.
    log_sum_exp.masked_fill_(blind, 0);
    if (call.shift.defined()) out.masked_fill_(blind.unsqueeze(3), 0);
  }
  return {out, log_sum_exp, empty({}, at::kLong), empty({}, at::kLong)};
}

}  // namespace

// Above autograd too, which then differentiates the parts.
TORCH_LIBRARY_IMPL(aten, PrivateUse1, library) {
  library.impl("scaled_dot_product_attention", TORCH_FN(scaled_dot_product));
}
TORCH_LIBRARY_IMPL(aten, AutogradPrivateUse1, library) {
  library.impl("scaled_dot_product_attention", TORCH_FN(scaled_dot_product));
}

NPU_PLAIN(_fused_sdp_choice)(In q, In k, In v, OptionalIn mask, double dropout, bool causal,
                             OptionalScale scale, bool grouped) {
  return choose_attention(q, k, v, mask, dropout, causal, scale, grouped);
}

// Its result holds integers too, so only the part that makes tensors is a kernel with plans.
NPU_PLAIN(_scaled_dot_product_fused_attention_overrideable)(In q, In k, In v, OptionalIn mask, double dropout,
                                                            bool causal, bool return_debug_mask,
                                                            OptionalScale scale) {
  static const detail::Kernel<FlashResults(In, In, In, OptionalIn, double, bool, OptionalScale, int64_t,
                                           int64_t)>
      planned({"aten::_scaled_dot_product_fused_attention_overrideable", ""}, attend);
  TORCH_CHECK_NOT_IMPLEMENTED(!return_debug_mask, "the NPU's fused attention has no debug mask");
  Philox philox{};
  if (dropout > 0)
    philox = next_philox(default_generator(q.get_device()), q.size(0) * q.size(1) * q.size(2) * k.size(2));
  auto [out, log_sum_exp, seed, offset] =
      planned(q, k, v, mask, dropout, causal, scale, philox.seed, philox.offset);
  if (dropout > 0) {
    // On the host, where the backward pass can read them without waiting.
    seed = at::scalar_tensor(static_cast<int64_t>(philox.seed), at::kLong);
    offset = at::scalar_tensor(static_cast<int64_t>(philox.offset), at::kLong);
  } else if (q.requires_grad() || k.requires_grad() || v.requires_grad()) {
    // Nothing reads them, but hooks on saved tensors copy them.
    seed.zero_();
    offset.zero_();
  }
  return {std::move(out), std::move(log_sum_exp), Tensor(),          Tensor(), q.size(2),
          k.size(2),      std::move(seed),        std::move(offset), Tensor()};
}

NPU_KERNEL(_scaled_dot_product_fused_attention_overrideable_backward)(
    In grad, In q, In k, In v, In mask, std::array<bool, 4> wanted, In out, In log_sum_exp, In /*cum_seq_q*/,
    In /*cum_seq_k*/, int64_t /*max_q*/, int64_t /*max_k*/, double dropout, bool causal, In seed, In offset,
    OptionalScale scale) {
  TORCH_CHECK_NOT_IMPLEMENTED(!wanted[3], "the NPU's fused attention gives its mask no gradient");
  const auto read = [&](In number) { return dropout > 0 ? number.item<int64_t>() : 0; };
  const FlashCall call = describe_flash(q, k, v, mask, dropout, causal, scale, read(seed), read(offset));
  // The weights are exp(score - max) / sum, which the log-sum-exp and 1 give just as well.
  const Tensor max = dense(log_sum_exp.unsqueeze(3).expand({-1, -1, -1, kStatisticLanes})),
               sum = full(max.sizes(), 1, at::kFloat);
  const Tensor dq = empty_as(q), dk = empty_as(k), dv = empty_as(v);
  call.backward(grad, max, sum, out, dq, dk, dv);
  return {dq, dk, dv, Tensor()};
}

}  // namespace npu

namespace at::native {
REGISTER_PRIVATEUSE1_DISPATCH(_fused_sdp_choice_stub, &npu::choose_attention)
}
