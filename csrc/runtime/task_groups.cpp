#include "runtime/task_groups.h"

#include "acl/library.h"
#include "runtime/device_memory.h"
#include "runtime/external_event.h"
#include "runtime/recording.h"
#include "runtime/waiting.h"

namespace npu {
namespace {

// Being watched, its calls are not replayed from plans, which would hide their launches.
struct OpenGroup final : Watcher {
  OpenGroup(const Stream& stream, std::optional<TaskGroup> updated)
      : stream(stream), updated(std::move(updated)) {}

  void spoil(const char* deed) override {
    TORCH_CHECK(deed == nullptr || &current_stream(stream.device) != &stream,
                "A task group and its updates can hold only kernels, but this call ", deed, ".");
  }
  void allocated(void*, size_t) override {}
  bool lets_run() const override { return false; }

  bool take(std::unique_ptr<acl::Launch>& launch, void* workspace, const Stream& on) override {
    if (&on != &stream) return false;
    operators.push_back(&launch->op());
    if (updated) held.emplace_back(std::move(launch), workspace);
    return updated.has_value();
  }

  const Stream& stream;
  const std::optional<TaskGroup> updated;
  std::shared_ptr<PrivatePool> pool;
  std::vector<const acl::Operator*> operators;
  std::vector<std::pair<std::unique_ptr<acl::Launch>, void*>> held;
};
// Not owned, since CANN may be gone by the time that a thread's objects are destroyed.
thread_local OpenGroup* open_group = nullptr;

void require_none_open() {
  TORCH_CHECK(this_thread.watcher == nullptr, "This thread has not ended its last task group or update.");
}

std::unique_ptr<OpenGroup> take_open_group() {
  std::unique_ptr<OpenGroup> group(std::exchange(open_group, nullptr));
  this_thread.watcher = nullptr;
  if (group->pool) memory_of(group->stream.device).end_route(*group->pool, 0);
  return group;
}

std::unique_ptr<OpenGroup> take_open_group(const Stream& stream, bool is_update) {
  TORCH_CHECK(
      open_group != nullptr && &open_group->stream == &stream && open_group->updated.has_value() == is_update,
      "This thread has not called graph_task_", is_update ? "update" : "group", "_begin() with this stream.");
  return take_open_group();
}

aclError end_group_in_cann(const Stream& stream, aclrtTaskGrp& handle) {
  const Uninterruptible uninterruptible;
  bind(stream.device);
  return ACL_CALL(aclmdlRICaptureTaskGrpEnd, stream.share(), &handle);
}

std::string names_of(const std::vector<const acl::Operator*>& operators) {
  constexpr size_t kMost = 6;
  std::string names;
  for (size_t i = 0; i < std::min(operators.size(), kMost); ++i)
    names += (i ? ", " : "") + std::string(operators[i]->name());
  return c10::str(operators.size(), " [", names, operators.size() > kMost ? ", ...]" : "]");
}

}  // namespace

void begin_task_group(const Stream& stream) {
  TORCH_CHECK(stream.capture != 0, "A task group needs a stream that is being captured.");
  require_none_open();
  bind(stream.device);
  ACL_CHECK(aclmdlRICaptureTaskGrpBegin, stream.share());
  open_group = new OpenGroup(stream, {});
}

TaskGroup end_task_group(const Stream& stream) {
  TaskGroup group{nullptr, &stream, {}, take_open_group(stream, false)->operators};
  group.graph = links_of(stream);
  const aclError status = end_group_in_cann(stream, group.handle);
  rethrow_queue_error(stream.device);
  acl::check("aclmdlRICaptureTaskGrpEnd", status);
  return group;
}

bool close_task_group(CaptureId capture) {
  if (open_group == nullptr || open_group->stream.capture != capture) return false;
  aclrtTaskGrp unused = nullptr;
  if (end_group_in_cann(take_open_group()->stream, unused) != ACL_SUCCESS) acl::forget_error();
  return true;
}

void begin_task_update(const Stream& stream, const TaskGroup& group) {
  const std::shared_ptr<GraphLinks> graph = group.graph.lock();
  TORCH_CHECK(graph, "The graph of this task group has been reset or deleted.");
  TORCH_CHECK(stream.capture == 0, "A task update needs a stream that is not being captured.");
  TORCH_CHECK(stream.device == group.stream->device, "The task group is on npu:", int{group.stream->device},
              ", and the stream on npu:", int{stream.device}, ".");
  require_none_open();
  const auto lock = lock_debts();
  std::shared_ptr<PrivatePool>& pool = graph->pools[group.stream];
  if (!pool) pool = PrivatePool::share(PrivatePool::new_id());
  memory_of(stream.device).begin_route(pool, 0);
  open_group = new OpenGroup(stream, group);
  open_group->pool = pool;
}

void end_task_update(const Stream& stream) {
  const std::unique_ptr<OpenGroup> update = take_open_group(stream, true);
  const TaskGroup& group = *update->updated;
  const std::shared_ptr<GraphLinks> graph = group.graph.lock();
  TORCH_CHECK(graph, "The graph of this task group has been reset or deleted.");
  TORCH_CHECK(update->operators == group.operators, "An update must launch the kernels of its task group, ",
              "on the stream that it is given. The group has ", names_of(group.operators),
              ", and the update ", names_of(update->operators), ". The group is unchanged.");
  const Uninterruptible uninterruptible;
  const auto lock = lock_debts();
  // That replay must still run with the old arguments, and the next with the new.
  if (const std::shared_ptr<Event> replay = last_settled_replay(*graph)) replay->block(stream);
  submit(stream.device, [](const Word* w) { ACL_CHECK(aclmdlRICaptureTaskUpdateBegin, w[0], w[1]); },
         {stream.handle, group.handle});
  const Handler launch_held = [](const Word* w) {
    std::unique_ptr<acl::Launch>(static_cast<acl::Launch*>(w[0]))->run(w[1], w[2]);
  };
  try {
    for (auto& [launch, workspace] : update->held)
      submit(stream.device, launch_held, {launch.release(), workspace, stream.handle});
  } catch (const acl::Error&) {
    // Without a launch queue. The stream would stay in the update for good.
    if (ACL_CALL(aclmdlRICaptureTaskUpdateEnd, stream.handle) != ACL_SUCCESS) acl::forget_error();
    throw;
  }
  submit(stream.device, [](const Word* w) { ACL_CHECK(aclmdlRICaptureTaskUpdateEnd, w[0]); },
         {stream.handle});
  graph->updated.try_emplace(&stream, stream.device, false).first->second.record(stream);
}

bool is_in_task_group() { return open_group != nullptr; }

void cancel_task_update() {
  if (open_group != nullptr && open_group->updated) take_open_group();
}

}  // namespace npu
