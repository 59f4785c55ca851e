#pragma once

#include <pybind11/pybind11.h>

namespace npu {

// The native half of transfer_to_npu.
void bind_cuda_redirect(pybind11::module_& module);

}  // namespace npu
