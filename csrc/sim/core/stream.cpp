#include "sim/core/stream.h"

#include <pthread.h>
#include <signal.h>

#include <utility>

#include "sim/core/capture.h"
#include "sim/core/check.h"
#include "sim/core/signals.h"

namespace sim {
namespace {

// A host that runs further ahead than this waits, as it does on a card's full queue.
constexpr uint64_t kDepth = 65536;

// Waking a sleeping thread costs the host more than a launch does, so the worker lingers for the next task.
constexpr auto kLinger = std::chrono::microseconds(50);

thread_local const std::atomic<bool>* own_stream_abandoned = nullptr;

}  // namespace

bool is_own_stream_abandoned() { return *own_stream_abandoned; }

std::atomic<aclrtExceptionInfoCallback> exception_callback;

Stream::~Stream() {
  abandon();
  join();
}

uint64_t Stream::submit(Work work) {
  if (capture_work(*this, work)) return 0;
  if (checking()) check_work(this, work);
  return enqueue(std::move(work.task));
}

Mark Stream::here() {
  Past past = checking() ? past_of(*this) : Past();
  return {shared_from_this(), queued_, nullptr, std::move(past)};
}

Mark Stream::record(bool timed) {
  Mark mark = here();
  if (timed) mark.time = std::make_shared<Clock::time_point>();
  mark.position = enqueue([time = mark.time] {
    if (time) *time = Clock::now();
  });
  return mark;
}

void Stream::wait(const Mark& mark) {
  if (mark.stream.get() == this) return;
  if (checking()) order_after(*this, mark.past);
  enqueue([other = mark.stream, position = mark.position] { other->wait_for(position); });
}

uint64_t Stream::enqueue(Task task) {
  if (const uint64_t queued = queued_; queued >= done_ + kDepth) wait_for(queued - kDepth / 2);
  std::unique_lock lock(mutex_);
  if (abandoned_) refuse(ACL_ERROR_RT_STREAM_CONTEXT, "the stream has been destroyed");
  if (halted_) refuse(fault_->code, "the stream has stopped on a fault: ", fault_->message);
  if (!worker_.joinable()) worker_ = std::thread([this] { work(); });
  tasks_.push_back(std::move(task));
  const uint64_t position = ++queued_;
  lock.unlock();
  has_work_.notify_one();
  return position;
}

bool Stream::wait_for(uint64_t position, Deadline deadline) {
  if (reached(position)) return true;
  std::unique_lock lock(mutex_);
  while (!reached(position) && !abandoned_) {
    awaited_ = std::min(awaited_, position);
    if (!deadline) {
      progressed_.wait(lock);
    } else if (progressed_.wait_until(lock, *deadline) == std::cv_status::timeout) {
      return reached(position);
    }
  }
  return true;
}

void Stream::report_fault() {
  const std::lock_guard lock(mutex_);
  if (fault_) throw halted_ ? *fault_ : *std::exchange(fault_, std::nullopt);
}

void Stream::set_stop_on_failure(bool stop) {
  const std::lock_guard lock(mutex_);
  if (stop_on_failure_) refuse(ACL_ERROR_RT_PARAM_INVALID, "a stream's failure mode can be set only once");
  stop_on_failure_ = stop;
}

void Stream::pause() {
  const std::lock_guard lock(mutex_);
  limit_ = std::min(limit_, queued_.load());
}

void Stream::resume() {
  const std::lock_guard lock(mutex_);
  limit_ = UINT64_MAX;
  has_work_.notify_one();
}

void Stream::abandon() {
  std::deque<Task> dropped;  // destroyed after the lock is released: a task may own another stream
  const std::lock_guard lock(mutex_);
  abandoned_ = true;
  dropped.swap(tasks_);
  has_work_.notify_one();
  progressed_.notify_all();
}

void Stream::join() {
  if (worker_.joinable()) worker_.join();
  done_ = queued_.load();
  if (checking()) forget_stream(*this);
}

void Stream::run(const Task& task) {
  Refusal fault;
  try {
    return task();
  } catch (const Refusal& refusal) {
    fault = refusal;
  } catch (const std::exception& error) {
    fault = {ACL_ERROR_RT_INTERNAL_ERROR, error.what()};
  }
  if (const aclrtExceptionInfoCallback callback = exception_callback) {
    rtExceptionInfo info{device_, id_, fault.code};
    callback(&info);
  }
  const std::lock_guard lock(mutex_);
  if (!fault_) fault_ = std::move(fault);
  halted_ = stop_on_failure_.value_or(false);
}

void Stream::work() {
  pthread_setname_np(pthread_self(), "sim-stream");
  own_stream_abandoned = &abandoned_;
  // Signals sent to the process are the host's business.
  sigset_t signals;
  sigfillset(&signals);
  for (const int fault : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGPROF}) sigdelset(&signals, fault);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);

  std::unique_lock lock(mutex_);
  while (true) {
    if (tasks_.empty()) {
      lock.unlock();
      for (const auto until = Clock::now() + kLinger; done_ == queued_ && Clock::now() < until;) {
        std::this_thread::yield();
      }
      lock.lock();
    }
    has_work_.wait(lock, [this] { return abandoned_ || (!tasks_.empty() && done_ < limit_); });
    if (abandoned_) return;
    {
      const Task task = std::move(tasks_.front());
      tasks_.pop_front();
      const bool halted = halted_;
      lock.unlock();
      if (!halted) run(task);
    }
    lock.lock();
    if (++done_ >= awaited_) {
      awaited_ = UINT64_MAX;
      progressed_.notify_all();
    }
  }
}

bool query(const Mark& mark) { return mark.stream->reached(mark.position) && await(mark); }

bool await(const Mark& mark, Deadline deadline) {
  if (!mark.stream->wait_for(mark.position, deadline)) return false;
  if (checking()) order_host_after(mark.past);
  return true;
}

}  // namespace sim
