// Matrix products.
#pragma once

#include "array/reduction.h"

namespace array {

using acl::kKeepDtype;

// Of the last two axes. The others are broadcast.
Array matmul(In a, In b);
// Of one or two operands, by an equation with "->". Only the axes of an ellipsis are broadcast.
Array einsum(std::string_view equation, const std::vector<Array>& operands);

}  // namespace array
