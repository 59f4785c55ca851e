// The arithmetic that the quantizing kernels share. All of it is for the stream only.
#pragma once

#include <ATen/ATen.h>

namespace sim {

inline at::Tensor saturated_int8(const at::Tensor& values) {
  return values.round().clamp_(-128, 127).to(at::kChar);
}

// Rows of float32 as whole numbers within `limit`, and the scale of each.
inline std::pair<at::Tensor, at::Tensor> quantized_rows(const at::Tensor& rows, double limit) {
  const at::Tensor scale = rows.abs().amax(-1, true) / limit;
  return {saturated_int8(rows / scale.masked_fill(scale == 0, 1)), scale};
}

}  // namespace sim
