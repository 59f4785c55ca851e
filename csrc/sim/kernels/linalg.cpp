// Factorizations and solvers.
#include "sim/kernels/kernel.h"

using namespace sim;

namespace {

at::IntArrayRef batch_of(const In& matrices) { return matrices.shape().slice(0, matrices.rank() - 2); }

void require_batch(const In& out, const In& like, at::IntArrayRef batch, at::IntArrayRef each) {
  std::vector<int64_t> shape = batch.vec();
  shape.insert(shape.end(), each.begin(), each.end());
  require_shape(out, shape);
  require_dtype(out, like.dtype());
}

}  // namespace

SIM_KERNEL(TriangularSolve, In b, In a, bool upper, bool transpose, bool unit, Out x, Out copy) {
  require_dtype(a, b.dtype());
  require(a.size(-1) == a.size(-2) && a.size(-1) == b.size(-2),
          "A must be square, with a row for each of self");
  require(!unit || a.dtype() == at::kFloat, "unitriangular needs float32");
  const Shape batch = at::infer_size_dimvector(batch_of(a), batch_of(b));
  require_batch(x, b, batch, {b.size(-2), b.size(-1)});
  require_batch(copy, a, batch, {a.size(-2), a.size(-1)});
  return Kernel([=] {
           x.store(
               at::linalg_solve_triangular(transpose ? (*a).mT() : *a, *b, upper != transpose, true, unit));
           (*copy).copy_(*a);
         })
      .with_workspace();
}

SIM_KERNEL(LinalgQr, In self, int64_t mode, Out q, Out r) {
  require(mode >= 0 && mode <= 2, "mode must be 0, 1 or 2");
  const int64_t m = self.size(-2), n = self.size(-1), inner = mode == 1 ? m : std::min(m, n);
  if (mode != 2) require_batch(q, self, batch_of(self), {m, inner});
  require_batch(r, self, batch_of(self), {inner, n});
  return Kernel([=] {
           const auto [orthogonal, triangular] = at::linalg_qr(
               self.as(c10::promoteTypes(self.dtype(), at::kFloat)), mode == 1 ? "complete" : "reduced");
           if (mode != 2) q.store(orthogonal);
           r.store(triangular);
         })
      .with_workspace();
}

SIM_KERNEL(Svd, In self, bool full, bool vectors, Out sigma, Out u, Out v) {
  const int64_t m = self.size(-2), n = self.size(-1), k = std::min(m, n);
  require_batch(sigma, self, batch_of(self), k);
  if (vectors) {
    require_batch(u, self, batch_of(self), {m, full ? m : k});
    require_batch(v, self, batch_of(self), {n, full ? n : k});
  }
  return Kernel([=] {
           const auto [left, values, right] = at::_linalg_svd(*self, full, vectors);
           sigma.store(values);
           if (vectors) u.store(left), v.store(right.mH());
         })
      .with_workspace();
}
