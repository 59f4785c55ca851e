// What the kernels for convolution, pooling, padding, resampling and losses share.
#pragma once

#include "ops/structured.h"

namespace npu {

// Leaves a call that is beyond one of CANN's limits to the decomposition.
inline void decompose_unless(bool within_limit, const char* limit) {
  if (!within_limit) throw acl::Unsupported{limit};
}

// Computes in float32, and rounds once, where `write` finds its operator without the half type of `out`.
template <class Write>
void widening(Out out, const Write& write) {
  detail::run_promoted(out.scalar_type(), out, write);
}

inline void check_dtype_of(In tensor, In model) {
  TORCH_CHECK(tensor.scalar_type() == model.scalar_type(), "expected scalar type ", model.scalar_type(),
              " but found ", tensor.scalar_type());
}

inline IntArrayRef last_sizes(In tensor, size_t axes) { return tensor.sizes().slice(tensor.dim() - axes); }

// The shape of `planes`, with `sizes` in place of its last ones.
inline at::DimVector shape_ending_in(In planes, IntArrayRef sizes) {
  at::DimVector shape(planes.sizes().slice(0, planes.dim() - sizes.size()));
  shape.append(sizes.begin(), sizes.end());
  return shape;
}

// Only a tensor with a batch dimension can have its channels last.
inline at::MemoryFormat format_of_planes(In planes, int64_t axes) {
  return planes.dim() == axes + 2 ? planes.suggest_memory_format() : at::MemoryFormat::Contiguous;
}

}  // namespace npu
