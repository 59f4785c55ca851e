// CANN has no kernel that fails on purpose, so a graph leaves the verdict in pinned memory for the host.
#include <mutex>

#include "runtime/graph_links.h"

namespace npu {
namespace {

struct Assertion {
  DeviceIndex device;
  at::Tensor holds;
  std::string message;
};

struct Unread {
  std::mutex mutex;
  std::map<std::shared_ptr<Assertion>, std::shared_ptr<Event>> behind;  // the latest replay of each
  std::atomic<bool> any = false;
};
Unread& unread = *new Unread;

}  // namespace

void watch_assertion(const Stream& captured, const at::Tensor& holds, const std::string& message) {
  const auto assertion = std::make_shared<Assertion>(Assertion{captured.device, holds, message});
  links_of(captured)->after.push_back([assertion](const Stream&, const std::shared_ptr<Event>& done) {
    const std::lock_guard lock(unread.mutex);
    unread.behind[assertion] = done;
    unread.any = true;
  });
}

void report_assertions(DeviceIndex device) {
  if (!unread.any) [[likely]]
    return;
  std::optional<std::string> failure;
  const std::lock_guard lock(unread.mutex);
  std::erase_if(unread.behind, [&](const auto& entry) {
    const Assertion& assertion = *entry.first;
    if (assertion.device != device || !entry.second->query()) return false;
    if (!std::exchange(*assertion.holds.mutable_data_ptr<bool>(), true)) failure = assertion.message;
    return true;
  });
  unread.any = !unread.behind.empty();
  TORCH_CHECK(!failure, *failure, " (an assertion in a replay of an NPU graph)");
}

}  // namespace npu
