// Losses and their gradients.
#include "sim/kernels/kernel.h"

using namespace sim;

namespace {

// `loss`, or its gradient, has the shape `unreduced` or else a single value.
void require_loss_shape(const In& loss, int64_t reduction, at::IntArrayRef unreduced) {
  require(reduction >= 0 && reduction <= 2, "reduction must be 0, 1 or 2");
  reduction == 0 && !unreduced.empty() ? require_shape(loss, unreduced) : require_single_value(loss);
}

void require_classes(const In& self, const In& target, const In& weight) {
  require(self.rank() == 1 || self.rank() == 2, "self must have 1 or 2 dimensions");
  self.rank() == 1 ? require_single_value(target) : require_shape(target, self.size(0));
  require_shape(weight, self.size(-1));
  require_dtype(weight, self.dtype());
}

void require_pixel_classes(const In& self, const In& target, const In& weight) {
  require(self.rank() == 4, "self must have 4 dimensions");
  require_shape(target, {self.size(0), self.size(2), self.size(3)});
  require_shape(weight, self.size(1));
}

}  // namespace

SIM_KERNEL(NLLLoss, In self, In target, In weight, int64_t reduction, int64_t ignored, Out out,
           Out total_weight) {
  require_classes(self, target, weight);
  require_loss_shape(out, reduction, target.shape());
  require_single_value(total_weight);
  return [=] {
    const auto [loss, total] = at::nll_loss_forward(*self, target.as(at::kLong), *weight, reduction, ignored);
    out.store(loss);
    total_weight.store(total);
  };
}

SIM_KERNEL(NLLLossBackward, In grad, In self, In target, In weight, int64_t reduction, int64_t ignored,
           In total_weight, Out out) {
  require_classes(self, target, weight);
  require_loss_shape(grad, reduction, target.shape());
  require_dtype(grad, self.dtype());
  require_single_value(total_weight);
  require_shape(out, self.shape());
  return [=] {
    out.write_contiguous(self.dtype(), [&](Tensor& dx) {
      at::nll_loss_backward_out(dx, *grad, *self, target.as(at::kLong), *weight, reduction, ignored,
                                *total_weight);
    });
  };
}

SIM_KERNEL(NLLLoss2d, In self, In target, In weight, int64_t reduction, int64_t ignored, Out out,
           Out total_weight) {
  require_pixel_classes(self, target, weight);
  require_loss_shape(out, reduction, target.shape());
  require_single_value(total_weight);
  return [=] {
    const auto [loss, total] =
        at::nll_loss2d_forward(*self, target.as(at::kLong), *weight, reduction, ignored);
    out.store(loss);
    total_weight.store(total);
  };
}

SIM_KERNEL(NLLLoss2dBackward, In grad, In self, In target, In weight, int64_t reduction, int64_t ignored,
           In total_weight, Out out) {
  require_pixel_classes(self, target, weight);
  require_loss_shape(grad, reduction, target.shape());
  require_single_value(total_weight);
  require_shape(out, self.shape());
  return [=] {
    out.store(at::nll_loss2d_backward(*grad, *self, target.as(at::kLong), *weight, reduction, ignored,
                                      *total_weight));
  };
}

SIM_KERNEL(MseLoss, In self, In target, int64_t reduction, Out out) {
  require_loss_shape(out, reduction, at::infer_size_dimvector(self.shape(), target.shape()));
  const ScalarType dtype = promoted({self, target});
  return [=] { out.store(at::mse_loss(self.as(dtype), target.as(dtype), reduction)); };
}

SIM_KERNEL(MseLossBackward, In grad, In self, In target, int64_t reduction, Out out) {
  require(reduction >= 0 && reduction <= 2, "reduction must be 0, 1 or 2");
  require_broadcast({grad, self, target}, out);
  return [=] {
    out.write(self.dtype(),
              [&](Tensor& dx) { at::mse_loss_backward_out(dx, *grad, *self, *target, reduction); });
  };
}

SIM_KERNEL(L1Loss, In self, In target, int64_t reduction, Out out) {
  require_loss_shape(out, reduction, at::infer_size_dimvector(self.shape(), target.shape()));
  return [=] { out.store(at::l1_loss(*self, *target, reduction)); };
}

SIM_KERNEL(L1LossBackward, In grad, In self, In target, int64_t reduction, Out out) {
  require(reduction >= 0 && reduction <= 2, "reduction must be 0, 1 or 2");
  require_broadcast({grad, self, target}, out);
  return [=] { out.store((*self - *target).sign() * *grad / (reduction == 1 ? out.numel() : 1)); };
}

SIM_KERNEL(SmoothL1Loss, In self, In target, int64_t reduction, float beta, Out out) {
  require(beta >= 0, "beta is negative");
  require_loss_shape(out, reduction, at::infer_size_dimvector(self.shape(), target.shape()));
  return [=] { out.store(at::smooth_l1_loss(*self, *target, reduction, beta)); };
}

SIM_KERNEL(SmoothL1LossBackward, In grad, In self, In target, int64_t reduction, float beta, Out out) {
  require(reduction >= 0 && reduction <= 2 && beta >= 0, "reduction or beta is out of range");
  require_broadcast({grad, self, target}, out);
  return [=] { out.store(at::smooth_l1_loss_backward(*grad, *self, *target, reduction, beta)); };
}

SIM_KERNEL(BinaryCrossEntropyWithLogits, In self, In target, OptionalIn weight, OptionalIn positive,
           int64_t reduction, Out out) {
  require_shape(target, self.shape());
  for (const In& factor : {weight, positive}) require_expandable(factor, self.shape());
  require_loss_shape(out, reduction, self.shape());
  return
      [=] { out.store(at::binary_cross_entropy_with_logits(*self, *target, *weight, *positive, reduction)); };
}

SIM_KERNEL(BinaryCrossEntropyWithLogitsBackward, In grad, In self, In target, OptionalIn weight,
           OptionalIn positive, int64_t reduction, Out out) {
  require(reduction >= 0 && reduction <= 2, "reduction must be 0, 1 or 2");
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
