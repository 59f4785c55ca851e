#include "runtime/queue.h"

#include <pthread.h>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "runtime/settings.h"

namespace npu {
namespace {

using Clock = std::chrono::steady_clock;

// A ring of words: the handler, the number of its words, the words. One thread empties it.
class Queue {
 public:
  static constexpr size_t kWords = size_t{1} << 16;
  static constexpr size_t kLongestCall = kWords / 4;

  explicit Queue(DeviceIndex device) : worker_([this, device] { work(device); }) {}

  Ticket push(Handler handler, std::span<const Word> words) {
    const std::lock_guard lock(push_mutex_);
    const Ticket start = pushed_.load(std::memory_order_relaxed), end = start + 2 + words.size();
    if (end - known_done_ > kWords) [[unlikely]] {
      if (end - done_ > kWords) wait(end - kWords / 2);
      known_done_ = done_;
    }
    // The ring has room behind its end, so that a call is never in two pieces.
    Word* slot = ring_ + start % kWords;
    slot[0] = reinterpret_cast<Word>(handler);
    slot[1] = reinterpret_cast<Word>(words.size());
    std::ranges::copy(words, slot + 2);
    pushed_.store(end);
    if (asleep_ && asleep_.exchange(false)) {
      const std::lock_guard sleep_lock(mutex_);
      has_work_.notify_one();
    }
    return end;
  }

  Ticket end() const { return pushed_; }
  bool reached(Ticket ticket) const { return done_ >= ticket; }

  void wait(Ticket ticket) {
    if (linger([&] { return reached(ticket); })) return;
    std::unique_lock lock(mutex_);
    while (!stopping_) {
      awaited_ = std::min(awaited_.load(), ticket);
      if (reached(ticket)) return;
      progressed_.wait(lock);
    }
  }

  void rethrow() {
    const std::lock_guard lock(mutex_);
    if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
  }

  void stop() {
    {
      const std::lock_guard lock(mutex_);
      stopping_ = true;
      has_work_.notify_one();
      progressed_.notify_all();
    }
    worker_.join();
  }

 private:
  // Waking a thread costs more than most waits last, so look for a moment before sleeping.
  template <class Ready>
  static bool linger(Ready ready) {
    if (ready()) return true;
    for (const auto until = Clock::now() + std::chrono::microseconds(100); Clock::now() < until;) {
      std::this_thread::yield();
      if (ready()) return true;
    }
    return false;
  }

  bool await_work(Ticket done) {
    if (linger([&] { return pushed_ != done; })) return true;
    std::unique_lock lock(mutex_);
    while (asleep_ = true, pushed_ == done && !stopping_) has_work_.wait(lock);
    asleep_ = false;
    return !stopping_;
  }

  void work(DeviceIndex device) {
    pthread_setname_np(pthread_self(), "npu-queue");
    for (Ticket done = 0; await_work(done);) {
      for (const Ticket end = pushed_; done != end;) {
        const Word* slot = ring_ + done % kWords;
        try {
          bind(device);
          reinterpret_cast<Handler>(slot[0])(slot + 2);
        } catch (...) {
          // Later calls still run, as a stream's later tasks do.
          const std::lock_guard lock(mutex_);
          if (!error_) error_ = std::current_exception();
        }
        done_.store(done += 2 + reinterpret_cast<size_t>(slot[1]));
        if (done >= awaited_) {
          const std::lock_guard lock(mutex_);
          awaited_ = UINT64_MAX;
          progressed_.notify_all();
        }
      }
    }
  }

  // Apart, so that each cache line has one writer.
  alignas(128) std::mutex push_mutex_;
  Ticket known_done_ = 0;
  alignas(128) std::atomic<Ticket> pushed_{0};
  alignas(128) std::atomic<Ticket> done_{0};
  alignas(128) std::atomic<bool> asleep_{false};
  std::atomic<Ticket> awaited_{UINT64_MAX};
  std::mutex mutex_;
  std::condition_variable has_work_, progressed_;
  std::exception_ptr error_;
  bool stopping_ = false;
  alignas(128) Word ring_[kWords + kLongestCall + 2];
  std::thread worker_;
};

std::array<std::atomic<Queue*>, kMaxDevices> queues;

Queue& queue_of(DeviceIndex device) {
  if (Queue* queue = queues[device].load(std::memory_order_acquire)) [[likely]]
    return *queue;
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  if (queues[device] == nullptr) queues[device] = new Queue(device);
  return *queues[device];
}

}  // namespace

Ticket submit(DeviceIndex device, Handler handler, std::span<const Word> words) {
  if (settings.task_queue) {
    if (words.size() <= Queue::kLongestCall) [[likely]]
      return queue_of(device).push(handler, words);
    drain_queue(device);
  }
  bind(device);
  handler(words.data());
  return 0;
}

bool queue_reached(DeviceIndex device, std::optional<Ticket> ticket) {
  const Queue* queue = queues[device];
  return queue == nullptr || queue->reached(ticket.value_or(queue->end()));
}

void drain_queue(DeviceIndex device, std::optional<Ticket> ticket) {
  if (Queue* queue = queues[device]) queue->wait(ticket.value_or(queue->end()));
}

void rethrow_queue_error(DeviceIndex device) {
  if (Queue* queue = queues[device]) queue->rethrow();
}

void stop_queue(DeviceIndex device) {
  if (Queue* queue = queues[device]) queue->stop();
}

}  // namespace npu
