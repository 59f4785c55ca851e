#include "sim/core/virtual_memory.h"

#include <sys/mman.h>

#include <cstring>
#include <map>

#include "sim/core/handles.h"

namespace sim {
namespace {

constexpr int kPrivate = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;

std::byte* mapped_or_refuse(void* result, size_t size) {
  if (result == MAP_FAILED)
    refuse(ACL_ERROR_RT_MEMORY_ALLOCATION, "the host cannot map ", size, " bytes: ", std::strerror(errno));
  madvise(result, size, MADV_DONTDUMP);
  madvise(result, size, MADV_DONTFORK);
  return static_cast<std::byte*>(result);
}

// A shared mapping, so that the same bytes can appear at other addresses.
struct Physical {
  Physical(int device, size_t size) : device(device), size(size) {
    charge_device(device, size);
    bytes = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (bytes == MAP_FAILED) refund_device(device, size);
    mapped_or_refuse(bytes, size);
  }
  Physical(const Physical&) = delete;
  ~Physical() {
    munmap(bytes, size);
    refund_device(device, size);
  }

  const int device;
  const size_t size;
  void* bytes;
};

struct Reservation {
  size_t size;  // of each view, and so the distance between them
  std::map<const std::byte*, std::shared_ptr<Physical>> mapped;
};

struct Addresses {
  std::mutex mutex;
  std::map<const std::byte*, Reservation> reservations;
  // A task that races with a release must not crash the process, so addresses are kept for the next time.
  std::multimap<size_t, std::byte*> released;
  Handles<Physical> physical{0x50};

  Reservation* around(const std::byte* address) {
    auto entry = reservations.upper_bound(address);
    if (entry == reservations.begin()) return nullptr;
    --entry;
    return address < entry->first + entry->second.size ? &entry->second : nullptr;
  }
};

Addresses& addresses() {
  static Addresses& instance = *new Addresses;
  return instance;
}

size_t whole_pages(size_t size) {
  if (size == 0) refuse(ACL_ERROR_INVALID_PARAM, "size is 0");
  if (size > size_t{1} << 46) refuse(ACL_ERROR_RT_MEMORY_ALLOCATION, "there is no room for ", size, " bytes");
  return (size + kPhysicalPage - 1) / kPhysicalPage * kPhysicalPage;
}

void put_zeros(std::byte* backing, size_t size) {
  mapped_or_refuse(mmap(backing, size, PROT_READ | PROT_WRITE, kPrivate | MAP_FIXED, -1, 0), size);
}

}  // namespace

void* reserve_addresses(size_t size) {
  size = whole_pages(size);
  Addresses& all = addresses();
  const std::lock_guard lock(all.mutex);
  std::byte* base = nullptr;
  if (auto earlier = all.released.extract(size)) {
    base = earlier.mapped();
  } else {
    const size_t length = 2 * size + kPhysicalPage;
    base = mapped_or_refuse(mmap(nullptr, length, PROT_NONE, kPrivate, -1, 0), length);
    base += -reinterpret_cast<uintptr_t>(base) % kPhysicalPage;
    put_zeros(base + size, size);
  }
  all.reservations[base] = {size, {}};
  return base;
}

void release_addresses(void* address) {
  Addresses& all = addresses();
  const std::lock_guard lock(all.mutex);
  const auto entry = all.reservations.find(static_cast<std::byte*>(address));
  if (entry == all.reservations.end())
    refuse(ACL_ERROR_RT_PARAM_INVALID, address, " is not the start of reserved addresses");
  if (!entry->second.mapped.empty()) refuse(ACL_ERROR_RT_PARAM_INVALID, address, " still has memory mapped");
  all.released.emplace(entry->second.size, static_cast<std::byte*>(address));
  all.reservations.erase(entry);
}

aclrtDrvMemHandle allocate_physical(int device, size_t size) {
  return addresses().physical.add(std::make_shared<Physical>(device, whole_pages(size)));
}

void free_physical(aclrtDrvMemHandle handle) {
  if (!addresses().physical.remove(handle))
    refuse(ACL_ERROR_RT_PARAM_INVALID, handle, " is not live physical memory");
}

void map_physical(void* address, size_t size, aclrtDrvMemHandle handle) {
  Addresses& all = addresses();
  auto physical = all.physical.find(handle);
  if (!physical) refuse(ACL_ERROR_RT_PARAM_INVALID, handle, " is not live physical memory");
  if (size != physical->size)
    refuse(ACL_ERROR_RT_PARAM_INVALID, "size is ", size, ", and the physical memory has ", physical->size);
  auto* const start = static_cast<std::byte*>(address);
  const std::lock_guard lock(all.mutex);
  Reservation* reservation = all.around(start);
  if (reservation == nullptr || all.around(start + size - 1) != reservation ||
      reinterpret_cast<uintptr_t>(start) % kPhysicalPage != 0) {
    refuse(ACL_ERROR_RT_PARAM_INVALID, size, " bytes at ", address,
           " are not whole pages of one reservation");
  }
  if (auto last = reservation->mapped.lower_bound(start + size);
      last != reservation->mapped.begin() && (--last, last->first + last->second->size > start)) {
    refuse(ACL_ERROR_RT_PARAM_INVALID, "some of the ", size, " bytes at ", address, " are already mapped");
  }
  mapped_or_refuse(mremap(physical->bytes, 0, size, MREMAP_MAYMOVE | MREMAP_FIXED, start + reservation->size),
                   size);
  reservation->mapped[start] = std::move(physical);
}

void unmap_physical(void* address) {
  auto* const start = static_cast<std::byte*>(address);
  const std::lock_guard lock(addresses().mutex);
  Reservation* reservation = addresses().around(start);
  if (reservation == nullptr || !reservation->mapped.contains(start))
    refuse(ACL_ERROR_RT_PARAM_INVALID, address, " is not the start of a mapping");
  put_zeros(start + reservation->size, reservation->mapped[start]->size);
  reservation->mapped.erase(start);
}

std::optional<Place> locate_mapped(const void* address, size_t size) {
  auto* const start = static_cast<std::byte*>(const_cast<void*>(address));
  const std::lock_guard lock(addresses().mutex);
  const Reservation* reservation = addresses().around(start);
  if (reservation == nullptr) return {};
  auto entry = reservation->mapped.upper_bound(start);
  if (entry != reservation->mapped.begin()) {
    const int device = (--entry)->second->device;
    for (const std::byte* end = entry->first; entry != reservation->mapped.end() && entry->first == end;
         ++entry) {
      if ((end += entry->second->size) >= start + size && end > start)
        return Place{Place::kDevice, device, start + reservation->size, true};
    }
  }
  refuse(ACL_ERROR_RT_PARAM_INVALID, size, " bytes at ", address, " are reserved, but not all mapped");
}

}  // namespace sim
