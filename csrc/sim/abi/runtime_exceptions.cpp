// libascendcl.so: telling a client of a task's fault as it happens.
#include "sim/core/device.h"

using namespace sim;

aclError aclrtSetExceptionInfoCallback(aclrtExceptionInfoCallback callback) {
  SIM_CALL(exception_callback = callback);
}

aclError aclrtStreamGetId(aclrtStream stream, int32_t* streamId) {
  SIM_CALL(required(streamId, "streamId") = find_stream(stream)->id());
}

// As in CANN, null gives all ones.
uint32_t aclrtGetDeviceIdFromExceptionInfo(const aclrtExceptionInfo* info) {
  return info ? info->device : UINT32_MAX;
}

uint32_t aclrtGetStreamIdFromExceptionInfo(const aclrtExceptionInfo* info) {
  return info ? info->stream : UINT32_MAX;
}

uint32_t aclrtGetErrorCodeFromExceptionInfo(const aclrtExceptionInfo* info) {
  return info ? info->code : UINT32_MAX;
}
