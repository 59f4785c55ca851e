// Task groups: kernels of a capture, whose arguments can be replaced later, even while a replay is queued.
#pragma once

#include "sim/core/call.h"

namespace sim {

SIM_SHARED void begin_task_group(aclrtStream stream);
SIM_SHARED aclrtTaskGrp end_task_group(aclrtStream stream);
// The kernels launched in between replace the group's, when `stream` gets to them.
SIM_SHARED void begin_task_update(aclrtStream stream, aclrtTaskGrp group);
SIM_SHARED void end_task_update(aclrtStream stream);

}  // namespace sim
