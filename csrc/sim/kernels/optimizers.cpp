// Fused optimizer steps, computed in float32, and the update of a loss scale.
#include "sim/kernels/uses.h"

using namespace sim;

namespace {

struct AdamW {
  float rate, beta1, beta2, decay, eps;
  bool amsgrad, maximize;

  // The pages call `step` the t of their formulas, but CANN's kernels take it for the steps done so far.
  void apply(const Out& weight, const Out& mean, const Out& square, const Out& max_square, const Tensor& grad,
             const In& step) const {
    const double t = (*step).item<double>() + 1;
    const Tensor g = maximize ? -grad : grad;
    const Tensor m = mean.as(at::kFloat).lerp(g, 1.0 - beta1);
    Tensor v = (square.as(at::kFloat) * beta2).addcmul_(g, g, 1.0 - beta2);
    mean.store(m);
    square.store(v);
    if (amsgrad) max_square.store(v = at::maximum(v, max_square.as(at::kFloat)));
    const Tensor spread = (v.sqrt() / std::sqrt(1 - std::pow(beta2, t))).add_(eps);
    const Tensor decayed = weight.as(at::kFloat) * (1.0 - double{rate} * decay);
    weight.store(decayed.addcdiv_(m, spread, -rate / (1 - std::pow(beta1, t))));
  }
};

template <class List>
void require_for_each(const OutList& weights, const List& list) {
  require(!weights.empty() && list.size() == weights.size(), "the lists are empty or differ in length");
  for (size_t i = 0; i < list.size(); ++i) {
    require_like(list[i], weights[i]);
    require_dtype(list[i], weights[0].dtype());
  }
}

bool has_value(const In& optional) { return optional && optional.numel() > 0; }

Tensor unscaled(const In& grad, const In& scale) {
  return has_value(scale) ? grad.as(at::kFloat) / (*scale).item() : grad.as(at::kFloat);
}

}  // namespace

SIM_KERNEL(ApplyAdamWV2, Out weight, Out mean, Out square, OptionalOut max_square, In grad, In step,
           float rate, float beta1, float beta2, float decay, float eps, bool amsgrad, bool maximize) {
  use_as(Use::kUpdate, weight, mean, square);
  use_as(amsgrad ? Use::kUpdate : Use::kIgnore, max_square);
  for (const In& tensor : std::initializer_list<In>{mean, square, grad}) require_like(tensor, weight);
  if (amsgrad && !max_square) refuse(ACLNN_ERR_PARAM_NULLPTR, "amsgrad needs ", max_square.name());
  if (amsgrad) require_like(max_square, weight);
  require_single_value(step);
  const AdamW adam{rate, beta1, beta2, decay, eps, amsgrad, maximize};
  return [=] { adam.apply(weight, mean, square, max_square, grad.as(at::kFloat), step); };
}

SIM_KERNEL(FusedAdamw, OutList weights, InList grads, OutList means, OutList squares,
           OptionalOutList max_squares, InList steps, OptionalIn scale, OptionalIn found_inf, double rate,
           double beta1, double beta2, double decay, double eps, bool amsgrad, bool maximize) {
  use_as(Use::kUpdate, weights, means, squares);
  use_as(amsgrad ? Use::kUpdate : Use::kIgnore, max_squares.value_or(OutList()));
  require(std::min({rate, beta1, beta2, decay}) >= 0, "lr, the betas and weightDecay must not be negative");
  require(max_squares || !amsgrad, "amsgrad needs maxExpAvgSqsRef");
  require_for_each(weights, grads);
  for (const OutList& state : {means, squares, max_squares.value_or(squares)})
    require_for_each(weights, state);
  require(steps.size() == weights.size(), "there must be a step for each tensor");
  for (const In& step : steps) require_single_value(step);
  const AdamW adam(rate, beta1, beta2, decay, eps, amsgrad, maximize);
  return [=] {
    if (has_value(found_inf) && (*found_inf).item<float>() == 1) return;
    for (size_t i = 0; i < weights.size(); ++i) {
      adam.apply(weights[i], means[i], squares[i], (amsgrad ? *max_squares : squares)[i],
                 unscaled(grads[i], scale), steps[i]);
    }
  };
}

SIM_KERNEL(FusedSgd, OutList weights, OutList grads, OptionalOutList buffers, OptionalIn scale, float decay,
           float momentum, float rate, float dampening, bool nesterov, bool maximize, bool is_first) {
  use_as(Use::kUpdate, weights);
  use_as(has_value(scale) ? Use::kUpdate : Use::kRead, grads);
  use_as(is_first ? Use::kWrite : Use::kUpdate, buffers.value_or(OutList()));
  const OutList velocities = buffers.value_or(OutList());
  require(std::min({decay, momentum, rate, dampening}) >= 0, "the settings must not be negative");
  require(velocities.empty() == (momentum < 1e-6f), "momentum and its buffers go together");
  require(!nesterov || (momentum > 0 && dampening < 1e-6f), "nesterov needs momentum and no dampening");
  require_for_each(weights, grads);
  if (!velocities.empty()) require_for_each(weights, velocities);
  return [=] {
    for (size_t i = 0; i < weights.size(); ++i) {
      const Tensor weight = weights[i].as(at::kFloat);
      Tensor g = unscaled(grads[i], scale);
      if (has_value(scale)) grads[i].store(g);
      if (maximize) g = -g;
      if (decay != 0) g = g.add(weight, decay);
      if (!velocities.empty()) {
        const Tensor v = is_first ? g : (velocities[i].as(at::kFloat) * momentum).add_(g, 1 - dampening);
        velocities[i].store(v);
        g = nesterov ? g.add(v, momentum) : v;
      }
      weights[i].store(weight.sub(g, rate));
    }
  };
}

SIM_KERNEL(AmpUpdateScale, In scale, In good_steps, In found_inf, double growth, double backoff,
           int64_t interval, Out new_scale, Out new_good_steps) {
  for (const In& tensor : std::initializer_list<In>{scale, good_steps, found_inf, new_scale, new_good_steps})
    require_single_value(tensor);
  for (const In& tensor : std::initializer_list<In>{found_inf, new_scale})
    require_dtype(tensor, scale.dtype());
  require(interval >= 1 && interval <= INT32_MAX, "growthInterval is out of range");
  return [=] {
    const bool overflowed = (*found_inf).item<float>() != 0;
    const int64_t count = (*good_steps).item<int64_t>() + 1;
    const Tensor changed = *scale * (overflowed ? backoff : count == interval ? growth : 1);
    new_scale.store(overflowed || changed.isfinite().item<bool>() ? changed : (*scale).clone());
    (*new_good_steps).fill_(overflowed || count == interval ? 0 : count);
  };
}
