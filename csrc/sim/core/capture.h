// Graph capture. A captured stream stores its work in a model, and a replay submits that work anew: the
// origin stream's on the stream that it is given, each other stream's on one of the model's own.
#pragma once

#include "sim/core/stream.h"

namespace sim {

SIM_SHARED void begin_capture(aclrtStream stream, aclmdlRICaptureMode mode);
SIM_SHARED aclmdlRI end_capture(aclrtStream stream);
SIM_SHARED std::pair<aclmdlRICaptureStatus, aclmdlRI> capture_info(const Stream& stream);
// Returns the calling thread's previous mode.
SIM_SHARED aclmdlRICaptureMode exchange_capture_mode(aclmdlRICaptureMode mode);

SIM_SHARED void replay(aclmdlRI model, aclrtStream stream);
SIM_SHARED void destroy_model(aclmdlRI model);
SIM_SHARED uint32_t model_id(aclmdlRI model);
// In the format of a Chrome trace.
SIM_SHARED std::string describe_model(aclmdlRI model);

// These three do nothing, and say so, unless a capture is concerned.
bool capture_work(const Stream& stream, Work& work);
SIM_SHARED std::optional<Mark> capture_record(const Stream& stream);
SIM_SHARED bool capture_wait(aclrtStream stream, const Mark& mark);

SIM_SHARED bool is_captured(const Stream& stream);
// For the synchronous copy and memset, which a capture's mode may bar.
SIM_SHARED void require_safe_for_captures();

}  // namespace sim
