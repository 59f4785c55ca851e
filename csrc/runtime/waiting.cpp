#include "runtime/waiting.h"

#include <condition_variable>
#include <future>

#include "acl/library.h"
#include "runtime/external_event.h"
#include "runtime/observer.h"

namespace npu {
namespace {

void (*signal_check)() = nullptr;
pthread_t signal_thread;
// Only the thread that looks for signals uses this.
auto& open_waits = *new std::vector<std::shared_future<void>>;

// Their threads stay, since starting one takes longer than a small collective does.
class Waiters {
 public:
  void give(std::packaged_task<void()> call) {
    std::unique_lock lock(mutex_);
    calls_.push_back(std::move(call));
    if (calls_.size() > idle_) std::thread([this] { work(); }).detach();
    lock.unlock();
    given_.notify_one();
  }

 private:
  void work() {
    pthread_setname_np(pthread_self(), "npu-waiter");
    for (std::unique_lock lock(mutex_);; lock.lock()) {
      ++idle_;
      given_.wait(lock, [this] { return !calls_.empty(); });
      --idle_;
      std::packaged_task<void()> call = std::move(calls_.back());
      calls_.pop_back();
      lock.unlock();
      call();
    }
  }

  std::mutex mutex_;
  std::condition_variable given_;
  std::vector<std::packaged_task<void()>> calls_;
  size_t idle_ = 0;
};
Waiters& waiters = *new Waiters;

std::shared_future<void> call_on_another_thread(DeviceIndex device, void (*block)(void*), void* handle) {
  std::packaged_task<void()> call([=] {
    try {
      bind(device);
      block(handle);
    } catch (const std::exception&) {
      keep_for_next_wait(device, std::current_exception());
    }
  });
  std::shared_future<void> done = call.get_future();
  waiters.give(std::move(call));
  return done;
}

}  // namespace

std::atomic<SyncDebugMode> sync_debug_mode = SyncDebugMode::kOff;
std::atomic<bool> was_interrupted = false;

void set_signal_check(void (*check)(), pthread_t thread) {
  signal_thread = thread;
  signal_check = check;
}

bool is_interruptible() {
  return signal_check != nullptr && pthread_equal(pthread_self(), signal_thread) &&
         !Uninterruptible::is_active();
}

void check_signals() {
  if (!is_interruptible()) return;
  const Uninterruptible uninterruptible;  // a handler may use the device too
  was_interrupted = true;
  signal_check();
  was_interrupted = false;
}

void await_in_cann(DeviceIndex device, void* handle, c10::function_ref<bool()> is_done,
                   void (*block)(void*)) {
  await_debts(device, handle, is_done);
  if (!is_interruptible()) return;
  if (!linger(is_done)) {
    const std::shared_future<void> done =
        open_waits.emplace_back(call_on_another_thread(device, block, handle));
    while (done.wait_for(kSignalPeriod) != std::future_status::ready) check_signals();
  }
  // CANN tells a fault to one waiter only, which may be an abandoned one that is just waking up.
  std::erase_if(open_waits,
                [](const auto& done) { return done.wait_for(kSignalPeriod) == std::future_status::ready; });
  was_interrupted = false;
}

void report_wait(const char* cause, bool is_for_stream) {
  notify("wait", nullptr, 0, nullptr, cause);
  const SyncDebugMode mode = sync_debug_mode;
  if (mode == SyncDebugMode::kOff || (!is_for_stream && mode != SyncDebugMode::kWarnOfAll)) return;
  TORCH_CHECK(mode != SyncDebugMode::kError, "called a synchronizing NPU operation");
  TORCH_WARN("called a synchronizing NPU operation");
}

}  // namespace npu
