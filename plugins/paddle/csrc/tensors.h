// Paddle's tensors and dtypes as those of csrc/array.
#pragma once

#include "kernel.h"
#include "paddle/phi/core/dense_tensor.h"

namespace plugin {

// ACL_DT_UNDEFINED for one that no operator takes.
Dtype dtype_of(phi::DataType dtype);
phi::DataType paddle_dtype_of(Dtype dtype);

// Throws Invalid for a tensor on another NPU than the kernel's: Paddle moves none between them.
void check_device(const phi::DenseTensor& tensor);

// Of a dense tensor. Without memory, as when a gradient needs only its shape, the array has none either.
Array array_of(const phi::DenseTensor& tensor);

// A block from Paddle's allocator, which an Out can take over.
std::shared_ptr<void> allocate(size_t bytes);

// That of the kernel that this thread is running.
extern thread_local const phi::DeviceContext* current_context;

}  // namespace plugin
