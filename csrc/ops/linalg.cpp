// The factorizations and solvers that CANN has kernels for.
//
// Its Cholesky factorization and inverse are not used, since neither gives torch's `info`. The former faults
// the device on a matrix that is not positive definite.
#include <ATen/native/LinearAlgebraUtils.h>
#include <ATen/native/Resize.h>

#include "ops/structured.h"

namespace npu {
namespace {

// Torch gives matrices in column-major order, and its own operators count on that.
Tensor empty_matrices(IntArrayRef batch, int64_t rows, int64_t columns, ScalarType dtype) {
  std::vector<int64_t> shape = batch.vec();
  shape.insert(shape.end(), {columns, rows});
  return empty(shape, dtype).mT();
}

IntArrayRef batch_of(In matrices) { return matrices.sizes().slice(0, matrices.dim() - 2); }

// `copy` gets the matrices, broadcast.
void solve_triangular(In b, In a, bool upper, bool transpose, bool unit, Out x, Out copy) {
  if (unit && a.scalar_type() != at::kFloat) {
    // CANN assumes a unit diagonal only in float32.
    const Tensor ones = a.clone();
    fill_with(ones.diagonal(0, -2, -1), 1);
    return solve_triangular(b, ones, upper, transpose, false, x, copy);
  }
  if (x.numel() > 0) ACLNN(TriangularSolve, b, a, upper, transpose, unit, x, copy);
}

}  // namespace

NPU_STRUCTURED(triangular_solve, triangular_solve_X)(In b, In a, bool upper, bool transpose, bool unit, Out x,
                                                     Out copy) {
  TORCH_CHECK(a.scalar_type() == b.scalar_type(),
              "Expected b and A to have the same dtype, but found b of type ", b.scalar_type(),
              " and A of type ", a.scalar_type(), " instead.");
  solve_triangular(b, a, upper, transpose, unit, x, copy);
  assign(copy, a);
}

NPU_KERNEL(linalg_solve_triangular)(In a, In b, bool upper, bool left, bool unit) {
  at::native::checkInputsSolver(a, b, left, "linalg.solve_triangular");
  if (a.scalar_type() != b.scalar_type()) throw acl::Unsupported{"the operands differ in dtype"};
  const auto batch = at::infer_size_dimvector(batch_of(a), batch_of(b));
  const Tensor x = empty_matrices(batch, b.size(-2), b.size(-1), b.scalar_type());
  const Tensor copy = empty_matrices(batch, a.size(-2), a.size(-1), a.scalar_type());
  const Tensor matrices = a.resolve_conj().resolve_neg(), sides = b.resolve_conj().resolve_neg();
  left ? solve_triangular(sides, matrices, upper, false, unit, x, copy)
       : solve_triangular(sides.mT(), matrices, upper, true, unit, x.mT(), copy);
  return x;
}

NPU_STRUCTURED(linalg_qr, linalg_qr_out)(In a, std::string_view mode, Out q, Out r) {
  if (a.numel() > 0) return ACLNN(LinalgQr, a, mode == "reduced" ? 0 : mode == "complete" ? 1 : 2, q, r);
  fill_with(q, 0);
  fill_with(q.diagonal(0, -2, -1), 1);
}

NPU_KERNEL(_linalg_svd_U)(In a, bool full_matrices, bool vectors, std::optional<std::string_view> driver,
                          Tensor& u, Tensor& s, Tensor& vh) {
  TORCH_CHECK(
      !driver,
      "torch.linalg.svd: keyword argument `driver=` is only supported on CUDA inputs with cuSOLVER backend.");
  at::native::checkIsMatrix(a, "linalg.svd");
  if (!supports(acl::op::Svd, a.scalar_type())) acl::op::Svd.refuse();
  const int64_t m = a.size(-2), n = a.size(-1), k = std::min(m, n),
                count = c10::multiply_integers(batch_of(a));
  const Tensor left = empty_matrices(count, m, full_matrices ? m : k, a.scalar_type());
  const Tensor right = empty({count, n, full_matrices ? n : k}, a.scalar_type()),
               values = empty({count, k}, a.scalar_type());
  if (a.numel() > 0) {
    ACLNN(Svd, a.reshape({count, m, n}), full_matrices, vectors, values, left, right);
  } else {
    for (Out basis : {left, right}) fill_with(basis.zero_().diagonal(0, 1, 2), 1);
  }
  const auto store = [&](Out out, In result) {
    std::vector<int64_t> shape = batch_of(a).vec();
    shape.insert(shape.end(), result.sizes().begin() + 1, result.sizes().end());
    at::native::resize_output(out, shape);
    out.copy_(result.view(shape));
  };
  store(s, at::real(values));
  if (vectors) store(u, left), store(vh, right.mH());
  return {u, s, vh};
}

}  // namespace npu
