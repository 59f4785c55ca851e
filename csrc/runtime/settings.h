// The environment variables that the runtime reads, once, when the device is first used.
#pragma once

#include <cstddef>

namespace npu {

struct Settings {
  bool launch_blocking = false;    // ASCEND_LAUNCH_BLOCKING
  bool fallback_allowed = true;    // TORCH_NPU_FALLBACK_CPU_DISABLE
  bool task_queue = true;          // TASK_QUEUE_ENABLE
  size_t streams_per_device = 32;  // STREAMS_PER_DEVICE
  size_t plans_per_thread = 4096;  // TORCH_NPU_PLAN_CACHE_SIZE
};

// Valid once `lazy_init` has returned.
extern Settings settings;

// Throws for a value that means nothing.
Settings read_settings();

}  // namespace npu
