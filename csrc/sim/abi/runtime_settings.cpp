// libascendcl.so: what a client asks and sets while it starts up.
#include <unistd.h>

#include <array>
#include <cstdarg>
#include <cstdio>
#include <cstring>

#include "sim/core/config.h"
#include "sim/core/device.h"

using namespace sim;

namespace {

bool has(aclCannAttr attribute) {
  const bool oldest = config().soc.family == kAtlasTraining;
  if (attribute == ACL_CANN_ATTR_INF_NAN || attribute == ACL_CANN_ATTR_BF16) return !oldest;
  if (attribute == ACL_CANN_ATTR_JIT_COMPILE) return false;
  refuse(ACL_ERROR_INVALID_PARAM, "there is no attribute ", attribute);
}

int64_t device_info(uint32_t device, aclrtDevAttr attribute) {
  check_device(device);
  switch (attribute) {
    case ACL_DEV_ATTR_AICORE_CORE_NUM:
    case ACL_DEV_ATTR_CUBE_CORE_NUM:
      return config().soc.cube_cores;
    case ACL_DEV_ATTR_VECTOR_CORE_NUM:
      return config().soc.vector_cores;
    case ACL_DEV_ATTR_TOTAL_GLOBAL_MEM_SIZE:
      return config().memory;
    case ACL_DEV_ATTR_L2_CACHE_SIZE:
      return config().soc.l2_bytes;
    default:
      refuse(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "the software device does not have attribute ", attribute);
  }
}

// Kept only to be read back. They have no effect: the kernels here have one form each, with no debug variant.
std::atomic<int64_t>& system_option(aclSysParamOpt option) {
  static std::array<std::atomic<int64_t>, ACL_OPT_ENABLE_KERNEL_EARLY_START + 1> options{};
  if (static_cast<size_t>(option) >= options.size()) {
    refuse(ACL_ERROR_INVALID_PARAM, "there is no option ", option);
  }
  return options[option];
}

}  // namespace

aclError aclGetCannAttribute(aclCannAttr cannAttr, int32_t* value) {
  SIM_CALL(required(value, "value") = has(cannAttr));
}

aclError aclrtGetDeviceInfo(uint32_t deviceId, aclrtDevAttr attr, int64_t* value) {
  SIM_CALL(required(value, "value") = device_info(deviceId, attr));
}

aclError aclrtDeviceGetUuid(int32_t deviceId, aclrtUuid* uuid) {
  SIM_CALL({
    check_device(deviceId);
    required(uuid, "uuid") = {"software-npu"};
    uuid->bytes[sizeof uuid->bytes - 1] = static_cast<char>(deviceId);
  });
}

aclError aclrtDeviceGetBareTgid(int32_t* pid) { SIM_CALL(required(pid, "pid") = getpid()); }

aclError aclrtSetDeviceSatMode(aclrtFloatOverflowMode mode) {
  SIM_CALL({
    current_device();
    if (mode != ACL_RT_OVERFLOW_MODE_INFNAN) {
      refuse(ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
             "the software device overflows to infinity and cannot saturate");
    }
  });
}

aclError aclrtSetSysParamOpt(aclSysParamOpt opt, int64_t value) { SIM_CALL(system_option(opt) = value); }

aclError aclrtGetSysParamOpt(aclSysParamOpt opt, int64_t* value) {
  SIM_CALL(required(value, "value") = system_option(opt));
}

// No effect, for the same reason; and nothing here reads a context's own value back.
aclError aclrtCtxSetSysParamOpt(aclSysParamOpt opt, int64_t) {
  SIM_CALL({
    current_device();
    system_option(opt);
  });
}

// No effect: a limit that suits a card would end kernels that are merely slow on a CPU.
aclError aclrtSetOpExecuteTimeOut(uint32_t) { SIM_CALL(); }
aclError aclrtSetOpWaitTimeout(uint32_t) { SIM_CALL(); }

// The software device keeps no log files, so a line shows only where CANN would print it instead.
void aclAppLog(aclLogLevel, const char* func, const char* file, uint32_t line, const char* fmt, ...) {
  static const char* const to_stdout = std::getenv("ASCEND_SLOG_PRINT_TO_STDOUT");
  if (to_stdout == nullptr || std::strcmp(to_stdout, "1") != 0 || !func || !file || !fmt) return;
  char text[1024];
  va_list arguments;
  va_start(arguments, fmt);
  std::vsnprintf(text, sizeof text, fmt, arguments);
  va_end(arguments);
  std::printf("[%s:%u] %s: %s\n", file, line, func, text);
}
