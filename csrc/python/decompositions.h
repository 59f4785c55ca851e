// Calls the decompositions of torch_npu/_decompositions from the dispatcher.
#pragma once

#include "ops/fallback.h"

namespace npu {

// A Decomposer.
bool decompose_in_python(const c10::OperatorHandle& op, torch::jit::Stack& stack);

}  // namespace npu
