// What kernels build with. None of it goes through the dispatcher, and all of it is on the current device.
#pragma once

#include <ATen/core/Tensor.h>

#include "acl/operators.h"

namespace npu {

using at::IntArrayRef;
using at::Scalar;
using at::ScalarType;
using at::Tensor;
using In = const Tensor&;
using Out = const Tensor&;
using OptionalIn = const std::optional<Tensor>&;

using acl::kKeepDtype;

inline bool is_given(OptionalIn tensor) { return tensor && tensor->defined(); }

// A Python number arrives as a CPU tensor, whose address the device cannot read.
inline bool is_host_scalar(In tensor) { return tensor.is_cpu() && tensor.dim() == 0; }

Tensor empty(IntArrayRef sizes, ScalarType dtype, std::optional<at::MemoryFormat> format = {});
Tensor empty_strided(IntArrayRef sizes, IntArrayRef strides, ScalarType dtype);
// With the strides of `tensor` if it is dense.
Tensor empty_as(In tensor, std::optional<ScalarType> dtype = {});
Tensor full(IntArrayRef sizes, const Scalar& value, ScalarType dtype);
void fill_with(Out out, const Scalar& value);

// Raises as the CPU does for a value that `dtype` cannot hold; a device would wrap it around in silence.
const Scalar& checked(const Scalar& value, ScalarType dtype);

// Within the device; broadcasts and converts. Throws acl::Unsupported for a conversion that CANN lacks.
void assign(Out to, In from);
// These three return `tensor` itself if there is nothing to do.
Tensor cast(In tensor, ScalarType dtype);
Tensor dense(In tensor);
// A host scalar becomes a device tensor of `dtype`, by a fill and not by a transfer.
Tensor on_device(In tensor, ScalarType dtype);

// Lets `write` fill a tensor of `dtype`: `out` itself, or a stand-in that is then converted.
void into(Out out, ScalarType dtype, c10::function_ref<void(Out)> write);

}  // namespace npu
