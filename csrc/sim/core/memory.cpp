#include "sim/core/memory.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <mutex>

#include "sim/core/check.h"
#include "sim/core/config.h"
#include "sim/core/tripwire.h"
#include "sim/core/virtual_memory.h"

namespace sim {
namespace {

constexpr size_t kHugePage = size_t{2} << 20;

size_t round_up(size_t size, size_t unit) { return (size + unit - 1) / unit * unit; }

size_t capacity() { return overcommits ? size_t{1} << 40 : config().memory; }

struct Allocation {
  size_t size;
  size_t charged = 0;  // against the device's memory
  size_t span = 0;     // of addresses
};
using Allocations = std::map<uintptr_t, Allocation>;

// One device's two views. See Note [Two views].
struct Arena {
  uintptr_t base = 0;
  size_t length = 0;  // of each view, and so the distance between them
  size_t in_use = 0;
  uintptr_t cursor = 0;  // the search for room goes on from here, so freed addresses stay invalid for long
  Allocations allocations;

  bool holds(uintptr_t address) const { return address - base < length; }
};

struct Memory {
  std::mutex mutex;
  std::map<int, Arena> arenas;
  Allocations pinned;
};

Memory& memory() {
  static Memory& instance = *new Memory;
  return instance;
}

void reserve(Arena& arena) {
  // Twice the addresses that there is memory for, so that fragments rarely fail a request.
  const size_t length = round_up(2 * capacity() + 64 * kHugePage, kHugePage);
  const int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
  void* mapping = mmap(nullptr, 2 * length + kHugePage, PROT_NONE, flags, -1, 0);
  const uintptr_t base = round_up(reinterpret_cast<uintptr_t>(mapping), kHugePage);
  void* backing = reinterpret_cast<void*>(base + length);
  if (mapping == MAP_FAILED || mprotect(backing, length, PROT_READ | PROT_WRITE) != 0) {
    const char* reason = std::strerror(errno);
    if (mapping != MAP_FAILED) munmap(mapping, 2 * length + kHugePage);
    refuse(ACL_ERROR_RT_RESOURCE_ALLOC_FAIL, "cannot reserve ", 2 * length, " bytes of addresses (", reason,
           "); lower ASCEND_SIM_MEMORY");
  }
  madvise(backing, length, MADV_HUGEPAGE);
  madvise(backing, length, MADV_DONTDUMP);
  madvise(backing, length, MADV_DONTFORK);  // a forked child cannot use the device, and forks faster
  arena.base = arena.cursor = base;
  arena.length = length;
}

uintptr_t find_room(const Arena& arena, uintptr_t from, size_t span, size_t alignment) {
  uintptr_t start = round_up(from, alignment);
  auto next = arena.allocations.lower_bound(start);
  if (next != arena.allocations.begin()) --next;
  for (; next != arena.allocations.end() && next->first < start + span; ++next) {
    start = std::max(start, round_up(next->first + next->second.span, alignment));
  }
  return start + span <= arena.base + arena.length ? start : 0;
}

Allocations::iterator release(Arena& arena, Allocations::iterator entry) {
  madvise(reinterpret_cast<void*>(entry->first + arena.length), entry->second.span, MADV_DONTNEED);
  arena.in_use -= entry->second.charged;
  return arena.allocations.erase(entry);
}

[[noreturn]] void refuse_for_room(int device, size_t size, size_t available) {
  refuse(ACL_ERROR_RT_MEMORY_ALLOCATION, "device ", device, " has no room for ", size, " bytes; ", available,
         " are free");
}

// The bytes from `address` to the end of the allocation around it; 0 if there is none.
size_t room_at(const Allocations& allocations, uintptr_t address) {
  auto entry = allocations.upper_bound(address);
  if (entry == allocations.begin()) return 0;
  const uintptr_t end = (--entry)->first + entry->second.size;
  return address < end ? end - address : 0;
}

}  // namespace

bool overcommits = false;

void* allocate_device(int device, size_t size, size_t padding) {
  if (size == 0) refuse(ACL_ERROR_INVALID_PARAM, "size is 0");
  const std::lock_guard lock(memory().mutex);
  Arena& arena = memory().arenas[device];
  if (arena.base == 0) reserve(arena);
  const size_t available = capacity() - arena.in_use;
  const size_t charged = round_up(std::min(size, available), 32) + padding;
  const size_t page = sysconf(_SC_PAGESIZE);
  const size_t span = round_up(charged, page);
  const size_t alignment = span >= kHugePage ? kHugePage : page;
  uintptr_t address = find_room(arena, arena.cursor, span, alignment);
  if (address == 0) address = find_room(arena, arena.base, span, alignment);
  if (size > available || charged > available || address == 0) refuse_for_room(device, size, available);
  arena.allocations.emplace(address, Allocation{size, charged, span});
  arena.in_use += charged;
  arena.cursor = address + span;
  return reinterpret_cast<void*>(address);
}

void free_device(void* address) {
  const std::lock_guard lock(memory().mutex);
  for (auto& [device, arena] : memory().arenas) {
    const auto entry = arena.allocations.find(reinterpret_cast<uintptr_t>(address));
    if (entry != arena.allocations.end()) return void(release(arena, entry));
  }
  refuse(address ? ACL_ERROR_RT_PARAM_INVALID : ACL_ERROR_INVALID_PARAM, address,
         " is not the start of a live device allocation");
}

void free_all_of_device(int device) {
  const std::lock_guard lock(memory().mutex);
  Arena& arena = memory().arenas[device];
  for (auto entry = arena.allocations.begin(); entry != arena.allocations.end();)
    entry = release(arena, entry);
}

size_t bytes_in_use(int device) {
  const std::lock_guard lock(memory().mutex);
  return memory().arenas[device].in_use;
}

void charge_device(int device, size_t size) {
  const std::lock_guard lock(memory().mutex);
  size_t& in_use = memory().arenas[device].in_use;
  if (size > capacity() - in_use) refuse_for_room(device, size, capacity() - in_use);
  in_use += size;
}

void refund_device(int device, size_t size) {
  const std::lock_guard lock(memory().mutex);
  memory().arenas[device].in_use -= size;
}

void* allocate_pinned(size_t size) {
  if (size == 0) refuse(ACL_ERROR_INVALID_PARAM, "size is 0");
  // See Note [Tripwires].
  const size_t span = checkers & kRace && size < SIZE_MAX / 4 ? round_up(size, page_size()) : 0;
  void* address = span ? map_twice(span) : nullptr;
  if (span ? address == nullptr : posix_memalign(&address, 64, size) != 0) {
    refuse(ACL_ERROR_RT_MEMORY_ALLOCATION, "the host has no room for ", size, " bytes");
  }
  const std::lock_guard lock(memory().mutex);
  memory().pinned.emplace(reinterpret_cast<uintptr_t>(address), Allocation{size, 0, span});
  return address;
}

void free_pinned(void* address) {
  const std::lock_guard lock(memory().mutex);
  const auto entry = memory().pinned.extract(reinterpret_cast<uintptr_t>(address));
  if (!entry) {
    refuse(address ? ACL_ERROR_RT_PARAM_INVALID : ACL_ERROR_INVALID_PARAM, address,
           " is not the start of a live pinned allocation");
  }
  entry.mapped().span ? void(munmap(address, 2 * entry.mapped().span)) : std::free(address);
}

Place locate(const void* address, size_t size) {
  const auto start = reinterpret_cast<uintptr_t>(address);
  std::unique_lock lock(memory().mutex);
  for (const auto& [device, arena] : memory().arenas) {
    if (!arena.holds(start)) continue;
    if (room_at(arena.allocations, start) < size) {
      refuse(ACL_ERROR_RT_PARAM_INVALID, size, " bytes at ", address, " are out of range of every live ",
             "allocation of device ", device);
    }
    return {Place::kDevice, device, reinterpret_cast<std::byte*>(start + arena.length)};
  }
  const size_t room = room_at(memory().pinned, start);
  const size_t distance = room ? std::prev(memory().pinned.upper_bound(start))->second.span : 0;
  lock.unlock();
  if (const auto mapped = locate_mapped(address, size)) return *mapped;
  if (room != 0 && room < size) {
    refuse(ACL_ERROR_RT_PARAM_INVALID, size, " bytes at ", address,
           " are out of range of their pinned buffer");
  }
  return {room ? Place::kPinned : Place::kPageable, -1, reinterpret_cast<std::byte*>(start + distance)};
}

}  // namespace sim
