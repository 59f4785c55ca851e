#pragma once

#include <pybind11/pybind11.h>

namespace npu {

// What torch.npu.memory needs beyond torch's accelerator API.
void bind_memory(pybind11::module_& module);

}  // namespace npu
