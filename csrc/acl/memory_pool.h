// Cached device memory for a plugin.
//
// Note [One order for a pool]
// A freed block is handed out again at once, though work that uses it may still be queued. So all work on a
// pool's blocks must go to one stream, or be finished or waited for by that stream before the block is freed.
#pragma once

#include <map>
#include <mutex>
#include <set>

#include "acl/library.h"

namespace acl {

class OutOfMemory : public Error {
 public:
  using Error::Error;
};

// Any thread may call, whatever its current context. It must live as long as the session (acl/session.h).
class MemoryPool {
 public:
  // Sizes are those of the blocks, which are rounded up.
  struct Statistics {
    size_t allocations = 0, largest_allocation = 0;
    size_t in_use = 0, peak_in_use = 0;
    size_t reserved = 0, peak_reserved = 0;  // taken from CANN
    size_t largest_free_block = 0;
  };

  explicit MemoryPool(int device) : device_(device) {}

  // Aligned to 64 bytes, and with the padding that aclrtMalloc adds. Null for no bytes. If the device is full
  // it trims the cache and tries again, and then throws OutOfMemory.
  void* allocate(size_t bytes);
  // Takes null too. Calls nothing of CANN's.
  void free(void* address) noexcept;
  // Waits for the device, and gives back each segment that is wholly free.
  void trim();
  Statistics statistics();
  void reset_peaks();
  // Whether the address lies in one of the pool's segments.
  bool holds(const void* address);

 private:
  struct Block {
    size_t size;
    std::byte* segment;
    bool is_small;  // those have segments of their own, so that they do not pin a large one
    bool is_free;
  };
  using Blocks = std::map<std::byte*, Block>;

  bool grow(size_t size, bool is_small);
  void trim_locked();
  void merge_with_next(Blocks::iterator block);

  const int device_;
  std::mutex mutex_;
  Blocks blocks_;
  std::set<std::pair<size_t, std::byte*>> free_[2];  // by `is_small`
  Statistics statistics_;
};

}  // namespace acl
