#include "sim/core/signals.h"

#include "sim/core/config.h"
#include "sim/core/device.h"
#include "sim/core/memory.h"

namespace sim {
namespace {

std::atomic_ref<uint64_t> word_at(const void* address) {
  const Place place = locate(address, 8);
  if (place.kind != Place::kDevice || reinterpret_cast<uintptr_t>(address) % 8 != 0)
    refuse(ACL_ERROR_RT_PARAM_INVALID, address, " is not a device address that is aligned to 8 bytes");
  return std::atomic_ref(*reinterpret_cast<uint64_t*>(place.bytes));
}

std::mutex& signal_mutex = *new std::mutex;
std::condition_variable& signalled = *new std::condition_variable;

}  // namespace

bool Signal::is_met_by(uint64_t word) const {
  return comparison == ACL_STREAM_WAIT_VALUE_GEQ   ? static_cast<int64_t>(word - value) >= 0
         : comparison == ACL_STREAM_WAIT_VALUE_EQ  ? word == value
         : comparison == ACL_STREAM_WAIT_VALUE_AND ? (word & value) != 0
                                                   : ~(word | value) != 0;
}

void Signal::operator()() const {
  const std::atomic_ref word = word_at(address);
  std::unique_lock lock(signal_mutex);
  if (!waits) {
    word = value;
    return signalled.notify_all();
  }
  // A copy or a kernel may write the word too, and tells nobody.
  while (!is_met_by(word) && !is_own_stream_abandoned())
    signalled.wait_for(lock, std::chrono::milliseconds(5));
}

void submit_signal(const Signal& signal, aclrtStream stream) {
  if (config().soc.family == kAtlasTraining)
    refuse(ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "the Atlas training series lacks this");
  if (signal.comparison > (signal.waits ? ACL_STREAM_WAIT_VALUE_NOR : 0))
    refuse(ACL_ERROR_RT_PARAM_INVALID, "flag ", signal.comparison, " is not supported");
  word_at(signal.address);
  stream_for_work(stream)->submit({signal.waits ? "aclrtValueWait" : "aclrtValueWrite", signal});
}

}  // namespace sim
