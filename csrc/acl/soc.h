#pragma once

#include <string>

namespace acl {

enum Family : unsigned { kAtlasTraining = 1, kA2 = 2, kA3 = 4, k950 = 8 };

// Neither initializes the runtime.
const std::string& soc_name();
// Throws for a chip of none of these families.
Family soc_family();

}  // namespace acl
