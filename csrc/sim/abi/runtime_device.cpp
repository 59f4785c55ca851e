// libascendcl.so: the process, its devices and their contexts.
#include <cstdio>
#include <cstring>
#include <fstream>
#include <iterator>

#include "sim/core/config.h"
#include "sim/core/device.h"

using namespace sim;

namespace {

// The one setting of aclInit's JSON file that has an effect here. The others concern dumps and profiling.
int default_device(const char* config_path) {
  if (config_path == nullptr || *config_path == '\0') return -1;
  std::ifstream file(config_path);
  if (!file) refuse(ACL_ERROR_INVALID_FILE, "cannot read ", config_path);
  const std::string json(std::istream_iterator<char>(file), {});  // without its white space
  const size_t section = json.find(R"("defaultDevice":{)");
  const size_t key = json.find(R"("default_device")", section);
  if (key == json.npos) return -1;
  int device = -1;
  char closing = 0;
  std::sscanf(json.c_str() + key, R"("default_device":"%9d%c)", &device, &closing);
  if (device < 0 || closing != '"') refuse(ACL_ERROR_FAILURE, "default_device must be a device id in quotes");
  return device;
}

void describe_version(aclCANNPackageVersion& version) {
  version = {};
  std::strcpy(version.version, "8.5.0");
  std::strcpy(version.majorVersion, "8");
  std::strcpy(version.minorVersion, "5");
  std::strcpy(version.releaseVersion, "0");
}

int64_t capability(uint32_t device, aclDeviceInfo what) {
  check_device(device);
  switch (what) {
    case ACL_DEVICE_INFO_AI_CORE_NUM:
      return config().soc.cube_cores;
    case ACL_DEVICE_INFO_VECTOR_CORE_NUM:
      return config().soc.vector_cores;
    case ACL_DEVICE_INFO_L2_SIZE:
      return config().soc.l2_bytes;
    default:
      refuse(ACL_ERROR_INVALID_PARAM, "there is no capability ", what);
  }
}

void change_peer_access(int peer, uint32_t flags, bool enabled) {
  const int device = current_device();
  check_device(peer);
  if (peer == device) refuse(ACL_ERROR_INVALID_PARAM, "a device is not its own peer");
  if (flags != 0) refuse(ACL_ERROR_FEATURE_UNSUPPORTED, "flags must be 0");
  set_peer_access(device, peer, enabled);
}

}  // namespace

aclError aclInit(const char* configPath) { SIM_CALL(initialize(default_device(configPath))); }

aclError aclFinalize() { SIM_CALL(finalize()); }

const char* aclGetRecentErrMsg() {
  static Site site(__func__);
  try {
    if (site.enter() != 0) return nullptr;
  } catch (const Refusal&) {
    // A bad ASCEND_SIM_* variable fails every other call; this one has to tell why.
  }
  return take_error_text();
}

aclError aclrtGetLastError(aclrtLastErrLevel) {
  static Site site(__func__);
  const int failure = call(site, [] {});
  return failure ? failure : take_error_code();
}

aclError aclsysGetCANNVersion(aclCANNPackageName, aclCANNPackageVersion* version) {
  SIM_CALL(describe_version(required(version, "version")));
}

const char* aclrtGetSocName() { SIM_CREATE(config().soc.name.c_str()); }

aclError aclrtGetDeviceCount(uint32_t* count) { SIM_CALL(required(count, "count") = device_count()); }

aclError aclGetDeviceCapability(uint32_t deviceId, aclDeviceInfo deviceInfo, int64_t* value) {
  SIM_CALL(required(value, "value") = capability(deviceId, deviceInfo));
}

aclError aclrtSetDevice(int32_t deviceId) { SIM_CALL(retain_context(deviceId)); }

aclError aclrtResetDevice(int32_t deviceId) { SIM_CALL(release_context(deviceId)); }

aclError aclrtGetDevice(int32_t* deviceId) { SIM_CALL(required(deviceId, "deviceId") = chosen_device()); }

aclError aclrtGetCurrentContext(aclrtContext* context) {
  SIM_CALL(required(context, "context") = current_context());
}

aclError aclrtSetCurrentContext(aclrtContext context) { SIM_CALL(set_current_context(context)); }

aclError aclrtGetRunMode(aclrtRunMode* runMode) { SIM_CALL(required(runMode, "runMode") = ACL_HOST); }

aclError aclrtDeviceCanAccessPeer(int32_t* canAccessPeer, int32_t deviceId, int32_t peerDeviceId) {
  SIM_CALL({
    check_device(deviceId);
    check_device(peerDeviceId);
    if (deviceId == peerDeviceId) refuse(ACL_ERROR_INVALID_PARAM, "a device is not its own peer");
    required(canAccessPeer, "canAccessPeer") = 1;
  });
}

aclError aclrtDeviceEnablePeerAccess(int32_t peerDeviceId, uint32_t flags) {
  SIM_CALL(change_peer_access(peerDeviceId, flags, true));
}

aclError aclrtDeviceDisablePeerAccess(int32_t peerDeviceId) {
  SIM_CALL(change_peer_access(peerDeviceId, 0, false));
}
