#include "runtime/segments.h"

#include "acl/memory.h"

namespace npu {

std::byte* SegmentSource::allocate(size_t bytes, const Stream& stream) const {
  bind(stream.device);
  if (user_allocate) return static_cast<std::byte*>(user_allocate(bytes, stream.device, stream.share()));
  return acl::allocate_segment(bytes);
}

void SegmentSource::free(std::byte* address, size_t bytes, const Stream& stream) const {
  bind(stream.device);
  user_free ? user_free(address, bytes, stream.device, stream.handle) : ACL_CHECK(aclrtFree, address);
}

AddressRange::AddressRange(DeviceIndex device, size_t page_size, size_t pages)
    : device_(device), page_size_(page_size), handles_(pages) {
  bind(device);
  void* base = nullptr;
  ACL_CHECK(aclrtReserveMemAddress, &base, pages * page_size, 0, nullptr, 0);
  base_ = static_cast<std::byte*>(base);
}

AddressRange::~AddressRange() {
  try {
    ACL_CHECK(aclrtReleaseMemAddress, base_);
  } catch (const acl::Error&) {
    // Addresses are lost, and no memory.
  }
}

bool AddressRange::map(size_t page) {
  bind(device_);
  const aclrtPhysicalMemProp kind{ACL_MEM_HANDLE_TYPE_NONE,
                                  ACL_MEM_ALLOCATION_TYPE_PINNED,
                                  ACL_HBM_MEM_HUGE,
                                  {static_cast<uint32_t>(device_), ACL_MEM_LOCATION_TYPE_DEVICE},
                                  0};
  aclrtDrvMemHandle handle = nullptr;
  if (!acl::had_room("aclrtMallocPhysical", ACL_CALL(aclrtMallocPhysical, &handle, page_size_, &kind, 0)))
    return false;
  try {
    ACL_CHECK(aclrtMapMem, address_of(page), page_size_, 0, handle, 0);
  } catch (const acl::Error&) {
    ACL_CALL(aclrtFreePhysical, handle);
    throw;
  }
  handles_[page] = handle;
  return true;
}

void AddressRange::unmap(size_t page) {
  bind(device_);
  ACL_CHECK(aclrtUnmapMem, address_of(page));
  ACL_CHECK(aclrtFreePhysical, std::exchange(handles_[page], nullptr));
}

}  // namespace npu
