// Failures on one stream that spoil what others compute. A stream that waits for a failed collective goes on
// as if it had succeeded, so each wait of the host has to ask about those too.
#pragma once

#include <c10/util/FunctionRef.h>

#include "runtime/device.h"

namespace npu {

// Throws if the device has such a failure that nobody has been told of.
using FaultCheck = void (*)(DeviceIndex device);
void set_fault_check(FaultCheck check);

// Makes a wait of the host, then throws the check's failure, or else the wait's own or the queue's.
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
