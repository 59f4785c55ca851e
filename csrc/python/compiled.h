#pragma once

#include <pybind11/pybind11.h>

namespace npu {
// What torch_npu/dynamo/_executor.py stands on: calling a compiled program, and tracing an operator.
void bind_compiled(pybind11::module_& module);
void bind_tracer(pybind11::module_& module);
}  // namespace npu
