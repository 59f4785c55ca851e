#pragma once

#include <c10/core/Storage.h>

namespace npu {

// Gives torch the device guard, the hooks and the allocators. Must come before the backend is renamed.
void register_with_torch();

// Keeps the bytes that still fit.
void resize_storage(const c10::Storage& storage, size_t bytes);

}  // namespace npu
