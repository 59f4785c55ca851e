// Softmax and the norm layers. Parameters and statistics are computed in float32 whatever the input is.
#include "sim/kernels/uses.h"

using namespace sim;

namespace {

using SoftmaxForward = Tensor& (*)(Tensor&, const Tensor&, int64_t, bool);
using SoftmaxBackward = Tensor& (*)(Tensor&, const Tensor&, const Tensor&, int64_t, ScalarType);

Kernel softmax(In self, int64_t dim, Out out, SoftmaxForward function) {
  require_shape(out, self.shape());
  wrap_dim(dim, self);
  return [=] { out.write_contiguous(self.dtype(), [&](Tensor& y) { function(y, *self, dim, false); }); };
}

Kernel softmax_backward(In grad, In output, int64_t dim, Out out, SoftmaxBackward function) {
  require_shape(output, grad.shape());
  require_shape(out, grad.shape());
  wrap_dim(dim, grad);
  const ScalarType dtype = promoted({grad, output});
  return [=] {
    out.write_contiguous(dtype,
                         [&](Tensor& dx) { function(dx, grad.as(dtype), output.as(dtype), dim, dtype); });
  };
}

// ATen keeps float32 statistics only beside float32 parameters, so absent ones are filled in.
Tensor parameter(const In& tensor, at::IntArrayRef shape, double neutral) {
  return tensor ? tensor.as(at::kFloat).contiguous() : at::full(shape, neutral, at::dtype(at::kFloat));
}

// The shape of the mean: that of `input`, with ones for the normalized dimensions.
Shape layer_statistics(const In& input, const IntArray& normalized, const In& weight, const In& bias) {
  const int64_t kept = input.rank() - normalized.size();
  require(!normalized.empty() && kept >= 0 && input.shape().slice(kept) == at::IntArrayRef(normalized),
          "normalizedShape must be the end of ", input.shape());
  for (const In& given : {weight, bias}) {
    require_shape(given, normalized);
    require(!given || given.dtype() == input.dtype() || given.dtype() == at::kFloat, given.name(),
            " must be float32 or have the dtype of input");
  }
  Shape shape = input.dims();
  std::fill(shape.begin() + kept, shape.end(), 1);
  return shape;
}

// Before the 950 family, what CANN calls saveInvstd holds the variance.
bool saves_variance() { return config().soc.family != k950; }

void require_per_channel(const In& input, std::initializer_list<In> tensors) {
  if (input.rank() == 5) require_channel_format(input);
  for (const In& tensor : tensors) require_shape(tensor, input.size(1));
}

void require_groups(const In& input, int64_t n, int64_t c, int64_t area, int64_t groups) {
  require(n == input.size(0) && c == input.size(1) && n * c * area == input.numel(),
          "N, C and HxW do not describe ", input.shape());
  require(groups > 0 && c % groups == 0, "C must be a multiple of group");
}

// The trailing dimensions, which `gamma` covers.
Shape rms_dims(const In& gamma) {
  Shape dims;
  for (int64_t dim = -gamma.rank(); dim < 0; ++dim) dims.push_back(dim);
  return dims;
}

}  // namespace

SIM_KERNEL(Softmax, In self, int64_t dim, Out out) { return softmax(self, dim, out, at::_softmax_out); }

SIM_KERNEL(LogSoftmax, In self, int64_t dim, Out out) {
  return softmax(self, dim, out, at::_log_softmax_out);
}

SIM_KERNEL(SoftmaxBackward, In grad, In output, int64_t dim, Out out) {
  return softmax_backward(grad, output, dim, out, at::_softmax_backward_data_out);
}

SIM_KERNEL(LogSoftmaxBackward, In grad, In output, int64_t dim, Out out) {
  return softmax_backward(grad, output, dim, out, at::_log_softmax_backward_data_out);
}

SIM_KERNEL(LayerNorm, In input, IntArray normalized, OptionalIn weight, OptionalIn bias, double eps, Out out,
           OptionalOut mean, OptionalOut rstd) {
  const Shape statistics = layer_statistics(input, normalized, weight, bias);
  require_like(out, input);
  if (input.numel() > 0) {
    require_shape(mean, statistics);
    require_shape(rstd, statistics);
  }
  return [=] {
    if (input.numel() == 0) return;
    const auto results =
        at::native_layer_norm(*input, normalized, parameter(weight, normalized, 1), bias.as(at::kFloat), eps);
    out.store(std::get<0>(results));
    mean.store(std::get<1>(results));
    rstd.store(std::get<2>(results));
  };
}

SIM_KERNEL(LayerNormBackward, In grad, In input, IntArray normalized, In mean, In rstd, OptionalIn weight,
           OptionalIn bias, BoolArray wanted, OptionalOut grad_input, OptionalOut grad_weight,
           OptionalOut grad_bias) {
  const Shape statistics = layer_statistics(input, normalized, weight, bias);
  require_shape(grad, input.shape());
  require(input.numel() == 0 || mean.numel() == c10::multiply_integers(statistics),
          "mean must have an element for each row");
  require_like(rstd, mean);
  const Gradients gradients(wanted, {grad_input, grad_weight, grad_bias},
                            {input.shape(), normalized, normalized});
  return [=] {
    if (input.numel() == 0) return gradients.store({*input, at::zeros(normalized), at::zeros(normalized)});
    gradients.store(at::native_layer_norm_backward(grad.as(input.dtype()).contiguous(), *input, normalized,
                                                   parameter(mean, {}, 0), parameter(rstd, {}, 1),
                                                   parameter(weight, normalized, 1),
                                                   parameter(bias, normalized, 0), gradients.mask));
  };
}

SIM_KERNEL(BatchNorm, In input, OptionalIn weight, OptionalIn bias, OptionalOut running_mean,
           OptionalOut running_var, bool training, double momentum, double eps, Out output, Out save_mean,
           Out save_invstd) {
  use_as(training ? Use::kUpdate : Use::kRead, running_mean, running_var);
  require_like(output, input);
  require_per_channel(input, {weight, bias, running_mean, running_var});
  if (training) require_per_channel(input, {save_mean, save_invstd});
  return Kernel([=] {
           if (input.numel() == 0) return;
           const int64_t channels = input.size(1);
           const Tensor x = (*input).contiguous();
           const Tensor means = parameter(running_mean, channels, 0),
                        variances = parameter(running_var, channels, 1);
           Tensor mean = at::empty(0, at::dtype(at::kFloat)), invstd = at::empty_like(mean);
           output.write_contiguous(input.dtype(), [&](Tensor& y) {
             at::native_batch_norm_out(y, mean, invstd, x, parameter(weight, channels, 1),
                                       parameter(bias, channels, 0), means, variances, training, momentum,
                                       eps);
           });
           if (!training) return;
           running_mean.store(means);
           running_var.store(variances);
           save_mean.store(mean);
           save_invstd.store(saves_variance() ? (invstd.to(at::kDouble).pow(-2) - eps).clamp_min(0) : invstd);
         })
      .with_workspace();
}

SIM_KERNEL(BatchNormBackward, In grad, In input, OptionalIn weight, OptionalIn running_mean,
           OptionalIn running_var, OptionalIn save_mean, OptionalIn save_invstd, bool training, double eps,
           BoolArray wanted, OptionalOut grad_input, OptionalOut grad_weight, OptionalOut grad_bias) {
  require_like(grad, input);
  require_per_channel(input, {weight, running_mean, running_var});
  if (training) require_per_channel(input, {save_mean, save_invstd});
  const int64_t channels = input.size(1);
  const Gradients gradients(wanted, {grad_input, grad_weight, grad_bias},
                            {input.shape(), channels, channels});
  return Kernel([=] {
           Tensor mean, invstd;
           if (training) {
             mean = parameter(save_mean, channels, 0);
             invstd = parameter(save_invstd, channels, 1);
             if (saves_variance()) invstd = (invstd.to(at::kDouble) + eps).rsqrt().to(at::kFloat);
           }
           gradients.store(at::native_batch_norm_backward(
               (*grad).contiguous(), (*input).contiguous(), parameter(weight, channels, 1),
               parameter(running_mean, channels, 0), parameter(running_var, channels, 1), mean, invstd,
               training, eps, gradients.mask));
         })
      .with_workspace();
}

SIM_KERNEL(GroupNorm, In self, OptionalIn gamma, OptionalIn beta, int64_t n, int64_t c, int64_t area,
           int64_t groups, double eps, Out out, Out mean, Out rstd) {
  require_groups(self, n, c, area, groups);
  require_like(out, self);
  for (const In& tensor : std::initializer_list<In>{gamma, beta, mean, rstd})
    require_dtype(tensor, self.dtype());
  for (const In& tensor : {gamma, beta}) require_shape(tensor, c);
  for (const In& tensor : {mean, rstd}) require_shape(tensor, {n, groups});
  return [=] {
    const auto results = at::native_group_norm((*self).contiguous(), parameter(gamma, c, 1),
                                               parameter(beta, c, 0), n, c, area, groups, eps);
    out.store(std::get<0>(results));
    mean.store(std::get<1>(results));
    rstd.store(std::get<2>(results));
  };
}

SIM_KERNEL(GroupNormBackward, In grad, In input, In mean, In rstd, OptionalIn gamma, int64_t n, int64_t c,
           int64_t area, int64_t groups, BoolArray wanted, OptionalOut grad_input, OptionalOut grad_gamma,
           OptionalOut grad_beta) {
  require_groups(input, n, c, area, groups);
  require_like(grad, input);
  require(mean.numel() == n * groups && rstd.numel() == n * groups,
          "mean and rstd must have N * group elements");
  require(!gamma || gamma.numel() == c, "gamma must have C elements");
  const Gradients gradients(wanted, {grad_input, grad_gamma, grad_beta}, {input.shape(), c, c});
  return [=] {
    gradients.store(at::native_group_norm_backward(
        (*grad).contiguous(), (*input).contiguous(), parameter(mean, {}, 0), parameter(rstd, {}, 1),
        parameter(gamma, c, 1), n, c, area, groups, gradients.mask));
  };
}

SIM_KERNEL(RmsNorm, In x, In gamma, double eps, Out out, Out rstd) {
  require_shape(rstd, layer_statistics(x, gamma.dims(), gamma, gamma));
  require_like(out, x);
  return [=] {
    const Tensor wide = x.as(at::kFloat),
                 inverse = wide.square().mean(rms_dims(gamma), true).add_(eps).rsqrt_();
    rstd.store(inverse);
    out.store((wide * inverse).mul_(*gamma));
  };
}

SIM_KERNEL(RmsNormGrad, In grad, In x, In rstd, In gamma, Out dx, Out dgamma) {
  const Shape statistics = layer_statistics(x, gamma.dims(), gamma, gamma);
  require(rstd.numel() == c10::multiply_integers(statistics), "rstd must have an element for each row");
  require_like(grad, x);
  require_like(dx, x);
  require_shape(dgamma, gamma.shape());
  return [=] {
    const Tensor inverse = (*rstd).reshape(statistics), dy = grad.as(at::kFloat);
    const Tensor normalized = *x * inverse, scaled = dy * *gamma;
    dgamma.store((dy * normalized).sum_to_size(gamma.shape()));
    dx.store((scaled - normalized * (scaled * normalized).mean(rms_dims(gamma), true)) * inverse);
  };
}

SIM_KERNEL(AddRmsNorm, In x1, In x2, In gamma, double eps, Out out, Out rstd, Out sum) {
  for (const In& tensor : std::initializer_list<In>{x2, sum}) require_like(tensor, x1);
  require_dtype(gamma, x1.dtype());
  return [=, normalize = plan_RmsNorm(sum, gamma, eps, out, rstd).run] {
    sum.store(*x1 + *x2);
    normalize();
  };
}
