// libascendcl.so: capturing and replaying graphs.
#include <fstream>

#include "sim/core/capture.h"
#include "sim/core/device.h"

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
