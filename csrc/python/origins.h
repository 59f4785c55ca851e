// For checking tools: the runtime's observer, and the source lines that a thread is at.
#pragma once

#include <torch/csrc/utils/pybind.h>

namespace npu {

void bind_origins(pybind11::module_& module);

}  // namespace npu
