#include "runtime/graph.h"

#include <ATen/core/GraphImplInterface.h>

#include "acl/library.h"
#include "runtime/allocator.h"
#include "runtime/device_memory.h"
#include "runtime/generator.h"
#include "runtime/profiler.h"
#include "runtime/recording.h"
#include "runtime/settings.h"
#include "runtime/waiting.h"

namespace npu {
namespace {

class Graph;

struct Captures {
  std::mutex mutex;
  CaptureId latest = 0;
  std::map<CaptureId, Graph*> under_way;
};
Captures& captures = *new Captures;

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
    {
      const std::lock_guard lock(captures.mutex);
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
    for (const auto& [generator, state] : draws_) {
      const Philox philox = skip_philox(generator, state.offset);
      state.seed.fill_(static_cast<int64_t>(philox.seed));
      state.base.fill_(static_cast<int64_t>(philox.offset));
    }
    const profiler::Span span("graph replay", stream);
    submit(stream.device, [](const Word* w) { ACL_CHECK(aclmdlRIExecuteAsync, w[0], w[1]); },
           {model_, stream.handle});
    if (!replayed_) replayed_.emplace(stream.device, false);
    replayed_->record(stream);
    if (settings.launch_blocking) finish(stream);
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
    if (replayed_) replayed_->synchronize();
    replayed_.reset();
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

  DevicePhilox draw(const at::Generator& generator, uint64_t step) {
    auto entry = std::ranges::find(draws_, generator, &Draws::value_type::first);
    if (entry == draws_.end())
      entry = draws_.insert(entry, {generator, {number_outside_pool(), number_outside_pool()}});
    DevicePhilox& state = entry->second;
    return {state.seed, state.base, std::exchange(state.offset, state.offset + step)};
  }

 private:
  using Draws = std::vector<std::pair<at::Generator, DevicePhilox>>;

  void require_model(const char* method) const {
    TORCH_CHECK(model_ != nullptr, "Called ", method,
                "() on a graph without a preceding successful capture.");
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
    drain_queue(device);
    bind(device);
    aclmdlRI model = nullptr;
    const aclError status = ACL_CALL(aclmdlRICaptureEnd, stream_->handle, &model);
    model_ = status == ACL_SUCCESS ? model : nullptr;
    {
      const std::lock_guard lock(captures.mutex);
      captures.under_way.erase(capture_);
    }
    for (const Stream* stream : streams_of(device)) {
      if (stream->capture == capture_) stream->capture = 0;
    }
    memory_of(device).end_route(*pool_, std::exchange(capture_, 0));
    rethrow_queue_error(device);
    acl::check("aclmdlRICaptureEnd", status);
  }

  const Stream* stream_ = nullptr;
  std::thread::id thread_;  // that must end the capture, if any
  CaptureId capture_ = 0;
  aclmdlRI model_ = nullptr;
  std::shared_ptr<PrivatePool> pool_;
  Draws draws_;
  std::optional<Event> replayed_;
};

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

void refuse_in_capture(const char* what) {
  C10_THROW_ERROR(Error, std::string(what) + " is not permitted while an NPU graph is being captured.");
}

DevicePhilox next_device_philox(const std::optional<at::Generator>& generator, int64_t count) {
  spoil_recording("draws random numbers");
  std::unique_lock lock(captures.mutex);
  Graph& graph = *captures.under_way.at(current_stream().capture);
  lock.unlock();
  return graph.draw(generator_or_default(generator), offset_step(count));
}

}  // namespace npu
