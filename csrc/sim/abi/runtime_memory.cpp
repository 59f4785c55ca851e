// libascendcl.so: allocating, copying and setting memory.
#include <cstring>

#include "sim/core/capture.h"
#include "sim/core/check.h"
#include "sim/core/config.h"
#include "sim/core/device.h"
#include "sim/core/memory.h"

using namespace sim;

namespace {

void allocate(void** address, size_t size, size_t padding) {
  void*& result = required(address, "devPtr");
  result = allocate_device(current_device(), size, config().soc.family == k950 ? 0 : padding);
  if (checking()) check_allocated(result, size, false);
}

void release(const char* function, void* address, bool pinned) {
  if (checking()) check_released(function, address, pinned);
  pinned ? free_pinned(address) : free_device(address);
}

Place checked(const void* address, size_t count, size_t limit, const char* name) {
  if (address == nullptr) refuse(ACL_ERROR_INVALID_PARAM, name, " is null");
  if (count > limit) refuse(ACL_ERROR_RT_PARAM_INVALID, count, " bytes do not fit into ", limit);
  return locate(address, count);
}

// Where a queued task finds a range that was `queued` at the time of the call.
std::byte* still(const void* address, size_t count, Place::Kind queued) {
  try {
    const Place place = locate(address, count);
    if (place.kind == queued) return place.bytes;
  } catch (const Refusal&) {
  }
  refuse(ACL_ERROR_RT_SYS_DMA, address, " was freed before the queued transfer ran");
}

void check_peers(const Place& to, const Place& from) {
  if (to.kind != Place::kDevice || from.kind != Place::kDevice) return;
  if (!has_peer_access(from.device, to.device) && !has_peer_access(to.device, from.device)) {
    refuse(ACL_ERROR_RT_PARAM_INVALID, "devices ", from.device, " and ", to.device, " have no peer access");
  }
}

std::vector<Access> accesses_of_copy(void* dst, Place to, const void* src, Place from, size_t count) {
  std::vector<Access> accesses;
  // The checkers cannot follow bytes to the host, so there they count as used.
  const Use use = to.kind == Place::kDevice ? Use::kCopy : Use::kPick;
  if (from.kind != Place::kPageable)
    accesses.push_back({"src", use, src, 1, {{count, 1}}, from.kind == Place::kPinned});
  if (to.kind != Place::kPageable)
    accesses.push_back({"dst", Use::kWrite, dst, 1, {{count, 1}}, to.kind == Place::kPinned});
  return accesses;
}

void copy_now(void* dst, size_t limit, const void* src, size_t count) {
  require_safe_for_captures();
  current_device();
  if (count == 0) return;
  const Place to = checked(dst, count, limit, "dst");
  const Place from = checked(src, count, count, "src");
  check_peers(to, from);
  if ((to.is_virtual || from.is_virtual) && to.kind == from.kind && to.device != from.device)
    refuse(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "only aclrtMemcpyAsync copies virtual memory between devices");
  if (checking()) check_work(nullptr, {"aclrtMemcpy", {}, accesses_of_copy(dst, to, src, from, count)});
  std::memmove(to.bytes, from.bytes, count);
  raise_findings();
}

void check_kind(aclrtMemcpyKind kind, bool to_device, bool from_device) {
  if (kind == ACL_MEMCPY_HOST_TO_HOST || (!to_device && !from_device)) {
    refuse(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "a copy from host to host cannot be asynchronous");
  }
  const bool agrees =
      kind == ACL_MEMCPY_DEFAULT ||
      (!from_device ? kind == ACL_MEMCPY_HOST_TO_DEVICE || kind == ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE
       : !to_device ? kind == ACL_MEMCPY_DEVICE_TO_HOST
                    : kind == ACL_MEMCPY_DEVICE_TO_DEVICE || kind == ACL_MEMCPY_INNER_DEVICE_TO_DEVICE ||
                          kind == ACL_MEMCPY_INTER_DEVICE_TO_DEVICE);
  if (!agrees) refuse(ACL_ERROR_RT_PARAM_INVALID, "kind ", kind, " disagrees with where the addresses lie");
}

void copy_later(void* dst, size_t limit, const void* src, size_t count, aclrtMemcpyKind kind,
                aclrtStream handle) {
  const auto stream = stream_for_work(handle);
  if (count == 0) return;
  const Place to = checked(dst, count, limit, "dst");
  const Place from = checked(src, count, count, "src");
  if ((to.kind == Place::kPageable || from.kind == Place::kPageable) && is_captured(*stream))
    refuse(ACL_ERROR_RT_CAPTURE_MODE_BLOCK_ASYNC, "a captured copy needs its host memory pinned");
  check_kind(kind, to.kind == Place::kDevice, from.kind == Place::kDevice);
  check_peers(to, from);
  if (to.device == from.device &&
      (reinterpret_cast<uintptr_t>(dst) | reinterpret_cast<uintptr_t>(src)) % 64) {
    refuse(ACL_ERROR_RT_ADDR_UNALIGNED, "a copy within a device needs both addresses aligned to 64 bytes");
  }
  Work work{"aclrtMemcpyAsync",
            [=] { std::memmove(still(dst, count, to.kind), still(src, count, from.kind), count); }};
  if (checking()) work.accesses = accesses_of_copy(dst, to, src, from, count);
  const uint64_t position = stream->submit(std::move(work));
  if (to.kind == Place::kPageable || from.kind == Place::kPageable)
    await({stream, position, nullptr, stream->here().past});
}

Place settable(void* address, size_t limit, size_t count) {
  current_device();
  const Place place = checked(address, count, limit, "devPtr");
  if (place.kind == Place::kPageable)
    refuse(ACL_ERROR_RT_PARAM_INVALID, address, " was not allocated by ACL");
  return place;
}

aclrtPtrAttributes attributes_of(const void* address) {
  const Place place = checked(address, 1, 1, "ptr");
  aclrtPtrAttributes attributes{};
  attributes.location.id = std::max(place.device, 0);
  attributes.location.type = place.kind == Place::kDevice   ? ACL_MEM_LOCATION_TYPE_DEVICE
                             : place.kind == Place::kPinned ? ACL_MEM_LOCATION_TYPE_HOST
                                                            : ACL_MEM_LOCATION_TYPE_UNREGISTERED;
  attributes.pageSize = place.kind == Place::kDevice ? 2 << 20 : 4096;
  return attributes;
}

}  // namespace

aclError aclrtMalloc(void** devPtr, size_t size, aclrtMemMallocPolicy) {
  SIM_CALL(allocate(devPtr, size, 32));
}

aclError aclrtMallocAlign32(void** devPtr, size_t size, aclrtMemMallocPolicy) {
  SIM_CALL(allocate(devPtr, size, 0));
}

aclError aclrtFree(void* devPtr) { SIM_CALL(release("aclrtFree", devPtr, false)); }

aclError aclrtMallocHost(void** hostPtr, size_t size) {
  SIM_CALL({
    current_device();
    void*& result = required(hostPtr, "hostPtr");
    result = allocate_pinned(size);
    if (checking()) check_allocated(result, size, true);
  });
}

aclError aclrtFreeHost(void* hostPtr) { SIM_CALL(release("aclrtFreeHost", hostPtr, true)); }

aclError aclrtGetMemInfo(aclrtMemAttr, size_t* free, size_t* total) {
  SIM_CALL({
    required(free, "free") = config().memory - std::min(config().memory, bytes_in_use(current_device()));
    required(total, "total") = config().memory;
  });
}

aclError aclrtPointerGetAttributes(const void* ptr, aclrtPtrAttributes* attributes) {
  SIM_CALL(required(attributes, "attributes") = attributes_of(ptr));
}

// CANN takes the direction of this copy from the addresses.
aclError aclrtMemcpy(void* dst, size_t destMax, const void* src, size_t count, aclrtMemcpyKind) {
  SIM_CALL(copy_now(dst, destMax, src, count));
}

aclError aclrtMemcpyAsync(void* dst, size_t destMax, const void* src, size_t count, aclrtMemcpyKind kind,
                          aclrtStream stream) {
  SIM_CALL(copy_later(dst, destMax, src, count, kind, stream));
}

aclError aclrtMemset(void* devPtr, size_t maxCount, int32_t value, size_t count) {
  SIM_CALL({
    require_safe_for_captures();
    const Place place = settable(devPtr, maxCount, count);
    if (checking())
      check_work(nullptr, {"aclrtMemset", {}, accesses_of_copy(devPtr, place, nullptr, {}, count)});
    std::memset(place.bytes, value, count);
  });
}

aclError aclrtMemsetAsync(void* devPtr, size_t maxCount, int32_t value, size_t count, aclrtStream stream) {
  SIM_CALL({
    const Place::Kind kind = settable(devPtr, maxCount, count).kind;
    stream_for_work(stream)->submit({"aclrtMemsetAsync",
                                     [=] { std::memset(still(devPtr, count, kind), value, count); },
                                     {{"devPtr", Use::kWrite, devPtr, count, {}, kind == Place::kPinned}}});
  });
}
