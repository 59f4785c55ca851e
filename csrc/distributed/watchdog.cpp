#include "distributed/watchdog.h"

#include <pthread.h>

#include <condition_variable>
#include <thread>

#include "runtime/faults.h"
#include "runtime/waiting.h"

namespace npu::hccl {
namespace {

struct Watchdog {
  std::mutex mutex;
  std::condition_variable stopped;
  bool stopping = false;
  std::vector<std::shared_ptr<Communicator>> watched;
  std::thread thread;

  // A copy, since polling may wait.
  std::vector<std::shared_ptr<Communicator>> all() {
    const std::lock_guard lock(mutex);
    return watched;
  }

  bool rest() {
    std::unique_lock lock(mutex);
    return !stopped.wait_for(lock, std::chrono::milliseconds(100), [this] { return stopping; });
  }

  void work() {
    pthread_setname_np(pthread_self(), "hccl-watchdog");
    while (rest()) {
      for (const auto& communicator : all()) {
        if (communicator->poll()) continue;
        drain_queue(communicator->device);  // queued calls point to it
        const std::lock_guard lock(mutex);
        std::erase(watched, communicator);
      }
    }
  }
};

// Never destroyed: after a fork its thread does not exist.
Watchdog& watchdog = *new Watchdog;

void check_communicators(DeviceIndex device) {
  for (const auto& communicator : watchdog.all()) {
    if (communicator->device == device) communicator->check_if_untold();
  }
}

}  // namespace

void let_go(const std::vector<std::shared_ptr<Communicator>>& communicators) noexcept {
  const Uninterruptible uninterruptible;
  const Clock::time_point deadline = Clock::now() + std::chrono::seconds(was_interrupted ? 0 : 30);
  for (const auto& communicator : communicators) communicator->close(deadline);
}

void watch(std::shared_ptr<Communicator> communicator) {
  const std::lock_guard lock(watchdog.mutex);
  watchdog.watched.push_back(std::move(communicator));
  if (watchdog.thread.joinable()) return;
  watchdog.thread = std::thread([] { watchdog.work(); });
  set_fault_check(check_communicators);
}

void stop_watching() noexcept {
  if (!is_running() || !watchdog.thread.joinable()) return;
  let_go(watchdog.all());
  {
    const std::lock_guard lock(watchdog.mutex);
    watchdog.stopping = true;
  }
  watchdog.stopped.notify_one();
  watchdog.thread.join();
}

}  // namespace npu::hccl
