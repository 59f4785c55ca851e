// Philox4x32-10 (Salmon et al., "Parallel random numbers: as easy as 1, 2, 3", 2011), from integer operators.
// CANN's own generators promise no particular sequence, and frameworks promise theirs on every device.
#pragma once

#include "array/pointwise.h"

namespace array {

struct Philox {
  // The next `count` words of 32 bits, as int32: four for each value of the counter.
  Array words(int64_t count) const;

  uint64_t key;
  unsigned __int128 counter;
};

}  // namespace array
