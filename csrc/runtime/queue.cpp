#include "runtime/queue.h"

#include <pthread.h>

#include <condition_variable>
#include <mutex>
#include <thread>

#include "runtime/faults.h"
#include "runtime/per_device.h"
#include "runtime/settings.h"
#include "runtime/waiting.h"

namespace npu {
namespace {

// A ring of words: the handler, the number of its words, the words. One thread empties it.
class Queue {
 public:
  static constexpr size_t kWords = size_t{1} << 16;
  static constexpr size_t kLongestCall = kWords / 4;

  explicit Queue(DeviceIndex device) : worker_([this, device] { work(device); }) {}

  Ticket push(Handler handler, std::span<const Word> words) {
    std::unique_lock lock(push_mutex_);
    Ticket start, end;
    while (start = pushed_.load(std::memory_order_relaxed), end = start + 2 + words.size(),
           end - known_done_ > kWords) [[unlikely]] {
      lock.unlock();
      if (done_ + kWords < end) wait(end - kWords / 2);
      lock.lock();
      known_done_ = stopping_ ? pushed_.load() : done_.load();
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
      if (progressed_.wait_for(lock, kSignalPeriod) == std::cv_status::no_timeout) continue;
      lock.unlock();
      check_signals();
      lock.lock();
    }
  }

  void keep(std::exception_ptr error) {
    const std::lock_guard lock(mutex_);
    if (!error_) error_ = std::move(error);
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
    was_interrupted ? worker_.detach() : worker_.join();  // it may be waiting for room in a stream
  }

 private:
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
        if (stopping_.load(std::memory_order_relaxed)) return;
        const Word* slot = ring_ + done % kWords;
        try {
          bind(device);
          reinterpret_cast<Handler>(slot[0])(slot + 2);
        } catch (...) {
          // Later calls still run, as a stream's later tasks do.
          keep(std::current_exception());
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
  std::atomic<bool> stopping_ = false;
  alignas(128) Word ring_[kWords + kLongestCall + 2];
  std::thread worker_;
};

constinit PerDevice<Queue> queues;

}  // namespace

Ticket submit(DeviceIndex device, Handler handler, std::span<const Word> words) {
  if (settings.task_queue) {
    if (words.size() <= Queue::kLongestCall) [[likely]]
      return queues[device].push(handler, words);
    drain_queue(device);
  }
  bind(device);
  handler(words.data());
  return 0;
}

bool queue_reached(DeviceIndex device, std::optional<Ticket> ticket) {
  const Queue* queue = queues.find(device);
  return queue == nullptr || queue->reached(ticket.value_or(queue->end()));
}

void drain_queue(DeviceIndex device, std::optional<Ticket> ticket) {
  if (Queue* queue = queues.find(device)) queue->wait(ticket.value_or(queue->end()));
}

void rethrow_queue_error(DeviceIndex device) {
  if (Queue* queue = queues.find(device); queue && !Onlooker::is_present()) queue->rethrow();
}

void keep_for_next_wait(DeviceIndex device, std::exception_ptr error) {
  queues[device].keep(std::move(error));
}

void stop_queue(DeviceIndex device) {
  if (Queue* queue = queues.find(device)) queue->stop();
}

}  // namespace npu
