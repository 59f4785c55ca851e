// What the kernels for pooling, padding, resampling and losses share.
#pragma once

#include "sim/kernels/kernel.h"

namespace sim {

inline bool is_soc(unsigned families) { return config().soc.family & families; }

// A card's vector unit does such work in float32, and several of ATen's kernels lack the half types.
inline Tensor in_full_precision(const In& tensor) {
  return tensor && at::isReducedFloatingType(tensor.dtype()) ? tensor.as(at::kFloat) : *tensor;
}

inline at::IntArrayRef plane_of(const In& tensor, size_t axes) {
  return tensor.shape().slice(tensor.rank() - axes);
}

// `tensor` must be like `self`, but for its last sizes, which are `plane`.
inline void require_planes(const In& tensor, const In& self, at::IntArrayRef plane) {
  require(self.rank() > std::ssize(plane), self.name(), " has too few dimensions for a size of ", plane);
  Shape shape = self.dims();
  std::ranges::copy(plane, shape.end() - plane.size());
  require_shape(tensor, shape);
  require_dtype(tensor, self.dtype());
}

inline void require_filled_planes(const In& tensor, size_t axes) {
  require(std::ranges::min(plane_of(tensor, axes + 1)) > 0, "only the batch of ", tensor.name(),
          " may be empty");
}

inline void require_positive(at::IntArrayRef values, size_t count, const char* name, int64_t least = 1) {
  require(values.size() == count && std::ranges::min(values) >= least, name, " must have ", count,
          " elements of at least ", least);
}

}  // namespace sim

// An operator whose kernel is `function`. The types are those of its parameters.
#define SIM_SERVED_BY(Name, function, ...)      \
  static constexpr auto plan_##Name = function; \
  SIM_PHASES(Name, __VA_ARGS__)
