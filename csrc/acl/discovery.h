// How a plugin finds its runtime. It does not import torch_npu, but may borrow its software device.
#pragma once

#include <optional>
#include <string>

namespace acl {

// Takes the libraries that TORCH_NPU_RUNTIME asks for. With `auto` and no sign of Ascend, those are the
// software device's if `may_simulate`, and otherwise this returns false. Throws Error for a value that it
// does not know, and if the software device is wanted and missing. Starts nothing, so that fork stays safe.
bool choose_runtime(bool may_simulate = false);

// The value of an expression that gives bytes, in the Python that loaded us. Empty in another program, and
// once an exception has been printed.
std::optional<std::string> evaluate_in_python(const char* expression);

}  // namespace acl
