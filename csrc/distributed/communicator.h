// An HCCL communicator, and what is in flight on it.
//
// Note [Serial calls]
// HCCL wants a device's calls made one at a time, and a communicator's run one at a time. The launch queue
// and a lock for each device see to the first. For the second, an operation on another stream than the last
// one first waits for that one's event.
//
// Note [Failure]
// A communicator fails when HCCL reports an error or an operation outlasts its timeout. It is then destroyed,
// which frees the streams that wait for it and tells the peers. Every later use of it throws, and so does the
// next wait of the host for the device (runtime/faults.h), so that no result of it is ever read unnoticed.
#pragma once

#include <c10/core/ScalarType.h>

#include <chrono>
#include <deque>
#include <functional>
#include <mutex>

#include "acl/hccl.h"
#include "acl/library.h"
#include "runtime/stream.h"

namespace npu::hccl {

using Clock = std::chrono::steady_clock;
using Timeout = std::chrono::milliseconds;

// As the user knows it, for messages.
struct Operation {
  const char* name;
  int64_t elements;
  c10::ScalarType dtype;
  Timeout timeout;
};

// Throws as acl::check does.
void check_hccl(const char* function, HcclResult result);

class Communicator {
 public:
  // Returns once every rank has called it. `label` starts its messages.
  static std::shared_ptr<Communicator> connect(std::string label, DeviceIndex device, int rank, int size,
                                               const HcclRootInfo& root, const HcclCommConfig& config);
  Communicator(std::string label, DeviceIndex device, int rank, int size, HcclComm handle);

  const DeviceIndex device;
  const int rank, size;
  // For operations that overlap with the caller's work.
  Stream& stream;

  // An operation is `begin`, calls and other work on that stream, and `end`. One thread at a time.
  void begin(const Stream& on, const Operation& operation);
  void call(const char* name, std::function<HcclResult(HcclComm, aclrtStream)> function);
  std::shared_ptr<Event> end(const Stream& on);
  // Makes its own stream wait for `other`.
  void follow(const Stream& other);

  // HCCL's own name and handle, for operators that communicate by themselves.
  std::string name();
  HcclComm handle();

  // Looks for completions, errors and timeouts. False once there is nothing more to come of it.
  bool poll();
  void check();
  void check_if_untold();
  // Null after a clean `close`, though `check` throws then.
  std::exception_ptr failure();
  void fail(const std::string& reason);
  // Both wait for what is in flight, at most until `deadline`. `settle` tells whether all of it succeeded.
  bool settle(Clock::time_point deadline);
  void close(Clock::time_point deadline);
  void abort();

 private:
  struct Flight {
    Operation operation;
    Clock::time_point deadline;
    std::shared_ptr<Event> done;
  };

  void look();
  void note_failure(const std::string& reason);
  std::string in_flight() const;
  void destroy();

  const std::string label_;
  Event fork_;
  std::shared_ptr<Event> last_;
  const Stream* last_stream_ = nullptr;
  CaptureId last_capture_ = 0;

  std::mutex mutex_;
  HcclComm handle_;  // changed under the device's lock too; null once destroyed
  std::deque<Flight> flights_;
  std::optional<Operation> starting_;  // between `begin` and `end`, where it can already fail
  std::vector<std::shared_ptr<Event>> spare_events_;
  std::string failure_;
  std::atomic<bool> failed_ = false;
  std::atomic<bool> told_ = false;
  std::atomic<bool> finished_ = false;  // closed after everything had succeeded
};

}  // namespace npu::hccl

// Queues a call on the current stream. The communicator and the stream are added as its last arguments.
#define HCCL_QUEUE(communicator, name, ...) \
  (communicator).call(#name, std::bind_front(ACL_FUNCTION_IN(kHccl, name), __VA_ARGS__))
#define HCCL_CHECK(name, ...) ::npu::hccl::check_hccl(#name, ACL_FUNCTION_IN(kHccl, name)(__VA_ARGS__))
