// The host's waits for a device.
//
// Note [Interruptible waits]
// CANN's waits cannot be interrupted, and to CANN a timeout is an error, which it logs. So when a wait on the
// main thread does not end at once, another thread makes the call, and the main thread looks for signals
// meanwhile. After Ctrl-C that call stays open, and a later wait reports any fault that it meets.
#pragma once

#include <c10/util/FunctionRef.h>

#include <chrono>
#include <exception>
#include <thread>
#include <vector>

#include "runtime/stream.h"

namespace npu {

// `check` runs the pending signals' handlers, and throws what they raise. Only `thread` calls it.
void set_signal_check(void (*check)(), pthread_t thread);
bool is_interruptible();
void check_signals();
constexpr std::chrono::milliseconds kSignalPeriod{50};

// No signal is handled inside this scope: for destructors, and for holders of a lock that Python may wait
// for.
class Uninterruptible {
 public:
  Uninterruptible() { ++depth_; }
  Uninterruptible(const Uninterruptible&) = delete;
  ~Uninterruptible() { --depth_; }
  static bool is_active() { return depth_ > 0; }

 private:
  static inline constinit thread_local int depth_ = 0;
};

// Waking a thread costs more than most waits last, so look for a moment before sleeping.
template <class Ready>
bool linger(Ready ready) {
  using Clock = std::chrono::steady_clock;
  if (ready()) return true;
  for (const auto until = Clock::now() + std::chrono::microseconds(100); Clock::now() < until;) {
    std::this_thread::yield();
    if (ready()) return true;
  }
  return false;
}

// Comes before a call of `block`, which waits for `handle` in CANN, so that the call has no need to wait.
// Does nothing on other threads. See Note [Interruptible waits].
void await_in_cann(DeviceIndex device, void* handle, c10::function_ref<bool()> is_done, void (*block)(void*));
// Whether the user has given up waiting for work that may still be running. Exit then does not wait either.
extern std::atomic<bool> was_interrupted;

// The runtime's own waits, which the sync debug mode does not report.
void finish(const Stream& stream);
void finish_device(DeviceIndex device);
// Those that exist.
std::vector<const Stream*> streams_of(DeviceIndex device);
// Of the streams that are known here. False if any was adopted, since its maker may have destroyed it.
bool looks_idle(DeviceIndex device);
// For an error met where nothing can be thrown.
void keep_for_next_wait(DeviceIndex device, std::exception_ptr error);

// As with CUDA, kWarn and kError concern waits for a stream, which is what operators and copies do.
enum class SyncDebugMode { kOff, kWarn, kError, kWarnOfAll };
extern std::atomic<SyncDebugMode> sync_debug_mode;
void report_wait(const char* cause, bool is_for_stream);

}  // namespace npu
