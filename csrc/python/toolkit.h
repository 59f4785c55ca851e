#pragma once

#include <pybind11/pybind11.h>

namespace npu {

// What Python asks of CANN itself, and its switches.
void bind_toolkit(pybind11::module_& module);

}  // namespace npu
