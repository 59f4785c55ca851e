// Losses and their gradients.
#include "ops/structured.h"

namespace npu {
namespace {

// CANN has no form without weights.
Tensor class_weights(OptionalIn weight, In self) {
  if (!is_given(weight)) return full(self.size(-1), 1, self.scalar_type());
  TORCH_CHECK(weight->scalar_type() == self.scalar_type(), "expected scalar type ", self.scalar_type(),
              " but found ", weight->scalar_type());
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
  const ScalarType dtype = at::result_type(self, target);
  const auto shape = at::infer_size_dimvector(self.sizes(), target.sizes());
  const Tensor out = empty(reduction == at::Reduction::None ? IntArrayRef(shape) : IntArrayRef(), dtype);
  if (out.numel() > 0)
    ACLNN(MseLoss, cast(on_device(self, dtype), dtype), cast(on_device(target, dtype), dtype), reduction,
          out);
  return out;
}

NPU_KERNEL(mse_loss_backward)(In grad, In self, In target, int64_t reduction) {
  const ScalarType dtype = at::result_type(self, target);
  const auto shape = at::infer_size_dimvector(self.sizes(), target.sizes());
  const Tensor out = empty(shape, dtype);
  const auto operand = [&](In tensor) { return cast(on_device(tensor, dtype), dtype); };
  if (out.numel() > 0)
    ACLNN(MseLossBackward, operand(grad), operand(self).expand(shape), operand(target), reduction, out);
  return out;
}

}  // namespace npu
