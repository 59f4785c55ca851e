// Random state. CANN's random operators keep none: a seed and an offset fix their result.
#pragma once

#include <ATen/core/Generator.h>

#include "runtime/device.h"

namespace npu {

struct Philox {
  uint64_t seed;
  uint64_t offset;
};

// None of these three starts the runtime.
at::Generator new_generator(DeviceIndex device);
const at::Generator& default_generator(DeviceIndex device);
void seed_default_generators(uint64_t seed);

// The state for one random operator that draws `count` numbers. Advances the generator, or the current
// device's default one.
Philox next_philox(const std::optional<at::Generator>& generator, int64_t count = 0);

// The parts of that, for graphs, which advance a generator at each replay by all that they draw.
at::Generator generator_or_default(const std::optional<at::Generator>& generator);
uint64_t offset_step(int64_t count);
Philox skip_philox(const at::Generator& generator, uint64_t step);

}  // namespace npu
