#include "sim/core/capture.h"

#include <algorithm>
#include <map>
#include <utility>

#include "sim/core/config.h"
#include "sim/core/device.h"
#include "sim/core/handles.h"
#include "sim/core/signals.h"
#include "sim/core/task_groups.h"

namespace sim {

// A kernel of a task group. A replay runs the task that it has when the stream gets there.
class Replaceable : public std::enable_shared_from_this<Replaceable> {
 public:
  explicit Replaceable(const Work& work) : name(work.name), task_(work.task), accesses_(work.accesses) {}

  Work work() {
    const std::lock_guard lock(mutex_);
    return {name, [self = shared_from_this()] { self->task()(); }, accesses_};
  }

  // What a stream does to put `work` in its place.
  Work replacing(Work work) {
    if (checking()) note_replacement(work);
    const std::lock_guard lock(mutex_);
    accesses_ = std::move(work.accesses);
    return {"TASK_UPDATE", [self = shared_from_this(), task = std::move(work.task)] {
              const std::lock_guard lock(self->mutex_);
              self->task_ = task;
            }};
  }

  const char* const name;

 private:
  Task task() {
    const std::lock_guard lock(mutex_);
    return task_;
  }

  std::mutex mutex_;
  Task task_;
  std::vector<Access> accesses_;
};

struct TaskGroup {
  size_t lane;
  int device;
  std::vector<std::shared_ptr<Replaceable>> kernels = {};
  std::optional<size_t> updated = {};  // how many, while an update is open
  aclError error = ACL_SUCCESS;
};

struct Model {
  // For each lane, how much of its work comes before a point.
  using Past = std::vector<size_t>;

  struct Node {
    enum { kWork, kRecord, kWait } kind;
    size_t lane;
    Work work = {};
    size_t record = 0;  // the node that a wait is for
    Past past = {};     // of a record
    std::shared_ptr<Replaceable> replaceable = {};
  };

  // A stream's part in the capture. The first is the origin's.
  struct Lane {
    std::shared_ptr<Stream> captured;
    Past past;
    aclrtStream own = nullptr;
  };

  aclmdlRI handle;
  uint32_t id;
  int device;
  aclmdlRICaptureMode mode;
  std::thread::id thread = std::this_thread::get_id();
  aclmdlRICaptureStatus status = ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE;
  std::vector<Lane> lanes = {};
  std::vector<Node> nodes = {};
  std::weak_ptr<Stream> replayed_on = {};
  uint64_t replayed_until = 0;
  std::shared_ptr<TaskGroup> open_group = {};
  std::vector<aclrtTaskGrp> groups = {};
};

namespace {

struct Seat {
  std::shared_ptr<Model> model;
  size_t lane;
};

struct Captures {
  std::mutex mutex;
  std::map<const Stream*, Seat> seats;
  Handles<Model> models{0x60};
  uint32_t made = 0;
  Handles<TaskGroup> groups{0x70};
  std::map<const Stream*, std::shared_ptr<TaskGroup>> updates;
};

Captures& captures() {
  static Captures& instance = *new Captures;
  return instance;
}

std::atomic<size_t> under_way = 0;  // so that without a capture or an update nothing takes the lock
thread_local aclmdlRICaptureMode thread_mode = ACL_MODEL_RI_CAPTURE_MODE_GLOBAL;

void check_mode(aclmdlRICaptureMode mode) {
  if (static_cast<unsigned>(mode) > ACL_MODEL_RI_CAPTURE_MODE_RELAXED)
    refuse(ACL_ERROR_RT_PARAM_INVALID, "there is no capture mode ", mode);
}

// With the lock held. Null if the stream is not being captured.
Seat* seat_of(const Stream& stream) {
  const auto entry = captures().seats.find(&stream);
  if (entry == captures().seats.end()) return nullptr;
  if (entry->second.model->status == ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED)
    refuse(ACL_ERROR_RT_STREAM_CAPTURE_INVALIDATED, "an earlier error has spoilt the capture");
  return &entry->second;
}

// With the lock held, for anything that a stream is given. Returns the open group that takes it, if any.
TaskGroup* group_taking(const Stream& stream, const Seat* seat, std::string_view name) {
  const auto update = captures().updates.find(&stream);
  TaskGroup* group = seat                                 ? seat->model->open_group.get()
                     : update != captures().updates.end() ? update->second.get()
                                                          : nullptr;
  if (group == nullptr) return nullptr;
  if (seat && seat->lane != group->lane)
    refuse(group->error = ACL_ERROR_STREAM_TASK_GROUP_INTR,
           "another stream of the capture has a task group open");
  if (!name.starts_with("aclnn"))
    refuse(ACL_ERROR_RT_TASK_TYPE_NOT_SUPPORT, "a task group holds only operators, and not ", name);
  return group;
}

void discard(const Model& model) {
  for (const aclrtTaskGrp group : model.groups) captures().groups.remove(group);
}

Seat& seat_for_group(const Stream& stream) {
  if (config().soc.family == kAtlasTraining)
    refuse(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "the Atlas training series has no task groups");
  Seat* seat = seat_of(stream);
  if (seat == nullptr) refuse(ACL_ERROR_RT_STREAM_NOT_CAPTURED, "the stream is not being captured");
  return *seat;
}

void require_not_captured(const Stream& stream) {
  if (captures().seats.contains(&stream))
    refuse(ACL_ERROR_RT_STREAM_CAPTURED, "the stream is being captured");
}

Seat& join(const std::shared_ptr<Model>& model, std::shared_ptr<Stream> stream) {
  Seat& seat = captures().seats[stream.get()] = {model, model->lanes.size()};
  model->lanes.push_back({std::move(stream), Model::Past(seat.lane + 1)});
  return seat;
}

std::shared_ptr<Model> find_model(aclmdlRI handle) {
  auto model = captures().models.find(handle);
  if (!model) refuse(ACL_ERROR_RT_PARAM_INVALID, handle, " is not a live model");
  return model;
}

std::shared_ptr<Model> finished_model(aclmdlRI handle) {
  auto model = find_model(handle);
  const std::lock_guard lock(captures().mutex);
  if (model->status != ACL_MODEL_RI_CAPTURE_STATUS_NONE)
    refuse(ACL_ERROR_RT_MODEL_CAPTURED, "the model is still being captured");
  return model;
}

}  // namespace

void begin_capture(aclrtStream handle, aclmdlRICaptureMode mode) {
  check_mode(mode);
  if (handle == nullptr) refuse(ACL_ERROR_RT_PARAM_INVALID, "the default stream cannot be captured");
  auto stream = stream_for_work(handle);
  const std::lock_guard lock(captures().mutex);
  if (captures().seats.contains(stream.get()))
    refuse(ACL_ERROR_RT_STREAM_CAPTURED, "the stream is already being captured");
  const auto model = std::make_shared<Model>(Model{nullptr, captures().made++, stream->device(), mode});
  model->handle = captures().models.add(model);
  join(model, std::move(stream));
  ++under_way;
}

aclmdlRI end_capture(aclrtStream handle) {
  const auto stream = stream_for_work(handle);
  const std::lock_guard lock(captures().mutex);
  const auto entry = captures().seats.find(stream.get());
  if (entry == captures().seats.end())
    refuse(ACL_ERROR_RT_STREAM_NOT_CAPTURED, "the stream is not being captured");
  const auto [model, lane] = entry->second;
  if (lane != 0) refuse(ACL_ERROR_RT_STREAM_CAPTURE_UNMATCHED, "the capture began on another stream");
  if (model->mode != ACL_MODEL_RI_CAPTURE_MODE_RELAXED && model->thread != std::this_thread::get_id())
    refuse(ACL_ERROR_RT_STREAM_CAPTURE_WRONG_THREAD, "the capture began on another thread");

  Model::Past joined = model->lanes[0].past;
  joined.resize(model->lanes.size());
  bool all_joined = true;
  for (size_t i = 0; i < model->lanes.size(); ++i) {
    all_joined &= joined[i] == model->lanes[i].past[i];
    captures().seats.erase(std::exchange(model->lanes[i].captured, nullptr).get());
  }
  --under_way;
  const bool spoilt = std::exchange(model->status, ACL_MODEL_RI_CAPTURE_STATUS_NONE) ==
                      ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED;
  if (spoilt || !all_joined || model->open_group) {
    captures().models.remove(model->handle);
    discard(*model);
  }
  if (model->open_group) refuse(ACL_ERROR_STREAM_TASK_GROUP_STATUS, "a task group is still open");
  if (spoilt) refuse(ACL_ERROR_RT_STREAM_CAPTURE_INVALIDATED, "an earlier error has spoilt the capture");
  if (!all_joined)
    refuse(ACL_ERROR_RT_STREAM_UNJOINED,
           "a stream has captured work that the origin stream did not wait for");
  for (size_t i = 1; i < model->lanes.size(); ++i) model->lanes[i].own = create_stream();
  return model->handle;
}

std::pair<aclmdlRICaptureStatus, aclmdlRI> capture_info(const Stream& stream) {
  if (under_way > 0) {
    const std::lock_guard lock(captures().mutex);
    if (const auto entry = captures().seats.find(&stream); entry != captures().seats.end())
      return {entry->second.model->status, entry->second.model->handle};
  }
  return {ACL_MODEL_RI_CAPTURE_STATUS_NONE, nullptr};
}

bool is_captured(const Stream& stream) { return capture_info(stream).second != nullptr; }

aclmdlRICaptureMode exchange_capture_mode(aclmdlRICaptureMode mode) {
  check_mode(mode);
  return std::exchange(thread_mode, mode);
}

void require_safe_for_captures() {
  if (under_way == 0 || thread_mode == ACL_MODEL_RI_CAPTURE_MODE_RELAXED) return;
  const std::lock_guard lock(captures().mutex);
  for (const auto& [stream, seat] : captures().seats) {
    Model& model = *seat.model;
    const bool barred = model.thread == std::this_thread::get_id()
                            ? model.mode != ACL_MODEL_RI_CAPTURE_MODE_RELAXED
                            : model.mode == ACL_MODEL_RI_CAPTURE_MODE_GLOBAL && thread_mode == model.mode;
    if (!barred) continue;
    model.status = ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED;
    refuse(ACL_ERROR_RT_CAPTURE_MODE_NOT_SUPPORT, "the mode of a capture that is under way bars this call");
  }
}

bool capture_work(const Stream& stream, Work& work) {
  if (under_way == 0) [[likely]]
    return false;
  const std::lock_guard lock(captures().mutex);
  const Seat* seat = seat_of(stream);
  TaskGroup* group = group_taking(stream, seat, work.name);
  if (seat == nullptr) {
    if (group == nullptr) return false;
    size_t& next = *group->updated;
    if (next == group->kernels.size() || std::string_view(group->kernels[next]->name) != work.name)
      refuse(ACL_ERROR_RT_INTERNAL_ERROR, "task ", next, " of the group is not one of ", work.name);
    work = group->kernels[next++]->replacing(std::move(work));
    return false;
  }
  ++seat->model->lanes[seat->lane].past[seat->lane];
  Model::Node& node =
      seat->model->nodes.emplace_back(Model::Node{Model::Node::kWork, seat->lane, std::move(work)});
  if (group) node.replaceable = group->kernels.emplace_back(std::make_shared<Replaceable>(node.work));
  return true;
}

void begin_task_group(aclrtStream handle) {
  const auto stream = stream_for_work(handle);
  const std::lock_guard lock(captures().mutex);
  const auto& [model, lane] = seat_for_group(*stream);
  if (model->open_group) refuse(ACL_ERROR_STREAM_TASK_GROUP_STATUS, "a task group is already open");
  model->open_group = std::make_shared<TaskGroup>(TaskGroup{lane, model->device});
}

aclrtTaskGrp end_task_group(aclrtStream handle) {
  const auto stream = stream_for_work(handle);
  const std::lock_guard lock(captures().mutex);
  const auto& [model, lane] = seat_for_group(*stream);
  if (!model->open_group || model->open_group->lane != lane)
    refuse(ACL_ERROR_STREAM_TASK_GROUP_STATUS, "the stream has no open task group");
  auto group = std::exchange(model->open_group, nullptr);
  if (group->error != ACL_SUCCESS)
    refuse(group->error, "another stream was given work during the task group");
  return model->groups.emplace_back(captures().groups.add(std::move(group)));
}

void begin_task_update(aclrtStream handle, aclrtTaskGrp group_handle) {
  const auto stream = stream_for_work(handle);
  const std::lock_guard lock(captures().mutex);
  auto group = captures().groups.find(group_handle);
  if (!group || group->device != stream->device())
    refuse(ACL_ERROR_RT_PARAM_INVALID, group_handle, " is not a live task group of this device");
  require_not_captured(*stream);
  if (group->updated || captures().updates.contains(stream.get()))
    refuse(ACL_ERROR_STREAM_TASK_GROUP_STATUS, "the stream or the task group is already in an update");
  group->updated = 0;
  captures().updates[stream.get()] = std::move(group);
  ++under_way;
}

void end_task_update(aclrtStream handle) {
  const auto stream = stream_for_work(handle);
  const std::lock_guard lock(captures().mutex);
  require_not_captured(*stream);
  const auto update = captures().updates.extract(stream.get());
  if (!update) refuse(ACL_ERROR_STREAM_TASK_GROUP_STATUS, "the stream is not in an update");
  --under_way;
  TaskGroup& group = *update.mapped();
  if (const size_t count = *std::exchange(group.updated, std::nullopt); count != group.kernels.size())
    refuse(ACL_ERROR_RT_INTERNAL_ERROR, "only ", count, " of the group's ", group.kernels.size(),
           " tasks were updated");
}

std::optional<Mark> capture_record(const Stream& stream) {
  if (under_way == 0) return {};
  const std::lock_guard lock(captures().mutex);
  const Seat* seat = seat_of(stream);
  if (seat == nullptr) return {};
  group_taking(stream, seat, "an event's record");
  Model& model = *seat->model;
  model.nodes.push_back({Model::Node::kRecord, seat->lane, {}, 0, model.lanes[seat->lane].past});
  return Mark{.stream = nullptr, .position = model.nodes.size() - 1, .model = model.handle};
}

bool capture_wait(aclrtStream handle, const Mark& mark) {
  if (under_way == 0 && mark.model == nullptr) return false;
  auto stream = stream_for_work(handle);
  const std::lock_guard lock(captures().mutex);
  const Seat* seat = seat_of(*stream);
  group_taking(*stream, seat, "a wait for an event");
  const auto model = captures().models.find(mark.model);
  if (!model || model->status == ACL_MODEL_RI_CAPTURE_STATUS_NONE) {
    if (seat) refuse(ACL_ERROR_RT_CAPTURE_DEPENDENCY, "the event was recorded outside the capture");
    return mark.model != nullptr;
  }
  if (handle == nullptr)
    refuse(ACL_ERROR_RT_STREAM_CAPTURE_IMPLICIT, "the default stream cannot join a capture");
  if (seat == nullptr) seat = &join(model, std::move(stream));
  if (seat->model != model) refuse(ACL_ERROR_STREAM_CAPTURE_CONFLICT, "the event belongs to another capture");
  const Model::Past& before = model->nodes[mark.position].past;
  Model::Past& past = model->lanes[seat->lane].past;
  past.resize(std::max(past.size(), before.size()));
  for (size_t i = 0; i < before.size(); ++i) past[i] = std::max(past[i], before[i]);
  model->nodes.push_back({Model::Node::kWait, seat->lane, {}, mark.position});
  return true;
}

void replay(aclmdlRI handle, aclrtStream on) {
  const auto model = finished_model(handle);
  std::vector<std::shared_ptr<Stream>> streams{stream_for_work(on)};
  if (streams[0]->device() != model->device)
    refuse(ACL_ERROR_RT_MODEL_CONTEXT, "the model belongs to device ", model->device);
  if (is_captured(*streams[0])) refuse(ACL_ERROR_RT_STREAM_CAPTURED, "the stream is being captured");
  for (size_t i = 1; i < model->lanes.size(); ++i) streams.push_back(find_stream(model->lanes[i].own));
  std::map<size_t, Mark> marks;
  for (size_t i = 0; const Model::Node& node : model->nodes) {
    Stream& stream = *streams[node.lane];
    if (node.kind == Model::Node::kWork)
      stream.submit(node.replaceable ? node.replaceable->work() : node.work);
    if (node.kind == Model::Node::kRecord) marks.emplace(i, stream.record());
    if (node.kind == Model::Node::kWait) stream.wait(marks.at(node.record));
    ++i;
  }
  for (size_t i = 1; i < streams.size(); ++i)
    streams[0]->enqueue([side = streams[i]] { side->report_fault(); });
  const std::lock_guard lock(captures().mutex);
  model->replayed_on = streams[0];
  model->replayed_until = streams[0]->end();
}

void destroy_model(aclmdlRI handle) {
  const auto model = finished_model(handle);
  // CANN waits this long too.
  if (const auto stream = model->replayed_on.lock();
      stream && !stream->wait_for(model->replayed_until, Clock::now() + std::chrono::seconds(10))) {
    refuse(ACL_ERROR_RT_MODEL_RUNNING, "the model is still running");
  }
  if (!captures().models.remove(handle)) return;
  discard(*model);
  for (size_t i = 1; i < model->lanes.size(); ++i) destroy_stream(model->lanes[i].own, true);
}

uint32_t model_id(aclmdlRI handle) { return find_model(handle)->id; }

std::string describe_model(aclmdlRI handle) {
  const auto model = finished_model(handle);
  std::ostringstream text;
  text << "[";
  for (size_t i = 0; const Model::Node& node : model->nodes) {
    const char* name = node.kind == Model::Node::kWork     ? node.work.name
                       : node.kind == Model::Node::kRecord ? "EVENT_RECORD"
                                                           : "EVENT_WAIT";
    text << (i ? ",\n" : "\n") << R"({"name": ")" << name << R"(", "ph": "X", "pid": )" << model->id
         << R"(, "tid": )" << node.lane << R"(, "ts": )" << i << R"(, "dur": 1})";
    ++i;
  }
  return text.str() + "\n]\n";
}

}  // namespace sim
