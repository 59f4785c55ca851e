// Matrix products.
#pragma once

#include "array/reduction.h"

namespace array {

// The cubeMathType that computes in the tensors' own precision.
constexpr int8_t kKeepDtype = 0;

// Of the last two axes. The others are broadcast.
Array matmul(In a, In b);
// Of one or two operands, by an equation with "->". Only the axes of an ellipsis are broadcast.
Array einsum(std::string_view equation, const std::vector<Array>& operands);

}  // namespace array
