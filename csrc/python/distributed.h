#pragma once

#include <pybind11/pybind11.h>

namespace npu {

// Adds the submodule _distributed_c10d.
void bind_distributed(pybind11::module_& module);

}  // namespace npu
