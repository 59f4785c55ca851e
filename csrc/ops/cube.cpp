// Matrix products: the work of the cube unit.
#include "ops/structured.h"
#include "runtime/precision.h"

namespace npu {
namespace {

void check_same_dtype(In a, In b) {
  TORCH_CHECK(a.scalar_type() == b.scalar_type(),
              "expected both operands to have the same dtype, but got: ", a.dtype(), " != ", b.dtype());
}

void multiply(In left, In right, Out out) {
  check_same_dtype(left, right);
  const int8_t math = cube_math(Cube::kMatmul, left.scalar_type());
  out.dim() == 2 ? ACLNN(Mm, left, right, out, math) : ACLNN(BatchMatMul, left, right, out, math);
}

// beta * self + alpha * (left @ right)
void multiply_add(In self, In left, In right, const Scalar& beta, const Scalar& alpha, Out out) {
  check_same_dtype(left, right);
  check_same_dtype(self, left);
  if (beta.equal(0)) {
    // Then `self` is not read at all, so that a NaN in it does not spread.
    multiply(left, right, out);
    if (!alpha.equal(1)) ACLNN(Muls, out, alpha, out);
    return;
  }
  if (!at::is_expandable_to(self.sizes(), out.sizes()))
    self.expand(out.sizes());  // raises with torch's message
  const Tensor bias = self.dim() == 0 ? on_device(self, out.scalar_type()).view({1}) : self;
  const int8_t math = cube_math(Cube::kMatmul, left.scalar_type());
  out.dim() == 2 ? ACLNN(Addmm, bias, left, right, beta, alpha, out, math)
                 : ACLNN(Baddbmm, bias, left, right, beta, alpha, out, math);
}

}  // namespace

NPU_STRUCTURED(mm, mm_out)(In self, In mat2, Out out) { multiply(self, mat2, out); }

NPU_STRUCTURED(bmm, bmm_out)(In self, In mat2, Out out) { multiply(self, mat2, out); }

NPU_STRUCTURED(addmm, addmm_, addmm_out)(In self, In mat1, In mat2, const Scalar& beta, const Scalar& alpha,
                                         Out out) {
  multiply_add(self, mat1, mat2, beta, alpha, out);
}

NPU_STRUCTURED(baddbmm, baddbmm_, baddbmm_out)(In self, In batch1, In batch2, const Scalar& beta,
                                               const Scalar& alpha, Out out) {
  multiply_add(self, batch1, batch2, beta, alpha, out);
}

NPU_STRUCTURED(addmv, addmv_, addmv_out)(In self, In matrix, In vector, const Scalar& beta,
                                         const Scalar& alpha, Out out) {
  multiply_add(self.unsqueeze(-1), matrix, vector.unsqueeze(1), beta, alpha, out.unsqueeze(1));
}

NPU_KERNEL(dot)(In self, In other) {
  TORCH_CHECK(self.dim() == 1 && other.dim() == 1, "1D tensors expected, but got ", self.dim(), "D and ",
              other.dim(), "D tensors");
  TORCH_CHECK(self.scalar_type() == other.scalar_type(),
              "dot : expected both vectors to have same dtype, but found ", self.scalar_type(), " and ",
              other.scalar_type());
  TORCH_CHECK(self.numel() == other.numel(), "inconsistent tensor size, expected tensor [", self.numel(),
              "] and src [", other.numel(), "] to have the same number of elements, but got ", self.numel(),
              " and ", other.numel(), " elements respectively");
  const Tensor out = empty({}, self.scalar_type());
  ACLNN(Dot, self, other, out);
  return out;
}

}  // namespace npu
