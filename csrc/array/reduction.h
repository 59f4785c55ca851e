// Reductions, and what else works along an axis.
#pragma once

#include "array/pointwise.h"

namespace array {

enum class Reduction { kSum, kMean, kProduct, kMax, kMin, kAll, kAny };

// Over no axes it returns `x`. Over no elements it gives the reduction's identity, and NaN for a mean.
Array reduce(Reduction reduction, In x, Dims axes, bool keeps_axes = false);
inline Array sum(In x, const Dims& axes, bool keeps_axes = false) {
  return reduce(Reduction::kSum, x, axes, keeps_axes);
}
inline Array mean(In x, const Dims& axes, bool keeps_axes = false) {
  return reduce(Reduction::kMean, x, axes, keeps_axes);
}
Dims axes_but(int64_t axis, int64_t rank);

// `op` is ArgMax or ArgMin.
Array position_of(decltype(op::ArgMax)& op, In x, int64_t axis);
Array running_sum(In x, int64_t axis, bool is_exclusive, bool is_reversed);
// `op` is Softmax or LogSoftmax.
Array normalize(decltype(op::Softmax)& op, In x, int64_t axis);

}  // namespace array
