#include "array/reduction.h"

#include <algorithm>
#include <cmath>

namespace array {
namespace {

Scalar identity_of(Reduction reduction, Dtype dtype) {
  switch (reduction) {
    case Reduction::kMean:
      return NAN;
    case Reduction::kMax:
      return dtype == ACL_INT64 ? Scalar(INT64_MIN) : dtype == ACL_INT32 ? Scalar(INT32_MIN) : -kInfinity;
    case Reduction::kMin:
      return dtype == ACL_INT64 ? Scalar(INT64_MAX) : dtype == ACL_INT32 ? Scalar(INT32_MAX) : kInfinity;
    default:
      return reduction == Reduction::kProduct || reduction == Reduction::kAll;
  }
}

// `shape` is that of `x`, with 1 for each of `axes`.
Array reduce_in_place_of_axes(Reduction reduction, In x, const Dims& axes, const Dims& shape) {
  if (x.count() == 0) return full(shape, x.dtype, identity_of(reduction, x.dtype));
  if (x.shape == shape) return x;
  if (reduction == Reduction::kProduct) {
    Array product = wide(x);
    for (const int64_t axis : axes) {
      Dims left = product.shape;
      left[axis] = 1;
      product = into(empty(left, product.dtype), op::ProdDim, product, axis, true, product.dtype);
    }
    return cast(product, x.dtype);
  }
  const Array out = empty(shape, x.dtype);
  switch (reduction) {
    case Reduction::kSum:
      return into(out, op::ReduceSum, x, axes, true, x.dtype);
    case Reduction::kMean:
      return into(out, op::Mean, x, axes, true, x.dtype);
    case Reduction::kMax:
      return into(out, op::Amax, x, axes, true);
    case Reduction::kMin:
      return into(out, op::Amin, x, axes, true);
    case Reduction::kAll:
      return into(out, op::All, x, axes, true);
    default:
      return into(out, op::Any, x, axes, true);
  }
}

}  // namespace

Array reduce(Reduction reduction, In x, Dims axes, bool keeps_axes) {
  for (int64_t& axis : axes) axis = wrap_axis(axis, x.rank());
  std::ranges::sort(axes);
  require(std::ranges::adjacent_find(axes) == axes.end(), "the axes ", axes, " name one twice");
  Dims shape = x.shape;
  for (const int64_t axis : axes) shape[axis] = 1;
  Array out = reduce_in_place_of_axes(reduction, x, axes, shape);
  for (auto axis = axes.rbegin(); !keeps_axes && axis != axes.rend(); ++axis) out = out.at(*axis, 0);
  return out;
}

Dims axes_but(int64_t axis, int64_t rank) {
  axis = wrap_axis(axis, rank);
  return sequence(0, axis) + sequence(axis + 1, rank);
}

Array position_of(decltype(op::ArgMax)& op, In x, int64_t axis) {
  require(x.size(axis) > 0, "axis ", axis, " is empty in shape ", x.shape);
  return into(empty(x.at(axis, 0).shape, ACL_INT64), op, x, axis, false);
}

Array running_sum(In x, int64_t axis, bool is_exclusive, bool is_reversed) {
  if (is_reversed) return flip(running_sum(flip(x, {axis}), axis, is_exclusive, false), {axis});
  const int64_t skipped = is_exclusive && x.size(axis) > 0, length = x.size(axis) - skipped;
  Array out = empty(x.shape, x.dtype);
  fill(out.narrowed(axis, 0, skipped), 0);
  into(out.narrowed(axis, skipped, length), op::Cumsum, x.narrowed(axis, 0, length), axis, x.dtype);
  return out;
}

Array normalize(decltype(op::Softmax)& op, In x, int64_t axis) {
  return into(empty(x.shape, x.dtype), op, x, wrap_axis(axis, x.rank()));
}

}  // namespace array
