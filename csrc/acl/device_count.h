// Counting devices without starting the runtime.
#pragma once

#include <string>

namespace acl {

struct DeviceCount {
  int count = 0;
  std::string complaint;  // what is wrong with ASCEND_RT_VISIBLE_DEVICES, for a warning
  std::string failure;    // why the devices could not be counted
};

// Asks aclrtGetDeviceCount, which applies ASCEND_RT_VISIBLE_DEVICES itself.
DeviceCount count_with_runtime() noexcept;

// Asks the driver and applies the variable here. Touches the runtime only if the driver cannot be asked.
DeviceCount count_with_hal() noexcept;

}  // namespace acl
