// libascend_hal.so: the driver, which sees every device whatever ASCEND_RT_VISIBLE_DEVICES says.
#include "acl/hal.h"

#include "sim/core/config.h"

using namespace sim;

drvError_t drvGetDevNum(uint32_t* num_dev) {
  static Site site(__func__);
  try {
    if (const int injected = site.enter()) return static_cast<drvError_t>(injected);
  } catch (const Refusal&) {
    return DRV_ERROR_INVALID_VALUE;
  }
  if (num_dev == nullptr) return DRV_ERROR_INVALID_VALUE;
  *num_dev = config().devices;
  return DRV_ERROR_NONE;
}
