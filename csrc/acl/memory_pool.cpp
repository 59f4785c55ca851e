#include "acl/memory_pool.h"

#include <algorithm>

#include "acl/memory.h"
#include "acl/session.h"

namespace acl {
namespace {

constexpr size_t kBlockUnit = 512, kPage = 2 << 20, kLargestSmall = kPage / 2;

size_t rounded_up(size_t bytes, size_t unit) { return (bytes + unit - 1) / unit * unit; }

}  // namespace

void* MemoryPool::allocate(size_t bytes) {
  if (bytes == 0) return nullptr;
  const size_t size = rounded_up(std::min(bytes, SIZE_MAX / 2) + kPadding, kBlockUnit);
  const bool is_small = size <= kLargestSmall;
  if (!session_is_open()) start_session();  // after a fork, the lock may belong to a thread that is not there
  const std::lock_guard lock(mutex_);
  auto& free = free_[is_small];
  if (free.lower_bound({size, nullptr}) == free.end() && !grow(size, is_small)) {
    trim_locked();
    if (!grow(size, is_small)) {
      throw OutOfMemory("NPU " + std::to_string(device_) + " is out of memory: " + std::to_string(bytes) +
                        " bytes were asked for, with " + std::to_string(statistics_.in_use) + " in use and " +
                        std::to_string(statistics_.reserved) + " reserved");
    }
  }
  const auto [found, address] = free.extract(free.lower_bound({size, nullptr})).value();
  Block& block = blocks_.at(address);
  if (found - size > (is_small ? 0 : kLargestSmall)) {
    blocks_[address + size] = {found - size, block.segment, is_small, true};
    free.insert({found - size, address + size});
    block.size = size;
  }
  block.is_free = false;
  ++statistics_.allocations;
  statistics_.largest_allocation = std::max(statistics_.largest_allocation, block.size);
  statistics_.peak_in_use = std::max(statistics_.peak_in_use, statistics_.in_use += block.size);
  return address;
}

void MemoryPool::free(void* address) noexcept {
  if (address == nullptr || !session_is_open()) return;
  const std::lock_guard lock(mutex_);
  const auto block = blocks_.find(static_cast<std::byte*>(address));
  statistics_.in_use -= block->second.size;
  block->second.is_free = true;
  free_[block->second.is_small].insert({block->second.size, block->first});
  merge_with_next(block);
  if (block != blocks_.begin()) merge_with_next(std::prev(block));
}

void MemoryPool::merge_with_next(Blocks::iterator block) {
  const auto next = std::next(block);
  Block& first = block->second;
  if (next == blocks_.end() || next->second.segment != first.segment) return;
  if (!first.is_free || !next->second.is_free) return;
  auto& free = free_[first.is_small];
  free.erase({first.size, block->first});
  free.erase({next->second.size, next->first});
  first.size += next->second.size;
  free.insert({first.size, block->first});
  blocks_.erase(next);
}

bool MemoryPool::grow(size_t size, bool is_small) {
  const OnDevice on(device_);
  size = rounded_up(size, kPage);
  std::byte* segment = allocate_segment(size);
  if (segment == nullptr) return false;
  blocks_[segment] = {size, segment, is_small, true};
  free_[is_small].insert({size, segment});
  statistics_.peak_reserved = std::max(statistics_.peak_reserved, statistics_.reserved += size);
  return true;
}

void MemoryPool::trim() {
  const std::lock_guard lock(mutex_);
  trim_locked();
}

void MemoryPool::trim_locked() {
  const OnDevice on(device_);
  ACL_CHECK(aclrtSynchronizeDevice);  // aclrtFree waits for nothing
  for (auto next = blocks_.begin(); next != blocks_.end();) {
    const auto entry = next++;
    const auto& [address, block] = *entry;
    const bool is_whole =
        address == block.segment && (next == blocks_.end() || next->second.segment != address);
    if (!block.is_free || !is_whole) continue;
    ACL_CHECK(aclrtFree, address);
    statistics_.reserved -= block.size;
    free_[block.is_small].erase({block.size, address});
    blocks_.erase(entry);
  }
}

MemoryPool::Statistics MemoryPool::statistics() {
  const std::lock_guard lock(mutex_);
  Statistics now = statistics_;
  for (const auto& free : free_) {
    if (!free.empty()) now.largest_free_block = std::max(now.largest_free_block, free.rbegin()->first);
  }
  return now;
}

void MemoryPool::reset_peaks() {
  const std::lock_guard lock(mutex_);
  statistics_.peak_in_use = statistics_.in_use;
  statistics_.peak_reserved = statistics_.reserved;
}

bool MemoryPool::holds(const void* address) {
  auto* byte = static_cast<std::byte*>(const_cast<void*>(address));
  const std::lock_guard lock(mutex_);
  const auto next = blocks_.upper_bound(byte);
  return next != blocks_.begin() && byte < std::prev(next)->first + std::prev(next)->second.size;
}

}  // namespace acl
