#include "runtime/stream.h"

#include <mutex>

#include "acl/library.h"
#include "runtime/external_event.h"
#include "runtime/faults.h"
#include "runtime/graph.h"
#include "runtime/observer.h"
#include "runtime/profiler.h"
#include "runtime/recording.h"
#include "runtime/settings.h"
#include "runtime/waiting.h"

namespace npu {
namespace {

struct DeviceStreams {
  std::array<std::atomic<Stream*>, kMaxStreams> by_id;
  std::atomic<uint64_t> handed_out;
};
std::array<DeviceStreams, kMaxDevices> device_streams;
std::mutex stream_table_mutex;

Stream* watched_stream(DeviceIndex device, c10::StreamId id, aclrtStream handle) {
  std::unique_ptr<Stream> stream(new Stream{device, id, handle});
  watch_stream(*stream);
  return stream.release();
}

bool has_run_all(aclrtStream handle) {
  aclrtStreamStatus status = ACL_STREAM_STATUS_RESERVED;
  ACL_CHECK(aclrtStreamQuery, handle, &status);
  return status == ACL_STREAM_STATUS_COMPLETE;
}

bool has_happened(aclrtEvent handle) {
  aclrtEventRecordedStatus status = ACL_EVENT_RECORDED_STATUS_NOT_READY;
  ACL_CHECK(aclrtQueryEventStatus, handle, &status);
  return status == ACL_EVENT_RECORDED_STATUS_COMPLETE;
}

void wait_for_stream(aclrtStream handle) { ACL_CHECK(aclrtSynchronizeStream, handle); }
void wait_for_event(aclrtEvent handle) { ACL_CHECK(aclrtSynchronizeEvent, handle); }

void finish_for(const Stream& stream, const char* cause) {
  if (stream.capture != 0) {
    const char* name = operator_in_capture();
    if (name == nullptr) refuse_in_capture("Waiting for a stream");
    const bool copies = name == std::string_view("aten::to") || name == std::string_view("aten::copy_");
    const char* as = copies ? " (a blocking copy, as in cpu(), tolist() and npu())" : "";
    refuse_in_capture(c10::str(name, as, ", which waits for the device,").c_str());
  }
  report_wait(cause, true);
  finish(stream);
}

void check_not_captured(CaptureId capture) {
  TORCH_CHECK(
      capture == 0,
      "This event was last recorded in a graph's capture, where it only orders the graph's own streams.");
}

}  // namespace

Stream& stream_of(DeviceIndex device, c10::StreamId id) {
  check_device(device);
  auto& by_id = device_streams[device].by_id;
  const auto index = static_cast<size_t>(id);
  TORCH_CHECK(is_own_stream(index) || (index < kMaxStreams && by_id[index] != nullptr),
              "there is no NPU stream with id ", id);
  std::atomic<Stream*>& slot = by_id[index];
  if (slot == nullptr) {
    const std::lock_guard lock(stream_table_mutex);
    if (slot == nullptr) {
      bind(device);
      aclrtStream handle = nullptr;
      ACL_CHECK(aclrtCreateStreamWithConfig, &handle, 0, ACL_STREAM_FAST_LAUNCH | ACL_STREAM_FAST_SYNC);
      try {
        slot = watched_stream(device, id, handle);
      } catch (const acl::Error&) {
        ACL_CALL(aclrtDestroyStream, handle);
        throw;
      }
      notify("stream", nullptr, 0, handle, c10::str("stream ", id, " of npu:", int{device}).c_str());
    }
  }
  return *slot;
}

Stream& stream_of(c10::Stream stream) {
  TORCH_CHECK(stream.device_type() == kNPU, "expected an NPU stream, but got one on ", stream.device());
  return stream_of(stream.device_index(), stream.id());
}

Stream& next_pool_stream(DeviceIndex device) {
  check_device(device);
  return stream_of(device, 1 + device_streams[device].handed_out++ % settings.streams_per_device);
}

size_t reserved_stream_id(size_t index) {
  TORCH_INTERNAL_ASSERT(index < kReservedStreams);
  return settings.streams_per_device + 1 + index;
}

bool is_own_stream(size_t id) { return id <= settings.streams_per_device + kReservedStreams; }

Stream& adopt_stream(DeviceIndex device, aclrtStream handle) {
  check_device(device);
  const std::lock_guard lock(stream_table_mutex);
  for (size_t id = 0; id < kMaxStreams; ++id) {
    std::atomic<Stream*>& slot = device_streams[device].by_id[id];
    if (slot == nullptr && !is_own_stream(id)) slot = watched_stream(device, id, handle);
    if (Stream* stream = slot; stream != nullptr && stream->handle == handle) return *stream;
  }
  C10_THROW_ERROR(Error, c10::str("npu:", int{device}, " already has ", kMaxStreams, " streams"));
}

std::vector<const Stream*> streams_of(DeviceIndex device) {
  std::vector<const Stream*> streams;
  for (size_t id = 0; id < kMaxStreams; ++id) {
    if (const Stream* stream = device_streams[device].by_id[id]) {
      streams.push_back(stream);
    } else if (!is_own_stream(id)) {
      break;
    }
  }
  return streams;
}

bool Stream::query() const {
  if (capture != 0) refuse_in_capture("Querying a stream");
  if (!queue_reached(device)) return false;
  rethrow_queue_error(device);
  bind(device);
  return has_run_all(handle);
}

bool looks_idle(DeviceIndex device) {
  return std::ranges::all_of(streams_of(device), [](const Stream* stream) {
    return is_own_stream(stream->id) && has_run_all(stream->handle);
  });
}

void finish(const Stream& stream) {
  spoil_recording("waits for the device");
  drain_queue(stream.device);
  bind(stream.device);
  await_in_cann(stream.device, stream.handle, [&] { return has_run_all(stream.handle); }, wait_for_stream);
  wait_and_report(stream.device, [&] { wait_for_stream(stream.handle); });
}

void Stream::synchronize() const { finish_for(*this, "wait for a stream"); }

aclrtStream Stream::share() const {
  drain_queue(device);
  return handle;
}

void Stream::copy_async(void* to, const void* from, size_t bytes, aclrtMemcpyKind kind) const {
  spoil_recording("copies to or from the host or another device");
  const Handler copy = [](const Word* w) {
    const auto count = reinterpret_cast<size_t>(w[2]);
    ACL_CHECK(aclrtMemcpyAsync, w[0], count, w[1], count, aclrtMemcpyKind(reinterpret_cast<size_t>(w[3])),
              w[4]);
  };
  profiler::submit_work(*this, copy, {to, const_cast<void*>(from), Word(bytes), Word(size_t(kind)), handle},
                        {kind, bytes});
  if (settings.launch_blocking && capture == 0 && !has_debts()) finish(*this);
}

void Stream::copy_now(void* to, const void* from, size_t bytes, aclrtMemcpyKind kind) const {
  finish_for(*this, kind == ACL_MEMCPY_DEVICE_TO_HOST ? "copy to the host" : "copy to the device");
  const int64_t started_at = profiler::is_on() ? profiler::host_time() : 0;
  ACL_CHECK(aclrtMemcpy, to, bytes, from, bytes, kind);
  if (started_at != 0) profiler::note_blocking_copy(*this, {kind, bytes}, started_at);
}

Event::Event(DeviceIndex device, bool timed) : device_(device) {
  lazy_init();
  bind(device);
  const uint32_t flags =
      ACL_EVENT_SYNC | ACL_EVENT_CAPTURE_STREAM_PROGRESS | (timed ? ACL_EVENT_TIME_LINE : 0);
  ACL_CHECK(aclrtCreateEventExWithFlag, &handle_, flags);
}

Event::~Event() {
  if (!is_running()) return;
  const Handler destroy = [](const Word* w) {
    if (ACL_CALL(aclrtDestroyEvent, w[0]) != ACL_SUCCESS) acl::forget_error();
  };
  try {
    const Uninterruptible uninterruptible;
    submit(device_, destroy, {handle_});
  } catch (const std::exception&) {
    // The event is lost, and nothing else.
  }
}

void Event::record(const Stream& stream) {
  TORCH_CHECK(stream.device == device_, "Event device index ", int{device_},
              " does not match recording stream's device index ", int{stream.device}, ".");
  spoil_recording();
  capture_ = stream.capture.load();
  recorded_ = submit(device_, [](const Word* w) { ACL_CHECK(aclrtRecordEvent, w[0], w[1]); },
                     {handle_, stream.handle});
}

void Event::block(const Stream& stream) const {
  // Unlike CUDA, CANN cannot make a stream wait for another device's event. The host waits in its place.
  if (stream.device != device_) {
    if (stream.capture != 0) refuse_in_capture("Waiting for another device");
    notify("wait", nullptr, 0, nullptr, "wait for another device");
    return synchronize();
  }
  // See Note [Capture].
  if (const CaptureId capture = capture_; capture != stream.capture) {
    if (stream.capture != 0) refuse_in_capture("Waiting for work outside the graph");
    if (!is_under_way(capture)) check_not_captured(capture);
    if (stream.id == 0) refuse_in_capture("Making the default stream wait for the graph's work");
    stream.capture = capture;
  }
  spoil_recording();
  submit(device_, [](const Word* w) { ACL_CHECK(aclrtStreamWaitEvent, w[0], w[1]); },
         {stream.handle, handle_});
}

bool Event::query() const {
  lazy_init();
  check_not_captured(capture_);
  if (!queue_reached(device_, recorded_)) return false;
  // If it was the record that failed, CANN would call the event complete.
  rethrow_queue_error(device_);
  bind(device_);
  return has_happened(handle_);
}

void Event::synchronize() const {
  lazy_init();
  check_not_captured(capture_);
  spoil_recording();
  drain_queue(device_, recorded_);
  bind(device_);
  await_in_cann(device_, handle_, [&] { return has_happened(handle_); }, wait_for_event);
  wait_and_report(device_, [&] { wait_for_event(handle_); });
}

float Event::milliseconds_until(const Event& end) const {
  TORCH_CHECK(query() && end.query(), "Both events must be completed before calculating elapsed time.");
  float milliseconds = 0;
  ACL_CHECK(aclrtEventElapsedTime, &milliseconds, handle_, end.handle_);
  return milliseconds;
}

}  // namespace npu
