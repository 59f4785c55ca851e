// Capturing a stream's work, to replay it later with one call.
//
// Note [Capture]
// CANN does the capturing, but hears of each call only through the launch queue. So the runtime keeps its own
// account, in `Stream::capture`: a stream joins a capture by waiting for an event that was recorded in it.
// What such a stream allocates comes from the graph's private pool, and any wait for it is refused here,
// before CANN would give the whole capture up.
#pragma once

#include <ATen/core/Generator.h>
#include <ATen/core/Tensor.h>

#include "runtime/stream.h"

namespace npu {

// Gives `torch.accelerator.Graph` its implementation.
void register_graphs();

bool is_under_way(CaptureId capture);
bool is_capturing(DeviceIndex device);
[[noreturn]] void refuse_in_capture(const char* what);

// In a graph, a random operator reads its seed and the base of its offset from the device, where each replay
// puts the generator's state.
struct DevicePhilox {
  at::Tensor seed, base;
  uint64_t offset = 0;
};
// For the current stream, which is being captured.
DevicePhilox next_device_philox(const std::optional<at::Generator>& generator, int64_t count);

}  // namespace npu
