// Streams and events.
//
// Note [Stream ids]
// Id 0 is a device's default stream; ids from 1 are its pool, which `torch.npu.Stream()` hands out in turn,
// as torch.cuda does. The next few are reserved for graphs: were they the pool's, a capture could take in a
// program's other work, and an update could wait behind it. Later ids are streams that were made elsewhere
// and adopted. Each lives as long as the process, so a plain pointer names it.
#pragma once

#include <c10/core/Stream.h>

#include "acl/acl.h"
#include "runtime/queue.h"

namespace npu {

constexpr size_t kMaxStreams = 1024;
constexpr size_t kReservedStreams = 3;

// Counts the graph captures of the process, from 1. See runtime/graph.h.
using CaptureId = uint64_t;

struct Stream {
  DeviceIndex device;
  c10::StreamId id;
  aclrtStream handle;
  mutable std::atomic<CaptureId> capture = 0;  // the one that is taking its work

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
size_t reserved_stream_id(size_t index);
// Whether the id is of a stream that is made here, and not adopted.
bool is_own_stream(size_t id);
// The same handle always gives the same stream. It stays its maker's to destroy.
Stream& adopt_stream(DeviceIndex device, aclrtStream handle);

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
  std::atomic<CaptureId> capture_ = 0;  // the one that took the latest record
  std::atomic<Ticket> recorded_ = 0;    // until the queue gets here, CANN has not heard of the latest record
};

}  // namespace npu
