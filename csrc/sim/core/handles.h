#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "sim/core/call.h"

namespace sim {

// All that has a handle, and the descriptors: what a client can leak besides memory.
SIM_SHARED extern std::atomic<int64_t> live_objects;

// Gives objects handles that are never valid twice, so a stale or made-up one is refused, not followed.
template <class T>
class Handles {
 public:
  // Tables differ in their tag, so that an event is not taken for a stream.
  explicit Handles(uint8_t tag) : tag_(tag) {}

  void* add(std::shared_ptr<T> object) {
    const std::lock_guard lock(mutex_);
    if (vacant_.empty()) {
      vacant_.push_back(slots_.size());
      slots_.push_back({slots_.size() << 8 | tag_, nullptr});
    }
    Slot& slot = slots_[vacant_.back()];
    vacant_.pop_back();
    slot.handle += uint64_t{1} << 32;
    slot.object = std::move(object);
    ++live_objects;
    return reinterpret_cast<void*>(slot.handle);
  }

  std::shared_ptr<T> find(const void* handle) {
    const std::lock_guard lock(mutex_);
    const Slot* slot = slot_of(handle);
    return slot ? slot->object : nullptr;
  }

  std::shared_ptr<T> remove(const void* handle) {
    const std::lock_guard lock(mutex_);
    Slot* slot = slot_of(handle);
    if (slot == nullptr) return nullptr;
    vacant_.push_back(slot - slots_.data());
    --live_objects;
    return std::move(slot->object);
  }

  template <class Predicate>
  std::vector<void*> select(Predicate wanted) {
    const std::lock_guard lock(mutex_);
    std::vector<void*> handles;
    for (const Slot& slot : slots_) {
      if (slot.object && wanted(*slot.object)) handles.push_back(reinterpret_cast<void*>(slot.handle));
    }
    return handles;
  }

 private:
  struct Slot {
    uint64_t handle;  // generation, index, tag
    std::shared_ptr<T> object;
  };

  Slot* slot_of(const void* handle) {
    const auto bits = reinterpret_cast<uint64_t>(handle);
    const size_t index = static_cast<uint32_t>(bits) >> 8;
    const bool live = index < slots_.size() && slots_[index].handle == bits && slots_[index].object;
    return live ? &slots_[index] : nullptr;
  }

  const uint8_t tag_;
  std::mutex mutex_;
  std::vector<Slot> slots_;
  std::vector<size_t> vacant_;
};

}  // namespace sim
