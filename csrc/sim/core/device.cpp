#include "sim/core/device.h"

#include <pthread.h>

#include <array>

#include "sim/core/config.h"
#include "sim/core/handles.h"
#include "sim/core/memory.h"

namespace sim {
namespace {

constexpr int kMaxStreams = 1984;
constexpr int kMaxEvents = 65536;

struct Device {
  std::atomic<aclrtContext> context{nullptr};  // a new value each time that the device is set up
  std::atomic<aclrtStream> default_stream{nullptr};
  std::atomic<int> streams{0};
  std::atomic<int> events{0};
  std::atomic<uint64_t> peers{0};
  int references = 0;
};

struct Process {
  std::mutex mutex;
  std::atomic<bool> initialized{false};
  std::atomic<uint32_t> visible{0};
  std::atomic<int> default_device{-1};
  uint64_t contexts_made = 0;
  std::array<Device, 64> devices;
  Handles<Stream> streams{0x10};
  Handles<Event> events{0x20};
};

Process& process() {
  static Process& instance = *new Process;
  return instance;
}

bool forked = false;  // the workers did not come along
thread_local aclrtContext thread_context = nullptr;

int device_of(aclrtContext context) { return reinterpret_cast<uintptr_t>(context) >> 8 & 63; }

bool is_live(aclrtContext context) {
  return context != nullptr && process().devices[device_of(context)].context == context;
}

void check_initialized() {
  if (forked) refuse(ACL_ERROR_RT_CONTEXT_NULL, "this process was forked after aclInit");
  if (!process().initialized) refuse(ACL_ERROR_UNINITIALIZE, "aclInit has not been called");
}

aclrtStream add_stream(int device) {
  std::atomic<int>& count = process().devices[device].streams;
  if (count >= kMaxStreams) refuse(ACL_ERROR_RT_NO_STREAM_RESOURCE, "a device has ", kMaxStreams, " streams");
  ++count;
  return process().streams.add(std::make_shared<Stream>(device));
}

void stop(const std::vector<std::shared_ptr<Stream>>& streams) {
  // All at once, since one may be waiting for another.
  for (const auto& stream : streams) stream->abandon();
  for (const auto& stream : streams) stream->join();
}

void tear_down(int index) {
  Process& self = process();
  Device& device = self.devices[index];
  device.context = nullptr;
  stop(streams_of(index));
  for (void* handle : self.streams.select([&](const Stream& s) { return s.device() == index; })) {
    self.streams.remove(handle);
  }
  for (void* handle : self.events.select([&](const Event& e) { return e.device == index; })) {
    self.events.remove(handle);
  }
  device.streams = device.events = device.references = 0;
  device.peers = 0;
  free_all_of_device(index);
}

}  // namespace

std::atomic<int64_t> live_objects;

void initialize(int default_device) {
  if (forked) check_initialized();
  const std::lock_guard lock(process().mutex);
  if (process().initialized) refuse(ACL_ERROR_REPEAT_INITIALIZE, "already initialized");
  [[maybe_unused]] static const int once =
      pthread_atfork(nullptr, nullptr, [] { forked |= process().initialized; });
  if (default_device >= 0) check_device(default_device);
  process().default_device = default_device;
  process().visible = count_visible_devices();
  process().initialized = true;
}

void finalize() {
  if (forked) check_initialized();
  const std::lock_guard lock(process().mutex);
  if (!process().initialized.exchange(false)) refuse(ACL_ERROR_REPEAT_FINALIZE, "not initialized");
  process().default_device = -1;
  for (uint32_t device = 0; device < process().visible; ++device) tear_down(device);
}

uint32_t device_count() { return process().initialized ? process().visible.load() : count_visible_devices(); }

void check_device(int64_t device) {
  if (device < 0 || device >= device_count()) {
    refuse(ACL_ERROR_RT_INVALID_DEVICEID, "there is no device ", device, " among ", device_count());
  }
}

void retain_context(int index) {
  check_initialized();
  check_device(index);
  const std::lock_guard lock(process().mutex);
  Device& device = process().devices[index];
  if (device.references++ == 0) {
    device.default_stream = add_stream(index);
    device.context = reinterpret_cast<aclrtContext>(++process().contexts_made << 16 | index << 8 | 0x30);
  }
  thread_context = device.context;
}

void release_context(int index) {
  check_initialized();
  check_device(index);
  const std::lock_guard lock(process().mutex);
  Device& device = process().devices[index];
  if (device.references == 0) refuse(ACL_ERROR_RT_CONTEXT_NULL, "device ", index, " has not been set");
  if (--device.references > 0) return;
  for (const auto& stream : streams_of(index)) {
    stream->resume();
    stream->wait_for(stream->end());
  }
  tear_down(index);
}

aclrtContext current_context() {
  current_device();
  return thread_context;
}

void set_current_context(aclrtContext context) {
  check_initialized();
  if (!is_live(context))
    refuse(context ? ACL_ERROR_RT_CONTEXT_NULL : ACL_ERROR_INVALID_PARAM, "no such context");
  thread_context = context;
}

int chosen_device() {
  if (forked) check_initialized();
  const int device = is_live(thread_context) ? device_of(thread_context) : process().default_device.load();
  if (device < 0) refuse(ACL_ERROR_RT_CONTEXT_NULL, "this thread has no context; call aclrtSetDevice first");
  return device;
}

int current_device() {
  const int device = chosen_device();
  if (!is_live(thread_context)) retain_context(device);
  return device;
}

void set_peer_access(int from, int to, bool enabled) {
  std::atomic<uint64_t>& peers = process().devices[from].peers;
  enabled ? peers |= uint64_t{1} << to : peers &= ~(uint64_t{1} << to);
}

bool has_peer_access(int from, int to) { return from == to || (process().devices[from].peers >> to & 1); }

aclrtStream create_stream() { return add_stream(current_device()); }

void destroy_stream(aclrtStream handle, bool wait) {
  if (handle == nullptr) refuse(ACL_ERROR_INVALID_PARAM, "the default stream cannot be destroyed");
  const auto stream = find_stream(handle);
  if (!process().streams.remove(handle)) return;
  --process().devices[stream->device()].streams;
  if (wait) {
    stream->resume();
    stream->wait_for(stream->end());
  }
  stop({stream});
}

std::shared_ptr<Stream> find_stream(aclrtStream handle) {
  if (forked) check_initialized();
  auto stream =
      process().streams.find(handle ? handle : process().devices[current_device()].default_stream.load());
  if (!stream) refuse(ACL_ERROR_RT_STREAM_CONTEXT, handle, " is not a live stream");
  return stream;
}

std::shared_ptr<Stream> stream_for_work(aclrtStream handle) {
  const int device = current_device();
  auto stream = find_stream(handle);
  if (stream->device() != device) {
    refuse(ACL_ERROR_RT_STREAM_CONTEXT, "the stream belongs to device ", stream->device(),
           ", but the current device is ", device);
  }
  return stream;
}

std::vector<std::shared_ptr<Stream>> streams_of(int device) {
  std::vector<std::shared_ptr<Stream>> streams;
  for (void* handle : process().streams.select([&](const Stream& s) { return s.device() == device; })) {
    if (auto stream = process().streams.find(handle)) streams.push_back(std::move(stream));
  }
  return streams;
}

aclrtEvent create_event(uint32_t flags) {
  const int device = current_device();
  std::atomic<int>& count = process().devices[device].events;
  if (count >= kMaxEvents) refuse(ACL_ERROR_RT_NO_EVENT_RESOURCE, "a device has ", kMaxEvents, " events");
  ++count;
  return process().events.add(std::make_shared<Event>(device, flags));
}

void destroy_event(aclrtEvent handle) {
  const auto event = find_event(handle);
  if (process().events.remove(handle)) --process().devices[event->device].events;
}

std::shared_ptr<Event> find_event(aclrtEvent handle) {
  if (forked) check_initialized();
  auto event = process().events.find(handle);
  if (!event)
    refuse(handle ? ACL_ERROR_RT_INVALID_HANDLE : ACL_ERROR_INVALID_PARAM, handle, " is not a live event");
  return event;
}

void stop_workers() {
  if (forked) return;
  const std::lock_guard lock(process().mutex);
  for (uint32_t device = 0; device < process().visible; ++device) stop(streams_of(device));
}

}  // namespace sim
