// Hands the device's work to torch's profiler: to kineto for traces, and as event pairs for the older mode.
#include <ATen/record_function.h>
#include <kineto/libkineto.h>
#include <kineto/output_base.h>
#include <torch/csrc/profiler/orchestration/observer.h>
#include <torch/csrc/profiler/stubs/base.h>

#include "acl/soc.h"
#include "runtime/profiler.h"

// From torch/csrc/autograd/profiler_kineto.h, which is slow to compile.
namespace torch::autograd::profiler {
TORCH_API void reportBackendEventToActiveKinetoProfiler(int64_t start_us, int64_t end_us,
                                                        int64_t debug_handle, at::RecordScope scope,
                                                        const std::string& name, const std::string& backend);
}

namespace npu::profiler {
namespace {

using libkineto::ActivityType;
using ActivityTypes = std::set<ActivityType>;

// When the present profile began, which also tells one profile from the next.
std::atomic<int64_t> profile_start{0};

// What torch has entered on this thread. A profile may end before it says that it has left.
struct Entered {
  int64_t profile = 0;
  std::vector<uint64_t> operations, annotations;

  static Entered& here() {
    thread_local Entered entered;
    if (entered.profile != profile_start) entered = {profile_start, {}, {}};
    return entered;
  }
};

// The ranges that torch does not take from us, which is when it profiles all threads.
struct HostRanges {
  struct Range {
    std::string name;
    int32_t thread;
    int64_t start, end;
  };
  std::mutex mutex;
  std::vector<Range> ranges;

  std::vector<Range> take() {
    const std::lock_guard lock(mutex);
    return std::exchange(ranges, {});
  }
};
HostRanges& host_ranges = *new HostRanges;

// Kineto's own metadata is a hash map for each activity, filled by a library that torch does not export.
struct TraceActivity final : libkineto::GenericTraceActivity {
  using GenericTraceActivity::GenericTraceActivity;
  const std::string metadataJson() const override { return metadata; }
  void log(libkineto::ActivityLogger& logger) const override { logger.handleActivity(*this); }
  std::string metadata;
};

class KinetoSession final : public libkineto::IActivityProfilerSession {
 public:
  KinetoSession(ActivityTypes types, size_t most) : types_(std::move(types)), most_(most) {}
  ~KinetoSession() override {
    if (running_) stop_collecting();
  }

  void start() override {
    profile_start = host_time();
    host_ranges.take();
    running_ = true;
    if (types_.contains(ActivityType::CONCURRENT_KERNEL) || types_.contains(ActivityType::GPU_MEMCPY) ||
        types_.contains(ActivityType::GPU_USER_ANNOTATION))
      start_collecting(most_);
  }

  void stop() override {
    running_ = false;
    collected_ = stop_collecting();
    if (!collected_.trouble.empty()) TORCH_WARN("The profile lacks some NPU times: ", collected_.trouble);
  }

  void processTrace(libkineto::ActivityLogger& logger) override {
    processTrace(logger, [](int32_t) { return nullptr; }, profile_start, host_time());
  }

  void processTrace(libkineto::ActivityLogger& logger, libkineto::getLinkedActivityCallback find,
                    int64_t start, int64_t end) override {
    buffer_->span = libkineto::TraceSpan(start, end, "NPU");
    buffer_->span.iteration = 0;
    std::set<const Stream*> streams;
    for (const std::shared_ptr<Work>& work : std::exchange(collected_.work, {})) {
      if (work->start == 0 || work->end == 0) continue;
      streams.insert(work->stream);
      // Ranges that end out of order, or on another thread, leave ids behind that no longer hold.
      const auto around = [&](uint64_t id) -> const libkineto::ITraceActivity* {
        const libkineto::ITraceActivity* found = id ? find(static_cast<int32_t>(id)) : nullptr;
        constexpr int64_t kClocksDiffer = 100'000;
        const bool over = found && found->timestamp() + found->duration() + kClocksDiffer < work->host_start;
        return over ? nullptr : found;
      };
      add(*work, around(work->caller.operation), around(work->caller.annotation));
    }
    for (const HostRanges::Range& range : host_ranges.take())
      add_on_host(ActivityType::PRIVATEUSE1_DRIVER, range.name, range.thread, range.start, range.end);
    for (const auto& activity : buffer_->activities) activity->log(logger);
    for (const Stream* stream : streams) {
      if (devices_.insert(stream->device).second) logger.handleDeviceInfo(info_of(stream->device), start);
      logger.handleResourceInfo({stream->id, stream->id, stream->device, c10::str("stream ", stream->id)},
                                start);
    }
  }

  std::unique_ptr<libkineto::CpuTraceBuffer> getTraceBuffer() override {
    return buffer_ && !buffer_->activities.empty() ? std::move(buffer_) : nullptr;
  }
  std::vector<std::string> errors() override { return {}; }
  // There is room for only one device here, so processTrace names them. With none, kineto calls them GPUs.
  std::unique_ptr<libkineto::DeviceInfo> getDeviceInfo() override {
    return devices_.empty() ? nullptr : std::make_unique<libkineto::DeviceInfo>(info_of(*devices_.begin()));
  }
  std::vector<libkineto::ResourceInfo> getResourceInfos() override { return {}; }

  void pushCorrelationId(uint64_t id) override { Entered::here().operations.push_back(id); }
  void popCorrelationId() override { leave(Entered::here().operations); }
  void pushUserCorrelationId(uint64_t id) override { Entered::here().annotations.push_back(id); }
  void popUserCorrelationId() override { leave(Entered::here().annotations); }

 private:
  static libkineto::DeviceInfo info_of(int64_t device) {
    return {device, libkineto::kExceedMaxPid + device, c10::str("NPU ", device), acl::soc_name()};
  }

  static void leave(std::vector<uint64_t>& ids) {
    if (!ids.empty()) ids.pop_back();
  }

  TraceActivity& add_activity(ActivityType type, const std::string& name, int64_t start, int64_t end) {
    auto activity = std::make_unique<TraceActivity>(buffer_->span, type, name);
    activity->startTime = start;
    activity->endTime = end;
    return static_cast<TraceActivity&>(*buffer_->activities.emplace_back(std::move(activity)));
  }

  TraceActivity& add_on_host(ActivityType type, const std::string& name, int32_t thread, int64_t start,
                             int64_t end) {
    TraceActivity& activity = add_activity(type, name, start, end);
    activity.device = libkineto::processId();
    activity.resource = activity.threadId = thread;
    return activity;
  }

  TraceActivity& add_on_stream(ActivityType type, const std::string& name, const Work& work) {
    TraceActivity& activity = add_activity(type, name, work.start, work.end);
    activity.device = work.stream->device;
    activity.resource = static_cast<int32_t>(work.stream->id);
    return activity;
  }

  void add(const Work& work, const libkineto::ITraceActivity* operation,
           const libkineto::ITraceActivity* annotation) {
    const ActivityType type = work.kind == Kind::kKernel ? ActivityType::CONCURRENT_KERNEL
                              : work.kind == Kind::kCopy ? ActivityType::GPU_MEMCPY
                                                         : ActivityType::GPU_USER_ANNOTATION;
    if (annotation && work.kind != Kind::kAnnotation && types_.contains(ActivityType::GPU_USER_ANNOTATION)) {
      TraceActivity*& range = annotations_[{annotation, work.stream}];
      if (!range) range = &add_on_stream(ActivityType::GPU_USER_ANNOTATION, annotation->name(), work);
      range->id = static_cast<int32_t>(annotation->correlationId());
      range->startTime = std::min(range->startTime, work.start.load());
      range->endTime = std::max(range->endTime, work.end.load());
    }
    if (!types_.contains(type)) return;
    TraceActivity& on_device = add_on_stream(type, work.name, work);
    if (work.kind == Kind::kAnnotation) return;

    on_device.id = ++correlation_;
    on_device.linked = operation ? operation : annotation;
    on_device.metadata = c10::str(R"("device": )", on_device.device, R"(, "stream": )", on_device.resource,
                                  R"(, "correlation": )", on_device.id);
    if (work.kind == Kind::kCopy) on_device.metadata += c10::str(R"(, "bytes": )", work.bytes);
    if (!types_.contains(ActivityType::PRIVATEUSE1_RUNTIME)) return;

    // The arrow starts here, inside the operator.
    TraceActivity& on_host = add_on_host(
        ActivityType::PRIVATEUSE1_RUNTIME, work.kind == Kind::kCopy ? "npu copy" : "npu launch",
        work.caller.thread, work.host_start, std::max(work.host_start.load(), work.host_end.load()));
    on_host.id = on_device.id;
    on_host.linked = on_device.linked;
    on_host.metadata = c10::str(R"("correlation": )", on_host.id);
    on_device.flow.id = on_device.id;
    on_device.flow.type = libkineto::kLinkAsyncCpuGpu;
    on_host.flow = on_device.flow;
    on_host.flow.start = true;
  }

  const ActivityTypes types_;
  const size_t most_;
  bool running_ = false;
  Collected collected_;
  std::set<DeviceIndex> devices_;
  // Far from the ids of CUDA's activities and of torch's own arrows, which may be in the same trace.
  int32_t correlation_ = 1 << 30;
  std::map<std::pair<const libkineto::ITraceActivity*, const Stream*>, TraceActivity*> annotations_;
  std::unique_ptr<libkineto::CpuTraceBuffer> buffer_ = std::make_unique<libkineto::CpuTraceBuffer>();
};

struct KinetoProfiler final : libkineto::IActivityProfiler {
  const std::string& name() const override {
    static const std::string name = "torch_npu";
    return name;
  }

  const ActivityTypes& availableActivities() const override {
    static const ActivityTypes types{ActivityType::CONCURRENT_KERNEL, ActivityType::GPU_MEMCPY,
                                     ActivityType::GPU_USER_ANNOTATION, ActivityType::PRIVATEUSE1_RUNTIME};
    return types;
  }

  std::unique_ptr<libkineto::IActivityProfilerSession> configure(const ActivityTypes& types,
                                                                 const libkineto::Config& config) override {
    constexpr size_t kBytesOfWork = 256;  // with its name, its stamps and the pointers to them
    return std::make_unique<KinetoSession>(types, config.activitiesMaxGpuBufferSize() / kBytesOfWork);
  }

  std::unique_ptr<libkineto::IActivityProfilerSession> configure(int64_t, int64_t, const ActivityTypes& types,
                                                                 const libkineto::Config& config) override {
    return configure(types, config);
  }
};

// torch.autograd.profiler without `use_kineto` asks for the current stream's time around each operator.
struct EventPairs final : torch::profiler::impl::ProfilerStubs {
  using Handle = torch::profiler::impl::ProfilerVoidEventStub;

  void record(DeviceIndex* device, Handle* event, int64_t* cpu_ns) const override {
    if (device) *device = current_device();
    if (cpu_ns) *cpu_ns = host_time();
    const auto time = std::make_shared<Stamp>();
    *event = time;
    if (life != Life::kForked && count_devices().count > 0) stamp(current_stream(), time);
  }

  float elapsed(const Handle* start, const Handle* end) const override {
    if (!*start || !*end) return 0;
    const int64_t from = *static_cast<Stamp*>(start->get()), to = *static_cast<Stamp*>(end->get());
    return from && to ? std::max<int64_t>(to - from, 0) / 1e3f : 0;
  }

  bool enabled() const override { return true; }
  void synchronize() const override { synchronize_device(current_device()); }
  void onEachDevice(std::function<void(int)> function) const override {
    for (DeviceIndex device = 0; device < kMaxDevices; ++device) {
      const DeviceScope scope(device);
      if (is_started(device)) function(device);
    }
  }

  // For a mode that forwards every operator to an outside tool, as emit_nvtx does.
  void mark(const char*) const override { refuse(); }
  void rangePush(const char*) const override { refuse(); }
  void rangePop() const override { refuse(); }
  static void refuse() {
    TORCH_CHECK_NOT_IMPLEMENTED(false, "no outside tool takes ranges; use torch.profiler");
  }
};

}  // namespace

Caller current_caller() {
  const Entered& entered = Entered::here();
  const auto innermost = [](const std::vector<uint64_t>& ids) { return ids.empty() ? 0 : ids.back(); };
  return {libkineto::systemThreadId(), innermost(entered.operations), innermost(entered.annotations)};
}

void register_with_kineto() {
  // Torch's registry for this waits for the first profile with kineto, and the older mode needs `stop` too.
  libkineto::api().registerProfilerFactory([] { return std::make_unique<KinetoProfiler>(); });
  torch::profiler::impl::registerPrivateUse1Methods(new EventPairs);
}

// In one piece at its end: a `record_function` must not outlive its profile, and these ranges often do.
void report_range(const std::string& name, const std::string& domain, int64_t started_at) {
  const int64_t start = std::max(started_at, profile_start.load()), end = host_time();
  if (torch::profiler::impl::ProfilerStateBase::get(/*global=*/true) != nullptr) {
    const std::lock_guard lock(host_ranges.mutex);
    return host_ranges.ranges.push_back({name, libkineto::systemThreadId(), start, end});
  }
  torch::autograd::profiler::reportBackendEventToActiveKinetoProfiler(
      start / 1000, end / 1000 + 1, -1, at::RecordScope::USER_SCOPE, name, domain);
}

}  // namespace npu::profiler
