// libascendcl.so: virtual memory.
#include "sim/core/device.h"
#include "sim/core/virtual_memory.h"

using namespace sim;

namespace {

void require_zero(uint64_t value, const char* name) {
  if (value != 0) refuse(ACL_ERROR_INVALID_PARAM, name, " must be 0");
}

// The device that the properties name.
int checked_device(const aclrtPhysicalMemProp* pointer) {
  const aclrtPhysicalMemProp& properties = required(pointer, "prop");
  if (properties.handleType != ACL_MEM_HANDLE_TYPE_NONE ||
      properties.allocationType != ACL_MEM_ALLOCATION_TYPE_PINNED) {
    refuse(ACL_ERROR_INVALID_PARAM, "prop has an unknown handleType or allocationType");
  }
  const aclrtMemAttr kind = properties.memAttr;
  if (properties.location.type != ACL_MEM_LOCATION_TYPE_DEVICE ||
      (kind != ACL_HBM_MEM_HUGE && kind != ACL_HBM_MEM_NORMAL && kind != ACL_MEM_HUGE &&
       kind != ACL_MEM_NORMAL)) {
    refuse(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "the software device has only device memory in pages of 2 MiB");
  }
  check_device(properties.location.id);
  return properties.location.id;
}

}  // namespace

// CANN reserves the flags, and the address that the caller hopes for is only a hint.
aclError aclrtReserveMemAddress(void** virPtr, size_t size, size_t alignment, void*, uint64_t) {
  SIM_CALL({
    require_zero(alignment, "alignment");
    void*& result = required(virPtr, "virPtr");
    result = reserve_addresses(size);
  });
}

aclError aclrtReleaseMemAddress(void* virPtr) { SIM_CALL(release_addresses(virPtr)); }

aclError aclrtMemGetAllocationGranularity(aclrtPhysicalMemProp* prop, aclrtMemGranularityOptions,
                                          size_t* granularity) {
  SIM_CALL({
    checked_device(prop);
    required(granularity, "granularity") = kPhysicalPage;
  });
}

aclError aclrtMallocPhysical(aclrtDrvMemHandle* handle, size_t size, const aclrtPhysicalMemProp* prop,
                             uint64_t flags) {
  SIM_CALL({
    require_zero(flags, "flags");
    current_device();
    aclrtDrvMemHandle& result = required(handle, "handle");
    result = allocate_physical(checked_device(prop), size);
  });
}

aclError aclrtFreePhysical(aclrtDrvMemHandle handle) { SIM_CALL(free_physical(handle)); }

aclError aclrtMapMem(void* virPtr, size_t size, size_t offset, aclrtDrvMemHandle handle, uint64_t flags) {
  SIM_CALL({
    require_zero(offset, "offset");
    require_zero(flags, "flags");
    map_physical(virPtr, size, handle);
  });
}

aclError aclrtUnmapMem(void* virPtr) { SIM_CALL(unmap_physical(virPtr)); }
