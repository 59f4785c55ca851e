#pragma once

#include <string>

namespace npu {

// Puts the fallback in the place of an overload's kernel, and so of its plans, for good.
void send_to_fallback(const std::string& overload_name);

}  // namespace npu
