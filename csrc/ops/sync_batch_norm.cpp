// The steps of batch norm that SyncBatchNorm takes one by one, with collectives in between.
//
// CANN wants a single dtype throughout and statistics are float32, so all of it runs in float32.
#include "ops/kernel.h"

namespace npu {
namespace {

int64_t channels_of(In input, std::initializer_list<std::optional<Tensor>> per_channel) {
  TORCH_CHECK(input.dim() >= 2 && input.size(1) > 0,
              "batch norm expects an input with channels in its second dimension, but got shape ",
              input.sizes());
  for (OptionalIn tensor : per_channel) {
    TORCH_CHECK(!is_given(tensor) || tensor->sizes() == IntArrayRef(input.size(1)),
                "expected a parameter with ", input.size(1), " elements, but got one of shape ",
                tensor->sizes());
  }
  if (input.numel() == 0) throw acl::Unsupported{"CANN computes no statistics of an empty batch"};
  return input.size(1);
}

Tensor in_float32(OptionalIn tensor) {
  if (!is_given(tensor)) return {};
  if (tensor->scalar_type() == at::kDouble) throw acl::Unsupported{"CANN's batch norm has no float64"};
  return cast(*tensor, at::kFloat);
}

}  // namespace

NPU_KERNEL(batch_norm_stats)(In input, double eps) {
  const Tensor mean = empty(channels_of(input, {}), at::kFloat), invstd = empty_as(mean);
  ACLNN(BatchNormStats, input.scalar_type() == at::kBFloat16 ? in_float32(input) : input, eps, mean, invstd);
  return {mean, invstd};
}

NPU_KERNEL(batch_norm_gather_stats_with_counts)(In input, In means, In invstds, OptionalIn running_mean,
                                                OptionalIn running_var, double momentum, double eps,
                                                In counts) {
  const int64_t channels = channels_of(input, {running_mean, running_var});
  TORCH_CHECK(counts.numel() > 0 && means.sizes() == IntArrayRef({counts.numel(), channels}) &&
                  invstds.sizes() == means.sizes(),
              "expected a row of statistics for each count, but got shapes ", means.sizes(), ", ",
              invstds.sizes(), " and ", counts.sizes());
  const Tensor mean = empty(channels, at::kFloat), invstd = empty_as(mean);
  const Tensor new_mean = in_float32(running_mean), new_var = in_float32(running_var);
  ACLNN(BatchNormGatherStatsWithCounts, input, in_float32(means), in_float32(invstds), new_mean, new_var,
        momentum, eps, in_float32(counts.reshape(-1)), mean, invstd);
  if (new_mean.defined() && !new_mean.is_same(*running_mean)) assign(*running_mean, new_mean);
  if (new_var.defined() && !new_var.is_same(*running_var)) assign(*running_var, new_var);
  return {mean, invstd};
}

NPU_KERNEL(batch_norm_elemt)(In input, OptionalIn weight, OptionalIn bias, In mean, In invstd, double eps) {
  channels_of(input, {weight, bias, mean, invstd});
  const Tensor out = empty_as(input);
  into(out, at::kFloat, [&](Out result) {
    ACLNN(BatchNormElemt, in_float32(input), in_float32(weight), in_float32(bias), in_float32(mean),
          in_float32(invstd), eps, result);
  });
  return out;
}

NPU_KERNEL(batch_norm_backward_reduce)(In grad, In input, In mean, In invstd, OptionalIn weight,
                                       bool for_input, bool for_weight, bool for_bias) {
  const int64_t channels = channels_of(input, {mean, invstd, weight});
  TORCH_CHECK(grad.sizes() == input.sizes(), "the gradient must have the shape of the input");
  const auto sums = [&](bool wanted) { return wanted ? empty(channels, at::kFloat) : Tensor(); };
  const Tensor sum = sums(for_input), centered = sums(for_input);
  const Tensor grad_weight = sums(for_weight), grad_bias = sums(for_bias);
  ACLNN(BatchNormReduceBackward, in_float32(grad), in_float32(input), in_float32(mean), in_float32(invstd),
        in_float32(weight), for_input, for_weight, for_bias, sum, centered, grad_weight, grad_bias);
  const ScalarType dtype = is_given(weight) ? weight->scalar_type() : at::kFloat;
  return {sum, centered, cast(grad_weight, dtype), cast(grad_bias, dtype)};
}

NPU_KERNEL(batch_norm_backward_elemt)(In grad, In input, In mean, In invstd, OptionalIn weight, In sum,
                                      In centered, In counts) {
  channels_of(input, {mean, invstd, weight, sum, centered});
  TORCH_CHECK(grad.sizes() == input.sizes(), "the gradient must have the shape of the input");
  const Tensor out = empty_as(input);
  into(out, at::kFloat, [&](Out result) {
    ACLNN(BatchNormElemtBackward, in_float32(grad), in_float32(input), in_float32(mean), in_float32(invstd),
          in_float32(weight), in_float32(sum), in_float32(centered), in_float32(counts.reshape(-1)), result);
  });
  return out;
}

}  // namespace npu
