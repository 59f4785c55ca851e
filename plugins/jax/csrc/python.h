// Calls into jax_npu/_bridge.py, where the compiler is.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pjrt {

// Bytes go in and come out. Takes the GIL, and throws a Failure for an exception.
std::vector<std::string> call_python(const char* function, std::initializer_list<std::string_view> arguments);

// It runs when all Python code has ended.
void at_python_exit(void (*function)());

}  // namespace pjrt
