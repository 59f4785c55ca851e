// The device's times for DistributedDataParallel's statistics, which it takes in a few steps out of many.
#include <torch/csrc/distributed/c10d/reducer_timer.hpp>

#include "runtime/stream.h"

namespace npu {
namespace {

class StepTimer final : public c10d::Timer {
 public:
  explicit StepTimer(c10::Device device) : device_(device.index()) {}

  void record(Event moment) override {
    Timer::record(moment);
    const Stream& stream = current_stream(device_);
    events_.erase(moment);
    if (stream.capture == 0) events_.try_emplace(moment, device_, true).first->second.record(stream);
  }

  std::optional<int64_t> measureDifference(Event start, Event end) override {
    if (!events_.contains(start) || !events_.contains(end) || current_stream(device_).capture != 0) return {};
    events_.at(start).synchronize();
    events_.at(end).synchronize();
    // A step without a backward pass leaves the events of the one before.
    const float milliseconds = events_.at(start).milliseconds_until(events_.at(end));
    return milliseconds < 0 ? std::nullopt : std::optional<int64_t>(milliseconds * 1e6);
  }

 private:
  const DeviceIndex device_;
  std::map<Event, npu::Event> events_;
};

using c10d::RegistererTimerRegistry;
using c10d::TimerRegistry;
C10_REGISTER_TYPED_CLASS(TimerRegistry, kNPU, StepTimer)

}  // namespace
}  // namespace npu
