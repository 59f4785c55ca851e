// Errors that come after the call that caused them has returned.
//
// Note [Faults]
// The launch queue keeps the first error of its calls. CANN tells a kernel's fault only to who waits for that
// kernel's stream, though another stream may already have used the bad result. So CANN's exception callback
// notes which streams have faulted, and every wait on that device asks those too.
#pragma once

#include <c10/util/FunctionRef.h>

#include "runtime/stream.h"

namespace npu {

// Once ACL is initialized.
void watch_for_faults();
void watch_stream(const Stream& stream);

// Makes the call, and leaves any error of CANN's for the next wait on `device`.
void keep_error_of(DeviceIndex device, c10::function_ref<void()> call);

// Throws if a collective of the device has failed, and nobody has been told. It outranks CANN's errors.
using FaultCheck = void (*)(DeviceIndex device);
void set_fault_check(FaultCheck check);

// Makes the call, which waits in CANN. Then throws the earliest of the device's errors, since the others may
// be its consequences, and forgets them.
void wait_and_report(DeviceIndex device, c10::function_ref<void()> wait);

// While one exists, this thread's queries leave the queue's error to the program.
class Onlooker {
 public:
  Onlooker();
  Onlooker(const Onlooker&) = delete;
  ~Onlooker();
  static bool is_present();
};

}  // namespace npu
