// Dropout masks, which attention uses too. A mask has a bit for each element, from the least significant.
#pragma once

#include "sim/kernels/arguments.h"

namespace sim {

// On the stream. Both give `count` bools, true for an element that is kept.
Tensor draw_kept(int64_t count, double drop_probability, uint64_t seed, uint64_t offset);
Tensor unpack_kept(const Tensor& mask, int64_t count);

}  // namespace sim
