// Losses and their gradients.
#include <ATen/native/LossMulti.h>

#include "ops/spatial.h"

namespace npu {
namespace {

// CANN has no form without weights.
Tensor class_weights(OptionalIn weight, In self) {
  if (!is_given(weight)) return full(self.size(-1), 1, self.scalar_type());
  check_dtype_of(*weight, self);
  return *weight;
}

void check_spatial(In self, In target) {
  TORCH_CHECK(
      target.dim() == 3,
      "only batches of spatial targets supported (3D tensors) but got targets of dimension: ", target.dim());
  TORCH_CHECK(
      self.dim() == 4,
      "only batches of spatial inputs supported (4D tensors), but got input of dimension: ", self.dim());
  TORCH_CHECK(self.size(0) == target.size(0) && self.sizes().slice(2) == target.sizes().slice(1),
              "size mismatch (got input: ", self.sizes(), " , target: ", target.sizes());
}

// Each pixel becomes a sample.
Tensor pixels(In self) { return self.movedim(1, -1).flatten(0, 2); }

// A loss that is a term for each element, and perhaps their mean or sum. Brings the operands to one dtype and
// shape.
struct Terms {
  Terms(In self, In target, int64_t reduction, ScalarType dtype)
      : shape(at::infer_size_dimvector(self.sizes(), target.sizes())), reduction(reduction), dtype(dtype) {
    TORCH_CHECK(reduction >= 0 && reduction < at::Reduction::END, reduction,
                " is not a valid value for reduction");
  }
  Terms(In self, In target, int64_t reduction)
      : Terms(self, target, reduction, at::result_type(self, target)) {}

  // With more dimensions than CANN takes, the terms are computed as a vector.
  Tensor flat(Tensor tensor) const { return shape.size() > acl::kMaxRank ? tensor.reshape(-1) : tensor; }
  Tensor operator()(In operand) const { return flat(cast(on_device(operand, dtype), dtype).expand(shape)); }
  Tensor operator()(OptionalIn operand) const { return is_given(operand) ? (*this)(*operand) : Tensor(); }

  Tensor gradient(c10::function_ref<void(Out)> write) const {
    const Tensor out = empty(shape, dtype);
    if (out.numel() > 0) write(flat(out));
    return out;
  }

  Tensor loss(c10::function_ref<void(Out)> write) const {
    if (reduction == at::Reduction::None) return gradient(write);
    if (c10::multiply_integers(shape) == 0)
      return full({}, reduction == at::Reduction::Mean ? NAN : 0, dtype);
    const Tensor out = empty({}, dtype);
    write(out);
    return out;
  }

  at::DimVector shape;
  int64_t reduction;
  ScalarType dtype;
};

// CANN's pages promise the CPU's results only for sequences that are not empty.
void check_sequences(In log_probs, In targets, IntArrayRef input_lengths, IntArrayRef target_lengths,
                     int64_t blank) {
  TORCH_CHECK(log_probs.numel() > 0, "log_probs tensor must not be empty");
  TORCH_CHECK(log_probs.dim() == 3 && (targets.dim() == 1 || targets.dim() == 2),
              "Expected 3-dimensional log_probs and 1- or 2-dimensional targets");
  TORCH_CHECK(targets.scalar_type() == at::kLong || targets.scalar_type() == at::kInt,
              "Expected targets to have scalar type Long or Int, but got ", targets.scalar_type());
  TORCH_CHECK(blank >= 0 && blank < log_probs.size(2), "blank must be in label range");
  TORCH_CHECK(std::ssize(input_lengths) == log_probs.size(1), "input_lengths must be of size batch_size");
  TORCH_CHECK(std::ssize(target_lengths) == log_probs.size(1), "target_lengths must be of size batch_size");
  const auto [shortest_input, longest_input] = std::ranges::minmax(input_lengths);
  const auto [shortest_target, longest_target] = std::ranges::minmax(target_lengths);
  TORCH_CHECK(shortest_input >= 0 && longest_input <= log_probs.size(0),
              "Expected input_lengths to have value at least 0 and at most ", log_probs.size(0), ", but got ",
              input_lengths);
  TORCH_CHECK(shortest_target >= 0, "Expected target_lengths to have value at least 0, but got value ",
              shortest_target);
  TORCH_CHECK(targets.dim() == 1 ? targets.size(0) == c10::sum_integers(target_lengths)
                                 : targets.size(0) == log_probs.size(1) && targets.size(1) >= longest_target,
              "Expected tensor to have size that suits target_lengths ", target_lengths,
              ", but got targets of size ", targets.sizes());
  decompose_unless(shortest_input > 0 && shortest_target > 0, "aclnnCtcLoss takes no empty sequence");
}

}  // namespace

NPU_STRUCTURED(nll_loss_forward)(In self, In target, OptionalIn weight, int64_t reduction, int64_t ignored,
                                 Out out, Out total_weight) {
  ACLNN(NLLLoss, self, target, class_weights(weight, self), reduction, ignored, out, total_weight);
  if (reduction == at::Reduction::None && self.dim() == 2)
    fill_with(total_weight, 0);  // which CANN leaves undefined
}

NPU_STRUCTURED(nll_loss_backward)(In grad, In self, In target, OptionalIn weight, int64_t reduction,
                                  int64_t ignored, In total_weight, Out out) {
  ACLNN(NLLLossBackward, grad, self, target, class_weights(weight, self), reduction, ignored, total_weight,
        out);
}

NPU_KERNEL(nll_loss2d_forward)(In self, In target, OptionalIn weight, int64_t reduction, int64_t ignored) {
  check_spatial(self, target);
  const auto [loss, total_weight] =
      at::nll_loss_forward(pixels(self), target.flatten(), weight, reduction, ignored);
  return {reduction == at::Reduction::None ? loss.view(target.sizes()) : loss, total_weight};
}

NPU_KERNEL(nll_loss2d_backward)(In grad, In self, In target, OptionalIn weight, int64_t reduction,
                                int64_t ignored, In total_weight) {
  check_spatial(self, target);
  const Tensor rows =
      at::nll_loss_backward(reduction == at::Reduction::None ? grad.flatten() : grad, pixels(self),
                            target.flatten(), weight, reduction, ignored, total_weight);
  return dense(rows.unflatten(0, target.sizes()).movedim(-1, 1));
}

NPU_KERNEL(mse_loss)(In self, In target, int64_t reduction) {
  const Terms terms(self, target, reduction);
  return terms.loss([&](Out out) { ACLNN(MseLoss, terms(self), terms(target), reduction, out); });
}

NPU_KERNEL(mse_loss_backward)(In grad, In self, In target, int64_t reduction) {
  const Terms terms(self, target, reduction);
  return terms.gradient(
      [&](Out out) { ACLNN(MseLossBackward, terms(grad), terms(self), terms(target), reduction, out); });
}

NPU_KERNEL(smooth_l1_loss)(In self, In target, int64_t reduction, double beta) {
  TORCH_CHECK(beta >= 0, "smooth_l1_loss does not support negative values for beta.");
  const Terms terms(self, target, reduction);
  return terms.loss([&](Out out) { ACLNN(SmoothL1Loss, terms(self), terms(target), reduction, beta, out); });
}

NPU_KERNEL(smooth_l1_loss_backward)(In grad, In self, In target, int64_t reduction, double beta) {
  const Terms terms(self, target, reduction);
  return terms.gradient([&](Out out) {
    ACLNN(SmoothL1LossBackward, terms(grad), terms(self), terms(target), reduction, beta, out);
  });
}

NPU_KERNEL(soft_margin_loss)(In self, In target, int64_t reduction) {
  const Terms terms(self, target, reduction, self.scalar_type());
  return terms.loss([&](Out out) { ACLNN(SoftMarginLoss, terms(self), terms(target), reduction, out); });
}

NPU_KERNEL(soft_margin_loss_backward)(In grad, In self, In target, int64_t reduction) {
  const Terms terms(self, target, reduction, self.scalar_type());
  return terms.gradient([&](Out out) {
    ACLNN(SoftMarginLossBackward, terms(grad), terms(self), terms(target), reduction, out);
  });
}

NPU_KERNEL(binary_cross_entropy)(In self, In target, OptionalIn weight, int64_t reduction) {
  TORCH_CHECK(target.scalar_type() == self.scalar_type(), "Found dtype ", target.scalar_type(),
              " but expected ", self.scalar_type());
  const Terms terms(self, target, reduction);
  return terms.loss(
      [&](Out out) { ACLNN(BinaryCrossEntropy, terms(self), terms(target), terms(weight), reduction, out); });
}

NPU_KERNEL(binary_cross_entropy_backward)(In grad, In self, In target, OptionalIn weight, int64_t reduction) {
  const Terms terms(self, target, reduction);
  return terms.gradient([&](Out out) {
    ACLNN(BinaryCrossEntropyBackward, terms(grad), terms(self), terms(target), terms(weight), reduction, out);
  });
}

// Autograd composes the gradient. Torch's own composition serves for mixed dtypes, and knows how they
// promote.
NPU_KERNEL(binary_cross_entropy_with_logits)(In self, In target, OptionalIn weight, OptionalIn positive,
                                             int64_t reduction) {
  if (!supports(acl::op::BinaryCrossEntropyWithLogits, self.scalar_type()) ||
      target.scalar_type() != self.scalar_type())
    return at::native::binary_cross_entropy_with_logits(self, target, weight, positive, reduction);
  const Terms terms(self, target, reduction);
  return terms.loss([&](Out out) {
    ACLNN(BinaryCrossEntropyWithLogits, terms(self), terms(target), terms(weight), terms(positive), reduction,
          out);
  });
}

NPU_KERNEL(multilabel_margin_loss_forward)(In self, In target, int64_t reduction) {
  int64_t samples = 0, classes = 0;
  at::native::multilabel_margin_loss_shape_check(samples, classes, self.dim(), self, target);
  TORCH_CHECK(target.scalar_type() == at::kLong, "expected scalar type Long but found ",
              target.scalar_type());
  const bool is_unreduced = reduction == at::Reduction::None && self.dim() == 2;
  const Tensor out = empty(is_unreduced ? IntArrayRef(samples) : IntArrayRef(), self.scalar_type());
  const Tensor is_target = empty(target.sizes(), self.scalar_type());
  if (samples == 0) {
    fill_with(out, reduction == at::Reduction::Mean ? NAN : 0);
  } else {
    ACLNN(MultilabelMarginLoss, self, target, reduction, out, is_target);
  }
  return {out, is_target};
}

// Before the Ascend 950, CANN pads the rows of log_alpha. Only the gradient reads them.
NPU_KERNEL(_ctc_loss)(In log_probs, In targets, IntArrayRef input_lengths, IntArrayRef target_lengths,
                      int64_t blank, bool zero_infinity) {
  check_sequences(log_probs, targets, input_lengths, target_lengths, blank);
  const ScalarType dtype = log_probs.scalar_type();
  const int64_t states = 2 * std::ranges::max(target_lengths) + 1;
  const int64_t row = acl::soc_family() == acl::k950 ? states : (states + 7) / 8 * 8;
  const Tensor loss = empty(log_probs.size(1), dtype);
  const Tensor log_alpha = empty({log_probs.size(1), log_probs.size(0), row}, dtype);
  ACLNN(CtcLoss, log_probs, targets, input_lengths, target_lengths, blank, zero_infinity, loss, log_alpha);
  return {loss, log_alpha};
}

NPU_KERNEL(_ctc_loss_backward)(In grad, In log_probs, In targets, IntArrayRef input_lengths,
                               IntArrayRef target_lengths, In loss, In log_alpha, int64_t blank,
                               bool zero_infinity) {
  check_sequences(log_probs, targets, input_lengths, target_lengths, blank);
  const Tensor out = empty(log_probs.sizes(), log_probs.scalar_type());
  ACLNN(CtcLossBackward, grad, log_probs, targets, input_lengths, target_lengths, loss, log_alpha, blank,
        zero_infinity, out);
  return out;
}

}  // namespace npu
