#include "runtime/faults.h"

#include "acl/library.h"
#include "runtime/queue.h"

namespace npu {
namespace {

std::atomic<FaultCheck> fault_check = +[](DeviceIndex) {};
thread_local int onlookers = 0;

}  // namespace

void set_fault_check(FaultCheck check) { fault_check = check; }

void wait_and_report(DeviceIndex device, c10::function_ref<void()> wait) {
  try {
    wait();
    rethrow_queue_error(device);
  } catch (const acl::Error&) {
    fault_check.load()(device);  // it knows more of the cause
    throw;
  }
  fault_check.load()(device);
}

Onlooker::Onlooker() { ++onlookers; }
Onlooker::~Onlooker() { --onlookers; }
bool Onlooker::is_present() { return onlookers > 0; }

}  // namespace npu
