// Streams and events.
//
// Note [Stream ids]
// Id 0 is a device's default stream; ids from 1 are its pool, which `torch.npu.Stream()` hands out in turn,
// as torch.cuda does. Each is created on first use and lives as long as the process, so a plain pointer names
// it.
#pragma once

#include <c10/core/Stream.h>

#include "acl/acl.h"
#include "runtime/queue.h"

namespace npu {

constexpr size_t kMaxStreams = 33;

struct Stream {
  DeviceIndex device;
  c10::StreamId id;
  aclrtStream handle;

  c10::Stream unwrap() const { return c10::Stream(c10::Stream::UNSAFE, {kNPU, device}, id); }
  bool query() const;
  void synchronize() const;
  // For code outside the backend, which cannot see the launch queue: drains it.
  aclrtStream share() const;
  // The memory must stay valid until the stream has done the copy.
  void copy_async(void* to, const void* from, size_t bytes, aclrtMemcpyKind kind) const;
  // Waits for the stream, then copies.
  void copy_now(void* to, const void* from, size_t bytes, aclrtMemcpyKind kind) const;
};

Stream& stream_of(DeviceIndex device, c10::StreamId id);
Stream& stream_of(c10::Stream stream);
Stream& next_pool_stream(DeviceIndex device);

inline Stream& current_stream(DeviceIndex device = current_device()) {
  lazy_init();
  Stream*& stream = this_thread.streams[device];
  if (stream == nullptr) [[unlikely]]
    stream = &stream_of(device, 0);
  return *stream;
}

class Event {
 public:
  Event(DeviceIndex device, bool timed);
  Event(const Event&) = delete;
  ~Event();

  void record(const Stream& stream);
  void block(const Stream& stream) const;
  bool query() const;
  void synchronize() const;
  float milliseconds_until(const Event& end) const;

 private:
  DeviceIndex device_;
  aclrtEvent handle_ = nullptr;
  std::atomic<Ticket> recorded_ = 0;  // until the queue gets here, CANN has not heard of the latest record
};

}  // namespace npu
