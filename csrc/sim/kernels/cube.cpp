// Matrix products: the work of a card's cube unit.
// Every cubeMathType that the SoC accepts computes in the tensors' own precision here.
#include "sim/kernels/uses.h"

using namespace sim;

namespace {

// The dtype of the product of two matrices, or of two batches of them, that `out` must be able to hold.
ScalarType product_dtype(const In& left, const In& right, const In& out, int8_t cube_math_type) {
  require(left.rank() == right.rank() && left.size(-1) == right.size(-2), "shapes ", left.shape(), " and ",
          right.shape(), " cannot be multiplied");
  Shape shape = at::infer_size_dimvector(left.shape().slice(0, left.rank() - 2),
                                         right.shape().slice(0, right.rank() - 2));
  shape.append({left.size(-2), right.size(-1)});
  require_shape(out, shape);
  const ScalarType dtype = promoted({left, right});
  require_cube_math(cube_math_type, dtype);
  return dtype;
}

Tensor batch_like(const Tensor& result, const In& matrices, ScalarType dtype) {
  return matrices.as(dtype).expand({result.size(0), -1, -1});
}

}  // namespace

SIM_KERNEL(Mm, In self, In mat2, Out out, int8_t cube_math_type) {
  const ScalarType dtype = product_dtype(self, mat2, out, cube_math_type);
  return [=] { out.write(dtype, [&](Tensor& y) { at::mm_out(y, self.as(dtype), mat2.as(dtype)); }); };
}

SIM_KERNEL(Addmm, In self, In mat1, In mat2, Scalar beta, Scalar alpha, Out out, int8_t cube_math_type) {
  use_as(beta.equal(0) ? Use::kIgnore : Use::kRead, self);
  const ScalarType dtype = product_dtype(mat1, mat2, out, cube_math_type);
  require_expandable(self, out.shape());
  return [=] {
    out.write(dtype, [&](Tensor& y) {
      at::addmm_out(y, self.as(dtype), mat1.as(dtype), mat2.as(dtype), beta, alpha);
    });
  };
}

SIM_KERNEL(BatchMatMul, In self, In mat2, Out out, int8_t cube_math_type) {
  const ScalarType dtype = product_dtype(self, mat2, out, cube_math_type);
  return [=] {
    out.write(dtype,
              [&](Tensor& y) { at::bmm_out(y, batch_like(y, self, dtype), batch_like(y, mat2, dtype)); });
  };
}

SIM_KERNEL(Baddbmm, In self, In batch1, In batch2, Scalar beta, Scalar alpha, Out out,
           int8_t cube_math_type) {
  use_as(beta.equal(0) ? Use::kIgnore : Use::kRead, self);
  const ScalarType dtype = product_dtype(batch1, batch2, out, cube_math_type);
  require_expandable(self, out.shape());
  return [=] {
    out.write(dtype, [&](Tensor& y) {
      at::baddbmm_out(y, self.as(dtype), batch_like(y, batch1, dtype), batch_like(y, batch2, dtype), beta,
                      alpha);
    });
  };
}

SIM_KERNEL(Dot, In self, In other, Out out) {
  require_like(other, self);
  require_dtype(out, self.dtype());
  return [=] { out.store(at::dot(*self, *other)); };
}

SIM_KERNEL(Matmul, In self, In mat2, Out out, int8_t cube_math_type) {
  require(self.size(-1) == mat2.size(mat2.rank() == 1 ? 0 : -2), "shapes ", self.shape(), " and ",
          mat2.shape(), " cannot be multiplied");
  const auto batch_of = [](const In& x) { return x.shape().slice(0, std::max<int64_t>(x.rank() - 2, 0)); };
  Shape shape = at::infer_size_dimvector(batch_of(self), batch_of(mat2));
  if (self.rank() > 1) shape.push_back(self.size(-2));
  if (mat2.rank() > 1) shape.push_back(mat2.size(-1));
  shape.empty() ? require_single_value(out) : require_shape(out, shape);
  require((self.dtype() == at::kBFloat16) == (mat2.dtype() == at::kBFloat16) || config().soc.family == k950,
          "bfloat16 cannot be multiplied with another dtype");
  const ScalarType dtype = promoted({self, mat2});
  require_cube_math(cube_math_type, dtype);
  return [=] {
    if (out.rank() < 2) return out.store(at::matmul(self.as(dtype), mat2.as(dtype)));
    out.write_contiguous(dtype, [&](Tensor& y) { at::matmul_out(y, self.as(dtype), mat2.as(dtype)); });
  };
}

SIM_KERNEL(Mv, In self, In vector, Out out, int8_t cube_math_type) {
  return plan_Matmul(self, vector, out, cube_math_type);
}
