// HCCL's data types and reductions: which of them a chip takes, and their arithmetic.
#pragma once

#include <span>
#include <string>

#include "acl/hccl.h"

namespace sim::hccl {

// Refuses a type that the chip cannot move.
size_t element_size(HcclDataType type);
// Such as "3 float32".
std::string describe(uint64_t count, HcclDataType type);

struct Reduction {
  const char* name;
  // Combines the sources in their order. `out` may be one of them.
  void (*run)(std::byte* out, std::span<const std::byte* const> sources, size_t bytes);
};

// Refuses what the chip cannot reduce. HcclReduceScatterV, which is `uneven`, takes less than the others.
Reduction reduction(HcclDataType type, HcclReduceOp op, bool uneven = false);

}  // namespace sim::hccl
