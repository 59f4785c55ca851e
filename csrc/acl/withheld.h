// Treating an aclnn operator as one that the installed CANN lacks, for TORCH_NPU_FALLBACK_OPS.
#pragma once

#include <string>
#include <vector>

namespace acl {

// Of every operator that we call.
std::vector<std::string> operator_names();
// Must come before the operator's first use.
void withhold(std::string name);

}  // namespace acl
