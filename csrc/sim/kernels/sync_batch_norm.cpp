// The steps of batch norm that are taken one by one when it spans devices. All of it is computed in float32.
#include "sim/kernels/uses.h"

using namespace sim;

namespace {

void require_channels(const In& input, std::initializer_list<In> per_channel) {
  require(input.size(1) > 0, input.name(), " has no channels");
  for (const In& tensor : per_channel) require_shape(tensor, input.size(1));
}

// As [batch, channels, the rest], which `per_channel` broadcasts against.
Tensor as_planes(const In& tensor) {
  const int64_t area = c10::multiply_integers(tensor.shape().slice(2));
  return tensor.as(at::kFloat).reshape({tensor.size(0), tensor.size(1), area});
}

Tensor per_channel(const In& tensor, double neutral = 0) {
  return tensor ? tensor.as(at::kFloat).unsqueeze(1) : at::scalar_tensor(neutral, at::kFloat);
}

}  // namespace

SIM_KERNEL(BatchNormStats, In input, double eps, Out mean, Out invstd) {
  require_channels(input, {mean, invstd});
  return [=] {
    if (input.numel() == 0) return;
    const auto [variance, average] = at::var_mean(as_planes(input), {0, 2}, /*unbiased=*/false);
    mean.store(average);
    invstd.store((variance + eps).rsqrt());
  };
}

SIM_KERNEL(BatchNormGatherStatsWithCounts, In input, In means, In invstds, OptionalOut running_mean,
           OptionalOut running_var, double momentum, double eps, In counts, Out mean, Out invstd) {
  use_as(Use::kUpdate, running_mean, running_var);
  require_channels(input, {running_mean, running_var, mean, invstd});
  for (const In& rows : {means, invstds}) require_shape(rows, {counts.numel(), input.size(1)});
  return [=] {
    const Tensor n = per_channel(counts), total = n.sum(), centers = means.as(at::kFloat);
    const Tensor average = (centers * n).sum(0) / total;
    const Tensor squares = ((invstds.as(at::kFloat).pow(-2) - eps + (centers - average).square()) * n).sum(0);
    mean.store(average);
    invstd.store((squares / total + eps).rsqrt());
    if (running_mean) running_mean.store(running_mean.as(at::kFloat).lerp(average, momentum));
    if (running_var) running_var.store(running_var.as(at::kFloat).lerp(squares / (total - 1), momentum));
  };
}

// `eps` has no effect: it is in `invstd` already.
SIM_KERNEL(BatchNormElemt, In input, OptionalIn weight, OptionalIn bias, In mean, In invstd, double /*eps*/,
           Out out) {
  require_channels(input, {weight, bias, mean, invstd});
  require_like(out, input);
  for (const In& tensor : std::initializer_list<In>{weight, bias, mean, invstd})
    require_dtype(tensor, input.dtype());
  return [=] {
    const Tensor normalized = (as_planes(input) - per_channel(mean)) * per_channel(invstd);
    out.store((normalized * per_channel(weight, 1) + per_channel(bias)).reshape(input.shape()));
  };
}

SIM_KERNEL(BatchNormReduceBackward, In grad, In input, In mean, In invstd, OptionalIn weight, bool for_input,
           bool for_weight, bool for_bias, OptionalOut sum, OptionalOut centered, OptionalOut grad_weight,
           OptionalOut grad_bias) {
  require_channels(input, {mean, invstd, weight});
  require_like(grad, input);
  for (const auto& [wanted, out] :
       {std::pair(for_input, sum), {for_input, centered}, {for_weight, grad_weight}, {for_bias, grad_bias}}) {
    if (wanted && !out) refuse(ACLNN_ERR_PARAM_NULLPTR, out.name(), " is null");
    if (wanted) require_channels(input, {out});
  }
  return [=] {
    const Tensor dy = as_planes(grad), total = dy.sum({0, 2});
    const Tensor along = (dy * (as_planes(input) - per_channel(mean))).sum({0, 2});
    if (for_input) sum.store(total);
    if (for_input) centered.store(along);
    if (for_weight) grad_weight.store(along * invstd.as(at::kFloat));
    if (for_bias) grad_bias.store(total);
  };
}

SIM_KERNEL(BatchNormElemtBackward, In grad, In input, In mean, In invstd, OptionalIn weight, In sum,
           In centered, In counts, Out grad_input) {
  require_channels(input, {mean, invstd, weight, sum, centered});
  for (const In& tensor : std::initializer_list<In>{grad, grad_input}) require_shape(tensor, input.shape());
  return [=] {
    const Tensor total = counts.as(at::kFloat).sum(), inverse = per_channel(invstd);
    const Tensor along = (as_planes(input) - per_channel(mean)) * inverse.square() * per_channel(centered);
    const Tensor dx =
        (as_planes(grad) - (per_channel(sum) + along) / total) * inverse * per_channel(weight, 1);
    grad_input.store(dx.reshape(input.shape()));
  };
}
