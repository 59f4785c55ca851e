// Distances between rows.
#include "sim/kernels/spatial.h"

using namespace sim;

namespace {

void require_distances(const In& distances, const In& x1, const In& x2) {
  require(x1.rank() >= 2 && x2.rank() >= 2 && x1.size(-1) == x2.size(-1), "x1 has shape ", x1.shape(),
          " and x2 ", x2.shape());
  Shape shape =
      at::infer_size_dimvector(x1.shape().slice(0, x1.rank() - 2), x2.shape().slice(0, x2.rank() - 2));
  shape.append({x1.size(-2), x2.size(-2)});
  require_shape(distances, shape);
  for (const In& tensor : {x2, distances}) require_dtype(tensor, x1.dtype());
}

}  // namespace

SIM_KERNEL(Cdist, In x1, In x2, float p, int64_t mode, Out out) {
  require(p >= 0, "p is negative or NaN");
  require(p != 2 || mode == 2, "with p = 2, compute_mode must be 2");
  require_distances(out, x1, x2);
  return [=] { out.store(at::_cdist_forward(in_full_precision(x1), in_full_precision(x2), p, 2)); };
}

SIM_KERNEL(CdistBackward, In grad, In x1, In x2, In distances, float p, Out out) {
  require(p >= 0 || p == -1, "p must be -1, for infinity, or not negative");
  require(x1.rank() == grad.rank() && x2.rank() == grad.rank(), "x1 and x2 must have the rank of grad");
  require_distances(distances, x1, x2);
  require_like(grad, distances);
  require_like(out, x1);
  return [=] {
    const Tensor a = in_full_precision(x1), b = in_full_precision(x2);
    // Rounded to a half type, a distance would no longer equal the difference that is its maximum.
    const Tensor d = p == -1 ? at::_cdist_forward(a, b, INFINITY, 2) : in_full_precision(distances);
    out.store(at::_cdist_backward(in_full_precision(grad).contiguous(), a, b, p == -1 ? INFINITY : p,
                                  d.contiguous())
                  .sum_to_size(x1.shape()));
  };
}

SIM_KERNEL(Pdist, In self, float p, Out out) {
  require(p >= 0, "p is negative or NaN");
  require_shape(out, self.size(0) * (self.size(0) - 1) / 2);
  require_dtype(out, self.dtype());
  return [=] { out.store(at::pdist(in_full_precision(self), p)); };
}
