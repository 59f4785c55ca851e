// Streams: a queue of tasks each, run in order by a thread of its own. Nothing but events orders two streams.
#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "sim/core/work.h"

struct rtExceptionInfo {
  int device, stream, code;
};

namespace sim {

// Called on the stream's thread, before the task that has faulted counts as done.
SIM_SHARED extern std::atomic<aclrtExceptionInfoCallback> exception_callback;

using Clock = std::chrono::steady_clock;
using Deadline = std::optional<Clock::time_point>;

class Stream;

// A point in a stream, such as one record of an event.
struct Mark {
  std::shared_ptr<Stream> stream;
  uint64_t position;
  std::shared_ptr<Clock::time_point> time = {};  // only with ACL_EVENT_TIME_LINE; written by the stream
  std::vector<uint64_t> past = {};               // for the race checker: the work that precedes this point
  aclmdlRI model = nullptr;                      // in place of `stream`, for a record in a capture
};

class SIM_SHARED Stream : public std::enable_shared_from_this<Stream> {
 public:
  explicit Stream(int device) : device_(device) {}
  ~Stream();
  int device() const { return device_; }
  int id() const { return id_; }

  // All that touches memory enters here. Returns its position: how many tasks will have run once it is done.
  uint64_t submit(Work work);
  // The two ends of an edge between streams. The checkers know of no other way to order two streams.
  Mark record(bool timed = false);
  void wait(const Mark& mark);
  // For a task that touches no memory of the client's.
  uint64_t enqueue(Task task);

  // The point behind all that has been queued.
  Mark here();
  uint64_t end() const { return queued_; }
  bool reached(uint64_t position) const { return done_ >= position; }
  // Returns false if the deadline came first.
  bool wait_for(uint64_t position, Deadline deadline = {});

  // Refuses, once, with the first fault since the last report.
  void report_fault();
  // ACL_STOP_ON_FAILURE: after a fault, drop what is queued and refuse new work.
  void set_stop_on_failure(bool stop);

  // Holds back the tasks queued from now on, until `resume`.
  void pause();
  void resume();

  // Drops the tasks that have not started and lets waiters go. `join` then ends the thread.
  void abandon();
  void join();

 private:
  void work();
  void run(const Task& task);

  static inline std::atomic<int> made_ = 0;
  const int id_ = made_++;
  const int device_;
  std::mutex mutex_;
  std::condition_variable has_work_;
  std::condition_variable progressed_;
  std::deque<Task> tasks_;
  std::atomic<uint64_t> queued_{0};
  std::atomic<uint64_t> done_{0};
  uint64_t limit_ = UINT64_MAX;    // the last position that may run
  uint64_t awaited_ = UINT64_MAX;  // the first position that somebody sleeps for
  std::optional<Refusal> fault_;
  std::optional<bool> stop_on_failure_;
  bool halted_ = false;
  std::atomic<bool> abandoned_ = false;
  std::thread worker_;
};

// The host's two ways to learn that a mark has been passed, which order its later calls after that mark.
SIM_SHARED bool query(const Mark& mark);
SIM_SHARED bool await(const Mark& mark, Deadline deadline = {});

struct Event {
  Event(int device, uint32_t flags) : device(device), flags(flags) {}

  std::optional<Mark> latest() {
    const std::lock_guard lock(mutex);
    return mark;
  }

  const int device;
  const uint32_t flags;
  std::mutex mutex;
  std::optional<Mark> mark;
};

}  // namespace sim
