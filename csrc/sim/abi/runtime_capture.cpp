// libascendcl.so: capturing and replaying graphs.
#include <fstream>

#include "sim/core/capture.h"
#include "sim/core/device.h"
#include "sim/core/signals.h"
#include "sim/core/task_groups.h"

using namespace sim;

aclError aclmdlRICaptureBegin(aclrtStream stream, aclmdlRICaptureMode mode) {
  SIM_CALL(begin_capture(stream, mode));
}

aclError aclmdlRICaptureEnd(aclrtStream stream, aclmdlRI* modelRI) {
  SIM_CALL({
    aclmdlRI& result = required(modelRI, "modelRI");
    result = end_capture(stream);
  });
}

aclError aclmdlRICaptureGetInfo(aclrtStream stream, aclmdlRICaptureStatus* status, aclmdlRI* modelRI) {
  SIM_CALL({
    const auto info = capture_info(*find_stream(stream));
    required(status, "status") = info.first;
    if (modelRI != nullptr) *modelRI = info.second;
  });
}

aclError aclmdlRICaptureThreadExchangeMode(aclmdlRICaptureMode* mode) {
  SIM_CALL(*mode = exchange_capture_mode(required(mode, "mode")));
}

aclError aclmdlRICaptureTaskGrpBegin(aclrtStream stream) { SIM_CALL(begin_task_group(stream)); }

aclError aclmdlRICaptureTaskGrpEnd(aclrtStream stream, aclrtTaskGrp* handle) {
  SIM_CALL({
    aclrtTaskGrp& result = required(handle, "handle");
    result = end_task_group(stream);
  });
}

aclError aclmdlRICaptureTaskUpdateBegin(aclrtStream stream, aclrtTaskGrp handle) {
  SIM_CALL(begin_task_update(stream, handle));
}

aclError aclmdlRICaptureTaskUpdateEnd(aclrtStream stream) { SIM_CALL(end_task_update(stream)); }

aclError aclrtValueWrite(void* devAddr, uint64_t value, uint32_t flag, aclrtStream stream) {
  SIM_CALL(submit_signal({devAddr, value, false, flag}, stream));
}

aclError aclrtValueWait(void* devAddr, uint64_t value, uint32_t flag, aclrtStream stream) {
  SIM_CALL(submit_signal({devAddr, value, true, flag}, stream));
}

aclError aclmdlRIExecuteAsync(aclmdlRI modelRI, aclrtStream stream) { SIM_CALL(replay(modelRI, stream)); }

aclError aclmdlRIDestroy(aclmdlRI modelRI) { SIM_CALL(destroy_model(modelRI)); }

aclError aclmdlRIGetId(aclmdlRI modelRI, uint32_t* modelRIId) {
  SIM_CALL(required(modelRIId, "modelRIId") = model_id(modelRI));
}

// The flags ask for details of a card's kernels.
aclError aclmdlRIDebugJsonPrint(aclmdlRI modelRI, const char* path, uint32_t) {
  SIM_CALL({
    const std::string text = describe_model(modelRI);
    if (!(std::ofstream(&required(path, "path")) << text << std::flush))
      refuse(ACL_ERROR_INVALID_FILE, "cannot write ", path);
  });
}
