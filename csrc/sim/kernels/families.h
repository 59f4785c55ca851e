// How the dtypes of an operator differ between families of chips. The rows are third_party/acl/families.inc.
#pragma once

#include "sim/kernels/limits.h"

namespace sim {

// A bit for each aclDataType that the tensor may have on the chosen chip.
uint64_t dtypes_on_chip(const Limit& limit);

}  // namespace sim
