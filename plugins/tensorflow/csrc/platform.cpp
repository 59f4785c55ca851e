// What TensorFlow calls when it loads the library, and the switch that makes devices appear.
#include "acl/choice.h"
#include "acl/device_count.h"
#include "acl/discovery.h"
#include "registry.h"
#include "status.h"
#include "streams.h"

namespace plugin {
namespace {

std::atomic<int> visible_devices = 0;
int loads = 0;

// The Python package chooses the runtime, and adapts TensorFlow's Python side. False in another program.
bool start_python_package() {
  return acl::evaluate_in_python(
             "__import__('importlib').import_module('tensorflow_npu._runtime').discover() or b''")
      .has_value();
}

void create_device(const SP_Platform*, SE_CreateDeviceParams* params, TF_Status* status) {
  guarded(status, [&] {
    *params->device = {SP_DEVICE_STRUCT_SIZE,   nullptr,  params->ordinal, &device_at(params->ordinal),
                       acl::soc_name().c_str(), "Ascend", nullptr};
    // Not at loading: which kernels there are depends on the chip and on CANN's version.
    register_kernels();
  });
}

void fill_in(SP_PlatformFns& f) {
  const auto nothing = [](auto...) {};
  f.struct_size = SP_PLATFORM_FNS_STRUCT_SIZE;
  f.get_device_count = [](const SP_Platform*, int* count, TF_Status*) { *count = visible_devices; };
  f.create_device = create_device;
  f.create_device_fns = [](const SP_Platform*, SE_CreateDeviceFnsParams* params, TF_Status*) {
    params->device_fns->struct_size = SP_DEVICE_FNS_STRUCT_SIZE;
  };
  f.create_stream_executor = [](const SP_Platform*, SE_CreateStreamExecutorParams* params, TF_Status*) {
    plugin::fill_in(*params->stream_executor);
  };
  f.create_timer_fns = [](const SP_Platform*, SP_TimerFns* timer, TF_Status*) {
    *timer = {SP_TIMER_FNS_STRUCT_SIZE, nullptr, [](SP_Timer) { return uint64_t{0}; }};
  };
  f.destroy_device = nothing;
  f.destroy_device_fns = nothing;
  f.destroy_stream_executor = nothing;
  f.destroy_timer_fns = nothing;
}

}  // namespace

// TensorFlow loads a plugin once for each path that leads to it, as where lib64 is a link to lib, and ends
// the process if a name is taken. So each further load is a platform of its own, without devices.
const char* type_of_this_load() {
  std::string type = kDeviceType;
  for (int load = 1; load < loads; ++load) type += "_AGAIN";
  return (new std::string(type))->c_str();
}

}  // namespace plugin

// Whether it is left to the program to ask for an NPU.
PLUGIN_EXPORT int npu_tf_waits_to_be_asked() {
  return npu_runtime_choice() == static_cast<int>(acl::Request::kAuto);
}

// These two return what is amiss, if anything. They start nothing, so that fork stays safe.
PLUGIN_EXPORT const char* npu_tf_choose_runtime() {
  static std::string failure;
  try {
    acl::choose_runtime(true);
    return "";
  } catch (const std::exception& error) {
    return (failure = error.what()).c_str();
  }
}

PLUGIN_EXPORT const char* npu_tf_show_devices() {
  static acl::DeviceCount devices;
  devices = acl::count_with_hal();
  plugin::visible_devices = devices.count;
  return (devices.failure.empty() ? devices.complaint : devices.failure).c_str();
}

PLUGIN_EXPORT void npu_tf_end_session() { acl::end_session(); }

PLUGIN_EXPORT void SE_InitPlugin(SE_PlatformRegistrationParams* params, TF_Status*) {
  using namespace plugin;
  ++loads;
  const char* type = type_of_this_load();
  // Memory comes from acl::MemoryPool, which fails at once when the device is full and pads as CANN needs.
  *params->platform = {SP_PLATFORM_STRUCT_SIZE, nullptr, type, type, false, false, false};
  fill_in(*params->platform_fns);
  params->destroy_platform = [](SP_Platform*) {};
  params->destroy_platform_fns = [](SP_PlatformFns*) {};
  if (loads > 1) {
    params->platform_fns->get_device_count = [](const SP_Platform*, int* count, TF_Status*) { *count = 0; };
  } else if (!start_python_package() && npu_runtime_choice() == static_cast<int>(acl::Request::kCann)) {
    npu_tf_show_devices();
  }
}
