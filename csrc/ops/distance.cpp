// Distances between rows. Torch's cdist and pdist have checked the shapes, and take large Euclidean cases
// through a matrix product.
#include "ops/spatial.h"

namespace npu {
namespace {

// compute_mode: without a matrix product, the only mode that CANN takes for p = 2.
constexpr int64_t kFromDifferences = 2;

// `rows`, with the batch dimensions of `other` too.
at::DimVector batched_like(In rows, In other) {
  at::DimVector shape = at::infer_size_dimvector(rows.sizes().slice(0, rows.dim() - 2),
                                                 other.sizes().slice(0, other.dim() - 2));
  shape.append({rows.size(-2), rows.size(-1)});
  return shape;
}

void check_points(In x1, In x2, double p) {
  TORCH_CHECK(x1.dim() >= 2 && x2.dim() >= 2, "cdist only supports at least 2D tensors, got: ", x1.dim(),
              "D and ", x2.dim(), "D");
  TORCH_CHECK(x1.size(-1) == x2.size(-1), "X1 and X2 must have the same number of columns. X1: ", x1.size(-1),
              " X2: ", x2.size(-1));
  TORCH_CHECK(x1.is_floating_point(),
              "cdist only supports floating-point dtypes, X1 got: ", x1.scalar_type());
  TORCH_CHECK(p >= 0, "cdist only supports non-negative p values");
  check_dtype_of(x2, x1);
}

}  // namespace

NPU_KERNEL(_cdist_forward)(In x1, In x2, double p, std::optional<int64_t> mode) {
  check_points(x1, x2, p);
  TORCH_CHECK(mode.value_or(0) >= 0 && mode <= 2, "possible modes: 0, 1, 2, but was: ", *mode);
  at::DimVector shape = batched_like(x1, x2);
  shape.back() = x2.size(-2);
  const Tensor out = empty(shape, x1.scalar_type());
  x1.numel() > 0 && x2.numel() > 0 ? ACLNN(Cdist, x1, x2, p, kFromDifferences, out) : fill_with(out, 0);
  return out;
}

NPU_KERNEL(_cdist_backward)(In grad, In x1, In x2, double p, In distances) {
  check_points(x1, x2, p);
  decompose_unless(grad.dim() <= 7, "aclnnCdistBackward takes at most 7 dimensions");
  const at::DimVector shape = batched_like(x1, x2);
  if (grad.numel() == 0 || x1.numel() == 0) return full(shape, 0, x1.scalar_type());
  const Tensor out = empty(shape, x1.scalar_type());
  // This one takes -1 for infinity.
  ACLNN(CdistBackward, grad, x1.expand(shape), x2.expand(batched_like(x2, x1)), distances,
        std::isinf(p) ? -1 : p, out);
  return out;
}

NPU_KERNEL(_pdist_forward)(In self, double p) {
  TORCH_CHECK(self.dim() == 2 && p >= 0, "pdist only supports 2D tensors and non-negative p values");
  const Tensor out = empty(self.size(0) * (self.size(0) - 1) / 2, self.scalar_type());
  if (out.numel() > 0)
    widening(out, [&](const auto& widen, Out result) { ACLNN(Pdist, widen(self), p, result); });
  return out;
}

}  // namespace npu
