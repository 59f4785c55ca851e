#include "runtime/faults.h"

#include <map>
#include <mutex>
#include <set>

#include "acl/library.h"
#include "runtime/graph_links.h"
#include "runtime/waiting.h"

namespace npu {
namespace {

std::atomic<FaultCheck> fault_check = +[](DeviceIndex) {};
thread_local int onlookers = 0;

struct Faults {
  std::mutex mutex;
  std::map<std::pair<uint32_t, uint32_t>, const Stream*> by_cann_id;  // of the device, and of the stream
  std::set<const Stream*> faulted;
  std::atomic<bool> any = false;
};
Faults& faults = *new Faults;

// On a thread of CANN's, which must not call back into the runtime.
void note_fault(aclrtExceptionInfo* fault) {
  const std::pair id(ACL_CALL(aclrtGetDeviceIdFromExceptionInfo, fault),
                     ACL_CALL(aclrtGetStreamIdFromExceptionInfo, fault));
  const std::lock_guard lock(faults.mutex);
  if (const auto entry = faults.by_cann_id.find(id); entry != faults.by_cann_id.end()) {
    faults.faulted.insert(entry->second);
    faults.any = true;
  }
}

std::vector<const Stream*> take_faulted(DeviceIndex device) {
  std::vector<const Stream*> taken;
  if (!faults.any) [[likely]]
    return taken;
  const std::lock_guard lock(faults.mutex);
  std::erase_if(faults.faulted, [&](const Stream* stream) {
    return stream->device == device && stream->capture == 0 && (taken.push_back(stream), true);
  });
  faults.any = !faults.faulted.empty();
  return taken;
}

}  // namespace

void keep_error_of(DeviceIndex device, c10::function_ref<void()> call) {
  try {
    call();
  } catch (const acl::Error&) {
    keep_for_next_wait(device, std::current_exception());
  }
}

void watch_for_faults() { ACL_CHECK(aclrtSetExceptionInfoCallback, note_fault); }

void watch_stream(const Stream& stream) {
  int32_t id = 0;
  ACL_CHECK(aclrtStreamGetId, stream.handle, &id);
  const std::lock_guard lock(faults.mutex);
  faults.by_cann_id[{stream.device, id}] = &stream;
}

void set_fault_check(FaultCheck check) { fault_check = check; }

void wait_and_report(DeviceIndex device, c10::function_ref<void()> wait) {
  keep_error_of(device, wait);
  for (const Stream* stream : take_faulted(device))
    keep_error_of(device, [&] { ACL_CHECK(aclrtSynchronizeStream, stream->handle); });
  try {
    rethrow_queue_error(device);
  } catch (const acl::Error&) {
    fault_check.load()(device);  // it knows more of the cause
    throw;
  }
  fault_check.load()(device);
  report_assertions(device);
}

Onlooker::Onlooker() { ++onlookers; }
Onlooker::~Onlooker() { --onlookers; }
bool Onlooker::is_present() { return onlookers > 0; }

}  // namespace npu
