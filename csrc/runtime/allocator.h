// The caching allocators for device memory and for pinned host memory.
#pragma once

#include <c10/core/CachingDeviceAllocator.h>

#include "runtime/stream.h"

namespace at {
struct HostAllocator;
}

namespace npu {

c10::DeviceAllocator& device_allocator();
// Memory for work on `stream`.
c10::DataPtr allocate(size_t bytes, const Stream& stream);

at::HostAllocator& pinned_allocator();
bool is_pinned(const void* address);

}  // namespace npu
