#pragma once

#include <pybind11/pybind11.h>

namespace npu {

void bind_graphs(pybind11::module_& module);

}  // namespace npu
