// The rules on shapes, dtypes and values that many operators share. Each refuses with
// ACLNN_ERR_PARAM_INVALID.
#pragma once

#include <initializer_list>

#include "sim/kernels/arguments.h"

namespace sim {

template <class... Parts>
void require(bool holds, const Parts&... why_not) {
  if (!holds) refuse(ACLNN_ERR_PARAM_INVALID, why_not...);
}

// These pass over a tensor that was left out.
void require_shape(const In& tensor, at::IntArrayRef shape);
void require_dtype(const In& tensor, ScalarType dtype);
void require_like(const In& tensor, const In& other);
void require_single_value(const In& tensor);
void require_expandable(const In& tensor, at::IntArrayRef shape);
// Convolutions and the like want NCL, NCHW or NCDHW, not ND.
void require_channel_format(const In& tensor);

void require_castable(ScalarType dtype, const In& out);
// `out` must have the shape that `inputs` broadcast to.
void require_broadcast(std::initializer_list<In> inputs, const In& out);
void require_cube_math(int8_t cube_math_type, ScalarType dtype);

// Returns `dim` counted from the front.
int64_t wrap_dim(int64_t dim, const In& tensor);

ScalarType promoted(std::initializer_list<In> inputs);
// A scalar counts only by its kind: bool, integer, real or complex.
ScalarType promoted(ScalarType dtype, const Scalar& scalar);
// What integers are computed in by an operator with a real result. Never the client's default dtype.
inline ScalarType floating(ScalarType dtype) { return at::isIntegralType(dtype, true) ? at::kFloat : dtype; }

// The three outputs of a backward operator, of which its outputMask picks some.
struct Gradients {
  Gradients(const BoolArray& wanted, std::array<Out, 3> outputs, std::array<at::IntArrayRef, 3> shapes);
  void store(const std::tuple<Tensor, Tensor, Tensor>& values) const;

  std::array<Out, 3> outputs;
  std::array<bool, 3> mask;
};

// On the stream: faults unless every index is in [low, end). For the ATen kernels that do not look.
void check_indices(const Tensor& indices, int64_t low, int64_t end);

}  // namespace sim
