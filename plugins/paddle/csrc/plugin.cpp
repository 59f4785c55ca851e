// What Paddle calls when it loads the library: the choice of runtime, as in docs/architecture.md.
#include <cstdio>

#include "acl/device_count.h"
#include "acl/discovery.h"
#include "acl/version.h"
#include "fallbacks.h"
#include "in_place.h"
#include "paddle/phi/backends/device_ext.h"
#include "registry.h"
#include "runtime.h"

namespace plugin {
namespace {

size_t count_devices() {
  if (!acl::choose_runtime()) return 0;
  const acl::DeviceCount devices = acl::count_with_hal();
  if (!devices.failure.empty()) throw acl::Error(devices.failure);
  if (!devices.complaint.empty()) std::fprintf(stderr, "paddle_npu: %s\n", devices.complaint.c_str());
  return devices.count;
}

size_t devices_found = 0;

}  // namespace
}  // namespace plugin

// `import paddle` must not fail because of us.
PLUGIN_EXPORT void InitPlugin(CustomRuntimeParams* params) {
  using namespace plugin;
  PADDLE_CUSTOM_RUNTIME_CHECK_VERSION(params);
  try {
    if (const size_t count = count_devices(); count > 0) {
      register_kernels();
      watch_fallbacks();
      mend_in_place_fallbacks();
      devices_found = count;
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "paddle_npu: there is no NPU: %s\n", error.what());
  }
  params->device_type = const_cast<char*>(kDeviceType);
  params->sub_device_type = const_cast<char*>("ascend");
  fill_in(*params->interface, devices_found);
}

// Empty if there is no CANN, or if it cannot tell.
PLUGIN_EXPORT const char* npu_paddle_cann_version() {
  static const std::string version = plugin::devices_found > 0 ? acl::cann_version() : "";
  return version.c_str();
}
