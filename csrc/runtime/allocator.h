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

// For memory checkers, from which a cache hides where one tensor's life ends and the next one's begins.
// A device block's news keeps its place among the device's launches. A pinned block has no stream.
using BlockObserver = void (*)(int handed_out, void* address, size_t bytes, aclrtStream stream);
extern std::atomic<BlockObserver> block_observer;

}  // namespace npu
