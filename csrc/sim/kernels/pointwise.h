// The shape that all element-by-element kernels have.
#pragma once

#include "sim/kernels/kernel.h"

namespace sim {

using Input = const Tensor&;

// As a Python number is to ATen, so that half-precision tensors meet it unrounded.
inline Tensor number(const Scalar& scalar) { return at::native::wrapped_scalar_tensor(scalar); }

// Calls `function(out, inputs...)` with the inputs cast to `dtype`, and an `out` of `result`.
template <class Function, class... Inputs>
Kernel pointwise_to(ScalarType result, ScalarType dtype, Function function, Out out, Inputs... inputs) {
  require_broadcast({inputs...}, out);
  require_castable(result, out);
  return [=] { out.write(result, [&](Tensor& target) { function(target, inputs.as(dtype)...); }); };
}

template <class Function, class... Inputs>
Kernel pointwise(ScalarType dtype, Function function, Out out, Inputs... inputs) {
  return pointwise_to(dtype, dtype, function, out, inputs...);
}

// Plain pointers, so that all operators without parameters share one instantiation.
using Unary = Tensor& (*)(Tensor&, const Tensor&);
using Binary = Tensor& (*)(Tensor&, const Tensor&, const Tensor&);
using WithScalar = Tensor& (*)(Tensor&, const Tensor&, const Scalar&);

inline Kernel with_scalar(ScalarType result, ScalarType dtype, WithScalar function, Out out, In self,
                          Scalar other) {
  const auto bound = [=](Tensor& target, const Tensor& x) { function(target, x, other); };
  return pointwise_to(result, dtype, bound, out, self);
}

}  // namespace sim

#define SIM_UNARY(Name, function) \
  SIM_KERNEL(Name, In self, Out out) { return pointwise(self.dtype(), Unary(at::function##_out), out, self); }

#define SIM_UNARY_REAL(Name, function)                                              \
  SIM_KERNEL(Name, In self, Out out) {                                              \
    return pointwise(floating(self.dtype()), Unary(at::function##_out), out, self); \
  }

#define SIM_BINARY(Name, function)                                                           \
  SIM_KERNEL(Name, In self, In other, Out out) {                                             \
    return pointwise(promoted({self, other}), Binary(at::function##_out), out, self, other); \
  }
