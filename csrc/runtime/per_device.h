// An object for each device, made on first use and never destroyed.
#pragma once

#include <mutex>

#include "runtime/device.h"

namespace npu {

template <class T>
class PerDevice {
 public:
  T& operator[](DeviceIndex device) {
    if (T* object = find(device)) [[likely]]
      return *object;
    const std::lock_guard lock(mutex_);
    if (objects_[device] == nullptr) objects_[device] = new T(device);
    return *objects_[device];
  }

  // Null if it has not been made.
  T* find(DeviceIndex device) const { return objects_[device].load(std::memory_order_acquire); }

 private:
  std::array<std::atomic<T*>, kMaxDevices> objects_;
  std::mutex mutex_;
};

}  // namespace npu
