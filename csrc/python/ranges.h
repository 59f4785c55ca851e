#pragma once

#include <pybind11/pybind11.h>

namespace npu {
// What torch.npu.mstx and torch.npu.nvtx stand on.
void define_ranges(pybind11::module_& module);
}  // namespace npu
