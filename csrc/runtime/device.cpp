#include "runtime/device.h"

#include <pthread.h>

#include <bitset>
#include <cstdio>
#include <mutex>

#include "acl/session.h"
#include "runtime/external_event.h"
#include "runtime/faults.h"
#include "runtime/graph.h"
#include "runtime/recording.h"
#include "runtime/settings.h"
#include "runtime/waiting.h"

namespace npu {

constinit thread_local ThreadState this_thread;
std::atomic<Life> life{Life::kUnborn};

namespace {

std::mutex device_mutex;
std::string first_use_notice;
bool owns_acl = false;  // false if another library in the process called aclInit first
int visible_devices = 0;
std::array<std::atomic<aclrtContext>, kMaxDevices> contexts;
std::array<std::bitset<kMaxDevices>, kMaxDevices> peers;

void report_at_exit(const std::exception& error) {
  std::fprintf(stderr, "torch_npu, at exit: %s\n", error.what());
}

}  // namespace

void initialize() {
  TORCH_CHECK(
      life != Life::kForked,
      "Cannot re-initialize NPU in forked subprocess. To use NPU with multiprocessing, you must use the "
      "'spawn' start method");
  TORCH_CHECK(life != Life::kFinished, "the NPU runtime has been shut down");
  if (is_running()) return;
  const Settings read = read_settings();  // may warn, and so must not hold the lock

  const std::lock_guard lock(device_mutex);
  if (is_running()) return;
  const auto [devices, called_init] = acl::initialize();
  owns_acl = called_init;
  watch_for_faults();
  settings = read;
  visible_devices = std::min<int>(devices, kMaxDevices);
  pthread_atfork(nullptr, nullptr, [] { life = Life::kForked; });
  std::fputs(first_use_notice.c_str(), stderr);
  life = Life::kRunning;
}

void set_first_use_notice(std::string notice) { first_use_notice = std::move(notice); }

void shut_down() noexcept {
  if (!is_running()) return;
  const Uninterruptible uninterruptible;  // Python is gone, and Ctrl-C ends the process by itself
  for (DeviceIndex device = 0; device < visible_devices && !was_interrupted; ++device) {
    try {
      write_off_debts(device);
      drain_queue(device);
      if (is_started(device) && !is_capturing(device)) finish_device(device);
    } catch (const std::exception& error) {
      report_at_exit(error);
    }
  }
  life = Life::kFinished;
  try {
    for (DeviceIndex device = 0; device < visible_devices; ++device) stop_queue(device);
    if (was_interrupted) return;  // the rest would wait too; the driver cleans up after the process
    for (DeviceIndex device = 0; device < visible_devices; ++device) {
      if (is_started(device)) ACL_CHECK(aclrtResetDevice, device);
    }
    if (owns_acl) ACL_CHECK(aclFinalize);
  } catch (const std::exception& error) {
    report_at_exit(error);
  }
}

acl::DeviceCount count_devices() noexcept {
  return life == Life::kUnborn ? acl::count_with_hal() : acl::DeviceCount{visible_devices, {}, {}};
}

void check_device(int64_t device) {
  lazy_init();
  TORCH_CHECK(device >= 0 && device < visible_devices, "invalid device ordinal: there is no npu:", device,
              " among ", visible_devices, " visible");
}

bool is_started(DeviceIndex device) {
  return device >= 0 && device < kMaxDevices && contexts[device] != nullptr;
}

void set_device(int64_t device) {
  if (device == this_thread.device) return;
  check_device(device);
  this_thread.device = device;
}

void bind_context(DeviceIndex device) {
  check_device(device);
  if (!is_started(device)) {
    // aclrtSetDevice counts references, so it is called once; every thread shares the context that it makes.
    const std::lock_guard lock(device_mutex);
    if (!is_started(device)) {
      this_thread.bound = -1;
      aclrtContext context = nullptr;
      ACL_CHECK(aclrtSetDevice, device);
      ACL_CHECK(aclrtGetCurrentContext, &context);
      contexts[device] = context;
    }
  }
  ACL_CHECK(aclrtSetCurrentContext, contexts[device]);
  this_thread.bound = device;
}

void finish_device(DeviceIndex device) {
  spoil_recording();
  drain_queue(device);
  bind(device);
  await_in_cann(
      device, contexts[device], [&] { return looks_idle(device); },
      [](void*) { ACL_CHECK(aclrtSynchronizeDevice); });
  wait_and_report(device, [] { ACL_CHECK(aclrtSynchronizeDevice); });
}

void synchronize_device(DeviceIndex device) {
  check_device(device);
  if (is_capturing(device)) refuse_in_capture("Waiting for the whole device");
  report_wait("wait for the device", false);
  finish_device(device);
}

bool can_access_peer(DeviceIndex device, DeviceIndex peer) {
  check_device(device);
  check_device(peer);
  int32_t can = 0;
  if (device != peer) ACL_CHECK(aclrtDeviceCanAccessPeer, &can, device, peer);
  return can != 0;
}

bool enable_peer_access(DeviceIndex a, DeviceIndex b) {
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  // Access is granted in one direction at a time.
  for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
    if (peers[from][to]) continue;
    if (!can_access_peer(from, to)) return false;
    bind(to);
    bind(from);
    ACL_CHECK(aclrtDeviceEnablePeerAccess, to, 0);
    peers[from][to] = true;
  }
  return true;
}

std::pair<size_t, size_t> memory_info(DeviceIndex device) {
  check_device(device);
  bind(device);
  size_t free = 0, total = 0;
  ACL_CHECK(aclrtGetMemInfo, ACL_HBM_MEM, &free, &total);
  return {free, total};
}

}  // namespace npu
