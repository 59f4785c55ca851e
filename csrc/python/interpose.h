#pragma once

#include <string_view>

namespace npu {

// From now on, calls to the exported function `symbol` go to `replacement`, in each loaded library whose path
// contains `library`. Throws if none of them calls it. Other libraries still reach the original.
void interpose(std::string_view library, std::string_view symbol, void* replacement);

}  // namespace npu
