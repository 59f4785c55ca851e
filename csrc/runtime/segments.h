// Where the allocator's memory comes from: aclrtMalloc, a user's functions, or pages mapped into a range.
#pragma once

#include <vector>

#include "runtime/stream.h"

namespace npu {

// aclrtMalloc and aclrtFree, unless it holds the two functions of a pluggable allocator.
struct SegmentSource {
  void* (*user_allocate)(size_t bytes, int device, aclrtStream stream) = nullptr;
  void (*user_free)(void* address, size_t bytes, int device, aclrtStream stream) = nullptr;

  // Null if the device is full.
  std::byte* allocate(size_t bytes, const Stream& stream) const;
  void free(std::byte* address, size_t bytes, const Stream& stream) const;
};

// Reserved addresses, each page of which has memory behind it only while it is mapped.
class AddressRange {
 public:
  AddressRange(DeviceIndex device, size_t page_size, size_t pages);
  AddressRange(const AddressRange&) = delete;
  ~AddressRange();

  std::byte* address_of(size_t page) const { return base_ + page * page_size_; }
  size_t page_of(const std::byte* address) const { return (address - base_) / page_size_; }
  size_t page_size() const { return page_size_; }
  size_t pages() const { return handles_.size(); }
  bool is_mapped(size_t page) const { return handles_[page] != nullptr; }

  // False if the device is full.
  bool map(size_t page);
  // Waits for nothing.
  void unmap(size_t page);

 private:
  const DeviceIndex device_;
  const size_t page_size_;
  std::byte* base_ = nullptr;
  std::vector<aclrtDrvMemHandle> handles_;
};

}  // namespace npu
