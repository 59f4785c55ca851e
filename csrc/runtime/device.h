// The life of the runtime, and each thread's current device.
//
// Note [Lazy binding]
// ACL keeps a current context for each thread. Changing our current device only writes a thread-local number;
// the context follows in `bind`, just before a call that needs it. So a device guard costs no call into CANN,
// and a device is started only when it is really used.
#pragma once

#include <c10/core/Device.h>

#include <array>
#include <atomic>
#include <string>

#include "acl/device_count.h"

namespace npu {

using c10::DeviceIndex;

constexpr c10::DeviceType kNPU = c10::DeviceType::PrivateUse1;
constexpr DeviceIndex kMaxDevices = 64;

class Watcher;
struct Stream;

struct ThreadState {
  DeviceIndex device = 0;
  DeviceIndex bound = -1;
  Watcher* watcher = nullptr;
  std::array<Stream*, kMaxDevices> streams{};  // null until first asked for
};
extern constinit thread_local ThreadState this_thread;

enum class Life { kUnborn, kRunning, kForked, kFinished };
extern std::atomic<Life> life;

// False after a fork or at exit too. Destructors ask this before they call CANN.
inline bool is_running() { return life.load(std::memory_order_acquire) == Life::kRunning; }

void initialize();
inline void lazy_init() {
  if (!is_running()) [[unlikely]]
    initialize();
}
// A line for stderr, printed when the runtime starts.
void set_first_use_notice(std::string notice);
// Finishes queued work and finalizes ACL. Must not run from a static destructor.
void shut_down() noexcept;

// Does not initialize. Follows ASCEND_RT_VISIBLE_DEVICES until the runtime has started.
acl::DeviceCount count_devices() noexcept;
void check_device(int64_t device);
bool is_started(DeviceIndex device);

inline DeviceIndex current_device() { return this_thread.device; }
void set_device(int64_t device);

void bind_context(DeviceIndex device);
// See Note [Lazy binding].
inline void bind(DeviceIndex device) {
  if (this_thread.bound != device) [[unlikely]]
    bind_context(device);
}

void synchronize_device(DeviceIndex device);
// Lets two devices copy to each other. False if they cannot.
bool enable_peer_access(DeviceIndex a, DeviceIndex b);
bool can_access_peer(DeviceIndex device, DeviceIndex peer);
// Free and total bytes.
std::pair<size_t, size_t> memory_info(DeviceIndex device);

// For a device that is known to exist.
class DeviceScope {
 public:
  explicit DeviceScope(DeviceIndex device) : previous_(std::exchange(this_thread.device, device)) {}
  DeviceScope(const DeviceScope&) = delete;
  ~DeviceScope() { this_thread.device = previous_; }

 private:
  DeviceIndex previous_;
};

}  // namespace npu
