// Taking device memory from CANN, for whichever cache will divide it.
#pragma once

#include "acl/library.h"

namespace acl {

// Kernels may touch this much beyond a tensor's end, so aclrtMalloc adds it, and a cache must too.
constexpr size_t kPadding = 32;

// False if the call failed for want of memory. Any other failure throws.
inline bool had_room(const char* function, aclError status) {
  if (status == ACL_ERROR_RT_MEMORY_ALLOCATION || status == ACL_ERROR_RT_DEVICE_OOM ||
      status == ACL_ERROR_BAD_ALLOC) {
    forget_error();
    return false;
  }
  check(function, status);
  return true;
}

// On the current context's device; null if that is full. `bytes` includes the last block's padding.
inline std::byte* allocate_segment(size_t bytes) {
  void* address = nullptr;
  const aclError status = ACL_CALL(aclrtMalloc, &address, bytes - kPadding, ACL_MEM_MALLOC_HUGE_FIRST);
  return had_room("aclrtMalloc", status) ? static_cast<std::byte*>(address) : nullptr;
}

}  // namespace acl
