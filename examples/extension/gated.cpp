// A custom operator made of two of CANN's: torch.ops.gated.residual(x, gate, update, scale).
#include <ATen/ops/empty_like.h>
#include <torch/library.h>
#include <torch_npu/cann.h>

namespace {

// x + scale * sigmoid(gate) * update
at::Tensor residual(const at::Tensor& x, const at::Tensor& gate, const at::Tensor& update, double scale) {
  TORCH_CHECK(gate.sizes() == x.sizes() && update.sizes() == x.sizes(), "the three shapes must be the same");
  const at::Tensor opening = at::empty_like(gate), out = at::empty_like(x);
  EXEC_NPU_CMD(aclnnSigmoid, gate, opening);
  EXEC_NPU_CMD(aclnnAddcmul, x, opening, update, scale, out);
  return out;
}

}  // namespace

TORCH_LIBRARY(gated, library) {
  library.def("residual(Tensor x, Tensor gate, Tensor update, float scale=1.0) -> Tensor");
}

// PrivateUse1 is the NPU's dispatch key.
TORCH_LIBRARY_IMPL(gated, PrivateUse1, library) { library.impl("residual", residual); }
