// Losses and their gradients.
#include "sim/kernels/spatial.h"
#include "sim/kernels/uses.h"

using namespace sim;

namespace {

void require_reduction(int64_t reduction) {
  require(reduction >= 0 && reduction <= 2, "reduction must be 0, 1 or 2");
}

// `loss`, or its gradient, has the shape `unreduced` or else a single value.
void require_loss_shape(const In& loss, int64_t reduction, at::IntArrayRef unreduced) {
  require_reduction(reduction);
  reduction == 0 && !unreduced.empty() ? require_shape(loss, unreduced) : require_single_value(loss);
}

// The classes are the second axis of `self`, or its only one. Every other axis counts samples.
void require_classes(const In& self, const In& target, const In& weight, bool has_pixels) {
  require(has_pixels ? self.rank() == 4 : self.rank() == 1 || self.rank() == 2, "self has ", self.rank(),
          " dimensions");
  Shape samples = self.dims();
  samples.erase(samples.begin() + (self.rank() > 1));
  samples.empty() ? require_single_value(target) : require_shape(target, samples);
  require_shape(weight, self.size(self.rank() > 1));
  require_dtype(weight, self.dtype());
}

template <bool has_pixels>
Kernel likelihood(In self, In target, In weight, int64_t reduction, int64_t ignored, Out out,
                  Out total_weight) {
  require_classes(self, target, weight, has_pixels);
  require_loss_shape(out, reduction, target.shape());
  require_single_value(total_weight);
  return [=] {
    const auto forward = has_pixels ? at::_ops::nll_loss2d_forward::call : at::_ops::nll_loss_forward::call;
    const auto [loss, total] = forward(*self, target.as(at::kLong), *weight, reduction, ignored);
    out.store(loss);
    total_weight.store(total);
  };
}

template <bool has_pixels>
Kernel likelihood_backward(In grad, In self, In target, In weight, int64_t reduction, int64_t ignored,
                           In total_weight, Out out) {
  require_classes(self, target, weight, has_pixels);
  require_loss_shape(grad, reduction, target.shape());
  require_dtype(grad, self.dtype());
  require_single_value(total_weight);
  require_shape(out, self.shape());
  use_as(Use::kIgnore, self);
  return [=] {
    const auto backward = has_pixels ? at::_ops::nll_loss2d_backward_grad_input::call
                                     : at::_ops::nll_loss_backward_grad_input::call;
    out.write_contiguous(self.dtype(), [&](Tensor& dx) {
      backward(*grad, *self, target.as(at::kLong), *weight, reduction, ignored, *total_weight, dx);
    });
  };
}

// A loss with a term for each element of two tensors that broadcast. `function` takes the two, the reduction
// and then the settings.
template <class Function, class... Settings>
Kernel elementwise_loss(Function function, In self, In target, int64_t reduction, Out out,
                        Settings... settings) {
  const Shape shape = at::infer_size_dimvector(self.shape(), target.shape());
  require_loss_shape(out, reduction, shape);
  return [=] {
    out.store(function(self.as(at::kFloat).expand(shape), target.as(at::kFloat).expand(shape), reduction,
                       settings...));
  };
}

template <class Function, class... Settings>
Kernel elementwise_loss_backward(Function function, In grad, In self, In target, int64_t reduction, Out out,
                                 Settings... settings) {
  require_reduction(reduction);
  require_broadcast({grad, self, target}, out);
  return [=] {
    const auto operand = [&](const In& tensor) { return tensor.as(at::kFloat).expand(out.shape()); };
    out.store(function(operand(grad), operand(self), operand(target), reduction, settings...));
  };
}

// The arguments of CTC that describe its sequences.
struct Sequences {
  Sequences(In log_probs, In targets, IntArray inputs, IntArray lengths, int64_t blank)
      : log_probs(log_probs), targets(targets), inputs(inputs), lengths(lengths) {
    require((log_probs.rank() == 2 || log_probs.rank() == 3) && log_probs.numel() > 0, "logProbs has shape ",
            log_probs.shape());
    require(blank >= 0 && blank < log_probs.size(-1), "blank is not a class");
    require_positive(inputs, batch(), "inputLengths", 0);
    require_positive(lengths, batch(), "targetLengths", 0);
    require(std::ranges::max(inputs) <= log_probs.size(0), "an input is longer than logProbs");
    require(targets.rank() == 1 ? targets.size(0) == c10::sum_integers(lengths)
                                : targets.rank() == 2 && targets.size(0) == batch() &&
                                      targets.size(1) >= std::ranges::max(lengths),
            "targets has shape ", targets.shape(), " beside targetLengths of ", at::IntArrayRef(lengths));
  }

  int64_t batch() const { return log_probs.rank() == 3 ? log_probs.size(1) : 1; }
  int64_t states() const { return 2 * std::ranges::max(lengths) + 1; }

  // These two on the stream. ATen does not look whether a label is a class.
  Tensor scores() const { return in_full_precision(log_probs).view({log_probs.size(0), batch(), -1}); }
  Tensor labels() const {
    const Tensor all = targets.as(at::kLong);
    const Tensor used = all.dim() == 1 ? all
                                       : all.masked_select(at::arange(all.size(1), at::kLong) <
                                                           at::tensor(lengths, at::kLong).unsqueeze(1));
    check_indices(used, 0, log_probs.size(-1));
    return used;
  }

  In log_probs, targets;
  IntArray inputs, lengths;
};

}  // namespace

SIM_SERVED_BY(NLLLoss, likelihood<false>, In, In, In, int64_t, int64_t, Out, Out)
SIM_SERVED_BY(NLLLoss2d, likelihood<true>, In, In, In, int64_t, int64_t, Out, Out)
SIM_SERVED_BY(NLLLossBackward, likelihood_backward<false>, In, In, In, In, int64_t, int64_t, In, Out)
SIM_SERVED_BY(NLLLoss2dBackward, likelihood_backward<true>, In, In, In, In, int64_t, int64_t, In, Out)

SIM_KERNEL(MseLoss, In self, In target, int64_t reduction, Out out) {
  return elementwise_loss(at::mse_loss, self, target, reduction, out);
}

SIM_KERNEL(MseLossBackward, In grad, In self, In target, int64_t reduction, Out out) {
  return elementwise_loss_backward(at::mse_loss_backward, grad, self, target, reduction, out);
}

SIM_KERNEL(L1Loss, In self, In target, int64_t reduction, Out out) {
  require_loss_shape(out, reduction, at::infer_size_dimvector(self.shape(), target.shape()));
  return [=] { out.store(at::l1_loss(*self, *target, reduction)); };
}

SIM_KERNEL(L1LossBackward, In grad, In self, In target, int64_t reduction, Out out) {
  require_reduction(reduction);
  require_broadcast({grad, self, target}, out);
  return [=] { out.store((*self - *target).sign() * *grad / (reduction == 1 ? out.numel() : 1)); };
}

SIM_KERNEL(SmoothL1Loss, In self, In target, int64_t reduction, float beta, Out out) {
  require(beta >= 0, "beta is negative");
  return elementwise_loss(at::smooth_l1_loss, self, target, reduction, out, beta);
}

SIM_KERNEL(SmoothL1LossBackward, In grad, In self, In target, int64_t reduction, float beta, Out out) {
  require(beta >= 0, "beta is negative");
  return elementwise_loss_backward(at::smooth_l1_loss_backward, grad, self, target, reduction, out, beta);
}

SIM_KERNEL(SoftMarginLoss, In self, In target, int64_t reduction, Out out) {
  return elementwise_loss(at::soft_margin_loss, self, target, reduction, out);
}

SIM_KERNEL(SoftMarginLossBackward, In grad, In self, In target, int64_t reduction, Out out) {
  return elementwise_loss_backward(at::soft_margin_loss_backward, grad, self, target, reduction, out);
}

// A probability outside [0, 1], which CANN's page rules out, is a fault here.
SIM_KERNEL(BinaryCrossEntropy, In self, In target, OptionalIn weight, int64_t reduction, Out out) {
  require_shape(target, self.shape());
  require_expandable(weight, self.shape());
  require_loss_shape(out, reduction, self.shape());
  return [=] {
    out.store(at::binary_cross_entropy(self.as(at::kFloat), target.as(at::kFloat), weight.as(at::kFloat),
                                       reduction));
  };
}

SIM_KERNEL(BinaryCrossEntropyBackward, In grad, In self, In target, OptionalIn weight, int64_t reduction,
           Out out) {
  require_reduction(reduction);
  require_shape(out, self.shape());
  for (const In& factor : std::initializer_list<In>{grad, target, weight})
    require_expandable(factor, self.shape());
  return [=] {
    out.store(at::binary_cross_entropy_backward(grad.as(at::kFloat).expand(self.shape()), self.as(at::kFloat),
                                                target.as(at::kFloat).expand(self.shape()),
                                                weight.as(at::kFloat), reduction));
  };
}

SIM_KERNEL(BinaryCrossEntropyWithLogits, In self, In target, OptionalIn weight, OptionalIn positive,
           int64_t reduction, Out out) {
  require_shape(target, self.shape());
  for (const In& factor : {weight, positive}) require_expandable(factor, self.shape());
  require_loss_shape(out, reduction, self.shape());
  return [=] {
    out.store(at::binary_cross_entropy_with_logits(in_full_precision(self), in_full_precision(target),
                                                   in_full_precision(weight), in_full_precision(positive),
                                                   reduction));
  };
}

SIM_KERNEL(BinaryCrossEntropyWithLogitsBackward, In grad, In self, In target, OptionalIn weight,
           OptionalIn positive, int64_t reduction, Out out) {
  require_reduction(reduction);
  require_shape(target, self.shape());
  require_shape(out, self.shape());
  for (const In& factor : std::initializer_list<In>{grad, weight, positive})
    require_expandable(factor, self.shape());
  return [=] {
    const Tensor y = target.as(at::kFloat), weighted = positive ? y * *positive : y;
    const Tensor dx = ((weighted + 1 - y) * self.as(at::kFloat).sigmoid() - weighted) * *grad;
    out.store((weight ? dx * *weight : dx) / (reduction == 1 ? self.numel() : 1));
  };
}

SIM_KERNEL(MultilabelMarginLoss, In self, In target, int64_t reduction, Out out, Out is_target) {
  require(self.size(-1) > 0, "self has no classes");
  require_shape(target, self.shape());
  require_loss_shape(out, reduction, self.shape().slice(0, std::max<int64_t>(self.rank() - 1, 0)));
  if (self.numel() == 0) return [] {};
  require_like(is_target, self);
  return [=] {
    const auto [loss, mask] =
        at::multilabel_margin_loss_forward(self.as(at::kFloat), target.as(at::kLong), reduction);
    out.store(loss);
    is_target.store(mask);
  };
}

SIM_KERNEL(CtcLoss, In log_probs, In targets, IntArray inputs, IntArray lengths, int64_t blank,
           bool zero_infinity, Out loss, Out log_alpha) {
  const Sequences s(log_probs, targets, inputs, lengths, blank);
  require(!at::isReducedFloatingType(log_probs.dtype()) || is_soc(k950) ||
              (!is_soc(kAtlasTraining) && log_probs.size(-1) <= 200'000 && s.batch() <= 8180 &&
               (log_alpha.size(-1) - 1) / 2 <= 1000),
          "logProbs of this size must be float32 or float64 on ", config().soc.name);
  require_shape(loss, log_probs.shape().slice(1, log_probs.rank() - 2));
  require_shape(log_alpha,
                {s.batch(), log_probs.size(0), is_soc(k950) ? s.states() : (s.states() + 7) / 8 * 8});
  return [=] {
    const auto [losses, alpha] = at::_ctc_loss(s.scores(), s.labels(), inputs, lengths, blank, zero_infinity);
    loss.store(losses);
    (*log_alpha).narrow(2, 0, s.states()).copy_(alpha);
  };
}

SIM_KERNEL(CtcLossBackward, In grad, In log_probs, In targets, IntArray inputs, IntArray lengths, In loss,
           In log_alpha, int64_t blank, bool zero_infinity, Out out) {
  const Sequences s(log_probs, targets, inputs, lengths, blank);
  require_shape(loss, s.batch());
  require_like(grad, loss);
  require(log_alpha.rank() == 3 && log_alpha.size(0) == s.batch() && log_alpha.size(1) == log_probs.size(0) &&
              log_alpha.size(2) >= s.states(),
          "logAlpha has shape ", log_alpha.shape());
  require_like(out, log_probs);
  return [=] {
    const Tensor alpha = in_full_precision(log_alpha).narrow(2, 0, s.states()).contiguous();
    out.store(at::_ctc_loss_backward(in_full_precision(grad), s.scores(), s.labels(), inputs, lengths,
                                     in_full_precision(loss), alpha, blank, zero_infinity));
  };
}
