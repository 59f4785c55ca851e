// How an operator uses its operands, which only the checkers ask.
#pragma once

#include "sim/core/executor.h"
#include "sim/core/work.h"

namespace sim {

// Every plan is one of these. An input is read, an output is written, and what an Inplace operator writes is
// updated, unless the kernel has said otherwise with `use_as`.
struct PlanWithUses : Plan {
  std::vector<std::pair<const char*, Use>> unusual;  // by the parameter's name; the last word counts
};

}  // namespace sim
