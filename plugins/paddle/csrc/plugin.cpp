// What Paddle calls when it loads the library: the choice of runtime, as in docs/architecture.md.
#include <dlfcn.h>

#include <cstdio>

#include "acl/choice.h"
#include "acl/device_count.h"
#include "acl/version.h"
#include "fallbacks.h"
#include "paddle/phi/backends/device_ext.h"
#include "registry.h"
#include "runtime.h"

namespace plugin {
namespace {

namespace fs = std::filesystem;

// That of a torch_npu in the same site-packages, or one on the loader's path.
fs::path software_device() {
  Dl_info library;
  dladdr(reinterpret_cast<void*>(&software_device), &library);
  const fs::path installed =
      fs::absolute(library.dli_fname).parent_path().parent_path() / "torch_npu/sim/lib";
  for (const fs::path& folder : {installed, acl::find_cann().value_or(installed)}) {
    if (fs::exists(folder / "libascend_sim.so")) return folder;
  }
  throw acl::Error(
      "TORCH_NPU_RUNTIME=sim needs the software device. Install torch_npu here, or take it from another "
      "environment with eval \"$(python -m torch_npu.sim env)\"");
}

// Returns the number of devices. Starts none, so that fork stays safe.
size_t choose_runtime() {
  switch (static_cast<acl::Request>(npu_runtime_choice())) {
    case acl::Request::kAuto:
      return 0;
    case acl::Request::kInvalid:
      throw acl::Error(std::string("TORCH_NPU_RUNTIME=") + std::getenv("TORCH_NPU_RUNTIME") +
                       ": expected auto, cann or sim");
    case acl::Request::kSim:
      acl::use_libraries_in(software_device());
      break;
    case acl::Request::kCann:
      break;
  }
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
    if (const size_t count = choose_runtime(); count > 0) {
      register_kernels();
      watch_fallbacks();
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
