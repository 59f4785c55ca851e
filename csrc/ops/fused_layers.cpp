// The gated activations and the rotary embedding.
#include "ops/fused.h"

namespace npu {
namespace {

at::DimVector halved_shape(In x, int64_t dim) {
  only_if(x.numel() > 0 && -x.dim() <= dim && dim < x.dim() && x.size(dim) % 2 == 0);
  at::DimVector shape(x.sizes());
  shape[dim < 0 ? dim + x.dim() : dim] /= 2;
  return shape;
}

bool is_half_of(In half, In x, int64_t dim) {
  return half.sizes() == IntArrayRef(halved_shape(x, dim)) && half.scalar_type() == x.scalar_type();
}

// A call as CANN takes it: four axes, and one dtype, which is the widest so that nothing is rounded twice.
struct Rotation {
  Rotation(In self, In r1, In r2, std::string_view rotary_mode, OptionalIn rotate)
      : mode(rotary_mode == "interleave") {
    only_if((mode == 1 || rotary_mode == "half") && !is_given(rotate) && self.numel() > 0 &&
            self.dim() <= 4 && r1.dim() > 0 && r1.dim() <= self.dim() && r1.sizes() == r2.sizes());
    only_if(self.is_floating_point() && r1.is_floating_point() && r2.is_floating_point());
    dtype = c10::promoteTypes(self.scalar_type(), c10::promoteTypes(r1.scalar_type(), r2.scalar_type()));
    x = padded(self), cos = padded(r1), sin = padded(r2);
    const int64_t width = x.size(3);
    only_if(supports(acl::op::RotaryPositionEmbedding, dtype) && width % 2 == 0 && width < 896 &&
            cos.size(3) == width);
    // BNSD, BSND or SBND.
    only_if(has_layout(0, 1, 2) || has_layout(0, 2, 1) || has_layout(1, 2, 0));
  }

  static Tensor padded(Tensor tensor) {
    while (tensor.dim() < 4) tensor = tensor.unsqueeze(0);
    return tensor;
  }

  bool has_layout(int64_t batch, int64_t head, int64_t position) {
    const auto varies = [&](int64_t axis) { return cos.size(axis) == x.size(axis); };
    rows_per_position = x.size(batch) * x.size(head);
    if (!varies(position)) return false;
    const bool shared = cos.size(batch) == 1 && cos.size(head) == 1;
    if (mode == 1) return shared && rows_per_position < 1000;
    return (shared || (varies(batch) && (cos.size(head) == 1 || varies(head)))) &&
           std::max(x.size(batch), x.size(head)) < 1000;
  }

  // CANN's forward kernel declines BNSD where it would be slow: many heads for few positions, or narrow heads
  // whose halves are not whole blocks of 32 bytes.
  bool is_declined() const {
    if (mode == 1 || x.size(0) == cos.size(0) || x.size(1) == cos.size(1) || cos.size(2) == 1) return false;
    const bool aligned = x.size(3) * c10::elementSize(dtype) % 64 == 0;
    return aligned ? x.size(0) * x.size(1) > 8 * x.size(2) : x.size(3) < 80;
  }

  int64_t mode;
  ScalarType dtype;
  Tensor x, cos, sin;
  int64_t rows_per_position = 0;
};

}  // namespace

NPU_FUSED(Tensor, npu_swiglu, In self, int64_t dim) {
  const Tensor y = empty(halved_shape(self, dim), self.scalar_type());
  ACLNN(SwiGlu, self, dim, y);
  return y;
}

NPU_FUSED(Tensor, npu_swiglu_backward, In grad, In self, int64_t dim) {
  only_if(is_half_of(grad, self, dim));
  const Tensor dx = empty(self.sizes(), self.scalar_type());
  ACLNN(SwiGluGrad, grad, self, dim, dx);
  return dx;
}

NPU_FUSED(TensorPair, npu_geglu, In self, int64_t dim, int64_t approximate, bool activate_left) {
  only_if(approximate == 0 || approximate == 1);
  const Tensor y = empty(halved_shape(self, dim), self.scalar_type()), gelu = empty_as(y);
  ACLNN(GeGluV3, self, dim, approximate, activate_left, y, gelu);
  return {y, gelu};
}

NPU_FUSED(Tensor, npu_geglu_grad, In grad, In self, In gelu, int64_t dim, int64_t approximate,
          bool activate_left) {
  only_if(is_half_of(grad, self, dim) && is_half_of(gelu, self, dim) &&
          (approximate == 0 || approximate == 1));
  const Tensor dx = empty(self.sizes(), self.scalar_type());
  ACLNN(GeGluV3Backward, grad, self, gelu, dim, approximate, activate_left, dx);
  return dx;
}

NPU_FUSED(Tensor, npu_rotary_mul, In self, In r1, In r2, std::string_view rotary_mode, OptionalIn rotate) {
  const Rotation r(self, r1, r2, rotary_mode, rotate);
  only_if(!r.is_declined());
  const Tensor y = empty(self.sizes(), r.dtype);
  ACLNN(RotaryPositionEmbedding, cast(r.x, r.dtype), cast(r.cos, r.dtype), cast(r.sin, r.dtype), r.mode,
        Rotation::padded(y));
  return cast(y, self.scalar_type());
}

NPU_FUSED(TensorTriple, _npu_rotary_mul_backward, In grad, In self, In r1, In r2,
          std::string_view rotary_mode, OptionalIn rotate, std::array<bool, 3> wanted) {
  const Rotation r(self, r1, r2, rotary_mode, rotate);
  const bool tables = wanted[1] || wanted[2];
  only_if(grad.sizes() == self.sizes() && (!tables || r.rows_per_position <= 1024));
  const Tensor dx = empty(self.sizes(), r.dtype), dcos = empty(r1.sizes(), r.dtype), dsin = empty_as(dcos);
  // Without x, CANN leaves the tables' gradients alone, but wants room for them all the same.
  ACLNN(RotaryPositionEmbeddingGrad, cast(Rotation::padded(grad), r.dtype), cast(r.cos, r.dtype),
        cast(r.sin, r.dtype), tables ? cast(r.x, r.dtype) : Tensor(), r.mode, Rotation::padded(dx),
        Rotation::padded(dcos), Rotation::padded(dsin));
  if (!tables)
    return {cast(dx, self.scalar_type()), empty({0}, r1.scalar_type()), empty({0}, r2.scalar_type())};
  return {cast(dx, self.scalar_type()), cast(dcos, r1.scalar_type()), cast(dsin, r2.scalar_type())};
}

}  // namespace npu
