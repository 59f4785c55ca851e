#include "runtime/graph.h"

#include <ATen/core/GraphImplInterface.h>
#include <ATen/record_function.h>

#include "acl/library.h"
#include "runtime/allocator.h"
#include "runtime/device_memory.h"
#include "runtime/external_event.h"
#include "runtime/generator.h"
#include "runtime/profiler.h"
#include "runtime/recording.h"
#include "runtime/settings.h"
#include "runtime/task_groups.h"
#include "runtime/waiting.h"

namespace npu {
namespace {

class Graph;

struct Captures {
  std::mutex mutex;
  CaptureId latest = 0;
  std::map<CaptureId, Graph*> under_way;
  at::CallbackHandle naming = 0;
};
Captures& captures = *new Captures;

thread_local const at::RecordFunction* outermost_operator = nullptr;

// So that a refusal can name the operator. It costs nothing outside a capture.
at::CallbackHandle start_naming_operators() {
  const auto enter = [](const at::RecordFunction& call) -> std::unique_ptr<at::ObserverContext> {
    if (outermost_operator == nullptr && call.operator_name()) outermost_operator = &call;
    return nullptr;
  };
  const auto leave = [](const at::RecordFunction& call, at::ObserverContext*) {
    if (outermost_operator == &call) outermost_operator = nullptr;
  };
  return at::addGlobalCallback(at::RecordFunctionCallback(enter, leave).scopes({at::RecordScope::FUNCTION}));
}

aclmdlRICaptureMode acl_mode(at::GraphCaptureMode mode) {
  return mode == at::GraphCaptureMode::Relaxed       ? ACL_MODEL_RI_CAPTURE_MODE_RELAXED
         : mode == at::GraphCaptureMode::ThreadLocal ? ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL
                                                     : ACL_MODEL_RI_CAPTURE_MODE_GLOBAL;
}

class Graph final : public at::GraphImplInterface {
 public:
  explicit Graph(const at::GraphImplArgs&) {}

  ~Graph() override {
    const Uninterruptible uninterruptible;
    try {
      reset();
    } catch (const std::exception&) {
      keep_for_next_wait(stream_->device, std::current_exception());
    }
  }

  void capture_begin(c10::MempoolId_t pool, at::GraphCaptureMode mode) override {
    TORCH_CHECK(model_ == nullptr && capture_ == 0,
                "This graph already has a capture. Call reset() first, or make a new one.");
    const Stream& stream = current_stream();
    TORCH_CHECK(stream.id != 0,
                "NPU graphs must be captured on a non-default stream. (After the capture, they ",
                "can be replayed on the default stream.)");
    TORCH_CHECK(stream.capture == 0, "the current stream is already being captured");
    drain_queue(stream.device);
    rethrow_queue_error(stream.device);
    bind(stream.device);
    ACL_CHECK(aclmdlRICaptureBegin, stream.handle, acl_mode(mode));
    stream_ = &stream;
    thread_ = mode == at::GraphCaptureMode::Relaxed ? std::thread::id() : std::this_thread::get_id();
    pool_ = PrivatePool::share(pool == c10::MempoolId_t() ? PrivatePool::new_id() : pool);
    links_ = std::make_shared<GraphLinks>();
    {
      const std::lock_guard lock(captures.mutex);
      if (captures.under_way.empty()) captures.naming = start_naming_operators();
      captures.under_way[capture_ = ++captures.latest] = this;
    }
    memory_of(stream.device).begin_route(pool_, capture_);
    stream.capture = capture_;
  }

  void capture_end() override {
    TORCH_CHECK(capture_ != 0, "capture_end() was called without capture_begin()");
    TORCH_CHECK(&current_stream(stream_->device) == stream_,
                "Capture must end on the same stream it began on.");
    TORCH_CHECK(thread_ == std::thread::id() || thread_ == std::this_thread::get_id(),
                "Capture must end on the thread that began it, unless capture_error_mode is \"relaxed\".");
    try {
      TORCH_CHECK(!close_task_group(capture_), "The capture ended before graph_task_group_end().");
      end_capture();
      // The random state was allocated for that stream, and is written on others.
      if (!draws_.empty()) finish(stream_of(stream_->device, 0));
    } catch (const std::exception&) {
      reset();
      throw;
    }
  }

  // CANN's graph is ready when its capture ends.
  void instantiate() override { require_model("instantiate"); }

  void replay() override {
    require_model("replay");
    const DeviceScope scope(stream_->device);
    const Stream& stream = current_stream();
    if (stream.capture != 0) refuse_in_capture("Replaying another graph");
    // As CUDA orders them: two replays would use the same memory.
    if (std::exchange(replayed_on_, &stream) != &stream && links_->replayed) links_->replayed->block(stream);
    for (const auto& [generator, state] : draws_) {
      const Philox philox = skip_philox(generator, state.offset);
      state.seed.fill_(static_cast<int64_t>(philox.seed));
      state.base.fill_(static_cast<int64_t>(philox.offset));
    }
    const bool is_alone = links_->before.empty() && links_->after.empty() && links_->updated.empty();
    is_alone ? execute(stream) : execute_linked(stream);
    if (settings.launch_blocking && !has_debts()) finish(stream);
  }

  void reset() override {
    if (!is_running()) return;
    if (capture_ != 0) {
      try {
        end_capture();
      } catch (const acl::Error&) {
        // Nobody wants this capture any more.
      }
    }
    // CANN does not destroy a graph that is running, and its memory must not be reused either.
    if (links_) {
      write_off_debts(stream_->device, links_.get());
      if (links_->replayed) links_->replayed->synchronize();
      for (const auto& [stream, update] : links_->updated) update.synchronize();
    }
    links_.reset();
    draws_.clear();
    pool_.reset();
    if (model_ == nullptr) return;
    bind(stream_->device);
    ACL_CHECK(aclmdlRIDestroy, std::exchange(model_, nullptr));
  }

  c10::MempoolId_t pool() const override {
    require_model("pool");
    return pool_->id;
  }

  // A graph can always be dumped.
  void enable_debug_mode() override {}

  void debug_dump(const std::string& path) override {
    require_model("debug_dump");
    bind(stream_->device);
    ACL_CHECK(aclmdlRIDebugJsonPrint, model_, path.c_str(), 0);
  }

  DeviceIndex device() const { return stream_->device; }

  const std::shared_ptr<GraphLinks>& links() const { return links_; }

  DevicePhilox& state_of(const at::Generator& generator) {
    auto entry =
        std::ranges::find_if(draws_, [&](const auto& each) { return share_state(each.first, generator); });
    if (entry == draws_.end())
      entry = draws_.insert(
          entry, {generator.graphsafe_get_state(), {number_outside_pool(), number_outside_pool()}});
    return entry->second;
  }

 private:
  using Draws = std::vector<std::pair<at::Generator, DevicePhilox>>;

  void require_model(const char* method) const {
    TORCH_CHECK(model_ != nullptr, "Called ", method,
                "() on a graph without a preceding successful capture.");
  }

  void execute(const Stream& stream) {
    const profiler::Span span("graph replay", stream);
    submit(stream.device, [](const Word* w) { ACL_CHECK(aclmdlRIExecuteAsync, w[0], w[1]); },
           {model_, stream.handle});
    if (!links_->replayed) links_->replayed = std::make_shared<Event>(stream.device, false);
    links_->replayed->record(stream);
  }

  void execute_linked(const Stream& stream) {
    const Uninterruptible uninterruptible;
    const auto lock = lock_debts();
    // The hooks keep the earlier replays' events.
    const auto done = links_->replayed = std::make_shared<Event>(stream.device, false);
    for (const auto& [updating, update] : links_->updated) update.block(stream);
    for (const GraphLinks::Hook& hook : links_->before) hook(stream, done);
    execute(stream);
    for (const GraphLinks::Hook& hook : links_->after) hook(stream, done);
  }

  // In the pool it could share its bytes with a temporary, which a replay would write first.
  at::Tensor number_outside_pool() const {
    const at::Tensor number =
        tensor_over(allocate(8, stream_of(stream_->device, 0)), 8, caffe2::TypeMeta::Make<int64_t>());
    number.unsafeGetTensorImpl()->set_sizes_contiguous({1});
    return number;
  }

  // The streams are free again, whether or not it throws.
  void end_capture() {
    const Uninterruptible uninterruptible;
    const DeviceIndex device = stream_->device;
    close_task_group(capture_);
    drain_queue(device);
    bind(device);
    aclmdlRI model = nullptr;
    const aclError status = ACL_CALL(aclmdlRICaptureEnd, stream_->handle, &model);
    model_ = status == ACL_SUCCESS ? model : nullptr;
    {
      const std::lock_guard lock(captures.mutex);
      captures.under_way.erase(capture_);
      if (captures.under_way.empty()) at::removeCallback(captures.naming);
    }
    for (const Stream* stream : streams_of(device)) {
      if (stream->capture == capture_) stream->capture = 0;
    }
    memory_of(device).end_route(*pool_, std::exchange(capture_, 0));
    rethrow_queue_error(device);
    acl::check("aclmdlRICaptureEnd", status);
  }

  const Stream *stream_ = nullptr, *replayed_on_ = nullptr;
  std::thread::id thread_;  // that must end the capture, if any
  CaptureId capture_ = 0;
  aclmdlRI model_ = nullptr;
  std::shared_ptr<PrivatePool> pool_;
  Draws draws_;
  std::shared_ptr<GraphLinks> links_;
};

Graph& graph_capturing(const Stream& stream) {
  const std::lock_guard lock(captures.mutex);
  const auto entry = captures.under_way.find(stream.capture);
  TORCH_CHECK(entry != captures.under_way.end(), "the stream is not being captured");
  return *entry->second;
}

}  // namespace

void register_graphs() {
  at::GraphImplRegistry()->Register("NPU", [](at::GraphImplArgs arguments) {
    return std::unique_ptr<at::GraphImplInterface>(new Graph(arguments));
  });
}

bool is_under_way(CaptureId capture) {
  const std::lock_guard lock(captures.mutex);
  return captures.under_way.contains(capture);
}

bool is_capturing(DeviceIndex device) {
  const std::lock_guard lock(captures.mutex);
  return std::ranges::any_of(captures.under_way,
                             [&](const auto& entry) { return entry.second->device() == device; });
}

std::shared_ptr<GraphLinks> links_of(const Stream& stream) { return graph_capturing(stream).links(); }

const char* operator_in_capture() { return outermost_operator ? outermost_operator->name() : nullptr; }

void refuse_in_capture(const char* what) {
  C10_THROW_ERROR(Error, std::string(what) + " is not permitted while an NPU graph is being captured.");
}

DevicePhilox next_device_philox(const std::optional<at::Generator>& generator, int64_t count) {
  spoil_recording("draws random numbers");
  DevicePhilox& state = graph_capturing(current_stream()).state_of(generator_or_default(generator));
  return {state.seed, state.base, std::exchange(state.offset, state.offset + offset_step(count))};
}

uint64_t* offset_in_capture(const c10::GeneratorImpl& generator) {
  // Not `current_stream`, which would start the device.
  const auto device = static_cast<size_t>(generator.device().index());
  const Stream* stream = device < kMaxDevices ? this_thread.streams[device] : nullptr;
  if (stream == nullptr || stream->capture == 0) return nullptr;
  const at::Generator shared(
      c10::intrusive_ptr<c10::GeneratorImpl>::reclaim_copy(const_cast<c10::GeneratorImpl*>(&generator)));
  return &graph_capturing(*stream).state_of(shared).offset;
}

}  // namespace npu
