// Task groups: launches of a capture, which can later be made again with other arguments, in their place.
//
// Note [Updates]
// CANN wants as many tasks as the group has, of the same kinds, and leaves a group half updated otherwise. So
// an update's launches are held back until its end, and go to CANN only if they match. They run in the graph
// and not on their stream, so their temporaries come from a pool that lives as long as the graph.
#pragma once

#include "acl/launch.h"
#include "runtime/graph_links.h"

namespace npu {

struct TaskGroup {
  aclrtTaskGrp handle;
  const Stream* stream;
  std::weak_ptr<GraphLinks> graph;
  std::vector<const acl::Operator*> operators;
};

void begin_task_group(const Stream& stream);
TaskGroup end_task_group(const Stream& stream);
void begin_task_update(const Stream& stream, const TaskGroup& group);
void end_task_update(const Stream& stream);

// Whether this thread is in a group or an update. A kernel's launches must then not depend on host values.
bool is_in_task_group();
// Ends this thread's update and leaves the group as it was.
void cancel_task_update();
// For the end of a capture. False if this thread has no open group in it.
bool close_task_group(CaptureId capture);

// `run`, in the caller's workspace.
void run_in(std::unique_ptr<acl::Launch> launch, void* workspace);

}  // namespace npu
