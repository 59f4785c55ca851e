#include "acl/session.h"

#include <pthread.h>

#include <atomic>
#include <cstdio>
#include <mutex>
#include <set>
#include <vector>

#include "acl/device_count.h"
#include "acl/soc.h"

namespace acl {
namespace {

struct Session {
  enum Stage { kUnborn, kOpen, kForked, kEnded };
  std::atomic<Stage> stage = kUnborn;
  std::recursive_mutex mutex;
  bool called_init = false;
  std::vector<std::atomic<aclrtContext>> contexts;  // null until the device is used
  std::set<std::pair<int, int>> peers;
};
Session& session = *new Session;

// False too if this CANN cannot tell.
bool no_device_is_in_use() {
  const auto ask = reinterpret_cast<decltype(&aclrtGetPrimaryCtxState)>(
      find_symbol(Library::kRuntime, "aclrtGetPrimaryCtxState"));
  for (size_t device = 0; device < session.contexts.size(); ++device) {
    int32_t active = 0;
    if (ask == nullptr || ask(device, nullptr, &active) != ACL_SUCCESS || active) return false;
  }
  return true;
}

template <class Step>
void try_at_exit(Step step) noexcept {
  try {
    step();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "NPU, at exit: %s\n", error.what());
  }
}

}  // namespace

Initialized initialize() {
  const DeviceCount devices = count_with_runtime();
  if (!devices.failure.empty()) throw Error("The NPU cannot be used: " + devices.failure);
  if (devices.count == 0) {
    const char* list = std::getenv("ASCEND_RT_VISIBLE_DEVICES");
    throw Error("No NPU is available" +
                (!devices.complaint.empty() ? ": " + devices.complaint
                 : list ? std::string(": ASCEND_RT_VISIBLE_DEVICES='") + list + "' shows none"
                        : ""));
  }
  soc_family();
  require_symbol(Library::kOperators, "aclCreateTensor");
  const aclError status = ACL_CALL(aclInit, nullptr);
  status == ACL_ERROR_REPEAT_INITIALIZE ? forget_error() : check("aclInit", status);
  return {devices.count, status == ACL_SUCCESS};
}

int start_session() {
  if (session_is_open()) [[likely]]
    return session.contexts.size();
  if (session.stage == Session::kForked)
    throw Error("the NPU cannot be used in a forked process; use the 'spawn' start method");
  const std::lock_guard lock(session.mutex);
  if (session.stage == Session::kEnded) throw Error("the NPU runtime has been shut down");
  if (session_is_open()) return session.contexts.size();

  const auto [devices, called_init] = initialize();
  session.called_init = called_init;
  session.contexts = std::vector<std::atomic<aclrtContext>>(devices);
  pthread_atfork(nullptr, nullptr, [] { session.stage = Session::kForked; });
  session.stage = Session::kOpen;
  return devices;
}

void end_session() noexcept {
  if (!session_is_open()) return;
  const std::lock_guard lock(session.mutex);
  const int count = session.contexts.size();
  for (int device = 0; device < count; ++device) {
    if (session.contexts[device] == nullptr) continue;
    try_at_exit([&] {
      const OnDevice on(device);
      ACL_CHECK(aclrtSynchronizeDevice);
    });
  }
  session.stage = Session::kEnded;
  try_at_exit([&] {
    aclrtContext others = nullptr;
    if (ACL_CALL(aclrtGetCurrentContext, &others) != ACL_SUCCESS) forget_error();
    for (int device = 0; device < count; ++device) {
      if (session.contexts[device] != nullptr) ACL_CHECK(aclrtResetDevice, device);
    }
    if (!no_device_is_in_use()) {
      if (others != nullptr && ACL_CALL(aclrtSetCurrentContext, others) != ACL_SUCCESS) forget_error();
    } else if (session.called_init) {
      ACL_CHECK(aclFinalize);
    }
  });
}

bool session_is_open() noexcept { return session.stage == Session::kOpen; }

OnDevice::OnDevice(int device) {
  if (const int count = start_session(); device < 0 || device >= count)
    throw Error("there is no NPU " + std::to_string(device) + " among " + std::to_string(count) + " visible");
  aclrtContext current = nullptr;
  if (ACL_CALL(aclrtGetCurrentContext, &current) != ACL_SUCCESS) forget_error();  // a new thread has none
  std::atomic<aclrtContext>& context = session.contexts[device];
  if (context == nullptr) [[unlikely]] {
    const std::lock_guard lock(session.mutex);
    if (context == nullptr) {
      aclrtContext made = nullptr;
      ACL_CHECK(aclrtSetDevice, device);
      ACL_CHECK(aclrtGetCurrentContext, &made);
      context = made;
    }
  }
  if (current == context) return;
  ACL_CHECK(aclrtSetCurrentContext, context);
  previous_ = current;
}

OnDevice::~OnDevice() {
  if (previous_ != nullptr && ACL_CALL(aclrtSetCurrentContext, previous_) != ACL_SUCCESS) forget_error();
}

bool connect_peers(int a, int b) {
  const std::lock_guard lock(session.mutex);
  // Access is granted in one direction at a time.
  for (const auto& [from, to] : {std::pair(a, b), std::pair(b, a)}) {
    if (session.peers.contains({from, to})) continue;
    const OnDevice started(to), on(from);
    int32_t can = 0;
    ACL_CHECK(aclrtDeviceCanAccessPeer, &can, from, to);
    if (!can) return false;
    ACL_CHECK(aclrtDeviceEnablePeerAccess, to, 0);
    session.peers.insert({from, to});
  }
  return true;
}

}  // namespace acl
