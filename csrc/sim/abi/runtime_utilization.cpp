// libascendcl.so: how busy a device is.
#include <algorithm>

#include "sim/core/device.h"

using namespace sim;

namespace {

// The percentage of a few looks at which some stream had work left. Sampling costs a launch nothing.
int sample_busy_percent(int device) {
  constexpr int kLooks = 20;
  int busy = 0;
  for (int look = 0; look < kLooks; ++look) {
    busy += std::ranges::any_of(streams_of(device),
                                [](const auto& stream) { return !stream->reached(stream->end()); });
    std::this_thread::sleep_for(std::chrono::microseconds(500));
  }
  return busy * 100 / kLooks;
}

}  // namespace

aclError aclrtGetDeviceUtilizationRate(int32_t deviceId, aclrtUtilizationInfo* utilizationInfo) {
  SIM_CALL({
    aclrtUtilizationInfo& rates = required(utilizationInfo, "utilizationInfo");
    if (rates.utilizationExtend != nullptr) refuse(ACL_ERROR_INVALID_PARAM, "utilizationExtend must be null");
    check_device(deviceId);
    rates.cubeUtilization = rates.vectorUtilization = sample_busy_percent(deviceId);
    rates.aicpuUtilization = 0;
    rates.memoryUtilization = -1;  // CANN's mark for what it does not measure
  });
}
