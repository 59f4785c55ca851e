// A device, its one stream, and the thread that sees that stream's work finish.
//
// Note [Faults]
// CANN reports a kernel's fault once, to whichever wait comes next, and does not say whose kernel it was. So
// a fault fails all work of the device that has not yet been seen to finish. What is made from a failed array
// fails too. Work that comes later, on other arrays, is not affected.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <thread>
#include <vector>

#include "acl/memory_pool.h"
#include "api.h"

namespace pjrt {

class Completion {
 public:
  // It gets null unless the work failed.
  using Callback = std::function<void(const Failure*)>;

  static std::shared_ptr<Completion> done_already();

  bool is_done() const { return is_done_; }
  void throw_if_failed() const {
    if (is_done_ && failure_) throw *failure_;
  }
  // Throws if the work failed.
  void await();
  // Calls it at once if the work is done, else from the device's thread.
  void then(Callback callback);
  void finish(std::optional<Failure> failure);

 private:
  std::atomic<bool> is_done_ = false;
  std::optional<Failure> failure_;
  std::mutex mutex_;
  std::condition_variable finished_;
  std::vector<Callback> callbacks_;
};

struct Event {
  std::shared_ptr<Completion> completion;
};

// Device memory or pinned host memory, which goes back to its cache with its last owner.
using Block = std::shared_ptr<void>;

// A device has one memory, of the kind "device".
struct Memory {
  const Memory_FunctionTable* functions;
  Device* device;
};
constexpr std::string_view kMemoryKind = "device";

// Never destroyed. It takes nothing from CANN until it is used.
struct Device {
  // What must follow a piece of work. It runs if the work succeeded; what it has captured lives until then.
  using Sequel = std::function<void()>;

  explicit Device(int id);

  // See Note [One order for a pool]: a block may be dropped as soon as the work on it has been submitted.
  Block allocate(size_t bytes);
  Block allocate_pinned(size_t bytes);

  // Calls `queue` with the stream, under the device's context, and while no other thread is queueing.
  std::shared_ptr<Completion> submit(const std::function<Sequel(aclrtStream)>& queue);
  // Waits for the work, and takes no more. False if another thread will not stop queueing.
  bool close();

  const int id;
  const std::string name, description;
  Memory memory;
  Device* const self = this;  // PJRT wants lists of pointers
  Memory* const own_memory = &memory;
  acl::MemoryPool pool{id};

 private:
  struct Work {
    aclrtEvent event;
    std::shared_ptr<Completion> completion;
    Sequel sequel;
    std::optional<Failure> failure;
  };

  void watch();
  void fail_pending(const Failure& failure);

  std::timed_mutex queueing_;  // comes before `mutex_`
  aclrtStream stream_ = nullptr;
  std::thread watcher_;

  std::mutex mutex_;
  std::condition_variable has_work_, has_room_;
  std::deque<Work> pending_;
  std::deque<aclrtEvent> spare_events_;
  std::multimap<size_t, void*> spare_pinned_;
  size_t spare_pinned_bytes_ = 0;
  bool is_closed_ = false;
};

// Never destroyed either, so each client that JAX makes is this one.
struct Client {
  std::string version;
  std::vector<Device*> devices;
  std::vector<Memory*> memories;

  Device& device(int64_t id) const;
};

}  // namespace pjrt
